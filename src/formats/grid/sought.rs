//! What is known of a grid before it is found.

use crate::board::{Axis, Size};

#[derive(Clone, Copy, Debug)]
pub enum Sought {
    /// A fleet or a chart for a board of this size. It may have been drawn on another, its cells
    /// may be digits, and any tallies are not needed.
    Drawing(Size),
    /// A puzzle, whose cells are never numbers.
    Puzzle {
        /// Its size, if that is stated.
        size: Option<Size>,
        /// Whether the tallies of the rows, and those of the columns, are on lines of their own.
        has_rows: bool,
        has_cols: bool,
    },
}

impl Sought {
    /// A puzzle that has all its tallies around its grid.
    pub fn puzzle(size: Option<Size>) -> Self {
        Self::Puzzle { size, has_rows: false, has_cols: false }
    }

    pub(super) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle { .. })
    }

    pub(super) fn size(self) -> Option<Size> {
        match self {
            Self::Drawing(size) => Some(size),
            Self::Puzzle { size, .. } => size,
        }
    }

    /// Whether the tallies of these lines must stand beside the grid.
    pub(super) fn needs_tallies(self, axis: Axis) -> bool {
        match (self, axis) {
            (Self::Drawing(_), _) => false,
            (Self::Puzzle { has_rows, .. }, Axis::Row) => !has_rows,
            (Self::Puzzle { has_cols, .. }, Axis::Col) => !has_cols,
        }
    }
}
