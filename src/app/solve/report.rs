//! What was found out about one puzzle.

use crate::app::ExplainedStep;
use crate::board::{Fleet, Labels};
use crate::logic::{Level, Step, Walk};
use crate::puzzle::{Puzzle, Trimmed};
use crate::rules::Clues;
use crate::words::{Voice, Wording};

/// All that was found out about one puzzle. Its conclusion is whether there is exactly one
/// solution, and is undecided if time ran out before that or the explanation was found.
#[derive(Clone, Debug)]
pub struct SolveReport {
    pub(super) outcome: Outcome,
    pub(super) puzzle: Puzzle,
    pub(super) labels: Labels,
    pub(super) wording: Wording,
}

impl SolveReport {
    /// How many solutions there are, and what else was found.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The puzzle that was solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What its rows and columns are called.
    pub fn labels(&self) -> &Labels {
        &self.labels
    }
}

/// How many solutions a puzzle has, and what else was found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// Exactly one: a proper puzzle.
    #[non_exhaustive]
    Unique {
        /// The solution.
        solution: Fleet,
        /// How a person would find it.
        explanation: Explanation,
    },
    /// At least two.
    #[non_exhaustive]
    Multiple {
        /// One of them.
        first: Fleet,
        /// Another.
        second: Fleet,
        /// The puzzle with a few more givens, which leave only `first`; if that was asked for.
        fix: Option<Diagnosis>,
    },
    /// None: the clues contradict each other.
    #[non_exhaustive]
    NoSolution {
        /// Only clues that together cannot hold; if that was asked for.
        conflict: Option<Diagnosis>,
    },
    /// Time ran out before it was known.
    OutOfTime,
}

/// The clues that mend an improper puzzle, or that show why it has no solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// A puzzle with those clues.
    pub puzzle: Puzzle,
    /// False if time ran out while some of them might still be spare.
    pub minimal: bool,
    /// The diagnosis in words.
    pub sentence: String,
}

impl Diagnosis {
    pub(super) fn new(sentence: String, trimmed: Trimmed) -> Self {
        Self { puzzle: Puzzle::new(trimmed.clues), minimal: trimmed.minimal, sentence }
    }
}

/// How a person would find the solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Explanation {
    /// It was not asked for.
    NotAsked,
    /// Time ran out while it was being found.
    OutOfTime,
    /// By these steps.
    Found(Walkthrough),
}

/// The steps from a puzzle's clues to its solution.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    explained: Vec<ExplainedStep>,
    walk: Walk,
}

impl Walkthrough {
    pub(super) fn new(walk: Walk, clues: &Clues, voice: Voice) -> Self {
        let explain = |step| ExplainedStep::new(step, clues, voice);
        Self { explained: walk.steps.iter().map(explain).collect(), walk }
    }

    /// The steps with their reasons, from which paragraphs and diagrams are made.
    pub(super) fn deductions(&self) -> &[Step] {
        &self.walk.steps
    }

    /// The lowest level whose techniques solve the puzzle.
    pub fn level(&self) -> Level {
        self.walk.level
    }

    /// What the steps cost a person in all, which is at least 1. It depends on the clues alone.
    pub fn effort(&self) -> u32 {
        self.walk.effort()
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[ExplainedStep] {
        &self.explained
    }
}
