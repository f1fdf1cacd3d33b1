//! Makes puzzles: draw a fleet, give cells until the level's techniques solve it, take back every
//! given that they can do without, and start over if the level below solves it too.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::Puzzle;
use super::certify::certify;
use crate::board::{Cell, Fleet, Grid, Line, Mark, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::logic::{Engine, Level};
use crate::rules::{Clue, Clues, Rules};

/// The fleets tried for one puzzle before the level is given up.
const ATTEMPTS: usize = 20_000;
/// How often a new given is a ship's piece rather than water.
const PIECES: f64 = 0.55;
/// Of this many cells drawn at random, the one that decides the most is given.
const CANDIDATES: usize = 3;
/// From this many cells on, SAT certifies faster when it is led along the deductions.
const LED_FROM: usize = 150;

/// What every puzzle of a batch has in common, apart from its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    pub hidden_tallies: usize,
    pub extra_givens: usize,
    /// The fleet to build on, in place of a random one.
    pub solution: Option<Fleet>,
}

type DrawFleet = Box<dyn Fn(&mut ChaCha8Rng) -> Result<Fleet> + Send + Sync>;

/// Set up once for a board, and shared between threads.
pub(crate) struct Generator {
    rules: Arc<Rules>,
    recipe: Recipe,
    fleets: DrawFleet,
}

impl Generator {
    pub fn new(rules: &Rules, recipe: Recipe, deadline: Deadline) -> Result<Self> {
        rules.check_for_puzzles()?;
        let (tallies, cells) = (rules.size.lines().count(), rules.size.area());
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
        let fleets: DrawFleet = match recipe.solution.clone() {
            Some(fleet) => Box::new(move |_| Ok(fleet.clone())),
            None => {
                let sampler = Sampler::new(rules, Placing::Uniform, deadline)?;
                Box::new(move |rng| sampler.draw(rng))
            }
        };
        Ok(Self { rules: Arc::new(rules.clone()), recipe, fleets })
    }

    /// Medium, unless the board is too small for it.
    pub fn default_level(&self, deadline: Deadline) -> Result<Level> {
        let size = self.rules.size;
        let is_roomy = size.width().min(size.height()) >= 6
            && self.rules.ship_count() >= 4
            && self.recipe.solution.is_none();
        let has_medium = is_roomy
            || with_width!(size.bits(), N => self.clues::<N>(&mut Engine::new(&self.rules), Level::Medium, &mut stream(0, 0), deadline).is_ok());
        deadline.check()?;
        Ok(if has_medium { Level::Medium } else { Level::Easy })
    }

    /// Item `item` of the batch with this seed, certified by SAT, and its solution.
    pub fn generate(
        &self,
        level: Level,
        seed: u64,
        item: u64,
        deadline: Deadline,
    ) -> Result<(Puzzle, Fleet)> {
        let (clues, solution, leads) = with_width!(self.rules.size.bits(), N => {
            let mut engine = Engine::<N>::new(&self.rules);
            let (clues, solution) = self.clues(&mut engine, level, &mut stream(seed, item), deadline)?;
            let start = engine.load(&clues).ok().filter(|_| self.rules.size.area() >= LED_FROM);
            let leads = start.map(|state| engine.order_of_deduction(state, level, deadline));
            (clues, solution, leads.unwrap_or_default())
        });
        if !certify(&clues, &solution, &leads, deadline)? {
            return Err(Error::undecided(message!("error-bug-uncertified-puzzle")));
        }
        Ok((
            Puzzle { id: Some(format!("{seed}-{item}")), level: Some(level), ..Puzzle::new(clues) },
            solution,
        ))
    }

    fn clues<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        level: Level,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Result<(Clues, Fleet)> {
        for _ in 0..ATTEMPTS {
            let fleet = (self.fleets)(rng)?;
            let mut clues = Clues::blank(self.rules.clone());
            let truth = clues.pieces_of(&fleet);
            let lines: Vec<Line> = self.rules.size.lines().collect();
            for &line in lines.sample(rng, lines.len() - self.recipe.hidden_tallies) {
                clues.add(Clue::Tally(
                    line,
                    line.cells(self.rules.size).filter(|&cell| truth[cell].is_ship()).count(),
                ));
            }
            let mut draft = Draft { engine, clues, truth, level, deadline };
            let given = draft.give_enough(rng);
            let made =
                draft.take_back(given, rng) && draft.give_extra(self.recipe.extra_givens, rng);
            deadline.check()?;
            if made {
                return Ok((draft.clues, fleet));
            }
        }
        Err(self.none_found(level))
    }

    /// The error for a level at which every attempt has failed.
    fn none_found(&self, level: Level) -> Error {
        let cause = message!(
            "error-no-puzzle-at-level",
            level = level.name(),
            size = self.rules.size.to_string(),
            attempts = ATTEMPTS
        );
        let remedies = if self.recipe.extra_givens > 0 {
            [Remedy::FewerExtraGivens, Remedy::LowerLevel]
        } else {
            [Remedy::LowerLevel, Remedy::BiggerBoard]
        };
        Error::undecided(cause).with_remedies(remedies)
    }
}

/// One attempt at a puzzle.
struct Draft<'e, const N: usize> {
    engine: &'e mut Engine<N>,
    clues: Clues,
    truth: Grid<Mark>,
    level: Level,
    deadline: Deadline,
}

impl<const N: usize> Draft<'_, N> {
    fn solved_at(&mut self, level: Level) -> bool {
        let Ok(mut state) = self.engine.load(&self.clues) else { return false };
        self.engine.deduce(&mut state, level, self.deadline).is_ok() && state.is_solved()
    }

    fn too_easy(&mut self) -> bool {
        self.level.below().is_some_and(|below| self.solved_at(below))
    }

    /// Gives a cell wherever the techniques are stuck, and returns those cells.
    fn give_enough(&mut self, rng: &mut ChaCha8Rng) -> Vec<Cell> {
        let mut given = Vec::new();
        let Ok(mut state) = self.engine.load(&self.clues) else { return given };
        while self.engine.deduce(&mut state, self.level, self.deadline).is_ok()
            && !self.deadline.passed()
        {
            let (pieces, water): (Vec<Cell>, Vec<Cell>) = self
                .engine
                .frame()
                .cells(state.open)
                .into_iter()
                .partition(|&cell| self.truth[cell].is_ship());
            let pool = if water.is_empty() || (!pieces.is_empty() && rng.random_bool(PIECES)) {
                pieces
            } else {
                water
            };
            let candidates: Vec<Cell> = pool.sample(rng, CANDIDATES).copied().collect();
            let open_after =
                |&cell: &Cell| self.engine.open_after(&state, cell, self.truth[cell], self.level);
            let Some(cell) = candidates.into_iter().min_by_key(open_after) else { break };
            self.clues.givens[cell] = self.truth[cell];
            given.push(cell);
            if self.engine.give(&mut state, cell, self.truth[cell]).is_err() {
                break;
            }
        }
        given
    }

    /// Takes back each given that is not needed. One pass is enough, as the techniques are
    /// monotone. Returns whether the puzzle then has its level.
    fn take_back(&mut self, mut given: Vec<Cell>, rng: &mut ChaCha8Rng) -> bool {
        // The last one was needed even with all the others there.
        given.pop();
        given.shuffle(rng);
        for cell in given {
            self.clues.givens[cell] = Mark::Unknown;
            if self.deadline.passed() || !self.solved_at(self.level) {
                self.clues.givens[cell] = self.truth[cell];
            }
        }
        !self.too_easy()
    }

    /// Gives `count` more cells that leave the level as it is, and at least one cell open.
    fn give_extra(&mut self, mut count: usize, rng: &mut ChaCha8Rng) -> bool {
        let mut open = if count == 0 {
            Vec::new()
        } else {
            self.clues.givens.cells_where(|&mark| mark == Mark::Unknown)
        };
        open.shuffle(rng);
        // Pieces help a beginner more than water does, and the board has far fewer of them.
        open.sort_by_cached_key(|&cell| {
            rng.random_range(0..if self.truth[cell].is_ship() { 100 } else { 300 })
        });
        for &cell in open.iter().skip(1) {
            if count == 0 || self.deadline.passed() {
                break;
            }
            self.clues.givens[cell] = self.truth[cell];
            if self.too_easy() {
                self.clues.givens[cell] = Mark::Unknown;
            } else {
                count -= 1;
            }
        }
        count == 0
    }
}
