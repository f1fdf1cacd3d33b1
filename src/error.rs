//! The one error type: what went wrong, of which sort, and where in the input.

use std::fmt;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The sort of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the request is malformed, or past a limit.
    Input,
    /// The request is well formed and cannot be met, as when a fleet does not fit its board.
    Impossible,
    /// Time or attempts ran out before there was an answer.
    Undecided,
}

/// A failure, with a message that says what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
pub struct Error {
    kind: ErrorKind,
    message: String,
    place: Option<Box<Place>>,
}

/// A place in a text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: Option<usize>,
    /// The whole line, to quote; empty if there is nothing to show.
    pub text: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), place: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn undecided(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Undecided, message)
    }

    /// Says where the error is, unless it already has a place: the innermost one is the most exact.
    pub(crate) fn at(mut self, line: usize, column: Option<usize>, text: &str) -> Self {
        self.place.get_or_insert_with(|| Box::new(Place { line, column, text: text.to_owned() }));
        self
    }

    /// Names the file, option or item that the error is about.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.message = format!("{subject}: {}", self.message);
        self
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

/// Returns early with an [`ErrorKind::Input`] error, formatted as by `format!`.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::Error::input(format!($($message)*))) };
}
pub(crate) use refuse;

/// A user's text with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(is_command, "\u{fffd}")
}

/// The start of a user's text, short enough to stand in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None => format!("'{text}'"),
    }
}
