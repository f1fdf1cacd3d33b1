//! The teacher's report: each grid as it was photographed, with its reading and faults over it.

use super::board::Board;
use super::canvas::Canvas;
use super::fonts::{Face, Fonts};
use super::frame::{PageHeading, draw_footing};
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::{BLACK, Ink, Picture, Sink, THIN, WHITE};
use super::pieces::draw_mark;
use super::style::{Style, WayUp};
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::Result;

const TITLE_SIZE: f64 = 6.0;
const GAP_BELOW_TITLE: f64 = 2.0;
/// A page has a row for each such height between its margins.
const HEIGHT_PER_ROW: f64 = 64.0;
const ROW_GAP: f64 = 3.0;
/// The gap below the line that starts a row.
const GAP_BELOW_LINE: f64 = 1.5;

/// The share of a row's width that its words take, to the right of the grid.
const WORDS_SHARE: f64 = 0.58;
const GAP_BESIDE_WORDS: f64 = 4.0;
/// The sizes of a row's heading and of its remarks, as shares of that of running text.
const HEADING_SCALE: f64 = 1.1;
const REMARK_SCALE: f64 = 0.9;
/// The picture of a name line is no taller than this.
const TALLEST_NAME: f64 = 12.0;

const BIGGEST_CELL: f64 = 9.0;
/// A grid with smaller cells gets no lines or labels.
const SMALLEST_RULED_CELL: f64 = 2.4;

/// The ringed "?" or "!" in a cell, in shares of that cell.
const FLAG_RADIUS_SHARE: f64 = 0.4;
const FLAG_LINE_SHARE: f64 = 0.08;
const FLAG_TEXT_SHARE: f64 = 0.62;
/// Over a photo, a piece is smaller by this share of its cell on each side, and lies on a disc.
const SMALL_PIECE_INSET_SHARE: f64 = 0.34;
const DISC_RADIUS_SHARE: f64 = 0.2;

/// What the report shows of a photo.
#[derive(Clone, Debug)]
pub(crate) struct PhotoPictures {
    /// The grid, straightened.
    pub grid: Picture,
    pub name_line: Picture,
}

/// One grid of the report.
#[derive(Clone, Default)]
pub(crate) struct MarkedGrid {
    pub heading: String,
    /// The verdict, then each fault.
    pub remarks: Vec<String>,
    /// What was read in each cell. The grid is shown only if this and its labels are known.
    pub marks: Option<Grid<Mark>>,
    pub labels: Option<Labels>,
    pub faulty: Vec<Cell>,
    pub unsure: Vec<Cell>,
    pub pictures: Option<PhotoPictures>,
}

pub(crate) fn report(style: &Style, grids: &[MarkedGrid], sink: Sink) -> Result<()> {
    let way_up = style.way_up_or(WayUp::Portrait);
    let (_, within_margins) = style.empty_page(way_up);
    let rows = ((within_margins.height / HEIGHT_PER_ROW) as usize).max(1);
    let title = style.title_or("page-report");
    for (index, on_page) in grids.chunks(rows).enumerate() {
        let (mut canvas, mut area) = style.empty_page(way_up);
        PageHeading::without_name(&title, TITLE_SIZE).draw(&mut canvas, style, &mut area);
        draw_footing(&mut canvas, style, "", index + 1, &mut area);
        area.take_top(GAP_BELOW_TITLE);
        for (marked, row) in on_page.iter().zip(area.tiles(1, rows, ROW_GAP)) {
            marked.draw(&mut canvas, style, row);
        }
        sink(canvas.finish()?)?;
    }
    Ok(())
}

impl MarkedGrid {
    fn draw(&self, canvas: &mut Canvas, style: &Style, mut row: Rect) {
        canvas.line_across(THIN, row, row.y);
        row.take_top(GAP_BELOW_LINE);
        let mut words = row.take_right(WORDS_SHARE * row.width);
        let bold = Lettering::bold(HEADING_SCALE * style.text_size());
        canvas.single_line(&settable(style.fonts, &self.heading), &mut words, bold);
        if let Some(PhotoPictures { name_line, .. }) = &self.pictures {
            draw_name_picture(canvas, name_line, &mut words);
        }
        self.draw_remarks(canvas, style, words);
        self.draw_grid(canvas, style, row);
    }

    /// As many lines as fit in `area`. If there are more, the last is an ellipsis.
    fn draw_remarks(&self, canvas: &mut Canvas, style: &Style, area: Rect) {
        let lettering = Lettering::regular(REMARK_SCALE * style.text_size());
        let mut lines = Vec::new();
        for remark in &self.remarks {
            lines.extend(lettering.wrap(style.fonts, &settable(style.fonts, remark), area.width));
        }
        let most_lines = (area.height / lettering.height(1)) as usize;
        if lines.len() > most_lines {
            lines.truncate(most_lines.saturating_sub(1));
            lines.push("…".to_owned());
        }
        canvas.lines(&lines, area.top_left(), lettering);
    }

    fn draw_grid(&self, canvas: &mut Canvas, style: &Style, area: Rect) {
        let Some(marks) = &self.marks else { return };
        let Some(labels) = &self.labels else { return };
        let board = Board::new(style, marks.size(), labels);
        let pitch = board.biggest_pitch(area.width - GAP_BESIDE_WORDS, area.height, BIGGEST_CELL);
        let grid = board.place(area, pitch);
        if let Some(pictures) = &self.pictures {
            canvas.picture(grid.area, &pictures.grid);
        }
        if pitch >= SMALLEST_RULED_CELL {
            board.draw(canvas, grid);
        }
        for (cell, &mark) in marks.iter() {
            let square = grid.cell(cell);
            if self.unsure.contains(&cell) {
                draw_flag(canvas, square, "?");
            } else if mark.is_ship() && self.faulty.contains(&cell) {
                draw_flag(canvas, square, "!");
            } else if mark != Mark::Water && self.pictures.is_some() {
                draw_mark_over_photo(canvas, square, mark);
            } else if mark != Mark::Water {
                draw_mark(canvas, Ink::Fill(BLACK), square, mark);
            }
        }
    }
}

/// With "?" for each character that no font has: a file's name is no reason to refuse a report.
fn settable(fonts: &Fonts, text: &str) -> String {
    let is_missing = |character: char| fonts.face(&character.to_string(), Face::Regular).is_err();
    text.replace(is_missing, "?")
}

/// Cuts the picture of a name line off the top of `area`.
fn draw_name_picture(canvas: &mut Canvas, picture: &Picture, area: &mut Rect) {
    let aspect = picture.height() as f64 / picture.width as f64;
    let width = area.width.min(TALLEST_NAME / aspect);
    let strip = area.take_top(width * aspect);
    canvas.picture(Rect { width, ..strip }, picture);
}

/// A sign in a ring. The white disc under it keeps it clear of the pupil's ink.
fn draw_flag(canvas: &mut Canvas, square: Rect, sign: &str) {
    let side = square.width;
    let radius = FLAG_RADIUS_SHARE * side;
    canvas.circle(Ink::Fill(WHITE), square.centre(), radius);
    canvas.circle(Ink::Stroke(BLACK, FLAG_LINE_SHARE * side), square.centre(), radius);
    canvas.text(sign, square.centre(), Lettering::bold(FLAG_TEXT_SHARE * side).centred());
}

/// A small piece on a white disc, so that the pupil's ink shows around it.
fn draw_mark_over_photo(canvas: &mut Canvas, square: Rect, mark: Mark) {
    let side = square.width;
    canvas.circle(Ink::Fill(WHITE), square.centre(), DISC_RADIUS_SHARE * side);
    draw_mark(canvas, Ink::Fill(BLACK), square.inset(SMALL_PIECE_INSET_SHARE * side), mark);
}
