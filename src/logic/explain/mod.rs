//! A solution in steps that a person can follow.
//!
//! 1. Deducing in bulk gives the puzzle's level, and so the techniques that may be used.
//! 2. `plan` lists the suppositions, if the level has any. `choice` picks each.
//! 3. `walk` puts direct steps between them, and drops every step that nothing uses. `chain` gives
//!    each supposition a short way to its clash.
//! 4. `describe` adds to each step what a reader needs to check it. `effort` and `length`
//!    measure the result.

mod chain;
mod choice;
mod contradiction;
mod describe;
mod describe_variant;
mod effort;
mod length;
mod moves;
mod plan;
mod step;
mod variant_step;
mod walk;

pub(crate) use choice::LONGEST_EXPERT_STEP;
use moves::{Move, Position};
use plan::{Goal, Planner};
pub(crate) use step::{
    Contradiction, Crowding, LineRoom, MOST_WAYS_LISTED, Reason, Refutation, Step, Supposed,
};
pub(crate) use variant_step::{OpenSum, VariantContradiction, VariantReason};

use super::{Clash, Engine, Level};
use crate::board::{Bits, Fleet, Grid, Mark, with_width};
use crate::error::{Error, Result, message};
use crate::limits::Deadline;
use crate::rules::Clues;

/// Steps that together decide every open cell of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The lowest level whose techniques solve the puzzle.
    pub level: Level,
    pub steps: Vec<Step>,
}

impl Walk {
    /// What the steps cost a person in all. Even a puzzle with no open cell has to be looked at.
    pub fn effort(&self) -> u32 {
        self.steps.iter().map(Step::effort).sum::<u32>().max(1)
    }

    /// The [`Step::length`] of the longest step.
    pub fn longest_step(&self) -> usize {
        self.steps.iter().map(Step::length).max().unwrap_or(0)
    }

    /// How many of the steps suppose something.
    pub fn suppositions(&self) -> usize {
        self.steps.iter().filter(|step| step.depth() > 0).count()
    }
}

/// The explanation of a puzzle whose only solution is `solution`. It depends on the clues alone.
pub(crate) fn explain(clues: &Clues, solution: &Fleet, deadline: Deadline) -> Result<Walk> {
    with_width!(clues.size().bits(), N => explain_afresh::<N>(clues, solution, deadline))
}

fn explain_afresh<const N: usize>(
    clues: &Clues,
    solution: &Fleet,
    deadline: Deadline,
) -> Result<Walk> {
    let mut engine = Engine::<N>::new(&clues.rules);
    let truth = engine.frame().bits(solution.cells());
    let start = engine.load(clues).map_err(unsound)?;
    let level = engine.lowest_level(start, Some(truth), deadline).unwrap_or(Level::Master);
    engine.explain(clues, truth, level, deadline)
}

/// The next step that decides a cell, from a pupil's marks, all of which agree with `solution`. The
/// strikes that it needs come before it. Some cell must still be open.
pub(crate) fn next_steps(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    deadline: Deadline,
) -> Result<Vec<Step>> {
    let steps =
        with_width!(clues.size().bits(), N => steps_from::<N>(clues, marks, solution, deadline));
    deadline.check()?;
    let steps = steps.map_err(unsound)?;
    if steps.last().is_none_or(|last| last.cell_count() == 0) {
        return Err(stuck());
    }
    Ok(steps)
}

fn steps_from<const N: usize>(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    deadline: Deadline,
) -> std::result::Result<Vec<Step>, Clash> {
    let mut engine = Engine::<N>::new(&clues.rules);
    let mut state = engine.load(clues)?;
    let truth = engine.frame().bits(solution.cells());
    let marked = engine.frame().bits(marks.cells_where(|&mark| mark != Mark::Unknown)) & state.open;
    engine.decide(&mut state, marked & truth, marked - truth)?;
    let mut at = Position { state, struck: Vec::new() };
    let mut steps = Vec::new();
    for step in engine.moves_to_next_cell(&mut at, truth, deadline)? {
        engine.tell(&mut at, &step, &mut steps)?;
    }
    Ok(steps)
}

/// The error for a clash in a puzzle that has a solution, which only a bug can cause.
fn unsound(clash: Clash) -> Error {
    Error::undecided(message!("error-bug-unsound-deduction", clash = format!("{clash:?}")))
}

/// The error for steps that stop short, which only a bug can cause.
fn stuck() -> Error {
    Error::undecided(message!("error-bug-explanation-stuck"))
}

impl<const N: usize> Engine<N> {
    /// As [`explain`], where the solution's ship cells are `truth` and the level is known. A puzzle
    /// that needs nesting or trial is passed as [`Level::Master`].
    pub fn explain(
        &mut self,
        clues: &Clues,
        truth: Bits<N>,
        level: Level,
        deadline: Deadline,
    ) -> Result<Walk> {
        self.explain_within(clues, truth, level, usize::MAX, deadline)?.ok_or_else(stuck)
    }

    /// The same explanation; or `None` as soon as it would plan a supposition that is longer than
    /// `longest_step`. Long ones are by far the slowest to work out.
    pub fn explain_within(
        &mut self,
        clues: &Clues,
        truth: Bits<N>,
        level: Level,
        longest_step: usize,
        deadline: Deadline,
    ) -> Result<Option<Walk>> {
        let start = Position { state: self.load(clues).map_err(unsound)?, struck: Vec::new() };
        let open = start.state.open.len();
        let goal = Goal::Solved;
        let planner =
            Planner { engine: self, level, truth: Some(truth), goal, longest_step, deadline };
        let steps = planner.all_steps(start).map_err(unsound)?;
        deadline.check()?;
        if steps.iter().map(Step::cell_count).sum::<usize>() < open {
            return Ok(None);
        }
        let has_trial = steps.iter().any(|step| step.reason == Reason::Trial);
        Ok(Some(Walk { level: if has_trial { Level::Search } else { level }, steps }))
    }

    /// The simplest direct move, or else strikes and the move that they lead to.
    fn moves_to_next_cell(
        &mut self,
        at: &mut Position<N>,
        truth: Bits<N>,
        deadline: Deadline,
    ) -> std::result::Result<Vec<Move<N>>, Clash> {
        if let Some(step) = self.easy_move(at)? {
            return Ok(vec![step]);
        }
        if let Some(step) = self.key_move(at, Level::Hard)? {
            return Ok(vec![step]);
        }
        let truth = Some(truth);
        let level = self.lowest_level(at.state, truth, deadline).unwrap_or(Level::Master);
        let goal = Goal::FewerOpenThan(at.state.open.len());
        Planner { engine: self, level, truth, goal, longest_step: usize::MAX, deadline }.moves(at)
    }
}

impl<const N: usize> Planner<'_, N> {
    /// Every step from a position to the goal, or as many as there are if there is no plan.
    fn all_steps(mut self, mut at: Position<N>) -> std::result::Result<Vec<Step>, Clash> {
        let mut steps = Vec::new();
        self.engine.tell_easy_steps(&mut at, &mut steps)?;
        for step in self.moves(&at)? {
            self.engine.tell(&mut at, &step, &mut steps)?;
            self.engine.tell_easy_steps(&mut at, &mut steps)?;
        }
        Ok(steps)
    }

    /// The key moves that lead to the goal from a position with no easy step left; none if there is
    /// no plan.
    fn moves(&mut self, at: &Position<N>) -> std::result::Result<Vec<Move<N>>, Clash> {
        let Some(probes) = self.plan(at.clone()) else { return Ok(Vec::new()) };
        let trail =
            self.engine.key_moves(at.clone(), self.level, &probes, self.goal, self.deadline)?;
        Ok(self.engine.without_unused(trail, self.goal))
    }
}
