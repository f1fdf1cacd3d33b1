//! The limits on input and on time.

use std::time::Duration;

// The standard clock, or the browser's where the standard one would panic.
use web_time::Instant;

use crate::error::{Error, Remedy, Result, message};

/// The longest side of a board, in cells.
pub(crate) const MAX_SIDE: usize = 50;
/// The most kinds of ship in one fleet.
pub(crate) const MAX_KINDS: usize = 50;
/// The most shapes that one kind of ship may take.
pub(crate) const MAX_SHAPES: usize = 64;
/// The most bytes in one line, or in one board.
pub(crate) const MAX_ITEM_BYTES: usize = 1 << 20;
/// The most pages in one document.
pub(crate) const MAX_PAGES: usize = 5_000;
/// The time that a search has unless it is told otherwise.
pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// The moment at which a search gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn after(time: Duration) -> Self {
        Self(Instant::now().checked_add(time))
    }

    pub fn passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }

    /// `None` in place of the error of a search that this deadline stopped.
    pub fn allow<T>(self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(_) if self.passed() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Fails once the deadline has passed.
    pub fn check(self) -> Result<()> {
        if self.passed() { Err(out_of_time()) } else { Ok(()) }
    }
}

pub(crate) fn out_of_time() -> Error {
    Error::undecided(message!("error-out-of-time")).with_remedy(Remedy::MoreTime)
}
