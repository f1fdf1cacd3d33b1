//! Reads a line such as `givens: B3 ~, C4 <`, for a grid whose cells show something else.

use itertools::Itertools;

use super::reader::Reader;
use crate::board::{Cell, Labels, Mark};
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::grid::marks_of_puzzle;
use crate::formats::list::read_cells;
use crate::formats::table::{Row, Token, words};
use crate::formats::text::TextLine;
use crate::rules::{Clue, Clues, Rules};

/// What may stand between a cell and its mark, and between two givens.
const SEPARATORS: [char; 5] = [',', ';', '"', ':', '='];

impl Reader {
    /// The puzzle with the givens of one line too.
    pub(super) fn with_givens_of(
        &self,
        line: &TextLine,
        clues: &Clues,
        labels: &Labels,
        notes: &mut Vec<Note>,
    ) -> Result<Clues> {
        // The first word is the line's name.
        let tokens = words(&line.text.replace(SEPARATORS, " ")).split_off(1);
        let (calls, glyphs): (Vec<Token>, Vec<Token>) = tokens.iter().cloned().tuples().unzip();
        let blame = |token: &Token, cause| line.blame(Some(token.column), Error::input(cause));
        let malformed = |token: &Token| {
            blame(token, message!("error-givens-line", text = excerpt(&token.text)))
        };
        if let Some(odd) =
            tokens.get(2 * calls.len()).or(glyphs.iter().find(|glyph| glyph.length() > 1))
        {
            return Err(malformed(odd));
        }
        let row = Row { line: line.clone(), tokens: glyphs };
        let (marks, note) = marks_of_puzzle(std::slice::from_ref(&row), &self.marks)?;
        notes.extend(note);

        let mut clues = clues.clone();
        for ((call, glyph), &mark) in calls.iter().zip(&row.tokens).zip(&marks[0]) {
            let cell = cell_called(&call.text, &clues.rules, labels).ok_or_else(|| {
                blame(call, message!("error-not-on-board", cells = excerpt(&call.text)))
            })?;
            if mark == Mark::Unknown {
                return Err(malformed(glyph));
            }
            if ![Mark::Unknown, mark].contains(&clues.givens[cell]) {
                return Err(blame(call, message!("error-given-twice")));
            }
            clues.add(Clue::Given(cell, mark));
        }
        clues.checked().map_err(|error| line.blame(None, error))
    }
}

fn cell_called(call: &str, rules: &Rules, labels: &Labels) -> Option<Cell> {
    let as_we_write_it = rules.size.cells().find(|&cell| labels.cell(cell) == call);
    as_we_write_it.or_else(|| read_cells(call, rules, labels).ok()?.into_iter().exactly_one().ok())
}
