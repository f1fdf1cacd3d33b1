//! Errors and notes as data: what happened, where, and what would help.
//!
//! Nothing here is a sentence. `words` makes those from the language files, and a front end says
//! which of its controls a remedy stands for.

mod message;
mod remedy;
mod users_text;

pub(crate) use message::{Argument, Message, message};
pub use remedy::Remedy;
pub(crate) use users_text::excerpt;
pub use users_text::printable;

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

/// A failure: what happened, where, and what would help.
///
/// It displays as one line of English. [`Wording`](crate::Wording) words it for a front end.
///
/// ```
/// use seabattle::{ErrorKind, Remedy, Rules};
///
/// let crowded = Rules::named("mini")?.with_fleet(&[4, 4, 4, 4])?;
/// let error = crowded.fleets(1).err().unwrap();
/// assert_eq!(error.kind(), ErrorKind::Impossible);
/// assert_eq!(error.remedies(), [Remedy::BiggerBoard, Remedy::SmallerFleet]);
/// assert!(error.to_string().ends_with("try a bigger board or a smaller fleet"));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` stays small in the engines' inner loops.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    input_name: Option<String>,
    place: Option<Place>,
    remedies: Vec<Remedy>,
}

/// A place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1 and in characters, if the fault has one.
    pub column: Option<usize>,
    /// The whole line as it was written, to quote; empty if there is nothing to show.
    pub text: String,
}

impl Error {
    fn new(kind: ErrorKind, cause: Message) -> Self {
        Self(Box::new(Details { kind, cause, input_name: None, place: None, remedies: Vec::new() }))
    }

    pub(crate) fn input(cause: Message) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    pub(crate) fn impossible(cause: Message) -> Self {
        Self::new(ErrorKind::Impossible, cause)
    }

    pub(crate) fn undecided(cause: Message) -> Self {
        Self::new(ErrorKind::Undecided, cause)
    }

    /// The error for an input whose bytes could not be had.
    pub(crate) fn unreadable(reason: std::io::Error) -> Self {
        Self::input(message!("error-unreadable", reason = reason.to_string()))
    }

    /// Says where the error is, unless it already has a place: the innermost one is the most exact.
    pub(crate) fn at(mut self, line: usize, column: Option<usize>, text: &str) -> Self {
        self.0.place.get_or_insert_with(|| Place { line, column, text: text.to_owned() });
        self
    }

    /// Quotes this text if the error is in this line, of which a reader was given only a part.
    pub(crate) fn quoting(mut self, line: usize, text: &str) -> Self {
        if let Some(place) = self.0.place.as_mut().filter(|place| place.line == line) {
            text.clone_into(&mut place.text);
        }
        self
    }

    /// Adds something that would help, after those that it already has.
    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedies.push(remedy);
        self
    }

    pub(crate) fn with_remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.0.remedies.extend(remedies);
        self
    }

    /// Names the file or other input that the error is in, unless it already has a name.
    #[must_use]
    pub fn in_input(mut self, name: impl Into<String>) -> Self {
        self.0.input_name.get_or_insert_with(|| name.into());
        self
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The name of the file or other input that the error is in, if it was given one.
    pub fn input_name(&self) -> Option<&str> {
        self.0.input_name.as_deref()
    }

    /// Where in the input the error is, if it has a place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What the caller could change, the most promising first. There is none where the input
    /// itself must be mended.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    pub(crate) fn cause(&self) -> &Message {
        &self.0.cause
    }
}

/// Something that the user should know about a job that succeeded. It comes with the result.
///
/// It displays as one line of English. [`Wording`](crate::Wording) words it for a front end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    message: Message,
    input_name: Option<String>,
    line: Option<usize>,
    remedies: Vec<Remedy>,
}

impl Note {
    pub(crate) fn new(message: Message) -> Self {
        Self { message, input_name: None, line: None, remedies: Vec::new() }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_input(self, name: &str) -> Self {
        Self { input_name: Some(name.to_owned()), ..self }
    }

    /// The name of the file or other input that the note is about, if it was given one.
    pub fn input_name(&self) -> Option<&str> {
        self.input_name.as_deref()
    }

    /// The line of that input, from 1, if the note is about one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// What the caller could change to do better.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    pub(crate) fn message(&self) -> &Message {
        &self.message
    }
}

/// Returns early with an [`ErrorKind::Input`] error that has no remedy. Its arguments are those of
/// `message!`.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::error::Error::input($crate::error::message!($($message)*)))
    };
}
pub(crate) use refuse;
