//! The longest ship: a ship as big as the biggest of the fleet cannot grow, so water surrounds it.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    if engine.straight && grain == Grain::Bulk {
        return every_straight_ship(engine, state);
    }
    let frame = engine.frame();
    for ship in frame.clumps(state.loose()) {
        if ship.len() > engine.longest {
            return Err(Clash::TooLong(engine.first_cell(ship)));
        }
        if ship.len() == engine.longest && frame.grow(ship).meets(state.open) {
            return state.finding(Reason::Longest, ship, Bits::EMPTY, frame.grow(ship));
        }
    }
    Ok(None)
}

/// Closes the ends of all the longest straight ships at once. Their sides are diagonal water.
#[inline]
fn every_straight_ship<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    let loose = state.loose();
    let mut past_ends = Bits::EMPTY;
    for step in [1, engine.frame().stride()] {
        // The cells that start a long enough run, across or down.
        let mut starts = loose;
        for _ in 1..engine.longest {
            starts = loose & starts >> step;
        }
        if starts.any() {
            past_ends |= starts >> step | starts << (step * engine.longest);
        }
    }
    if past_ends.meets(loose) {
        return Err(Clash::TooLong(engine.first_cell(past_ends & loose)));
    }
    state.finding(Reason::Longest, loose, Bits::EMPTY, past_ends)
}
