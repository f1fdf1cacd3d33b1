//! Rows of short texts: what a spreadsheet is, and what text becomes before it is a grid.

use unicode_segmentation::UnicodeSegmentation;

use super::bytes::TextLine;
use crate::error::Error;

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

    /// The whole number that it is; spreadsheets write `3.0` or `1E+01`, and people `3.` or `(3)`.
    pub fn number(&self) -> Option<usize> {
        let digits = self.text.trim_start_matches('(').trim_end_matches([')', ':', '.']);
        let digits = digits
            .split_once(['.', ','])
            .filter(|(_, fraction)| fraction.bytes().all(|byte| byte == b'0'))
            .map_or(digits, |(whole, _)| whole);
        digits.starts_with(|c: char| c.is_ascii_digit()).then(|| {
            let exponent = || {
                digits
                    .parse::<f64>()
                    .ok()
                    .filter(|number| digits.contains('+') && number.fract() == 0.0)
            };
            digits.parse().ok().or_else(|| exponent().map(|number| number as usize))
        })?
    }

    /// Whether it is too long to be a mark or a label: a word of a title or a note.
    pub fn is_wordy(&self) -> bool {
        let mut letters = self.text.graphemes(true);
        let first = letters.next();
        letters.clone().nth(1).is_some()
            && letters.any(|other| Some(other) != first)
            && !super::marks::is_known(&self.text)
            && self.number().is_none_or(|number| number > 99)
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

/// The value that occurs most often; of several, the greatest.
pub(super) fn mode(values: impl IntoIterator<Item = usize>) -> Option<usize> {
    use itertools::Itertools;
    values.into_iter().sorted().dedup_with_count().max().map(|(_, value)| value)
}
