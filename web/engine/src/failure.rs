//! An error of the library, in the words that the command line has for it.

use seabattle::{Error, printable};
use serde::Serialize;
use tsify::Tsify;

use crate::context::Context;

/// How many characters of a long line are quoted on each side of an error's place. A phone has room
/// for about twice as many.
const QUOTED_CHARACTERS: usize = 16;

#[derive(Serialize, Tsify)]
pub struct Failure {
    /// The input, the place, the cause and the remedies.
    message: String,
    quotation: Option<Quotation>,
}

/// The line that an error is in, cut at its column.
#[derive(Serialize, Tsify)]
pub struct Quotation {
    before: String,
    /// Empty if the error has no column.
    at: String,
    after: String,
}

impl Failure {
    pub fn of(error: &Error, context: &Context) -> Self {
        let place = error.place().filter(|place| !place.text.trim().is_empty());
        Self {
            message: context.settings().wording().error(error),
            quotation: place.map(|place| Quotation::of(&place.text, place.column)),
        }
    }
}

impl Quotation {
    fn of(line: &str, column: Option<usize>) -> Self {
        let part = |start, length| {
            let characters: String = line.chars().skip(start).take(length).collect();
            printable(&characters)
        };
        let Some(index) = column.map(|column| column.saturating_sub(1)) else {
            let before = part(0, 2 * QUOTED_CHARACTERS);
            return Self { before, at: String::new(), after: String::new() };
        };
        let start = index.saturating_sub(QUOTED_CHARACTERS);
        Self {
            before: part(start, index - start),
            at: part(index, 1),
            after: part(index + 1, QUOTED_CHARACTERS),
        }
    }
}
