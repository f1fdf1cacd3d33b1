//! Ships and shots on the crossings of a plane with axes. A crossing is the middle of a square, and
//! lengths here are shares of that square's side.

use itertools::Itertools;

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::page::{BLACK, Ink, RULE_GREY, WHITE};
use super::placed_grid::cell_square;
use crate::board::{Cell, Ship};

pub(super) const PLANE_LINE: Ink = Ink::Stroke(RULE_GREY, 0.2);

const POINT_RADIUS: f64 = 0.17;
/// The line that joins the points of one ship.
const SHIP_LINE: f64 = 0.08;
/// The ring for a miss is much smaller than that of a mine.
const RING_RADIUS: f64 = 0.14;
const RING_LINE: f64 = 0.05;

/// The two lines of the plane that cross in a square.
pub(super) fn draw_crossing(canvas: &mut Canvas, square: Rect) {
    canvas.line_across(PLANE_LINE, square, square.centre_y());
    canvas.line_down(PLANE_LINE, square, square.centre_x());
}

/// One part of a ship.
pub(super) fn draw_point(canvas: &mut Canvas, square: Rect) {
    canvas.circle(Ink::Fill(BLACK), square.centre(), POINT_RADIUS * square.width);
}

/// The sign for a miss.
pub(super) fn draw_ring(canvas: &mut Canvas, square: Rect) {
    let radius = RING_RADIUS * square.width;
    canvas.circle(Ink::Fill(WHITE), square.centre(), radius);
    canvas.circle(Ink::Stroke(BLACK, RING_LINE * square.width), square.centre(), radius);
}

/// A ship as joined points, in a grid whose top left corner is `origin`.
pub(super) fn draw_ship_of_points(canvas: &mut Canvas, origin: Point, pitch: f64, ship: &Ship) {
    let square = |cell| cell_square(origin, pitch, cell);
    for [&first, &second] in ship.cells().iter().array_combinations() {
        if are_joined(ship, first, second) {
            let ink = Ink::Stroke(BLACK, SHIP_LINE * pitch);
            canvas.line(ink, square(first).centre(), square(second).centre());
        }
    }
    for &cell in ship.cells() {
        draw_point(canvas, square(cell));
    }
}

/// Parts that meet at a corner are joined only if no third part joins them.
fn are_joined(ship: &Ship, first: Cell, second: Cell) -> bool {
    let between = [Cell::new(first.row, second.col), Cell::new(second.row, first.col)];
    let is_bridged = between.into_iter().any(|cell| ship.contains(cell));
    first.shares_side(second) || (first.is_near(second) && !is_bridged)
}
