//! Tic-tac-toe: a numbered grid for each round, and below them a table for the results.

use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, BORDER, Ink, THIN};
use crate::print::style::Style;
use crate::words::say;

/// The grids need more height than this.
const LEAST_GRIDS_HEIGHT: f64 = 20.0;
/// There is a column or a row of grids for each such length of the page, up to `MOST_IN_LINE`.
const ROOM_PER_GRID: f64 = 43.0;
const MOST_IN_LINE: usize = 5;
const TILE_GAP: f64 = 6.0;
/// How much smaller a grid is than its tile.
const TILE_PADDING: f64 = 4.0;
const GRID_LINE: Ink = Ink::Stroke(BLACK, 0.6);
/// How far the middle of a round's number is below the top of its grid.
const NUMBER_DOWN_EMS: f64 = 0.4;

const GAP_ABOVE_TABLE: f64 = 4.0;
/// The numbers of the rounds, then a row each for X, O and a draw.
const TABLE_ROWS: usize = 4;
const ROW_HEIGHT_EMS: f64 = 2.1;
/// The first column, which names the rows, and the last are together this wide.
const OUTER_COLUMNS_WIDTH: f64 = 40.0;
const TOTALS_WIDTH: f64 = 18.0;
/// A longer word in the first column, or in the last, is set smaller.
const LONGEST_ROW_NAME: f64 = 20.0;
const LONGEST_TOTAL: f64 = 16.0;
/// There are no more rounds than get a column this wide.
const NARROWEST_ROUND_EMS: f64 = 2.2;

/// Returns whether it fits in `area`.
pub(super) fn draw_tic_tac_toe(canvas: &mut Canvas, style: &Style, mut area: Rect) -> bool {
    let table = area.take_bottom(TABLE_ROWS as f64 * row_height(style));
    area.take_bottom(GAP_ABOVE_TABLE);
    if area.height <= LEAST_GRIDS_HEIGHT {
        return false;
    }
    let narrowest_round = NARROWEST_ROUND_EMS * style.text_size();
    let most_rounds = ((area.width - OUTER_COLUMNS_WIDTH) / narrowest_round) as usize;
    let cols = grids_along(area.width);
    let rows = grids_along(area.height).min(most_rounds / cols).max(1);
    for (index, tile) in area.tiles(cols, rows, TILE_GAP).into_iter().enumerate() {
        draw_grid(canvas, style, tile, index + 1);
    }
    draw_table(canvas, style, table, cols * rows);
    true
}

fn row_height(style: &Style) -> f64 {
    ROW_HEIGHT_EMS * style.text_size()
}

fn grids_along(length: f64) -> usize {
    ((length / ROOM_PER_GRID) as usize).clamp(1, MOST_IN_LINE)
}

fn draw_grid(canvas: &mut Canvas, style: &Style, tile: Rect, round: usize) {
    let side = tile.width.min(tile.height) - TILE_PADDING;
    let grid = Rect::around(tile.centre(), side / 2.0);
    let text = Lettering::regular(style.text_size());
    canvas.text(&round.to_string(), [grid.x, grid.y + NUMBER_DOWN_EMS * text.size], text);
    for thirds in [side / 3.0, 2.0 * side / 3.0] {
        canvas.line_down(GRID_LINE, grid, grid.x + thirds);
        canvas.line_across(GRID_LINE, grid, grid.y + thirds);
    }
}

fn draw_table(canvas: &mut Canvas, style: &Style, table: Rect, rounds: usize) {
    let mut names = table;
    let totals = names.take_right(TOTALS_WIDTH);
    let results = names.take_right(table.width - OUTER_COLUMNS_WIDTH);
    let top_row = |part: Rect| Rect { height: row_height(style), ..part };
    let regular = Lettering::regular(style.text_size()).centred();
    let bold = Lettering::bold(style.text_size()).centred();

    let draw = say!(style.language, "noughts-draw");
    let row_names: [&str; TABLE_ROWS] = ["", "X", "O", &draw];
    for (name, cell) in row_names.into_iter().zip(names.tiles(1, TABLE_ROWS, 0.0)) {
        canvas.text(name, cell.centre(), bold.within(style.fonts, name, LONGEST_ROW_NAME));
    }
    for (index, cell) in top_row(results).tiles(rounds, 1, 0.0).into_iter().enumerate() {
        canvas.text(&(index + 1).to_string(), cell.centre(), regular);
    }
    let total = say!(style.language, "noughts-total");
    canvas.text(&total, top_row(totals).centre(), bold.within(style.fonts, &total, LONGEST_TOTAL));

    canvas.lattice(names, 1, TABLE_ROWS, THIN, BORDER);
    canvas.lattice(results, rounds, TABLE_ROWS, THIN, BORDER);
    canvas.lattice(totals, 1, TABLE_ROWS, THIN, BORDER);
}
