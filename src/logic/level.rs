//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, excerpt, message};

/// The techniques that a puzzle needs. A puzzle has a level only if that level's techniques solve
/// it and those of the level below do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Full and empty lines, diagonal water, given pieces, and closing the longest ship.
    Easy,
    /// The fleet list: where the remaining ships can still lie.
    Medium,
    /// Suppositions, each refuted by easy steps.
    Hard,
    /// Suppositions, each refuted by medium steps.
    Expert,
    /// Counting over neighbouring lines, and cases on where a ship lies.
    Master,
    /// No technique suffices, and only trial remains.
    Search,
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Search];
    /// The levels at which puzzles are made.
    pub(crate) const OFFERED: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "search"][self as usize]
    }

    pub(crate) fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let level =
            Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| Error::input(message!("error-not-a-level", text = excerpt(text))))
    }
}
