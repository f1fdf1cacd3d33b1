//! Pages of puzzles.

use itertools::{Itertools, iproduct};

use super::board::{Board, bare};
use super::canvas::{BLACK, Canvas, Ink, Rect, Type, WHITE};
use super::fleet_list::FleetList;
use super::frame::NameLine;
use super::marks::{Marking, QUIET, code_side};
use super::paper::SMALLEST_CELL;
use super::{Sink, Style};
use crate::board::{Fleet, Labels};
use crate::error::{Note, Remedy, Result, message};
use crate::formats::{Content, to_code};
use crate::puzzle::Puzzle;
use crate::words::{Voice, say};

const COMFORTABLE_CELL: f64 = 6.0;
const BIGGEST_CELL: f64 = 16.0;
const GAP: f64 = 5.0;

/// One puzzle of a booklet.
#[derive(Clone)]
pub(crate) struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub solution: Fleet,
    pub labels: Labels,
    /// From 1; with a roster, the pupil's place in it.
    pub number: usize,
    pub pupil: Option<String>,
}

/// How the puzzles go on their pages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BookletLayout {
    landscape: bool,
    cols: usize,
    rows: usize,
    /// The smallest cells of any puzzle.
    pitch: f64,
}

/// One puzzle with its fleet, its QR code and its printed code, fitted to a slot.
struct Block {
    board: Board,
    list: FleetList,
    /// Whether the fleet and the QR code are beside the grid, or else below it.
    beside: bool,
    panel: [f64; 2],
    code: Vec<String>,
    qr: f64,
    pitch: f64,
}

impl Block {
    fn types(style: &Style) -> (Type, Type) {
        (Type::bold(1.15 * style.text_size()), Type::regular(0.78 * style.text_size()))
    }

    fn fit(style: &Style, entry: &PrintedPuzzle, slot: Rect) -> Self {
        let clues = &entry.puzzle.clues;
        // The usual code gets room for a longer one, so that the puzzles of a booklet are alike.
        let qr =
            if style.marks { code_side(&Content::Puzzle(clues.clone())).max(17.4) } else { 0.0 };
        let (caption, small) = Self::types(style);
        let code = to_code(clues);
        let blocks = [false, true].map(|beside| {
            let board = Board::new(style, clues.size(), &entry.labels, true, style.marks);
            let unit = (slot.width.min(slot.height) / 27.0).clamp(style.text_size() * 0.85, 6.0);
            let column = (8.0 * unit).min(0.3 * slot.width).max(qr);
            let across = (slot.width - 10.0)
                .min(BIGGEST_CELL * clues.size().width() as f64)
                .max(slot.width.min(70.0));
            let is_cramped = across - qr - 2.0 * QUIET < 14.0;
            let list = FleetList::new(
                style.fonts,
                &clues.rules,
                None,
                unit,
                if beside { column } else { across - qr - 2.0 * QUIET },
            );
            let code = small.wrap(
                style.fonts,
                &code,
                if beside { slot.width } else { across - qr - 2.0 * QUIET },
            );
            let room = slot.height - caption.height(1) - 1.0;
            let (panel, pitch) = match beside {
                _ if is_cramped => ([0.0; 2], 0.0),
                true if list.height + 2.0 * QUIET + qr + board.insets(BIGGEST_CELL)[1] + 1.0
                    > room - small.height(code.len()) =>
                {
                    ([0.0; 2], 0.0)
                }
                true => (
                    [list.width.max(qr), 0.0],
                    board.pitch(
                        slot.width - list.width.max(qr) - 2.0,
                        room - small.height(code.len()),
                        BIGGEST_CELL,
                    ),
                ),
                false => {
                    let height = (list.height + 1.5 + small.height(code.len())).max(qr);
                    ([across, height], board.pitch(slot.width, room - height - QUIET, BIGGEST_CELL))
                }
            };
            Self { board, list, beside, panel, code, qr, pitch }
        });
        let [below, beside] = blocks;
        if beside.pitch > below.pitch { beside } else { below }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        style: &Style,
        entry: &PrintedPuzzle,
        mut slot: Rect,
        named: bool,
        name_line: Rect,
    ) -> Marking {
        let (clues, (caption, small), [width, height]) =
            (&entry.puzzle.clues, Self::types(style), self.board.extent(self.pitch));
        let mut above = slot.take_top(caption.height(1));
        slot.take_top(1.0);
        let whole = if self.beside { width + 2.0 + self.panel[0] } else { width };
        let placed =
            self.board.place(Rect { x: slot.centre()[0] - whole / 2.0, width, ..slot }, self.pitch);
        self.board.draw_puzzle(canvas, placed, clues, &clues.givens);
        let span =
            if self.beside { whole - self.board.insets(self.pitch)[0] } else { placed.grid.width }
                .max(self.panel[0].min(slot.width))
                .max(slot.width.min(60.0));
        let span = span.min(slot.width);
        let left = placed
            .grid
            .x
            .min(slot.centre()[0] - span / 2.0 + 2.0)
            .min(slot.right() - span)
            .max(slot.x);
        (above.x, above.width) = (left, span);
        let level = entry.puzzle.level.map(|level| style.language.level(level)).unwrap_or_default();
        let number = entry.number.to_string();
        let badge =
            Rect { width: (caption.width(style.fonts, &number) + 2.4).max(above.height), ..above };
        canvas.rounded(Ink::Fill(BLACK), badge, [1.0; 4]);
        canvas.text(&number, badge.centre(), Type { white: true, ..caption.centred() });
        let start = badge.right()
            + 2.0
            + canvas.text(
                &level,
                [badge.right() + 2.0, badge.centre()[1]],
                Type::regular(style.text_size()),
            )
            + 3.0;
        if let Some(pupil) = entry.pupil.as_ref().filter(|_| named) {
            canvas.text(
                pupil,
                [above.right(), badge.centre()[1]],
                caption.right().within(style.fonts, pupil, above.right() - start),
            );
        }
        let (list, qr, code) = if self.beside {
            let x = slot.centre()[0] + whole / 2.0 - self.panel[0];
            let y = (placed.grid.bottom() - self.qr)
                .max(placed.grid.y + self.list.height + 2.0 * QUIET);
            (
                Rect::new(x, placed.grid.y, 0.0, 0.0),
                [x, y],
                Rect::new(
                    left.min(slot.right() - self.code_width(style)),
                    (slot.y + height).max(y + self.qr + 1.0),
                    0.0,
                    0.0,
                ),
            )
        } else {
            let panel = Rect::new(left, slot.y + height + QUIET, span, self.panel[1]);
            (
                panel,
                [panel.right() - self.qr, panel.y],
                Rect { y: panel.bottom() - small.height(self.code.len()), ..panel },
            )
        };
        self.list.draw(canvas, Ink::Fill(BLACK), list);
        canvas.lines(&self.code, code, small);
        let name_line = if named { above } else { name_line };
        Marking {
            content: Content::Puzzle(clues.clone()),
            placed,
            code: Rect::new(qr[0], qr[1], self.qr, self.qr),
            number: entry.number,
            name_line,
        }
    }

    fn code_width(&self, style: &Style) -> f64 {
        self.code
            .iter()
            .map(|line| Self::types(style).1.width(style.fonts, line))
            .fold(0.0, f64::max)
    }
}

impl BookletLayout {
    /// Without a wish, four to a page, or fewer if they would be too small.
    pub fn plan(style: &Style, entries: &[PrintedPuzzle], per_page: Option<usize>) -> Result<Self> {
        // For each board, its puzzle with the most givens, which has the biggest codes.
        let givens =
            |entry: &&PrintedPuzzle| std::cmp::Reverse(entry.puzzle.clues.given_cells().count());
        let samples = entries
            .iter()
            .sorted_by_cached_key(givens)
            .unique_by(|entry| {
                (
                    entry.puzzle.clues.size(),
                    entry.puzzle.rules().lengths(),
                    entry.labels.cols.to_string(),
                )
            })
            .collect_vec();
        let best = |style: &Style, count: usize| {
            let plans =
                iproduct!(style.ways_up(), (1..=count).filter(|cols| count.is_multiple_of(*cols)))
                    .map(|(landscape, cols)| {
                        let plan = Self { landscape, cols, rows: count / cols, pitch: 0.0 };
                        let slot = plan.frame(style, &samples, 1).1[0];
                        Self {
                            pitch: samples
                                .iter()
                                .map(|entry| Block::fit(style, entry, slot).pitch)
                                .fold(f64::MAX, f64::min),
                            ..plan
                        }
                    });
            // The page is turned only if upright cells would be too small.
            let merit = |plan: &Self| {
                (
                    !plan.landscape && plan.pitch >= COMFORTABLE_CELL,
                    (plan.pitch * 100.0) as usize,
                    !plan.landscape,
                )
            };
            plans.max_by_key(merit).filter(|plan| plan.pitch >= SMALLEST_CELL)
        };
        let comfortable = COMFORTABLE_CELL * if style.large_print { 1.6 } else { 1.0 };
        let counts =
            [4, 2].into_iter().filter(|&count| per_page.is_none() && count < 2 * entries.len());
        let plan =
            counts.filter_map(|count| best(style, count)).find(|plan| plan.pitch >= comfortable);
        let count = per_page.unwrap_or(1);
        let otherwise: &[Remedy] = if count > 1 {
            &[Remedy::FewerPerPage]
        } else {
            &[Remedy::SmallerBoard, Remedy::NoMarks]
        };
        let cause = message!("error-puzzles-do-not-fit", count = count, paper = style.paper.name);
        plan.or_else(|| best(style, count))
            .ok_or_else(|| style.too_small(cause, otherwise, |style| best(style, count).is_some()))
    }

    pub fn per_page(&self) -> usize {
        self.cols * self.rows
    }

    pub fn note(&self, style: &Style) -> Option<Note> {
        style.note(self.pitch, COMFORTABLE_CELL)
    }

    /// A page with its heading and rules, the slots for its puzzles, and its name line.
    fn frame<'s>(
        &self,
        style: &Style<'s>,
        entries: &[&PrintedPuzzle],
        page: usize,
    ) -> (Canvas<'s>, Vec<Rect>, Rect) {
        let (mut canvas, mut area) = style.page(self.landscape);
        let name = match entries[0].pupil.as_deref() {
            Some(_) if self.per_page() > 1 => NameLine::Absent,
            pupil => pupil.into(),
        };
        let name_line = canvas.heading(
            style,
            &style.title_or("page-title"),
            name,
            &mut area,
            if style.paper.name == "a5" { 5.2 } else { 6.5 },
        );
        canvas.footing(style, "", Some(page), &mut area);
        area.take_top(1.0);
        let rules = entries.iter().flat_map(|entry| {
            Voice { language: style.language, rules: entry.puzzle.rules(), labels: &entry.labels }
                .solo()
        });
        canvas.paragraph(
            &rules.unique().join(" "),
            &mut area,
            Type::regular(0.92 * style.text_size()),
        );
        area.take_top(if self.per_page() == 1 { 6.0 } else { 3.0 });
        (canvas, area.tiles(self.cols, self.rows, GAP).collect(), name_line)
    }

    /// Lays out the puzzles, on pages numbered from `first_page`.
    pub fn print(
        &self,
        style: &Style,
        entries: &[PrintedPuzzle],
        first_page: usize,
        sink: Sink,
    ) -> Result<()> {
        let mut section = None;
        for (page, entries) in (first_page..).zip(entries.chunks(self.per_page())) {
            let (mut canvas, slots, name_line) =
                self.frame(style, &entries.iter().collect_vec(), page);
            let mut blocks = entries
                .iter()
                .zip(&slots)
                .map(|(entry, &slot)| Block::fit(style, entry, slot))
                .collect_vec();
            if entries.iter().map(|entry| entry.puzzle.clues.size()).all_equal() {
                let pitch = blocks.iter().map(|block| block.pitch).fold(f64::MAX, f64::min);
                blocks.iter_mut().for_each(|block| block.pitch = pitch);
            }
            let named = self.per_page() > 1 && entries[0].pupil.is_some();
            let markings = itertools::izip!(&blocks, entries, slots)
                .map(|(block, entry, slot)| {
                    block.draw(&mut canvas, style, entry, slot, named, name_line)
                })
                .collect_vec();
            if style.marks {
                canvas.mark(&markings);
            }
            let last = &entries[entries.len() - 1];
            let heading = last.puzzle.level.map_or_else(
                || say!(style.language, "page-puzzles"),
                |level| style.language.level(level),
            );
            let heading = entries[0].pupil.clone().unwrap_or(heading);
            canvas.page.bookmark =
                (section.replace(heading.clone()).as_ref() != Some(&heading)).then_some(heading);
            sink(canvas.finish()?)?;
        }
        Ok(())
    }

    /// Each puzzle alone on a page cropped to it; with `solved`, its answer.
    pub fn print_bare(
        style: &Style,
        entries: &[PrintedPuzzle],
        solved: bool,
        sink: Sink,
    ) -> Result<()> {
        for PrintedPuzzle { puzzle: Puzzle { clues, .. }, solution, labels, .. } in entries {
            let board = Board::new(style, clues.size(), labels, true, false);
            let (mut canvas, placed) = bare(style, &board, 8.0);
            canvas.rect(Ink::Fill(WHITE), placed.grid);
            board.draw_puzzle(
                &mut canvas,
                placed,
                clues,
                &clues.givens.map(|&mark| {
                    if solved && mark.is_ship() { crate::board::Mark::Unknown } else { mark }
                }),
            );
            if solved {
                canvas.fleet(Ink::Fill(BLACK), placed, solution);
            }
            sink(canvas.finish()?)?;
        }
        Ok(())
    }
}
