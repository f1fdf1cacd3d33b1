//! The fleet list: crossing off the finished ships, and listing the places left for the others.

use super::techniques::diagonal;
use super::{Clash, Engine, State};
use crate::board::Bits;
use crate::rules::{Spot, Variant};

impl<const N: usize> Engine<N> {
    /// Crosses off the finished ships, and finds where each remaining ship fits. The easy
    /// techniques must have nothing to add.
    pub(super) fn refit(&mut self, state: &mut State<N>) -> Result<(), Clash> {
        let frame = self.frame();
        let loose = state.loose();
        let unfinished = frame.clump(frame.grow(state.open) & loose, loose);
        self.cross_off(state, loose - unfinished)?;
        self.fit(state);
        Ok(())
    }

    /// As [`Engine::refit`], where the easy techniques may still have something to add. Nobody lays
    /// a ship against the corner of another, whether or not that cell is marked as water yet; and a
    /// ship is finished once there is water wherever it could go on.
    pub(super) fn refit_unfinished(&mut self, state: &mut State<N>) -> Result<(), Clash> {
        let corners = diagonal::of(self, state, state.ship)?.water;
        let mut finished = Bits::EMPTY;
        for ship in self.frame().clumps(state.loose()) {
            let ways_on = self.frame().grow(ship) - diagonal::of(self, state, ship)?.water;
            if !ways_on.meets(state.open) {
                finished |= ship;
            }
        }
        self.cross_off(state, finished)?;
        let mut seen = *state;
        seen.open -= corners;
        self.fit(&seen);
        Ok(())
    }

    #[inline]
    fn fit(&mut self, state: &State<N>) {
        self.fits.update(&self.masks, &self.lines, self.middles, state);
        if self.variant != Variant::Classic {
            self.fits.narrow(&self.masks, &self.sums, state);
        }
    }

    /// Takes the ships that cover these cells off the fleet list.
    #[inline]
    fn cross_off(&self, state: &mut State<N>, finished: Bits<N>) -> Result<(), Clash> {
        for ship in self.frame().clumps(finished) {
            let is_missing = |&spot: &Spot| state.left[self.masks.kind_at(spot)] > 0;
            let Some(spot) = self.masks.spot_of(ship).filter(is_missing) else {
                return Err(Clash::Surplus(self.first_cell(ship)));
            };
            if self.fits.is_banned(spot) {
                return Err(Clash::Struck(self.first_cell(ship)));
            }
            state.left[self.masks.kind_at(spot)] -= 1;
            state.crossed_off |= ship;
        }
        Ok(())
    }

    /// The placements of a kind that fitted at the last refit.
    pub(super) fn spots(&self, kind: usize) -> impl Iterator<Item = Spot> {
        self.masks.forms_of[kind].clone().flat_map(|form| {
            self.fits.anchors[form].ones().map(move |anchor| Spot::new(form, anchor))
        })
    }

    /// The kinds that have a ship still to find, from long to short.
    pub(super) fn missing_kinds(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        (0..self.masks.counts.len()).filter(|&kind| state.left[kind] > 0)
    }

    /// How many [`Engine::spots`] a kind has.
    pub(super) fn place_count(&self, kind: usize) -> usize {
        self.fits.anchors[self.masks.forms_of[kind].clone()].iter().map(Bits::len).sum()
    }

    /// The number of cells in a ship of this kind; 0 if it is too big for the board.
    pub(super) fn ship_size(&self, kind: usize) -> usize {
        let forms = &self.masks.forms[self.masks.forms_of[kind].clone()];
        forms.first().map_or(0, |form| form.offsets.len())
    }

    /// The cells of each of [`Engine::spots`].
    pub(super) fn bodies(&self, kind: usize) -> impl Iterator<Item = Bits<N>> {
        self.spots(kind).map(|spot| self.masks.body_at(spot))
    }
}
