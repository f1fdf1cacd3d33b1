//! One puzzle of a booklet, with all that its pages show.

use crate::board::{Fleet, Labels};
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Variant};
use crate::words::ShipShapes;

#[derive(Clone)]
pub(crate) struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub solution: Fleet,
    pub labels: Labels,
    /// From 1; with a roster, the pupil's place in it.
    pub number: usize,
    /// Its place in its pupil's pack, from 1, if they have several puzzles.
    pub place_in_pack: Option<usize>,
    pub pupil: Option<String>,
    /// Whether its page is in large print, whatever the others are.
    pub large_print: bool,
    /// In a book: the page of its answer, where it is set, and of the puzzle, where it is answered.
    pub other_page: Option<usize>,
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
}

impl PrintedPuzzle {
    /// A puzzle that is nobody's.
    pub fn new(puzzle: Puzzle, solution: Fleet, labels: Labels, number: usize) -> Self {
        Self {
            puzzle,
            solution,
            labels,
            number,
            place_in_pack: None,
            pupil: None,
            large_print: false,
            other_page: None,
        }
    }

    pub fn family(&self) -> Family {
        Family::of(&self.puzzle.clues)
    }

    /// Its number as it is printed: `7`, or `7.2` for the second of the seventh pupil's pack.
    pub(in crate::print) fn shown_number(&self) -> String {
        match self.place_in_pack {
            Some(place) => format!("{}.{place}", self.number),
            None => self.number.to_string(),
        }
    }
}
