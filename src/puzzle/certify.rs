//! SAT's proof, from the printed clues alone, that a puzzle has exactly one solution.

use crate::board::Fleet;
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Reason, Step, VariantReason};
use crate::rules::{Clues, Variant, passed_by_judge};
use crate::sat::{Claim, Sat};

/// From this many cells on, SAT certifies faster when it is led along all the deductions.
const LED_FROM_CELLS: usize = 150;

/// The classic board and fleet. Up to these, a proof takes milliseconds, and needs no limit.
const QUICK_CELLS: usize = 100;
const QUICK_SHIPS: usize = 10;

/// What an explanation claims. That makes the proof quick, and is not trusted: SAT proves each claim
/// before it uses it.
#[derive(Default)]
pub(super) struct Leads {
    /// Claims that follow without a look at the fleet. The fewer cells they leave open, the fewer
    /// placements the model needs.
    pub opening: Vec<Claim>,
    /// Further ones, in an order in which each follows easily from those before.
    pub later: Vec<Claim>,
}

impl Leads {
    pub fn of(clues: &Clues, steps: &[Step]) -> Self {
        let opening = if clues.rules.all_straight() {
            steps.iter().take_while(|step| rests_on_cells(step)).count()
        } else {
            0
        };
        let (opening, later) = steps.split_at(opening);
        let is_led = clues.size().area() >= LED_FROM_CELLS;
        Self { opening: claims(opening), later: if is_led { claims(later) } else { Vec::new() } }
    }
}

/// Whether a step among straight ships needs nothing of the fleet but the length of its longest ship.
fn rests_on_cells(step: &Step) -> bool {
    match &step.reason {
        Reason::Piece(_)
        | Reason::FullLine(_)
        | Reason::TightLine(_)
        | Reason::Diagonal
        | Reason::Longest
        | Reason::SpareCell(_)
        | Reason::SpareInStretch { .. }
        | Reason::Pair { .. } => true,
        Reason::Variant(reason) => matches!(
            reason,
            VariantReason::Full(_)
                | VariantReason::Tight(_)
                | VariantReason::BigDigit(_)
                | VariantReason::NeededDigit(_)
                | VariantReason::Ways { .. }
                | VariantReason::NumberPair { .. }
        ),
        _ => false,
    }
}

fn claims(steps: &[Step]) -> Vec<Claim> {
    let mut claims = Vec::new();
    for step in steps {
        claims.extend(step.ship.iter().map(|&cell| Claim { cell, is_ship: true }));
        claims.extend(step.water.iter().map(|&cell| Claim { cell, is_ship: false }));
    }
    claims
}

fn is_always_quick(clues: &Clues) -> bool {
    clues.variant() == Variant::Classic
        && clues.rules.all_straight()
        && clues.size().area() <= QUICK_CELLS
        && clues.rules.ship_count() <= QUICK_SHIPS
}

/// Whether `solution` is the puzzle's only solution. Unless the proof [`is_always_quick`], it gives up
/// after `work` bytes of proof, as if time had run out.
pub(super) fn certify(
    clues: &Clues,
    solution: &Fleet,
    leads: &Leads,
    work: u64,
    deadline: Deadline,
) -> Result<bool> {
    passed_by_judge(&clues.rules, Some(clues), solution.clone())?;
    let facts = clues.facts();
    let work = (!is_always_quick(clues)).then_some(work);
    let mut sat = Sat::of_cells(&clues.rules, &facts, work, deadline);
    // If the opening is not proved, it is not used, and the rest only takes longer.
    sat.prove(&leads.opening)?;
    sat.exclude(solution);
    if leads.later.is_empty() && clues.rules.all_straight() {
        // Of straight ships the smallest have the most placements, and the proof can mostly do without them.
        for _ in &clues.rules.kinds {
            if sat.is_refuted()? {
                return Ok(true);
            }
            sat.add_next_kind(&facts);
        }
    }
    sat.add_ships(&facts);
    for &claim in &leads.later {
        if !sat.prove(&[claim])? {
            return Ok(false);
        }
    }
    sat.is_refuted()
}
