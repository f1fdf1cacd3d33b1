//! One ship where it lies.

use super::{Cell, Mark};

/// The cells of one ship.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship(Vec<Cell>);

impl Ship {
    pub(crate) fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    /// The piece that a puzzle shows for one of the ship's cells.
    pub(crate) fn piece(&self, cell: Cell) -> Mark {
        if self.len() == 1 {
            return Mark::Single;
        }
        let first = self.0[0];
        let last = self.0[self.len() - 1];
        let (first_end, last_end) = if first.row == last.row {
            (Mark::Left, Mark::Right)
        } else if self.0.iter().all(|part| part.col == first.col) {
            (Mark::Top, Mark::Bottom)
        } else {
            // A ship that is not straight has no ends and no middle.
            return Mark::Ship;
        };
        if cell == first {
            first_end
        } else if cell == last {
            last_end
        } else {
            Mark::Middle
        }
    }
}
