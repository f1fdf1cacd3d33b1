//! A grid as if it lay flat and evenly lit, with its pixels found by cell or by side.

use super::plane::Plane;
use super::side::Side;
use crate::board::{Axis, Cell, Size};
use crate::rules::Variant;

/// Pixels to the cell.
pub(super) const CELL: usize = 40;
/// The cells of margin on each side of the grid.
pub(super) const MARGIN: usize = 1;

/// The radius within which `darkness` looks for paper, at so many pixels to the cell, if a block of
/// ink may be `widest_ink` cells across. Ink strays up to a third of a cell over each side.
pub(super) fn ink_radius(widest_ink: usize, cell: usize) -> usize {
    widest_ink * cell / 2 + cell / 3
}

/// A grid and its margin.
pub(super) struct Flat {
    pub size: Size,
    /// As it is in the photo.
    pub light: Plane,
    /// Against the paper around each pixel.
    pub dark: Plane,
    /// It says what is printed beside the lines, and may be taken for them.
    pub variant: Variant,
}

impl Flat {
    /// The darkness at a pixel of a cell, which may lie a little outside it.
    #[inline]
    fn in_cell(&self, cell: Cell, x: isize, y: isize) -> f32 {
        self.dark.at(
            ((cell.col + MARGIN) * CELL).saturating_add_signed(x),
            ((cell.row + MARGIN) * CELL).saturating_add_signed(y),
        )
    }

    /// The darkness `along` pixels along a side, and `across` pixels from its line.
    #[inline]
    pub fn on_side(&self, side: Side, along: isize, across: isize) -> f32 {
        match side.axis {
            Axis::Row => self.in_cell(side.cell_after(), along, across),
            Axis::Col => self.in_cell(side.cell_after(), across, along),
        }
    }
}
