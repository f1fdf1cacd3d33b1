//! Given pieces: a round piece has water all round, an end goes on one way only, and a middle goes
//! on both ways along the one direction that is not blocked.

use crate::board::Bits;
use crate::logic::engine::GivenEnd;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};

/// An end, or a one-cell ship. What it shows does not depend on the state, so once is enough.
pub fn at_end<const N: usize>(engine: &Engine<N>, state: &State<N>, end: GivenEnd) -> Found<N> {
    let GivenEnd { cell, mark } = end;
    let frame = engine.frame();
    let here = Bits::one(frame.index(cell));
    let mut next = Bits::EMPTY;
    if let Some(heading) = mark.heading() {
        match cell.moved(heading.down, heading.right) {
            Some(to) if frame.size.contains(to) => next = Bits::one(frame.index(to)),
            _ => return Err(Clash::Piece(cell)),
        }
    }
    let water = frame.grow(here) - here - next;
    if water.meets(state.ship) || (next - state.ship - state.open).any() {
        return Err(Clash::Piece(cell));
    }
    Ok(Finding { ship: next, water })
}

/// Those of these middles that water or the edge of the board blocks in one direction.
#[inline]
pub fn at_middles<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    middles: Bits<N>,
) -> Found<N> {
    if middles.is_empty() {
        return Ok(Finding::NOTHING);
    }
    let stride = engine.frame().stride();
    let not_water = state.ship | state.open;
    let down = middles - (not_water << 1 & not_water >> 1);
    let across = middles - (not_water << stride & not_water >> stride);
    if down.meets(across) {
        return Err(Clash::Piece(engine.first_cell(down & across)));
    }
    Ok(Finding::ship(down << stride | down >> stride | across << 1 | across >> 1))
}
