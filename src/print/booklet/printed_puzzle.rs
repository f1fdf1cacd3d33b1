//! One puzzle of a booklet, with all that its pages show.

use crate::board::{Fleet, Labels};
use crate::puzzle::Puzzle;
use crate::rules::Variant;

#[derive(Clone)]
pub(crate) struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub solution: Fleet,
    pub labels: Labels,
    /// From 1; with a roster, the pupil's place in it.
    pub number: usize,
    pub pupil: Option<String>,
}

impl PrintedPuzzle {
    pub fn variant(&self) -> Variant {
        self.puzzle.clues.variant()
    }
}
