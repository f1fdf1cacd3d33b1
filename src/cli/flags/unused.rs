//! Refuses a flag that would do nothing, so that nobody believes that it did.

use crate::cli::failure::{Fallible, reject};

/// A flag's name, and whether it was given.
pub type Given = (&'static str, bool);

/// Fails if any of these flags was given. `why` is a `cli-why-` text, which completes
/// "--flag has no effect …".
pub fn refuse_unused(flags: &[Given], why: &str) -> Fallible<()> {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => reject!("cli-no-effect", flag = name, why = why),
        None => Ok(()),
    }
}
