//! Full and tight lines: a line that has all its ship cells is otherwise water, and a line that
//! needs every open cell gets them all.

use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Engine, State};

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, grain: Grain) -> Found<N> {
    let Some(first) =
        state.settled_lines().min_by_key(|&line| grain == Grain::Step && state.need(line) > 0)
    else {
        return Ok(None);
    };
    let cells = engine.line(first);
    match grain {
        Grain::Step if state.need(first) == 0 => {
            state.news(Reason::FullLine(first), cells, Bits::EMPTY, cells)
        }
        Grain::Step => state.news(Reason::TightLine(first), cells, cells, Bits::EMPTY),
        Grain::Bulk => {
            let (mut ship, mut water) = (Bits::EMPTY, Bits::EMPTY);
            for line in state.settled_lines() {
                *(if state.need(line) == 0 { &mut water } else { &mut ship }) |= engine.line(line);
            }
            // Where a full line crosses a tight one, the tight one then starves.
            state.news(Reason::FullLine(first), cells, ship - water, water)
        }
    }
}
