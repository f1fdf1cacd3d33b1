//! One line of a class's marks: whose it is, how it came out, and its figures.

use itertools::Itertools;

use super::grade::Progress;
use super::marking::Marking;
use super::row::ReportRow;
use crate::formats::PackPlace;
use crate::words::{Language, say};

/// In the order in which a report counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Right,
    Legal,
    Unfinished,
    Wrong,
    Illegal,
    NotBegun,
    Unsure,
    Unreadable,
    NotHandedIn,
}

impl Outcome {
    pub fn of(marking: &Marking) -> Self {
        let Some(judged) = marking.decided() else {
            return if marking.unsure().is_empty() { Self::Unreadable } else { Self::Unsure };
        };
        match judged.grade.as_ref().map(|grade| grade.progress) {
            Some(Progress::Right) => Self::Right,
            Some(Progress::NotBegun) => Self::NotBegun,
            Some(Progress::Unfinished) => Self::Unfinished,
            Some(Progress::Mistaken) => Self::Wrong,
            None if judged.attempt.is_some() => Self::Wrong,
            None if judged.verdict.is_legal() => Self::Legal,
            None => Self::Illegal,
        }
    }

    pub fn words(self, language: &Language) -> String {
        match self {
            Self::Right => say!(language, "outcome-right"),
            Self::Legal => say!(language, "outcome-legal"),
            Self::Unfinished => say!(language, "outcome-unfinished"),
            Self::Wrong => say!(language, "outcome-wrong"),
            Self::Illegal => say!(language, "outcome-illegal"),
            Self::NotBegun => say!(language, "outcome-not-begun"),
            Self::Unsure => say!(language, "outcome-unsure"),
            Self::Unreadable => say!(language, "outcome-unreadable"),
            Self::NotHandedIn => say!(language, "outcome-not-handed-in"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// The number that is printed on the page.
    pub number: Option<usize>,
    /// The pupil, or else what the grid is called.
    pub name: String,
    pub file: String,
    /// The code of the puzzle that was photographed.
    pub puzzle_code: Option<String>,
    pub pack: Option<PackPlace>,
    pub outcome: Outcome,
    pub score: Option<f64>,
    /// How many cells of an answer are wrong, and how many missed.
    pub wrong: Option<usize>,
    pub missed: Option<usize>,
    /// How many faults there are, where those are what a person is told.
    pub faults: Option<usize>,
    /// How many cells of a photo are unsure, if any is.
    pub unsure: Option<usize>,
    pub details: String,
}

impl Entry {
    pub fn of(row: ReportRow<'_>) -> Self {
        match row {
            ReportRow::Marked(marking) => Self::marked(marking),
            ReportRow::Failed { title, reason } => Self {
                file: title.to_owned(),
                details: reason.to_owned(),
                ..Self::without_figures(title, Outcome::Unreadable)
            },
        }
    }

    pub fn not_handed_in(number: usize, pupil: &str) -> Self {
        Self { number: Some(number), ..Self::without_figures(pupil, Outcome::NotHandedIn) }
    }

    fn without_figures(name: &str, outcome: Outcome) -> Self {
        Self {
            number: None,
            name: name.to_owned(),
            file: String::new(),
            puzzle_code: None,
            pack: None,
            outcome,
            score: None,
            wrong: None,
            missed: None,
            faults: None,
            unsure: None,
            details: String::new(),
        }
    }

    fn marked(marking: &Marking) -> Self {
        let without_grade = marking.decided().filter(|judged| judged.grade.is_none());
        let in_pack = marking.number_in_pack().map(|number| number + ":");
        Self {
            number: marking.number(),
            name: marking.pupil().map_or_else(|| marking.title(), str::to_owned),
            file: marking.file.clone(),
            puzzle_code: marking.puzzle_code().map(str::to_owned),
            pack: marking.pack(),
            outcome: Outcome::of(marking),
            score: marking.score(),
            wrong: marking.wrong().map(<[_]>::len),
            missed: marking.missed().map(<[_]>::len),
            faults: without_grade.map(|judged| judged.faults.len()),
            unsure: Some(marking.unsure().len()).filter(|&count| count > 0),
            details: in_pack.as_deref().into_iter().chain(marking.sentences()).join(" "),
        }
    }
}
