//! A pupil's own size of board and of print: whether a column has them, and the value in a cell.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::board::Size;
use crate::error::{Result, excerpt, refuse};
use crate::words::{NeedWord, need_word};

/// What stands for nothing of the pupil's own.
const DASHES: [&str; 3] = ["-", "–", "—"];
/// What stands for yes and for no in any language.
const TICKS: [&str; 8] = ["1", "x", "X", "х", "Х", "+", "✓", "✔"];
const NOUGHT: &str = "0";
/// Under a plain "Size", one number is a board only if it is one of these. Children's shoes start
/// at 21 or so in Europe, and their clothes and heights lie further up.
const PLAUSIBLE_SIDES: RangeInclusive<usize> = 4..=20;

/// What the heading of a column of sizes says of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeHeading {
    /// "Board size".
    OfBoard,
    /// "Size", which may be that of a shoe or a shirt.
    Plain,
}

impl SizeHeading {
    pub fn of(heading: &str) -> Self {
        let words = heading.split('(').next().unwrap_or_default();
        if need_word(words) == Some(NeedWord::BoardSize) { Self::OfBoard } else { Self::Plain }
    }

    /// Whether the values under it are boards. Half of them are enough, so that a typo among them
    /// is an error; but one `XL` or `4.5` shows that they are clothes or shoes.
    pub fn heads_boards(self, values: &[&str]) -> bool {
        let values = values.iter().filter(|text| !DASHES.contains(text)).collect_vec();
        let boards = values.iter().filter(|text| self.board(text).is_some()).count();
        self == Self::OfBoard
            || (2 * boards >= values.len() && !values.iter().any(|text| is_worn(text)))
    }

    pub fn size_in(self, text: &str) -> Result<Option<Size>> {
        let size = self.board(text);
        if size.is_none() && !DASHES.contains(&text) {
            refuse!("error-roster-size", size = excerpt(text));
        }
        Ok(size)
    }

    fn board(self, text: &str) -> Option<Size> {
        // Some programs export every number of a column with blanks as a decimal.
        let text = text.strip_suffix(".0").unwrap_or(text);
        let is_odd_number = text.parse().is_ok_and(|side| !PLAUSIBLE_SIDES.contains(&side));
        text.parse().ok().filter(|_| self == Self::OfBoard || !is_odd_number)
    }
}

/// Whether a size is such as `M`, `XL` or `4.5`.
fn is_worn(text: &str) -> bool {
    let capitals = text.to_uppercase();
    let is_lettered = ["S", "M", "L"].contains(&capitals.trim_start_matches('X'));
    is_lettered || [".5", ",5", "½"].iter().any(|half| text.ends_with(half))
}

/// Whether a cell under "Large print" says yes.
pub fn large_print_in(text: &str) -> Result<bool> {
    match need_word(text) {
        Some(NeedWord::Yes) => Ok(true),
        Some(NeedWord::No) => Ok(false),
        _ if TICKS.contains(&text) => Ok(true),
        _ if text == NOUGHT || DASHES.contains(&text) => Ok(false),
        _ => refuse!("error-roster-large-print", value = excerpt(text)),
    }
}
