//! Rows of short texts: what a spreadsheet is, and what text becomes before it is a grid.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::is_known;
use crate::error::Error;
use crate::formats::text::{TextLine, whole_number};

/// No label or tally has more than two digits.
const GREATEST_LABEL: usize = 99;

/// The text of one cell, label, tally or word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Token {
    pub text: String,
    /// Where it starts in its line, from 1.
    pub column: usize,
}

impl Token {
    pub fn new(text: &str, column: usize) -> Self {
        Self { text: text.trim().to_owned(), column }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The whole number that it is, if it is one.
    pub fn number(&self) -> Option<usize> {
        whole_number(&self.text)
    }

    /// Whether it is too long to be a mark or a label: a word of a title or a note.
    pub fn is_wordy(&self) -> bool {
        let mut letters = self.text.graphemes(true);
        let first = letters.next();
        letters.clone().nth(1).is_some()
            && letters.any(|other| Some(other) != first)
            && !is_known(&self.text)
            && self.number().is_none_or(|number| number > GREATEST_LABEL)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: TextLine,
    pub tokens: Vec<Token>,
}

impl Row {
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Token> + Clone {
        self.tokens.iter().filter(|token| !token.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    pub fn blame(&self, token: &Token, error: Error) -> Error {
        self.line.blame(Some(token.column.max(1)), error)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    /// Whether a token's index is its column, so that a cell may be empty. Otherwise the tokens
    /// of a row simply follow one another.
    pub aligned: bool,
}

impl Table {
    pub fn lines(&self) -> impl Iterator<Item = &TextLine> {
        self.rows.iter().map(|row| &row.line)
    }
}

/// The value that occurs most often; of several, the greatest.
pub fn mode(values: impl IntoIterator<Item = usize>) -> Option<usize> {
    values.into_iter().sorted().dedup_with_count().max().map(|(_, value)| value)
}
