//! Cases: one of the remaining big ships lies in one of a few places. Follow each place by simpler
//! steps; the places that lead to no clash may all agree on some cells.

use itertools::Itertools;

use crate::board::Bits;
use crate::logic::finding::{Found, Reason};
use crate::logic::{Clash, Engine, Level, State};

/// More places than this are more than a person would work through.
const MOST_PLACES: usize = 24;

pub fn find<const N: usize>(engine: &mut Engine<N>, state: &State<N>) -> Found<N> {
    let mut state = *state;
    engine.refit(&mut state)?;
    // Following a case refits the engine, so the places of every kind are listed first.
    let kinds = 0..engine.masks.counts.len();
    let places = kinds.map(|kind| engine.bodies(kind).collect_vec()).collect_vec();
    for (kind, bodies) in places.iter().enumerate() {
        if (1..=MOST_PLACES).contains(&bodies.len())
            && let Some(finding) = follow_each(engine, &state, kind, bodies)?
        {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// What holds wherever among `bodies` a ship of this kind lies.
fn follow_each<const N: usize>(
    engine: &mut Engine<N>,
    state: &State<N>,
    kind: usize,
    bodies: &[Bits<N>],
) -> Found<N> {
    let mut ship = state.open;
    let mut water = state.open;
    let mut focus = Bits::EMPTY;
    let mut possible = 0;
    for &body in bodies {
        let mut case = *state;
        if engine.lay(&mut case, body).is_ok() && engine.follow(&mut case, Level::Master).is_ok() {
            ship &= case.ship;
            water -= case.ship | case.open;
            focus |= body;
            possible += 1;
        }
    }
    if possible == 0 {
        return Err(Clash::NoPlace(kind));
    }
    state.finding(Reason::Cases { kind, places: bodies.len(), possible }, focus, ship, water)
}
