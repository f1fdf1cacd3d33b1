//! Supposition: give one cell a value and follow simpler steps. If they end in a clash, the cell
//! has the other value.

use crate::board::Bits;
use crate::limits::Deadline;
use crate::logic::assumption::Assumption;
use crate::logic::{Engine, Level, State};

/// A walk over the open cells that yields each supposition that is refuted.
pub struct Suppositions<const N: usize> {
    /// The level of the steps that follow each supposition.
    by: Level,
    /// The ship cells of a solution, if one is known.
    truth: Option<Bits<N>>,
    /// The cells still worth supposing to be ships.
    as_ship: Bits<N>,
    /// The cells still worth supposing to be water.
    as_water: Bits<N>,
    /// Where the walk goes on after a deduction: cells just tried seldom yield at once.
    next: usize,
}

impl<const N: usize> Suppositions<N> {
    pub fn new(state: &State<N>, by: Level, truth: Option<Bits<N>>) -> Self {
        let mut walk = Self { by, truth, as_ship: Bits::EMPTY, as_water: Bits::EMPTY, next: 0 };
        walk.renew(state);
        walk
    }

    /// Makes every open cell worth trying again, after the state has changed.
    pub fn renew(&mut self, state: &State<N>) {
        self.as_ship = state.open;
        self.as_water = state.open;
        if let Some(truth) = self.truth {
            self.as_ship -= truth;
            self.as_water &= truth;
        }
    }

    /// The next refuted supposition. Steps of the level `by` must have nothing to add to `state`.
    pub fn find(
        &mut self,
        engine: &mut Engine<N>,
        state: &State<N>,
        deadline: Deadline,
    ) -> Option<Assumption> {
        loop {
            let assumption = self.take_untried()?;
            if Engine::<N>::is_out_of_time(deadline) {
                return None;
            }
            let Ok(supposed) = engine.supposing(state, assumption, self.by) else {
                return Some(assumption);
            };
            // What follows from a supposition without a clash cannot lead to one on its own.
            self.as_water &= supposed.open | supposed.ship;
            self.as_ship -= supposed.ship;
        }
    }

    /// The first value worth trying from where the walk is, going round to the start if need be.
    #[inline]
    pub fn take_untried(&mut self) -> Option<Assumption> {
        let untried = self.as_ship | self.as_water;
        let index = match (untried >> self.next).first() {
            Some(distance) => self.next + distance,
            None => untried.first()?,
        };
        self.next = index;
        let is_ship = self.as_ship.has(index);
        if is_ship {
            self.as_ship -= Bits::one(index);
        } else {
            self.as_water -= Bits::one(index);
        }
        Some(Assumption::Cell { index, is_ship })
    }
}
