//! Each cell's chance as a heat map in greys.

use super::board::Board;
use super::canvas::Canvas;
use super::frame::PageHeading;
use super::geometry::Rect;
use super::legibility::{SMALLEST_CELL, does_not_fit};
use super::lettering::Lettering;
use super::page::{BLACK, Ink, Page, WHITE};
use super::pieces::{draw_cross, draw_dot, draw_mark};
use super::placed_grid::PlacedGrid;
use super::style::{Style, WayUp};
use crate::board::{Cell, Grid, Labels, Mark, Size};
use crate::error::{Remedy, Result, message};
use crate::game::Seen;

const TITLE_SIZE: f64 = 7.0;
const GAP_BELOW_CAPTION: f64 = 5.0;
const BIGGEST_CELL: f64 = 18.0;
/// Nobody writes in a heat map, so its cells may be smaller than those of a sheet.
const SMALLEST_HEAT_CELL: f64 = 0.8 * SMALLEST_CELL;

/// How much darker than white the likeliest cell is. Its black number must still show.
const DARKEST_SHADE: f64 = 0.42;
/// Where all chances are equal, they count as this far apart, so that nothing is divided by zero.
const LEAST_SPREAD: f64 = 1e-9;

/// A cell bigger than this has room for a decimal.
const CELL_FOR_DECIMAL: f64 = 9.0;
/// A chance from this up rounds to 100.0%, which is written without its decimal.
const NEARLY_CERTAIN: f64 = 0.9995;
/// The size of a number as a share of its cell, where there is room for a decimal and where not.
const DECIMAL_NUMBER_SHARE: f64 = 0.28;
const WHOLE_NUMBER_SHARE: f64 = 0.45;

/// The ring around the best shot, in shares of a cell.
const RING_RADIUS_SHARE: f64 = 0.43;
const RING_LINE_SHARE: f64 = 0.05;

/// `caption` says what the numbers are; `seen` are the shots so far, and `best` gets a ring.
pub(crate) fn heat_map(
    style: &Style,
    chances: &Grid<f64>,
    seen: Option<&Grid<Seen>>,
    best: Option<Cell>,
    labels: &Labels,
    caption: &str,
) -> Result<Page> {
    let size = chances.size();
    let board = Board::new(style, size, labels);
    let (mut canvas, area) = framed_page(style, size, caption);
    let Some(grid) = place(&board, area) else {
        let paper = style.paper.to_string();
        let cause = message!("error-heat-map-does-not-fit", size = size.to_string(), paper = paper);
        let fits = |style: &Style| {
            let (_, area) = framed_page(style, size, caption);
            place(&board, area).is_some()
        };
        return Err(does_not_fit(style, cause, &[Remedy::NoPages], fits));
    };
    let no_shots = Grid::filled(size, Seen::Open);
    let seen = seen.unwrap_or(&no_shots);
    draw_chances(&mut canvas, style, grid, chances, seen);
    draw_shots(&mut canvas, grid, seen);
    board.draw(&mut canvas, grid);
    if let Some(best) = best {
        let ink = Ink::Stroke(BLACK, RING_LINE_SHARE * grid.pitch);
        canvas.circle(ink, grid.cell(best).centre(), RING_RADIUS_SHARE * grid.pitch);
    }
    canvas.finish()
}

/// A page with its heading and caption, and the area below them.
fn framed_page<'s>(style: &Style<'s>, size: Size, caption: &str) -> (Canvas<'s>, Rect) {
    let suits = if size.width() > size.height() { WayUp::Landscape } else { WayUp::Portrait };
    let (mut canvas, mut area) = style.empty_page(style.way_up_or(suits));
    let title = style.title_or("chances-title");
    PageHeading::without_name(&title, TITLE_SIZE).draw(&mut canvas, style, &mut area);
    canvas.paragraph(caption, &mut area, Lettering::regular(style.text_size()));
    area.take_top(GAP_BELOW_CAPTION);
    (canvas, area)
}

/// `None` if the cells would be too small.
fn place(board: &Board, area: Rect) -> Option<PlacedGrid> {
    let pitch = board.biggest_pitch(area.width, area.height, BIGGEST_CELL);
    (pitch >= SMALLEST_HEAT_CELL).then(|| board.place(area, pitch))
}

/// Shades each cell that is not yet known, from white for the least likely, and writes its chance.
fn draw_chances(
    canvas: &mut Canvas,
    style: &Style,
    grid: PlacedGrid,
    chances: &Grid<f64>,
    seen: &Grid<Seen>,
) {
    let unknown = seen.cells_where(|seen| matches!(seen, Seen::Open | Seen::Dotted | Seen::Salvo));
    let least = unknown.iter().map(|&cell| chances[cell]).fold(1.0, f64::min);
    let most = unknown.iter().map(|&cell| chances[cell]).fold(0.0, f64::max);
    let spread = (most - least).max(LEAST_SPREAD);
    for cell in unknown {
        let chance = chances[cell];
        let grey = WHITE - DARKEST_SHADE * (chance - least) / spread;
        canvas.rect(Ink::Fill(grey), grid.cell(cell));
        draw_percentage(canvas, style, grid.cell(cell), chance);
    }
}

fn draw_percentage(canvas: &mut Canvas, style: &Style, square: Rect, chance: f64) {
    let has_room_for_decimal = square.width > CELL_FOR_DECIMAL;
    let decimals = usize::from(has_room_for_decimal && chance < NEARLY_CERTAIN);
    let number = style.language.decimal(100.0 * chance, decimals);
    let share = if has_room_for_decimal { DECIMAL_NUMBER_SHARE } else { WHOLE_NUMBER_SHARE };
    canvas.text(&number, square.centre(), Lettering::regular(square.width * share).centred());
}

fn draw_shots(canvas: &mut Canvas, grid: PlacedGrid, seen: &Grid<Seen>) {
    for (cell, seen) in seen.iter() {
        let square = grid.cell(cell);
        match seen {
            Seen::Miss | Seen::Mine => draw_dot(canvas, square),
            Seen::Hit => draw_cross(canvas, square),
            Seen::Sunk => draw_mark(canvas, Ink::Fill(BLACK), square, Mark::Ship),
            Seen::Open | Seen::Dotted | Seen::Salvo => {}
        }
    }
}
