//! Which marks a grid has. Some always mean the same; the others are settled by the company that
//! they keep, and never by which reading would make the fleet legal.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::board::{Cell, Mark};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};
use crate::formats::table::{Row, Token, key};

/// The character that a puzzle's writer has for each thing in a cell.
///
/// Parse it from eight characters, which stand for what `.~o<>^v+` do: unknown, water, a one-cell
/// ship, the left, right, top and bottom end, and a middle part. A ninth may stand for `#`.
///
/// ```
/// let mut settings = seabattle::Settings::default();
/// settings.glyphs = Some("-xowensm".parse()?);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyphs(String);

impl Glyphs {
    const MARKS: [Mark; 9] = {
        use Mark::*;
        [Unknown, Water, Single, Left, Right, Top, Bottom, Middle, Ship]
    };

    /// The meaning of a mark, given its [`key`].
    pub(super) fn meaning(&self, mark: &str) -> Option<Mark> {
        let index = self.0.chars().position(|glyph| key(&glyph.to_string()) == mark)?;
        Some(Self::MARKS[index])
    }
}

impl FromStr for Glyphs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let keys = text.chars().map(|glyph| key(&glyph.to_string())).collect_vec();
        let is_long_enough = (Self::MARKS.len() - 1..=Self::MARKS.len()).contains(&keys.len());
        if !is_long_enough || !keys.iter().all_unique() {
            refuse!("error-glyphs", glyphs = excerpt(text));
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for Glyphs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The marks that the user has named, which settle any doubt.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnMarks {
    pub ship: String,
    pub water: String,
    pub glyphs: Option<Glyphs>,
}

impl OwnMarks {
    pub(super) fn meaning(&self, mark: &str) -> Option<Mark> {
        let has = |marks: &str| {
            !mark.is_empty()
                && (key(marks) == mark || marks.chars().any(|own| key(&own.to_string()) == mark))
        };
        if has(&self.ship) {
            Some(Mark::Ship)
        } else if has(&self.water) {
            Some(Mark::Water)
        } else {
            self.glyphs.as_ref()?.meaning(mark)
        }
    }
}

/// The marks of a grid, each by its [`key`].
pub struct Company<'a> {
    rows: &'a [Row],
    keys: Vec<Vec<String>>,
    counts: BTreeMap<String, usize>,
    pub own: &'a OwnMarks,
}

impl<'a> Company<'a> {
    pub fn of(rows: &'a [Row], own: &'a OwnMarks) -> Self {
        let keys_of = |row: &Row| row.tokens.iter().map(|token| key(&token.text)).collect_vec();
        let keys = rows.iter().map(keys_of).collect_vec();
        let mut counts = BTreeMap::new();
        for mark in keys.iter().flatten() {
            match counts.get_mut(mark) {
                Some(count) => *count += 1,
                None => drop(counts.insert(mark.clone(), 1)),
            }
        }
        Self { rows, keys, counts, own }
    }

    /// The different marks.
    pub fn marks(&self) -> impl Iterator<Item = &str> + Clone {
        self.counts.keys().map(String::as_str)
    }

    pub fn count(&self, mark: &str) -> usize {
        self.counts.get(mark).copied().unwrap_or(0)
    }

    pub fn cells(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn has(&self, mark: &str) -> bool {
        self.counts.contains_key(mark)
    }

    pub fn has_any(&self, marks: &[&str]) -> bool {
        marks.iter().any(|mark| self.has(mark))
    }

    fn cells_with(&self, mark: &str) -> Vec<Cell> {
        let rows = self.keys.iter().enumerate();
        let in_row = |(row, keys): (usize, &Vec<String>)| {
            keys.iter().positions(|key| key == mark).map(|col| Cell::new(row, col)).collect_vec()
        };
        rows.flat_map(in_row).collect()
    }

    fn is_beside(&self, cell: Cell, marks: &[&str]) -> bool {
        let key_at = |near: Cell| self.keys.get(near.row)?.get(near.col);
        cell.around().filter_map(key_at).any(|key| marks.contains(&key.as_str()))
    }

    /// Whether every `mark` has one of `others` beside it.
    pub fn is_always_beside(&self, mark: &str, others: &[&str]) -> bool {
        self.cells_with(mark).into_iter().all(|cell| self.is_beside(cell, others))
    }

    /// Whether a mark stands beside its like anywhere.
    pub fn has_pair_of(&self, mark: &str) -> bool {
        self.cells_with(mark).into_iter().any(|cell| self.is_beside(cell, &[mark]))
    }

    /// Where a mark first stands, as it was written.
    pub fn first(&self, mark: &str) -> Option<(&'a Row, &'a Token)> {
        let cell = *self.cells_with(mark).first()?;
        Some((&self.rows[cell.row], &self.rows[cell.row].tokens[cell.col]))
    }

    /// Reads every cell, and reports the first whose mark has no clear meaning.
    pub fn read(&self, meaning: impl Fn(&str) -> Option<Mark>) -> Result<Vec<Vec<Mark>>> {
        let meaning_of = |mark| (mark, self.own.meaning(mark).or_else(|| meaning(mark)));
        let meanings: BTreeMap<&str, Option<Mark>> = self.marks().map(meaning_of).collect();
        let mut grid = Vec::new();
        for (row, keys) in self.rows.iter().zip(&self.keys) {
            let cell = |(token, key): (&Token, &String)| {
                meanings[key.as_str()].ok_or_else(|| row.blame(token, unclear(token)))
            };
            grid.push(row.tokens.iter().zip(keys).map(cell).try_collect()?);
        }
        Ok(grid)
    }
}

/// The error for a token whose meaning is not clear.
fn unclear(token: &Token) -> Error {
    let mark = excerpt(&token.text);
    if token.is_wordy() {
        return Error::input(message!("error-not-a-mark", mark = mark))
            .with_remedy(Remedy::GridHelp);
    }
    let remedies = [Remedy::ShipMark(token.text.clone()), Remedy::WaterMark(token.text.clone())];
    Error::input(message!("error-unclear-mark", mark = mark)).with_remedies(remedies)
}
