//! What a technique returns: a deduction, or a contradiction.

use super::Level;
use crate::board::{Bits, Cell, Line, Mark};

/// Why some cells are decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A given piece shows where its ship goes on.
    Piece(Mark),
    /// The line has all its ship cells.
    FullLine(Line),
    /// The line needs every cell that is still open.
    TightLine(Line),
    /// Cells diagonal to a ship are water.
    Diagonal,
    /// A ship is as big as the biggest.
    Longest,
    /// No remaining ship can reach these cells.
    NoRoom,
    /// Every way to finish a ship agrees on these cells.
    Growth,
    /// Every way to lay the `left` remaining ships of a kind agrees on these cells.
    OnlyPlace { kind: usize, left: usize },
    /// Every way to fill this line and the next agrees on these cells.
    Pair(Line),
    /// Supposing this value of the cell leads to a clash by steps of the level `by`.
    Suppose { cell: Cell, is_ship: bool, by: Level },
    /// Of the places for a ship of this kind, those that lead to no clash agree on these cells.
    Cases { kind: usize, places: usize, possible: usize },
    /// The other value of the cell was tried to the end, and failed.
    Trial,
}

impl Reason {
    /// The technique's name in JSON and in the manual.
    pub fn technique(self) -> &'static str {
        match self {
            Self::Piece(_) => "piece",
            Self::FullLine(_) => "full-line",
            Self::TightLine(_) => "tight-line",
            Self::Diagonal => "diagonal",
            Self::Longest => "longest",
            Self::NoRoom => "no-room",
            Self::Growth => "growth",
            Self::OnlyPlace { .. } => "only-place",
            Self::Pair(_) => "line-pair",
            Self::Suppose { .. } => "supposition",
            Self::Cases { .. } => "cases",
            Self::Trial => "search",
        }
    }

    /// The lowest level that has the technique.
    pub fn level(self) -> Level {
        match self {
            Self::Piece(_)
            | Self::FullLine(_)
            | Self::TightLine(_)
            | Self::Diagonal
            | Self::Longest => Level::Easy,
            Self::NoRoom | Self::Growth | Self::OnlyPlace { .. } => Level::Medium,
            Self::Suppose { by, .. } => Level::of_supposition(by),
            Self::Pair(_) | Self::Cases { .. } => Level::Master,
            Self::Trial => Level::Search,
        }
    }
}

/// Why a state has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// The line has more ship cells than its tally.
    Overfull(Line),
    /// The line can no longer reach its tally.
    Starved(Line),
    /// The ship at this cell touches another at a corner.
    Touching(Cell),
    /// The given piece at this cell cannot have its shape.
    Piece(Cell),
    /// The ship at this cell is bigger than the biggest.
    TooLong(Cell),
    /// The finished ship at this cell is not among those still to find.
    Surplus(Cell),
    /// No remaining ship can cover this ship cell.
    Stranded(Cell),
    /// The remaining ships of this kind no longer fit.
    NoPlace(usize),
    /// This line and the next cannot both reach their tallies.
    Pair(Line),
}

/// Open cells that a technique has decided.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding<const N: usize> {
    pub reason: Reason,
    /// The cells that the technique looked at.
    pub focus: Bits<N>,
    pub ship: Bits<N>,
    pub water: Bits<N>,
}

/// A technique's result; `Ok(None)` if it has nothing to add.
pub(super) type Found<const N: usize> = Result<Option<Finding<N>>, Clash>;

/// How much a technique decides at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// One step, small enough to check by eye.
    Step,
    /// All that it can, for speed. The finding's reason and focus then mean little.
    Bulk,
}
