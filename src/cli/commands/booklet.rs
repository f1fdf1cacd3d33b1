//! What `generate` and `print` share: puzzles onto pages, with their answers.

use std::path::{Path, PathBuf};

use crate::board::{Labelling, Size};
use crate::cli::options::{Setting, refuse_idle};
use crate::cli::output::{Format, check_not_input};
use crate::cli::pages::{PageOptions, check_pages};
use crate::cli::status::{Outcome, misuse};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Level, explain};
use crate::print::{BookletLayout, Page, PrintedPuzzle, Sink, Style, Worked, key, walk};
use crate::puzzle::{Generator, Recipe};
use crate::rules::Rules;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Booklet")]
pub struct BookletOptions {
    /// Puzzles to a page: 1, 2, 4 or 6 [default: 4 if they fit; 1 with a roster]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// Put the answers in a file of their own
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Leave the answers out
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
    /// A class list; each pupil gets their own named puzzle
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Open with a page that teaches the rules by a worked example
    #[arg(long)]
    intro: bool,
    /// Each grid alone on a page cropped to it, to place in a magazine
    #[arg(long, conflicts_with_all = ["per_page", "roster", "intro"])]
    bare: bool,
    /// Leave off the corner marks and the QR code with which photos are read
    #[arg(long)]
    no_marks: bool,
    #[command(flatten)]
    pages: PageOptions,
}

/// A small easy puzzle whose steps fill one page.
fn lesson(setting: &Setting) -> Result<Worked> {
    let rules = Rules::classic().with_size(Size::new(5, 5)?)?;
    let generator = Generator::new(&rules, Recipe::default(), Deadline::NEVER)?;
    let labels = setting.reader.usual_labels.or(&Labelling::default()).on(rules.size)?;
    let mut item = 0;
    loop {
        let (puzzle, solution) = generator.generate(Level::Easy, 0, item, Deadline::NEVER)?;
        let steps = explain(&puzzle.clues, &solution, Deadline::NEVER)?;
        let techniques = steps
            .iter()
            .map(|step| step.reason.technique())
            .collect::<std::collections::BTreeSet<_>>();
        if (8..=9).contains(&steps.len()) && techniques.len() >= 4 {
            return Ok(Worked { clues: puzzle.clues, solution, labels, steps });
        }
        item += 1;
    }
}

impl BookletOptions {
    /// Fails if any option about pages was given, though none are made.
    pub fn refuse(&self) -> Outcome<()> {
        let own = [
            ("--per-page", self.per_page.is_some()),
            ("--key", self.key.is_some()),
            ("--no-key", self.no_key),
            ("--intro", self.intro),
            ("--bare", self.bare),
            ("--no-marks", self.no_marks),
        ];
        self.pages.refuse(&own)
    }

    /// Fails before any work is done if `count` puzzles cannot go to these files.
    pub fn check(&self, output: &Path, count: usize, inputs: &[PathBuf]) -> Outcome<()> {
        refuse_idle(
            &self.pages.of_the_page().map(|(name, given)| (name, given && self.bare)),
            "on a bare grid; leave it out",
        )?;
        if let Some(key) = &self.key {
            Format::of(key, &Format::PAGES)?;
            check_not_input(key, inputs)?;
            let place = |path: &Path| {
                (
                    path.parent()
                        .and_then(|folder| Path::new(".").join(folder).canonicalize().ok()),
                    path.file_name().map(ToOwned::to_owned),
                )
            };
            if place(key) == place(output) {
                misuse!(
                    "--key and -o name the same file; leave --key out to have the answers follow the puzzles"
                );
            }
        }
        check_pages(count, if self.bare { 1 } else { self.per_page().unwrap_or(4) })
    }

    fn per_page(&self) -> Option<usize> {
        self.per_page.map(usize::from).or(self.roster.is_some().then_some(1))
    }

    pub fn print(
        &self,
        output: &Path,
        entries: &[PrintedPuzzle],
        seed: Option<u64>,
        setting: &Setting,
    ) -> Outcome<()> {
        let mut press = self.pages.press(setting.language)?;
        press.marks = !self.no_marks;
        let puzzles = press.print(output, |style: &Style, sink: Sink| {
            if self.bare {
                return BookletLayout::print_bare(style, entries, false, sink).map(|()| None);
            }
            let (booklet, pages) =
                (BookletLayout::plan(style, entries, self.per_page())?, std::cell::Cell::new(0));
            let counted: Sink =
                &mut |page: Page| sink(page).inspect(|()| pages.set(pages.get() + 1));
            if self.intro {
                walk(style, &lesson(setting)?, true, 1, counted)?;
            }
            booklet.print(style, entries, pages.get() + 1, counted)?;
            if self.key.is_none() && !self.no_key {
                key(style, entries, seed, pages.get() + 1, self.roster.is_some(), counted)?;
            }
            Ok(booklet.note(style))
        })?;
        let answers = |style: &Style, sink: Sink| {
            if self.bare {
                BookletLayout::print_bare(style, entries, true, sink)
            } else {
                key(style, entries, seed, 1, false, sink)
            }
        };
        let answers = self
            .key
            .as_ref()
            .map(|path| press.print(path, |style, sink| answers(style, sink).map(|()| None)))
            .transpose()?;
        std::iter::once(puzzles).chain(answers).try_for_each(|printed| printed.keep())
    }
}
