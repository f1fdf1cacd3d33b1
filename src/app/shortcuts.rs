//! The main jobs in one call each, in English and with their usual options.

use std::fmt;
use std::str::FromStr;

use super::booklet::{Booklet, BookletOptions};
use super::fleets::{FleetOptions, FleetSeries};
use super::generate::{Difficulty, Series, SeriesOptions};
use super::pages::PageOptions;
use super::report::json_line;
use super::settings::LabelledRules;
use super::sheets::Sheets;
use super::{ProperPuzzle, Settings, read};
use crate::board::{Axis, Fleet, Grid, Labels, Mark};
use crate::error::{Error, ErrorKind, Result, message};
use crate::fleet::Verdict;
use crate::formats::{PuzzleJson, puzzle_text, to_code};
use crate::logic::Level;
use crate::puzzle::{Puzzle, Solutions, Solver, grade, solve};
use crate::rules::{Backdrop, Rules, Variant};
use crate::words::{Language, Voice};

impl Rules {
    /// The rule set's labels, or the usual ones where its own do not fit its board.
    fn fitting_labels(&self) -> Labels {
        self.labels.on(self.size).unwrap_or_default()
    }

    /// The usual settings, with these rules and labels that fit them.
    fn settings(&self) -> Settings {
        let labels = self.fitting_labels().into();
        Settings { rules: Some(self.clone()), labels, ..Settings::default() }
    }

    /// Reads one fleet, as a grid in any marks or as a list of ships, and judges it.
    /// [`mark`](crate::mark) does more.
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
        let settings = Settings {
            rules: Some(self.clone()),
            size: Some(self.size),
            lengths: Some(self.lengths()),
            ..Settings::default()
        };
        let (verdict, _drawn) = read::judged_fleet(text.into(), &settings)?;
        Ok(verdict)
    }

    /// An endless series of random legal fleets, uniform over all there are. Within one release,
    /// the same seed gives the same series. [`fleets`](crate::fleets) does more.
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
        let options = FleetOptions { seed, ..FleetOptions::default() };
        let series = FleetSeries::new(&options, &self.settings())?;
        Ok((0..).map(move |number| Ok(series.item(number)?.fleet)))
    }

    /// An endless series of puzzles of one level, each proved to have exactly one solution. Within
    /// one release, the same seed gives the same series. [`generate`](crate::generate) does more.
    ///
    /// # Errors
    /// If these rules have no puzzles, or the level is [`Level::Search`] or beyond reach on a board
    /// so big. An item is an error if no puzzle of the level turned up, as on a board too small for it.
    pub fn puzzles(
        &self,
        level: Level,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<Puzzle>> + Send + use<>> {
        let difficulty = Difficulty::Only(level);
        let options = SeriesOptions { difficulty, seed, ..SeriesOptions::default() };
        let series = Series::new(&options, &self.settings())?;
        Ok((0..).map(move |number| Ok(series.item(number)?.puzzle)))
    }
}

impl Verdict {
    /// An English sentence for each of [`Verdict::faults`].
    pub fn messages(&self) -> Vec<String> {
        let labels = self.rules.fitting_labels();
        let voice = Voice { language: Language::english(), rules: &self.rules, labels: &labels };
        self.faults.iter().map(|fault| voice.fault(fault)).collect()
    }
}

impl Puzzle {
    /// The name that it was made with, or that its file gives it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The tally of each row, from the top; `None` where it is hidden.
    pub fn row_tallies(&self) -> &[Option<usize>] {
        self.clues.tallies(Axis::Row)
    }

    /// The tally of each column, from the left; `None` where it is hidden.
    pub fn col_tallies(&self) -> &[Option<usize>] {
        self.clues.tallies(Axis::Col)
    }

    /// What is given in each cell; [`Mark::Unknown`] where nothing is. A cell with a Minesweeper
    /// number is given as water.
    pub fn givens(&self) -> &Grid<Mark> {
        &self.clues.givens
    }

    /// The kind of clue that it has.
    pub fn variant(&self) -> Variant {
        self.clues.variant()
    }

    /// The digit in each cell, if it is a Digital puzzle. Its tallies are then sums of these.
    pub fn digits(&self) -> Option<&Grid<u8>> {
        match self.clues.backdrop() {
            Backdrop::Digits(digits) => Some(digits),
            _ => None,
        }
    }

    /// The number in each cell that has one, if it is a Minesweeper puzzle.
    pub fn numbers(&self) -> Option<&Grid<Option<u8>>> {
        match self.clues.backdrop() {
            Backdrop::Numbers(numbers) => Some(numbers),
            _ => None,
        }
    }

    /// The faint piece in each cell, if it is a Retrograde puzzle; [`Mark::Unknown`] where a cell
    /// shows none, and so may hold any.
    pub fn pieces(&self) -> Option<&Grid<Mark>> {
        match self.clues.backdrop() {
            Backdrop::Pieces(pieces) => Some(pieces),
            _ => None,
        }
    }

    /// Finds the solution, and whether there is a second. [`solve`](crate::solve) does more.
    ///
    /// # Errors
    /// If time runs out.
    pub fn solve(&self) -> Result<Solutions> {
        solve(&self.clues, Solver::Auto, Settings::default().deadline())
    }

    /// The lowest level whose techniques solve it; [`Level::Search`] if none does.
    ///
    /// # Errors
    /// If time runs out.
    pub fn grade(&self) -> Result<Level> {
        grade(&self.clues, Settings::default().deadline())
    }

    /// The short code that holds the whole puzzle.
    pub fn code(&self) -> String {
        to_code(&self.clues)
    }

    /// The puzzle as one line of JSON, without its solution.
    pub fn to_json(&self) -> String {
        json_line(&PuzzleJson::new(self))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads one puzzle: a grid with its tallies, JSON, a code or a puzz.link address.
    fn from_str(text: &str) -> Result<Self> {
        read::only_puzzle(text.into())?.puzzle(&Settings::default())
    }
}

impl fmt::Display for Puzzle {
    /// The grid with its tallies, as text that reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.labels.or(&self.rules().fitting_labels().wishes()).unchecked();
        f.write_str(&puzzle_text(self, &labels))
    }
}

/// One blank game sheet as an A4 PDF, in English. [`sheets`](crate::sheets) does more.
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
    let board = LabelledRules { rules: rules.clone(), labels: rules.fitting_labels() };
    Ok(Sheets::unchecked(board).lay_out(&PageOptions::default()).pdf()?.bytes)
}

/// Puzzles as an A4 PDF in English, followed by their answers. [`booklet`](crate::booklet) does
/// more.
///
/// # Errors
/// If there is no puzzle, one has not exactly one solution, or one does not fit the page.
pub fn booklet_pdf(puzzles: &[Puzzle]) -> Result<Vec<u8>> {
    let mut proved = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        match ProperPuzzle::prove(puzzle.clone(), &puzzle.rules().settings()) {
            Ok(proper) => proved.push(proper),
            Err(error) if error.kind() == ErrorKind::Impossible => {
                return Err(Error::impossible(message!("error-improper", number = index + 1)));
            }
            Err(error) => return Err(error),
        }
    }
    let booklet = Booklet::new(proved, &BookletOptions::default(), &Settings::default())?;
    Ok(booklet.lay_out(&PageOptions::default()).pdf()?.bytes)
}
