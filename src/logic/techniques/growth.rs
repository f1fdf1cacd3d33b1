//! Growth: an unfinished ship must become one of the remaining ships. A cell that is ship in every
//! way to finish it is ship, and one that is next to it in every way is water.

use super::Agreement;
use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let frame = engine.frame();
    let (mut focus, mut ship, mut water) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
    for part in frame.clumps(state.ship - state.crossed_off) {
        let cell = part.first().unwrap_or(0);
        let forms =
            engine.masks.forms.iter().zip(&engine.fits.anchors).filter(|(_, fits)| fits.any());
        let bodies = forms.flat_map(|(form, fits)| {
            let anchors = form.offsets.iter().filter_map(|&offset| cell.checked_sub(offset));
            anchors.filter(|&anchor| fits.has(anchor)).map(|anchor| form.body << anchor)
        });
        let agreed = Agreement::of(frame, bodies);
        if agreed.reach.any() && (agreed.ship | agreed.water).meets(state.open) {
            (focus, ship, water) = (part, ship | agreed.ship, water | agreed.water);
            if grain == Grain::Step {
                break;
            }
        }
    }
    // Where two ships ask opposite things of a cell, one of them is stranded at the next refit.
    state.news(Reason::Growth, focus, ship - water, water)
}
