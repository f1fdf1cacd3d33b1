//! The flags that `generate` and `print` share, and the writing of their booklet and its answers.

use std::path::PathBuf;

use seabattle::booklet::{Arrangement, BookOptions, Booklet, BookletOptions};
use seabattle::pages::Title;
use seabattle::read::Roster;
use seabattle::{ProperPuzzle, Settings};

use super::output::SideFile;
use super::pages::{PageFlags, without_pages};
use super::roster::RosterFlags;
use super::unused::refuse_unused;
use crate::cli::bad_value::number_in;
use crate::cli::documents::PageWriter;
use crate::cli::failure::{Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::paths::{FileId, Output};
use crate::cli::threads::Threads;
use crate::cli::whole_file::check_writable;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Booklet")]
pub struct BookletFlags {
    /// Puzzles to a page, from 1 to 12 [default: 4 if they fit; each pupil starts a page]
    #[arg(long, value_name = "N", value_parser = number_in::<u8>(1..=12))]
    per_page: Option<u8>,
    /// Put the answers in a file of their own
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Leave the answers out
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
    /// A class list; each pupil gets their own named page
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[command(flatten)]
    roster_flags: RosterFlags,
    /// Open with a lesson: the rules, and each technique that the booklet's levels need
    #[arg(long)]
    intro: bool,
    /// Each grid alone with its fleet, on a cropped page, to place in a magazine
    #[arg(long, conflicts_with_all = ["per_page", "roster", "intro"])]
    bare: bool,
    /// Leave off the corner marks and the QR code with which photos are read
    #[arg(long)]
    no_marks: bool,
    /// Print the level on a named pupil's page too
    #[arg(long, requires = "roster", conflicts_with = "book")]
    show_level: bool,
    /// Label the rows and columns [default: on, but off in a book]
    #[arg(long, overrides_with = "no_labels")]
    labels: bool,
    /// Leave the labels off
    #[arg(long)]
    no_labels: bool,
    /// Print each puzzle's code under it [default: on, but off in a book]
    #[arg(long, overrides_with = "no_codes", conflicts_with = "bare")]
    codes: bool,
    /// Leave the codes off
    #[arg(long)]
    no_codes: bool,
    /// A book's interior: title page, contents, lessons, a chapter for each level, and answers
    #[arg(long, conflicts_with_all = ["roster", "bare", "landscape"], help_heading = "Books")]
    pub book: bool,
    /// The name on the book's title page
    #[arg(long, value_name = "TEXT", requires = "book", help_heading = "Books")]
    author: Option<Title>,
    /// A line for the back of the title page, such as the copyright or the ISBN; may be repeated
    #[arg(long, value_name = "TEXT", requires = "book", help_heading = "Books")]
    imprint: Vec<Title>,
    /// Millimetres added to the margin on the spine's side [default: 0; in a book 6, or 10 past 500 pages]
    #[arg(long, value_name = "MM", conflicts_with = "bare", help_heading = "Books")]
    gutter: Option<f64>,
    #[command(flatten)]
    pages: PageFlags,
}

impl BookletFlags {
    /// The class list, if one was named.
    pub fn read_roster(&self) -> Fallible<Option<Roster>> {
        self.roster_flags.read(self.roster.as_deref())
    }

    /// Fails if any flag about pages was given, as none are made.
    pub fn refuse_without_pages(&self) -> Fallible<()> {
        self.pages.refuse_without_pages()?;
        let own = [
            ("--per-page", self.per_page.is_some()),
            ("--key", self.key.is_some()),
            ("--no-key", self.no_key),
            ("--intro", self.intro),
            ("--bare", self.bare),
            ("--no-marks", self.no_marks),
            ("--show-level", self.show_level),
            ("--labels", self.labels),
            ("--no-labels", self.no_labels),
            ("--codes", self.codes),
            ("--no-codes", self.no_codes),
            ("--book", self.book),
            ("--gutter", self.gutter.is_some()),
        ];
        refuse_unused(&own, without_pages)
    }

    /// The writer of a booklet. Fails if it, or its file of answers, cannot go where it is asked to.
    pub fn writer(&self, file: SideFile, settings: &Settings) -> Fallible<PageWriter> {
        if self.bare {
            self.pages.refuse_on_bare_grid()?;
        }
        let writer = self.pages.writer_of_grids(file, !self.no_marks, settings)?;
        if let Some(key) = self.key_file() {
            FileFormat::of(&key.path, &FileFormat::PAGES)?;
            writer.inputs.check_spared_by(&key)?;
            if FileId::of(&key.path) == FileId::of(&writer.output.path) {
                reject!("cli-key-is-output", flag = "--key", other = "-o");
            }
            check_writable(&key)?;
        }
        writer.check_resolution(self.key_file().as_ref())?;
        Ok(writer)
    }

    fn key_file(&self) -> Option<Output> {
        self.key.as_deref().map(|path| Output::new(path, "--key"))
    }

    /// Fails if so many puzzles are too many for one booklet.
    pub fn check_length(&self, puzzles: usize) -> Fallible<()> {
        Ok(self.options().check_length(puzzles, self.roster.is_some())?)
    }

    pub fn options(&self) -> BookletOptions {
        let mut options = BookletOptions::default();
        if self.bare {
            options.arrangement = Arrangement::Bare;
        } else if let Some(count) = self.per_page {
            options.arrangement = Arrangement::PerPage(count.into());
        }
        options.lesson = self.intro;
        options.answers_follow = self.key.is_none() && !self.no_key;
        options.levels = self.show_level.then_some(true);
        options.labels = (self.labels || self.no_labels).then_some(self.labels);
        options.codes = (self.codes || self.no_codes).then_some(self.codes);
        options.gutter = self.gutter;
        if self.book {
            let mut book = BookOptions::default();
            book.author = self.author.clone();
            book.imprint = self.imprint.clone();
            options.book = Some(book);
        }
        options
    }

    /// Writes the booklet and any file of answers: both, or neither.
    pub fn write(
        &self,
        puzzles: Vec<ProperPuzzle>,
        seed: Option<u64>,
        writer: &PageWriter,
        settings: &Settings,
        threads: &Threads,
    ) -> Fallible<()> {
        let mut options = self.options();
        options.seed = seed;
        let booklet = Booklet::new(puzzles, &options, settings)?;
        let puzzles = booklet.lay_out(&writer.options);
        let Some(key) = self.key_file() else {
            return writer.write_all(&[(&puzzles, &writer.output)], threads);
        };
        let answers = booklet.lay_out_answers(&writer.options);
        writer.write_all(&[(&puzzles, &writer.output), (&answers, &key)], threads)
    }
}
