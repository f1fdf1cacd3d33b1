//! Runs through a page without painting it, to find glyphs and pictures that would not come out.

use hayro::hayro_interpret::font::{Glyph, GlyphId, GlyphRun, OutlineGlyph, StandardFont};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, Paint, RectExt, SoftMask, interpret_page,
};
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::object::Stream;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Point, Rect};

use crate::error::{Error, Result, refuse};
use crate::scan::file::jpeg::has_jpeg_end;
use crate::scan::file::refusal::check_size;

/// Scanners often end a picture a row or two early. This share of a page is within its margin.
const MOST_ROWS_MISSING: f64 = 0.01;
/// The keys under which a picture keeps another, for where it is transparent.
const MASKS: [&str; 2] = ["SMask", "Mask"];
/// The fonts that are built into the renderer.
const STAND_INS: [StandardFont; 14] = [
    StandardFont::Helvetica,
    StandardFont::HelveticaBold,
    StandardFont::HelveticaOblique,
    StandardFont::HelveticaBoldOblique,
    StandardFont::Courier,
    StandardFont::CourierBold,
    StandardFont::CourierOblique,
    StandardFont::CourierBoldOblique,
    StandardFont::TimesRoman,
    StandardFont::TimesBold,
    StandardFont::TimesItalic,
    StandardFont::TimesBoldItalic,
    StandardFont::ZapfDingBats,
    StandardFont::Symbol,
];

pub(super) fn check(page: &Page) -> Result<()> {
    let cache = InterpreterCache::new();
    let area = page.intersected_crop_box().to_kurbo();
    let settings = InterpreterSettings::default();
    let mut context = Context::new(Affine::IDENTITY, area, &cache, page.xref(), settings);
    let mut rehearsal = Rehearsal::default();
    interpret_page(page, &mut context, &mut rehearsal);
    if let Some(error) = rehearsal.picture_error {
        return Err(error);
    }
    if rehearsal.missing_glyphs.iter().any(|&place| area.contains(place)) {
        refuse!("error-scan-font-not-drawn");
    }
    Ok(())
}

#[derive(Default)]
struct Rehearsal {
    missing_glyphs: Vec<Point>,
    picture_error: Option<Error>,
}

impl<'a> Device<'a> for Rehearsal {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let is_clear = matches!(&props.paint, Paint::Color(c) if c.to_rgba().to_rgba8()[3] == 0);
        if is_clear || matches!(mode, DrawMode::Invisible) {
            return;
        }
        for glyph in run.glyphs() {
            if matches!(&**glyph, Glyph::Outline(outline) if is_missing(outline)) {
                self.missing_glyphs.push(props.transform * glyph.transform() * Point::ZERO);
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        if self.picture_error.is_none() {
            self.picture_error = check_picture(&image).err();
        }
        // Some scanners hide the words that they recognised beneath the picture.
        if is_opaque(&image) {
            let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
            let covered = props.transform.transform_rect_bbox(pixels);
            self.missing_glyphs.retain(|&place| !covered.contains(place));
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

/// Whether a glyph has no outline though it is no space.
fn is_missing(glyph: &OutlineGlyph) -> bool {
    if !glyph.outline().is_empty() {
        return false;
    }
    // A font that is in the file knows best which of its glyphs are blank.
    if glyph.glyph_id() != GlyphId::NOTDEF && !is_stand_in(glyph) {
        return false;
    }
    match glyph.as_unicode() {
        Some(BfString::Char(character)) => !is_blank(character),
        Some(BfString::String(text)) => !text.chars().all(is_blank),
        None => glyph.char_code() > u32::from(b' '),
    }
}

/// Whether a glyph is from one of the built-in fonts, which stand in for those not in the file.
fn is_stand_in(glyph: &OutlineGlyph) -> bool {
    let Some(font) = glyph.font_data() else { return false };
    let bytes: &[u8] = (*font.data).as_ref();
    STAND_INS.iter().any(|stand_in| (*stand_in.get_font_data().0).as_ref() == bytes)
}

/// Spaces and controls, and the characters of no width: soft hyphen, joiners and selectors.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}')
}

fn is_opaque(image: &Image) -> bool {
    let Image::Raster(raster) = image else { return false };
    !MASKS.iter().any(|mask| raster.stream().dict().contains_key(mask))
}

fn check_picture(image: &Image) -> Result<()> {
    let stream = match image {
        Image::Raster(raster) => raster.stream(),
        Image::Stencil(stencil) => stencil.stream(),
    };
    check_size(image.width(), image.height())?;
    for mask in MASKS.iter().filter_map(|mask| stream.dict().get::<Stream>(mask)) {
        let side = |side| mask.dict().get(side).unwrap_or(0);
        check_size(side("Width"), side("Height"))?;
    }
    let is_whole = match stream.filters().as_slice() {
        [Filter::DctDecode] => has_jpeg_end(&stream.raw_data()),
        // These are slow to decode twice, and the renderer warns if they fail.
        [.., Filter::DctDecode | Filter::JpxDecode | Filter::Jbig2Decode] => true,
        _ => {
            f64::from(decoded_rows(image)) >= f64::from(image.height()) * (1.0 - MOST_ROWS_MISSING)
        }
    };
    if !is_whole {
        refuse!("error-scan-picture-not-drawn");
    }
    Ok(())
}

fn decoded_rows(image: &Image) -> u32 {
    let mut rows = 0;
    match image {
        Image::Raster(raster) => raster.with_rgba(|pixels, _| rows = pixels.height(), None),
        Image::Stencil(stencil) => stencil.with_stencil(|pixels, _| rows = pixels.height, None),
    }
    rows
}
