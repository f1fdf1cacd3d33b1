//! Cuts a set of cells into straight runs, which can be named by their ends.

use std::iter::successors;

use itertools::Itertools;

use super::{Cell, Ship};

/// The cells in reading order, as straight runs of at least `shortest` and as single cells.
pub(crate) fn straight_runs(cells: &[Cell], shortest: usize) -> Vec<Ship> {
    let mut rest = cells.iter().copied().sorted().dedup().collect_vec();
    let mut runs = Vec::new();
    while let Some(&first) = rest.first() {
        let run_by = |down, right| {
            let line = successors(Some(first), |cell| cell.moved(down, right));
            line.take_while(|cell| rest.binary_search(cell).is_ok()).collect_vec()
        };
        let mut run = std::cmp::max_by_key(run_by(1, 0), run_by(0, 1), Vec::len);
        if run.len() < shortest {
            run.truncate(1);
        }
        rest.retain(|cell| !run.contains(cell));
        runs.push(Ship::new(run));
    }
    runs
}

/// Whether cells in reading order lie in one unbroken line, across or down.
pub(super) fn is_one_run(cells: &[Cell]) -> bool {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return false };
    let is_across = first.row == last.row && first.col + cells.len() == last.col + 1;
    let is_in_column = || cells.iter().all(|cell| cell.col == first.col);
    is_across || (first.row + cells.len() == last.row + 1 && is_in_column())
}

impl Ship {
    /// Whether [`Ship::runs`] is the ship itself. This is far quicker to tell.
    pub(crate) fn is_one_run(&self) -> bool {
        is_one_run(self.cells())
    }

    /// Its straight parts. A straight ship has one.
    pub(crate) fn runs(&self) -> Vec<Self> {
        straight_runs(self.cells(), 2)
    }
}
