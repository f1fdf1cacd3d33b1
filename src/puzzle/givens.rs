//! The kinds of cell that a setter lets a puzzle show.

use crate::board::Mark;

/// Which cells of a puzzle may be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Givens {
    /// Pieces of ships, and water.
    #[default]
    Any,
    /// Only pieces of ships.
    Pieces,
    /// Only water. A puzzle then needs more givens.
    Water,
}

impl Givens {
    pub(super) fn allow(self, mark: Mark) -> bool {
        match self {
            Self::Any => true,
            Self::Pieces => mark.is_ship(),
            Self::Water => !mark.is_ship(),
        }
    }
}
