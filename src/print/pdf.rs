//! The drawing list as a PDF, with subsets of its fonts embedded.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::Write as _;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use printpdf::{
    Color, DictItem, ExternalStream, ExternalXObject, FontId, Greyscale, Mm, Op, ParsedFont,
    PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, TextItem, TextMatrix,
    XObject, XObjectId, XObjectTransform,
};

use super::canvas::{Ink, Picture, Segment, Text, Turn};
use super::fonts::Face;
use super::{Fonts, Page};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::MAX_PAGES;

/// Points to the millimetre.
const POINTS: f64 = 72.0 / 25.4;

/// A document that takes its pages one at a time. Each page's paths are compressed at once, as an
/// operator for each would take a hundred times the memory.
pub(crate) struct Pdf {
    document: PdfDocument,
    characters: BTreeMap<Face, BTreeSet<char>>,
}

fn font_id(face: Face) -> FontId {
    FontId(format!("{face:?}"))
}

fn name(name: &str) -> DictItem {
    DictItem::Name(name.as_bytes().to_vec())
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        Self { document: PdfDocument::new(title), characters: BTreeMap::new() }
    }

    pub fn add(&mut self, page: Page) -> Result<()> {
        if self.document.pages.len() == MAX_PAGES {
            let error = Error::input(message!("error-pdf-too-long", limit = MAX_PAGES));
            return Err(error.with_remedy(Remedy::InParts));
        }
        let mut ops = Vec::new();
        for (at, Picture { width, pixels }) in &page.pictures {
            let [x, y, across, down] = [at.x, page.height - at.bottom(), at.width, at.height]
                .map(|length| (length * POINTS) as f32);
            let keys = [
                ("Subtype", name("Image")),
                ("ColorSpace", name("DeviceGray")),
                ("BitsPerComponent", DictItem::Int(8)),
            ];
            let size = [
                ("Width", DictItem::Int(*width as i64)),
                ("Height", DictItem::Int((pixels.len() / width) as i64)),
            ];
            let transform = XObjectTransform {
                translate_x: Some(Pt(x)),
                translate_y: Some(Pt(y)),
                scale_x: Some(across),
                scale_y: Some(down),
                ..Default::default()
            };
            ops.push(self.embed(keys.into_iter().chain(size), pixels, transform));
        }
        let bounds = [0.0, 0.0, page.width, page.height]
            .map(|length| DictItem::Real((length * POINTS) as f32));
        let keys = [
            ("Subtype", name("Form")),
            ("BBox", DictItem::Array(bounds.into())),
            ("Resources", DictItem::Dict { map: BTreeMap::new() }),
        ];
        ops.push(self.embed(keys, paths(&page).as_bytes(), XObjectTransform::default()));
        self.set(&page, &mut ops);
        ops.shrink_to_fit();
        self.document.pages.push(PdfPage::new(Mm(page.width as f32), Mm(page.height as f32), ops));
        if let Some(bookmark) = &page.bookmark {
            self.document.add_bookmark(bookmark, self.document.pages.len());
        }
        Ok(())
    }

    /// Stores a compressed stream, and returns the operator that draws it.
    fn embed(
        &mut self,
        keys: impl IntoIterator<Item = (&'static str, DictItem)>,
        content: &[u8],
        transform: XObjectTransform,
    ) -> Op {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let content = encoder
            .write_all(content)
            .and_then(|()| encoder.finish())
            .expect("writing to memory cannot fail");
        let dict = keys
            .into_iter()
            .chain([("Type", name("XObject")), ("Filter", name("FlateDecode"))])
            .map(|(key, value)| (key.to_owned(), value));
        let stream = ExternalStream { dict: dict.collect(), content, compress: false };
        let objects = &mut self.document.resources.xobjects.map;
        let id = XObjectId(format!("X{}", objects.len()));
        objects.insert(
            id.clone(),
            XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None }),
        );
        Op::UseXobject { id, transform }
    }

    fn set(&mut self, page: &Page, ops: &mut Vec<Op>) {
        let points = |length: f64| (length * POINTS * 100.0).round() as f32 / 100.0;
        let mut last: Option<&Text> = None;
        ops.push(Op::StartTextSection);
        for text in &page.texts {
            self.characters.entry(text.face).or_default().extend(text.text.chars());
            if last.is_none_or(|last| (last.face, last.size) != (text.face, text.size)) {
                ops.push(Op::SetFont {
                    font: PdfFontHandle::External(font_id(text.face)),
                    size: Pt(points(text.size)),
                });
            }
            if last.is_some_and(|last| last.white) != text.white {
                ops.push(Op::SetFillColor {
                    col: Color::Greyscale(Greyscale::new(f32::from(text.white), None)),
                });
            }
            let (cos, sin) = match text.turn {
                Turn::Level => (1.0, 0.0),
                Turn::Upward => (0.0, 1.0),
                Turn::UpsideDown => (-1.0, 0.0),
            };
            ops.push(Op::SetTextMatrix {
                matrix: TextMatrix::Raw([
                    cos,
                    sin,
                    0.0 - sin,
                    cos,
                    points(text.at[0]),
                    points(page.height - text.at[1]),
                ]),
            });
            ops.push(Op::ShowText { items: vec![TextItem::Text(text.text.clone())] });
            last = Some(text);
        }
        ops.push(Op::EndTextSection);
    }

    pub fn finish(mut self, fonts: &Fonts) -> Result<Vec<u8>> {
        for (&face, characters) in &self.characters {
            let font = ParsedFont::from_bytes(&fonts.subset(face, characters)?, 0, &mut Vec::new());
            let font = font.ok_or_else(|| {
                Error::input(message!("error-font-not-embedded")).with_remedy(Remedy::OtherFont)
            })?;
            self.document.resources.fonts.map.insert(font_id(face), PdfFont::new(font));
        }
        // printpdf's own optimiser would merge labels into runs, at a cost in time and memory.
        let mut document = printpdf::to_lopdf_doc(
            &self.document,
            &PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() },
            &mut Vec::new(),
        );
        drop(self.document);
        document.compress();
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).map_err(|error| {
            Error::input(message!("error-pdf-not-written", reason = error.to_string()))
        })?;
        Ok(bytes)
    }
}

/// The page's paths as PDF operators, in whole hundredths of a millimetre from the top left.
fn paths(page: &Page) -> String {
    let unit = POINTS / 100.0;
    let mut out = format!("{unit:.7} 0 0 -{unit:.7} 0 {:.3} cm 1 j\n", page.height * POINTS);
    let whole = |length: f64| (length * 100.0).round() as i64;
    for (ink, segments) in &page.paths {
        let _ = match *ink {
            Ink::Fill(grey) => write!(out, "{grey:.2} g "),
            Ink::Stroke(grey, width) => write!(out, "{grey:.2} G {} w [] 0 d ", whole(width)),
            Ink::Dashed(width) => write!(out, "0 G {} w [200 150] 0 d ", whole(width)),
        };
        for segment in segments {
            let (points, operator) = match *segment {
                Segment::Move(to) => (&[to][..], "m"),
                Segment::Line(to) => (&[to][..], "l"),
                Segment::Curve(first, second, to) => (&[first, second, to][..], "c"),
                Segment::Rect(rect) => (&[[rect.x, rect.y], [rect.width, rect.height]][..], "re"),
                Segment::Close => (&[][..], "h"),
            };
            let _ = points
                .iter()
                .flatten()
                .try_for_each(|&length| write!(out, "{} ", whole(length)))
                .and_then(|()| write!(out, "{operator} "));
        }
        out += if matches!(ink, Ink::Fill(_)) { "f\n" } else { "S\n" };
    }
    out
}
