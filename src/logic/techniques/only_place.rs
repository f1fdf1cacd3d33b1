//! The only place: the remaining ships of a kind must lie somewhere. For the last one, all its
//! places may agree on some cells. For several, if the board has room for no more than that many,
//! each of them is confined to a stretch of its own.

use super::agreement::Agreement;
use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};
use crate::rules::FormMask;

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, _: Grain) -> Found<N> {
    for kind in 0..engine.masks.counts.len() {
        let found = match state.left[kind] {
            0 => continue,
            1 => last_ship(engine, state, kind)?,
            _ => several_ships(engine, state, kind)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// What all the places of the last ship of a kind agree on.
#[inline]
fn last_ship<const N: usize>(engine: &Engine<N>, state: &State<N>, kind: usize) -> Found<N> {
    let agreed = Agreement::of(engine.frame(), engine.bodies(kind));
    if agreed.covered.is_empty() {
        return Err(Clash::NoPlace(kind));
    }
    state.finding(Reason::OnlyPlace { kind, left: 1 }, agreed.covered, agreed.ship, agreed.water)
}

/// If there is only just room for the ships of a kind, what the places of one of them agree on.
#[inline]
fn several_ships<const N: usize>(engine: &Engine<N>, state: &State<N>, kind: usize) -> Found<N> {
    let left = usize::from(state.left[kind]);
    let forms = engine.masks.forms_of[kind]
        .clone()
        .map(|form| (&engine.masks.forms[form], engine.fits.anchors[form]));
    let packed = forms.clone().flat_map(|(form, fits)| packing(engine, form, fits));
    let room = packed.take(left + 1).count();
    if room < left {
        return Err(Clash::NoPlace(kind));
    }
    if room > left {
        return Ok(None);
    }
    for (form, fits) in forms {
        for first in packing(engine, form, fits) {
            let agreed = within_stretch(engine, form, fits, first);
            if agreed.decides_any_of(state.open) {
                let reason = Reason::OnlyPlace { kind, left };
                return state.finding(reason, agreed.covered, agreed.ship, agreed.water);
            }
        }
    }
    Ok(None)
}

/// What the places agree on of the ship that lies at `first` when all are packed from the start.
/// It can slide on from there for as long as the others still fit.
fn within_stretch<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    fits: Bits<N>,
    first: usize,
) -> Agreement<N> {
    let room = packing(engine, form, fits).count();
    let leaves_room = |anchor: usize| {
        let passed: Bits<N> = rivals(engine, form, first).collect();
        let blocked: Bits<N> = rivals(engine, form, anchor).collect();
        packing(engine, form, fits - passed - blocked).count() + 1 == room
    };
    let anchors =
        rivals(engine, form, first).filter(|&anchor| fits.has(anchor) && leaves_room(anchor));
    Agreement::of(engine.frame(), anchors.map(|anchor| form.body << anchor))
}

/// `anchor`, and the anchors after it in its line from which a straight form would touch it.
/// Where ships need not be straight, `anchor` alone.
fn rivals<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    anchor: usize,
) -> impl Iterator<Item = usize> + use<N> {
    let frame = engine.frame();
    let at = frame.cell(anchor);
    let lies_across = matches!(form.offsets.get(1), None | Some(1));
    let step = if lies_across { 1 } else { frame.stride() };
    let to_edge =
        if lies_across { frame.size.width() - at.col } else { frame.size.height() - at.row };
    let count = if engine.straight { to_edge.min(form.offsets.len() + 1) } else { 1 };
    (0..count).map(move |along| anchor + along * step)
}

/// As many anchors as there can be with no two in each other's way along a line.
fn packing<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    mut fits: Bits<N>,
) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let anchor = fits.first()?;
        fits -= rivals(engine, form, anchor).collect();
        Some(anchor)
    })
}
