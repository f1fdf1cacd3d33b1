//! The techniques that only Digital, Minesweeper and Retrograde puzzles have: each at one place on
//! the board, and the easy ones in bulk.

use super::finding::Found;
use super::techniques::{all_found, number_pair, sum_limits, sum_ways, whole_ships};
use super::{Engine, Level, State};
use crate::board::{Axis, Bits, Line};
use crate::rules::Variant;

/// A variant's own technique, and where it looks. Sums are named by their index, and cells by their
/// bits.
#[derive(Clone, Copy, Debug)]
pub(super) enum VariantRule {
    /// For the cells that are more than the sum needs.
    TooBig(usize),
    /// For the cells that are more than the sum can spare.
    Needed(usize),
    /// As far as a solver at this level goes through them.
    Ways {
        sum: usize,
        level: Level,
    },
    NumberPair {
        first: usize,
        second: usize,
    },
    AllFound,
    /// For the ship that has this cell.
    WholeShip(usize),
    /// For the ships of this kind.
    JustEnough(usize),
    Strays(Line),
}

impl<const N: usize> Engine<N> {
    pub(super) fn ask_variant(&self, state: &State<N>, rule: VariantRule) -> Found<N> {
        match rule {
            VariantRule::TooBig(sum) => sum_limits::too_big(self, state, sum),
            VariantRule::Needed(sum) => sum_limits::needed(self, state, sum),
            VariantRule::Ways { sum, level } => sum_ways::of(self, state, sum, level),
            VariantRule::NumberPair { first, second } => {
                number_pair::of(self, state, first, second)
            }
            VariantRule::AllFound => all_found::everywhere(self, state),
            VariantRule::WholeShip(cell) => whole_ships::over(self, state, cell),
            VariantRule::JustEnough(kind) => whole_ships::just_enough(self, state, kind),
            VariantRule::Strays(line) => whole_ships::strays(self, state, self.line(line)),
        }
    }

    /// The easy rules that show at a glance, and so come before the water round a ship.
    pub(super) fn glancing_rules(&self, state: &State<N>) -> Vec<VariantRule> {
        if self.variant == Variant::Classic {
            return Vec::new();
        }
        let mut rules = vec![VariantRule::AllFound];
        if self.variant == Variant::Retrograde {
            let ships = self.frame().clumps(state.loose());
            rules.extend(ships.filter_map(|ship| ship.first()).map(VariantRule::WholeShip));
        }
        let is_settled = |&sum: &usize| {
            let balance = self.sums.balance(sum, state);
            balance.need <= 0 || balance.spare <= 0
        };
        let settled: Vec<usize> = (0..self.sums.all.len()).filter(is_settled).collect();
        rules.extend(settled.iter().copied().map(VariantRule::TooBig));
        rules.extend(settled.iter().copied().map(VariantRule::Needed));
        rules
    }

    /// The other rules of exactly this level that may have something to add, the simplest first.
    pub(super) fn variant_rules(&self, state: &State<N>, level: Level) -> Vec<VariantRule> {
        let sums = || self.sums.meeting(state.open);
        let mut rules = Vec::new();
        match (self.variant, level) {
            (Variant::Digital, Level::Easy) => {
                rules.extend(sums().map(VariantRule::TooBig));
                rules.extend(sums().map(|sum| VariantRule::Ways { sum, level }));
                rules.extend(sums().map(VariantRule::Needed));
            }
            (Variant::Retrograde, Level::Easy) => {
                rules.extend((0..self.masks.counts.len()).map(VariantRule::JustEnough));
                let rows = self.frame().size.lines().filter(|line| line.axis == Axis::Row);
                rules.extend(rows.map(VariantRule::Strays));
            }
            (_, Level::Medium | Level::Hard) => {
                rules.extend(sums().map(|sum| VariantRule::Ways { sum, level }));
            }
            _ => {}
        }
        if level == Level::Medium {
            let pairs = number_pair::pairs(self, state, state.open).into_iter();
            rules.extend(pairs.map(|[first, second]| VariantRule::NumberPair { first, second }));
        }
        rules
    }

    /// What the variant's easy techniques show. Of the sums, it looks only at those that have a
    /// `changed` cell.
    pub(super) fn easy_variant_finding(&self, state: &State<N>, changed: Bits<N>) -> Found<N> {
        let mut found = all_found::everywhere(self, state)?;
        if self.variant == Variant::Retrograde && found.water.is_empty() {
            return whole_ships::everywhere(self, state);
        }
        for sum in self.sums.meeting(changed) {
            let balance = sum_limits::balance(self, state, sum)?;
            let mut own = sum_limits::both(self, balance);
            if own.cells().is_empty() && balance.open.any() {
                own = sum_ways::with_balance(self, sum, balance, Level::Easy)?;
            }
            found.add(own);
        }
        Ok(found)
    }
}
