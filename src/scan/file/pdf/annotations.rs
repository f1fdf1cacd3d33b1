//! Sorts a page's annotations and form fields by how they get drawn.
//!
//! Most come with an appearance, which the renderer draws. One that has none goes on the overlay,
//! unless it leaves no mark; if it cannot, the page is refused.

use hayro::hayro_syntax::content::TypedIter;
use hayro::hayro_syntax::content::ops::TypedInstruction;
use hayro::hayro_syntax::object::{Array, Dict, MaybeRef, Name, Object, Rect, Stream};
use hayro::hayro_syntax::page::Page;

use super::overlay::Overlay;
use super::typed::{Typed, field_value, inherited};
use crate::error::{Result, refuse};

/// The flags `Hidden` and `NoView`.
const UNSEEN: u32 = 0b10_0010;

#[derive(Default)]
pub(super) struct Annotations<'a> {
    /// What the renderer will draw.
    pub appearances: Vec<Stream<'a>>,
    pub overlay: Overlay,
}

pub(super) fn sort<'a>(page: &Page<'a>) -> Result<Annotations<'a>> {
    let mut sorted = Annotations::default();
    let Some(list) = page.raw().get::<Array>("Annots") else { return Ok(sorted) };
    // The renderer stops at a gap in the list, such as a deleted annotation may leave.
    let mut is_past_gap = false;
    for entry in list.raw_iter() {
        let annotation = match entry {
            MaybeRef::Ref(reference) => page.xref().get::<Dict>(reference.into()),
            MaybeRef::NotRef(object) => object.into_dict(),
        };
        let Some(annotation) = annotation else {
            is_past_gap = true;
            continue;
        };
        if annotation.get::<u32>("F").unwrap_or(0) & UNSEEN != 0 {
            continue;
        }
        match appearance(&annotation).filter(|_| !is_past_gap) {
            Some(appearance) => sorted.appearances.push(appearance),
            None if sorted.draw(&annotation).is_some() => {}
            None => refuse!("error-scan-mark-not-drawn"),
        }
    }
    Ok(sorted)
}

impl Annotations<'_> {
    /// Draws what an annotation describes, if that is a mark. `None` if it cannot be done.
    fn draw(&mut self, annotation: &Dict) -> Option<()> {
        match annotation.get::<Name>("Subtype")?.as_str() {
            // These are at most a frame or an icon, with what they hold kept off the page.
            "Link" | "Popup" | "Text" | "FileAttachment" => {}
            "Widget" if is_ticked(annotation) => return None,
            "Widget" => {
                if let Some(text) = field_value(annotation) {
                    self.overlay.text(annotation, &Typed::in_field(annotation, &text)?);
                }
            }
            "FreeText" => self.overlay.text(annotation, &Typed::free(annotation)?),
            shape => self.overlay.shape(annotation, shape)?,
        }
        Some(())
    }
}

/// The appearance that shows an annotation as it now is.
fn appearance<'a>(annotation: &Dict<'a>) -> Option<Stream<'a>> {
    annotation.get::<Rect>("Rect")?;
    let stream = match annotation.get::<Dict>("AP")?.get::<Object>("N")? {
        Object::Stream(stream) => stream,
        Object::Dict(states) => states.get::<Stream>(annotation.get::<Name>("AS")?)?,
        _ => return None,
    };
    stream.dict().get::<Rect>("BBox")?;
    // Some programs fill in a field and leave it the appearance of an empty one.
    let is_stale = field_value(annotation).is_some() && !may_show_text(&stream);
    (!is_stale).then_some(stream)
}

/// Whether an appearance shows a string or another object.
fn may_show_text(appearance: &Stream) -> bool {
    let Ok(instructions) = appearance.decoded_data() else { return false };
    let mut instructions = TypedIter::new(&instructions);
    while let Some(instruction) = instructions.next() {
        match instruction {
            TypedInstruction::ShowText(text) if text.0.as_bytes().is_empty() => {}
            TypedInstruction::ShowText(_)
            | TypedInstruction::ShowTexts(_)
            | TypedInstruction::NextLineAndShowText(_)
            | TypedInstruction::ShowTextWithParameters(_)
            | TypedInstruction::XObject(_) => return true,
            _ => {}
        }
    }
    false
}

/// Whether a field is a check box or a radio button that is on.
fn is_ticked(field: &Dict) -> bool {
    let state = field.get::<Name>("AS").or_else(|| inherited(field, "V")?.into_name());
    state.is_some_and(|state| !matches!(state.as_str(), "Off" | ""))
}
