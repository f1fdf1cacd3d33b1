//! The flags of everything that makes pages.

use std::path::PathBuf;

use clap::Args;
use seabattle::pages::{Font, Orientation, PageOptions, Resolution, Title};
use seabattle::preflight::Preflight;
use seabattle::{Paper, Settings};

use super::environment::from_environment;
use super::output::SideFile;
use super::unused::{Given, refuse_unused};
use crate::cli::documents::{PageWriter, without_png};
use crate::cli::failure::Fallible;
use crate::cli::input;
use crate::cli::speech::text;

/// Why a flag about pages has no effect.
pub(super) fn without_pages() -> String {
    text!("cli-why-no-pages", flag = "-o")
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Pages")]
pub struct PageFlags {
    /// a4, a5, a3, a2, letter, legal, or any size, width first: 6x9in, 152x229mm [default: a4, or SEABATTLE_PAPER]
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
    font: Option<PathBuf>,
    /// Pixels to the inch in a .png, from 30 to 1200 [default: 300]
    #[arg(long, value_name = "N")]
    dpi: Option<Resolution>,
}

impl PageFlags {
    /// The flags about the paper and the heading.
    fn about_the_page(&self) -> [Given; 4] {
        [
            ("--paper", self.paper.is_some()),
            ("--landscape", self.landscape),
            ("--portrait", self.portrait),
            ("--title", self.title.is_some()),
        ]
    }

    /// Fails if a flag was given that a cropped grid has no use for.
    pub fn refuse_on_bare_grid(&self) -> Fallible<()> {
        refuse_unused(&self.about_the_page(), || text!("cli-why-bare-grid"))
    }

    /// Fails if any of the flags was given, as no pages are made.
    pub fn refuse_without_pages(&self) -> Fallible<()> {
        refuse_unused(&self.about_the_page(), without_pages)?;
        let about_text = [("--large-print", self.large_print), ("--font", self.font.is_some())];
        refuse_unused(&about_text, without_pages)?;
        refuse_unused(&[("--dpi", self.dpi.is_some())], without_png)
    }

    /// The writer of the file, if there is one. If there is none, fails if any flag was given.
    pub fn writer_if_any(
        &self,
        file: Option<SideFile>,
        settings: &Settings,
    ) -> Fallible<Option<PageWriter>> {
        match file {
            Some(file) => self.writer(file, settings).map(Some),
            None => self.refuse_without_pages().map(|()| None),
        }
    }

    /// Reads the font, and fails if it cannot set the title or the resolution does not suit.
    pub fn writer(&self, file: SideFile, settings: &Settings) -> Fallible<PageWriter> {
        let writer = self.writer_of_grids(file, PageOptions::default().photo_marks, settings)?;
        writer.check_resolution(None)?;
        Ok(writer)
    }

    /// As [`Self::writer`], for grids that may have the marks with which photos are read. The
    /// caller checks the resolution, as it may have a second file.
    pub fn writer_of_grids(
        &self,
        file: SideFile,
        photo_marks: bool,
        settings: &Settings,
    ) -> Fallible<PageWriter> {
        let SideFile { output, inputs, .. } = file;
        let inputs = inputs.and(&self.font);
        inputs.check_spared_by(&output)?;
        let mut options = self.options()?;
        options.photo_marks = photo_marks;
        let preflight = Preflight::new(&options, settings)?;
        Ok(PageWriter { options, preflight, output, inputs, resolution: self.dpi })
    }

    fn options(&self) -> Fallible<PageOptions> {
        let mut options = PageOptions::default();
        if let Some(paper) = self.paper {
            options.paper = paper;
        } else if let Some(paper) = from_environment("SEABATTLE_PAPER", str::parse)? {
            options.paper = paper;
        }
        if self.landscape {
            options.orientation = Orientation::Landscape;
        } else if self.portrait {
            options.orientation = Orientation::Portrait;
        }
        if let Some(text) = &self.title {
            options.title = Some(text.parse::<Title>().map_err(|error| error.in_input("--title"))?);
        }
        options.large_print = self.large_print;
        if let Some(path) = &self.font {
            options.font = Some(Font::read(input::open(path)?)?);
        }
        Ok(options)
    }
}
