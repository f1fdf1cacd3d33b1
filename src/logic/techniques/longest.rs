//! The longest ship: a ship as big as the biggest of the fleet cannot grow, so water surrounds it.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let (frame, loose) = (engine.frame(), state.ship - state.crossed_off);
    if engine.straight && grain == Grain::Bulk {
        let mut past_ends = Bits::EMPTY;
        for step in [1, frame.stride()] {
            let starts = (1..engine.longest).fold(loose, |starts, _| loose & starts >> step);
            if starts.any() {
                past_ends |= starts >> step | starts << (step * engine.longest);
            }
        }
        if past_ends.meets(loose) {
            return Err(Clash::TooLong(engine.first_cell(past_ends & loose)));
        }
        return state.news(Reason::Longest, loose, Bits::EMPTY, past_ends);
    }
    for ship in frame.clumps(loose) {
        if ship.len() > engine.longest {
            return Err(Clash::TooLong(engine.first_cell(ship)));
        }
        if ship.len() == engine.longest && frame.grow(ship).meets(state.open) {
            return state.news(Reason::Longest, ship, Bits::EMPTY, frame.grow(ship));
        }
    }
    Ok(None)
}
