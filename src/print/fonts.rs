//! The typeface: which characters it has, how wide they are, and subsets to embed.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use rustc_hash::FxHashMap;

use crate::error::{Error, Remedy, Result, excerpt, message, refuse};

const REGULAR: &[u8] = include_bytes!("../../templates/font/NotoSans-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../templates/font/NotoSans-Bold.ttf");

/// The height of capitals and digits, in ems.
pub(super) const CAP_HEIGHT: f64 = 0.714;
/// A file may hold several fonts. Only the first is used.
pub(super) const FIRST_FONT: usize = 0;
/// The glyph that every font has for the characters that it lacks.
const MISSING_GLYPH: u16 = 0;
/// The width, in ems, that is assumed for a character that a font lacks.
const MISSING_WIDTH: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Face {
    Regular,
    Bold,
    /// The user's own font.
    Own,
}

impl Face {
    /// What it is called inside a PDF or an SVG.
    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "Regular",
            Self::Bold => "Bold",
            Self::Own => "Own",
        }
    }
}

pub(super) struct Glyph {
    pub id: u16,
    /// In ems.
    pub width: f64,
}

struct LoadedFont {
    data: Cow<'static, [u8]>,
    glyphs: FxHashMap<char, Glyph>,
    /// The widths of the ASCII characters that it has. Most text is such, and is measured many times.
    ascii_widths: [Option<f64>; 128],
}

impl LoadedFont {
    /// `None` if the data is not a font with outlines.
    fn parse(data: Cow<'static, [u8]>) -> Option<Self> {
        let parsed = ttf_parser::Face::parse(&data, FIRST_FONT as u32).ok()?;
        let tables = parsed.tables();
        if tables.glyf.is_none() && tables.cff.is_none() {
            return None;
        }
        let mut glyphs = FxHashMap::default();
        for table in tables.cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
            table.codepoints(|code| {
                if let Some(character) = char::from_u32(code)
                    && let Some(id) = table.glyph_index(code)
                    && id.0 != MISSING_GLYPH
                {
                    let advance = parsed.glyph_hor_advance(id).unwrap_or(0);
                    let width = f64::from(advance) / f64::from(parsed.units_per_em());
                    glyphs.insert(character, Glyph { id: id.0, width });
                }
            });
        }
        let ascii_widths =
            std::array::from_fn(|code| Some(glyphs.get(&char::from(code as u8))?.width));
        Some(Self { data, glyphs, ascii_widths })
    }

    fn first_missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&character| self.width(character).is_none())
    }

    /// In ems; `None` if the font lacks the character.
    #[inline]
    fn width(&self, character: char) -> Option<f64> {
        match self.ascii_widths.get(character as usize) {
            Some(&width) => width,
            None => self.glyphs.get(&character).map(|glyph| glyph.width),
        }
    }
}

pub(crate) struct Fonts {
    regular: LoadedFont,
    bold: LoadedFont,
    own: Option<LoadedFont>,
}

impl Fonts {
    pub fn built_in() -> Self {
        let parse =
            |data| LoadedFont::parse(Cow::Borrowed(data)).expect("a built-in font is valid");
        Self { regular: parse(REGULAR), bold: parse(BOLD), own: None }
    }

    /// Sets every text in the user's font, unless that font lacks one of its characters.
    pub fn with_own(data: Vec<u8>) -> Result<Self> {
        let Some(own) = LoadedFont::parse(Cow::Owned(data)) else {
            refuse!("error-not-a-font");
        };
        let letters = own.glyphs.keys().copied().filter(|character| character.is_alphanumeric());
        let first_letter = letters.min();
        let fonts = Self { own: Some(own), ..Self::built_in() };
        // A font that cannot be embedded is refused now, and not once its pages are made.
        if let Some(letter) = first_letter {
            fonts.subset(Face::Own, &BTreeSet::from([letter]))?;
        }
        Ok(fonts)
    }

    /// Fails if no face has all the characters of one of the words. A line may break between them.
    pub fn check(&self, text: &str) -> Result<()> {
        if text.split(' ').all(|word| self.face(word, Face::Regular).is_ok()) {
            return Ok(());
        }
        self.face(text, Face::Regular).map(drop)
    }

    fn font(&self, face: Face) -> &LoadedFont {
        match face {
            Face::Regular => &self.regular,
            Face::Bold => &self.bold,
            Face::Own => self.own.as_ref().expect("no text is set in a font that is not there"),
        }
    }

    /// The face that has every character of `text`: the user's own, or else the one `wanted`.
    pub(super) fn face(&self, text: &str, wanted: Face) -> Result<Face> {
        let mut missing_from_own = None;
        if let Some(own) = &self.own {
            missing_from_own = own.first_missing(text);
            if missing_from_own.is_none() {
                return Ok(Face::Own);
            }
        }
        match self.font(wanted).first_missing(text) {
            None => Ok(wanted),
            Some(missing) => Err(missing_character(missing_from_own.unwrap_or(missing), text)),
        }
    }

    /// In ems.
    pub(super) fn width(&self, text: &str, wanted: Face) -> f64 {
        // With no font of the user's, there is only one face to choose.
        let face =
            if self.own.is_none() { wanted } else { self.face(text, wanted).unwrap_or(wanted) };
        self.width_in(text, face)
    }

    /// The same in this very face.
    pub(super) fn width_in(&self, text: &str, face: Face) -> f64 {
        let font = self.font(face);
        text.chars().map(|character| font.width(character).unwrap_or(MISSING_WIDTH)).sum()
    }

    /// The glyphs of a text that has been set in this face.
    pub(super) fn glyphs(&self, text: &str, face: Face) -> impl Iterator<Item = &Glyph> {
        let font = self.font(face);
        text.chars().filter_map(|character| font.glyphs.get(&character))
    }

    /// The font's own tables, which have the shapes of its glyphs.
    pub(super) fn outlines(&self, face: Face) -> ttf_parser::Face<'_> {
        ttf_parser::Face::parse(&self.font(face).data, FIRST_FONT as u32)
            .expect("it was parsed when it was loaded")
    }

    /// What the font calls itself, such as `NotoSans-Bold`.
    pub(super) fn postscript_name(&self, face: Face) -> String {
        let names = self.outlines(face).names().into_iter();
        let own = names
            .filter(|name| name.name_id == ttf_parser::name_id::POST_SCRIPT_NAME)
            .find_map(|name| name.to_string());
        own.filter(|name| !name.is_empty()).unwrap_or_else(|| face.name().to_owned())
    }

    /// The height of its capitals, in ems.
    pub(super) fn cap_height(&self, face: Face) -> f64 {
        let font = self.outlines(face);
        let stated = font.capital_height().filter(|&height| height > 0);
        stated.map_or(CAP_HEIGHT, |height| f64::from(height) / f64::from(font.units_per_em()))
    }

    /// A font file with only these characters.
    pub(super) fn subset(&self, face: Face, characters: &BTreeSet<char>) -> Result<Vec<u8>> {
        let font = self.font(face);
        let mut ids = BTreeSet::from([MISSING_GLYPH]);
        for character in characters {
            if let Some(glyph) = font.glyphs.get(character) {
                ids.insert(glyph.id);
            }
        }
        let file = ReadScope::new(&font.data).read::<FontData>().map_err(not_subset)?;
        let tables = file.table_provider(FIRST_FONT).map_err(not_subset)?;
        subset(&tables, &Vec::from_iter(ids), &SubsetProfile::Minimal, CmapTarget::Unicode)
            .map_err(not_subset)
    }
}

fn missing_character(character: char, text: &str) -> Error {
    // In quotes, and escaped if it would not show.
    let quoted = format!("{character:?}");
    let cause = message!(
        "error-font-lacks-character",
        character = quoted,
        code = format!("{:04X}", u32::from(character)),
        text = excerpt(text)
    );
    Error::input(cause).with_remedy(Remedy::OtherFont)
}

fn not_subset(reason: impl Display) -> Error {
    let cause = message!("error-font-not-subset", reason = reason.to_string());
    Error::input(cause).with_remedy(Remedy::OtherFont)
}
