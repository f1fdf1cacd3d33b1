//! Refuses a flag that would do nothing, so that nobody believes that it did.

use crate::cli::failure::{Fallible, misuse};

/// A flag's name, and whether it was given.
pub type Given = (&'static str, bool);

/// Fails if any of these flags was given. `why` completes "--flag has no effect …".
pub fn refuse_unused(flags: &[Given], why: &str) -> Fallible<()> {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => misuse!("{name} has no effect {why}"),
        None => Ok(()),
    }
}
