//! No room: a cell that none of the remaining ships can cover is water.

use crate::board::Bits;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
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
    Ok(Finding::water(state.open - covered))
}

/// The first patch of such water that has `wanted` cells; all of it if no ship is left to lay.
pub fn one_patch<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    wanted: Bits<N>,
) -> Found<N> {
    let water = everywhere(engine, state)?.water;
    if state.left.iter().all(|&left| left == 0) {
        return Ok(Finding::water(water));
    }
    Ok(Finding::water(engine.frame().clump((water & wanted).first_only(), water)))
}
