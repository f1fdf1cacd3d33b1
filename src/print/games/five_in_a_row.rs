//! Five in a row: one field of squared paper for several rounds, and a table for their results.

use super::noughts_and_crosses::{ResultsTable, draw_players};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::page::{BORDER, THIN};
use crate::print::style::Style;

/// The side of a square: the least that is comfortable to write in.
const SQUARE: f64 = 8.0;
const SQUARE_IN_LARGE_PRINT: f64 = 11.0;
/// On a field with a shorter side, nearly every round would be a draw.
const FEWEST_SQUARES: usize = 10;
/// A round between children takes about so many squares, with the space around it.
const SQUARES_PER_ROUND: usize = 80;

/// Returns whether it fits in `area`.
pub(super) fn draw_five_in_a_row(
    canvas: &mut Canvas,
    style: &Style,
    mut area: Rect,
    name: Option<&str>,
) -> bool {
    draw_players(canvas, style, name, &mut area);
    let square = if style.large_print { SQUARE_IN_LARGE_PRINT } else { SQUARE };
    let cols = (area.width / square) as usize;
    // The table is as wide as the field.
    let width = square * cols as f64;
    let mut field = Rect { x: area.centre_x() - width / 2.0, width, ..area };
    let table = ResultsTable::cut_from(style, &mut field);
    let rows = (field.height / square) as usize;
    let rounds = (cols * rows).div_ceil(SQUARES_PER_ROUND).min(table.most_rounds(style));
    if cols.min(rows) < FEWEST_SQUARES || rounds == 0 {
        return false;
    }
    field.height = square * rows as f64;
    canvas.lattice(field, cols, rows, THIN, BORDER);
    table.draw(canvas, style, rounds);
    true
}
