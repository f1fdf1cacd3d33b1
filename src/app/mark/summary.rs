//! How a whole batch went.

use serde::Serialize;

use super::marking::Marking;
use crate::app::{Conclusion, Report, Settings};
use crate::error::ErrorKind;
use crate::words::{Language, say};

/// How many markings of a batch came out each way. Its conclusion is the least favourable of them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Legal fleets, and right answers.
    pub legal: usize,
    /// Illegal fleets, and wrong answers.
    pub illegal: usize,
    /// Unclear photos, and drawings for which time ran out.
    pub undecided: usize,
    /// Inputs that could not be read.
    pub unreadable: usize,
    /// How many of the `illegal` ones are answers with no mistake so far.
    #[serde(skip)]
    unfinished: usize,
    #[serde(skip)]
    has_answer: bool,
    #[serde(skip)]
    has_fleet: bool,
    #[serde(skip)]
    has_photo: bool,
    #[serde(skip)]
    language: &'static Language,
}

impl Summary {
    /// The summary of nothing yet.
    pub fn new(settings: &Settings) -> Self {
        let language = settings.language;
        Self {
            legal: 0,
            illegal: 0,
            undecided: 0,
            unreadable: 0,
            unfinished: 0,
            has_answer: false,
            has_fleet: false,
            has_photo: false,
            language,
        }
    }

    /// Counts a marking.
    pub fn add(&mut self, marking: &Marking) {
        self.has_photo |= marking.photo().is_some();
        if let Some(judged) = marking.as_read() {
            self.has_answer |= judged.attempt.is_some();
            self.has_fleet |= judged.attempt.is_none();
        }
        self.unfinished += usize::from(marking.is_unfinished());
        match marking.conclusion() {
            Conclusion::Yes => self.legal += 1,
            Conclusion::No => self.illegal += 1,
            Conclusion::Undecided => self.undecided += 1,
        }
    }

    /// Counts something that could not be marked, for an error of this kind.
    pub fn add_failure(&mut self, kind: ErrorKind) {
        match kind {
            ErrorKind::Input => self.unreadable += 1,
            ErrorKind::Impossible => self.illegal += 1,
            ErrorKind::Undecided => self.undecided += 1,
        }
    }

    pub(super) fn has_photo(&self) -> bool {
        self.has_photo
    }
}

impl Report for Summary {
    fn coloured_text(&self) -> String {
        if self.has_answer && !self.has_fleet {
            return say!(
                self.language,
                "verdict-summary-answers",
                right = self.legal,
                unfinished = self.unfinished,
                wrong = self.illegal.saturating_sub(self.unfinished),
                undecided = self.undecided,
                bad = self.unreadable
            );
        }
        say!(
            self.language,
            "verdict-summary",
            legal = self.legal,
            illegal = self.illegal,
            undecided = self.undecided,
            bad = self.unreadable
        )
    }

    fn conclusion(&self) -> Conclusion {
        if self.undecided + self.unreadable > 0 {
            Conclusion::Undecided
        } else {
            Conclusion::of(self.illegal == 0)
        }
    }
}
