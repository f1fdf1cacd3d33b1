//! Diagonal water: straight ships never touch, so a cell diagonal to a ship cell is water.

use crate::board::Bits;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};

/// The water that is diagonal to these ship cells.
#[inline]
pub fn of<const N: usize>(engine: &Engine<N>, state: &State<N>, ship: Bits<N>) -> Found<N> {
    if !engine.straight {
        return Ok(Finding::NOTHING);
    }
    let water = engine.frame().diagonals(ship);
    if water.meets(state.ship) {
        return Err(Clash::Touching(engine.first_cell(water & state.ship)));
    }
    Ok(Finding::water(water))
}
