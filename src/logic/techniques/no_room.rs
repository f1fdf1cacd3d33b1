//! No room: a cell that none of the remaining ships can cover is water.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let fitting =
        engine.masks.forms.iter().zip(&engine.fits.anchors).filter(|(_, anchors)| anchors.any());
    let reach =
        fitting.fold(state.crossed_off, |reach, (form, &anchors)| reach | form.spread(anchors));
    if (state.ship - reach).any() {
        return Err(Clash::Stranded(engine.first_cell(state.ship - reach)));
    }
    let mut water = state.open - reach;
    if grain == Grain::Step && reach != state.crossed_off {
        water = engine.frame().clump(water.first_only(), water);
    }
    state.news(Reason::NoRoom, water, Bits::EMPTY, water)
}
