//! Why one of the program's own parsers rejects a flag's value.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::speech::text;

/// The cause, in the user's language.
#[derive(Debug)]
pub struct BadValue(pub String);

impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadValue {}

/// A parser for the whole numbers of a range. That of clap names its range only in English.
pub fn number_in<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, BadValue> + Clone
where
    N: FromStr + PartialOrd + Display + Clone,
{
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(BadValue(text!("cli-bad-range", least = range.start(), most = range.end()))),
    }
}
