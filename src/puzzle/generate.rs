//! Makes puzzles: draws one fleet after another until an attempt on it has the level and is fair,
//! and has SAT certify the result.

use std::sync::Arc;
use std::time::Duration;

use rand_chacha::ChaCha8Rng;

use super::Puzzle;
use super::attempt::{Attempt, is_big};
use super::certify::{Leads, certify};
use super::fairness::{Fairness, Miss};
use super::givens::Givens;
use super::reach::check_reach;
use super::recipe::Recipe;
use crate::board::{Fleet, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, fixed_stream, stream};
use crate::limits::{Deadline, out_of_time};
use crate::logic::{Engine, Level, Walk};
use crate::rules::{Clues, Rules};

/// The attempts at one puzzle before the level is given up. More would find rarer puzzles, and
/// be slower to say that a board has none.
const MOST_ATTEMPTS: usize = 20_000;
/// An attempt mostly fails by its givens, so a fleet gets this many before the next is drawn. More would
/// save few draws, and waste attempts on a fleet whose tallies alone are too easy.
const ATTEMPTS_PER_FLEET: usize = 3;
/// A board bigger than the classic one gets fewer attempts, so that it says so about as soon.
const CELLS_ATTEMPTED: usize = 100 * MOST_ATTEMPTS;
/// After this many puzzles that have the level and are not fair, the nearest is taken. On the classic
/// board, none of 1,000 puzzles of each level fell outside its band.
const MOST_UNFAIR: usize = 60;
/// The same on a big board, where an attempt takes far longer, and itself aims at being fair.
const MOST_UNFAIR_IF_BIG: usize = 6;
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
}

/// Where the hidden fleets come from.
enum Fleets {
    Fixed(Fleet),
    Random(Box<Sampler>),
}

impl Fleets {
    fn next(&self, rng: &mut ChaCha8Rng) -> Result<Fleet> {
        match self {
            Self::Fixed(fleet) => Ok(fleet.clone()),
            Self::Random(sampler) => sampler.draw(rng),
        }
    }
}

/// Makes the puzzles of one board. It is set up once, and shared between threads.
pub(crate) struct Generator {
    rules: Arc<Rules>,
    recipe: Recipe,
    fleets: Fleets,
}

impl Generator {
    pub fn new(rules: &Rules, recipe: Recipe, deadline: Deadline) -> Result<Self> {
        recipe.check(rules)?;
        let fleets = match &recipe.solution {
            Some(fleet) => Fleets::Fixed(fleet.clone()),
            None => Fleets::Random(Box::new(Sampler::new(rules, Placing::Uniform, deadline)?)),
        };
        Ok(Self { rules: Arc::new(rules.clone()), recipe, fleets })
    }

    /// Fails at once if puzzles of a level cannot be made here within the time limit.
    pub fn check_reach(&self, level: Level, time_limit: Duration) -> Result<()> {
        check_reach(&self.rules, self.recipe.variant, level, time_limit)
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
        let (Candidate { clues, solution }, walk) = self.certified(level, rng, deadline)?;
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
    ) -> Result<(Candidate, Walk)> {
        let size = self.rules.size;
        let mut work = PROOF_BYTES_PER_CELL * size.area() as u64;
        loop {
            let (found, walk) = match size.bits() {
                // Boards from 23×23 to 31×31 take the longest to make. A width of their own,
                // between the usual 8 and 40 words, halves that.
                513..=1024 => self.find::<16>(level, rng, deadline)?,
                bits => with_width!(bits, N => self.find::<N>(level, rng, deadline)?),
            };
            let leads = Leads::of(&found.clues, &walk.steps);
            match certify(&found.clues, &found.solution, &leads, work, deadline) {
                Ok(true) => return Ok((found, walk)),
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
    ) -> Result<(Candidate, Walk)> {
        let mut engine = Engine::<N>::new(&self.rules);
        let fairness = Fairness::new(&self.rules, &self.recipe, level);
        let most_unfair = if is_big(&engine) { MOST_UNFAIR_IF_BIG } else { MOST_UNFAIR };
        // One with a step that is too long has no walk yet, as those are slow to work out.
        let mut unfair: Vec<(Candidate, Option<Walk>)> = Vec::new();
        let mut solution = self.fleets.next(rng)?;
        for number in 0..self.attempts() {
            if number > 0 && number % ATTEMPTS_PER_FLEET == 0 {
                solution = self.fleets.next(rng)?;
            }
            let made = self.attempt(&mut engine, &solution, level, &fairness, rng, deadline)?;
            deadline.check()?;
            let Some(clues) = made else { continue };
            let truth = engine.frame().bits(solution.cells());
            let walk =
                engine.explain_within(&clues, truth, level, fairness.longest_step, deadline)?;
            let candidate = Candidate { clues, solution: solution.clone() };
            match walk {
                Some(walk) if fairness.miss(&walk).is_fair() => return Ok((candidate, walk)),
                walk => unfair.push((candidate, walk)),
            }
            if unfair.len() == most_unfair {
                break;
            }
        }
        let miss =
            |walk: &Option<Walk>| walk.as_ref().map_or(Miss::UNKNOWN, |it| fairness.miss(it));
        let nearest = unfair.into_iter().min_by_key(|(_, walk)| miss(walk));
        let (nearest, walk) = nearest.ok_or_else(|| self.none_found(level))?;
        let truth = engine.frame().bits(nearest.solution.cells());
        let walk =
            walk.map_or_else(|| engine.explain(&nearest.clues, truth, level, deadline), Ok)?;
        Ok((nearest, walk))
    }

    fn attempts(&self) -> usize {
        (CELLS_ATTEMPTED / self.rules.size.area()).min(MOST_ATTEMPTS)
    }

    /// A puzzle on this fleet, if it has the level.
    fn attempt<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        solution: &Fleet,
        level: Level,
        fairness: &Fairness,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<Option<Clues>> {
        let recipe = &self.recipe;
        let clues = recipe.first_clues(&self.rules, solution, level, rng);
        let truth = clues.pieces_of(solution);
        let ship_cells = engine.frame().bits(solution.cells());
        let attempt =
            Attempt { engine, clues, truth, ship_cells, recipe, level, fairness, deadline };
        attempt.finish(rng)
    }

    /// The error for a level at which every attempt has failed.
    fn none_found(&self, level: Level) -> Error {
        let cause = message!(
            "error-no-puzzle-at-level",
            level = level,
            size = self.rules.size.to_string(),
            attempts = self.attempts()
        );
        let remedies = if self.recipe.extra_givens > 0 {
            [Remedy::FewerExtraGivens, Remedy::LowerLevel]
        } else if self.recipe.givens != Givens::Any {
            [Remedy::AnyGivens, Remedy::BiggerBoard]
        } else {
            [Remedy::LowerLevel, Remedy::BiggerBoard]
        };
        Error::undecided(cause).with_remedies(remedies)
    }
}
