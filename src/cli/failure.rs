//! Why a command stopped short, and how that is told.

use seabattle::{Error, ErrorKind, Place, printable};
use unicode_width::UnicodeWidthStr;

use super::speech::naming_standard_input;
use super::status::Status;
use super::terminal::{remark, wording};

/// How many characters of a long line are quoted on each side of an error's place.
const CONTEXT: usize = 50;

pub type Fallible<T> = Result<T, Failure>;

/// Why a command, or one item of a batch, stopped short.
#[derive(Debug)]
pub enum Failure {
    /// The library could not do the job.
    Job(Error),
    /// Something is wrong with the flags or the files.
    Usage(String),
    /// Whoever reads the results has gone. It has the status of what was found until then.
    ClosedPipe(Status),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Job(error)
    }
}

/// Returns early with a [`Failure::Usage`] in the user's language. Its arguments are those of
/// `text!`.
macro_rules! reject {
    ($($message:tt)*) => {
        return Err($crate::cli::failure::Failure::Usage($crate::cli::speech::text!($($message)*)))
    };
}
pub(super) use reject;

impl Failure {
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Job(error) => error.kind(),
            Self::Usage(_) | Self::ClosedPipe(_) => ErrorKind::Input,
        }
    }

    /// One line: the file, the place and the cause.
    pub fn message(&self) -> String {
        match self {
            Self::Job(error) => printable(&naming_standard_input(wording().error(error))),
            Self::Usage(message) => printable(message),
            Self::ClosedPipe(_) => String::new(),
        }
    }

    /// Tells the failure on standard error, and gives its status.
    pub fn report(&self) -> Status {
        let place = match self {
            Self::Job(error) => error.place(),
            Self::Usage(_) => None,
            Self::ClosedPipe(status) => return *status,
        };
        let quotation = place.map(quote).unwrap_or_default();
        remark(&format!("seabattle: {}\n{quotation}", self.message()));
        self.kind().into()
    }
}

/// The line that a place is in, with a caret under its column.
fn quote(place: &Place) -> String {
    if place.text.trim().is_empty() {
        return String::new();
    }
    let before = place.column.map_or(0, |column| column.saturating_sub(1));
    let skipped = before.saturating_sub(CONTEXT);
    let shown = |length: usize| {
        let characters: String = place.text.chars().skip(skipped).take(length).collect();
        printable(&characters)
    };
    let mut quotation = format!("  | {}\n", shown(2 * CONTEXT));
    if place.column.is_some() {
        let indent = " ".repeat(shown(before - skipped).width());
        quotation += &format!("  | {indent}^\n");
    }
    quotation
}
