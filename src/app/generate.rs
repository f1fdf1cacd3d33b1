//! Makes solo puzzles, each proved by SAT to have exactly one solution.
//!
//! ```
//! use seabattle::generate::{Difficulty, Series, SeriesOptions};
//! use seabattle::{Level, OneThread, Settings};
//!
//! let mut options = SeriesOptions::default();
//! options.difficulty = Difficulty::Mixed;
//! options.seed = 7;
//!
//! let puzzles = Series::new(&options, &Settings::default())?.distinct(4, &OneThread)?;
//! assert_eq!(puzzles[3].puzzle().level(), Some(Level::Expert));
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::time::Duration;

use itertools::Either;

use super::proper_puzzle::Owner;
use super::read::Roster;
use super::settings::LabelledRules;
use super::{LegalFleet, ProperPuzzle, Settings, Workers};
use crate::board::Labels;
use crate::error::{Error, Remedy, Result, message};
use crate::formats::to_code;
use crate::limits::Deadline;
use crate::logic::Level;
pub use crate::puzzle::Givens;
use crate::puzzle::{Generated, Generator, Recipe};
use crate::rules::Variant;

/// After this many repeats in a row, a board is taken to have no more puzzles. One that still had
/// one new puzzle in fifty would go so long without it less than once in 20,000 tries.
const MOST_REPEATS: usize = 500;

/// How hard the puzzles of a series are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Medium, or easy on a board that has no medium puzzle.
    #[default]
    Usual,
    /// One level, from easy to master.
    Only(Level),
    /// Easy, medium, hard and expert in turn.
    Mixed,
}

/// What the puzzles of a series have in common.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SeriesOptions {
    /// How hard they are.
    pub difficulty: Difficulty,
    /// The kind of clue that they have.
    pub variant: Variant,
    /// The largest digit of a Digital puzzle, from 2 to 9. Without it, digits go up to 9.
    pub largest_digit: Option<u8>,
    /// How many tallies are left out. With 0, a Digital puzzle above easy leaves out as many as suit
    /// its level, unless `all_tallies` is set.
    pub hidden_tallies: usize,
    /// Whether a Digital puzzle shows all its tallies where `hidden_tallies` is 0.
    pub all_tallies: bool,
    /// How many more cells are given than are needed, for beginners.
    pub extra_givens: usize,
    /// Which cells may be given. Minesweeper and Retrograde need no givens, so there it says which
    /// may be extra ones.
    pub givens: Givens,
    /// The fleet to build on, in place of random ones. Its rules and labels are then used.
    pub solution: Option<LegalFleet>,
    /// Within one release, the same seed gives the same series.
    pub seed: u64,
    /// The number of the item at which [`Series::distinct`] and [`Series::for_roster`] start.
    pub first_item: u64,
}

impl SeriesOptions {
    pub(super) fn board(&self, settings: &Settings) -> Result<LabelledRules> {
        match &self.solution {
            Some(solution) => Ok(LabelledRules::clone(&solution.board)),
            None => settings.labelled_rules(),
        }
    }
}

/// An endless, numbered series of puzzles. Threads can share it.
pub struct Series {
    generator: Generator,
    labels: Labels,
    /// The levels that the items have in turn.
    levels: Vec<Level>,
    seed: u64,
    first_item: u64,
    time_limit: Duration,
}

impl Series {
    /// Prepares a series.
    ///
    /// # Errors
    /// If the rules have no puzzles, the fleet does not fit, the options ask for more than the
    /// board or the variant has, the level is [`Level::Search`], or the board is too big to have
    /// puzzles of the level within the time limit.
    pub fn new(options: &SeriesOptions, settings: &Settings) -> Result<Self> {
        let LabelledRules { rules, labels } = options.board(settings)?;
        let is_hiding_set = options.hidden_tallies > 0 || options.all_tallies;
        let recipe = Recipe {
            variant: options.variant,
            largest_digit: options.largest_digit,
            hidden_tallies: is_hiding_set.then_some(options.hidden_tallies),
            extra_givens: options.extra_givens,
            givens: options.givens,
            solution: options.solution.as_ref().map(|solution| solution.fleet.clone()),
        };
        let generator = Generator::new(&rules, recipe, settings.deadline())?;
        let levels = match options.difficulty {
            Difficulty::Usual => vec![generator.default_level(settings.deadline())?],
            Difficulty::Only(level) => vec![level],
            Difficulty::Mixed => Level::MIXED.to_vec(),
        };
        if let [level] = levels[..] {
            generator.check_reach(level, settings.time_limit)?;
        }
        Ok(Self {
            generator,
            labels,
            levels,
            seed: options.seed,
            first_item: options.first_item,
            time_limit: settings.time_limit,
        })
    }

    /// One puzzle. It depends on the seed and its number alone, so it may repeat another.
    ///
    /// # Errors
    /// If time runs out or plainly would, or no puzzle of the level turns up, as on a board too
    /// small for it.
    pub fn item(&self, number: u64) -> Result<ProperPuzzle> {
        self.item_at(number, None)
    }

    /// `count` different puzzles, from the easiest level to the hardest.
    ///
    /// # Errors
    /// As [`Series::item`], or if the board has too few different puzzles.
    pub fn distinct(&self, count: usize, workers: &impl Workers) -> Result<Vec<ProperPuzzle>> {
        let mut puzzles = self.distinct_at(count, |_| None, Remedy::FewerItems, workers)?;
        puzzles.sort_by_key(|made| made.puzzle.level);
        Ok(puzzles)
    }

    /// A different puzzle for each pupil, in the order of the list, and at the pupil's own level
    /// where the list gives one.
    ///
    /// # Errors
    /// As [`Series::distinct`].
    pub fn for_roster(&self, roster: &Roster, workers: &impl Workers) -> Result<Vec<ProperPuzzle>> {
        let levels: Vec<Option<Level>> = roster.pupils().iter().map(|pupil| pupil.level).collect();
        let own_level = |place: usize| levels[place];
        let mut puzzles =
            self.distinct_at(levels.len(), own_level, Remedy::ShorterRoster, workers)?;
        for (index, (puzzle, pupil)) in puzzles.iter_mut().zip(roster.pupils()).enumerate() {
            puzzle.owner = Some(Owner::of(pupil, index));
        }
        Ok(puzzles)
    }

    /// `own_level` wins over the level that the series gives this item.
    fn item_at(&self, number: u64, own_level: Option<Level>) -> Result<ProperPuzzle> {
        let turn = (number % self.levels.len() as u64) as usize;
        let level = own_level.unwrap_or(self.levels[turn]);
        self.generator.check_reach(level, self.time_limit)?;
        let deadline = Deadline::after(self.time_limit);
        let Generated { puzzle, solution, walk } =
            self.generator.generate(level, self.seed, number, deadline)?;
        let labels = self.labels.clone();
        Ok(ProperPuzzle { puzzle, solution, effort: Some(walk.effort()), labels, owner: None })
    }

    /// A different puzzle for each of `count` places. An item that repeats an earlier one is
    /// skipped, and its place is filled in the next round, by an item after the last. `fewer` is
    /// how the caller could lower the count.
    fn distinct_at(
        &self,
        count: usize,
        own_level: impl Fn(usize) -> Option<Level> + Sync,
        fewer: Remedy,
        workers: &impl Workers,
    ) -> Result<Vec<ProperPuzzle>> {
        let mut filled = BTreeMap::new();
        let mut codes = HashSet::new();
        let mut repeats_in_a_row = 0;
        let mut first_item = self.first_item;
        // The first round is not listed, as the count may be far more than the board has.
        let mut round = Either::Left(0..count);
        while filled.len() < count {
            let round_length = round.len() as u64;
            let make = |(index, place): (usize, usize)| {
                (place, self.item_at(first_item.wrapping_add(index as u64), own_level(place)))
            };
            let mut unfilled = Vec::new();
            for (place, made) in workers.map(round.enumerate(), make) {
                let made = made?;
                if codes.insert(to_code(&made.puzzle.clues)) {
                    filled.insert(place, made);
                    repeats_in_a_row = 0;
                } else if repeats_in_a_row < MOST_REPEATS {
                    unfilled.push(place);
                    repeats_in_a_row += 1;
                } else {
                    return Err(too_few_puzzles(filled.len(), fewer));
                }
            }
            first_item = first_item.wrapping_add(round_length);
            round = Either::Right(unfilled.into_iter());
        }
        Ok(filled.into_values().collect())
    }
}

fn too_few_puzzles(found: usize, fewer: Remedy) -> Error {
    Error::undecided(message!("error-too-few-puzzles", found = found))
        .with_remedies([fewer, Remedy::BiggerBoard])
}

impl fmt::Debug for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series")
            .field("levels", &self.levels)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
