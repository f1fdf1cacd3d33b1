//! Makes puzzles: draws one fleet after another until an attempt on it has the level, and has SAT
//! certify the result.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Puzzle;
use super::attempt::Attempt;
use super::certify::certify;
use crate::board::{Fleet, Grid, Line, Mark, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, fixed_stream, stream};
use crate::limits::Deadline;
use crate::logic::{Engine, Level};
use crate::rules::{Clue, Clues, Rules};

/// The fleets tried for one puzzle before the level is given up. More would find rarer puzzles, and
/// be slower to say that a board has none.
const ATTEMPTS: usize = 20_000;
/// From this many cells on, SAT certifies faster when it is led along the deductions.
const LED_FROM_CELLS: usize = 150;
/// A board with sides of at least this is taken to have medium puzzles, without a trial.
const ROOMY_SIDE: usize = 6;
/// That is, if its fleet has at least this many ships.
const ROOMY_SHIPS: usize = 4;

/// What every puzzle of a batch has in common, apart from its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    /// How many tallies are left out.
    pub hidden_tallies: usize,
    /// How many cells are given beyond those that the level needs.
    pub extra_givens: usize,
    /// The fleet to build on, in place of a random one.
    pub solution: Option<Fleet>,
}

/// Where the hidden fleets come from.
enum Fleets {
    Fixed(Fleet),
    Random(Box<Sampler>),
}

/// Makes the puzzles of one board. It is set up once, and shared between threads.
pub(crate) struct Generator {
    rules: Arc<Rules>,
    hidden_tallies: usize,
    extra_givens: usize,
    fleets: Fleets,
}

impl Generator {
    pub fn new(rules: &Rules, recipe: Recipe, deadline: Deadline) -> Result<Self> {
        rules.check_for_puzzles()?;
        let tallies = rules.size.lines().count();
        let cells = rules.size.area();
        if recipe.hidden_tallies > tallies {
            let cause = message!(
                "error-too-many-hidden-tallies",
                hidden = recipe.hidden_tallies,
                tallies = tallies
            );
            return Err(Error::input(cause).with_remedy(Remedy::FewerHiddenTallies));
        }
        if recipe.extra_givens >= cells {
            let cause =
                message!("error-too-many-extra-givens", extra = recipe.extra_givens, cells = cells);
            return Err(Error::input(cause).with_remedy(Remedy::FewerExtraGivens));
        }
        let fleets = match recipe.solution {
            Some(fleet) => Fleets::Fixed(fleet),
            None => Fleets::Random(Box::new(Sampler::new(rules, Placing::Uniform, deadline)?)),
        };
        Ok(Self {
            rules: Arc::new(rules.clone()),
            hidden_tallies: recipe.hidden_tallies,
            extra_givens: recipe.extra_givens,
            fleets,
        })
    }

    /// Medium, unless the board is too small for it.
    pub fn default_level(&self, deadline: Deadline) -> Result<Level> {
        let size = self.rules.size;
        let is_roomy = size.width().min(size.height()) >= ROOMY_SIDE
            && self.rules.ship_count() >= ROOMY_SHIPS
            && matches!(self.fleets, Fleets::Random(_));
        let has_medium =
            is_roomy || with_width!(size.bits(), N => self.finds_medium::<N>(deadline));
        deadline.check()?;
        Ok(if has_medium { Level::Medium } else { Level::Easy })
    }

    fn finds_medium<const N: usize>(&self, deadline: Deadline) -> bool {
        let mut engine = Engine::<N>::new(&self.rules);
        self.find(&mut engine, Level::Medium, &mut fixed_stream(), deadline).is_ok()
    }

    /// Item `item` of the batch with this seed, certified by SAT, and its solution.
    pub fn generate(
        &self,
        level: Level,
        seed: u64,
        item: u64,
        deadline: Deadline,
    ) -> Result<(Puzzle, Fleet)> {
        let rng = &mut stream(seed, item);
        let (clues, solution) =
            with_width!(self.rules.size.bits(), N => self.certified::<N>(level, rng, deadline)?);
        let id = format!("{seed}-{item}");
        Ok((Puzzle { id: Some(id), level: Some(level), ..Puzzle::new(clues) }, solution))
    }

    /// As [`Generator::find`], once SAT has proved that there is no other solution.
    fn certified<const N: usize>(
        &self,
        level: Level,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<(Clues, Fleet)> {
        let mut engine = Engine::<N>::new(&self.rules);
        let (clues, solution) = self.find(&mut engine, level, rng, deadline)?;
        let mut leads = Vec::new();
        if self.rules.size.area() >= LED_FROM_CELLS
            && let Ok(start) = engine.load(&clues)
        {
            leads = engine.order_of_deduction(start, level, deadline);
        }
        if !certify(&clues, &solution, &leads, deadline)? {
            return Err(Error::undecided(message!("error-bug-uncertified-puzzle")));
        }
        Ok((clues, solution))
    }

    /// The clues of the first attempt that has the level, and their solution.
    fn find<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        level: Level,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<(Clues, Fleet)> {
        for _ in 0..ATTEMPTS {
            let fleet = match &self.fleets {
                Fleets::Fixed(fleet) => fleet.clone(),
                Fleets::Random(sampler) => sampler.draw(rng)?,
            };
            let mut clues = Clues::blank(self.rules.clone());
            let truth = clues.pieces_of(&fleet);
            self.add_tallies(&mut clues, &truth, rng);
            let attempt = Attempt { engine, clues, truth, level, deadline };
            let finished = attempt.finish(self.extra_givens, rng);
            deadline.check()?;
            if let Some(clues) = finished {
                return Ok((clues, fleet));
            }
        }
        Err(self.none_found(level))
    }

    /// Adds the tally of every line but the hidden ones, which are drawn at random.
    fn add_tallies(&self, clues: &mut Clues, truth: &Grid<Mark>, rng: &mut ChaCha8Rng) {
        let lines: Vec<Line> = self.rules.size.lines().collect();
        for &line in lines.sample(rng, lines.len() - self.hidden_tallies) {
            clues.add(Clue::Tally(line, truth.ship_cells_in(line)));
        }
    }

    /// The error for a level at which every attempt has failed.
    fn none_found(&self, level: Level) -> Error {
        let cause = message!(
            "error-no-puzzle-at-level",
            level = level.name(),
            size = self.rules.size.to_string(),
            attempts = ATTEMPTS
        );
        let remedies = if self.extra_givens > 0 {
            [Remedy::FewerExtraGivens, Remedy::LowerLevel]
        } else {
            [Remedy::LowerLevel, Remedy::BiggerBoard]
        };
        Error::undecided(cause).with_remedies(remedies)
    }
}
