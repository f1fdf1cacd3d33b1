//! Lines that can be looked at before they are taken, and put back.

use std::collections::VecDeque;

use super::lines::{Lines, TextLine};
use crate::error::{Error, Result, message};
use crate::limits::MAX_ITEM_BYTES;

/// A look ahead passes over at most this many lines, so that a long run of blank ones costs little.
const FURTHEST: usize = 200;

pub struct Lookahead<'a> {
    /// `None` once reading has stopped.
    lines: Option<Lines<'a>>,
    ahead: VecDeque<TextLine>,
}

/// The error for a board that is past the limit.
pub fn too_long(first_line: &TextLine) -> Error {
    Error::input(message!("error-board-too-long")).at(first_line.number, None, "")
}

impl<'a> Lookahead<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines: Some(lines), ahead: VecDeque::new() }
    }

    pub fn empty() -> Self {
        Self { lines: None, ahead: VecDeque::new() }
    }

    /// The line `skip` lines ahead.
    pub fn peek(&mut self, skip: usize) -> Result<Option<&TextLine>> {
        while self.ahead.len() <= skip {
            let Some(line) = self.lines.as_mut().and_then(Iterator::next).transpose()? else {
                break;
            };
            // Text pasted from a chat comes in a code fence.
            if !line.text.trim_start().starts_with("```") {
                self.ahead.push_back(line);
            }
        }
        Ok(self.ahead.get(skip))
    }

    /// The next lines that are not blank, up to `count` of them.
    pub fn filled(&mut self, count: usize) -> Result<Vec<&TextLine>> {
        let mut found = 0;
        let mut end = 0;
        while found < count && end < FURTHEST {
            let Some(line) = self.peek(end)? else { break };
            found += usize::from(!line.is_blank());
            end += 1;
        }
        Ok(self.ahead.range(..end).filter(|line| !line.is_blank()).collect())
    }

    pub fn take(&mut self) -> Result<Option<TextLine>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// Puts lines back, so that the first of them is the next to be taken.
    pub fn put_back(
        &mut self,
        lines: impl IntoIterator<Item = TextLine, IntoIter: DoubleEndedIterator>,
    ) {
        for line in lines.into_iter().rev() {
            self.ahead.push_front(line);
        }
    }

    /// Takes the lines that are not blank for as long as `belongs` holds, as one board.
    pub fn take_while(&mut self, mut belongs: impl FnMut(&str) -> bool) -> Result<Vec<TextLine>> {
        let mut lines = Vec::new();
        let mut size = 0;
        while let Some(line) = self.take()? {
            if line.is_blank() {
                continue;
            }
            if !belongs(line.text.trim()) {
                self.ahead.push_front(line);
                break;
            }
            size += line.text.len() + 1;
            lines.push(line);
            if size > MAX_ITEM_BYTES {
                return Err(too_long(&lines[0]));
            }
        }
        Ok(lines)
    }

    /// Takes so many lines that are not blank, or all that are left.
    pub fn take_filled(&mut self, count: usize) -> Result<Vec<TextLine>> {
        let mut taken = 0;
        self.take_while(|_| {
            taken += 1;
            taken <= count
        })
    }
}
