//! One attempt at a puzzle on one fleet: give cells until the level's techniques solve it, then
//! take back the givens that they can do without.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::fairness::{Fairness, Weight};
use super::givens::Givens;
use crate::board::{Bits, Cell, Grid, Mark, Size};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Engine, Level, State, Walk, search};
use crate::rules::Clues;

/// How often a new given is a ship's piece rather than water. A piece tells more, so more pieces
/// make for fewer givens and less variety.
const PIECE_SHARE: f64 = 0.55;
/// Of this many cells drawn at random, the one that decides the most is given. More would make for
/// fewer givens, and take longer.
const CANDIDATES: usize = 3;
/// Extra givens are taken in the order of a random number, which for a piece is below this.
const PIECE_LOTS: i32 = 100;
/// For water it is below this. Pieces help a beginner more than water does, and the board has far
/// fewer of them.
const WATER_LOTS: i32 = 300;
/// On a board with more cells than this, a puzzle with no spare given takes long to find, and needs
/// far too many suppositions. There givens are taken back only until the puzzle is hard enough.
const MOST_CELLS_PARED: usize = 225;
/// A big puzzle that has become too hard this often is left as it is. It would mostly do so again,
/// and finding that out takes as long as a fresh fleet does.
const MOST_OVERSHOOTS: usize = 2;

pub(super) fn is_big(size: Size) -> bool {
    size.area() > MOST_CELLS_PARED
}

/// A puzzle in the making.
pub(super) struct Attempt<'a, const N: usize> {
    pub engine: &'a mut Engine<N>,
    /// The tallies, and the givens so far.
    pub clues: Clues,
    /// What each cell would show if it were given.
    pub truth: Grid<Mark>,
    /// The ship cells among those.
    pub ship_cells: Bits<N>,
    pub givens: Givens,
    pub level: Level,
    pub fairness: &'a Fairness,
    pub deadline: Deadline,
}

impl<const N: usize> Attempt<'_, N> {
    /// The clues with the givens that they need and `extra` more, and their explanation, if they
    /// then have the level. `None` means nothing once the deadline has passed.
    pub fn finish(mut self, extra: usize, rng: &mut ChaCha8Rng) -> Result<Option<(Clues, Walk)>> {
        let Some(given) = self.give_enough(rng) else { return Ok(None) };
        let needed = self.take_back_spare(given, rng);
        if self.is_big() && self.level >= Level::Hard {
            self.harden(needed)?;
        }
        if self.is_too_easy() || !self.give_extra(extra, rng) {
            return Ok(None);
        }
        let walk = self.engine.explain(&self.clues, self.ship_cells, self.level, self.deadline)?;
        Ok(Some((self.clues, walk)))
    }

    fn is_big(&self) -> bool {
        is_big(self.clues.size())
    }

    fn give(&mut self, cell: Cell) {
        self.clues.givens[cell] = self.truth[cell];
    }

    fn take_back(&mut self, cell: Cell) {
        self.clues.givens[cell] = Mark::Unknown;
    }

    /// The state in which the direct techniques of a level are stuck, or have solved the puzzle.
    fn deduced_directly(&mut self, level: Level) -> Option<State<N>> {
        let mut state = self.engine.load(&self.clues).ok()?;
        self.engine.deduce_directly(&mut state, level).ok()?;
        Some(state)
    }

    fn is_solved_at(&mut self, level: Level) -> bool {
        self.deduced_directly(level).is_some_and(|state| self.suppositions_solve(state, level))
    }

    /// Whether a state that direct techniques add nothing to is solved, or the suppositions of a
    /// level solve it.
    fn suppositions_solve(&mut self, mut state: State<N>, level: Level) -> bool {
        if state.is_solved() || level < Level::Hard {
            return state.is_solved();
        }
        if level >= Level::Expert && !self.is_big() && self.has_second_solution() {
            return false;
        }
        self.engine.deduce(&mut state, level, Some(self.ship_cells), self.deadline).is_ok()
            && state.is_solved()
    }

    /// On a small board, a search shows this sooner than the slower suppositions all fail.
    fn has_second_solution(&self) -> bool {
        search(&self.clues, 2, 0, self.deadline).is_some_and(|found| found.len() > 1)
    }

    /// Whether there are enough givens. On a big board, they must do without suppositions so far.
    fn has_enough(&mut self, state: State<N>) -> bool {
        if self.is_big() { state.is_solved() } else { self.suppositions_solve(state, self.level) }
    }

    fn is_too_easy(&mut self) -> bool {
        self.level.below().is_some_and(|below| self.is_solved_at(below))
    }

    /// Gives a cell wherever the techniques are stuck, and returns those cells; `None` if givens of
    /// the kind that is allowed do not help.
    fn give_enough(&mut self, rng: &mut ChaCha8Rng) -> Option<Vec<Cell>> {
        let mut given = Vec::new();
        loop {
            let state = self.deduced_directly(self.level).filter(|_| !self.deadline.passed())?;
            if self.has_enough(state) {
                return Some(given);
            }
            let cell = self.next_given(&state, rng)?;
            self.give(cell);
            given.push(cell);
        }
    }

    /// The most telling of a few open cells; `None` if no open cell may be given.
    fn next_given(&mut self, state: &State<N>, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let open = self.engine.frame().cells(state.open);
        let (pieces, water): (Vec<Cell>, Vec<Cell>) = open
            .into_iter()
            .filter(|&cell| self.givens.allow(self.truth[cell]))
            .partition(|&cell| self.truth[cell].is_ship());
        let gives_piece = water.is_empty() || (!pieces.is_empty() && rng.random_bool(PIECE_SHARE));
        let pool = if gives_piece { pieces } else { water };
        let open_after =
            |&cell: &Cell| self.engine.open_after(state, cell, self.truth[cell], self.level);
        pool.sample(rng, CANDIDATES).copied().min_by_key(open_after)
    }

    /// Takes back each given that is not needed, and returns the others in a random order. One pass
    /// is enough, as the techniques are monotone.
    fn take_back_spare(&mut self, mut given: Vec<Cell>, rng: &mut ChaCha8Rng) -> Vec<Cell> {
        // The last one was needed even with all the others there.
        let last = given.pop();
        given.shuffle(rng);
        given.retain(|&cell| {
            self.take_back(cell);
            let is_spare = !self.deadline.passed()
                && self.deduced_directly(self.level).is_some_and(|state| self.has_enough(state));
            if !is_spare {
                self.give(cell);
            }
            !is_spare
        });
        given.extend(last);
        given
    }

    /// Takes back givens for which suppositions can stand in, until the puzzle is fair.
    fn harden(&mut self, given: Vec<Cell>) -> Result<()> {
        if self.weigh()? != Weight::TooEasy {
            return Ok(());
        }
        let mut overshoots = 0;
        for cell in given {
            if overshoots == MOST_OVERSHOOTS {
                break;
            }
            self.deadline.check()?;
            self.take_back(cell);
            if !self.is_solved_at(self.level) {
                self.give(cell);
                continue;
            }
            match self.weigh()? {
                Weight::TooEasy => {}
                Weight::Fair => break,
                Weight::TooHard => {
                    self.give(cell);
                    overshoots += 1;
                }
            }
        }
        Ok(())
    }

    /// The puzzle must be one that the level's techniques solve.
    fn weigh(&mut self) -> Result<Weight> {
        if self.is_too_easy() {
            return Ok(Weight::TooEasy);
        }
        let Self { ship_cells, level, deadline, .. } = *self;
        let longest = self.fairness.longest_step;
        let walk = self.engine.explain_within(&self.clues, ship_cells, level, longest, deadline)?;
        Ok(walk.map_or(Weight::TooHard, |walk| self.fairness.miss(&walk).weight()))
    }

    /// Gives `count` more cells that leave the level as it is, and says whether there were enough.
    fn give_extra(&mut self, mut count: usize, rng: &mut ChaCha8Rng) -> bool {
        if count == 0 {
            return true;
        }
        let mut open = self.clues.givens.cells_where(|&mark| mark == Mark::Unknown);
        open.shuffle(rng);
        open.sort_by_cached_key(|&cell| {
            let lots = if self.truth[cell].is_ship() { PIECE_LOTS } else { WATER_LOTS };
            rng.random_range(0..lots)
        });
        // One cell stays open, so that there is something to solve.
        for &cell in open.iter().skip(1) {
            if count == 0 || self.deadline.passed() {
                break;
            }
            if !self.givens.allow(self.truth[cell]) {
                continue;
            }
            self.give(cell);
            if self.is_too_easy() {
                self.take_back(cell);
            } else {
                count -= 1;
            }
        }
        count == 0
    }
}
