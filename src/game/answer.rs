//! What a player is told about a shot or a salvo.

use std::cmp::Reverse;

use crate::board::Ship;
use crate::rules::{Answers, Rules};

/// The answer to one move. Which variants a game has depends on its rules' [`Answers`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Nothing was hit, by one shot or by a whole salvo.
    Miss,
    /// One shot hit a mine.
    Mine,
    /// One shot hit. `kind` is set where the answer names the ship.
    Hit { sunk: bool, kind: Option<usize> },
    /// For a salvo: the size of the ship under each hit, biggest first, and the ships that sank.
    Sizes { hits: Vec<usize>, sunk: Vec<Ship> },
    /// For a salvo: the kind of each ship hit with its number of hits, and the kinds that sank.
    Ships { hits: Vec<(usize, usize)>, sunk: Vec<usize> },
}

impl Answer {
    /// [`Answer::Sizes`] with its lists in order, so that equal answers compare equal; or a miss.
    pub fn sizes(mut hits: Vec<usize>, mut sunk: Vec<Ship>) -> Self {
        hits.sort_unstable_by_key(|&size| Reverse(size));
        sunk.sort_unstable();
        if hits.is_empty() && sunk.is_empty() { Self::Miss } else { Self::Sizes { hits, sunk } }
    }

    /// The same for [`Answer::Ships`].
    pub fn ships(mut hits: Vec<(usize, usize)>, mut sunk: Vec<usize>) -> Self {
        hits.sort_unstable();
        sunk.sort_unstable();
        if hits.is_empty() && sunk.is_empty() { Self::Miss } else { Self::Ships { hits, sunk } }
    }

    pub fn is_hit(&self) -> bool {
        !matches!(self, Self::Miss | Self::Mine)
    }

    /// Whether this answer is the truth. It may leave the ship unnamed.
    pub fn agrees_with(&self, truth: &Self) -> bool {
        match (self, truth) {
            (Self::Hit { sunk, kind: None }, Self::Hit { sunk: truly, .. }) => sunk == truly,
            _ => self == truth,
        }
    }

    /// The answer with no more in it than the rules make a player tell.
    pub fn told_under(self, rules: &Rules) -> Self {
        match self {
            Self::Hit { sunk, .. } if rules.play.answers == Answers::Plain => {
                Self::Hit { sunk, kind: None }
            }
            answer => answer,
        }
    }

    /// The kind of each ship that sank, where the answer shows it.
    pub fn sunk(&self, rules: &Rules) -> Vec<Option<usize>> {
        match self {
            Self::Hit { sunk: true, kind } => vec![*kind],
            Self::Sizes { sunk, .. } => sunk.iter().map(|ship| rules.kind_of(ship)).collect(),
            Self::Ships { sunk, .. } => sunk.iter().copied().map(Some).collect(),
            _ => Vec::new(),
        }
    }
}
