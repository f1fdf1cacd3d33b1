//! Given pieces: a round piece has water all round, an end goes on one way only, and a middle goes
//! on both ways along the one direction that is not blocked.

use crate::board::{Bits, Mark};
use crate::logic::engine::GivenEnd;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

/// Ends and one-cell ships. What they show does not depend on the state, so once is enough.
pub fn find_ends<const N: usize>(engine: &Engine<N>, state: &State<N>, _: Grain) -> Found<N> {
    let frame = engine.frame();
    for &GivenEnd { cell, mark } in &engine.ends {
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
        if (water | next).meets(state.open) {
            return state.finding(Reason::Piece(mark), here, next, water);
        }
    }
    Ok(None)
}

/// Middles that water or the edge of the board blocks in one direction.
#[inline]
pub fn find_middles<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    grain: Grain,
) -> Found<N> {
    if engine.middles.is_empty() {
        return Ok(None);
    }
    let stride = engine.frame().stride();
    let not_water = state.ship | state.open;
    let lie_down = engine.middles - (not_water << 1 & not_water >> 1);
    let lie_across = engine.middles - (not_water << stride & not_water >> stride);
    if lie_down.meets(lie_across) {
        return Err(Clash::Piece(engine.first_cell(lie_down & lie_across)));
    }
    let neighbours = |middles: Bits<N>| {
        let down = middles & lie_down;
        let across = middles & lie_across;
        down << stride | down >> stride | across << 1 | across >> 1
    };
    let middles = match grain {
        Grain::Bulk => engine.middles,
        Grain::Step => {
            let mut each = engine.middles.ones().map(Bits::one);
            each.find(|&middle| neighbours(middle).meets(state.open)).unwrap_or(Bits::EMPTY)
        }
    };
    state.finding(Reason::Piece(Mark::Middle), middles, neighbours(middles), Bits::EMPTY)
}
