//! What can be wrong with a drawn fleet, as data.

use crate::board::{Cell, Line, Mark, Ship, Size};

/// The sort of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The grid has the wrong number of rows or columns.
    Size,
    /// A ship has a shape that the rules do not allow.
    Shape,
    /// Two ships touch.
    Touching,
    /// There are too few ships of some kind.
    Missing,
    /// There are too many ships of some kind.
    Extra,
    /// Two ships share a cell.
    Overlap,
    /// A ship is not wholly on the board.
    Outside,
    /// There are too many or too few mines, or one lies on a ship.
    Mine,
    /// A row or column does not match the puzzle's tally, or the cells round a Minesweeper number
    /// do not match that.
    Tally,
    /// A cell does not match the puzzle's given, or its Retrograde piece.
    Given,
}

impl FaultKind {
    /// The name that JSON and reports use.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Shape => "shape",
            Self::Touching => "touching",
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Overlap => "overlap",
            Self::Outside => "outside",
            Self::Mine => "mine",
            Self::Tally => "tally",
            Self::Given => "given",
        }
    }
}

/// What a [`Fault`] is, with all that it takes to put it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// The grid has this size, and not the board's.
    Size(Size),
    /// One row is longer or shorter than the others.
    Ragged { row: usize, found: usize },
    /// A ship of a shape that the rules do not have.
    Shape(Ship),
    /// Marks that may touch, but cannot be divided into the fleet.
    Indivisible,
    /// Marks that may touch, and are too many or too few.
    CellCount { found: usize, wanted: usize },
    /// Two ships that lie closer than the rules allow.
    Touching { first: Ship, second: Ship, at_corner: bool },
    /// The wrong number of ships of one kind.
    Count { kind: usize, found: Vec<Ship>, wanted: usize },
    /// A straight ship of a length that the fleet does not have.
    Foreign(Ship),
    /// Two ships that share a cell.
    Overlap { first: Ship, second: Ship },
    /// A ship or mine off the board, as it was written.
    Outside(String),
    /// The wrong number of mines.
    MineCount { found: usize },
    /// A mine in a cell of a ship.
    MineOnShip,
    /// A line with more or fewer ship cells than its tally.
    Tally { line: Line, wanted: usize, found: usize },
    /// A cell that does not hold this mark, which the puzzle gives for it.
    Given(Mark),
    /// A line in which the digits under ships do not add up to its tally.
    Sum { line: Line, wanted: usize, found: usize },
    /// A number at this cell with more or fewer ship cells round it.
    Number { cell: Cell, wanted: usize, found: usize },
    /// A cell in which a ship does not have this piece, which the puzzle shows there.
    Piece(Mark),
}

/// One thing that is wrong with a drawn fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) problem: Problem,
    cells: Vec<Cell>,
}

impl Fault {
    pub(crate) fn new(problem: Problem, cells: Vec<Cell>) -> Self {
        Self { problem, cells }
    }

    /// The sort of fault.
    pub fn kind(&self) -> FaultKind {
        match &self.problem {
            Problem::Size(_) | Problem::Ragged { .. } => FaultKind::Size,
            Problem::Shape(_) | Problem::Indivisible => FaultKind::Shape,
            Problem::Touching { .. } => FaultKind::Touching,
            Problem::CellCount { found, wanted } if found < wanted => FaultKind::Missing,
            Problem::Count { found, wanted, .. } if found.len() < *wanted => FaultKind::Missing,
            Problem::CellCount { .. } | Problem::Count { .. } | Problem::Foreign(_) => {
                FaultKind::Extra
            }
            Problem::Overlap { .. } => FaultKind::Overlap,
            Problem::Outside(_) => FaultKind::Outside,
            Problem::MineCount { .. } | Problem::MineOnShip => FaultKind::Mine,
            Problem::Tally { .. } | Problem::Sum { .. } | Problem::Number { .. } => {
                FaultKind::Tally
            }
            Problem::Given(_) | Problem::Piece(_) => FaultKind::Given,
        }
    }

    /// The cells to look at; none where the fault has no place, as for a missing ship.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
