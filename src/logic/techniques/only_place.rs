//! The only place: the remaining ships of a kind must lie somewhere. For the last one, all its
//! places may agree on some cells. For several, if the board has room for no more than that many,
//! each of them is confined to a stretch of its own.

use std::cmp::Ordering;

use super::agreement::agreement;
use crate::board::Bits;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};
use crate::rules::{FormMask, Spot};

/// What the first kind shows that has something to add.
#[inline]
pub fn anywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    for kind in 0..engine.masks.counts.len() {
        let finding = of_kind(engine, state, kind, state.open)?;
        if finding.decides_any_of(state.open) {
            return Ok(finding);
        }
    }
    Ok(Finding::NOTHING)
}

/// What the places of one ship of a kind agree on. Of several ships, it takes one that decides
/// some of the `wanted` cells.
#[inline]
pub fn of_kind<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    kind: usize,
    wanted: Bits<N>,
) -> Found<N> {
    match usize::from(state.left[kind]) {
        0 => Ok(Finding::NOTHING),
        1 => agreement(engine.frame(), engine.bodies(kind)).ok_or(Clash::NoPlace(kind)),
        left => match room(engine, kind, left + 1).cmp(&left) {
            Ordering::Less => Err(Clash::NoPlace(kind)),
            Ordering::Equal => Ok(in_one_stretch(engine, kind, wanted)),
            Ordering::Greater => Ok(Finding::NOTHING),
        },
    }
}

/// How many ships of a kind there is room for, up to `most`.
#[inline]
fn room<const N: usize>(engine: &Engine<N>, kind: usize, most: usize) -> usize {
    let mut room = 0;
    for form in engine.masks.forms_of[kind].clone() {
        let anchors = packing(engine, &engine.masks.forms[form], engine.fits.anchors[form]);
        room += anchors.take(most - room).count();
    }
    room
}

fn in_one_stretch<const N: usize>(engine: &Engine<N>, kind: usize, wanted: Bits<N>) -> Finding<N> {
    stretches(engine, kind)
        .filter_map(|bodies| agreement(engine.frame(), bodies.into_iter()))
        .find(|agreed| agreed.decides_any_of(wanted))
        .unwrap_or(Finding::NOTHING)
}

/// For each ship of a kind that the board has room for, the places that it can take while all the
/// others still fit.
pub fn stretches<const N: usize>(
    engine: &Engine<N>,
    kind: usize,
) -> impl Iterator<Item = Vec<Bits<N>>> {
    packed(engine, kind).map(|first| stretch(engine, first))
}

/// As many ships of a kind as there is room for, each as near the start of its line as it can be.
#[inline]
fn packed<const N: usize>(engine: &Engine<N>, kind: usize) -> impl Iterator<Item = Spot> {
    engine.masks.forms_of[kind].clone().flat_map(move |form| {
        let anchors = packing(engine, &engine.masks.forms[form], engine.fits.anchors[form]);
        anchors.map(move |anchor| Spot::new(form, anchor))
    })
}

/// The places of the ship that lies at `first` when all are packed from the start. It can slide on
/// from there for as long as the others still fit.
fn stretch<const N: usize>(engine: &Engine<N>, first: Spot) -> Vec<Bits<N>> {
    let form = engine.masks.form_at(first);
    let fits = engine.fits.anchors[first.form()];
    let room = packing(engine, form, fits).count();
    let passed = rivals(engine, form, first.anchor());
    let leaves_room = |&anchor: &usize| {
        let blocked = rivals(engine, form, anchor);
        packing(engine, form, fits - passed - blocked).count() + 1 == room
    };
    (passed & fits).ones().filter(leaves_room).map(|anchor| form.body << anchor).collect()
}

/// `anchor`, and the anchors after it in its line from which a straight form would touch it.
/// Where ships need not be straight, `anchor` alone.
#[inline]
fn rivals<const N: usize>(engine: &Engine<N>, form: &FormMask<N>, anchor: usize) -> Bits<N> {
    if !engine.straight {
        return Bits::one(anchor);
    }
    let step = form.offsets.get(1).copied().unwrap_or(1);
    // Past the end of a row comes its unused bit, and past the end of a column no cell at all.
    (form.body | form.body << step) << anchor
}

/// As many anchors as there can be with no two in each other's way along a line.
fn packing<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    mut fits: Bits<N>,
) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let anchor = fits.first()?;
        fits -= rivals(engine, form, anchor);
        Some(anchor)
    })
}
