//! Which pixels of a grid have a digit, a number or a faint piece on them. It relies on the lengths
//! in `print::fixed`, and on no other.

use itertools::iproduct;

use crate::board::{Cell, Grid, Mark};
use crate::print::fixed;
use crate::rules::Backdrop;
use crate::scan::ink_scale::{CELL, MARGIN};
use crate::scan::point::Point;

/// Half the width and half the height of a digit of the built-in font, in ems, rounded up.
const HALF_DIGIT_EMS: Point = Point::new(0.27, 0.37);
/// Blur, and a grid that is not quite straight, carry print so many pixels beyond its place.
const REACH: f32 = 2.5;

/// What is printed round a pixel. It looks alike in all the cells that have it there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Print {
    Digit(u8),
    /// Each quarter of a piece's outline is round or square. So even a piece that is rare, and is a
    /// ship wherever it stands, has many bare cells to be held against.
    RoundOutline,
    SquareOutline,
    /// The grey inside a piece.
    Tint,
}

/// A pixel that has print on it or near it.
pub struct Printed {
    pub print: Print,
    pub cell: Cell,
    /// From the top left of that cell.
    pub in_cell: [usize; 2],
    /// Its place among the values of the whole grid.
    pub index: usize,
}

/// Cell by cell, in a grid of this `width` in pixels. A given takes the place of a digit or a piece.
pub fn printed_pixels(width: usize, backdrop: &Backdrop, givens: &Grid<Mark>) -> Vec<Printed> {
    let is_shown = |&cell: &Cell| givens[cell] == Mark::Unknown || backdrop.number(cell).is_some();
    let mut pixels = Vec::new();
    for (cell, y, x) in iproduct!(givens.size().cells().filter(is_shown), 0..CELL, 0..CELL) {
        let place = Point::new(x as f32 + 0.5, y as f32 + 0.5) / CELL as f32;
        if let Some(print) = print_at(backdrop, cell, place) {
            let index = (MARGIN + cell.row * CELL + y) * width + MARGIN + cell.col * CELL + x;
            pixels.push(Printed { print, cell, in_cell: [x, y], index });
        }
    }
    pixels
}

/// `place` is in cells, from the cell's top left corner.
fn print_at(backdrop: &Backdrop, cell: Cell, place: Point) -> Option<Print> {
    let reach = REACH / CELL as f32;
    let middle = Point::diagonal(0.5);
    let digit_at = |digit: u8, middle: Point, size: f64| {
        let half = HALF_DIGIT_EMS * size as f32 + Point::diagonal(reach);
        let Point { x, y } = place - middle;
        (x.abs() < half.x && y.abs() < half.y).then_some(Print::Digit(digit))
    };
    match backdrop {
        Backdrop::Blank => None,
        Backdrop::Digits(digits) => {
            digit_at(digits[cell], Point::from_lengths(fixed::DIGIT_MIDDLE), fixed::DIGIT_SIZE)
        }
        Backdrop::Numbers(numbers) => digit_at(numbers[cell]?, middle, fixed::NUMBER_SIZE),
        Backdrop::Pieces(_) => piece_at(backdrop.piece(cell)?, place - middle, reach),
    }
}

/// `way` is from the middle of the cell.
fn piece_at(piece: Mark, way: Point, reach: f32) -> Option<Print> {
    let is_round = match piece {
        Mark::Left => way.x < 0.0,
        Mark::Right => way.x > 0.0,
        Mark::Top => way.y < 0.0,
        Mark::Bottom => way.y > 0.0,
        _ => piece == Mark::Single,
    };
    let (outline, from_middle) = if is_round {
        (Print::RoundOutline, way.distance(Point::ZERO))
    } else {
        (Print::SquareOutline, way.x.abs().max(way.y.abs()))
    };
    let outside = from_middle - (0.5 - fixed::FAINT_PIECE_GAP as f32);
    (outside < reach).then_some(if outside > -reach { outline } else { Print::Tint })
}
