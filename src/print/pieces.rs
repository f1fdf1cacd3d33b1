//! Ships, water and shots, as puzzle magazines draw them.
//!
//! Lengths here are shares of the side of a cell, unless they say otherwise.

use super::canvas::{Canvas, Radii};
use super::geometry::{Point, Rect};
use super::page::{BLACK, Ink, Segment, TINT};
use super::placed_grid::{PlacedGrid, cell_square};
use crate::board::{Cell, Fleet, Mark, Ship};

/// A player's ships are a little darker than the usual tint, and light enough for hits to be marked
/// on them.
pub(super) const SHIP_INK: Ink = Ink::Fill(TINT - 0.12);

/// The gap around a piece of a ship.
pub(super) const PIECE_GAP: f64 = 0.09;
/// The same in a black hull, where it only lets the pieces be counted.
const HULL_GAP: f64 = 0.035;
/// The radius of a free corner, as a share of the piece: an end is a half circle.
const END_RADIUS: f64 = 0.5;
/// The same for a piece that is joined on several sides, such as the outside of a bend.
const BEND_RADIUS: f64 = 0.2;

/// The gap around a piece whose shape is not told.
const SHAPELESS_GAP: f64 = 0.17;
/// Such a piece is neither round nor square, as it may be any part.
const SHAPELESS_RADIUS: f64 = 0.16;

/// The width of the bar between two pieces that meet only at a corner.
const BAR_WIDTH: f64 = 0.2;
/// Where the bar starts and ends, on the way from the centre of one piece to that of the other.
const BAR_START: f64 = 0.33;
const BAR_END: f64 = 0.67;

/// The width of the line of a mine's ring, and of a cross.
const SIGN_LINE: f64 = 0.07;
const MINE_RADIUS: f64 = 0.3;
const DOT_RADIUS: f64 = 0.09;
/// The gap around a cross.
const CROSS_GAP: f64 = 0.2;

/// Water is two wavy lines, this far from the top of the cell.
const WAVE_LEVELS: [f64; 2] = [0.39, 0.61];
/// Each line has two waves, which start this far from the left of the cell.
const FIRST_WAVE: f64 = 0.17;
const SECOND_WAVE: f64 = 0.5;
const WAVE_LENGTH: f64 = 0.33;
/// How far along a wave the handles of its curve are.
const CREST_HANDLE: f64 = 0.13;
const TROUGH_HANDLE: f64 = 0.2;
/// How far the handles are above and below the level.
const WAVE_SWING: f64 = 0.16;
const WAVE_LINE: f64 = 0.045;

/// How the ships of a fleet are shown apart from a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShipLook {
    /// As in a puzzle.
    Black,
    /// For a player to fill in.
    Outlined,
    /// As on a plane with axes.
    Points,
}

/// The sides on which a ship goes on beyond a piece.
#[derive(Clone, Copy)]
struct Joins {
    up: bool,
    right: bool,
    down: bool,
    left: bool,
}

impl Joins {
    const NONE: Self = Self { up: false, right: false, down: false, left: false };
    const ALL: Self = Self { up: true, right: true, down: true, left: true };

    fn count(self) -> usize {
        [self.up, self.right, self.down, self.left].into_iter().filter(|&joined| joined).count()
    }
}

/// What stands in one cell. `ink` is for ships; water and mines are always black lines.
pub(super) fn draw_mark(canvas: &mut Canvas, ink: Ink, square: Rect, mark: Mark) {
    match mark {
        Mark::Unknown => {}
        Mark::Water => draw_waves(canvas, square),
        Mark::Mine => draw_mine(canvas, square),
        Mark::Ship => draw_shapeless_piece(canvas, ink, square),
        Mark::Single => draw_piece(canvas, ink, square, Joins::NONE),
        Mark::Middle => draw_piece(canvas, ink, square, Joins::ALL),
        Mark::Top => draw_piece(canvas, ink, square, Joins { down: true, ..Joins::NONE }),
        Mark::Bottom => draw_piece(canvas, ink, square, Joins { up: true, ..Joins::NONE }),
        Mark::Left => draw_piece(canvas, ink, square, Joins { right: true, ..Joins::NONE }),
        Mark::Right => draw_piece(canvas, ink, square, Joins { left: true, ..Joins::NONE }),
    }
}

pub(super) fn draw_fleet(canvas: &mut Canvas, ink: Ink, grid: PlacedGrid, fleet: &Fleet) {
    for ship in fleet.ships() {
        draw_ship(canvas, ink, grid.area.top_left(), grid.pitch, ship);
    }
    for &mine in fleet.mines() {
        draw_mine(canvas, grid.cell(mine));
    }
}

/// A ship in a grid whose top left corner is `origin`.
fn draw_ship(canvas: &mut Canvas, ink: Ink, origin: Point, pitch: f64, ship: &Ship) {
    draw_pieces(canvas, ink, origin, pitch, ship, PIECE_GAP);
}

/// The same with its pieces together, so that it is not taken for several ships.
pub(super) fn draw_hull(canvas: &mut Canvas, ink: Ink, origin: Point, pitch: f64, ship: &Ship) {
    let gap = if ink == Ink::Fill(BLACK) { HULL_GAP } else { 0.0 };
    draw_pieces(canvas, ink, origin, pitch, ship, gap);
}

fn draw_pieces(canvas: &mut Canvas, ink: Ink, origin: Point, pitch: f64, ship: &Ship, gap: f64) {
    let goes_on = |cell: Cell, down: isize, right: isize| {
        cell.moved(down, right).is_some_and(|other| ship.contains(other))
    };
    for &cell in ship.cells() {
        let joins = Joins {
            up: goes_on(cell, -1, 0),
            right: goes_on(cell, 0, 1),
            down: goes_on(cell, 1, 0),
            left: goes_on(cell, 0, -1),
        };
        draw_body(canvas, ink, cell_square(origin, pitch, cell).inset(gap * pitch), joins);
    }
    for &cell in ship.cells() {
        for right in [-1, 1] {
            let meets_only_at_corner =
                goes_on(cell, 1, right) && !goes_on(cell, 1, 0) && !goes_on(cell, 0, right);
            if meets_only_at_corner {
                draw_bar(canvas, cell_square(origin, pitch, cell), right);
            }
        }
    }
}

fn draw_piece(canvas: &mut Canvas, ink: Ink, square: Rect, joins: Joins) {
    draw_body(canvas, ink, square.inset(PIECE_GAP * square.width), joins);
}

/// A piece that is round at each corner where neither side is joined.
fn draw_body(canvas: &mut Canvas, ink: Ink, body: Rect, joins: Joins) {
    let share = if joins.count() > 1 { BEND_RADIUS } else { END_RADIUS };
    let radius = |is_joined: bool| if is_joined { 0.0 } else { share * body.width };
    let radii = Radii {
        top_left: radius(joins.up || joins.left),
        top_right: radius(joins.up || joins.right),
        bottom_right: radius(joins.down || joins.right),
        bottom_left: radius(joins.down || joins.left),
    };
    canvas.rounded_rect(ink, body, radii);
}

fn draw_shapeless_piece(canvas: &mut Canvas, ink: Ink, square: Rect) {
    let body = square.inset(SHAPELESS_GAP * square.width);
    canvas.rounded_rect(ink, body, Radii::all(SHAPELESS_RADIUS * square.width));
}

/// The bar to the piece that is one row down, and one column to the `right` (1) or left (-1).
fn draw_bar(canvas: &mut Canvas, square: Rect, right: isize) {
    let [x, y] = square.centre();
    let side = square.width;
    let along = |share: f64| [x + right as f64 * share * side, y + share * side];
    canvas.line(Ink::Stroke(BLACK, BAR_WIDTH * side), along(BAR_START), along(BAR_END));
}

fn draw_waves(canvas: &mut Canvas, square: Rect) {
    let at = |x: f64, y: f64| [square.x + x * square.width, square.y + y * square.width];
    let wave = |start: f64, level: f64| {
        Segment::Curve(
            at(start + CREST_HANDLE, level - WAVE_SWING),
            at(start + TROUGH_HANDLE, level + WAVE_SWING),
            at(start + WAVE_LENGTH, level),
        )
    };
    let ink = Ink::Stroke(BLACK, WAVE_LINE * square.width);
    for level in WAVE_LEVELS {
        let start = Segment::Move(at(FIRST_WAVE, level));
        canvas.path(ink, [start, wave(FIRST_WAVE, level), wave(SECOND_WAVE, level)]);
    }
}

pub(super) fn draw_mine(canvas: &mut Canvas, square: Rect) {
    let ink = Ink::Stroke(BLACK, SIGN_LINE * square.width);
    canvas.circle(ink, square.centre(), MINE_RADIUS * square.width);
}

/// The sign for a miss.
pub(super) fn draw_dot(canvas: &mut Canvas, square: Rect) {
    canvas.circle(Ink::Fill(BLACK), square.centre(), DOT_RADIUS * square.width);
}

/// The sign for a hit.
pub(super) fn draw_cross(canvas: &mut Canvas, square: Rect) {
    let ink = Ink::Stroke(BLACK, SIGN_LINE * square.width);
    let arms = square.inset(CROSS_GAP * square.width);
    canvas.line(ink, [arms.x, arms.y], [arms.right(), arms.bottom()]);
    canvas.line(ink, [arms.right(), arms.y], [arms.x, arms.bottom()]);
}
