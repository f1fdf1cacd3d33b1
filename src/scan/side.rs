//! The sides of a grid's cells: the pieces that its printed lines are made of.

use itertools::iproduct;

use crate::board::{Axis, Cell, Size};

/// One side of one cell: on the line `line` of `axis`, between two lines of the other axis.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub axis: Axis,
    /// From 0, the border at the top or left.
    pub line: usize,
    /// How many cells along that line it starts.
    pub along: usize,
}

impl Side {
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Axis::BOTH.into_iter().flat_map(move |axis| {
            iproduct!(0..=size.count(axis), 0..size.count(axis.other()))
                .map(move |(line, along)| Self { axis, line, along })
        })
    }

    pub fn is_on_border(self, size: Size) -> bool {
        self.line == 0 || self.line == size.count(self.axis)
    }

    /// The cell below it or to its right. On the far border, that is outside the grid.
    #[inline]
    pub fn cell_after(self) -> Cell {
        match self.axis {
            Axis::Row => Cell::new(self.line, self.along),
            Axis::Col => Cell::new(self.along, self.line),
        }
    }
}
