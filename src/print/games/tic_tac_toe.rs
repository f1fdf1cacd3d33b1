//! Tic-tac-toe: a numbered grid for each round, and below them a table for the results.

use super::noughts_and_crosses::{ResultsTable, draw_players};
use crate::print::canvas::Canvas;
use crate::print::geometry::{Rect, how_many_fit};
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink};
use crate::print::style::Style;

/// The side of a grid, whose squares are then 12 mm, and 16 in large print.
const GRID: f64 = 36.0;
const GRID_IN_LARGE_PRINT: f64 = 48.0;
/// The least gap between two rows of grids, as they have no border to keep them apart.
const ROW_GAP: f64 = 8.0;
/// Two columns also have a round's number between them.
const COLUMN_GAP: f64 = 5.0;
/// Room for a round's number, to the left of its grid.
const NUMBER_ROOM_EMS: f64 = 1.5;
const GRID_LINE: Ink = Ink::Stroke(BLACK, 0.6);

/// Returns whether it fits in `area`.
pub(super) fn draw_tic_tac_toe(
    canvas: &mut Canvas,
    style: &Style,
    mut area: Rect,
    name: Option<&str>,
) -> bool {
    draw_players(canvas, style, name, &mut area);
    let table = ResultsTable::cut_from(style, &mut area);
    let side = if style.large_print { GRID_IN_LARGE_PRINT } else { GRID };
    let number = Lettering::bold(style.text_size());
    let number_room = NUMBER_ROOM_EMS * number.size;
    let most_rounds = table.most_rounds(style);
    if area.height < side || area.width < side + number_room || most_rounds == 0 {
        return false;
    }
    let cols = how_many_fit(area.width, side + number_room, COLUMN_GAP).min(most_rounds);
    let rows = how_many_fit(area.height, side, ROW_GAP).min(most_rounds / cols);
    let strips = area.tiles(1, rows, ROW_GAP).into_iter();
    for (tile, round) in strips.flat_map(|strip| strip.tiles(cols, 1, COLUMN_GAP)).zip(1..) {
        let grid = Rect::around([tile.centre_x() + number_room / 2.0, tile.centre_y()], side / 2.0);
        canvas.lines(&[round.to_string()], [grid.x - number_room, grid.y], number);
        for thirds in [side / 3.0, 2.0 * side / 3.0] {
            canvas.line_down(GRID_LINE, grid, grid.x + thirds);
            canvas.line_across(GRID_LINE, grid, grid.y + thirds);
        }
    }
    table.draw(canvas, style, cols * rows);
    true
}
