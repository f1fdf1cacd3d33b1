//! Growth: an unfinished ship must become one of the remaining ships. A cell that is ship in every
//! way to finish it is ship, and one that is next to it in every way is water.

use super::agreement::agreement;
use crate::board::Bits;
use crate::logic::finding::Finding;
use crate::logic::{Engine, State};

#[inline]
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Finding<N> {
    let mut ship = Bits::EMPTY;
    let mut water = Bits::EMPTY;
    for part in engine.frame().clumps(state.loose()) {
        // A ship that fits is next to no other ship cell, so it covers all of the part or none.
        let agreed = at(engine, part.first().unwrap_or(0));
        ship |= agreed.ship;
        water |= agreed.water;
    }
    // Where two ships ask opposite things of a cell, one of them is stranded at the next refit.
    Finding { ship: ship - water, water }
}

/// What the ways agree on to finish the ship at this bit.
#[inline]
pub fn at<const N: usize>(engine: &Engine<N>, cell: usize) -> Finding<N> {
    agreement(engine.frame(), bodies_over(engine, cell)).unwrap_or(Finding::NOTHING)
}

/// The placements that fit, and cover the cell at this bit.
#[inline]
pub fn bodies_over<const N: usize>(
    engine: &Engine<N>,
    cell: usize,
) -> impl Iterator<Item = Bits<N>> {
    let forms = engine.masks.forms.iter().zip(&engine.fits.anchors);
    forms.filter(|(_, fits)| fits.any()).flat_map(move |(form, fits)| {
        let anchors = form.offsets.iter().filter_map(move |&offset| cell.checked_sub(offset));
        anchors.filter(|&anchor| fits.has(anchor)).map(|anchor| form.body << anchor)
    })
}
