//! The pages of a worked solution: rows of steps, each with a small diagram above its words.

use super::board::Board;
use super::canvas::Canvas;
use super::checklist::{Checklist, FleetLook};
use super::diagram::Diagram;
use super::geometry::{Rect, how_many_fit};
use super::guide::Guide;
use super::legibility::{SMALLEST_DIAGRAM_CELL, does_not_fit};
use super::lettering::Lettering;
use super::page::Sink;
use super::page_frame::{FramedPage, PageFrame};
use super::step_columns::{Row, STEP_GAP, StepColumns};
use super::style::Style;
use super::worded_step::WordedStep;
use super::worked::Worked;
use crate::error::{Error, Remedy, Result, message};
use crate::rules::Variant;
use crate::words::{Reader, say};

const GAP_BELOW_TITLE: f64 = 1.5;
const GAP_ABOVE_CHECKLIST: f64 = 1.5;
/// A guide that would overfill a small page in large print is set smaller, down to the usual print.
const GUIDE_SCALES: [f64; 4] = [1.0, 0.875, 0.75, 0.625];
const GAP_ABOVE_KEY: f64 = 2.0;
/// The cells of the fleet, in ems of running text.
const CHECKLIST_CELL_EMS: f64 = 1.35;
const GAP_BELOW_DIAGRAM: f64 = 1.0;
/// A diagram takes at most this share of the height for steps, which leaves the rest for words.
const DIAGRAM_HEIGHT_SHARE: f64 = 0.75;
/// A paragraph that is too long for a whole page shrinks by this factor until it fits.
const SHRINK_FACTOR: f64 = 0.9;

/// How big the steps are.
#[derive(Clone, Copy)]
struct StepSizes {
    /// The room that the words of a step need.
    narrowest_column_ems: f64,
    most_columns: usize,
    /// The cells by which the columns of a page are counted.
    least_cell: f64,
    /// Cells grow up to this to fill their column.
    biggest_cell: f64,
}

const SOLUTION_SIZES: StepSizes = StepSizes {
    narrowest_column_ems: 15.0,
    most_columns: usize::MAX,
    least_cell: 4.2,
    biggest_cell: 6.5,
};
/// Digits and pieces need bigger cells than a classic diagram does.
const BACKDROP_SIZES: StepSizes = StepSizes { least_cell: 4.8, ..SOLUTION_SIZES };
/// A lesson's steps are short, so even a book of 5 by 8 inches has room for two in a row.
const LESSON_SIZES: StepSizes =
    StepSizes { narrowest_column_ems: 12.6, most_columns: 3, least_cell: 6.5, biggest_cell: 8.5 };
/// A lesson takes the first of these cells that saves it a page.
const SMALLER_LESSON_CELLS: [f64; 3] = [7.5, 6.5, 5.5];

impl Worked {
    /// Lays out the steps on pages numbered from `first_page`. They open with its rules.
    pub fn print(&self, style: &Style, first_page: usize, sink: Sink) -> Result<()> {
        let is_classic = self.clues.variant() == Variant::Classic;
        let layout = WorkedLayout {
            worked: self,
            title: style.title_or("page-walk"),
            guide: Guide::of_steps(style, &[&self.clues], Reader::Anyone),
            sizes: if is_classic { SOLUTION_SIZES } else { BACKDROP_SIZES },
            board: self.board(style),
            first_page,
        };
        layout.print(style, sink)
    }

    /// As [`Self::print`], but bigger, and with this title and guide.
    pub(super) fn print_as_lesson(
        &self,
        style: &Style,
        title: String,
        guide: Guide,
        first_page: usize,
        sink: Sink,
    ) -> Result<()> {
        let board = self.board(style);
        let mut layout =
            WorkedLayout { worked: self, title, guide, sizes: LESSON_SIZES, board, first_page };
        let mut fewest = layout.page_count(style);
        let mut best = layout.sizes;
        for biggest_cell in SMALLER_LESSON_CELLS {
            layout.sizes.biggest_cell = biggest_cell;
            let pages = layout.page_count(style);
            if pages < fewest {
                fewest = pages;
                best = layout.sizes;
            }
        }
        WorkedLayout { sizes: best, ..layout }.print(style, sink)
    }

    fn board(&self, style: &Style) -> Board {
        Board::of_puzzle(style, &self.clues, &self.labels)
    }
}

struct WorkedLayout<'a> {
    worked: &'a Worked,
    title: String,
    /// What the first page opens with.
    guide: Guide,
    sizes: StepSizes,
    board: Board,
    first_page: usize,
}

impl WorkedLayout<'_> {
    fn print(&self, style: &Style, sink: Sink) -> Result<()> {
        if !self.fits(style) {
            return Err(self.refusal(style));
        }
        let mut diagram = Diagram::new(&self.worked.clues, &self.worked.solution);
        let steps = self.steps_in_parts(style);
        for (rows, page_number) in self.rows_by_page(style, &steps).iter().zip(self.first_page..) {
            let (mut canvas, area) = self.framed_page(style, page_number);
            self.draw_rows(&mut canvas, style, area, &mut diagram, rows);
            sink.take(canvas.finish()?)?;
        }
        Ok(())
    }

    fn page_count(&self, style: &Style) -> usize {
        if !self.fits(style) {
            return usize::MAX;
        }
        self.rows_by_page(style, &self.steps_in_parts(style)).len()
    }

    /// The rows of steps on each page. The first may have none, if its opening fills it.
    fn rows_by_page<'r, 's>(&self, style: &Style, mut rest: Row<'r, 's>) -> Vec<Vec<Row<'r, 's>>> {
        let whole = self.later_area(style);
        let columns = self.columns(style);
        let mut height_left = self.first_area(style).height;
        let mut pages = vec![Vec::new()];
        while !rest.is_empty() {
            let row = columns.next_row(rest);
            let lettering = self.row_lettering(style, &columns, row, whole.height);
            let height = columns.row_height(style, row, lettering);
            if height > height_left {
                pages.push(Vec::new());
                height_left = whole.height;
            }
            pages.last_mut().expect("there is a page").push(row);
            height_left -= height + STEP_GAP;
            rest = &rest[row.len()..];
        }
        // A lone diagram on the last page gets the row before it for company.
        if let [.., before, last] = &mut pages[..]
            && let [[_]] = last[..]
            && let [_, .., row] = before[..]
            && columns.row_height(style, row, self.lettering(style)) + STEP_GAP <= height_left
        {
            before.pop();
            last.insert(0, row);
        }
        pages
    }

    /// The area for steps below the opening.
    fn first_area(&self, style: &Style) -> Rect {
        let (_, area) = self.framed_page(style, self.first_page);
        area
    }

    /// The same on any page but the first.
    fn later_area(&self, style: &Style) -> Rect {
        let (_, area) = self.framed_page(style, self.first_page + 1);
        area
    }

    /// The steps, with any that is too long for a page cut into parts.
    fn steps_in_parts(&self, style: &Style) -> Vec<WordedStep<'_>> {
        let area = self.later_area(style);
        let columns = self.columns(style);
        let lettering = self.lettering(style);
        let fits = |part: &WordedStep| {
            columns.row_height(style, std::slice::from_ref(part), lettering) <= area.height
        };
        let steps = self.worked.worded_steps(style);
        steps.into_iter().flat_map(|step| step.into_parts(fits)).collect()
    }

    /// Whether the opening fits the first page, and the diagrams are legible.
    fn fits(&self, style: &Style) -> bool {
        self.first_area(style).height + STEP_GAP >= 0.0
            && self.columns(style).pitch >= SMALLEST_DIAGRAM_CELL
    }

    fn refusal(&self, style: &Style) -> Error {
        let size = self.worked.clues.size().to_string();
        let cause =
            message!("error-walk-does-not-fit", size = size, paper = style.paper.to_string());
        does_not_fit(style, cause, &[Remedy::NoPages], |style| self.fits(style))
    }

    /// A page that has all but its steps, and the area for those.
    fn framed_page<'s>(&self, style: &Style<'s>, page_number: usize) -> (Canvas<'s>, Rect) {
        let note = say!(style.language, "page-new-cells");
        let opens_part = page_number == self.first_page;
        let opening = PageFrame::opening(style, page_number, &self.title);
        let frame = PageFrame { note: &note, opens_part, ..opening };
        let FramedPage { mut canvas, mut area, .. } = frame.draw(style);
        if opens_part {
            canvas.page.bookmark = Some(self.title.clone());
            self.draw_opening(&mut canvas, style, &mut area);
        }
        self.draw_key(&mut canvas, style, &mut area);
        area.take_top(STEP_GAP);
        (canvas, area)
    }

    /// Cuts the guide and the fleet off the top of `area`.
    fn draw_opening(&self, canvas: &mut Canvas, style: &Style, area: &mut Rect) {
        area.take_top(GAP_BELOW_TITLE);
        let caption = say!(style.language, "page-step-by-step");
        let bold = Lettering::bold(style.text_size());
        let rules = &self.worked.clues.rules;
        let cell = CHECKLIST_CELL_EMS * style.text_size();
        let checklist = Checklist::new(style.fonts, rules, FleetLook::IN_PUZZLE, cell, area.width);
        let below_guide = STEP_GAP
            + bold.wrapped_height(style.fonts, &caption, area.width)
            + GAP_ABOVE_CHECKLIST
            + checklist.height;
        let room = Rect { height: area.height - below_guide, ..*area };
        let fitted = self.guide.set_within(style, room, &GUIDE_SCALES);
        let set = fitted.unwrap_or_else(|| self.guide.set(style, area.width));
        set.draw(canvas, area.take_top(set.height + STEP_GAP).top_left());
        canvas.paragraph(&caption, area, bold);
        area.take_top(GAP_ABOVE_CHECKLIST);
        checklist.draw(canvas, area.take_top(checklist.height).top_left());
    }

    /// Cuts the key to a supposition's marks off the top of `area`, if there is a supposition. Where
    /// there is no room for the key, there is none for a step either.
    fn draw_key(&self, canvas: &mut Canvas, style: &Style, area: &mut Rect) {
        if self.worked.steps.iter().all(|step| step.refutation().is_none()) {
            return;
        }
        let key = say!(style.language, "page-supposition-key");
        let height = self.lettering(style).wrapped_height(style.fonts, &key, area.width);
        if GAP_ABOVE_KEY + height <= area.height {
            area.take_top(GAP_ABOVE_KEY);
            canvas.paragraph(&key, area, self.lettering(style));
        }
    }

    fn lettering(&self, style: &Style) -> Lettering {
        Lettering::regular(style.text_size())
    }

    fn columns(&self, style: &Style) -> StepColumns {
        let area = self.later_area(style);
        let for_diagram = self.board.extent(self.sizes.least_cell).width;
        let for_words = self.sizes.narrowest_column_ems * style.text_size();
        let count = how_many_fit(area.width, for_diagram.max(for_words), STEP_GAP);
        let count = count.min(self.sizes.most_columns);
        let width = area.tiles(count, 1, STEP_GAP)[0].width;
        let height = DIAGRAM_HEIGHT_SHARE * area.height;
        let pitch = self.board.biggest_pitch(width, height, self.sizes.biggest_cell);
        let diagram_height = self.board.extent(pitch).height + GAP_BELOW_DIAGRAM;
        StepColumns { count, width, pitch, diagram_height }
    }

    fn draw_rows(
        &self,
        canvas: &mut Canvas,
        style: &Style,
        mut area: Rect,
        diagram: &mut Diagram,
        rows: &[Row],
    ) {
        let columns = self.columns(style);
        let whole_height = self.later_area(style).height;
        for row in rows {
            let lettering = self.row_lettering(style, &columns, row, whole_height);
            let height = columns.row_height(style, row, lettering);
            let strip = area.take_top(height + STEP_GAP);
            for (worded, mut tile) in row.iter().zip(strip.tiles(columns.count, 1, STEP_GAP)) {
                let grid = self.board.place(tile.take_top(columns.diagram_height), columns.pitch);
                diagram.draw_step(canvas, &self.board, grid, worded.step);
                if !worded.goes_on {
                    diagram.take(worded.step);
                }
                if columns.is_wide(worded) {
                    let width = columns.width_beside_diagram();
                    tile = Rect { x: strip.right() - width, width, ..strip };
                }
                worded.draw_words(canvas, tile, lettering);
            }
        }
    }

    /// The usual lettering, or a smaller one if the row would be taller than `most_height`.
    fn row_lettering(
        &self,
        style: &Style,
        columns: &StepColumns,
        row: &[WordedStep],
        most_height: f64,
    ) -> Lettering {
        let usual_size = style.text_size();
        let mut lettering = Lettering::regular(usual_size);
        let mut times_shrunk = 0;
        while columns.row_height(style, row, lettering) > most_height {
            times_shrunk += 1;
            lettering.size = usual_size * SHRINK_FACTOR.powi(times_shrunk);
        }
        lettering
    }
}
