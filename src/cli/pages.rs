//! The options of everything that makes pages, and the writing of those pages to files.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use unicode_normalization::UnicodeNormalization;

use super::input;
use super::options::{from_environment, refuse_idle};
use super::output::{Closed, Draft, Format, check_not_input, remark};
use super::status::{Failure, InFile, Outcome, misuse};
use crate::error::{Error, Result};
use crate::formats::{Pupil, read_roster};
use crate::limits::MAX_PAGES;
use crate::print::{Fonts, Paper, Pdf, Sink, Style, svg};
use crate::words::Language;

/// The most bytes of a font file.
const BIGGEST_FONT: u64 = 64 << 20;

#[derive(Args, Clone)]
#[command(next_help_heading = "Pages")]
pub(super) struct PageOptions {
    /// a4, a5, a3, a2, letter or legal [default: a4, or SEABATTLE_PAPER]
    #[arg(long, value_name = "PAPER")]
    paper: Option<Paper>,
    /// Turn the page on its side [default: whichever way gives bigger cells]
    #[arg(long)]
    landscape: bool,
    /// Keep the page upright
    #[arg(long, conflicts_with = "landscape")]
    portrait: bool,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Bigger text, labels and cells
    #[arg(long)]
    large_print: bool,
    /// Set the text in this .ttf or .otf file
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

/// All that is needed to make pages.
pub(super) struct Press {
    fonts: Fonts,
    title: Option<String>,
    paper: Paper,
    options: PageOptions,
    language: &'static Language,
    pub marks: bool,
}

impl PageOptions {
    /// The options about the paper and the page, which a bare grid does not have.
    pub fn of_the_page(&self) -> [(&'static str, bool); 4] {
        [
            ("--paper", self.paper.is_some()),
            ("--landscape", self.landscape),
            ("--portrait", self.portrait),
            ("--title", self.title.is_some()),
        ]
    }

    /// Fails if any of the options was given, though no pages are made.
    pub fn refuse(&self, more: &[(&str, bool)]) -> Outcome<()> {
        let given = [
            &self.of_the_page()[..],
            &[("--large-print", self.large_print), ("--font", self.font.is_some())],
            more,
        ]
        .concat();
        refuse_idle(&given, "without pages; add -o FILE.pdf")
    }

    pub fn press(&self, language: &'static Language) -> Outcome<Press> {
        let own_font = |path: &PathBuf| {
            let mut data = Vec::new();
            let read = input::open(path).and_then(|file| {
                file.take(BIGGEST_FONT)
                    .read_to_end(&mut data)
                    .map_err(|error| Error::input(error.to_string()))
            });
            read.and_then(|_| Fonts::with_own(data)).in_file(path.display())
        };
        let paper = match self.paper {
            Some(paper) => paper,
            None => from_environment("SEABATTLE_PAPER", str::parse)?.unwrap_or(Paper::A4),
        };
        let title = self.title.as_ref().map(|title| {
            title.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>()
        });
        if title.as_ref().is_some_and(|title| title.chars().count() > 200) {
            misuse!("--title is past the limit of 200 characters");
        }
        Ok(Press {
            fonts: self.font.as_ref().map_or_else(|| Ok(Fonts::built_in()), own_font)?,
            title,
            paper,
            options: self.clone(),
            language,
            marks: true,
        })
    }
}

/// Finished files that have yet to take their names, so that several can appear together.
pub(super) struct Printed {
    files: Vec<Closed>,
    pages: usize,
}

impl Printed {
    pub fn keep(self) -> Outcome<()> {
        let name = |file: Option<&Closed>| {
            file.and_then(|file| file.1.file_name())
                .map(|name| name.to_string_lossy().into_owned())
                .unwrap_or_default()
        };
        let (first, last, pages) = (name(self.files.first()), name(self.files.last()), self.pages);
        self.files.into_iter().try_for_each(Closed::keep)?;
        let files = if first == last { first } else { format!("{first} to {last}") };
        remark(&format!(
            "Wrote {files} ({pages} {}).\n",
            if pages == 1 { "page" } else { "pages" }
        ));
        Ok(())
    }
}

impl Press {
    pub fn style(&self) -> Style<'_> {
        let landscape =
            (self.options.landscape || self.options.portrait).then_some(self.options.landscape);
        Style {
            paper: self.paper,
            landscape,
            language: self.language,
            fonts: &self.fonts,
            title: self.title.as_deref(),
            large_print: self.options.large_print,
            marks: self.marks,
        }
    }

    /// Makes the pages that `lay_out` gives. It may return a note for the user.
    pub fn print(
        &self,
        path: &Path,
        lay_out: impl FnOnce(&Style, Sink) -> Result<Option<crate::Note>>,
    ) -> Outcome<Printed> {
        check_not_input(path, &self.options.font)?;
        let closed = |path: &Path, bytes: &[u8]| {
            Draft::new(path).and_then(|mut draft| draft.write(bytes).and_then(|()| draft.close()))
        };
        let (style, mut files, mut pages) = (self.style(), Vec::new(), 0);
        let note = if Format::of(path, &Format::PAGES)? == Format::Pdf {
            let mut pdf = Pdf::new(&style.title_or("page-title"));
            let note = lay_out(&style, &mut |page| pdf.add(page).inspect(|()| pages += 1))?;
            files.push(closed(path, &pdf.finish(&self.fonts)?)?);
            note
        } else {
            let mut failure: Option<Failure> = None;
            let note = lay_out(&style, &mut |page| {
                pages += 1;
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{pages}.svg"));
                let file = closed(&path.with_file_name(name), svg(&page, &self.fonts)?.as_bytes());
                failure = file.map(|file| files.push(file)).err();
                failure.as_ref().map_or(Ok(()), |failure| Err(Error::input(failure.message())))
            });
            let note = failure.map_or(note.map_err(Failure::from), Err)?;
            if let [only] = &mut files[..] {
                only.1 = path.canonicalize().unwrap_or_else(|_| path.to_owned());
            }
            note
        };
        note.into_iter().for_each(|note| remark(&format!("note: {note}\n")));
        Ok(Printed { files, pages })
    }
}

/// Fails at once where so many items could not fit in one document.
pub(super) fn check_pages(items: usize, per_page: usize) -> Outcome<()> {
    if items.div_ceil(per_page) > MAX_PAGES {
        misuse!(
            "that is past the limit of {MAX_PAGES} pages for one document; make it in parts, with a smaller -n"
        );
    }
    Ok(())
}

pub(super) fn roster(path: Option<&PathBuf>) -> Outcome<Option<Vec<Pupil>>> {
    path.map(|path| input::open(path).and_then(read_roster).in_file(input::name_of(path)))
        .transpose()
}
