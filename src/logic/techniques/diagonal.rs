//! Diagonal water: straight ships never touch, so a cell diagonal to a ship cell is water.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    if !engine.straight {
        return Ok(None);
    }
    let frame = engine.frame();
    let water = frame.diagonals(state.ship);
    if water.meets(state.ship) {
        return Err(Clash::Touching(engine.first_cell(water & state.ship)));
    }
    if grain == Grain::Bulk {
        return state.finding(Reason::Diagonal, state.ship, Bits::EMPTY, water);
    }
    // One step takes the first ship that has an open cell diagonal to it.
    let source = (frame.diagonals(state.open) & state.ship).first_only();
    let ship = frame.clump(source, state.ship);
    state.finding(Reason::Diagonal, ship, Bits::EMPTY, frame.diagonals(ship))
}
