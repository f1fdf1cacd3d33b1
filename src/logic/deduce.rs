//! Applies the techniques of a level, in bulk, until they have nothing to add.

use std::mem;

use super::finding::{Finding, Found};
use super::techniques::supposition::Suppositions;
use super::techniques::{
    capacity, diagonal, growth, line_pair, lines, longest, no_room, number_pair, only_place, piece,
    spare_cell, strike, sum_ways,
};
use super::{Clash, Engine, Level, State};
use crate::board::Bits;
use crate::limits::Deadline;
use crate::rules::{Clue, Variant};

impl<const N: usize> Engine<N> {
    /// Takes the techniques of `level` as far as they go, without nesting. Past the deadline it
    /// stops short, so the caller must check the deadline before it trusts an unsolved state.
    ///
    /// `truth` is the ship cells of a solution, if one is known. It changes nothing but the speed:
    /// what is true of a solution cannot be refuted, and so is not supposed.
    pub fn deduce(
        &mut self,
        state: &mut State<N>,
        level: Level,
        truth: Option<Bits<N>>,
        deadline: Deadline,
    ) -> Result<(), Clash> {
        self.deduce_directly(state, level)?;
        for by in level.refuting_levels() {
            while !state.is_solved() && !deadline.passed() {
                self.suppose_cells(state, by, truth, deadline)?;
                if !strike::everywhere(self, state, level, by, truth, deadline)? {
                    break;
                }
                self.follow(state, level)?;
            }
        }
        Ok(())
    }

    /// Takes the techniques of `level` that suppose nothing as far as they go.
    pub fn deduce_directly(&mut self, state: &mut State<N>, level: Level) -> Result<(), Clash> {
        for &end in &self.ends {
            self.take(state, piece::at_end(self, state, end))?;
        }
        self.follow(state, level)
    }

    /// The lowest level whose techniques solve the state without nesting, if there is one.
    pub fn lowest_level(
        &mut self,
        mut state: State<N>,
        truth: Option<Bits<N>>,
        deadline: Deadline,
    ) -> Option<Level> {
        Level::MADE.into_iter().find(|&level| {
            self.deduce(&mut state, level, truth, deadline).is_ok() && state.is_solved()
        })
    }

    /// Adds a given or a number to the loaded clues, and deduces directly from it. Places that were
    /// struck out since they were loaded count again.
    pub fn add_clue(
        &mut self,
        state: &mut State<N>,
        clue: Clue,
        level: Level,
    ) -> Result<(), Clash> {
        self.fits.ban_only(&[]);
        self.give(state, clue)?;
        self.deduce_directly(state, level)
    }

    /// How many cells one more given or number would leave open, by easy or medium steps up to
    /// `level`. One that leads to a clash counts as the worst there can be.
    pub fn open_after(&mut self, state: &State<N>, clue: Clue, level: Level) -> usize {
        let ends_before = self.ends.len();
        let middles_before = self.middles;
        let sums_before = self.sums.all.len();
        let mut state = *state;
        let holds = self.add_clue(&mut state, clue, level.min(Level::Medium)).is_ok();
        self.ends.truncate(ends_before);
        self.middles = middles_before;
        self.sums.all.truncate(sums_before);
        if holds { state.open.len() } else { usize::MAX }
    }

    /// Denies every value of a cell that steps of the level `by` refute, and follows each.
    fn suppose_cells(
        &mut self,
        state: &mut State<N>,
        by: Level,
        truth: Option<Bits<N>>,
        deadline: Deadline,
    ) -> Result<(), Clash> {
        let mut suppositions = Suppositions::new(state, by, truth);
        while let Some(refuted) = suppositions.find(self, state, deadline) {
            self.deny(state, refuted)?;
            self.follow(state, Level::Hard)?;
            suppositions.renew(state);
        }
        Ok(())
    }

    /// Applies the techniques up to `level` that suppose nothing. The given ends must be done.
    pub(super) fn follow(&mut self, state: &mut State<N>, level: Level) -> Result<(), Clash> {
        loop {
            self.follow_easy(state)?;
            if self.variant != Variant::Classic && self.take_variant_steps(state, level)? {
                continue;
            }
            if level == Level::Easy {
                return Ok(());
            }
            self.refit(state)?;
            let progress = self.take(state, no_room::everywhere(self, state))?
                || self.take(state, only_place::anywhere(self, state))?
                || self.take(state, Ok(growth::everywhere(self, state)))?
                || (level >= Level::Hard && self.count_lines(state)?);
            if !progress {
                return Ok(());
            }
        }
    }

    fn follow_easy(&self, state: &mut State<N>) -> Result<(), Clash> {
        loop {
            // These two feed each other, so both are taken at once in every round.
            let diagonals = diagonal::of(self, state, state.ship)?.water;
            let by_lines = lines::everywhere(self, state);
            let both =
                Finding { ship: by_lines.ship - diagonals, water: by_lines.water | diagonals };
            let progress = self.take(state, Ok(both))?
                || self.take(state, piece::at_middles(self, state, self.middles))?
                || self.take(state, longest::everywhere(self, state))?;
            if !progress {
                return Ok(());
            }
        }
    }

    /// Applies the lowest of the variant's own techniques up to `level` that have something to add,
    /// and says whether any had.
    fn take_variant_steps(&self, state: &mut State<N>, level: Level) -> Result<bool, Clash> {
        let changed = mem::replace(&mut state.new_to_easy, Bits::EMPTY);
        if self.take(state, self.easy_variant_finding(state, changed))? {
            return Ok(true);
        }
        if level == Level::Easy {
            return Ok(false);
        }
        let changed = mem::replace(&mut state.new_to_medium, Bits::EMPTY);
        // Both are taken, as neither will be shown these changes again.
        let by_ways =
            self.take(state, sum_ways::everywhere(self, state, changed, Level::Medium))?;
        let by_pairs = self.take(state, number_pair::everywhere(self, state, changed))?;
        Ok(by_ways
            || by_pairs
            || (level >= Level::Hard
                && self.take(state, sum_ways::everywhere(self, state, state.open, level))?))
    }

    /// Applies the first of the hard techniques that has something to add, and says whether one had.
    fn count_lines(&self, state: &mut State<N>) -> Result<bool, Clash> {
        if !self.straight || state.is_solved() {
            return Ok(false);
        }
        if self.variant != Variant::Classic {
            return self.take(state, capacity::anywhere(self, state));
        }
        let progress = self.take(state, Ok(spare_cell::everywhere(self, state)))?
            || self.take(state, capacity::anywhere(self, state))?
            || self.take(state, line_pair::anywhere(self, state))?;
        if !progress {
            state.new_to_pairs = Bits::EMPTY;
        }
        Ok(progress)
    }

    /// Applies what a technique found, and says whether that was anything new.
    #[inline]
    fn take(&self, state: &mut State<N>, found: Found<N>) -> Result<bool, Clash> {
        let finding = found?;
        if !finding.decides_any_of(state.open) {
            return Ok(false);
        }
        self.apply(state, finding)?;
        Ok(true)
    }
}
