//! One attempt at a puzzle on one fleet: give cells until the level's techniques solve it, then
//! take back the givens that they can do without.
//!
//! Each variant has a way to do without most givens. Digital changes digits first, Minesweeper gives
//! numbers, and Retrograde gives water, which in the end becomes stray pieces.

use std::cmp::Ordering;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::decoys::stray_pieces;
use super::fairness::Fairness;
use super::givens::Givens;
use super::recipe::Recipe;
use crate::board::{Bits, Cell, Grid, Mark};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Engine, Level, State};
use crate::rules::{Backdrop, Clue, Clues, Variant};

/// How often a new given is a ship's piece rather than water. A piece tells more, so more pieces
/// make for fewer givens and less variety.
const PIECE_SHARE: f64 = 0.55;
/// Of this many cells drawn at random, the one that decides the most is given. More would make for
/// fewer givens, and take longer.
const CANDIDATES: usize = 3;
/// So many new digits are tried before a cell is given. That leaves a given in fewer than one
/// classic-sized puzzle in twenty, and more would take longer.
const DIGIT_TRIES: usize = 30;
/// Extra givens are taken in the order of a random number, which for a piece is below this.
const PIECE_LOTS: i32 = 100;
/// For water it is below this. Pieces help a beginner more than water does, and the board has far
/// fewer of them.
const WATER_LOTS: i32 = 300;
/// On a board with more cells than this, a puzzle with no spare given takes long to find, and needs
/// far too many suppositions. There givens are taken back only until the puzzle is hard enough.
const MOST_CELLS_PARED: usize = 225;
/// The same holds where the cells times the turns of all the ships are more than this. The
/// pentominoes on 12×12 have 9,072, and `bent` on 15×15 has under 6,000.
const MOST_PLACES_PARED: usize = 7_000;

pub(super) fn is_big<const N: usize>(engine: &Engine<N>) -> bool {
    let cells = engine.frame().size.area();
    cells > MOST_CELLS_PARED || cells * engine.form_count() > MOST_PLACES_PARED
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
    pub recipe: &'a Recipe,
    pub level: Level,
    pub fairness: &'a Fairness,
    pub deadline: Deadline,
}

impl<const N: usize> Attempt<'_, N> {
    /// The clues with the givens that they need and the extra ones, if they then have the level.
    /// `None` means nothing once the deadline has passed.
    pub fn finish(mut self, rng: &mut ChaCha8Rng) -> Result<Option<Clues>> {
        let Some(given) = self.give_enough(rng) else { return Ok(None) };
        let needed = self.take_back_spare(given, rng);
        let can_be_hardened = self.is_gradual() || self.recipe.variant == Variant::Digital;
        if can_be_hardened && self.level >= Level::Hard {
            self.harden(needed, rng)?;
        }
        let has_level = self.turn_water_into_strays(rng)
            && self.needs_its_level()
            && self.give_extra(self.recipe.extra_givens, rng);
        Ok(has_level.then_some(self.clues))
    }

    /// Whether the puzzle is first made to need no supposition, and then only as much harder as it
    /// must be. Minesweeper with no spare number is mostly far too hard, and so is any big puzzle.
    pub(super) fn is_gradual(&self) -> bool {
        is_big(self.engine) || self.recipe.variant == Variant::Minesweeper
    }

    /// What a cell would show if it were given. In Minesweeper, water always shows its number.
    fn clue_in(&self, cell: Cell) -> Clue {
        if self.recipe.variant == Variant::Minesweeper && !self.truth[cell].is_ship() {
            Clue::Number(cell, self.truth.ship_cells_around(cell))
        } else {
            Clue::Given(cell, self.truth[cell])
        }
    }

    fn give(&mut self, cell: Cell) {
        self.clues.add(self.clue_in(cell));
    }

    pub(super) fn take_back(&mut self, cell: Cell) {
        self.clues.clear(cell);
    }

    /// The state in which the direct techniques of a level are stuck, or have solved the puzzle.
    fn deduced_directly(&mut self, level: Level) -> Option<State<N>> {
        let mut state = self.engine.load(&self.clues).ok()?;
        self.engine.deduce_directly(&mut state, level).ok()?;
        Some(state)
    }

    pub(super) fn is_solved_at(&mut self, level: Level) -> bool {
        self.deduced_directly(level).is_some_and(|state| self.suppositions_solve(state, level))
    }

    /// Whether a state that direct techniques add nothing to is solved, or the suppositions of a
    /// level solve it.
    fn suppositions_solve(&mut self, mut state: State<N>, level: Level) -> bool {
        if state.is_solved() || level < Level::Hard {
            return state.is_solved();
        }
        // On a small board, a search shows a second solution sooner than the slower suppositions fail.
        let is_search_quicker = level >= Level::Expert && !is_big(self.engine);
        if is_search_quicker && self.engine.finds_two_solutions(state, self.deadline) {
            return false;
        }
        self.goes_on_to_solution(&mut state, level)
    }

    /// Whether there are enough givens. In a gradual attempt, they must do without suppositions so far.
    fn has_enough(&mut self, state: State<N>) -> bool {
        if state.is_solved() || self.is_gradual() {
            return state.is_solved();
        }
        if state.open.len() > self.fairness.most_open {
            return false;
        }
        if self.trusts_search() {
            return !self.engine.finds_two_solutions(state, self.deadline);
        }
        self.suppositions_solve(state, self.level)
    }

    /// Whether the givens count as enough once a short search finds no second solution, so that the
    /// techniques are asked only at the end. An expert puzzle leaves so few cells open that they then fail
    /// one attempt in 800 on 10×10. With hidden tallies or bent ships they fail too often.
    fn trusts_search(&self) -> bool {
        self.level == Level::Expert && self.recipe.is_usual(&self.clues.rules) && !self.is_gradual()
    }

    /// Whether clues that have enough givens need the techniques of the level, and no harder ones.
    fn needs_its_level(&mut self) -> bool {
        if !self.trusts_search() {
            return !self.is_too_easy();
        }
        let Some(mut state) = self.deduced_directly(Level::Hard) else { return false };
        if self.goes_on_to_solution(&mut state, Level::Hard) {
            return false;
        }
        self.goes_on_to_solution(&mut state, Level::Expert)
    }

    /// Takes the techniques of a level as far as they go, and says whether they solve the state.
    fn goes_on_to_solution(&mut self, state: &mut State<N>, level: Level) -> bool {
        if state.is_solved() {
            return true;
        }
        let deduced = self.engine.deduce(state, level, Some(self.ship_cells), self.deadline);
        deduced.is_ok() && state.is_solved()
    }

    pub(super) fn is_too_easy(&mut self) -> bool {
        self.level.below().is_some_and(|below| self.is_solved_at(below))
    }

    /// Gives a cell wherever the techniques are stuck, and returns those cells; `None` if givens of
    /// the kind that is allowed do not help.
    fn give_enough(&mut self, rng: &mut ChaCha8Rng) -> Option<Vec<Cell>> {
        let mut given = Vec::new();
        let mut state = self.deduced_directly(self.level)?;
        while !self.has_enough(state) {
            self.deadline.check().ok()?;
            if self.recipe.variant == Variant::Digital {
                let gets_further = self.change_digits(&state, rng);
                // Digits that did not help may have changed too, and the engine has tried others.
                state = self.deduced_directly(self.level)?;
                if gets_further {
                    continue;
                }
            }
            let cell = self.next_given(&state, rng)?;
            self.give(cell);
            given.push(cell);
            self.engine.add_clue(&mut state, self.clue_in(cell), self.level).ok()?;
        }
        Some(given)
    }

    /// Draws new digits for open cells until direct steps get further than `stuck`, and says whether
    /// they do. Ship cells and water draw alike, so that a digit does not give its cell away.
    fn change_digits(&mut self, stuck: &State<N>, rng: &mut ChaCha8Rng) -> bool {
        let open = self.engine.frame().cells(stuck.open);
        for _ in 0..DIGIT_TRIES {
            let Some(&cell) = open.choose(rng) else { break };
            let before = self.clues.backdrop().weight(cell) as u8;
            self.clues.set_digit(cell, self.recipe.random_digit(rng), &self.truth);
            let left =
                self.deduced_directly(self.level).map_or(usize::MAX, |state| state.open.len());
            match left.cmp(&open.len()) {
                Ordering::Less => return true,
                Ordering::Equal => {}
                Ordering::Greater => self.clues.set_digit(cell, before, &self.truth),
            }
        }
        false
    }

    /// In Retrograde, a piece that is part of no whole ship says as much as given water does. Says
    /// whether every such cell could take one.
    fn turn_water_into_strays(&mut self, rng: &mut ChaCha8Rng) -> bool {
        for cell in self.clues.givens.cells_where(|&mark| mark == Mark::Water) {
            let Backdrop::Pieces(pieces) = self.clues.backdrop() else { break };
            let Some(&stray) = stray_pieces(pieces, cell).choose(rng) else { return false };
            self.clues.set_piece(cell, stray);
            self.take_back(cell);
        }
        true
    }

    /// The cells that may be given next, and could help.
    fn givable(&self, state: &State<N>) -> Vec<Cell> {
        let frame = self.engine.frame();
        let (cells, givens) = match self.recipe.variant {
            Variant::Classic | Variant::Digital => (state.open, self.recipe.givens),
            // A number on water that is known already still tells of the cells round it.
            Variant::Minesweeper => (frame.grow(state.open), Givens::Water),
            Variant::Retrograde => (state.open, Givens::Water),
        };
        let mut cells = frame.cells(cells);
        cells.retain(|&cell| {
            self.clues.givens[cell] == Mark::Unknown && givens.allow(self.truth[cell])
        });
        if let Backdrop::Pieces(pieces) = self.clues.backdrop() {
            cells.retain(|&cell| !stray_pieces(pieces, cell).is_empty());
        }
        cells
    }

    /// The most telling of a few cells; `None` if no cell that could help may be given.
    fn next_given(&mut self, state: &State<N>, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let (pieces, water): (Vec<Cell>, Vec<Cell>) =
            self.givable(state).into_iter().partition(|&cell| self.truth[cell].is_ship());
        let gives_piece = water.is_empty() || (!pieces.is_empty() && rng.random_bool(PIECE_SHARE));
        let pool = if gives_piece { pieces } else { water };
        let open_after = |&cell: &Cell| {
            let clue = self.clue_in(cell);
            self.engine.open_after(state, clue, self.level)
        };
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
            if !self.recipe.givens.allow(self.truth[cell]) {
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
