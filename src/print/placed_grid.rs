//! Where a grid's cells are on a page.

use super::geometry::{Point, Rect};
use crate::board::{Cell, Size};

#[derive(Clone, Copy)]
pub(super) struct PlacedGrid {
    /// The cells alone, without labels or tallies.
    pub area: Rect,
    /// The side of a cell.
    pub pitch: f64,
}

impl PlacedGrid {
    /// The grid with this top left corner.
    pub fn new([x, y]: Point, size: Size, pitch: f64) -> Self {
        let area = Rect::new(x, y, pitch * size.width() as f64, pitch * size.height() as f64);
        Self { area, pitch }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        cell_square(self.area.top_left(), self.pitch, cell)
    }

    pub fn col_centre(&self, col: usize) -> f64 {
        self.cell(Cell::new(0, col)).centre_x()
    }

    pub fn row_centre(&self, row: usize) -> f64 {
        self.cell(Cell::new(row, 0)).centre_y()
    }
}

/// The square of a cell in a grid with this top left corner.
pub(super) fn cell_square([x, y]: Point, pitch: f64, cell: Cell) -> Rect {
    Rect::square([x + pitch * cell.col as f64, y + pitch * cell.row as f64], pitch)
}
