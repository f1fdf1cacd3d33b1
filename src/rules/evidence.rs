//! What is known about a hidden fleet. A puzzle's clues and a game's answers both become facts.

use std::sync::Arc;

use crate::board::{Cell, Grid, Mark, Ship};

/// A set of kinds of ship, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kinds(u64);

impl Kinds {
    pub const ALL: Self = Self(u64::MAX);

    pub fn only(kind: usize) -> Self {
        Self(1 << kind)
    }

    pub fn has(self, kind: usize) -> bool {
        self.0 >> kind & 1 == 1
    }
}

impl FromIterator<usize> for Kinds {
    fn from_iter<I: IntoIterator<Item = usize>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |set, kind| set | 1 << kind))
    }
}

/// Picks out ships by what some shots did to them.
#[derive(Clone, Debug)]
pub(crate) struct ShipTest {
    pub kinds: Kinds,
    /// The ship has at least one of these cells.
    pub cells: Vec<Cell>,
    /// If set, it has exactly so many of them.
    pub hits: Option<usize>,
    /// If set, all its cells are among these: it is sunk.
    pub within: Option<Arc<Grid<bool>>>,
}

impl ShipTest {
    /// Whether a ship of this kind passes, given that it has `shared` of the cells, and not none.
    fn passes(&self, kind: usize, ship: &Ship, shared: usize) -> bool {
        let lies_within = |within: &Arc<Grid<bool>>| ship.cells().iter().all(|&cell| within[cell]);
        self.kinds.has(kind)
            && self.hits.is_none_or(|hits| hits == shared)
            && self.within.as_ref().is_none_or(lies_within)
    }
}

/// A fact holds if the [`Fact::weight`]s of a fleet's ships add up to its [`Fact::count`].
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    /// Exactly `count` of the cells belong to ships of these kinds.
    Cells { cells: Vec<Cell>, kinds: Kinds, count: usize },
    /// The weights of those cells that belong to ships add up to `total`. Each cell has one.
    Sum { cells: Vec<Cell>, weights: Vec<usize>, total: usize },
    /// The cell shows this piece of a ship.
    Piece { cell: Cell, piece: Mark },
    /// The cell shows this piece of a ship, or is water: no ship has another piece there.
    PieceOrWater { cell: Cell, piece: Mark },
    /// Exactly `count` ships pass the test.
    Ships { test: ShipTest, count: usize },
}

impl Fact {
    /// The cell holds a ship, or does not.
    pub fn cell(cell: Cell, is_ship: bool) -> Self {
        Self::Cells { cells: vec![cell], kinds: Kinds::ALL, count: usize::from(is_ship) }
    }

    /// The cells that the fact is about. A ship that has none of them has no weight.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Cells { cells, .. }
            | Self::Sum { cells, .. }
            | Self::Ships { test: ShipTest { cells, .. }, .. } => cells,
            Self::Piece { cell, .. } | Self::PieceOrWater { cell, .. } => {
                std::slice::from_ref(cell)
            }
        }
    }

    /// What the weights of a fleet's ships must add up to.
    pub fn count(&self) -> usize {
        match self {
            Self::Cells { count, .. } | Self::Ships { count, .. } => *count,
            Self::Sum { total, .. } => *total,
            Self::Piece { .. } => 1,
            Self::PieceOrWater { .. } => 0,
        }
    }

    /// How much one ship of this kind adds to the count.
    pub fn weight(&self, kind: usize, ship: &Ship) -> usize {
        let shared = self.cells().iter().filter(|&&cell| ship.contains(cell)).count();
        if shared == 0 {
            return 0;
        }
        match self {
            Self::Cells { kinds, .. } if kinds.has(kind) => shared,
            Self::Cells { .. } => 0,
            Self::Sum { cells, weights, .. } => {
                let own = cells.iter().zip(weights).filter(|&(&cell, _)| ship.contains(cell));
                own.map(|(_, weight)| weight).sum()
            }
            Self::Piece { cell, piece } => usize::from(piece.admits(ship.piece(*cell))),
            Self::PieceOrWater { cell, piece } => usize::from(!piece.admits(ship.piece(*cell))),
            Self::Ships { test, .. } => usize::from(test.passes(kind, ship, shared)),
        }
    }

    /// Whether this fact alone shows that each of its cells holds a ship.
    pub fn fills_its_cells(&self) -> bool {
        !matches!(self, Self::Sum { .. }) && self.count() == self.cells().len()
    }

    /// Whether this fact alone shows that none of its cells holds a ship.
    pub fn empties_its_cells(&self) -> bool {
        matches!(self, Self::Cells { kinds: Kinds::ALL, count: 0, .. })
    }
}
