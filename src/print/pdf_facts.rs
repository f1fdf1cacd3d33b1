//! What a PDF says of itself: its title, language and maker, its fonts' names, and how to show it.
//!
//! printpdf fills these in with empty texts, a date in 1970, a claim to be PDF/X and an identifier
//! from a counter, so they are written over.

use flate2::Crc;
use lopdf::{
    Dictionary, Document, Object, ObjectId, Result, StringFormat, dictionary, text_string,
};
use md5::{Digest, Md5};

/// The first version that can ask a viewer not to scale the pages when it prints them.
const VERSION: &str = "1.6";
const PRODUCER: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
/// The name of a font that is embedded in part starts with so many capitals and a plus.
const SUBSET_TAG_LETTERS: usize = 6;
const LETTERS_IN_ALPHABET: u8 = 26;
/// A font's measures are in thousandths of an em.
const UNITS_PER_EM: f64 = 1000.0;

pub(crate) struct PdfFacts {
    pub title: String,
    /// A code such as `sk`.
    pub language: &'static str,
    /// Whether it is shown as an open book, with its first page on the right.
    pub has_facing_pages: bool,
}

pub(super) struct EmbeddedFont {
    /// What the pages call it.
    pub key: &'static str,
    name: String,
    /// In ems.
    cap_height: f64,
}

impl EmbeddedFont {
    /// Other subsets of the font get other names, so that files can be merged.
    pub fn new(key: &'static str, name: &str, subset: &[u8], cap_height: f64) -> Self {
        let letter = |byte: &u8| char::from(b'A' + byte % LETTERS_IN_ALPHABET);
        let tag: String = Md5::digest(subset).iter().take(SUBSET_TAG_LETTERS).map(letter).collect();
        Self { key, name: format!("{tag}+{name}"), cap_height }
    }

    /// `id` is that of the font's dictionary.
    fn describe(&self, document: &mut Document, id: ObjectId) -> Result<()> {
        let name = Object::Name(self.name.clone().into_bytes());
        let descendants = document.get_dictionary(id)?.get(b"DescendantFonts")?.as_array()?.clone();
        let mut references = Vec::new();
        for descendant in &descendants {
            let mut glyphs = descendant.as_dict()?.clone();
            glyphs.set("BaseFont", name.clone());
            let descriptor_id = glyphs.get(b"FontDescriptor")?.as_reference()?;
            let descriptor = document.get_dictionary_mut(descriptor_id)?;
            descriptor.set("FontName", name.clone());
            descriptor.set("CapHeight", (UNITS_PER_EM * self.cap_height).round() as i64);
            references.push(Object::Reference(document.add_object(glyphs)));
        }
        let font = document.get_dictionary_mut(id)?;
        font.set("BaseFont", name);
        font.set("DescendantFonts", references);
        Ok(())
    }
}

impl PdfFacts {
    pub(super) fn write_into(&self, document: &mut Document, fonts: &[EmbeddedFont]) -> Result<()> {
        VERSION.clone_into(&mut document.version);
        self.fill_catalog(document.catalog_mut()?);
        let info = document.trailer.get(b"Info")?.as_reference()?;
        document.set_object(info, self.info());

        let pages: Vec<ObjectId> = document.page_iter().collect();
        for &page in &pages {
            drop_empty_entries(document, page)?;
        }
        // All the pages share one list of fonts.
        if let Some(&page) = pages.first() {
            let resources = resources_of(document, page)?;
            for font in fonts {
                let list = document.get_dictionary(resources)?.get_deref(b"Font", document)?;
                let id = list.as_dict()?.get(font.key.as_bytes())?.as_reference()?;
                font.describe(document, id)?;
            }
        }
        let identifier = self.identifier(document);
        document.trailer.set("ID", vec![identifier.clone(), identifier]);
        Ok(())
    }

    fn fill_catalog(&self, catalog: &mut Dictionary) {
        let mode = if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" };
        let layout = if self.has_facing_pages { "TwoPageRight" } else { "OneColumn" };
        catalog.set("PageMode", mode);
        catalog.set("PageLayout", layout);
        catalog.set("Lang", text_string(self.language));
        catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
    }

    /// It has no date, so that equal inputs give equal bytes.
    fn info(&self) -> Dictionary {
        let mut info = dictionary! { "Producer" => text_string(PRODUCER) };
        if !self.title.is_empty() {
            info.set("Title", text_string(&self.title));
        }
        info
    }

    /// A digest of the title and of all that the pages show.
    fn identifier(&self, document: &Document) -> Object {
        let mut digest = Md5::new_with_prefix(&self.title);
        for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
            // MD5 would be slow over all of a long document.
            let mut checksum = Crc::new();
            checksum.update(&stream.content);
            digest.update(checksum.sum().to_le_bytes());
        }
        Object::String(digest.finalize().to_vec(), StringFormat::Hexadecimal)
    }
}

fn resources_of(document: &Document, page: ObjectId) -> Result<ObjectId> {
    document.get_dictionary(page)?.get(b"Resources")?.as_reference()
}

/// No page has links, graphics states or shadings, but printpdf gives each a list of them.
fn drop_empty_entries(document: &mut Document, page: ObjectId) -> Result<()> {
    document.get_dictionary_mut(page)?.remove(b"Annots");
    let resources = resources_of(document, page)?;
    for key in ["ExtGState", "Shading"] {
        let entry = document.get_dictionary_mut(resources)?.remove(key.as_bytes());
        if let Some(Object::Reference(list)) = entry {
            document.objects.remove(&list);
        }
    }
    Ok(())
}
