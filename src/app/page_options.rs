//! What a user chooses about pages: their paper, title, font and resolution.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::read::Input;
use crate::error::{Error, Result, excerpt, message, refuse};
use crate::print::{Fonts, Orientation, Paper, Style};
use crate::words::Language;

/// A longer font file is refused. The biggest fonts for Chinese and Japanese are well below it.
const MAX_FONT_BYTES: u64 = 64 << 20;
/// The lines of a longer title would take the room of the grids.
const MAX_TITLE_CHARACTERS: usize = 200;
/// In dots to the inch: from a thumbnail to the finest that an office printer has.
const RESOLUTIONS: RangeInclusive<u32> = 30..=1200;
/// What printers ask for.
const USUAL_RESOLUTION: u32 = 300;

/// How the pages of a document look. The default is A4, in the built-in font.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PageOptions {
    /// The size of the paper.
    pub paper: Paper,
    /// Which way up the paper is.
    pub orientation: Orientation,
    /// The heading of each page, in place of the usual one.
    pub title: Option<Title>,
    /// Bigger text, labels and cells.
    pub large_print: bool,
    /// The font for every text whose characters it has.
    pub font: Option<Font>,
    /// Whether grids get the corner marks and the QR code with which photos are read.
    pub photo_marks: bool,
}

impl Default for PageOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            orientation: Orientation::Automatic,
            title: None,
            large_print: false,
            font: None,
            photo_marks: true,
        }
    }
}

impl PageOptions {
    pub(super) fn style(&self, language: &'static Language) -> Style<'_> {
        static BUILT_IN: LazyLock<Fonts> = LazyLock::new(Fonts::built_in);
        Style {
            paper: self.paper,
            orientation: self.orientation,
            language,
            fonts: match &self.font {
                Some(font) => &font.0,
                None => &BUILT_IN,
            },
            title: self.title.as_ref().map(|title| title.0.as_str()),
            large_print: self.large_print,
            marks: self.photo_marks,
            binding: Default::default(),
            text_scale: 1.0,
        }
    }
}

/// The heading of a page. Parse it from a text of at most 200 characters, which becomes one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Title {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let line: String = text.split_whitespace().join(" ").nfc().collect();
        if line.chars().count() > MAX_TITLE_CHARACTERS {
            refuse!("error-long-title", limit = MAX_TITLE_CHARACTERS);
        }
        Ok(Self(line))
    }
}

/// How many pixels of a PNG go to an inch of paper: from 30 to 1,200, and 300 by default.
///
/// ```
/// use seabattle::pages::Resolution;
///
/// assert_eq!("150".parse::<Resolution>()?.dpi(), 150);
/// assert!(Resolution::new(0).is_err());
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resolution(u32);

impl Resolution {
    /// So many dots to the inch.
    ///
    /// # Errors
    /// If that is not from 30 to 1,200.
    pub fn new(dpi: u32) -> Result<Self> {
        if !RESOLUTIONS.contains(&dpi) {
            return Err(not_a_resolution(&dpi.to_string()));
        }
        Ok(Self(dpi))
    }

    /// The dots to the inch.
    pub fn dpi(self) -> u32 {
        self.0
    }
}

impl Default for Resolution {
    fn default() -> Self {
        Self(USUAL_RESOLUTION)
    }
}

impl FromStr for Resolution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.trim().parse().map_err(|_| not_a_resolution(text))?)
    }
}

fn not_a_resolution(text: &str) -> Error {
    Error::input(message!(
        "error-not-a-resolution",
        text = excerpt(text),
        least = *RESOLUTIONS.start() as usize,
        most = *RESOLUTIONS.end() as usize
    ))
}

/// A font of the user's own. Clones share it.
#[derive(Clone)]
pub struct Font(Arc<Fonts>);

impl Font {
    /// Reads a `.ttf` or `.otf` file.
    ///
    /// # Errors
    /// If it is not a font with outlines, is past the limit of 64 MiB, or cannot be embedded.
    pub fn read(input: Input<'_>) -> Result<Self> {
        input.read_binary_with(|bytes| {
            let mut data = Vec::new();
            bytes.take(MAX_FONT_BYTES + 1).read_to_end(&mut data).map_err(Error::unreadable)?;
            if data.len() as u64 > MAX_FONT_BYTES {
                refuse!("error-font-too-big");
            }
            Ok(Self(Arc::new(Fonts::with_own(data)?)))
        })
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}
