//! Supposition: give one cell a value and follow simpler steps. If they end in a clash, the cell
//! has the other value. Suppositions are never nested.

use crate::board::Bits;
use crate::limits::Deadline;
use crate::logic::finding::{Finding, Reason};
use crate::logic::{Engine, Level, State};

/// On boards of up to this many words a supposition costs little more than reading the clock, so
/// the deadline is left to the caller.
const UNTIMED_WORDS: usize = 4;

/// A walk over the open cells that yields each supposition that is refuted.
pub struct Suppositions<const N: usize> {
    /// The level of the steps that follow each supposition.
    by: Level,
    /// The cells still worth supposing to be ships.
    as_ship: Bits<N>,
    /// The cells still worth supposing to be water.
    as_water: Bits<N>,
    /// Where the walk goes on after a deduction: cells just tried seldom yield at once.
    next: usize,
}

impl<const N: usize> Suppositions<N> {
    pub fn new(state: &State<N>, by: Level) -> Self {
        Self { by, as_ship: state.open, as_water: state.open, next: 0 }
    }

    /// Makes every open cell worth trying again, after the state has changed.
    pub fn renew(&mut self, state: &State<N>) {
        self.as_ship = state.open;
        self.as_water = state.open;
    }

    /// The next refuted supposition. Steps of the level `by` must have nothing to add to `state`.
    pub fn find(
        &mut self,
        engine: &mut Engine<N>,
        state: &State<N>,
        deadline: Deadline,
    ) -> Option<Finding<N>> {
        loop {
            let index = self.next_untried()?;
            if N > UNTIMED_WORDS && deadline.passed() {
                return None;
            }
            self.next = index;
            let cell = Bits::one(index);
            let is_ship = self.as_ship.has(index);
            if is_ship {
                self.as_ship -= cell;
            } else {
                self.as_water -= cell;
            }
            let mut supposed = *state;
            let holds = engine.suppose(&mut supposed, cell, is_ship).is_ok()
                && engine.follow(&mut supposed, self.by).is_ok();
            if !holds {
                let reason = Reason::Suppose { cell: engine.cell(index), is_ship, by: self.by };
                let ship = if is_ship { Bits::EMPTY } else { cell };
                return Some(Finding { reason, focus: cell, ship, water: cell - ship });
            }
            // What follows from a supposition without a clash cannot lead to one on its own.
            self.as_water &= supposed.open | supposed.ship;
            self.as_ship -= supposed.ship;
        }
    }

    /// The first cell worth trying from where the walk is, going round to the start if need be.
    #[inline]
    fn next_untried(&self) -> Option<usize> {
        let untried = self.as_ship | self.as_water;
        match (untried >> self.next).first() {
            Some(distance) => Some(self.next + distance),
            None => untried.first(),
        }
    }
}
