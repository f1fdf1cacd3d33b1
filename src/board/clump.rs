//! Divides cells into the groups that hang together.

use super::{Cell, Ship};

/// What makes two cells part of one clump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joined {
    BySide,
    BySideOrCorner,
}

impl Joined {
    fn holds_for(self, cell: Cell, other: Cell) -> bool {
        match self {
            Self::BySide => cell.shares_side(other),
            Self::BySideOrCorner => cell.is_near(other),
        }
    }
}

/// The groups of `cells` that hang together, in reading order.
pub(crate) fn clumps(cells: &[Cell], joined: Joined) -> Vec<Ship> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    let mut taken = vec![false; cells.len()];
    let mut found = Vec::new();
    for start in 0..cells.len() {
        if !taken[start] {
            found.push(take_clump(&cells, start, joined, &mut taken));
        }
    }
    found
}

/// The clump that holds `cells[start]`, whose cells are marked in `taken`. `cells` is sorted.
fn take_clump(cells: &[Cell], start: usize, joined: Joined, taken: &mut [bool]) -> Ship {
    taken[start] = true;
    let mut clump = vec![cells[start]];
    let mut next = 0;
    while let Some(&cell) = clump.get(next) {
        next += 1;
        // Only the cell's own row and the two beside it can hold a neighbour.
        let from = cells.partition_point(|other| other.row + 1 < cell.row);
        for (index, &other) in cells.iter().enumerate().skip(from) {
            if other.row > cell.row + 1 {
                break;
            }
            if !taken[index] && joined.holds_for(cell, other) {
                taken[index] = true;
                clump.push(other);
            }
        }
    }
    Ship::new(clump)
}
