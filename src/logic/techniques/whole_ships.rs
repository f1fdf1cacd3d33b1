//! Retrograde's pieces. A *whole ship* is a row of pieces that shows a ship of the fleet, on no water
//! and with no ship cell just past an end. Whole ships that are found already count too.
//!
//! - A piece that is part of no whole ship is water.
//! - A ship cell is part of a whole ship.
//! - If a kind has no more whole ships than the fleet needs, they are all real.

use std::cmp::Ordering;

use super::agreement::agreement;
use crate::board::Bits;
use crate::logic::finding::{Finding, Found, VariantClash};
use crate::logic::{Engine, State};

/// What the three show together.
pub fn everywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    let mut found = Finding::NOTHING;
    let mut covered = Bits::EMPTY;
    for kind in 0..engine.masks.counts.len() {
        let whole = WholeShips::of(engine, state, kind);
        found.add(whole.if_just_enough(engine, kind)?);
        covered |= whole.cells;
    }
    found.add(from_strays(engine, state, engine.frame().all - covered)?);
    let unfinished = engine.frame().grow(state.open) & state.ship;
    for ship in engine.frame().clumps(unfinished) {
        found.add(over(engine, state, ship.first().unwrap_or(0))?);
    }
    Ok(found)
}

/// The whole ships of one kind.
struct WholeShips<const N: usize> {
    count: usize,
    cells: Bits<N>,
}

impl<const N: usize> WholeShips<N> {
    #[inline]
    fn of(engine: &Engine<N>, state: &State<N>, kind: usize) -> Self {
        let mut whole = Self { count: 0, cells: Bits::EMPTY };
        for form in engine.masks.forms_of[kind].clone() {
            let anchors = anchors(engine, state, form);
            whole.count += anchors.len();
            whole.cells |= engine.masks.forms[form].spread(anchors);
        }
        whole
    }

    #[inline]
    fn if_just_enough(&self, engine: &Engine<N>, kind: usize) -> Found<N> {
        match self.count.cmp(&engine.masks.counts[kind]) {
            Ordering::Less => Err(VariantClash::FewWholeShips(kind).into()),
            Ordering::Equal => Ok(Finding::ship(self.cells)),
            Ordering::Greater => Ok(Finding::NOTHING),
        }
    }
}

/// The anchors of the whole ships of one form.
#[inline]
fn anchors<const N: usize>(engine: &Engine<N>, state: &State<N>, form: usize) -> Bits<N> {
    let drawn = engine.fits.drawn[form] & engine.masks.forms[form].fits(state.open | state.ship);
    drawn - engine.fits.crowded_by(form, state.ship)
}

/// The open cells among `cells` that are part of no whole ship.
pub fn strays<const N: usize>(engine: &Engine<N>, state: &State<N>, cells: Bits<N>) -> Found<N> {
    let mut strays = cells;
    for kind in 0..engine.masks.counts.len() {
        strays -= WholeShips::of(engine, state, kind).cells;
    }
    from_strays(engine, state, strays)
}

/// What follows from cells that are part of no whole ship.
#[inline]
fn from_strays<const N: usize>(engine: &Engine<N>, state: &State<N>, strays: Bits<N>) -> Found<N> {
    if strays.meets(state.ship) {
        return Err(VariantClash::Stray(engine.first_cell(strays & state.ship)).into());
    }
    Ok(Finding::water(strays & state.open))
}

/// What the whole ships agree on that cover the ship cell at this bit.
pub fn over<const N: usize>(engine: &Engine<N>, state: &State<N>, cell: usize) -> Found<N> {
    if !state.ship.has(cell) {
        return Ok(Finding::NOTHING);
    }
    agreement(engine.frame(), bodies_over(engine, state, cell))
        .ok_or(VariantClash::Stray(engine.cell(cell)).into())
}

pub fn bodies_over<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    cell: usize,
) -> impl Iterator<Item = Bits<N>> {
    engine.masks.forms.iter().enumerate().flat_map(move |(index, form)| {
        let over = form.offsets.iter().filter_map(move |&offset| cell.checked_sub(offset));
        let is_whole = move |&anchor: &usize| {
            engine.fits.drawn[index].has(anchor) && anchors(engine, state, index).has(anchor)
        };
        over.filter(is_whole).map(|anchor| form.body << anchor)
    })
}

/// The whole ships of a kind, if the fleet needs them all.
pub fn just_enough<const N: usize>(engine: &Engine<N>, state: &State<N>, kind: usize) -> Found<N> {
    WholeShips::of(engine, state, kind).if_just_enough(engine, kind)
}

pub fn bodies_of<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    kind: usize,
) -> impl Iterator<Item = Bits<N>> {
    engine.masks.forms_of[kind].clone().flat_map(move |form| {
        anchors(engine, state, form)
            .ones()
            .map(move |anchor| engine.masks.forms[form].body << anchor)
    })
}
