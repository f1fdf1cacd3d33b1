//! One puzzle of a booklet, with all that its pages show.

use crate::board::{Fleet, Labels};
use crate::formats::PackPlace;
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Variant};
use crate::words::{Language, ShipShapes, say};

#[derive(Clone)]
pub(crate) struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub solution: Fleet,
    pub labels: Labels,
    /// From 1; with a roster, the pupil's place in it.
    pub number: usize,
    /// If its pupil has several puzzles.
    pub pack: Option<PackPlace>,
    pub pupil: Option<String>,
    /// Whether its page is in large print, whatever the others are.
    pub large_print: bool,
    /// In a book: the page that it is set on, and that of its answer.
    pub page: Option<usize>,
    pub answer_page: Option<usize>,
}

/// Puzzles of one family have the same rules, and so can share a page and a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Family {
    /// The index of the variant among all, by which families are in order.
    variant: usize,
    pub shapes: ShipShapes,
}

impl Family {
    pub fn of(clues: &Clues) -> Self {
        let variant = Variant::ALL.iter().position(|&variant| variant == clues.variant());
        Self { variant: variant.unwrap_or(0), shapes: ShipShapes::of(&clues.rules) }
    }

    pub fn variant(self) -> Variant {
        Variant::ALL[self.variant]
    }

    /// A title, after what sets this family apart from the classic puzzle.
    pub(in crate::print) fn titled(self, language: &Language, title: String) -> String {
        let variant = self.variant();
        let variant = (variant != Variant::Classic).then(|| language.variant_title(variant));
        let shapes = match self.shapes {
            ShipShapes::Straight => None,
            ShipShapes::Lines => Some(say!(language, "family-diagonal")),
            ShipShapes::Odd => Some(say!(language, "family-shaped")),
        };
        variant.into_iter().chain(shapes).chain([title]).collect::<Vec<_>>().join(" · ")
    }

    /// What its puzzles of one level are called in a bookmark or as a chapter.
    pub(in crate::print) fn section_title(
        self,
        language: &Language,
        level: Option<Level>,
    ) -> String {
        let name =
            level.map_or_else(|| say!(language, "page-puzzles"), |it| language.level_title(it));
        self.titled(language, name)
    }
}

impl PrintedPuzzle {
    /// A puzzle that is nobody's.
    pub fn new(puzzle: Puzzle, solution: Fleet, labels: Labels, number: usize) -> Self {
        Self {
            puzzle,
            solution,
            labels,
            number,
            pack: None,
            pupil: None,
            large_print: false,
            page: None,
            answer_page: None,
        }
    }

    pub fn family(&self) -> Family {
        Family::of(&self.puzzle.clues)
    }

    /// Its number as it is printed: `7`, or `7.2` for the second of the seventh pupil's pack.
    pub(in crate::print) fn shown_number(&self) -> String {
        match self.pack {
            Some(pack) => pack.after(self.number),
            None => self.number.to_string(),
        }
    }
}
