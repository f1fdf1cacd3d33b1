//! Rows of short texts: what a spreadsheet is, and what text becomes before it is a grid.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::{is_known, is_mark};
use crate::error::Error;
use crate::formats::text::{TextLine, whole_number};

/// No label or tally has more than two digits.
const GREATEST_LABEL: usize = 99;

/// What a token is at first sight, wherever it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sort {
    #[default]
    Empty,
    /// A number that is small enough for a label or a tally.
    Number(usize),
    /// A sign or a letter that is known as a mark.
    Mark,
    /// Any other single character, which may be doubled.
    Sign,
    /// Several different characters. It may be a mark that is spelt out, such as `true`.
    Word,
    /// A whole line that is no part of any grid.
    Title,
}

impl Sort {
    fn of(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        match whole_number(text) {
            Some(number @ ..=GREATEST_LABEL) => Self::Number(number),
            Some(_) => Self::Word,
            None if text.len() > 1 && !text.graphemes(true).all_equal() => Self::Word,
            None if is_mark(text) => Self::Mark,
            None => Self::Sign,
        }
    }
}

/// The text of one cell, label, tally or word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Token {
    pub text: String,
    /// Where it starts in its line, from 1.
    pub column: usize,
    pub sort: Sort,
}

impl Token {
    /// The token of a cell that its row does not reach.
    pub const fn blank() -> Self {
        Self { text: String::new(), column: 0, sort: Sort::Empty }
    }

    pub fn new(text: &str, column: usize) -> Self {
        let text = text.trim();
        Self { text: text.to_owned(), column, sort: Sort::of(text) }
    }

    /// The token of a whole line that is no part of any grid.
    pub fn title(line: &str) -> Self {
        Self { text: line.trim().to_owned(), column: 1, sort: Sort::Title }
    }

    pub fn is_empty(&self) -> bool {
        self.sort == Sort::Empty
    }

    /// The whole number that it is, if it is one.
    pub fn number(&self) -> Option<usize> {
        match self.sort {
            Sort::Number(number) => Some(number),
            Sort::Word => whole_number(&self.text),
            Sort::Empty | Sort::Mark | Sort::Sign | Sort::Title => None,
        }
    }

    /// Whether it is a number that could be a label or a tally.
    pub fn is_small_number(&self) -> bool {
        matches!(self.sort, Sort::Number(_))
    }

    /// Whether it is no mark: a word of a title or a note, or a label that is spelt out.
    pub fn is_wordy(&self) -> bool {
        self.sort == Sort::Title || (self.sort == Sort::Word && !is_known(&self.text))
    }

    /// How many characters a reader sees in it.
    pub fn length(&self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.graphemes(true).count() }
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

    /// Whether it is a whole line that is no part of any grid.
    pub fn is_title(&self) -> bool {
        self.at(0).sort == Sort::Title
    }

    /// How many of its tokens are words.
    pub fn words(&self) -> usize {
        self.filled().filter(|token| token.is_wordy()).count()
    }

    /// The token at an index, which is blank past the row's end.
    pub fn at(&self, index: usize) -> &Token {
        static BLANK: Token = Token::blank();
        self.tokens.get(index).unwrap_or(&BLANK)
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

/// The words of a text between spaces, each with its place.
pub fn words(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut column = 1;
    for word in text.split([' ', '\t']) {
        if !word.is_empty() {
            tokens.push(Token::new(word, column));
        }
        column += word.chars().count() + 1;
    }
    tokens
}

/// A token for each character of one.
pub fn letters(token: &Token) -> impl Iterator<Item = Token> {
    let mut column = token.column;
    token.text.graphemes(true).map(move |letter| {
        let token = Token::new(letter, column);
        column += letter.chars().count();
        token
    })
}

/// The value that occurs most often; of several, the greatest.
pub fn mode(values: impl IntoIterator<Item = usize>) -> Option<usize> {
    values.into_iter().sorted().dedup_with_count().max().map(|(_, value)| value)
}
