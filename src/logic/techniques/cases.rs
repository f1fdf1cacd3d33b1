//! Cases: one of the remaining big ships lies in one of a few places. Follow each place by simpler
//! steps; the places that lead to no clash may all agree on some cells.

use itertools::Itertools;

use crate::logic::finding::{Found, Reason};
use crate::logic::{Clash, Engine, Level, State};

/// More places than this are more than a person would work through.
const MOST_PLACES: usize = 24;

pub fn find<const N: usize>(engine: &mut Engine<N>, state: &State<N>) -> Found<N> {
    let mut state = *state;
    engine.refit(&mut state)?;
    let bodies = |kind| {
        engine
            .places(kind)
            .map(|(form, anchor)| engine.masks.forms[form].body << anchor)
            .collect_vec()
    };
    let splits = (0..engine.masks.counts.len()).map(|kind| (kind, bodies(kind)));
    for (kind, bodies) in
        splits.filter(|(_, bodies)| (1..=MOST_PLACES).contains(&bodies.len())).collect_vec()
    {
        let (mut ship, mut water, mut possible) = (state.open, state.open, Vec::new());
        for &body in &bodies {
            let mut case = state;
            if engine
                .lay(&mut case, body)
                .and_then(|()| engine.follow(&mut case, Level::Master))
                .is_ok()
            {
                ship &= case.ship;
                water -= case.ship | case.open;
                possible.push(body);
            }
        }
        let focus =
            possible.iter().copied().reduce(|all, body| all | body).ok_or(Clash::NoPlace(kind))?;
        if (ship | water).any() {
            return state.news(
                Reason::Cases { kind, places: bodies.len(), possible: possible.len() },
                focus,
                ship,
                water,
            );
        }
    }
    Ok(None)
}
