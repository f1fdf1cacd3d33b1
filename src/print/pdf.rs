//! The drawing list as a PDF, with subsets of its fonts embedded.
//!
//! printpdf makes the document: its pages, outline and fonts. What each page shows is written here and
//! compressed at once, as a printpdf operator for each line and label would take a hundred times the
//! memory.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write as _};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use printpdf::{
    FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem, cff_charset_gid_to_cid_map,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fonts::{FIRST_FONT, Face, Fonts};
use super::page::{Page, PlacedPicture};
use super::pdf_facts::{EmbeddedFont, PdfFacts};
use super::pdf_paths::{POINTS_PER_MM, path_operators};
use super::pdf_text::{Codes, PageText};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::MAX_PAGES;

/// With the usual level, 6, compressing is the biggest part of writing a page.
const COMPRESSION: Compression = Compression::new(2);

/// A document that takes its pages one at a time.
pub(crate) struct Pdf {
    document: PdfDocument,
    contents: Vec<Content>,
    facts: PdfFacts,
    /// The characters that have been set so far.
    characters: BTreeMap<Face, FxHashSet<char>>,
    /// It is kept from stream to stream, as setting one up takes as long as a short stream does.
    compressor: ZlibEncoder<Vec<u8>>,
}

/// What one page shows.
struct Content {
    /// Its pictures, and then its paths.
    drawings: Vec<Drawing>,
    text: PageText,
}

/// A picture or a form, and its place on a page.
struct Drawing {
    stream: Stream,
    /// How much it is stretched, across and up.
    scale: [f32; 2],
    /// Where its bottom left corner goes, in points from the page's.
    corner: [f32; 2],
}

impl Pdf {
    pub fn new(facts: PdfFacts) -> Self {
        Self {
            document: PdfDocument::new(&facts.title),
            contents: Vec::new(),
            facts,
            characters: BTreeMap::new(),
            compressor: ZlibEncoder::new(Vec::new(), COMPRESSION),
        }
    }

    pub fn add(&mut self, page: Page) -> Result<()> {
        if self.document.pages.len() == MAX_PAGES {
            let error = Error::input(message!("error-pdf-too-long", limit = MAX_PAGES));
            return Err(error.with_remedy(Remedy::InParts));
        }
        let mut drawings = Vec::new();
        for picture in &page.pictures {
            drawings.push(self.picture(picture, page.height));
        }
        drawings.push(self.paths(&page));
        self.contents.push(Content { drawings, text: PageText::of(&page) });
        for text in &page.texts {
            self.characters.entry(text.face).or_default().extend(text.text.chars());
        }
        let empty = PdfPage::new(Mm(page.width as f32), Mm(page.height as f32), Vec::new());
        self.document.pages.push(empty);
        if let Some(bookmark) = &page.bookmark {
            self.document.add_bookmark(bookmark, self.document.pages.len());
        }
        Ok(())
    }

    pub fn finish(mut self, fonts: &Fonts) -> Result<Vec<u8>> {
        let mut embedded = Vec::new();
        let mut codes = Codes::new();
        for (face, characters) in std::mem::take(&mut self.characters) {
            let (font, own_codes) =
                self.embed_font(fonts, face, characters.into_iter().collect())?;
            embedded.push(font);
            codes.insert(face, own_codes);
        }
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut document = printpdf::to_lopdf_doc(&self.document, &options, &mut Vec::new());
        let pages: Vec<ObjectId> = document.page_iter().collect();
        for (page, content) in pages.into_iter().zip(std::mem::take(&mut self.contents)) {
            self.fill_page(&mut document, page, content, &codes).map_err(not_written)?;
        }
        self.facts.write_into(&mut document, &embedded).map_err(not_written)?;
        document.compress();
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).map_err(not_written)?;
        Ok(bytes)
    }

    fn picture(&mut self, placed: &PlacedPicture, page_height: f64) -> Drawing {
        let PlacedPicture { area, picture } = placed;
        let dictionary = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "ColorSpace" => "DeviceGray",
            "BitsPerComponent" => u8::BITS,
            "Width" => picture.width as i64,
            "Height" => picture.height() as i64,
        };
        Drawing {
            stream: self.stream(dictionary, &picture.pixels),
            scale: [area.width, area.height].map(points),
            corner: [area.x, page_height - area.bottom()].map(points),
        }
    }

    /// All the paths of a page, as one form.
    fn paths(&mut self, page: &Page) -> Drawing {
        let bounds = [0.0, 0.0, page.width, page.height].map(|length| Object::Real(points(length)));
        let dictionary = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => Vec::from(bounds),
            "Resources" => Dictionary::new(),
        };
        let stream = self.stream(dictionary, path_operators(page).as_bytes());
        Drawing { stream, scale: [1.0; 2], corner: [0.0; 2] }
    }

    fn stream(&mut self, mut dictionary: Dictionary, content: &[u8]) -> Stream {
        self.compressor.write_all(content).expect("writing to memory cannot fail");
        let mut compressed =
            self.compressor.reset(Vec::new()).expect("writing to memory cannot fail");
        compressed.shrink_to_fit();
        dictionary.set("Filter", "FlateDecode");
        Stream::new(dictionary, compressed)
    }

    /// Has printpdf embed these characters of a face, and gives their codes.
    fn embed_font(
        &mut self,
        fonts: &Fonts,
        face: Face,
        characters: BTreeSet<char>,
    ) -> Result<(EmbeddedFont, FxHashMap<char, u16>)> {
        let file = fonts.subset(face, &characters)?;
        let Some(font) = ParsedFont::from_bytes(&file, FIRST_FONT, &mut Vec::new()) else {
            let error = Error::input(message!("error-font-not-embedded"));
            return Err(error.with_remedy(Remedy::OtherFont));
        };
        // A code is the number of a glyph, unless the font has a numbering of its own.
        let own_numbering = cff_charset_gid_to_cid_map(&file, FIRST_FONT).unwrap_or_default();
        let mut codes = FxHashMap::default();
        for &character in &characters {
            let glyph = font.lookup_glyph_index(character.into()).unwrap_or(0);
            codes.insert(character, own_numbering.get(&glyph).copied().unwrap_or(glyph));
        }
        let id = FontId(face.name().to_owned());
        self.document.resources.fonts.map.insert(id.clone(), PdfFont::new(font));
        // printpdf describes only the characters that it sees on a page. This text is replaced
        // with the rest of that page's content.
        self.document.pages[0].ops.extend([
            Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) },
            Op::ShowText { items: vec![TextItem::Text(characters.into_iter().collect())] },
        ]);
        let name = fonts.postscript_name(face);
        Ok((EmbeddedFont::new(face.name(), &name, &file, fonts.cap_height(face)), codes))
    }

    /// Gives one of printpdf's pages its content.
    fn fill_page(
        &mut self,
        document: &mut Document,
        page: ObjectId,
        content: Content,
        codes: &Codes,
    ) -> lopdf::Result<()> {
        let mut operators = String::new();
        let mut drawings = Dictionary::new();
        for (index, drawing) in content.drawings.into_iter().enumerate() {
            let Drawing { stream, scale: [across, up], corner: [x, y] } = drawing;
            drawings.set(format!("X{index}"), document.add_object(stream));
            writeln!(operators, "q {across} 0 0 {up} {x} {y} cm /X{index} Do Q")
                .expect("writing to memory cannot fail");
        }
        content.text.write_operators(codes, &mut operators);
        let page = document.get_dictionary(page)?;
        let contents = page.get(b"Contents")?.as_reference()?;
        let resources = page.get(b"Resources")?.as_reference()?;
        document.set_object(contents, self.stream(Dictionary::new(), operators.as_bytes()));
        let resources = document.get_dictionary_mut(resources)?;
        let shared_list = resources.get(b"XObject")?.as_reference()?;
        resources.set("XObject", drawings);
        document.objects.remove(&shared_list);
        Ok(())
    }
}

fn not_written(reason: impl Display) -> Error {
    Error::input(message!("error-pdf-not-written", reason = reason.to_string()))
}

fn points(length: f64) -> f32 {
    (length * POINTS_PER_MM) as f32
}
