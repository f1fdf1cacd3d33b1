//! A puzzle that is known to have exactly one solution, with that solution.

use serde::{Serialize, Serializer};

use super::{Report, Settings};
use crate::board::{Fleet, Labels};
use crate::error::{Error, Remedy, Result, message};
use crate::formats::{Pupil, PuzzleJson, puzzle_text};
use crate::puzzle::{Puzzle, Solutions, Solver, grade, solve};

/// A puzzle with exactly one solution, that solution, and perhaps the pupil whom it is for.
///
/// A [`Series`](crate::generate::Series) makes them, and a [`Booklet`](crate::booklet::Booklet)
/// prints them. Its text and its JSON read back as a puzzle.
#[derive(Clone, Debug)]
pub struct ProperPuzzle {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Fleet,
    pub(super) effort: Option<u32>,
    pub(super) labels: Labels,
    pub(super) owner: Option<Owner>,
}

/// The pupil whom a puzzle is for.
#[derive(Clone, Debug)]
pub(super) struct Owner {
    pub name: String,
    /// Their place in the class list, from 1. All the puzzles of one pupil's pack have the same.
    pub place: usize,
    /// Whether their pages are in large print, whatever the others' are.
    pub large_print: bool,
}

impl Owner {
    /// The pupil at this index of a class list.
    pub fn of(pupil: &Pupil, index: usize) -> Self {
        Self { name: pupil.name.clone(), place: index + 1, large_print: pupil.large_print }
    }
}

impl ProperPuzzle {
    /// Proves that a puzzle is proper. Its solution and its level are worked out afresh, so that
    /// what is printed is true; if time runs out while it is graded, it has no level.
    ///
    /// # Errors
    /// If it has not exactly one solution, time runs out, or the labels do not fit its board.
    pub fn prove(puzzle: Puzzle, settings: &Settings) -> Result<Self> {
        let deadline = settings.deadline();
        let Solutions::Unique(solution) = solve(&puzzle.clues, Solver::Auto, deadline)? else {
            let error = Error::impossible(message!("error-improper-not-printed"));
            return Err(error.with_remedy(Remedy::Diagnose));
        };
        let labels = settings.labels_of(&puzzle)?;
        let level = grade(&puzzle.clues, deadline).ok();
        Ok(Self { puzzle: Puzzle { level, ..puzzle }, solution, effort: None, labels, owner: None })
    }

    /// The clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The only solution.
    pub fn solution(&self) -> &Fleet {
        &self.solution
    }

    /// What solving it costs a person, as [`Walkthrough::effort`](crate::solve::Walkthrough::effort)
    /// gives it, if that is known. It is for every puzzle of a series.
    pub fn effort(&self) -> Option<u32> {
        self.effort
    }

    /// What its rows and columns are called.
    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    /// The name of the pupil whom it is for.
    pub fn pupil(&self) -> Option<&str> {
        self.owner.as_ref().map(|owner| owner.name.as_str())
    }
}

impl Serialize for ProperPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        PuzzleJson::new(&self.puzzle)
            .with_solution(&self.solution)
            .with_effort(self.effort)
            .for_pupil(self.pupil())
            .serialize(serializer)
    }
}

impl Report for ProperPuzzle {
    fn coloured_text(&self) -> String {
        match self.pupil() {
            // Text has no line for a name, so the name stands as the puzzle's id.
            Some(name) => {
                let named = Puzzle { id: Some(name.to_owned()), ..self.puzzle.clone() };
                puzzle_text(&named, &self.labels)
            }
            None => puzzle_text(&self.puzzle, &self.labels),
        }
    }
}
