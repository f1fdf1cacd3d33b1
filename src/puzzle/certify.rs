//! SAT's proof, from the printed clues alone, that a puzzle has exactly one solution.

use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::Step;
use crate::rules::{Clues, passed_by_judge};
use crate::sat::Sat;

/// The value that a deduction gives to one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub cell: Cell,
    pub is_ship: bool,
}

/// What the steps of an explanation claim, in order.
pub(super) fn claims(steps: &[Step]) -> Vec<Claim> {
    let mut claims = Vec::new();
    for step in steps {
        claims.extend(step.ship.iter().map(|&cell| Claim { cell, is_ship: true }));
        claims.extend(step.water.iter().map(|&cell| Claim { cell, is_ship: false }));
    }
    claims
}

/// Whether `solution` is the puzzle's only solution.
///
/// `leads` are claims about cells, in an order in which each follows easily from those before.
/// They make a big board quick, and are not trusted: SAT proves each before it is used. It gives up
/// after `work` bytes of proof, as if time had run out.
pub(super) fn certify(
    clues: &Clues,
    solution: &Fleet,
    leads: &[Claim],
    work: u64,
    deadline: Deadline,
) -> Result<bool> {
    passed_by_judge(&clues.rules, Some(clues), solution.clone())?;
    let mut sat = Sat::new(&clues.rules, &clues.facts(), deadline).with_work_limit(work);
    for &Claim { cell, is_ship } in leads {
        if !sat.prove(cell, is_ship)? {
            return Ok(false);
        }
    }
    sat.exclude(solution);
    Ok(sat.fleet()?.is_none())
}
