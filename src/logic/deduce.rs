//! Applies the techniques of a level, in bulk, until they have nothing to add.

use super::finding::{Found, Grain};
use super::techniques::supposition::Suppositions;
use super::techniques::{
    cases, diagonal, growth, line_pair, lines, longest, no_room, only_place, piece,
};
use super::{Clash, Engine, Level, State};
use crate::board::{Cell, Mark};
use crate::limits::Deadline;

impl<const N: usize> Engine<N> {
    /// Takes the techniques of `level` as far as they go. Past the deadline it stops short, so the
    /// caller must check the deadline before it trusts an unsolved state.
    pub fn deduce(
        &mut self,
        state: &mut State<N>,
        level: Level,
        deadline: Deadline,
    ) -> Result<(), Clash> {
        while self.take(state, piece::find_ends(self, state, Grain::Bulk))? {}
        // Hard and expert add only suppositions to the medium techniques.
        let direct = if level >= Level::Master { Level::Master } else { level.min(Level::Medium) };
        self.follow(state, direct)?;
        for by in Level::REFUTING {
            if !state.is_solved() && level >= Level::of_supposition(by) {
                self.suppose_all(state, by, deadline)?;
            }
        }
        while level >= Level::Master && !state.is_solved() && !deadline.passed() {
            let found = cases::find(self, state);
            if !self.take(state, found)? {
                break;
            }
            self.follow(state, Level::Master)?;
            self.suppose_all(state, Level::Master, deadline)?;
        }
        Ok(())
    }

    /// How many cells one more given would leave open, by steps up to `level` that suppose nothing.
    /// A given that leads to a clash counts as the worst there can be.
    pub fn open_after(&mut self, state: &State<N>, cell: Cell, mark: Mark, level: Level) -> usize {
        let ends_before = self.ends.len();
        let middles_before = self.middles;
        let mut state = *state;
        let holds = self.give(&mut state, cell, mark).is_ok()
            && self.deduce(&mut state, level.min(Level::Medium), Deadline::NEVER).is_ok();
        self.ends.truncate(ends_before);
        self.middles = middles_before;
        if holds { state.open.len() } else { usize::MAX }
    }

    /// Applies every supposition that steps of the level `by` refute, and what follows from each.
    fn suppose_all(
        &mut self,
        state: &mut State<N>,
        by: Level,
        deadline: Deadline,
    ) -> Result<(), Clash> {
        let mut suppositions = Suppositions::new(state, by);
        while let Some(finding) = suppositions.find(self, state, deadline) {
            self.apply(state, &finding)?;
            self.follow(state, by.max(Level::Medium))?;
            suppositions.renew(state);
        }
        Ok(())
    }

    /// Applies the techniques up to `level` that suppose nothing. The given ends must be done.
    pub(super) fn follow(&mut self, state: &mut State<N>, level: Level) -> Result<(), Clash> {
        loop {
            self.follow_easy(state)?;
            if level == Level::Easy {
                return Ok(());
            }
            self.refit(state)?;
            let progress = self.take(state, no_room::find(self, state, Grain::Bulk))?
                || self.take(state, only_place::find(self, state, Grain::Bulk))?
                || self.take(state, growth::find(self, state, Grain::Bulk))?
                || (level >= Level::Master
                    && self.take(state, line_pair::find(self, state, Grain::Bulk))?);
            if !progress {
                return Ok(());
            }
        }
    }

    fn follow_easy(&self, state: &mut State<N>) -> Result<(), Clash> {
        loop {
            // These two feed each other, so both are taken in every round.
            let by_diagonals = self.take(state, diagonal::find(self, state, Grain::Bulk))?;
            let by_lines = self.take(state, lines::find(self, state, Grain::Bulk))?;
            let progress = by_diagonals
                || by_lines
                || self.take(state, piece::find_middles(self, state, Grain::Bulk))?
                || self.take(state, longest::find(self, state, Grain::Bulk))?;
            if !progress {
                return Ok(());
            }
        }
    }

    /// Applies what a technique found, and says whether it found anything.
    #[inline]
    fn take(&self, state: &mut State<N>, found: Found<N>) -> Result<bool, Clash> {
        let Some(finding) = found? else { return Ok(false) };
        self.apply(state, &finding)?;
        Ok(true)
    }
}
