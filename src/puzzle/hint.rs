//! The next thing that a pupil should know.

use crate::board::{Cell, Fleet, Grid, Mark};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Step, next_steps};
use crate::rules::Clues;

/// What to tell a pupil who is part of the way through a puzzle.
pub(crate) enum Hint {
    /// These marks differ from the solution.
    Wrong(Vec<Cell>),
    /// The marks are right, and this step decides a cell, once the strikes are made.
    Next { strikes: Vec<Step>, step: Box<Step> },
    /// Every ship is marked.
    Done,
}

/// `marks` has the puzzle's size, and `solution` is its only solution.
pub(crate) fn hint(
    clues: &Clues,
    solution: &Fleet,
    marks: &Grid<Mark>,
    deadline: Deadline,
) -> Result<Hint> {
    let truth = solution.pieces();
    let wrong: Vec<Cell> = marks
        .iter()
        .filter(|&(cell, mark)| !mark.admits(truth[cell]))
        .map(|(cell, _)| cell)
        .collect();
    if !wrong.is_empty() {
        return Ok(Hint::Wrong(wrong));
    }
    if solution.cells().all(|cell| marks[cell].is_ship() || clues.givens[cell].is_ship()) {
        return Ok(Hint::Done);
    }
    let mut strikes = next_steps(clues, marks, solution, deadline)?;
    Ok(strikes.pop().map_or(Hint::Done, |step| Hint::Next { strikes, step: Box::new(step) }))
}
