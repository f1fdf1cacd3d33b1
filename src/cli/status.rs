//! Exit statuses, and how failures are told.

use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

use super::output::remark;
use crate::error::{Error, ErrorKind, printable};

/// In the order in which they outweigh each other in a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Yes,
    No,
    Undecided,
    Bad,
}

impl Status {
    pub fn of(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from([0, 1, 3, 2][status as usize])
    }
}

/// Why a command, or one item of a batch, stopped short.
#[derive(Debug)]
pub(super) enum Failure {
    /// An error, and the file that it is in.
    Error(Option<String>, Error),
    /// Whoever reads the results has gone.
    ClosedPipe,
}

pub(super) type Outcome<T = Status> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(None, error)
    }
}

pub(super) trait InFile<T> {
    /// Names the file that an error is in.
    fn in_file(self, name: impl std::fmt::Display) -> Outcome<T>;
}

impl<T> InFile<T> for Result<T, Error> {
    fn in_file(self, name: impl std::fmt::Display) -> Outcome<T> {
        self.map_err(|error| Failure::Error(Some(name.to_string()), error))
    }
}

/// Returns early with a usage error, formatted as by `format!`.
macro_rules! misuse {
    ($($message:tt)*) => { return Err($crate::error::Error::input(format!($($message)*)).into()) };
}
pub(super) use misuse;

impl Failure {
    /// One line: the file, the place and the cause.
    pub fn message(&self) -> String {
        printable(&match self {
            Self::Error(Some(file), error) => format!("{file}: {error}"),
            Self::Error(None, error) => error.to_string(),
            Self::ClosedPipe => String::new(),
        })
    }

    /// Tells the failure on standard error, with its line quoted, and gives its status.
    pub fn report(self) -> Status {
        /// How much of a long line is shown on each side of the place.
        const CONTEXT: usize = 50;
        let Self::Error(_, error) = &self else { return Status::Yes };
        let mut text = format!("seabattle: {}\n", self.message());
        if let Some(place) = error.place().filter(|place| !place.text.trim().is_empty()) {
            let before = place.column.map_or(0, |column| column.saturating_sub(1));
            let shown = |length: usize| {
                printable(
                    &place
                        .text
                        .chars()
                        .skip(before.saturating_sub(CONTEXT))
                        .take(length)
                        .collect::<String>(),
                )
            };
            text += &format!("  | {}\n", shown(2 * CONTEXT));
            text.extend(
                place
                    .column
                    .map(|_| format!("  | {}^\n", " ".repeat(shown(before.min(CONTEXT)).width()))),
            );
        }
        remark(&text);
        match error.kind() {
            ErrorKind::Input => Status::Bad,
            ErrorKind::Impossible => Status::No,
            ErrorKind::Undecided => Status::Undecided,
        }
    }
}
