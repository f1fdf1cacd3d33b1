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
    #[serde(skip)]
    has_photo: bool,
    #[serde(skip)]
    language: &'static Language,
}

impl Summary {
    /// The summary of nothing yet.
    pub fn new(settings: &Settings) -> Self {
        let language = settings.language;
        Self { legal: 0, illegal: 0, undecided: 0, unreadable: 0, has_photo: false, language }
    }

    /// Counts a marking.
    pub fn add(&mut self, marking: &Marking) {
        self.has_photo |= marking.photo().is_some();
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
