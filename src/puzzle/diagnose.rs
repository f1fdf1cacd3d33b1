//! Help for people who set their own puzzles: why there is no solution, or how to leave only one.

use super::solve::{BUDGET, Solutions, Solver, solve};
use crate::board::{Fleet, Mark};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::search;
use crate::rules::{Clue, Clues, check_room};
use crate::sat::{Sat, Switch};

/// Clues from which spare ones have been taken out.
pub(crate) struct Trimmed {
    pub clues: Clues,
    /// False if time ran out while some might still be spare.
    pub minimal: bool,
}

/// The puzzle with a few more givens, which leave only `solution`. `other` is a second solution.
pub(crate) fn fix(clues: &Clues, solution: &Fleet, other: &Fleet, deadline: Deadline) -> Trimmed {
    let truth = clues.pieces_of(solution);
    let (mut fixed, mut added, mut rival) = (clues.clone(), Vec::new(), other.marks());
    // The two have equally many ship cells, so the solution has one that its rival lacks.
    while let Some(cell) = solution.cells().find(|&cell| !rival[cell].is_ship()) {
        fixed.add(Clue::Given(cell, truth[cell]));
        added.push(cell);
        match solve(&fixed, Solver::Auto, deadline) {
            Ok(Solutions::Multiple(first, second)) => {
                rival = if first == *solution { second } else { first }.marks()
            }
            Ok(_) => break,
            Err(_) => {
                // Giving every ship is sure to work, and needs no more time.
                let open: Vec<_> =
                    solution.cells().filter(|&cell| fixed.givens[cell] == Mark::Unknown).collect();
                open.into_iter().for_each(|cell| fixed.add(Clue::Given(cell, truth[cell])));
                return Trimmed { clues: fixed, minimal: false };
            }
        }
    }
    let mut minimal = true;
    for &cell in &added[..added.len().saturating_sub(1)] {
        fixed.givens[cell] = Mark::Unknown;
        let outcome = deadline.check().and_then(|()| solve(&fixed, Solver::Auto, deadline));
        minimal &= outcome.is_ok();
        if !matches!(outcome, Ok(Solutions::Unique(_))) {
            fixed.givens[cell] = truth[cell];
        }
    }
    Trimmed { clues: fixed, minimal }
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
    let mut sat = Sat::new(&clues.rules, &[], deadline);
    let switches: Vec<(Clue, Switch)> =
        core.iter().map(|&clue| (clue, sat.switch(&clue.fact(clues.size())))).collect();
    for &(spare, _) in switches.iter().rev() {
        if !core.contains(&spare) {
            continue;
        }
        deadline.check()?;
        let rest: Vec<Clue> = core.iter().copied().filter(|&clue| clue != spare).collect();
        let fewer = clues.only(rest.iter().copied());
        let quick = if fewer.bad_sum().is_some() {
            Some(Vec::new())
        } else {
            search(&fewer, 1, BUDGET / 20, deadline)
        };
        match quick {
            Some(found) if found.is_empty() => *core = rest,
            Some(_) => {}
            None => {
                let on = switches.iter().filter(|(clue, _)| rest.contains(clue));
                if let Some(guilty) =
                    sat.conflict(&on.clone().map(|&(_, switch)| switch).collect::<Vec<_>>())?
                {
                    *core = on
                        .filter(|(_, switch)| guilty.contains(switch))
                        .map(|&(clue, _)| clue)
                        .collect();
                }
            }
        }
    }
    Ok(())
}
