//! No room: a cell that none of the remaining ships can cover is water.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let mut covered = state.crossed_off;
    for (form, &anchors) in engine.masks.forms.iter().zip(&engine.fits.anchors) {
        if anchors.any() {
            covered |= form.spread(anchors);
        }
    }
    let stranded = state.ship - covered;
    if stranded.any() {
        return Err(Clash::Stranded(engine.first_cell(stranded)));
    }
    let mut water = state.open - covered;
    // One step takes one patch of water, unless no ship is left to lay.
    if grain == Grain::Step && covered != state.crossed_off {
        water = engine.frame().clump(water.first_only(), water);
    }
    state.finding(Reason::NoRoom, water, Bits::EMPTY, water)
}
