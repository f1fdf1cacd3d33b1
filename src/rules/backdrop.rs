//! What a variant prints in the cells of a puzzle, apart from its givens.

use super::Variant;
use crate::board::{Cell, Grid, Mark, Size};
use crate::error::{Result, refuse};

/// The pieces that a Retrograde puzzle shows.
pub(crate) const PIECES: [Mark; 6] =
    [Mark::Single, Mark::Left, Mark::Right, Mark::Top, Mark::Bottom, Mark::Middle];
/// The greatest digit of a Digital puzzle.
pub(crate) const MAX_DIGIT: u8 = 9;
/// The greatest number of a Minesweeper puzzle: a cell has so many round it.
pub(crate) const MAX_NUMBER: u8 = 8;

/// What stands in the cells of a puzzle of each [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Backdrop {
    /// Classic: nothing.
    Blank,
    /// Digital: what each cell adds to its tallies if it holds a ship.
    Digits(Grid<u8>),
    /// Minesweeper: for some cells of water, how many ship cells lie round them.
    Numbers(Grid<Option<u8>>),
    /// Retrograde: which of [`PIECES`] a ship must have in each cell. Where a cell has
    /// [`Mark::Unknown`], any piece may lie there.
    Pieces(Grid<Mark>),
}

impl Backdrop {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Blank => Variant::Classic,
            Self::Digits(_) => Variant::Digital,
            Self::Numbers(_) => Variant::Minesweeper,
            Self::Pieces(_) => Variant::Retrograde,
        }
    }

    /// What a ship cell here adds to its tallies.
    pub fn weight(&self, cell: Cell) -> usize {
        self.digit(cell).map_or(1, usize::from)
    }

    /// The digit in a cell of a Digital puzzle.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Digits(digits) => Some(digits[cell]),
            _ => None,
        }
    }

    /// The Minesweeper number in a cell.
    pub fn number(&self, cell: Cell) -> Option<usize> {
        match self {
            Self::Numbers(numbers) => numbers[cell].map(usize::from),
            _ => None,
        }
    }

    /// The Retrograde piece in a cell.
    pub fn piece(&self, cell: Cell) -> Option<Mark> {
        match self {
            Self::Pieces(pieces) => Some(pieces[cell]).filter(|&piece| piece != Mark::Unknown),
            _ => None,
        }
    }

    /// Fails unless it covers a board of this size, and each cell shows what its variant can.
    pub(super) fn check(&self, board: Size) -> Result<()> {
        let is_piece = |mark: &Mark| *mark == Mark::Unknown || PIECES.contains(mark);
        let (size, strange) = match self {
            Self::Blank => return Ok(()),
            Self::Digits(digits) => (digits.size(), digits.cells_where(|&digit| digit > MAX_DIGIT)),
            Self::Numbers(numbers) => {
                (numbers.size(), numbers.cells_where(|&number| number > Some(MAX_NUMBER)))
            }
            Self::Pieces(pieces) => (pieces.size(), pieces.cells_where(|mark| !is_piece(mark))),
        };
        let variant = self.variant().name();
        if size != board {
            let [grid, board] = [size, board].map(|size| size.to_string());
            refuse!("error-backdrop-size", variant = variant, grid = grid, board = board);
        }
        if let Some(cell) = strange.first() {
            refuse!(
                "error-backdrop-cell",
                variant = variant,
                row = cell.row + 1,
                column = cell.col + 1
            );
        }
        Ok(())
    }
}
