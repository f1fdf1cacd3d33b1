//! Makes puzzles: draws one fleet after another until an attempt on it has the level and is fair,
//! and has SAT certify the result.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Puzzle;
use super::attempt::{Attempt, is_big};
use super::certify::{certify, claims};
use super::fairness::{Fairness, Miss};
use super::givens::Givens;
use super::reach::check_reach;
use crate::board::{Fleet, Grid, Line, Mark, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, fixed_stream, stream};
use crate::limits::{Deadline, out_of_time};
use crate::logic::{Engine, Level, Walk};
use crate::rules::{Clue, Clues, Rules};

/// The fleets tried for one puzzle before the level is given up. More would find rarer puzzles, and
/// be slower to say that a board has none.
const MOST_ATTEMPTS: usize = 20_000;
/// A board bigger than the classic one gets fewer attempts, so that it says so about as soon.
const CELLS_ATTEMPTED: usize = 100 * MOST_ATTEMPTS;
/// After this many puzzles that have the level and are not fair, the nearest is taken. On the classic
/// board, none of 1,000 puzzles of each level fell outside its band.
const MOST_UNFAIR: usize = 60;
/// The same on a big board, where an attempt takes far longer, and itself aims at being fair.
const MOST_UNFAIR_IF_BIG: usize = 6;
/// From this many cells on, SAT certifies faster when it is led along the deductions.
const LED_FROM_CELLS: usize = 150;
/// The work that SAT may spend on certifying a first puzzle. The usual one takes 250 bytes a cell
/// on the classic board, and 1,300 on 30×30.
const PROOF_BYTES_PER_CELL: u64 = 10_000;
/// A board with sides of at least this is taken to have medium puzzles, without a trial.
const ROOMY_SIDE: usize = 6;
/// That is, if its fleet has at least this many ships.
const ROOMY_SHIPS: usize = 4;

/// A puzzle that has been made, with its only solution and its explanation.
#[derive(Debug)]
pub(crate) struct Generated {
    pub puzzle: Puzzle,
    pub solution: Fleet,
    pub walk: Walk,
}

/// A puzzle that has its level, and may or may not be fair.
struct Candidate {
    clues: Clues,
    solution: Fleet,
    walk: Walk,
    miss: Miss,
}

/// What every puzzle of a batch has in common, apart from its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    /// How many tallies are left out.
    pub hidden_tallies: usize,
    /// How many cells are given beyond those that the level needs.
    pub extra_givens: usize,
    pub givens: Givens,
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
    givens: Givens,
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
            givens: recipe.givens,
            fleets,
        })
    }

    /// Fails at once if puzzles of a level cannot be made here within the time limit.
    pub fn check_reach(&self, level: Level, time_limit: Duration) -> Result<()> {
        check_reach(&self.rules, level, time_limit)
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
        self.find::<N>(Level::Medium, &mut fixed_stream(), deadline).is_ok()
    }

    /// Item `item` of the batch with this seed, certified by SAT.
    pub fn generate(
        &self,
        level: Level,
        seed: u64,
        item: u64,
        deadline: Deadline,
    ) -> Result<Generated> {
        let rng = &mut stream(seed, item);
        let Candidate { clues, solution, walk, .. } = self.certified(level, rng, deadline)?;
        let id = format!("{seed}-{item}");
        let puzzle = Puzzle { id: Some(id), level: Some(level), ..Puzzle::new(clues) };
        Ok(Generated { puzzle, solution, walk })
    }

    /// As [`Generator::find`], once SAT has proved that there is no other solution.
    ///
    /// Counting is easy for a person and can take SAT minutes on a big board. Such a puzzle is put
    /// aside for the next, which is allowed twice the work, so that one is certified in the end.
    fn certified(
        &self,
        level: Level,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<Candidate> {
        let size = self.rules.size;
        let mut work = PROOF_BYTES_PER_CELL * size.area() as u64;
        loop {
            let found = match size.bits() {
                // Boards from 23×23 to 31×31 take the longest to make. A width of their own,
                // between the usual 8 and 40 words, halves that.
                513..=1024 => self.find::<16>(level, rng, deadline)?,
                bits => with_width!(bits, N => self.find::<N>(level, rng, deadline)?),
            };
            let is_led = size.area() >= LED_FROM_CELLS;
            let leads = if is_led { claims(&found.walk.steps) } else { Vec::new() };
            match certify(&found.clues, &found.solution, &leads, work, deadline) {
                Ok(true) => return Ok(found),
                Ok(false) => {
                    return Err(Error::undecided(message!("error-bug-uncertified-puzzle")));
                }
                Err(error) if error == out_of_time() => deadline.check()?,
                Err(error) => return Err(error),
            }
            work = work.saturating_mul(2);
        }
    }

    /// The first puzzle that has the level and is fair. If the board or the recipe makes those too
    /// rare, the one that came nearest.
    fn find<const N: usize>(
        &self,
        level: Level,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<Candidate> {
        let mut engine = Engine::<N>::new(&self.rules);
        let fairness = Fairness::new(&self.rules, level);
        let most_unfair = if is_big(self.rules.size) { MOST_UNFAIR_IF_BIG } else { MOST_UNFAIR };
        let mut unfair = Vec::new();
        for _ in 0..self.attempts() {
            let candidate = self.attempt(&mut engine, level, &fairness, rng, deadline)?;
            deadline.check()?;
            match candidate {
                Some(candidate) if candidate.miss.is_fair() => return Ok(candidate),
                Some(candidate) => unfair.push(candidate),
                None => {}
            }
            if unfair.len() == most_unfair {
                break;
            }
        }
        let nearest = unfair.into_iter().min_by_key(|candidate| candidate.miss);
        nearest.ok_or_else(|| self.none_found(level))
    }

    fn attempts(&self) -> usize {
        (CELLS_ATTEMPTED / self.rules.size.area()).min(MOST_ATTEMPTS)
    }

    /// A puzzle on the next fleet, if it has the level.
    fn attempt<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        level: Level,
        fairness: &Fairness,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<Option<Candidate>> {
        let solution = match &self.fleets {
            Fleets::Fixed(fleet) => fleet.clone(),
            Fleets::Random(sampler) => sampler.draw(rng)?,
        };
        let mut clues = Clues::blank(self.rules.clone());
        let truth = clues.pieces_of(&solution);
        self.add_tallies(&mut clues, &truth, rng);
        let ship_cells = engine.frame().bits(solution.cells());
        let givens = self.givens;
        let attempt =
            Attempt { engine, clues, truth, ship_cells, givens, level, fairness, deadline };
        let Some((clues, walk)) = attempt.finish(self.extra_givens, rng)? else { return Ok(None) };
        Ok(Some(Candidate { miss: fairness.miss(&walk), clues, solution, walk }))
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
            attempts = self.attempts()
        );
        let remedies = if self.extra_givens > 0 {
            [Remedy::FewerExtraGivens, Remedy::LowerLevel]
        } else if self.givens != Givens::Any {
            [Remedy::AnyGivens, Remedy::BiggerBoard]
        } else {
            [Remedy::LowerLevel, Remedy::BiggerBoard]
        };
        Error::undecided(cause).with_remedies(remedies)
    }
}
