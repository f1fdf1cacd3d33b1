//! Whether marks are spread over a grid in the way that water is.

use itertools::iproduct;

use crate::board::{Cell, Grid};

/// Whether they fill a block, or a whole line that is longer than any ship. `marked` has `None` in a
/// printed cell.
pub(super) fn looks_like_sea(marked: &Grid<Option<bool>>, longest_ship: usize) -> bool {
    let size = marked.size();
    let is_marked = |cell| marked.get(cell) == Some(&Some(true));
    let starts_block = |Cell { row, col }| {
        iproduct!(0..2, 0..2).all(|(down, right)| is_marked(Cell::new(row + down, col + right)))
    };
    let mut open_lines = size
        .lines()
        .map(|line| line.cells(size).filter_map(|cell| marked[cell]).collect::<Vec<_>>());
    size.cells().any(starts_block)
        || open_lines.any(|line| line.len() > longest_ship && !line.contains(&false))
}
