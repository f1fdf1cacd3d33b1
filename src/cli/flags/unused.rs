//! Refuses a flag that would do nothing, so that nobody believes that it did.

use crate::cli::failure::{Fallible, reject};

/// A flag's name, and whether it was given.
pub type Given = (&'static str, bool);

/// Fails if any of these flags was given. `why` gives a `cli-why-` text, which completes
/// "--flag has no effect …". It is asked only then, as a run that needs no words parses no language.
pub fn refuse_unused(flags: &[Given], why: impl FnOnce() -> String) -> Fallible<()> {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => reject!("cli-no-effect", flag = name, why = why()),
        None => Ok(()),
    }
}
