//! Makes a puzzle that is too easy for its level harder, one change at a time.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::attempt::Attempt;
use super::fairness::Weight;
use crate::board::{Cell, Line};
use crate::error::Result;
use crate::rules::Variant;

/// A puzzle that has become too hard this often on the way is left as it is. It would mostly do so again,
/// and finding that out takes as long as a fresh fleet does.
const MOST_OVERSHOOTS: usize = 2;

/// Something that may make a puzzle harder, and leaves its fleet a solution.
#[derive(Clone, Copy)]
enum Change {
    TakeBack(Cell),
    Hide(Line),
    /// A new digit for this cell.
    Digit(Cell),
}

impl<const N: usize> Attempt<'_, N> {
    /// Makes each change that leaves the puzzle solvable at its level, until it is fair.
    pub(super) fn harden(&mut self, given: Vec<Cell>, rng: &mut ChaCha8Rng) -> Result<()> {
        if self.weigh()? != Weight::TooEasy {
            return Ok(());
        }
        let mut overshoots = 0;
        for change in self.hardening_changes(given, rng) {
            if overshoots == MOST_OVERSHOOTS {
                break;
            }
            self.deadline.check()?;
            let before = self.clues.clone();
            match change {
                Change::TakeBack(cell) => self.take_back(cell),
                Change::Hide(line) => self.clues.hide(line),
                Change::Digit(cell) => {
                    self.clues.set_digit(cell, self.recipe.random_digit(rng), &self.truth)
                }
            }
            if !self.is_solved_at(self.level) {
                self.clues = before;
                continue;
            }
            match self.weigh()? {
                Weight::TooEasy => {}
                Weight::Fair => break,
                Weight::TooHard => {
                    self.clues = before;
                    overshoots += 1;
                }
            }
        }
        Ok(())
    }

    /// The changes to try, in order. Digital may hide up to half of its tallies, unless the setter
    /// has said how many. A big one has few givens to take back, so it also draws new digits.
    fn hardening_changes(&self, given: Vec<Cell>, rng: &mut ChaCha8Rng) -> Vec<Change> {
        let mut changes: Vec<Change> = given.into_iter().map(Change::TakeBack).collect();
        if self.recipe.variant != Variant::Digital {
            return changes;
        }
        let size = self.clues.size();
        if self.recipe.hidden_tallies.is_none() {
            let shown: Vec<Line> =
                size.lines().filter(|&line| self.clues.tally(line).is_some()).collect();
            let spare = shown.len().saturating_sub(size.lines().count() / 2);
            changes.extend(shown.sample(rng, spare).copied().map(Change::Hide));
        }
        if self.is_gradual() {
            let mut cells: Vec<Cell> = size.cells().collect();
            cells.shuffle(rng);
            changes.extend(cells.into_iter().map(Change::Digit));
        }
        changes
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
}
