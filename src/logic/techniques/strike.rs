//! Strikes: suppose that a ship lies at one of its places, and follow simpler steps. If they end in
//! a clash, the place is struck out, and stays so for every later step.

use crate::board::Bits;
use crate::limits::Deadline;
use crate::logic::assumption::Assumption;
use crate::logic::{Clash, Engine, Level, State};
use crate::rules::Variant;

/// The most places that a kind of ship may have, for a solver at this level to go through them.
/// A master goes through any kind on the classic board: with 60, nine more of the 152 CSPLib
/// puzzles would need nesting.
fn most_places(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium => 0,
        Level::Hard => 6,
        Level::Expert => 12,
        Level::Master | Level::Search => 120,
    }
}

/// The places worth supposing at this level, after a refit. Those of `truth` are left out.
pub fn candidates<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    level: Level,
    truth: Option<Bits<N>>,
) -> Vec<Assumption> {
    let mut places = Vec::new();
    if engine.variant == Variant::Retrograde {
        // A piece mostly stands for its whole ship, so to suppose one cell does as much, and decides it.
        return places;
    }
    for kind in 0..engine.masks.counts.len() {
        if engine.place_count(kind) > most_places(level) {
            continue;
        }
        for place in engine.spots(kind).map(Assumption::Place) {
            let assumed = engine.assumed(place);
            let is_true = truth.is_some_and(|truth| truth & assumed.cells() == assumed.ship);
            if !is_true && assumed.decides_any_of(state.open) {
                places.push(place);
            }
        }
    }
    places
}

/// Strikes out every candidate that steps of the level `by` refute, and says whether there was one.
pub fn everywhere<const N: usize>(
    engine: &mut Engine<N>,
    state: &mut State<N>,
    level: Level,
    by: Level,
    truth: Option<Bits<N>>,
    deadline: Deadline,
) -> Result<bool, Clash> {
    engine.refit(state)?;
    let mut has_struck = false;
    for place in candidates(engine, state, level, truth) {
        if Engine::<N>::is_out_of_time(deadline) {
            break;
        }
        if engine.supposing(state, place, by).is_err() {
            engine.deny(state, place)?;
            has_struck = true;
        }
    }
    Ok(has_struck)
}
