//! Help for people who set their own puzzles: why there is no solution, or how to leave only one.

use super::solve::{Solutions, Solver, solve};
use crate::board::{Cell, Fleet, Mark};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::search;
use crate::rules::{Clue, Clues, check_room};
use crate::sat::{Sat, Switch};

/// The search's budget for each clue that might be spare. It is a small part of that for a whole
/// puzzle, as there are many clues, and SAT keeps what it learns from one to the next.
const BUDGET_PER_CLUE: usize = 40_000;

/// Clues from which spare ones have been taken out.
pub(crate) struct Trimmed {
    pub clues: Clues,
    /// False if time ran out while some might still be spare.
    pub minimal: bool,
}

/// The puzzle with a few more givens, which leave only `solution`. `other` is a second solution.
pub(crate) fn fix(clues: &Clues, solution: &Fleet, other: &Fleet, deadline: Deadline) -> Trimmed {
    let truth = clues.pieces_of(solution);
    let mut fixed = clues.clone();
    let mut added = Vec::new();
    let mut rival = other.marks();
    // The two have equally many ship cells, so the solution has one that its rival lacks.
    while let Some(cell) = solution.cells().find(|&cell| !rival[cell].is_ship()) {
        fixed.givens[cell] = truth[cell];
        added.push(cell);
        match solve(&fixed, Solver::Auto, deadline) {
            Ok(Solutions::Multiple(first, second)) => {
                let next_rival = if first == *solution { second } else { first };
                rival = next_rival.marks();
            }
            Ok(_) => break,
            Err(_) => {
                // Giving every ship is sure to work, and needs no more time.
                for cell in solution.cells() {
                    if fixed.givens[cell] == Mark::Unknown {
                        fixed.givens[cell] = truth[cell];
                    }
                }
                return Trimmed { clues: fixed, minimal: false };
            }
        }
    }
    // The last one was needed even with all the others there.
    added.pop();
    without_spare_givens(fixed, &added, deadline)
}

/// Takes back each of the givens at `cells` without which there is still only one solution.
fn without_spare_givens(mut clues: Clues, cells: &[Cell], deadline: Deadline) -> Trimmed {
    let mut minimal = true;
    for &cell in cells {
        let given = std::mem::replace(&mut clues.givens[cell], Mark::Unknown);
        let outcome = deadline.check().and_then(|()| solve(&clues, Solver::Auto, deadline));
        minimal &= outcome.is_ok();
        if !matches!(outcome, Ok(Solutions::Unique(_))) {
            clues.givens[cell] = given;
        }
    }
    Trimmed { clues, minimal }
}

/// Of a puzzle with no solution, only clues that together cannot hold.
pub(crate) fn conflict(clues: &Clues, deadline: Deadline) -> Trimmed {
    let mut core = clues.list();
    if check_room(&clues.rules).is_err() {
        core.clear();
    } else if let Some(bad) = clues.bad_sum() {
        core.retain(|clue| matches!(clue, Clue::Tally(line, _) if line.axis == bad.axis));
    }
    let minimal = trim(clues, &mut core, deadline).is_ok();
    Trimmed { clues: clues.only(core), minimal }
}

/// Drops each clue in turn if the rest still conflict. `core` conflicts at every moment.
fn trim(clues: &Clues, core: &mut Vec<Clue>, deadline: Deadline) -> Result<()> {
    let mut sat = SwitchedClues::new(clues, core, deadline);
    for spare in core.clone().into_iter().rev() {
        if !core.contains(&spare) {
            continue;
        }
        deadline.check()?;
        let rest: Vec<Clue> = core.iter().copied().filter(|&clue| clue != spare).collect();
        let fewer = clues.only(rest.iter().copied());
        if fewer.bad_sum().is_some() {
            *core = rest;
        } else if let Some(solutions) = search(&fewer, 1, BUDGET_PER_CLUE, deadline) {
            if solutions.is_empty() {
                *core = rest;
            }
        } else if let Some(guilty) = sat.conflict_among(&rest)? {
            *core = guilty;
        }
    }
    Ok(())
}

/// A SAT model in which each clue can be switched on and off.
struct SwitchedClues<'r> {
    sat: Sat<'r>,
    switches: Vec<(Clue, Switch)>,
}

impl<'r> SwitchedClues<'r> {
    /// `switched` are some of the clues of `puzzle`.
    fn new(puzzle: &'r Clues, switched: &[Clue], deadline: Deadline) -> Self {
        let mut sat = Sat::new(&puzzle.rules, &puzzle.only([]).facts(), deadline);
        let mut switches = Vec::new();
        for &clue in switched {
            let mut facts = Vec::new();
            puzzle.add_facts(clue, &mut facts);
            switches.push((clue, sat.switch(&facts)));
        }
        Self { sat, switches }
    }

    /// Some of these clues that cannot hold together; `None` if one fleet meets them all.
    fn conflict_among(&mut self, clues: &[Clue]) -> Result<Option<Vec<Clue>>> {
        let on = self.switches.iter().filter(|(clue, _)| clues.contains(clue));
        let on: Vec<Switch> = on.map(|&(_, switch)| switch).collect();
        let Some(guilty) = self.sat.conflict(&on)? else { return Ok(None) };
        let guilty = self.switches.iter().filter(|(_, switch)| guilty.contains(switch));
        Ok(Some(guilty.map(|&(clue, _)| clue).collect()))
    }
}
