//! Finds a puzzle's solution, and whether there is a second.

use crate::board::{Fleet, with_width};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Engine, Level, explain, search};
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

/// The work that the search may do before SAT takes over, in cells and placements weighed. On crowded
/// boards of 12×12 to 15×15 that is about a second, and the search is far the faster and seldom needs more.
const SEARCH_BUDGET: usize = 8_000_000;

/// Whether the clues have no solution, one, or more. Each fleet has passed the judge.
pub(crate) fn solve(clues: &Clues, solver: Solver, deadline: Deadline) -> Result<Solutions> {
    // SAT would be slow to see that the tallies do not add up.
    if clues.bad_sum().is_some() {
        return Ok(Solutions::None);
    }
    let mut found = up_to_two(clues, solver, deadline)?.into_iter();
    let checked = |fleet| passed_by_judge(&clues.rules, Some(clues), fleet);
    let Some(first) = found.next() else { return Ok(Solutions::None) };
    let first = checked(first)?;
    match found.next() {
        None => Ok(Solutions::Unique(first)),
        Some(second) => Ok(Solutions::Multiple(first, checked(second)?)),
    }
}

/// All the solutions, or two of them.
fn up_to_two(clues: &Clues, solver: Solver, deadline: Deadline) -> Result<Vec<Fleet>> {
    if solver == Solver::Auto
        && let Some(found) = search(clues, 2, SEARCH_BUDGET, deadline)
    {
        return Ok(found);
    }
    up_to_two_by_sat(clues, deadline)
}

fn up_to_two_by_sat(clues: &Clues, deadline: Deadline) -> Result<Vec<Fleet>> {
    deadline.check()?;
    if check_room(&clues.rules).is_err() {
        return Ok(Vec::new());
    }
    let mut sat = Sat::new(&clues.rules, &clues.facts(), deadline);
    let Some(first) = sat.fleet()? else { return Ok(Vec::new()) };
    sat.exclude(&first);
    match sat.fleet()? {
        None => Ok(vec![first]),
        Some(second) => Ok(vec![first, second]),
    }
}

/// The lowest level whose techniques solve a puzzle; [`Level::Search`] if none does, as for one
/// that has not exactly one solution.
pub(crate) fn grade(clues: &Clues, deadline: Deadline) -> Result<Level> {
    let flat = with_width!(clues.size().bits(), N => lowest_flat_level::<N>(clues, deadline));
    deadline.check()?;
    if let Some(level) = flat {
        return Ok(level);
    }
    // Only the explanation can tell whether nesting is enough.
    match solve(clues, Solver::Auto, deadline)? {
        Solutions::Unique(solution) => Ok(explain(clues, &solution, deadline)?.level),
        Solutions::None | Solutions::Multiple(..) => Ok(Level::Search),
    }
}

fn lowest_flat_level<const N: usize>(clues: &Clues, deadline: Deadline) -> Option<Level> {
    let mut engine = Engine::<N>::new(&clues.rules);
    let start = engine.load(clues).ok()?;
    engine.lowest_level(start, None, deadline)
}
