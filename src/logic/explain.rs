//! A solution in small steps, always taking the simplest one there is.

use super::finding::Finding;
use super::refutation::Refutation;
use super::simplest::Prefer;
use super::{Clash, Engine, Level, Reason, State};
use crate::board::{Bits, Cell, Fleet, Grid, Mark, with_width};
use crate::error::{Error, Result, message};
use crate::limits::Deadline;
use crate::rules::Clues;

/// One deduction: what it looked at, and what it decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub reason: Reason,
    pub focus: Vec<Cell>,
    pub ship: Vec<Cell>,
    pub water: Vec<Cell>,
    /// For a supposition: the steps that follow from it, and the clash in which they end.
    pub refutation: Option<(Vec<Step>, Clash)>,
}

/// Steps that together decide every open cell of a puzzle whose only solution is `solution`.
pub(crate) fn explain(clues: &Clues, solution: &Fleet, deadline: Deadline) -> Result<Vec<Step>> {
    let marks = &clues.givens;
    with_width!(clues.size().bits(), N => steps::<N>(clues, marks, solution, usize::MAX, deadline))
}

/// The next step from a pupil's marks, all of which agree with `solution`; `None` if all is done.
pub(crate) fn next_step(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    deadline: Deadline,
) -> Result<Option<Step>> {
    let mut steps =
        with_width!(clues.size().bits(), N => steps::<N>(clues, marks, solution, 1, deadline)?);
    Ok(steps.pop())
}

/// Up to `most` steps, from the givens and `marks`.
fn steps<const N: usize>(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    most: usize,
    deadline: Deadline,
) -> Result<Vec<Step>> {
    let mut engine = Engine::<N>::new(&clues.rules);
    let mut state = engine.load(clues).map_err(unsound)?;
    let truth = engine.frame().bits(solution.cells());
    let marked = engine.frame().bits(marks.cells_where(|&mark| mark != Mark::Unknown)) & state.open;
    engine.decide(&mut state, marked & truth, marked - truth).map_err(unsound)?;
    let mut steps = Vec::new();
    while !state.is_solved() && steps.len() < most {
        let found = engine
            .simplest(&mut state, Level::Master, Prefer::Shortest, deadline)
            .map_err(unsound)?;
        deadline.check()?;
        let finding = found.unwrap_or_else(|| engine.trial(&state, truth));
        let refutation = engine.refutation(&state, &finding);
        steps.push(engine.step(&finding, refutation));
        engine.apply(&mut state, &finding).map_err(unsound)?;
    }
    Ok(steps)
}

/// The error for a clash in a puzzle that has a solution, which only a bug can cause.
fn unsound(clash: Clash) -> Error {
    Error::undecided(message!("error-bug-unsound-deduction", clash = format!("{clash:?}")))
}

impl<const N: usize> Engine<N> {
    /// Takes a cell from the solution: one of the biggest ship that is not yet fully marked.
    fn trial(&self, state: &State<N>, truth: Bits<N>) -> Finding<N> {
        let unmarked = self.frame().clumps(truth).filter(|ship| ship.meets(state.open));
        let cell = match unmarked.max_by_key(Bits::len) {
            Some(biggest) => (biggest & state.open).first_only(),
            None => state.open.first_only(),
        };
        Finding { reason: Reason::Trial, focus: cell, ship: cell & truth, water: cell - truth }
    }

    /// A finding with cells in place of bits.
    fn step(&self, finding: &Finding<N>, refutation: Option<Refutation<N>>) -> Step {
        let refutation = refutation.map(|Refutation { chain, clash }| {
            let steps = chain.iter().map(|link| self.step(link, None)).collect();
            (steps, clash)
        });
        Step {
            reason: finding.reason,
            focus: self.frame().cells(finding.focus),
            ship: self.frame().cells(finding.ship),
            water: self.frame().cells(finding.water),
            refutation,
        }
    }
}
