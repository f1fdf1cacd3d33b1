//! What a setter asks of a batch of puzzles, and the clues that each attempt starts from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::decoys::among_decoys;
use super::givens::Givens;
use crate::board::{Fleet, Grid, Line};
use crate::error::{Error, Remedy, Result, message, refuse};
use crate::logic::Level;
use crate::rules::{Backdrop, Clue, Clues, MAX_DIGIT, Rules, Variant};

/// What the largest digit may be. With 1, the tallies would only count ship cells.
pub(crate) const LARGEST_DIGITS: RangeInclusive<u8> = 2..=MAX_DIGIT;
/// The tallies that a Digital puzzle above easy hides from the start. A hard one hides more as it needs.
/// Starting with more would take more givens.
const HIDDEN_SUMS: usize = 3;

/// What every puzzle of a batch has in common, apart from its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    pub variant: Variant,
    /// How many tallies are left out, unless that is left to the variant and the level.
    pub hidden_tallies: Option<usize>,
    /// For a Digital puzzle, unless it is 9.
    pub largest_digit: Option<u8>,
    /// How many cells are given beyond those that the level needs.
    pub extra_givens: usize,
    pub givens: Givens,
    /// The fleet to build on, in place of a random one.
    pub solution: Option<Fleet>,
}

impl Recipe {
    /// Fails if it asks for something that the board or the variant does not have.
    pub(super) fn check(&self, rules: &Rules) -> Result<()> {
        self.variant.check_rules(rules)?;
        self.check_variant()?;
        let tallies = rules.size.lines().count();
        let cells = rules.size.area();
        if let Some(hidden) = self.hidden_tallies.filter(|&hidden| hidden > tallies) {
            let cause =
                message!("error-too-many-hidden-tallies", hidden = hidden, tallies = tallies);
            return Err(Error::input(cause).with_remedy(Remedy::FewerHiddenTallies));
        }
        if self.extra_givens >= cells {
            let cause =
                message!("error-too-many-extra-givens", extra = self.extra_givens, cells = cells);
            return Err(Error::input(cause).with_remedy(Remedy::FewerExtraGivens));
        }
        Ok(())
    }

    fn check_variant(&self) -> Result<()> {
        let variant = self.variant.name();
        if let Some(digit) = self.largest_digit {
            if self.variant != Variant::Digital {
                let cause = message!("error-no-digits-to-limit", variant = variant);
                return Err(Error::input(cause).with_remedy(Remedy::DigitalVariant));
            }
            if !LARGEST_DIGITS.contains(&digit) {
                refuse!("error-largest-digit", digit = usize::from(digit));
            }
        }
        if self.variant.has_tallies() {
            return Ok(());
        }
        if self.hidden_tallies > Some(0) {
            let cause = message!("error-no-tallies-to-hide", variant = variant);
            return Err(Error::input(cause).with_remedy(Remedy::NoHiddenTallies));
        }
        if self.givens != Givens::Any && self.extra_givens == 0 {
            let cause = message!("error-no-givens-to-choose", variant = variant);
            return Err(Error::input(cause).with_remedy(Remedy::ExtraGivens));
        }
        Ok(())
    }

    /// Whether it makes classic puzzles with straight ships and every tally.
    pub(super) fn is_usual(&self, rules: &Rules) -> bool {
        self.variant == Variant::Classic
            && self.hidden_tallies.unwrap_or(0) == 0
            && rules.all_straight()
    }

    /// A digit for one cell of a Digital puzzle. It is never 0, which would say nothing of its cell.
    pub(super) fn random_digit(&self, rng: &mut ChaCha8Rng) -> u8 {
        rng.random_range(1..=self.largest_digit.unwrap_or(MAX_DIGIT))
    }

    /// The backdrop and the tallies of a puzzle on this fleet, with no given yet.
    pub(super) fn first_clues(
        &self,
        rules: &Arc<Rules>,
        solution: &Fleet,
        level: Level,
        rng: &mut ChaCha8Rng,
    ) -> Clues {
        let size = rules.size;
        let backdrop = match self.variant {
            Variant::Classic => Backdrop::Blank,
            Variant::Digital => Backdrop::Digits(Grid::from_fn(size, |_| self.random_digit(rng))),
            Variant::Minesweeper => Backdrop::Numbers(Grid::filled(size, None)),
            Variant::Retrograde => Backdrop::Pieces(among_decoys(rules, solution, rng)),
        };
        let mut clues = Clues::blank_on(rules.clone(), backdrop);
        if self.variant.has_tallies() {
            let marks = solution.marks();
            let lines: Vec<Line> = size.lines().collect();
            for &line in lines.sample(rng, lines.len() - self.hidden_of(lines.len(), level)) {
                clues.add(Clue::Tally(line, clues.tally_under(&marks, line)));
            }
        }
        clues
    }

    /// How many of the board's tallies are hidden at first. A tiny board keeps three in four.
    fn hidden_of(&self, tallies: usize, level: Level) -> usize {
        let hides_some = self.variant == Variant::Digital && level > Level::Easy;
        self.hidden_tallies.unwrap_or(if hides_some { HIDDEN_SUMS.min(tallies / 4) } else { 0 })
    }
}
