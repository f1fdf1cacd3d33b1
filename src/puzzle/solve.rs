//! Finds a puzzle's solution, and whether there is a second.

use crate::board::{Fleet, with_width};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Engine, Level, search};
use crate::rules::{Clues, check_room, passed_by_judge};
use crate::sat::Sat;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The clues contradict each other.
    None,
    /// Exactly one: a proper puzzle.
    Unique(Fleet),
    /// At least these two.
    Multiple(Fleet, Fleet),
}

/// How a puzzle is solved. Both ways agree on whether it has no, one or several solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
    /// Deduction with a small search, then SAT once the search has spent its budget.
    #[default]
    Auto,
    /// The SAT model alone.
    Sat,
}

/// The work that the search may do before SAT takes over, in placements weighed.
pub(super) const BUDGET: usize = 500_000;

pub(crate) fn solve(clues: &Clues, method: Solver, deadline: Deadline) -> Result<Solutions> {
    // SAT would be slow to see that the tallies do not add up.
    if clues.bad_sum().is_some() {
        return Ok(Solutions::None);
    }
    let searched = if method == Solver::Auto { search(clues, 2, BUDGET, deadline) } else { None };
    let found = searched.map_or_else(|| by_sat(clues, deadline), Ok)?;
    let mut found =
        found.into_iter().map(|fleet| passed_by_judge(&clues.rules, Some(clues), fleet));
    Ok(match (found.next().transpose()?, found.next().transpose()?) {
        (Some(first), Some(second)) => Solutions::Multiple(first, second),
        (Some(only), None) => Solutions::Unique(only),
        _ => Solutions::None,
    })
}

fn by_sat(clues: &Clues, deadline: Deadline) -> Result<Vec<Fleet>> {
    deadline.check()?;
    if check_room(&clues.rules).is_err() {
        return Ok(Vec::new());
    }
    let mut sat = Sat::new(&clues.rules, &clues.facts(), deadline);
    let Some(first) = sat.fleet()? else { return Ok(Vec::new()) };
    sat.exclude(&first);
    Ok([first].into_iter().chain(sat.fleet()?).collect())
}

/// The lowest level whose techniques solve a puzzle that has exactly one solution.
pub(crate) fn grade(clues: &Clues, deadline: Deadline) -> Result<Level> {
    with_width!(clues.size().bits(), N => {
        let mut engine = Engine::<N>::new(&clues.rules);
        let Ok(mut state) = engine.load(clues) else { return Ok(Level::Search) };
        for level in Level::ALL {
            if engine.deduce(&mut state, level, deadline).is_ok() && state.is_solved() {
                return Ok(level);
            }
            deadline.check()?;
        }
        Ok(Level::Search)
    })
}
