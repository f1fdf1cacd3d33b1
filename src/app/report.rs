//! What the results of all jobs have in common.

use serde::Serialize;

use crate::screen::without_colour;

/// The short answer to the question that a job asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// Done, legal, fair, or exactly one solution.
    Yes,
    /// Illegal, a wrong mark, a broken rule, or not exactly one solution.
    No,
    /// Time ran out, or a photo is unclear.
    Undecided,
}

impl Conclusion {
    pub(super) fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// The result of a job, in the language of the [`Settings`](crate::Settings) that it ran with.
///
/// It serialises to the JSON that the command line prints for it.
pub trait Report: Serialize {
    /// The report for a terminal, with ANSI codes for colour.
    fn coloured_text(&self) -> String;

    /// The report as plain text.
    fn text(&self) -> String {
        without_colour(&self.coloured_text())
    }

    /// The report as one line of JSON.
    fn to_json(&self) -> String {
        json_line(self)
    }

    /// The short answer. A job that only makes something always says yes.
    fn conclusion(&self) -> Conclusion {
        Conclusion::Yes
    }
}

pub(super) fn json_line<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("a report has no map whose keys are not strings")
}
