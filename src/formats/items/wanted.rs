//! What the boards of an input are, which says where one ends.

use crate::error::Result;
use crate::formats::foreign::{Format, JANKO_ANSWER, PUZZLE_FORMATS, is_word};
use crate::formats::text::Lookahead;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    Puzzles,
    /// Drawings or charts that have this many rows and ships, unless they say otherwise.
    Drawings {
        height: usize,
        ships: usize,
    },
}

impl Wanted {
    pub fn drawings(rules: &Rules) -> Self {
        Self::Drawings { height: rules.size.height(), ships: rules.ship_count() }
    }

    /// Whether a line is a whole puzzle: a code, an id or an address.
    pub(super) fn is_word(self, line: &str) -> bool {
        matches!(self, Self::Puzzles) && is_word(line)
    }

    /// The strict format in which a board starts at the next line.
    pub(super) fn format_of_next(self, lines: &mut Lookahead) -> Result<Option<&'static Format>> {
        let formats = match self {
            Self::Puzzles => &PUZZLE_FORMATS[..],
            Self::Drawings { .. } => &[&JANKO_ANSWER],
        };
        for &format in formats {
            if format.is_next(lines)? {
                return Ok(Some(format));
            }
        }
        Ok(None)
    }
}
