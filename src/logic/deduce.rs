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
        let direct = if level >= Level::Master { Level::Master } else { level.min(Level::Medium) };
        self.follow(state, direct)?;
        for by in [Level::Easy, Level::Medium, Level::Master] {
            if !state.is_solved() && level >= refuted_by(by) {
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
    pub fn open_after(&mut self, state: &State<N>, cell: Cell, mark: Mark, level: Level) -> usize {
        let (mut state, ends, middles) = (*state, self.ends.len(), self.middles);
        let outcome = self
            .give(&mut state, cell, mark)
            .and_then(|()| self.deduce(&mut state, level.min(Level::Medium), Deadline::NEVER));
        self.ends.truncate(ends);
        self.middles = middles;
        outcome.map_or(usize::MAX, |()| state.open.len())
    }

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
            let progress = self.take(state, diagonal::find(self, state, Grain::Bulk))?
                | self.take(state, lines::find(self, state, Grain::Bulk))?
                || self.take(state, piece::find_middles(self, state, Grain::Bulk))?
                || self.take(state, longest::find(self, state, Grain::Bulk))?;
            if !progress {
                return Ok(());
            }
        }
    }

    #[inline]
    fn take(&self, state: &mut State<N>, found: Found<N>) -> Result<bool, Clash> {
        found?.map_or(Ok(false), |finding| self.apply(state, &finding).map(|()| true))
    }

    /// The cells in an order in which each follows easily from those before it, and their values.
    pub fn order_of_deduction(
        &mut self,
        mut state: State<N>,
        level: Level,
        deadline: Deadline,
    ) -> Vec<(Cell, bool)> {
        let mut order = Vec::new();
        while let Ok(Some(finding)) = self.simplest(&mut state, level, false, deadline)
            && self.apply(&mut state, &finding).is_ok()
        {
            for (cells, is_ship) in [(finding.ship, true), (finding.water, false)] {
                order.extend(self.frame().cells(cells).into_iter().map(|cell| (cell, is_ship)));
            }
        }
        order
    }
}

/// The level of a supposition that steps of the level `by` refute.
pub(super) fn refuted_by(by: Level) -> Level {
    match by {
        Level::Easy => Level::Hard,
        Level::Medium => Level::Expert,
        _ => Level::Master,
    }
}
