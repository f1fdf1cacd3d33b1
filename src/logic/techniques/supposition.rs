//! Supposition: give one cell a value and follow simpler steps. If they end in a clash, the cell has
//! the other value. Suppositions are never nested.

use crate::board::Bits;
use crate::limits::Deadline;
use crate::logic::finding::{Finding, Reason};
use crate::logic::{Engine, Level, State};

/// A walk over the open cells that yields each supposition that is refuted.
pub struct Suppositions<const N: usize> {
    by: Level,
    /// The cells still worth supposing to be water, and to be ships.
    untried: [Bits<N>; 2],
    /// Where the walk goes on after a deduction: cells just tried seldom yield at once.
    next: usize,
}

impl<const N: usize> Suppositions<N> {
    pub fn new(state: &State<N>, by: Level) -> Self {
        Self { by, untried: [state.open; 2], next: 0 }
    }

    /// Makes every open cell worth trying again, after the state has changed.
    pub fn renew(&mut self, state: &State<N>) {
        self.untried = [state.open; 2];
    }

    /// The next refuted supposition. Steps of the level `by` must have nothing to add to `state`.
    pub fn find(
        &mut self,
        engine: &mut Engine<N>,
        state: &State<N>,
        deadline: Deadline,
    ) -> Option<Finding<N>> {
        loop {
            let untried = self.untried[0] | self.untried[1];
            let index =
                (untried >> self.next).first().map(|step| self.next + step).or(untried.first())?;
            // On small boards a supposition costs little more than reading the clock.
            if N > 4 && deadline.passed() {
                return None;
            }
            let (cell, is_ship) = (Bits::one(index), self.untried[1].has(index));
            self.next = index;
            self.untried[usize::from(is_ship)] -= cell;
            let mut trial = *state;
            if engine
                .suppose(&mut trial, cell, is_ship)
                .and_then(|()| engine.follow(&mut trial, self.by))
                .is_err()
            {
                let reason =
                    Reason::Suppose { cell: engine.first_cell(cell), is_ship, by: self.by };
                let (ship, water) = if is_ship { (Bits::EMPTY, cell) } else { (cell, Bits::EMPTY) };
                return Some(Finding { reason, focus: cell, ship, water });
            }
            // What follows from a supposition without a clash cannot lead to one on its own.
            self.untried[0] &= trial.open | trial.ship;
            self.untried[1] -= trial.ship;
        }
    }
}
