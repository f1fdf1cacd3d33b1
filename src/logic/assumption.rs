//! What can be supposed, and what follows once it is refuted.

use super::finding::Finding;
use super::{Clash, Engine, Level, State};
use crate::board::Bits;
use crate::limits::Deadline;
use crate::rules::Spot;

/// On boards of up to this many words a supposition costs little more than reading the clock.
const UNTIMED_WORDS: usize = 4;

/// Something that is supposed, in the hope of a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assumption {
    /// The cell at this bit is a ship cell, or is water.
    Cell { index: usize, is_ship: bool },
    /// A whole ship lies here.
    Place(Spot),
}

impl<const N: usize> Engine<N> {
    /// Whether to stop before the next supposition. On a small board that is left to the caller.
    #[inline]
    pub(super) fn is_out_of_time(deadline: Deadline) -> bool {
        N > UNTIMED_WORDS && deadline.passed()
    }

    /// The cells that an assumption decides.
    pub(super) fn assumed(&self, assumption: Assumption) -> Finding<N> {
        match assumption {
            Assumption::Cell { index, is_ship: true } => Finding::ship(Bits::one(index)),
            Assumption::Cell { index, is_ship: false } => Finding::water(Bits::one(index)),
            Assumption::Place(spot) => self.whole_ships(self.masks.body_at(spot)),
        }
    }

    /// These cells as finished ships, with the water round them.
    #[inline]
    pub(super) fn whole_ships(&self, ship: Bits<N>) -> Finding<N> {
        Finding { ship, water: self.frame().grow(ship) - ship }
    }

    /// Whether the state has still to say if an assumption is true.
    pub(super) fn is_undecided(&self, state: &State<N>, assumption: Assumption) -> bool {
        let assumed = self.assumed(assumption);
        let is_contradicted =
            assumed.water.meets(state.ship) || (assumed.ship - state.ship - state.open).any();
        assumed.decides_any_of(state.open) && !is_contradicted
    }

    /// The state in which an undecided assumption holds, with all that follows by steps up to `by`.
    #[inline]
    pub(super) fn supposing(
        &mut self,
        state: &State<N>,
        assumption: Assumption,
        by: Level,
    ) -> Result<State<N>, Clash> {
        let mut supposed = *state;
        self.apply(&mut supposed, self.assumed(assumption))?;
        self.follow(&mut supposed, by)?;
        Ok(supposed)
    }

    /// Records that an undecided assumption is false: its cell has the other value, or its place is
    /// struck out.
    pub(super) fn deny(
        &mut self,
        state: &mut State<N>,
        assumption: Assumption,
    ) -> Result<(), Clash> {
        match assumption {
            Assumption::Cell { index, is_ship } => self.suppose(state, Bits::one(index), !is_ship),
            Assumption::Place(spot) => {
                self.fits.ban(spot);
                Ok(())
            }
        }
    }
}
