//! The longest ship: a ship as big as the biggest of the fleet cannot grow, so water surrounds it.

use std::cmp::Ordering;

use crate::board::Bits;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};

#[inline]
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    if engine.straight {
        return every_straight_ship(engine, state);
    }
    let mut water = Bits::EMPTY;
    for ship in engine.frame().clumps(state.loose()) {
        water |= of(engine, ship)?.water;
    }
    Ok(Finding::water(water))
}

/// The water round one ship, if it can grow no more.
pub fn of<const N: usize>(engine: &Engine<N>, ship: Bits<N>) -> Found<N> {
    match ship.len().cmp(&engine.longest) {
        Ordering::Less => Ok(Finding::NOTHING),
        Ordering::Equal => Ok(Finding::water(engine.frame().grow(ship) - ship)),
        Ordering::Greater => Err(Clash::TooLong(engine.first_cell(ship))),
    }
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
    Ok(Finding::water(past_ends))
}
