//! Cuts an input into its boards, one at a time, so that a batch of any length streams.

use std::collections::VecDeque;
use std::io::Read;

use itertools::Itertools;

use super::json::{JsonCutter, Values};
use super::line_kind::LineKind;
use super::typed::{Typed, starts_of_boards};
use super::wanted::Wanted;
use crate::error::{Error, Result, message, printable};
use crate::formats::foreign::Format;
use crate::formats::table::Table;
use crate::formats::text::{Lines, Lookahead, TextLine};
use crate::limits::MAX_SIDE;

/// One board, not yet understood.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Json(Vec<TextLine>),
    /// A puzzle's code, id or address.
    Word(TextLine),
    /// Another program's file, or one board of it.
    Foreign(&'static Format, Vec<TextLine>),
    Text(Vec<TextLine>),
    Sheet(Table),
}

impl Item {
    /// The pupil's name in a puzzle that was saved as JSON. Only our own have a code, and another
    /// writer's `name` may be a title.
    pub fn pupil(&self) -> Option<String> {
        let Self::Json(lines) = self else { return None };
        let text = lines.iter().map(|line| &line.text).join("\n");
        let saved: serde_json::Value = serde_json::from_str(&text).ok()?;
        saved.get("code").and(saved.get("name"))?.as_str().map(printable)
    }
}

pub(crate) struct Items<'a> {
    lines: Lookahead<'a>,
    wanted: Wanted,
    ready: VecDeque<Result<Item>>,
    /// Whether any item has been given out.
    any: bool,
    /// The cutter of a JSON array that has been opened and not closed.
    array: Option<JsonCutter>,
}

impl<'a> Items<'a> {
    pub fn new(input: impl Read + 'a, wanted: Wanted) -> Self {
        let lines = Lookahead::new(Lines::new(input));
        Self { lines, wanted, ready: VecDeque::new(), any: false, array: None }
    }

    /// Reads on to the end of a board, and says whether there was anything to read.
    fn fill(&mut self) -> Result<bool> {
        // Blank lines at the very start may be rows of blank water.
        let mut blanks = Vec::new();
        while self.lines.peek(0)?.is_some_and(TextLine::is_blank) {
            blanks.extend(self.lines.take()?.filter(|line| !self.any && line.number < MAX_SIDE));
        }
        let Some(line) = self.lines.peek(0)? else { return Ok(false) };
        let is_word = self.wanted.is_word(&line.text);
        if let Some(array) = self.array.take() {
            self.fill_from_json(array)?;
        } else if let Some(values) = Values::next_in(&mut self.lines)? {
            self.fill_from_json(JsonCutter::new(values))?;
        } else if is_word {
            self.ready.extend(self.lines.take()?.map(|line| Ok(Item::Word(line))));
        } else if let Some(format) = self.wanted.format_of_next(&mut self.lines)? {
            self.ready.push_back(Ok(Item::Foreign(format, format.take_next(&mut self.lines)?)));
        } else {
            self.fill_from_typed(blanks)?;
        }
        Ok(true)
    }

    fn fill_from_json(&mut self, mut cutter: JsonCutter) -> Result<()> {
        let item = match cutter.values {
            Values::Objects => Item::Json,
            Values::Matrices => Item::Text,
        };
        let values = cutter.next_values(&mut self.lines)?;
        self.ready.extend(values.into_iter().map_ok(item));
        self.array = cutter.is_in_array.then_some(cutter);
        Ok(())
    }

    fn fill_from_typed(&mut self, mut blanks: Vec<TextLine>) -> Result<()> {
        for board in (Typed { lines: &mut self.lines, wanted: self.wanted }).boards()? {
            let is_whole_input = !self.any && self.lines.peek(0)?.is_none();
            if !board.is_only_text() || is_whole_input {
                let lines = blanks.drain(..).chain(board.lines).collect();
                self.ready.push_back(Ok(Item::Text(lines)));
            }
        }
        Ok(())
    }
}

/// A sheet may have several grids, one under another.
pub(crate) fn boards_of_sheet(mut sheet: Table, wanted: Wanted) -> Vec<Item> {
    let lines = sheet.lines().cloned().collect_vec();
    let kinds = lines.iter().map(|line| LineKind::of(line, wanted)).collect_vec();
    let mut boards = Vec::new();
    for start in starts_of_boards(&lines, &kinds, wanted).into_iter().rev() {
        boards.push(Item::Sheet(Table { rows: sheet.rows.split_off(start), aligned: true }));
    }
    boards.push(Item::Sheet(sheet));
    boards.reverse();
    boards
}

impl Iterator for Items<'_> {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let error = match self.fill() {
                Ok(true) => continue,
                Ok(false) if self.array.is_some() => {
                    Error::input(message!("error-json-array-cut-short"))
                }
                Ok(false) if self.any => return None,
                Ok(false) => Error::input(message!("error-empty-input")),
                Err(error) => error,
            };
            self.lines = Lookahead::empty();
            self.array = None;
            self.ready.push_back(Err(error));
        }
        self.any = true;
        self.ready.pop_front()
    }
}
