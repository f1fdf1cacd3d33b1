//! Exit statuses.

use std::process::ExitCode;

use seabattle::{Conclusion, ErrorKind};

/// In the order in which they outweigh each other in a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes,
    No,
    Undecided,
    /// Bad input or usage.
    Bad,
}

impl Status {
    /// Takes one more item of a batch into account.
    pub fn include(&mut self, item: impl Into<Self>) {
        *self = item.into().max(*self);
    }
}

impl From<Conclusion> for Status {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Yes => Self::Yes,
            Conclusion::No => Self::No,
            Conclusion::Undecided => Self::Undecided,
        }
    }
}

impl From<ErrorKind> for Status {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Impossible => Self::No,
            ErrorKind::Undecided => Self::Undecided,
            _ => Self::Bad,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Yes => 0,
            Status::No => 1,
            Status::Bad => 2,
            Status::Undecided => 3,
        })
    }
}
