//! Reads and writes what cells are said to hold, as in `E9=water, B2 B3=ship`.

use itertools::Itertools;

use crate::board::{Cell, Labels, Mark};
use crate::error::{Result, excerpt, refuse};
use crate::formats::read_ship;
use crate::rules::Rules;

const WORDS: [(&str, Mark); 4] =
    [("ship", Mark::Ship), ("water", Mark::Water), ("empty", Mark::Unknown), ("mine", Mark::Mine)];

/// Some cells as they were written, and what they hold. Only a board can tell which they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Call {
    cells: String,
    pub mark: Mark,
}

impl Call {
    /// Every call of a text; there is at least one.
    pub fn all_in(text: &str) -> Result<Vec<Self>> {
        let mut calls = Vec::new();
        let mut rest = text;
        loop {
            // A label may have an equals sign in it too.
            let first = rest.match_indices('=').find_map(|(at, _)| Self::ending_at(rest, at));
            let Some((call, after)) = first else {
                refuse!("error-settlement", text = excerpt(rest.trim_matches(is_gap)));
            };
            calls.push(call);
            rest = after;
            if rest.chars().all(is_gap) {
                return Ok(calls);
            }
        }
    }

    /// The call that a text starts with, if its equals sign is at this byte, and the text after it.
    fn ending_at(text: &str, at: usize) -> Option<(Self, &str)> {
        let cells = text[..at].trim_matches(is_gap);
        let after = text[at + 1..].trim_start();
        let (word, after) = after.split_once(is_gap).unwrap_or((after, ""));
        let &(_, mark) = WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word))?;
        (!cells.is_empty()).then(|| (Self { cells: cells.to_owned(), mark }, after))
    }

    /// The cells on a board: each by its name, or a run of them by its ends.
    pub fn cells(&self, rules: &Rules, labels: &Labels) -> Result<Vec<Cell>> {
        let named = |name: &str| {
            let name = name.trim().to_lowercase();
            rules.size.cells().find(|&cell| labels.cell(cell).to_lowercase() == name)
        };
        let mut cells = Vec::new();
        for part in self.cells.split([',', ';']) {
            // A label may have a space in it.
            if let Some(cell) = named(part) {
                cells.push(cell);
                continue;
            }
            for word in part.split_whitespace() {
                if let Some(cell) = named(word) {
                    cells.push(cell);
                } else if let Some(run) = read_ship(word, rules, labels) {
                    cells.extend(run.cells());
                } else {
                    refuse!("error-settled-cell", cell = excerpt(word));
                }
            }
        }
        Ok(cells)
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;".contains(character)
}

/// A text that [`Call::all_in`] reads.
pub(super) fn write_calls(cells: impl Iterator<Item = (Cell, Mark)>, labels: &Labels) -> String {
    let word = |mark| WORDS.iter().find(|&&(_, known)| known == mark).unwrap_or(&WORDS[0]).0;
    let by_word = cells.map(|(cell, mark)| (word(mark), labels.cell(cell))).into_group_map();
    let calls = WORDS
        .iter()
        .filter_map(|(word, _)| Some(format!("{}={word}", by_word.get(word)?.join(", "))));
    calls.collect_vec().join("; ")
}
