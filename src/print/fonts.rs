//! The typeface: which characters it has, how wide they are, and subsets to embed.

use std::borrow::Cow;
use std::collections::BTreeSet;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use rustc_hash::FxHashMap;

use crate::error::{Error, Remedy, Result, excerpt, message};

const BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../../templates/font/NotoSans-Regular.ttf"),
    include_bytes!("../../templates/font/NotoSans-Bold.ttf"),
];

/// The height of capitals and digits, in ems.
pub(super) const CAP_HEIGHT: f64 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Face {
    Regular,
    Bold,
    /// The user's own font.
    Own,
}

struct Font {
    data: Cow<'static, [u8]>,
    /// Each character's glyph, and its width in ems.
    glyphs: FxHashMap<char, (u16, f64)>,
}

impl Font {
    fn parse(data: Cow<'static, [u8]>) -> Option<Self> {
        let (face, mut glyphs) = (ttf_parser::Face::parse(&data, 0).ok()?, FxHashMap::default());
        for table in face.tables().cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
            table.codepoints(|code| {
                if let Some((c, glyph)) = char::from_u32(code)
                    .zip(table.glyph_index(code))
                    .filter(|(_, glyph)| glyph.0 != 0)
                {
                    glyphs.insert(
                        c,
                        (
                            glyph.0,
                            f64::from(face.glyph_hor_advance(glyph).unwrap_or(0))
                                / f64::from(face.units_per_em()),
                        ),
                    );
                }
            });
        }
        (face.tables().glyf.is_some() || face.tables().cff.is_some()).then_some(())?;
        Some(Self { data, glyphs })
    }
}

pub(crate) struct Fonts(Vec<Font>);

impl Fonts {
    pub fn built_in() -> Self {
        Self(BUILT_IN.into_iter().filter_map(|data| Font::parse(Cow::Borrowed(data))).collect())
    }

    /// Sets every text in the user's font, unless that font lacks one of its characters.
    pub fn with_own(data: Vec<u8>) -> Result<Self> {
        let mut fonts = Self::built_in();
        fonts.0.push(
            Font::parse(Cow::Owned(data))
                .ok_or_else(|| Error::input(message!("error-not-a-font")))?,
        );
        Ok(fonts)
    }

    /// The face that has every character of `text`.
    pub(super) fn face(&self, text: &str, wanted: Face) -> Result<Face> {
        let lacking = |face: Face| {
            Some(text.chars().find(|c| {
                !self.0.get(face as usize).is_some_and(|font| font.glyphs.contains_key(c))
            }))
        };
        let own = lacking(Face::Own).filter(|_| self.0.len() > Face::Own as usize);
        match (own, lacking(wanted).flatten()) {
            (Some(None), _) => Ok(Face::Own),
            (_, None) => Ok(wanted),
            (own, Some(missing)) => {
                let missing = own.flatten().unwrap_or(missing);
                Err(Error::input(message!(
                    "error-font-lacks-character",
                    character = format!("{missing:?}"),
                    code = format!("{:04X}", u32::from(missing)),
                    text = excerpt(text)
                ))
                .with_remedy(Remedy::OtherFont))
            }
        }
    }

    /// In ems.
    pub(super) fn width(&self, text: &str, wanted: Face) -> f64 {
        let font = &self.0[self.face(text, wanted).unwrap_or(wanted) as usize];
        text.chars().map(|c| font.glyphs.get(&c).map_or(1.0, |glyph| glyph.1)).sum()
    }

    /// A font file with only these characters.
    pub(super) fn subset(&self, face: Face, characters: &BTreeSet<char>) -> Result<Vec<u8>> {
        let font = &self.0[face as usize];
        let glyphs: BTreeSet<u16> = characters
            .iter()
            .filter_map(|c| font.glyphs.get(c))
            .map(|glyph| glyph.0)
            .chain([0])
            .collect();
        let failed = |error: &dyn std::fmt::Display| {
            Error::input(message!("error-font-not-subset", reason = error.to_string()))
                .with_remedy(Remedy::OtherFont)
        };
        let file = ReadScope::new(&font.data).read::<FontData>().map_err(|error| failed(&error))?;
        let tables = file.table_provider(0).map_err(|error| failed(&error))?;
        subset(&tables, &Vec::from_iter(glyphs), &SubsetProfile::Minimal, CmapTarget::Unicode)
            .map_err(|error| failed(&error))
    }
}
