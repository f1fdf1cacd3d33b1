//! The drawing list as a PDF, with subsets of its fonts embedded.
//!
//! printpdf makes the document: its pages, outline and fonts. What each page shows comes from
//! `pdf_page`. Its text can be written only once the fonts are subset, so a PDF is made in three steps:
//! [`Pdf::add`] for each page, [`Pdf::embed_fonts`], and [`Pdf::finish`] with the pages' text written.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use lopdf::{Dictionary, Document, ObjectId};
use printpdf::{
    FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem, cff_charset_gid_to_cid_map,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fonts::{FIRST_FONT, Face, Fonts};
use super::pdf_facts::{EmbeddedFont, PdfFacts};
use super::pdf_page::{DrawnPage, WrittenPage};
use super::pdf_text::Codes;
use crate::error::{Error, Remedy, Result, message};
use crate::limits::MAX_PAGES;

/// A document that takes its pages one at a time.
pub(super) struct Pdf {
    document: PdfDocument,
    facts: PdfFacts,
    /// The characters that have been set so far.
    characters: BTreeMap<Face, FxHashSet<char>>,
    fonts: Vec<EmbeddedFont>,
}

impl Pdf {
    pub fn new(facts: PdfFacts) -> Self {
        let document = PdfDocument::new(&facts.title);
        Self { document, facts, characters: BTreeMap::new(), fonts: Vec::new() }
    }

    /// Adds an empty page in the place of this one, and notes the characters that it needs.
    pub fn add(&mut self, page: &DrawnPage) -> Result<()> {
        if self.document.pages.len() == MAX_PAGES {
            let error = Error::input(message!("error-pdf-too-long", limit = MAX_PAGES));
            return Err(error.with_remedy(Remedy::InParts));
        }
        for &(face, character) in &page.text.alphabet {
            self.characters.entry(face).or_default().insert(character);
        }
        let empty = PdfPage::new(Mm(page.width as f32), Mm(page.height as f32), Vec::new());
        self.document.pages.push(empty);
        if let Some(bookmark) = &page.bookmark {
            self.document.add_bookmark(bookmark, self.document.pages.len());
        }
        Ok(())
    }

    /// Embeds the characters of all the pages, and gives their codes.
    pub fn embed_fonts(&mut self, fonts: &Fonts) -> Result<Codes> {
        let mut codes = Codes::new();
        for (face, characters) in std::mem::take(&mut self.characters) {
            let (font, own_codes) =
                self.embed_font(fonts, face, characters.into_iter().collect())?;
            self.fonts.push(font);
            codes.insert(face, own_codes);
        }
        Ok(codes)
    }

    /// The file, with what each page shows.
    pub fn finish(self, pages: &mut dyn Iterator<Item = WrittenPage>) -> Result<Vec<u8>> {
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let mut document = printpdf::to_lopdf_doc(&self.document, &options, &mut Vec::new());
        let ids: Vec<ObjectId> = document.page_iter().collect();
        for (id, page) in ids.into_iter().zip(pages) {
            fill_page(&mut document, id, page).map_err(not_written)?;
        }
        self.facts.write_into(&mut document, &self.fonts).map_err(not_written)?;
        document.compress();
        let mut bytes = Vec::new();
        document.save_to(&mut bytes).map_err(not_written)?;
        Ok(bytes)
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
}

/// Gives one of printpdf's pages its content.
fn fill_page(document: &mut Document, id: ObjectId, written: WrittenPage) -> lopdf::Result<()> {
    let mut drawings = Dictionary::new();
    for (name, stream) in written.drawings {
        drawings.set(name, document.add_object(stream));
    }
    let page = document.get_dictionary(id)?;
    let contents = page.get(b"Contents")?.as_reference()?;
    let resources = page.get(b"Resources")?.as_reference()?;
    document.set_object(contents, written.content);
    let resources = document.get_dictionary_mut(resources)?;
    let shared_list = resources.get(b"XObject")?.as_reference()?;
    resources.set("XObject", drawings);
    document.objects.remove(&shared_list);
    Ok(())
}

fn not_written(reason: impl Display) -> Error {
    Error::input(message!("error-pdf-not-written", reason = reason.to_string()))
}
