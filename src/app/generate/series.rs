//! A numbered series of puzzles, and what they have in common.

use std::fmt;

use super::distinct::distinct_puzzles;
use crate::app::settings::LabelledRules;
use crate::app::{LegalFleet, ProperPuzzle, Settings, Workers};
use crate::board::{Labels, Size};
use crate::error::{Remedy, Result};
use crate::logic::Level;
use crate::puzzle::{Generated, Generator, Givens, Recipe};
use crate::rules::Variant;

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
    /// The number of the item at which [`Series::distinct`] and a class's puzzles start.
    pub first_item: u64,
}

impl SeriesOptions {
    pub(in crate::app) fn board(&self, settings: &Settings) -> Result<LabelledRules> {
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
    size: Size,
    pub(super) options: SeriesOptions,
    pub(super) settings: Settings,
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
            size: rules.size,
            options: options.clone(),
            settings: settings.clone(),
        })
    }

    /// One puzzle. It depends on the seed and its number alone, so it may repeat another.
    ///
    /// # Errors
    /// If time runs out or plainly would, or no puzzle of the level turns up, as on a board too
    /// small for it.
    pub fn item(&self, number: u64) -> Result<ProperPuzzle> {
        self.item_at(number, self.level_of(number))
    }

    /// `count` different puzzles, from the easiest level to the hardest.
    ///
    /// # Errors
    /// As [`Series::item`], or if the board has too few different puzzles.
    pub fn distinct(&self, count: usize, workers: &impl Workers) -> Result<Vec<ProperPuzzle>> {
        let item = |number, _| self.item(number);
        let first_item = self.options.first_item;
        let mut puzzles = distinct_puzzles(count, first_item, item, Remedy::FewerItems, workers)?;
        puzzles.sort_by_key(|made| made.puzzle.level);
        Ok(puzzles)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The level that the series gives an item.
    pub(super) fn level_of(&self, number: u64) -> Level {
        self.levels[(number % self.levels.len() as u64) as usize]
    }

    pub(super) fn item_at(&self, number: u64, level: Level) -> Result<ProperPuzzle> {
        self.generator.check_reach(level, self.settings.time_limit)?;
        let Generated { puzzle, solution, walk } =
            self.generator.generate(level, self.options.seed, number, self.settings.deadline())?;
        let labels = self.labels.clone();
        Ok(ProperPuzzle { puzzle, solution, effort: Some(walk.effort()), labels, owner: None })
    }
}

impl fmt::Debug for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series")
            .field("levels", &self.levels)
            .field("seed", &self.options.seed)
            .finish_non_exhaustive()
    }
}
