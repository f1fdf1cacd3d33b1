//! A flag's value that one of our parsers rejects, told in the user's language.

use std::error::Error as _;
use std::fmt;

use clap::error::{ContextKind, Error as UsageError};

use super::speech::text;
use super::terminal::wording;

/// Why one of the program's own parsers rejects a value.
#[derive(Debug)]
pub struct BadValue(pub String);

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadValue {}

/// What to say about a rejected value; `None` for clap's own errors, which are in English.
pub fn explain(error: &UsageError) -> Option<String> {
    let source = error.source()?;
    let cause = match source.downcast_ref::<seabattle::Error>() {
        Some(error) => wording().error(error),
        None => source.downcast_ref::<BadValue>()?.to_string(),
    };
    let flag = error.get(ContextKind::InvalidArg)?;
    let value = error.get(ContextKind::InvalidValue)?;
    let message = text!("cli-bad-value", value = value, flag = flag, cause = cause);
    let advice = text!("cli-see-help", flag = "--help");
    Some(format!("{}\n\n{advice}", text!("cli-error", message = message)))
}
