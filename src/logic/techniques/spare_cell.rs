//! One cell to spare: a line needs all its open cells but one.
//!
//! A cell beside the line that is diagonal to two of them would rule out both, so it is water. And
//! if a stretch of the line is too long for any ship, the spare cell is there, so the other open
//! cells are ships. Every ship must be straight.

use crate::board::{Axis, Bits, Line};
use crate::logic::finding::Finding;
use crate::logic::{Engine, State};

pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Finding<N> {
    let mut ship = Bits::EMPTY;
    let mut water = Bits::EMPTY;
    for line in lines(engine, state) {
        water |= beside(engine, state, line).water;
        for stretch in too_long(engine, state, line) {
            ship |= (engine.line(line) & state.open) - stretch;
        }
    }
    // Where two lines ask opposite things of a cell, one of them then starves.
    Finding { ship: ship - water, water }
}

/// The lines that have just one cell to spare.
pub fn lines<const N: usize>(engine: &Engine<N>, state: &State<N>) -> impl Iterator<Item = Line> {
    engine.frame().size.lines().filter(|&line| state.spare(line) == 1)
}

/// The water beside a line, if it has just one cell to spare.
pub fn beside<const N: usize>(engine: &Engine<N>, state: &State<N>, line: Line) -> Finding<N> {
    if state.spare(line) != 1 {
        return Finding::NOTHING;
    }
    let along = step_along(engine, line.axis);
    let across = step_along(engine, line.axis.other());
    let open = engine.line(line) & state.open;
    let between_two = open << along & open >> along;
    Finding::water((between_two << across | between_two >> across) & engine.frame().all)
}

/// The first stretch of a line that must hold its one spare cell, and leaves `wanted` cells out.
pub fn stretch_with_spare<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    line: Line,
    wanted: Bits<N>,
) -> Option<Bits<N>> {
    if state.spare(line) != 1 {
        return None;
    }
    too_long(engine, state, line).find(|&stretch| (engine.line(line) - stretch).meets(wanted))
}

/// The ship cells of a line outside its [`stretch_with_spare`].
pub fn outside_stretch<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    line: Line,
    wanted: Bits<N>,
) -> Finding<N> {
    match stretch_with_spare(engine, state, line, wanted) {
        Some(stretch) => Finding::ship((engine.line(line) & state.open) - stretch),
        None => Finding::NOTHING,
    }
}

/// The stretches of a line that have no water, and are one cell longer than the longest ship.
fn too_long<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    line: Line,
) -> impl Iterator<Item = Bits<N>> {
    let along = step_along(engine, line.axis);
    let dry = engine.line(line) & (state.ship | state.open);
    let mut starts = dry;
    for _ in 0..engine.longest {
        starts = dry & starts >> along;
    }
    starts.ones().map(move |start| (0..=engine.longest).map(|cell| start + cell * along).collect())
}

/// The distance in bits from a cell to the next along a line of this axis.
fn step_along<const N: usize>(engine: &Engine<N>, axis: Axis) -> usize {
    match axis {
        Axis::Row => 1,
        Axis::Col => engine.frame().stride(),
    }
}
