//! The ways to make a sum: a cell that every way takes is a ship cell, and one that none takes is
//! water.
//!
//! In a line, a way is any choice of open digits that adds up. Round a number, it is a choice of open
//! cells of which no two meet at a corner, and every ship must be straight.

use super::sum_limits;
use crate::board::Bits;
use crate::limits::MAX_SIDE;
use crate::logic::finding::{Finding, Found, VariantClash};
use crate::logic::sums::{Balance, SumOf};
use crate::logic::{Engine, Level, State};

/// A set of totals, with a bit for each. A line that needs 128 or more is left to its limits: it
/// is long, and has so many ways that they hardly ever agree.
type Totals = u128;

/// The most that a solver at some level goes through.
#[derive(Clone, Copy)]
struct Patience {
    open_cells: usize,
    ways: usize,
}

impl Patience {
    /// `None` where there is no limit. A beginner finds the one way among a handful of digits, and
    /// leaves numbers to their limits.
    fn at(level: Level, of: SumOf) -> Option<Self> {
        match (level, of) {
            (Level::Easy, SumOf::Line(_)) => Some(Self { open_cells: 5, ways: 1 }),
            (Level::Easy, SumOf::Number(_)) => Some(Self { open_cells: 0, ways: 0 }),
            (Level::Medium, _) => Some(Self { open_cells: 8, ways: 3 }),
            _ => None,
        }
    }
}

/// What the sums that have any of these cells show at this level.
pub fn everywhere<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    cells: Bits<N>,
    level: Level,
) -> Found<N> {
    let mut found = Finding::NOTHING;
    for sum in engine.sums.meeting(cells) {
        if engine.sums.all[sum].cells.meets(state.open) {
            found.add(of(engine, state, sum, level)?);
        }
    }
    Ok(found)
}

/// What the ways to make one sum agree on, if a solver at this level would go through them.
pub fn of<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    sum: usize,
    level: Level,
) -> Found<N> {
    let balance = sum_limits::balance(engine, state, sum)?;
    with_balance(engine, sum, balance, level)
}

/// As [`of`], where the sum is within its limits.
#[inline]
pub fn with_balance<const N: usize>(
    engine: &Engine<N>,
    sum: usize,
    balance: Balance<N>,
    level: Level,
) -> Found<N> {
    let of = engine.sums.all[sum].of;
    let patience = Patience::at(level, of);
    // A sum that needs nothing, or everything, is left to its limits, which say so more plainly.
    let is_at_limit = balance.need == 0 || balance.spare == 0;
    if is_at_limit || patience.is_some_and(|most| balance.open.len() > most.open_cells) {
        return Ok(Finding::NOTHING);
    }
    let agreed = match of {
        SumOf::Line(_) => agreement_in_line(engine, balance),
        SumOf::Number(_) => agreement_round_number(engine, balance),
    };
    let finding = agreed.ok_or(VariantClash::NoWay(sum))?;
    let are_too_many = |most: Patience| list(engine, sum, balance, most.ways).is_none();
    if finding.cells().any() && patience.is_some_and(are_too_many) {
        return Ok(Finding::NOTHING);
    }
    Ok(finding)
}

/// Every way, unless there are more than `most`. It tries every choice, so few cells should be open.
pub fn list<const N: usize>(
    engine: &Engine<N>,
    sum: usize,
    balance: Balance<N>,
    most: usize,
) -> Option<Vec<Bits<N>>> {
    let keeps_apart = matches!(engine.sums.all[sum].of, SumOf::Number(_));
    let mut ways = Vec::new();
    let mut note = |way| {
        ways.push(way);
        ways.len() <= most
    };
    let walk = Choices { engine, keeps_apart };
    walk.each(Bits::EMPTY, balance.open, balance.need, &mut note).then_some(ways)
}

/// `None` if there is no way.
fn agreement_round_number<const N: usize>(
    engine: &Engine<N>,
    Balance { open, need, .. }: Balance<N>,
) -> Option<Finding<N>> {
    if !engine.straight || need < 2 {
        return Some(Finding::NOTHING);
    }
    let mut agreed = None;
    let mut note = |way| {
        let so_far = agreed.get_or_insert(Finding { ship: open, water: open });
        so_far.ship &= way;
        so_far.water -= way;
        so_far.cells().any()
    };
    Choices { engine, keeps_apart: true }.each(Bits::EMPTY, open, need, &mut note);
    agreed
}

/// Goes forwards to find the totals that the digits before each cell can make, and backwards to find
/// those from which the digits after it reach the sum. `None` if there is no way.
fn agreement_in_line<const N: usize>(
    engine: &Engine<N>,
    Balance { open, need, .. }: Balance<N>,
) -> Option<Finding<N>> {
    let Some(goal) = Totals::checked_shl(1, need as u32) else { return Some(Finding::NOTHING) };
    let mut cells = [0_u16; MAX_SIDE];
    let mut before: [Totals; MAX_SIDE] = [0; MAX_SIDE];
    let mut count = 0;
    let mut totals: Totals = 1;
    for cell in open.ones() {
        cells[count] = cell as u16;
        before[count] = totals;
        count += 1;
        totals |= totals << engine.sums.weight(cell);
    }
    if totals & goal == 0 {
        return None;
    }
    let mut agreed = Finding::NOTHING;
    let mut without_it = goal;
    for (&cell, &before) in cells[..count].iter().zip(&before[..count]).rev() {
        let with_it = without_it >> engine.sums.weight(cell.into());
        if before & with_it == 0 {
            agreed.water |= Bits::one(cell.into());
        } else if before & without_it == 0 {
            agreed.ship |= Bits::one(cell.into());
        }
        without_it |= with_it;
    }
    Some(agreed)
}

/// Goes through the choices of cells that make a total.
struct Choices<'e, const N: usize> {
    engine: &'e Engine<N>,
    /// Whether two chosen cells may not meet at a corner.
    keeps_apart: bool,
}

impl<const N: usize> Choices<'_, N> {
    /// Calls `note` with each way to add `need` to the `chosen` cells from the `rest`, for as long as
    /// it returns true. Says whether it did so to the end.
    fn each(
        &self,
        chosen: Bits<N>,
        mut rest: Bits<N>,
        need: isize,
        note: &mut impl FnMut(Bits<N>) -> bool,
    ) -> bool {
        if need <= 0 {
            return need < 0 || note(chosen);
        }
        for cell in rest.ones() {
            let own = Bits::one(cell);
            rest -= own;
            let too_near =
                if self.keeps_apart { self.engine.frame().diagonals(own) } else { Bits::EMPTY };
            let less = need - self.engine.sums.weight(cell) as isize;
            if !self.each(chosen | own, rest - too_near, less, note) {
                return false;
            }
        }
        true
    }
}
