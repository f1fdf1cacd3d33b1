//! The only place: the remaining ships of a kind must lie somewhere. For the last one, all its
//! places may agree on some cells. For several, if the board has room for no more than that many,
//! each of them is confined to a stretch of its own.

use super::Agreement;
use crate::board::Bits;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};
use crate::rules::FormMask;

#[inline]
pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, _: Grain) -> Found<N> {
    for (kind, forms) in engine.masks.forms_of.iter().enumerate() {
        let left = usize::from(state.left[kind]);
        if left == 0 {
            continue;
        }
        let reason = Reason::OnlyPlace { kind, left };
        if left == 1 {
            let bodies =
                engine.places(kind).map(|(form, anchor)| engine.masks.forms[form].body << anchor);
            let agreed = Agreement::of(engine.frame(), bodies);
            if agreed.reach.is_empty() {
                return Err(Clash::NoPlace(kind));
            }
            if (agreed.ship | agreed.water).meets(state.open) {
                return state.news(reason, agreed.reach, agreed.ship, agreed.water);
            }
            continue;
        }
        let forms =
            forms.clone().map(|form| (&engine.masks.forms[form], engine.fits.anchors[form]));
        let packed = forms.clone().flat_map(|(form, fits)| {
            packing(engine, form, fits).map(move |anchor| (form, fits, anchor))
        });
        match packed.clone().take(left + 1).count() {
            room if room < left => return Err(Clash::NoPlace(kind)),
            room if room > left => continue,
            _ => {}
        }
        for (form, fits, first) in packed {
            // Packed from the start, this ship lies at `first`; it can slide on while all still fit.
            let room = packing(engine, form, fits).count();
            let slides =
                rivals(engine, form, first).filter(|&anchor| fits.has(anchor)).filter(|&anchor| {
                    let others = fits
                        - rivals(engine, form, first).collect()
                        - rivals(engine, form, anchor).collect();
                    packing(engine, form, others).count() + 1 == room
                });
            let agreed = Agreement::of(engine.frame(), slides.map(|anchor| form.body << anchor));
            if (agreed.ship | agreed.water).meets(state.open) {
                return state.news(reason, agreed.reach, agreed.ship, agreed.water);
            }
        }
    }
    Ok(None)
}

/// `anchor`, and the anchors after it in its line from which a straight form would touch it.
fn rivals<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    anchor: usize,
) -> impl Iterator<Item = usize> + Clone + use<N> {
    let frame = engine.frame();
    let at = frame.cell(anchor);
    let (step, to_edge) = match form.offsets.get(1) {
        _ if !engine.straight => (1, 1),
        None | Some(1) => (1, frame.size.width() - at.col),
        Some(_) => (frame.stride(), frame.size.height() - at.row),
    };
    (0..to_edge.min(form.offsets.len() + 1)).map(move |along| anchor + along * step)
}

/// As many anchors as there can be with no two in each other's way along a line.
fn packing<const N: usize>(
    engine: &Engine<N>,
    form: &FormMask<N>,
    mut fits: Bits<N>,
) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let anchor = fits.first()?;
        fits -= rivals(engine, form, anchor).collect();
        Some(anchor)
    })
}
