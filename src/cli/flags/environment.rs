//! The environment variables that stand in for flags.

use crate::cli::failure::Fallible;

/// The value of an environment variable that stands in for a flag, unless it is unset or empty.
pub(super) fn from_environment<T>(
    name: &str,
    parse: impl Fn(&str) -> seabattle::Result<T>,
) -> Fallible<Option<T>> {
    match std::env::var(name) {
        Ok(value) if !value.is_empty() => {
            Ok(Some(parse(&value).map_err(|error| error.in_input(name))?))
        }
        _ => Ok(None),
    }
}
