//! A grid as if it lay flat and evenly lit, with its pixels found by cell or by side.

use super::plane::Plane;
use super::side::Side;
use crate::board::{Axis, Cell, Size};

/// Pixels to the cell.
pub(super) const CELL: usize = 40;
/// The cells of margin on each side of the grid.
pub(super) const MARGIN: usize = 1;

/// How dark each point of a grid and its margin is.
pub(super) struct Flat {
    pub size: Size,
    pub dark: Plane,
}

impl Flat {
    /// The darkness at a pixel of a cell, which may lie a little outside it.
    #[inline]
    pub fn in_cell(&self, cell: Cell, x: isize, y: isize) -> f32 {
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

    pub fn smoothed(&self) -> Self {
        Self { size: self.size, dark: self.dark.smoothed() }
    }
}
