//! Full and tight lines: a line that has all its ship cells is otherwise water, and a line that
//! needs every open cell gets them all.

use crate::board::{Bits, Line};
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let Some(first) = state.settled_lines().next() else { return Ok(None) };
    match grain {
        Grain::Step => one_line(engine, state, first),
        Grain::Bulk => every_line(engine, state, first),
    }
}

/// A full line, which is the easier to see; or else `first`, which is then tight.
fn one_line<const N: usize>(engine: &Engine<N>, state: &State<N>, first: Line) -> Found<N> {
    if let Some(full) = state.settled_lines().find(|&line| state.need(line) == 0) {
        let cells = engine.line(full);
        return state.finding(Reason::FullLine(full), cells, Bits::EMPTY, cells);
    }
    let cells = engine.line(first);
    state.finding(Reason::TightLine(first), cells, cells, Bits::EMPTY)
}

#[inline]
fn every_line<const N: usize>(engine: &Engine<N>, state: &State<N>, first: Line) -> Found<N> {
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
    state.finding(Reason::FullLine(first), engine.line(first), ship - water, water)
}
