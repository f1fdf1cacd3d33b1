//! All found: once the ship cells are as many as the fleet has, the rest is water. Classic tallies
//! show that line by line, so only the other variants have this technique.

use std::cmp::Ordering;

use crate::logic::finding::{Finding, Found, VariantClash};
use crate::logic::{Engine, State};

#[inline]
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    match state.ship.len().cmp(&engine.fleet_cells) {
        Ordering::Less => Ok(Finding::NOTHING),
        Ordering::Equal => Ok(Finding::water(state.open)),
        Ordering::Greater => Err(VariantClash::TooManyCells.into()),
    }
}
