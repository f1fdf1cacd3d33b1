//! The kinds of clue that a solo puzzle may have.

use std::fmt;
use std::str::FromStr;

use super::Rules;
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};

/// The kind of clue that a puzzle has. The fleet and the way it lies are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A tally counts the ship cells of its row or column.
    #[default]
    Classic,
    /// Every cell shows a digit, and a tally is the sum of the digits under the ships of its line.
    Digital,
    /// There are no tallies. A cell with a number is water, and so many of the eight cells round
    /// it are ship cells.
    Minesweeper,
    /// There are no tallies. Every cell shows a faint piece, and a ship lies only where each of its
    /// cells shows the right one.
    Retrograde,
}

impl Variant {
    pub(crate) const ALL: [Self; 4] =
        [Self::Classic, Self::Digital, Self::Minesweeper, Self::Retrograde];

    /// The name that files and options use.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Digital => "digital",
            Self::Minesweeper => "minesweeper",
            Self::Retrograde => "retrograde",
        }
    }

    /// Whether its puzzles have numbers beside their rows and columns.
    pub fn has_tallies(self) -> bool {
        matches!(self, Self::Classic | Self::Digital)
    }

    /// Whether these rules have puzzles of this variant.
    pub fn suits(self, rules: &Rules) -> bool {
        self.check_rules(rules).is_ok()
    }

    /// Fails if these rules have no puzzles of this variant.
    pub(crate) fn check_rules(self, rules: &Rules) -> Result<()> {
        rules.check_for_puzzles()?;
        if self == Self::Retrograde && !rules.all_straight() {
            let cause = message!("error-retrograde-needs-straight-ships");
            return Err(Error::input(cause).with_remedy(Remedy::ClassicRules));
        }
        Ok(())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |variant: &Self| variant.name().eq_ignore_ascii_case(text.trim());
        match Self::ALL.into_iter().find(is_named) {
            Some(variant) => Ok(variant),
            None => refuse!("error-not-a-variant", text = excerpt(text)),
        }
    }
}
