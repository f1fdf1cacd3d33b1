//! One attempt at a puzzle on one fleet: give cells until the level's techniques solve it, then
//! take back every given that they can do without.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Grid, Mark};
use crate::limits::Deadline;
use crate::logic::{Engine, Level, State};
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

/// A puzzle in the making.
pub(super) struct Attempt<'e, const N: usize> {
    pub engine: &'e mut Engine<N>,
    /// The tallies, and the givens so far.
    pub clues: Clues,
    /// What each cell would show if it were given.
    pub truth: Grid<Mark>,
    pub level: Level,
    pub deadline: Deadline,
}

impl<const N: usize> Attempt<'_, N> {
    /// The clues with the givens that they need and `extra` more, if they then have the level. The
    /// result means nothing once the deadline has passed.
    pub fn finish(mut self, extra: usize, rng: &mut ChaCha8Rng) -> Option<Clues> {
        let given = self.give_enough(rng);
        self.take_back_spare(given, rng);
        if self.is_too_easy() || !self.give_extra(extra, rng) {
            return None;
        }
        Some(self.clues)
    }

    fn give(&mut self, cell: Cell) {
        self.clues.givens[cell] = self.truth[cell];
    }

    fn take_back(&mut self, cell: Cell) {
        self.clues.givens[cell] = Mark::Unknown;
    }

    fn is_solved_at(&mut self, level: Level) -> bool {
        let Ok(mut state) = self.engine.load(&self.clues) else { return false };
        self.engine.deduce(&mut state, level, self.deadline).is_ok() && state.is_solved()
    }

    fn is_too_easy(&mut self) -> bool {
        self.level.below().is_some_and(|below| self.is_solved_at(below))
    }

    /// Gives a cell wherever the techniques are stuck, and returns those cells.
    fn give_enough(&mut self, rng: &mut ChaCha8Rng) -> Vec<Cell> {
        let mut given = Vec::new();
        let Ok(mut state) = self.engine.load(&self.clues) else { return given };
        while self.engine.deduce(&mut state, self.level, self.deadline).is_ok()
            && !self.deadline.passed()
        {
            let Some(cell) = self.next_given(&state, rng) else { break };
            self.give(cell);
            given.push(cell);
            if self.engine.give(&mut state, cell, self.truth[cell]).is_err() {
                break;
            }
        }
        given
    }

    /// The most telling of a few open cells; `None` if no cell is open.
    fn next_given(&mut self, state: &State<N>, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let open = self.engine.frame().cells(state.open);
        let (pieces, water): (Vec<Cell>, Vec<Cell>) =
            open.into_iter().partition(|&cell| self.truth[cell].is_ship());
        let gives_piece = water.is_empty() || (!pieces.is_empty() && rng.random_bool(PIECE_SHARE));
        let pool = if gives_piece { pieces } else { water };
        let open_after =
            |&cell: &Cell| self.engine.open_after(state, cell, self.truth[cell], self.level);
        pool.sample(rng, CANDIDATES).copied().min_by_key(open_after)
    }

    /// Takes back each given that is not needed. One pass is enough, as the techniques are
    /// monotone.
    fn take_back_spare(&mut self, mut given: Vec<Cell>, rng: &mut ChaCha8Rng) {
        // The last one was needed even with all the others there.
        given.pop();
        given.shuffle(rng);
        for cell in given {
            self.take_back(cell);
            if self.deadline.passed() || !self.is_solved_at(self.level) {
                self.give(cell);
            }
        }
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
