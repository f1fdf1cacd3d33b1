//! Growth: an unfinished ship must become one of the remaining ships. A cell that is ship in every
//! way to finish it is ship, and one that is next to it in every way is water.

use super::agreement::Agreement;
use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let frame = engine.frame();
    let mut focus = Bits::EMPTY;
    let mut ship = Bits::EMPTY;
    let mut water = Bits::EMPTY;
    for part in frame.clumps(state.loose()) {
        // A ship that fits is next to no other ship cell, so it covers all of the part or none.
        let agreed = Agreement::of(frame, bodies_over(engine, part.first().unwrap_or(0)));
        if agreed.covered.any() && agreed.decides_any_of(state.open) {
            focus = part;
            ship |= agreed.ship;
            water |= agreed.water;
            if grain == Grain::Step {
                break;
            }
        }
    }
    // Where two ships ask opposite things of a cell, one of them is stranded at the next refit.
    state.finding(Reason::Growth, focus, ship - water, water)
}

/// The placements that fit, and cover the cell at this bit.
#[inline]
fn bodies_over<const N: usize>(engine: &Engine<N>, cell: usize) -> impl Iterator<Item = Bits<N>> {
    let forms = engine.masks.forms.iter().zip(&engine.fits.anchors);
    forms.filter(|(_, fits)| fits.any()).flat_map(move |(form, fits)| {
        let anchors = form.offsets.iter().filter_map(move |&offset| cell.checked_sub(offset));
        anchors.filter(|&anchor| fits.has(anchor)).map(|anchor| form.body << anchor)
    })
}
