//! A puzzle with what is known about it.

use crate::board::Labelling;
use crate::error::Note;
use crate::logic::Level;
use crate::rules::{Clues, Rules};

/// A solo puzzle: a hidden fleet, tallies beside the rows and columns, and a few given cells.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) clues: Clues,
    pub(crate) id: Option<String>,
    pub(crate) level: Option<Level>,
    /// The labels in the header that it was read with.
    pub(crate) labels: Labelling,
    pub(crate) notes: Vec<Note>,
}

impl Puzzle {
    pub(crate) fn new(clues: Clues) -> Self {
        Self { clues, id: None, level: None, labels: Labelling::default(), notes: Vec::new() }
    }

    /// The board and the fleet.
    pub fn rules(&self) -> &Rules {
        &self.clues.rules
    }

    /// The level that it was made at, or that its file states.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// What was set aside when it was read, although it could have been part of the puzzle.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}
