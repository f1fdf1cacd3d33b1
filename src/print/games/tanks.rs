//! The field for tanks: two halves, with a line to fold along. Above each are its player's name and
//! their tanks, to copy and then to cross off.

use super::opening::{draw_player, name_line_height};
use crate::print::canvas::{Canvas, Radii};
use crate::print::geometry::{Point, Rect, how_many_fit};
use crate::print::page::{BLACK, BORDER, FAINT, Ink};
use crate::print::style::Style;

/// The side of a square, as in an exercise book. The field is a whole number of them, whether or not
/// they are drawn.
const SQUARE: f64 = 5.0;
const SQUARE_IN_LARGE_PRINT: f64 = 7.0;
/// In a half with a shorter side, in squares, hardly a shot could miss.
const FEWEST_SQUARES: usize = 8;
const FOLD_LINE: Ink = Ink::Dashed(0.5);
/// Between the two players' names, so that each plainly belongs to one half.
const GAP_AT_FOLD: f64 = 8.0;
/// Around each tank, so that one can be crossed off alone.
const TANK_GAP: f64 = 2.0;

const TANK_INK: Ink = Ink::Stroke(BLACK, 0.25);
/// A tank is so many squares long, and one tall. Its parts are measured in squares too.
const TANK_LENGTH: f64 = 2.0;
const TRACK_HEIGHT: f64 = 0.55;
const WHEELS: [f64; 4] = [0.33, 0.78, 1.22, 1.67];
const WHEEL_RADIUS: f64 = 0.1;
const TURRET_START: f64 = 0.4;
const TURRET_LENGTH: f64 = 0.9;
const TURRET_CORNER: f64 = 0.25;
const GUN_INK: Ink = Ink::Stroke(BLACK, 0.5);

/// Returns whether it fits in `area`. The field is centred on the page, so its halves mirror exactly
/// about the fold.
pub(super) fn draw_tanks(
    canvas: &mut Canvas,
    style: &Style,
    area: Rect,
    name: Option<&str>,
    tanks: usize,
    squared: bool,
) -> bool {
    let square = if style.large_print { SQUARE_IN_LARGE_PRINT } else { SQUARE };
    let cols_in_half = (area.width / 2.0 / square) as usize;
    if cols_in_half < FEWEST_SQUARES {
        return false;
    }
    let half_width = square * cols_in_half as f64;
    let fold = canvas.page.width / 2.0;
    let mut field = Rect { x: fold - half_width, width: 2.0 * half_width, ..area };

    let name_lines = field.take_top(name_line_height(style)).tiles(2, 1, GAP_AT_FOLD);
    draw_player(canvas, style, name, name_lines[0]);
    draw_player(canvas, style, None, name_lines[1]);
    field.take_top(TANK_GAP);
    let in_row = how_many_fit(name_lines[0].width, TANK_LENGTH * square, TANK_GAP);
    for row in 0..tanks.div_ceil(in_row) {
        let strip = field.take_top(square + TANK_GAP);
        for half in &name_lines {
            for col in 0..in_row.min(tanks - row * in_row) {
                let x = half.x + (TANK_LENGTH * square + TANK_GAP) * col as f64;
                draw_tank(canvas, [x, strip.y], square);
            }
        }
    }

    let rows = (field.height / square) as usize;
    field.height = square * rows as f64;
    if squared {
        canvas.lattice(field, 2 * cols_in_half, rows, FAINT, BORDER);
    } else {
        canvas.rect(BORDER, field);
    }
    canvas.line_down(FOLD_LINE, field, fold);
    rows >= FEWEST_SQUARES
}

/// One tank from the side, in two squares with this top left corner.
fn draw_tank(canvas: &mut Canvas, [left, top]: Point, square: f64) {
    let mut upper = Rect::new(left, top, TANK_LENGTH * square, square);
    let track = upper.take_bottom(TRACK_HEIGHT * square);
    let turret = Rect { x: left + TURRET_START * square, width: TURRET_LENGTH * square, ..upper };
    let corner = TURRET_CORNER * square;
    let dome = Radii { top_left: corner, top_right: corner, ..Radii::all(0.0) };
    canvas.rounded_rect(TANK_INK, turret, dome);
    canvas.rounded_rect(TANK_INK, track, Radii::all(track.height / 2.0));
    for along in WHEELS {
        canvas.circle(TANK_INK, [left + along * square, track.centre_y()], WHEEL_RADIUS * square);
    }
    canvas.line(GUN_INK, [turret.right(), turret.centre_y()], [track.right(), turret.centre_y()]);
}
