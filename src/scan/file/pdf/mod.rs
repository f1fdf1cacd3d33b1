//! The pages of a PDF, whether scanned or filled in on a screen.
//!
//! The renderer leaves out what it cannot draw, mostly without a word. So each page is first
//! checked by `content` and `rehearsal`, and `annotations` finds the marks that have no appearance,
//! for `overlay` to draw.

mod annotations;
mod content;
mod ending;
mod overlay;
mod rehearsal;
mod typed;
mod warnings;

use hayro::hayro_interpret::{InterpreterWarning, TransformExt};
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::Affine;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};
use hayro::{RenderCache, RenderSettings};
use image::GrayImage;

use self::warnings::Watch;
use super::grey::{grey_image, lightness};
use super::refusal::{check_page_count, unreadable};
use crate::error::{Result, message, refuse};

/// The resolution at which a PDF is read, in pixels to the point: about 220 dpi.
const SCALE: f32 = 3.0;
/// The longest side of a rendered page, in pixels. Some scanners call a pixel a point, and so make
/// a page the size of a door.
const LONGEST_SIDE: f32 = 4200.0;
/// A page with a side of fewer pixels than this is empty.
const SHORTEST_SIDE: f32 = 2.0;

pub(crate) struct PdfFile(Pdf);

impl PdfFile {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self> {
        if ending::is_cut_short(&bytes) {
            refuse!("error-scan-cut-short");
        }
        let Ok(pdf) = Pdf::new(bytes) else { refuse!("error-scan-damaged") };
        check_page_count(pdf.pages().len())?;
        if stated_pages(&pdf) > Some(pdf.pages().len()) {
            refuse!("error-scan-damaged");
        }
        Ok(Self(pdf))
    }

    pub(super) fn pages(&self) -> usize {
        self.0.pages().len()
    }

    /// A page, counted from 0, with all its annotations.
    pub(super) fn render(&self, page: usize) -> Result<GrayImage> {
        let page = &self.0.pages()[page];
        let (width, height) = page.render_dimensions();
        let scale = SCALE.min(LONGEST_SIDE / width.max(height));
        if width.min(height) * scale < SHORTEST_SIDE {
            return Err(unreadable(message!("error-picture-empty-page")));
        }
        let annotations = annotations::sort(page)?;
        content::check(page, &annotations.appearances)?;
        rehearsal::check(page)?;

        let mut canvas = RenderContext::new((width * scale) as u16, (height * scale) as u16);
        let to_pixels = Affine::scale(scale.into()) * page.initial_transform(true).to_kurbo();
        draw(page, to_pixels, &mut canvas)?;
        if let Some(overlay) = annotations.overlay.into_pdf(page.media_box())? {
            for marks in overlay.pages().iter() {
                draw(marks, to_pixels, &mut canvas)?;
            }
        }
        on_white_paper(canvas)
    }
}

/// How many pages the file says that it has. The parser passes over those that it cannot find.
fn stated_pages(pdf: &Pdf) -> Option<usize> {
    let catalog: Dict = pdf.xref().get(pdf.xref().root_id())?;
    catalog.get::<Dict>("Pages")?.get("Count")
}

fn draw<'a>(page: &'a Page<'a>, to_pixels: Affine, canvas: &mut RenderContext) -> Result<()> {
    // Without interpolation, a scan's thin lines come out now one pixel wide and now two.
    let smooth = RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
    // Its other warnings are of fonts and annotations, which have been checked more closely.
    let watch = Watch::new(|warning| matches!(warning, InterpreterWarning::ImageDecodeFailure));
    hayro::render_into(page, &RenderCache::new(), &watch.settings(), &smooth, canvas, to_pixels);
    if watch.take() {
        refuse!("error-scan-picture-not-drawn");
    }
    Ok(())
}

fn on_white_paper(mut canvas: RenderContext) -> Result<GrayImage> {
    canvas.flush();
    let mut pixmap = Pixmap::new(canvas.width(), canvas.height());
    let paper = RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
    canvas.render_with(&mut pixmap, &mut Resources::default(), paper);
    let pixels = pixmap.data_as_u8_slice().chunks_exact(4).map(lightness).collect();
    grey_image(pixmap.width().into(), pixmap.height().into(), pixels)
}
