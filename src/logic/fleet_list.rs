//! The fleet list: crossing off the finished ships, and listing the places left for the others.

use super::{Clash, Engine, State};
use crate::board::Bits;
use crate::rules::Spot;

impl<const N: usize> Engine<N> {
    /// Crosses off the finished ships, and finds where each remaining ship fits. The easy
    /// techniques must have nothing to add.
    pub(super) fn refit(&mut self, state: &mut State<N>) -> Result<(), Clash> {
        self.cross_off(state)?;
        self.fits.update(&self.masks, &self.lines, self.middles, state);
        Ok(())
    }

    /// Crosses off the ships that have water all round.
    fn cross_off(&self, state: &mut State<N>) -> Result<(), Clash> {
        let frame = self.frame();
        let loose = state.loose();
        let unfinished = frame.clump(frame.grow(state.open) & loose, loose);
        let finished = loose - unfinished;
        for ship in frame.clumps(finished) {
            let spot = self.masks.spot_of(ship).filter(|&spot| !self.fits.is_banned(spot));
            match spot.map(|spot| self.masks.kind_at(spot)) {
                Some(kind) if state.left[kind] > 0 => state.left[kind] -= 1,
                _ => return Err(Clash::Surplus(self.first_cell(ship))),
            }
        }
        state.crossed_off |= finished;
        Ok(())
    }

    /// The placements of a kind that fitted at the last refit.
    pub(super) fn spots(&self, kind: usize) -> impl Iterator<Item = Spot> {
        self.masks.forms_of[kind].clone().flat_map(|form| {
            self.fits.anchors[form].ones().map(move |anchor| Spot::new(form, anchor))
        })
    }

    /// The cells of each of [`Engine::spots`].
    pub(super) fn bodies(&self, kind: usize) -> impl Iterator<Item = Bits<N>> {
        self.spots(kind).map(|spot| self.masks.body_at(spot))
    }
}
