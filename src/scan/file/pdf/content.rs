//! Looks through a page's instructions for those that the renderer would skip: a stream or an
//! object that is missing, and text in a font that cannot be loaded.

use std::collections::HashSet;

use hayro::hayro_interpret::{
    Context, DummyDevice, InterpreterCache, InterpreterWarning, interpret,
};
use hayro::hayro_syntax::content::TypedIter;
use hayro::hayro_syntax::content::ops::TypedInstruction;
use hayro::hayro_syntax::object::{Array, Name, Object, ObjectIdentifier, Rect, Stream};
use hayro::hayro_syntax::page::{Page, Resources};
use hayro::kurbo;

use super::warnings::Watch;
use crate::error::{Result, refuse};

/// The modes of text that paint nothing. A scanner writes the words that it recognised in them.
const INVISIBLE_MODES: [i64; 2] = [3, 7];
/// The renderer goes no deeper into forms within forms.
const DEEPEST_FORM: usize = 50;

/// Checks a page and the appearances of its annotations.
pub(super) fn check<'a>(page: &Page<'a>, appearances: &[Stream<'a>]) -> Result<()> {
    if !has_all_streams(page) {
        refuse!("error-scan-part-not-drawn");
    }
    let watch = Watch::new(|warning| matches!(warning, InterpreterWarning::UnsupportedFont));
    let cache = InterpreterCache::new();
    let nowhere = kurbo::Rect::ZERO;
    let fonts =
        Context::new(kurbo::Affine::IDENTITY, nowhere, &cache, page.xref(), watch.settings());
    let mut walk = Walk { fonts, watch, forms_seen: HashSet::new() };
    walk.instructions(page.typed_operations(), page.resources(), State::default())?;
    for appearance in appearances {
        walk.form(appearance, page.resources(), State::default())?;
    }
    Ok(())
}

fn has_all_streams(page: &Page) -> bool {
    let decodes = |stream: &Stream| stream.raw_data().is_empty() || stream.decoded_data().is_ok();
    match page.raw().get::<Array>("Contents") {
        Some(parts) => parts.iter::<Stream>().filter(decodes).count() == parts.raw_iter().count(),
        None if page.raw().get_ref("Contents").is_none() => true,
        None => page.raw().get::<Stream>("Contents").is_some_and(|stream| decodes(&stream)),
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    has_font: bool,
    is_text_invisible: bool,
    depth: usize,
}

impl State {
    /// Without its font, text is drawn in Helvetica if it is ASCII, and else left out.
    fn check_text(self, text: &[u8]) -> Result<()> {
        if !self.has_font && !self.is_text_invisible && !text.is_ascii() {
            refuse!("error-scan-font-not-drawn");
        }
        Ok(())
    }
}

struct Walk<'a> {
    /// Where fonts are loaded on trial.
    fonts: Context<'a>,
    watch: Watch,
    forms_seen: HashSet<ObjectIdentifier>,
}

impl<'a> Walk<'a> {
    fn instructions(
        &mut self,
        mut instructions: TypedIter,
        resources: &Resources<'a>,
        mut state: State,
    ) -> Result<()> {
        let mut saved = Vec::new();
        while let Some(instruction) = instructions.next() {
            match instruction {
                TypedInstruction::SaveState(_) => saved.push(state),
                TypedInstruction::RestoreState(_) => state = saved.pop().unwrap_or(state),
                TypedInstruction::TextFont(font) => state.has_font = self.loads(font.0, resources),
                TypedInstruction::SetGraphicsState(name) => {
                    let settings = resources.get_ext_g_state(name.0);
                    state.has_font |= settings.is_some_and(|it| it.contains_key("Font"));
                }
                TypedInstruction::TextRenderingMode(mode) => {
                    state.is_text_invisible = INVISIBLE_MODES.contains(&mode.0.as_i64());
                }
                TypedInstruction::ShowText(text) => state.check_text(text.0.as_bytes())?,
                TypedInstruction::NextLineAndShowText(text) => {
                    state.check_text(text.0.as_bytes())?;
                }
                TypedInstruction::ShowTextWithParameters(text) => {
                    state.check_text(text.2.as_bytes())?;
                }
                TypedInstruction::ShowTexts(parts) => {
                    for text in parts.0.iter::<Object>().filter_map(Object::into_string) {
                        state.check_text(text.as_bytes())?;
                    }
                }
                TypedInstruction::XObject(name) => self.object(name.0, resources, state)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Has the renderer select the font, and listens for its warning.
    fn loads(&mut self, font: &Name, resources: &Resources<'a>) -> bool {
        let escaped: String = font.iter().map(|byte| format!("#{byte:02x}")).collect();
        let select = format!("/{escaped} 1 Tf");
        interpret(TypedIter::new(select.as_bytes()), resources, &mut self.fonts, &mut DummyDevice);
        !self.watch.take() && resources.get_font(font).is_some()
    }

    fn object(&mut self, name: &Name, resources: &Resources<'a>, state: State) -> Result<()> {
        let Some(object) = resources.get_x_object(name) else {
            refuse!("error-scan-part-not-drawn");
        };
        let has_side = |side| object.dict().get::<u32>(side) > Some(0);
        match object.dict().get::<Name>("Subtype").as_deref() {
            Some(b"Form") => self.form(&object, resources, state),
            Some(b"Image") if has_side("Width") && has_side("Height") => Ok(()),
            _ => refuse!("error-scan-part-not-drawn"),
        }
    }

    fn form(&mut self, form: &Stream<'a>, outer: &Resources<'a>, state: State) -> Result<()> {
        if !self.forms_seen.insert(form.obj_id()) || form.raw_data().is_empty() {
            return Ok(());
        }
        let Ok(instructions) = form.decoded_data() else { refuse!("error-scan-part-not-drawn") };
        if form.dict().get::<Rect>("BBox").is_none() || state.depth >= DEEPEST_FORM {
            refuse!("error-scan-part-not-drawn");
        }
        let own = form.dict().get("Resources").map(Resources::new);
        let state = State { depth: state.depth + 1, ..state };
        self.instructions(TypedIter::new(&instructions), own.as_ref().unwrap_or(outer), state)
    }
}
