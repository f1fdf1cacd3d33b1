//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use crate::error::{Argument, Error, Result, excerpt, message, refuse};

/// The techniques that a puzzle needs. A puzzle has a level only if that level's techniques solve
/// it and those of the level below do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Full and empty lines, diagonal water, given pieces, and closing the longest ship.
    Easy,
    /// The fleet list: where the remaining ships can still lie.
    Medium,
    /// Counting over lines, and suppositions that easy steps refute.
    Hard,
    /// Suppositions that medium steps refute.
    Expert,
    /// Suppositions that only counting over lines refutes, or further suppositions.
    Master,
    /// No technique suffices, and only trial remains.
    Search,
}

impl Level {
    /// Every level, easiest first.
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Search];
    /// The levels at which puzzles are made.
    pub(crate) const MADE: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];
    /// The levels of a mixed series, which a class list may also give by the numbers 1 to 4.
    pub(crate) const MIXED: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// The levels that have techniques which suppose nothing.
    const DIRECT: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Search => "search",
        }
    }

    /// The next easier level.
    pub(crate) fn below(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
            Self::Expert => Some(Self::Hard),
            Self::Master => Some(Self::Expert),
            Self::Search => Some(Self::Master),
        }
    }

    /// The levels up to this one that have techniques which suppose nothing, simplest first.
    pub(super) fn direct_levels(self) -> impl Iterator<Item = Self> {
        Self::DIRECT.into_iter().filter(move |&direct| direct <= self)
    }

    /// The levels of the steps that may refute a supposition at this level, simplest first.
    pub(super) fn refuting_levels(self) -> impl Iterator<Item = Self> {
        Self::DIRECT.into_iter().filter(move |&by| Self::of_supposition(by) <= self)
    }

    /// The hardest of [`Level::refuting_levels`]. This level must have suppositions.
    pub(super) fn refuted_by(self) -> Self {
        self.refuting_levels().last().unwrap_or(Self::Easy)
    }

    /// The level of a supposition that steps of the level `by` refute.
    fn of_supposition(by: Self) -> Self {
        match by {
            Self::Easy => Self::Hard,
            Self::Medium => Self::Expert,
            _ => Self::Master,
        }
    }
}

/// A level in an error or a note is called as the language calls it.
impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        Self::Phrase(match level {
            Level::Easy => message!("level-easy"),
            Level::Medium => message!("level-medium"),
            Level::Hard => message!("level-hard"),
            Level::Expert => message!("level-expert"),
            Level::Master => message!("level-master"),
            Level::Search => message!("level-search"),
        })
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
        match Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim())) {
            Some(level) => Ok(level),
            None => refuse!("error-not-a-level", text = excerpt(text)),
        }
    }
}
