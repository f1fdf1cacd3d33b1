//! Finds out whether pages can be made, before the work that fills them.
//!
//! Each check lays out a page or two with stand-ins for what is not yet known. Those take no more
//! room than the real thing, so passing a check is no promise: a puzzle's givens may yet make its
//! QR code too big for the paper.
//!
//! ```
//! use seabattle::Settings;
//! use seabattle::booklet::{Arrangement, BookletOptions};
//! use seabattle::generate::SeriesOptions;
//! use seabattle::pages::PageOptions;
//! use seabattle::preflight::Preflight;
//!
//! let mut booklet = BookletOptions::default();
//! booklet.arrangement = Arrangement::PerPage(1);
//! let preflight = Preflight::new(&PageOptions::default(), &Settings::default())?;
//! assert!(preflight.series(&SeriesOptions::default(), 4000, &booklet, None).is_ok());
//! // With their answers, these are over 5,000 pages.
//! assert!(preflight.series(&SeriesOptions::default(), 4900, &booklet, None).is_err());
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::iter::repeat_n;
use std::sync::Arc;

use itertools::Itertools;

use super::Settings;
use super::advise::ShotChart;
use super::booklet::{Booklet, BookletOptions};
use super::generate::{SeriesOptions, blame};
use super::pages::{PageOptions, Resolution, check_length};
use super::proper_puzzle::{Owner, ProperPuzzle};
use super::read::Roster;
use super::settings::LabelledRules;
use super::sheets::{Copies, SheetOptions, Sheets};
use crate::board::{Fleet, Grid, Labels, Mark};
use crate::error::{Error, Remedy, Result};
use crate::formats::Pupil;
use crate::print::{self, Page, Style, Worked};
use crate::puzzle::Puzzle;
use crate::rules::{
    Backdrop, Clue, Clues, MAX_DIGIT, MAX_NUMBER, PIECES, Rules, Variant, check_room,
};
use crate::words::say;

/// So many puzzles stand in for a series: a layout treats any more as it treats these.
const STAND_IN_PUZZLES: usize = 3;
/// When paper is advised, one cell in so many is taken to be given, as in a big easy puzzle.
const CELLS_PER_GIVEN: usize = 14;
/// The same for the numbers of Minesweeper, which are its only clues.
const CELLS_PER_NUMBER: usize = 3;

/// Checks of the page limit, the font and the paper.
#[derive(Clone, Debug)]
pub struct Preflight {
    pages: PageOptions,
    settings: Settings,
}

impl Preflight {
    /// Prepares to check pages that look like this.
    ///
    /// # Errors
    /// If the font lacks a character of the title.
    pub fn new(pages: &PageOptions, settings: &Settings) -> Result<Self> {
        let style = pages.style(settings.language);
        style.fonts.check(style.title.unwrap_or_default())?;
        Ok(Self { pages: pages.clone(), settings: settings.clone() })
    }

    /// Checks that a page of the paper can be a PNG.
    ///
    /// # Errors
    /// If it would have over 175 million pixels.
    pub fn png(&self, resolution: Resolution) -> Result<()> {
        print::check_png_size(self.pages.paper, resolution.dpi())
    }

    /// Checks a booklet of `count` puzzles that are yet to be generated, for a class if one is given.
    /// Its pupils share them equally, each in their own size of board and of print.
    ///
    /// # Errors
    /// As [`Preflight::booklet`], or if the rules have no puzzles of the variant or plainly no
    /// room for the fleet.
    pub fn series(
        &self,
        series: &SeriesOptions,
        count: usize,
        booklet: &BookletOptions,
        roster: Option<&Roster>,
    ) -> Result<()> {
        let is_one_each = roster.is_some_and(|roster| count <= roster.pupils().len());
        booklet.check_length(count, is_one_each)?;
        let Some(roster) = roster.filter(|roster| !roster.pupils().is_empty()) else {
            return self.series_for(series, &self.settings, count, booklet, &[]);
        };
        self.names(roster)?;
        let per_pupil = count.div_ceil(roster.pupils().len());
        let kind = |pupil: &Pupil| (pupil.size, pupil.large_print);
        for first in roster.pupils().iter().unique_by(|pupil| kind(pupil)) {
            let numbered = roster.pupils().iter().enumerate();
            let alike = numbered.filter(|(_, pupil)| kind(pupil) == kind(first)).collect_vec();
            let pack = |&(index, pupil)| repeat_n(Owner::of(pupil, index), per_pupil);
            let owners = alike.iter().flat_map(pack).take(STAND_IN_PUZZLES).collect_vec();
            let settings = series.settings_for(first, &self.settings)?;
            let their_count = per_pupil.saturating_mul(alike.len()).min(count);
            self.series_for(series, &settings, their_count, booklet, &owners)
                .map_err(|error| blame(first, error))?;
        }
        Ok(())
    }

    /// Checks `count` puzzles on the board of these settings. The first ones have these owners.
    fn series_for(
        &self,
        series: &SeriesOptions,
        settings: &Settings,
        count: usize,
        booklet: &BookletOptions,
        owners: &[Owner],
    ) -> Result<()> {
        let LabelledRules { rules, labels } = series.board(settings)?;
        series.variant.check_rules(&rules)?;
        check_room(&rules)?;
        let check = |clues: Clues| {
            let stand_in = unsolved(Puzzle::new(clues), labels.clone());
            self.booklet_like(vec![stand_in; count.min(STAND_IN_PUZZLES)], count, booklet, owners)
        };
        let clues = stand_in_clues(rules, series)?;
        let Err(error) = check(clues.clone()) else { return Ok(()) };
        // The paper that is advised must have room for the givens too.
        if advises_paper(&error)
            && let Err(fuller) = check(with_givens(clues))
            && advises_paper(&fuller)
        {
            return Err(fuller);
        }
        Err(error)
    }

    /// Checks a booklet of puzzles that are yet to be proved. A class gets one for each pupil.
    ///
    /// # Errors
    /// If with its lesson and answers it has over 5,000 pages, a puzzle does not fit the paper, or
    /// the font lacks a character, as of a pupil's name.
    pub fn booklet<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        booklet: &BookletOptions,
        roster: Option<&Roster>,
    ) -> Result<()> {
        let wanted = roster.map_or(usize::MAX, |roster| roster.pupils().len());
        // A puzzle whose labels do not fit it is left out, as it will fail its proof.
        let labelled =
            |puzzle: &Puzzle| Some(unsolved(puzzle.clone(), self.settings.labels_of(puzzle).ok()?));
        let puzzles = puzzles.into_iter().filter_map(labelled).take(wanted).collect_vec();
        let count = puzzles.len();
        booklet.check_length(count, roster.is_some())?;
        let mut owners = Vec::new();
        if let Some(roster) = roster {
            self.names(roster)?;
            let numbered = roster.pupils().iter().enumerate();
            owners.extend(numbered.map(|(index, pupil)| Owner::of(pupil, index)));
        }
        self.booklet_like(puzzles, count, booklet, &owners)
    }

    /// Checks sheets before it is known whether their fleet fits, and before any fleet is drawn.
    ///
    /// # Errors
    /// If there are over 5,000 pages, a sheet does not fit the paper, the font lacks a character,
    /// a number is out of its range, or there is plainly no room for the fleet.
    pub fn sheets(&self, options: &SheetOptions) -> Result<()> {
        let first = Sheets::stand_in(options, &self.settings)?;
        if let Copies::ForRoster(roster) = &options.copies {
            self.names(roster)?;
        }
        first.lay_out(&self.pages).try_out()
    }

    /// Checks the pages of `count` random fleets.
    ///
    /// # Errors
    /// If there are over 5,000, the board does not fit the paper, the font lacks a character, or
    /// there is plainly no room for the fleet.
    pub fn fleets(&self, count: usize) -> Result<()> {
        let LabelledRules { rules, labels } = self.settings.labelled_rules()?;
        check_room(&rules)?;
        let style = self.style();
        let fleet = Fleet::empty(rules.size);
        check_length(count, print::fleets_per_page(&style, &fleet, &labels))?;
        print::fleets(&style, &[(0, fleet)], &labels, 0, &mut discard)
    }

    /// Checks the heat map of an empty board's chances.
    ///
    /// # Errors
    /// If the board does not fit the paper, or the font lacks a character.
    pub fn chances(&self) -> Result<()> {
        self.heat_map_of(&self.settings.labelled_rules()?)
    }

    /// Checks the heat map of a chart, which comes after `earlier` others.
    ///
    /// # Errors
    /// As [`Preflight::chances`], or if that makes over 5,000 pages.
    pub fn heat_map(&self, chart: &ShotChart, earlier: usize) -> Result<()> {
        check_length(earlier.saturating_add(1), 1)?;
        self.heat_map_of(&chart.board)
    }

    /// Checks the first page of a puzzle's worked solution, which comes after `earlier` others.
    ///
    /// # Errors
    /// If its diagrams do not fit the paper, the font lacks a character, or a page for each solution
    /// makes over 5,000.
    pub fn worked_solution(&self, puzzle: &Puzzle, earlier: usize) -> Result<()> {
        check_length(earlier.saturating_add(1), 1)?;
        // A puzzle whose labels do not fit it gets no page, but an error of its own.
        let Ok(labels) = self.settings.labels_of(puzzle) else { return Ok(()) };
        let style = self.style();
        for cell in puzzle.rules().size.cells() {
            style.fonts.check(&labels.cell(cell))?;
        }
        let solution = Fleet::empty(puzzle.rules().size);
        let worked = Worked { clues: puzzle.clues.clone(), solution, labels, steps: Vec::new() };
        worked.print(&style, 1, &mut discard)
    }

    fn style(&self) -> Style<'_> {
        self.pages.style(self.settings.language)
    }

    fn names(&self, roster: &Roster) -> Result<()> {
        let style = self.style();
        roster.pupils().iter().try_for_each(|pupil| style.fonts.check(&pupil.name))
    }

    /// Checks a booklet of `count` puzzles that are like these.
    fn booklet_like(
        &self,
        mut puzzles: Vec<ProperPuzzle>,
        count: usize,
        options: &BookletOptions,
        owners: &[Owner],
    ) -> Result<()> {
        for (puzzle, owner) in puzzles.iter_mut().zip(owners) {
            puzzle.owner = Some(owner.clone());
        }
        if puzzles.is_empty() {
            return Ok(());
        }
        Booklet::of_stand_ins(puzzles, options, &self.settings)?.try_out(count, &self.style())
    }

    fn heat_map_of(&self, board: &LabelledRules) -> Result<()> {
        let chances = Grid::filled(board.rules.size, 0.0);
        let caption = say!(self.settings.language, "chances-title");
        print::heat_map(&self.style(), &chances, None, None, &board.labels, &caption).map(drop)
    }
}

/// The sink of a page that is only tried.
fn discard(_: Page) -> Result<()> {
    Ok(())
}

/// A puzzle for a trial page, on which its answer is an empty grid.
fn unsolved(puzzle: Puzzle, labels: Labels) -> ProperPuzzle {
    let solution = Fleet::empty(puzzle.rules().size);
    ProperPuzzle { puzzle, solution, effort: None, labels, owner: None }
}

/// Clues with no givens, whose codes are as short as those of any puzzle of the series.
fn stand_in_clues(rules: Rules, series: &SeriesOptions) -> Result<Clues> {
    let size = rules.size;
    let backdrop = match series.variant {
        Variant::Classic => return classic_stand_in(rules, series.hidden_tallies == 0),
        Variant::Digital => {
            // The length of a code depends on the range of the digits.
            let largest = series.largest_digit.unwrap_or(MAX_DIGIT).clamp(1, MAX_DIGIT);
            let digit = |cell| 1 + (size.index(cell) % usize::from(largest)) as u8;
            Backdrop::Digits(Grid::from_fn(size, digit))
        }
        Variant::Minesweeper => Backdrop::Numbers(Grid::filled(size, None)),
        Variant::Retrograde => {
            Backdrop::Pieces(Grid::from_fn(size, |cell| PIECES[size.index(cell) % PIECES.len()]))
        }
    };
    Ok(Clues::blank_on(Arc::new(rules), backdrop))
}

/// The length of a code depends on the sum of the tallies, so the fleet's cells are spread over them.
fn classic_stand_in(rules: Rules, has_tallies: bool) -> Result<Clues> {
    let size = rules.size;
    let cells = rules.cell_count();
    let spread = |lines: usize| {
        (0..lines).map(|line| has_tallies.then_some((cells + line) / lines)).collect()
    };
    let givens = Grid::filled(size, Mark::Unknown);
    Clues::new(Arc::new(rules), spread(size.height()), spread(size.width()), givens)
}

fn with_givens(mut clues: Clues) -> Clues {
    if clues.variant() == Variant::Minesweeper {
        let cells = clues.size().cells().step_by(CELLS_PER_NUMBER);
        for (cell, number) in cells.zip((0..=MAX_NUMBER).cycle()) {
            clues.add(Clue::Number(cell, number.into()));
        }
        return clues;
    }
    for cell in clues.size().cells().step_by(CELLS_PER_GIVEN) {
        clues.givens[cell] = Mark::Water;
    }
    clues
}

fn advises_paper(error: &Error) -> bool {
    error.remedies().iter().any(|remedy| matches!(remedy, Remedy::Paper(_)))
}
