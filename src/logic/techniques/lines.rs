//! Full and tight lines: a line that has all its ship cells is otherwise water, and a line that
//! needs every open cell gets them all.

use crate::board::{Bits, Line};
use crate::logic::finding::Finding;
use crate::logic::{Engine, State};

#[inline]
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Finding<N> {
    let mut ship = Bits::EMPTY;
    let mut water = Bits::EMPTY;
    for line in state.settled_lines() {
        if state.need(line) == 0 {
            water |= engine.line(line);
        } else {
            ship |= engine.line(line);
        }
    }
    // Where a full line crosses a tight one, the tight one then starves.
    Finding { ship: ship - water, water }
}

/// The water of a line, if it is full.
pub fn full<const N: usize>(engine: &Engine<N>, state: &State<N>, line: Line) -> Finding<N> {
    if state.need(line) != 0 {
        return Finding::NOTHING;
    }
    Finding::water(engine.line(line) - state.ship)
}

/// The ship cells of a line, if it is tight.
pub fn tight<const N: usize>(engine: &Engine<N>, state: &State<N>, line: Line) -> Finding<N> {
    if state.spare(line) != 0 {
        return Finding::NOTHING;
    }
    Finding::ship(engine.line(line) & (state.ship | state.open))
}
