//! Two numbers that share cells. The shared cells give the first no more than the second needs. If
//! the first then needs all its other open cells, it also fills the second, whose other cells are
//! water.

use std::cmp::Ordering;

use crate::board::Bits;
use crate::logic::finding::{Finding, Found, VariantClash};
use crate::logic::{Engine, State};
use crate::rules::Variant;

/// What the [`pairs`] with any of these cells show.
pub fn everywhere<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    cells: Bits<N>,
) -> Found<N> {
    let mut found = Finding::NOTHING;
    for [first, second] in pairs(engine, state, cells) {
        found.add(of(engine, state, first, second)?);
    }
    Ok(found)
}

/// The numbers that share an open cell, where either has any of these `cells`. They are the indices of
/// their sums, in both orders.
pub fn pairs<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    cells: Bits<N>,
) -> Vec<[usize; 2]> {
    let sums = &engine.sums;
    let mut pairs = Vec::new();
    if engine.variant != Variant::Minesweeper {
        return pairs;
    }
    for first in sums.meeting(cells) {
        let open = sums.all[first].cells & state.open;
        if open.is_empty() {
            continue;
        }
        for second in sums.meeting(open) {
            // If both have such cells, the later one lists the pair.
            if second < first || !sums.all[second].cells.meets(cells) {
                pairs.extend([[first, second], [second, first]]);
            }
        }
    }
    pairs
}

pub fn of<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    first: usize,
    second: usize,
) -> Found<N> {
    let [one, other] = [first, second].map(|sum| engine.sums.balance(sum, state));
    let own = one.open - other.open;
    // A number that is full already is left to its limits.
    if one.need <= 0 || other.need <= 0 || !one.open.meets(other.open) {
        return Ok(Finding::NOTHING);
    }
    match (one.need - other.need).cmp(&(own.len() as isize)) {
        Ordering::Less => Ok(Finding::NOTHING),
        Ordering::Equal => Ok(Finding { ship: own, water: other.open - one.open }),
        Ordering::Greater => Err(VariantClash::NumberPair { first, second }.into()),
    }
}
