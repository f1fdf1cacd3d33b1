//! Finds the Minesweeper numbers that a pupil has blotted out.
//!
//! The network sees nothing of the middle of a cell that is given as water, so a small ship there
//! would pass unseen. It shows in the paper just beside the digit.

use itertools::{Itertools, iproduct};

use crate::board::{Cell, Size};
use crate::rules::Backdrop;
use crate::scan::ink_scale::{CELL, MARGIN};
use crate::scan::plane::Plane;
use crate::scan::quantile::quantile;

/// The columns of a cell's pixels just left and right of its digit. A mark half a cell wide covers them.
const BESIDE: [usize; 4] = [6, 7, CELL - 8, CELL - 7];
/// The rows halfway down the digit, which the arms of a cross miss.
const HALFWAY: [usize; 6] = [9, 10, 11, 12, 13, 14];
/// The quantile of those pixels that counts, so that a line through the row is not enough.
const MOST_OF_THEM: f32 = 0.3;
/// A blot makes them darker by this much than beside the usual number: over the grain and the blur of a
/// photo, and under firm pencil.
const BLOT_DARKNESS: f32 = 0.25;

/// `dark` is a grid of this size with its margin, and without its lines.
pub(in crate::scan) fn covered_numbers(dark: &Plane, backdrop: &Backdrop, size: Size) -> Vec<Cell> {
    let beside = |cell: Cell| {
        let pixels = iproduct!(BESIDE, HALFWAY)
            .map(|(x, y)| dark.at(MARGIN + cell.col * CELL + x, MARGIN + cell.row * CELL + y));
        quantile(pixels, MOST_OF_THEM)
    };
    let mut numbers = size.cells().filter(|&cell| backdrop.number(cell).is_some()).collect_vec();
    if !numbers.is_empty() {
        let usual = quantile(numbers.iter().copied().map(beside), 0.5);
        numbers.retain(|&cell| beside(cell) > usual + BLOT_DARKNESS);
    }
    numbers
}
