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

pub use super::page_options::{Font, PageOptions, Resolution, Title};
use crate::error::{Error, Note, Remedy, Result, message};
use crate::limits::MAX_PAGES;
pub use crate::print::Orientation;
use crate::print::{DrawPage, Fonts, Page, PdfFacts, PdfWriter, Sink, Style, TakePages, png, svg};
use crate::words::Language;
use crate::workers::{OneThread, Workers};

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
        self.pdf_on(&OneThread)
    }

    /// The same PDF as [`Document::pdf`] gives. The pages of a long one are shared out among `workers`.
    ///
    /// # Errors
    /// As for [`Document::pdf`].
    pub fn pdf_on(&self, workers: &impl Workers) -> Result<PdfFile> {
        let style = self.options.style(self.language);
        let facts = PdfFacts {
            title: style.title_or("page-title"),
            language: self.language.code(),
            has_facing_pages: self.has_facing_pages,
        };
        let mut writer = PdfWriter::new(facts, workers);
        let notes = (self.layout)(&style, &mut writer)?;
        Ok(PdfFile { pages: writer.page_count(), bytes: writer.finish(style.fonts)?, notes })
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
        layout(self.pages + 1, self)
    }
}

impl TakePages for PageCounter<'_> {
    fn take(&mut self, page: Page) -> Result<()> {
        self.pages += 1;
        self.sink.take(page)
    }

    fn take_run(&mut self, count: usize, draw: DrawPage) -> Result<()> {
        self.pages += count;
        self.sink.take_run(count, draw)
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
                other_game(style, OtherGame::TicTacToe, None)?
                    .into_iter()
                    .try_for_each(|page| sink.take(page))?;
                Ok(Vec::new())
            })
        };
        assert_eq!(layout(document()), b"OneColumn");
        assert_eq!(layout(document().facing_pages()), b"TwoPageRight");
    }
}
