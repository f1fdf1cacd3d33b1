//! The library's entry points: each joins reading, deciding and showing for one of the main jobs.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::board::{Fleet, Labels};
use crate::error::{Error, Result, refuse_verbatim};
use crate::fleet::{Placing, Sampler, Verdict, stream, verify};
use crate::formats::{Items, Reader, Wanted, puzzle_json, puzzle_text, to_code};
use crate::limits::{DEFAULT_TIME, Deadline};
use crate::logic::Level;
use crate::print::{
    BookletLayout, Folding, Fonts, Pdf, PrintedPuzzle, Sheet, SheetOwner, Sink, Style, key,
};
use crate::puzzle::{Generator, Puzzle, Recipe, Solutions, Solver, grade, solve};
use crate::rules::{Choice, Rules};
use crate::words::{Language, Voice};

fn deadline() -> Deadline {
    Deadline::after(DEFAULT_TIME)
}

impl Rules {
    fn own_labels(&self) -> Labels {
        self.labels.on(self.size).unwrap_or_default()
    }

    /// Reads one fleet, as a grid in any marks or as a list of ships, and judges it.
    ///
    /// ```
    /// use seabattle::{FaultKind, Rules};
    ///
    /// let rules = Rules::named("mini")?;
    /// let verdict = rules.verify("A1-C1 D2-D3 A5 E5")?;
    /// assert_eq!(verdict.faults()[0].kind(), FaultKind::Touching);
    /// assert_eq!(
    ///     verdict.messages()[0],
    ///     "The 3-cell ship at A1–C1 touches the 2-cell ship at D2–D3 at a corner."
    /// );
    /// # Ok::<(), seabattle::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no drawing, or may be read in two ways.
    pub fn verify(&self, text: &str) -> Result<Verdict> {
        let reader = Reader { choice: Choice::exactly(self), ..Reader::default() };
        let drawn = reader.drawing(&Items::new(text.as_bytes(), Wanted::drawings(self)).only()?)?;
        verify(&drawn.rules, None, &drawn.drawing, deadline())
    }

    /// An endless series of random legal fleets, uniform over all there are. Within one release,
    /// the same seed gives the same series.
    ///
    /// ```
    /// let fleet = seabattle::Rules::default().fleets(1)?.next().unwrap()?;
    /// assert_eq!(fleet.ships().len(), 10);
    /// # Ok::<(), seabattle::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the fleet does not fit the board.
    pub fn fleets(&self, seed: u64) -> Result<impl Iterator<Item = Result<Fleet>> + Send + use<>> {
        let sampler = Sampler::new(self, Placing::Uniform, deadline())?;
        Ok((0..).map(move |item| sampler.draw(&mut stream(seed, item))))
    }

    /// An endless series of puzzles of one level, each proved to have exactly one solution. Within
    /// one release, the same seed gives the same series.
    ///
    /// # Errors
    /// If these rules have no puzzles, or the level is above [`Level::Expert`]. An item is an error
    /// if no puzzle of the level turned up, as on a board too small for it.
    pub fn puzzles(
        &self,
        level: Level,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<Puzzle>> + Send + use<>> {
        if !Level::OFFERED.contains(&level) {
            refuse_verbatim!("puzzles are made from easy to expert, and not at the level {level}");
        }
        let generator = Generator::new(self, Recipe::default(), deadline())?;
        Ok((0..).map(move |item| {
            generator.generate(level, seed, item, deadline()).map(|(puzzle, _)| puzzle)
        }))
    }
}

impl Verdict {
    /// An English sentence for each of [`Verdict::faults`].
    pub fn messages(&self) -> Vec<String> {
        let voice = Voice {
            language: Language::english(),
            rules: &self.rules,
            labels: &self.rules.own_labels(),
        };
        self.faults.iter().map(|fault| voice.fault(fault)).collect()
    }
}

impl Puzzle {
    fn own_labels(&self) -> Labels {
        self.labels.or(&self.rules().own_labels().wishes()).unchecked()
    }
    /// Finds the solution, and whether there is a second.
    ///
    /// # Errors
    /// If time runs out.
    pub fn solve(&self) -> Result<Solutions> {
        solve(&self.clues, Solver::Auto, deadline())
    }

    /// The lowest level whose techniques solve it; [`Level::Search`] if none does.
    ///
    /// # Errors
    /// If time runs out.
    pub fn grade(&self) -> Result<Level> {
        grade(&self.clues, deadline())
    }

    /// The short code that holds the whole puzzle.
    pub fn code(&self) -> String {
        to_code(&self.clues)
    }

    /// The puzzle as one line of JSON, without its solution.
    pub fn to_json(&self) -> String {
        puzzle_json(self, None).to_string()
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads one puzzle: a grid with its tallies, JSON, a code or a puzz.link address.
    fn from_str(text: &str) -> Result<Self> {
        Reader::default().puzzle(&Items::new(text.as_bytes(), Wanted::Puzzles).only()?)
    }
}

impl fmt::Display for Puzzle {
    /// The grid with its tallies, as text that reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&puzzle_text(self, &self.own_labels()))
    }
}

fn pdf(lay_out: impl FnOnce(&Style, Sink) -> Result<()>) -> Result<Vec<u8>> {
    let fonts = Fonts::built_in();
    let style = Style::usual(&fonts);
    let mut pdf = Pdf::new(&style.title_or("page-title"));
    lay_out(&style, &mut |page| pdf.add(page))?;
    pdf.finish(&fonts)
}

/// One blank game sheet as an A4 PDF, in English.
///
/// ```
/// let pdf = seabattle::sheet_pdf(&seabattle::Rules::default())?;
/// assert!(pdf.len() < 100_000);
/// # Ok::<(), seabattle::Error>(())
/// ```
///
/// # Errors
/// If the board does not fit the page.
pub fn sheet_pdf(rules: &Rules) -> Result<Vec<u8>> {
    let sheet = Sheet {
        rules,
        labels: &rules.own_labels(),
        folding: Folding::Flat,
        log: false,
        quadrants: None,
    };
    pdf(|style, sink| sheet.print(style, &[SheetOwner::default()], sink).map(drop))
}

/// Puzzles as an A4 PDF in English, followed by their answers.
///
/// # Errors
/// If there is no puzzle, one has not exactly one solution, or one does not fit the page.
pub fn booklet_pdf(puzzles: &[Puzzle]) -> Result<Vec<u8>> {
    let entry = |(puzzle, number): (&Puzzle, usize)| match puzzle.solve()? {
        Solutions::Unique(solution) => Ok(PrintedPuzzle {
            puzzle: puzzle.clone(),
            solution,
            labels: puzzle.own_labels(),
            number,
            pupil: None,
        }),
        _ => Err(Error::impossible(format!("puzzle {number} does not have exactly one solution"))),
    };
    let entries: Vec<PrintedPuzzle> = puzzles.iter().zip(1..).map(entry).try_collect()?;
    if entries.is_empty() {
        refuse_verbatim!("there is no puzzle to print");
    }
    pdf(|style, sink| {
        let booklet = BookletLayout::plan(style, &entries, None)?;
        booklet.print(style, &entries, 1, sink)?;
        key(style, &entries, None, entries.len().div_ceil(booklet.per_page()) + 1, false, sink)
    })
}

/// The readers that have no public entry point, for the fuzz targets.
#[cfg(fuzzing)]
pub mod fuzzing {
    #![allow(missing_docs)]
    use super::*;

    pub fn drawings(bytes: &[u8]) {
        let reader = Reader::default();
        for item in Items::new(bytes, Wanted::drawings(Rules::classic())).flatten() {
            let _ = (reader.chart(&item), reader.pupil_marks(&item, Rules::classic().size));
            let Ok(drawn) = reader.drawing(&item) else { continue };
            let voice =
                Voice { language: Language::english(), rules: &drawn.rules, labels: &drawn.labels };
            crate::rules::judge(&drawn.rules, &drawn.drawing)
                .faults
                .iter()
                .for_each(|fault| drop(voice.fault(fault)));
        }
    }

    pub fn puzzles(bytes: &[u8]) {
        for puzzle in Items::new(bytes, Wanted::Puzzles)
            .flatten()
            .filter_map(|item| Reader::default().puzzle(&item).ok())
        {
            assert_eq!(
                puzzle.code().parse::<Puzzle>().map(|back| back.clues.list()),
                Ok(puzzle.clues.list())
            );
        }
    }

    pub fn record(bytes: &[u8]) {
        if let Ok(record) = Reader::default().record(bytes) {
            let _ = crate::game::referee(
                &record,
                Deadline::after(std::time::Duration::from_millis(20)),
            );
        }
    }

    pub fn roster(bytes: &[u8]) {
        let _ = crate::formats::read_roster(bytes);
    }

    /// The bytes stand for the digits of a code or a QR tag, with their check characters right.
    pub fn packed(bytes: &[u8]) {
        let _ = (
            crate::formats::sealed('B', bytes).parse::<Puzzle>(),
            crate::formats::Tag::parse(&format!("SB{}", crate::formats::sealed('1', bytes))),
        );
    }
}
