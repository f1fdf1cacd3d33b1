//! The drawing list as a PDF, with subsets of its fonts embedded.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use printpdf::{
    Color, DictItem, ExternalStream, ExternalXObject, FontId, Greyscale, Mm, Op, ParsedFont,
    PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, TextItem, TextMatrix,
    XObject, XObjectId, XObjectTransform,
};

use super::fonts::{FIRST_FONT, Face, Fonts};
use super::page::{BLACK, Page, PlacedPicture, Text, Turn, WHITE};
use super::pdf_facts::{EmbeddedFont, PdfFacts};
use super::pdf_paths::{POINTS_PER_MM, path_operators};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::MAX_PAGES;

/// The keys and values that describe a stream.
type Dictionary = BTreeMap<String, DictItem>;

/// A document that takes its pages one at a time. Each page's paths are compressed at once, as an
/// operator for each would take a hundred times the memory.
pub(crate) struct Pdf {
    document: PdfDocument,
    facts: PdfFacts,
    /// The characters that have been set so far.
    characters: BTreeMap<Face, BTreeSet<char>>,
}

impl Pdf {
    pub fn new(facts: PdfFacts) -> Self {
        Self { document: PdfDocument::new(&facts.title), facts, characters: BTreeMap::new() }
    }

    pub fn add(&mut self, page: Page) -> Result<()> {
        if self.document.pages.len() == MAX_PAGES {
            let error = Error::input(message!("error-pdf-too-long", limit = MAX_PAGES));
            return Err(error.with_remedy(Remedy::InParts));
        }
        let mut ops = Vec::new();
        for picture in &page.pictures {
            ops.push(self.embed_picture(picture, page.height));
        }
        ops.push(self.embed_paths(&page));
        ops.extend(text_operators(&page));
        ops.shrink_to_fit();
        for text in &page.texts {
            self.characters.entry(text.face).or_default().extend(text.text.chars());
        }
        self.document.pages.push(PdfPage::new(Mm(page.width as f32), Mm(page.height as f32), ops));
        if let Some(bookmark) = &page.bookmark {
            self.document.add_bookmark(bookmark, self.document.pages.len());
        }
        Ok(())
    }

    pub fn finish(mut self, fonts: &Fonts) -> Result<Vec<u8>> {
        let embedded = self.embed_fonts(fonts)?;
        // printpdf's own optimiser would merge labels into runs, at a cost in time and memory.
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut warnings = Vec::new();
        let mut document = printpdf::to_lopdf_doc(&self.document, &options, &mut warnings);
        drop(self.document);
        self.facts.write_into(&mut document, &embedded).map_err(not_written)?;
        document.compress();
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).map_err(not_written)?;
        Ok(bytes)
    }

    /// Stores a picture, and returns the operator that draws it.
    fn embed_picture(&mut self, placed: &PlacedPicture, page_height: f64) -> Op {
        let PlacedPicture { area, picture } = placed;
        let mut dictionary = stream_dictionary("Image");
        dictionary.insert("ColorSpace".into(), name("DeviceGray"));
        dictionary.insert("BitsPerComponent".into(), DictItem::Int(u8::BITS.into()));
        dictionary.insert("Width".into(), DictItem::Int(picture.width as i64));
        dictionary.insert("Height".into(), DictItem::Int(picture.height() as i64));
        let transform = XObjectTransform {
            translate_x: Some(Pt(points(area.x))),
            translate_y: Some(Pt(points(page_height - area.bottom()))),
            scale_x: Some(points(area.width)),
            scale_y: Some(points(area.height)),
            ..XObjectTransform::default()
        };
        let id = self.embed_stream(dictionary, &picture.pixels);
        Op::UseXobject { id, transform }
    }

    /// Stores all the paths of a page, and returns the operator that draws them.
    fn embed_paths(&mut self, page: &Page) -> Op {
        let bounds = [0.0, 0.0, points(page.width), points(page.height)].map(DictItem::Real);
        let mut dictionary = stream_dictionary("Form");
        dictionary.insert("BBox".into(), DictItem::Array(bounds.into()));
        dictionary.insert("Resources".into(), DictItem::Dict { map: Dictionary::new() });
        let id = self.embed_stream(dictionary, path_operators(page).as_bytes());
        Op::UseXobject { id, transform: XObjectTransform::default() }
    }

    fn embed_stream(&mut self, dictionary: Dictionary, content: &[u8]) -> XObjectId {
        let stream =
            ExternalStream { dict: dictionary, content: deflate(content), compress: false };
        let object = ExternalXObject { stream, width: None, height: None, dpi: None };
        let objects = &mut self.document.resources.xobjects.map;
        let id = XObjectId(format!("X{}", objects.len()));
        objects.insert(id.clone(), XObject::External(object));
        id
    }

    fn embed_fonts(&mut self, fonts: &Fonts) -> Result<Vec<EmbeddedFont>> {
        let mut embedded = Vec::new();
        for (&face, characters) in &self.characters {
            let file = fonts.subset(face, characters)?;
            let mut warnings = Vec::new();
            let Some(font) = ParsedFont::from_bytes(&file, FIRST_FONT, &mut warnings) else {
                let error = Error::input(message!("error-font-not-embedded"));
                return Err(error.with_remedy(Remedy::OtherFont));
            };
            self.document.resources.fonts.map.insert(font_id(face), PdfFont::new(font));
            let name = fonts.postscript_name(face);
            embedded.push(EmbeddedFont::new(face.name(), &name, &file, fonts.cap_height(face)));
        }
        Ok(embedded)
    }
}

fn not_written(reason: impl Display) -> Error {
    Error::input(message!("error-pdf-not-written", reason = reason.to_string()))
}

/// What every embedded stream says of itself.
fn stream_dictionary(subtype: &str) -> Dictionary {
    let mut dictionary = Dictionary::new();
    dictionary.insert("Type".into(), name("XObject"));
    dictionary.insert("Subtype".into(), name(subtype));
    dictionary.insert("Filter".into(), name("FlateDecode"));
    dictionary
}

fn name(name: &str) -> DictItem {
    DictItem::Name(name.as_bytes().to_vec())
}

fn deflate(content: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content).expect("writing to memory cannot fail");
    encoder.finish().expect("writing to memory cannot fail")
}

/// Sets the texts of a page. The font and the colour are named only where they change.
fn text_operators(page: &Page) -> Vec<Op> {
    let mut ops = vec![Op::StartTextSection];
    let mut last: Option<&Text> = None;
    for text in &page.texts {
        if last.is_none_or(|last| last.face != text.face || last.size != text.size) {
            let font = PdfFontHandle::External(font_id(text.face));
            ops.push(Op::SetFont { font, size: Pt(rounded_points(text.size)) });
        }
        let was_white = last.is_some_and(|last| last.white);
        if text.white != was_white {
            let grey = if text.white { WHITE } else { BLACK };
            ops.push(Op::SetFillColor { col: Color::Greyscale(Greyscale::new(grey as f32, None)) });
        }
        ops.push(Op::SetTextMatrix { matrix: text_matrix(text, page.height) });
        ops.push(Op::ShowText { items: vec![TextItem::Text(text.text.clone())] });
        last = Some(text);
    }
    ops.push(Op::EndTextSection);
    ops
}

/// Turns a text and moves it to its place, which a PDF measures from the bottom left.
fn text_matrix(text: &Text, page_height: f64) -> TextMatrix {
    let [from_left, from_top] = text.at;
    let x = rounded_points(from_left);
    let y = rounded_points(page_height - from_top);
    TextMatrix::Raw(match text.turn {
        Turn::Level => [1.0, 0.0, 0.0, 1.0, x, y],
        Turn::Upward => [0.0, 1.0, -1.0, 0.0, x, y],
        Turn::UpsideDown => [-1.0, 0.0, 0.0, -1.0, x, y],
    })
}

fn font_id(face: Face) -> FontId {
    FontId(face.name().to_owned())
}

fn points(length: f64) -> f32 {
    (length * POINTS_PER_MM) as f32
}

/// In points, to two decimals.
fn rounded_points(length: f64) -> f32 {
    let hundredths = (length * POINTS_PER_MM * 100.0).round();
    hundredths as f32 / 100.0
}
