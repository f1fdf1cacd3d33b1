//! Given pieces: a round piece has water all round, an end goes on one way only, and a middle goes
//! on both ways along the one direction that is not blocked.

use crate::board::{Bits, Mark};
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

/// Ends and one-cell ships. What they show does not depend on the state, so once is enough.
pub fn find_ends<const N: usize>(engine: &Engine<N>, state: &State<N>, _: Grain) -> Found<N> {
    let frame = engine.frame();
    for &(cell, mark) in &engine.ends {
        let here = Bits::one(frame.index(cell));
        let next = match mark.heading().map(|(down, right)| cell.moved(down, right)) {
            None => Bits::EMPTY,
            Some(Some(next)) if frame.size.contains(next) => Bits::one(frame.index(next)),
            Some(_) => return Err(Clash::Piece(cell)),
        };
        let water = frame.grow(here) - here - next;
        if water.meets(state.ship) || (next - state.ship - state.open).any() {
            return Err(Clash::Piece(cell));
        }
        if (water | next).meets(state.open) {
            return state.news(Reason::Piece(mark), here, next, water);
        }
    }
    Ok(None)
}

#[inline]
pub fn find_middles<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    grain: Grain,
) -> Found<N> {
    if engine.middles.is_empty() {
        return Ok(None);
    }
    let (dry, stride) = (state.ship | state.open, engine.frame().stride());
    let down = engine.middles - (dry << 1 & dry >> 1);
    let across = engine.middles - (dry << stride & dry >> stride);
    if down.meets(across) {
        return Err(Clash::Piece(engine.first_cell(down & across)));
    }
    let neighbours = |middles: Bits<N>| {
        let (down, across) = (middles & down, middles & across);
        down << stride | down >> stride | across << 1 | across >> 1
    };
    let chosen = match grain {
        Grain::Bulk => Some(engine.middles),
        Grain::Step => engine
            .middles
            .ones()
            .map(Bits::one)
            .find(|&middle| neighbours(middle).meets(state.open)),
    };
    chosen.map_or(Ok(None), |middles| {
        state.news(Reason::Piece(Mark::Middle), middles, neighbours(middles), Bits::EMPTY)
    })
}
