//! Documents: how their pages look, and how they become PDF, SVG or PNG.
//!
//! Each job that has pages gives a [`Document`].
//!
//! ```
//! use seabattle::pages::PageOptions;
//! use seabattle::sheets::{SheetOptions, Sheets};
//! use seabattle::Settings;
//!
//! let mut look = PageOptions::default();
//! look.paper = "letter".parse()?;
//! look.title = Some("Class 4B".parse()?);
//!
//! let sheets = Sheets::new(&SheetOptions::default(), &Settings::default())?;
//! let pdf = sheets.lay_out(&look).pdf()?;
//! assert_eq!((&pdf.bytes[..4], pdf.pages), (&b"%PDF"[..], 1));
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::read::Input;
use crate::error::{Error, Note, Remedy, Result, excerpt, message, refuse};
use crate::limits::MAX_PAGES;
pub use crate::print::Orientation;
use crate::print::{Fonts, Page, Paper, Pdf, PdfFacts, Sink, Style, png, svg};
use crate::words::Language;

/// No more of a font file is read. The biggest fonts for Chinese and Japanese are well below it.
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
    /// If it is not a font with outlines, or cannot be embedded.
    pub fn read(input: Input<'_>) -> Result<Self> {
        input.read_binary_with(|bytes| {
            let mut data = Vec::new();
            bytes.take(MAX_FONT_BYTES).read_to_end(&mut data).map_err(Error::unreadable)?;
            Ok(Self(Arc::new(Fonts::with_own(data)?)))
        })
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}

/// Lays out every page of a document, and returns what the user should know about them.
type Layout<'a> = Box<dyn Fn(&Style, Sink) -> Result<Vec<Note>> + Send + Sync + 'a>;

/// Pages that are ready to be written. Each is laid out only as it is written, so that a long
/// document is never held twice.
pub struct Document<'a> {
    options: PageOptions,
    language: &'static Language,
    layout: Layout<'a>,
    has_facing_pages: bool,
}

/// A finished PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PdfFile {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// What the user should know about them.
    pub notes: Vec<Note>,
}

impl<'a> Document<'a> {
    pub(super) fn new(
        options: &PageOptions,
        language: &'static Language,
        layout: impl Fn(&Style, Sink) -> Result<Vec<Note>> + Send + Sync + 'a,
    ) -> Self {
        Self {
            options: options.clone(),
            language,
            layout: Box::new(layout),
            has_facing_pages: false,
        }
    }

    /// Has a viewer show its PDF as an open book, with the first page on the right.
    pub(crate) fn facing_pages(self) -> Self {
        Self { has_facing_pages: true, ..self }
    }

    /// The document as one PDF. It has no date, so equal documents give equal bytes.
    ///
    /// # Errors
    /// If something does not fit the paper, the font lacks a character, or there are more than
    /// 5,000 pages.
    pub fn pdf(&self) -> Result<PdfFile> {
        let style = self.options.style(self.language);
        let mut pdf = Pdf::new(PdfFacts {
            title: style.title_or("page-title"),
            language: self.language.code(),
            has_facing_pages: self.has_facing_pages,
        });
        let mut pages = 0;
        let notes = (self.layout)(&style, &mut |page| {
            pages += 1;
            pdf.add(page)
        })?;
        Ok(PdfFile { bytes: pdf.finish(style.fonts)?, pages, notes })
    }

    /// Hands each page to `take` as an SVG file, in order. Returns what the user should know about
    /// them.
    ///
    /// # Errors
    /// If something does not fit the paper, the font lacks a character, there are more than 5,000
    /// pages, or `take` fails.
    pub fn svg_pages<E: From<Error>>(
        &self,
        take: impl FnMut(String) -> std::result::Result<(), E>,
    ) -> std::result::Result<Vec<Note>, E> {
        self.page_files(svg, take)
    }

    /// Hands each page to `take` as a grey PNG file that states its resolution, in order. Returns
    /// what the user should know about them.
    ///
    /// # Errors
    /// As [`Document::svg_pages`], or if a page would have over 175 million pixels.
    pub fn png_pages<E: From<Error>>(
        &self,
        resolution: Resolution,
        take: impl FnMut(Vec<u8>) -> std::result::Result<(), E>,
    ) -> std::result::Result<Vec<Note>, E> {
        self.page_files(|page, fonts| png(page, fonts, resolution.dpi()), take)
    }

    /// Hands `take` the file that `write` makes of each page.
    fn page_files<File, E: From<Error>>(
        &self,
        write: impl Fn(&Page, &Fonts) -> Result<File>,
        mut take: impl FnMut(File) -> std::result::Result<(), E>,
    ) -> std::result::Result<Vec<Note>, E> {
        let style = self.options.style(self.language);
        let mut callers_error = None;
        let mut pages = 0;
        let notes = (self.layout)(&style, &mut |page| {
            pages += 1;
            check_length(pages, 1)?;
            take(write(&page, style.fonts)?).map_err(|error| {
                // A layout knows only our own errors, so one of those stops it.
                callers_error = Some(error);
                Error::input(message!("error-page-not-taken"))
            })
        });
        match callers_error {
            Some(error) => Err(error),
            None => Ok(notes?),
        }
    }

    /// Lays out every page, and keeps none.
    pub(super) fn try_out(&self) -> Result<()> {
        (self.layout)(&self.options.style(self.language), &mut |_| Ok(())).map(drop)
    }
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("options", &self.options).finish_non_exhaustive()
    }
}

/// Numbers the pages of a document that several layouts make in turn.
pub(super) struct PageCounter<'a> {
    sink: Sink<'a>,
    pages: usize,
}

impl<'a> PageCounter<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, pages: 0 }
    }

    /// Runs a layout, which is told the number of its first page.
    pub fn append(&mut self, layout: impl FnOnce(usize, Sink) -> Result<()>) -> Result<()> {
        layout(self.pages + 1, &mut |page: Page| {
            self.pages += 1;
            (self.sink)(page)
        })
    }
}

/// Fails where so many items could not fit in one document, so that they need not be made first.
pub(super) fn check_length(items: usize, per_page: usize) -> Result<()> {
    check_class_length(items, per_page, false)
}

/// As [`check_length`]. `named` is whether a class list sets the number of items.
pub(super) fn check_class_length(items: usize, per_page: usize, named: bool) -> Result<()> {
    if items.div_ceil(per_page) > MAX_PAGES {
        let error = Error::input(message!("error-too-long-a-document", limit = MAX_PAGES));
        let fewer = if named { Remedy::ShorterRoster } else { Remedy::FewerItems };
        return Err(error.with_remedy(fewer));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::{OtherGame, other_game};

    #[test]
    fn only_facing_pages_open_as_a_book() {
        let layout = |document: Document| {
            let pdf = lopdf::Document::load_mem(&document.pdf().unwrap().bytes).unwrap();
            pdf.catalog().unwrap().get(b"PageLayout").unwrap().as_name().unwrap().to_vec()
        };
        let document = || {
            Document::new(&PageOptions::default(), Language::english(), |style, sink| {
                other_game(style, OtherGame::TicTacToe, None)?.into_iter().try_for_each(sink)?;
                Ok(Vec::new())
            })
        };
        assert_eq!(layout(document()), b"OneColumn");
        assert_eq!(layout(document().facing_pages()), b"TwoPageRight");
    }
}
