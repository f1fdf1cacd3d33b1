//! What a shooter believes about a hidden fleet, kept up from answer to answer.

use rand_chacha::ChaCha8Rng;

use super::sequential::{DRAWS_PER_CLOCK, WeightedDraws};
use super::space::{FleetSpace, Weighed};
use super::weights::Weights;
use crate::board::{Bits, Cell, Grid, with_width};
use crate::limits::Deadline;
use crate::rules::{Fact, Rules, Spot};

/// The samples are topped up only once this share of them is missing. A smaller batch is not worth
/// the bias of scaling it by its own sum.
const LEAST_BATCH_SHARE: f64 = 1.0 / 8.0;
/// The most work for each effective draw wanted, in ships laid times words of a bitboard. It keeps
/// a shot quick where most draws fail, at the price of rougher odds.
const WORK_PER_EFFECTIVE_DRAW: usize = 120;
/// The draws that a batch may have however big the board, so that some fleet may turn up.
const LEAST_DRAW_LIMIT: usize = 20;

/// What a shot at one cell may bring, as shares of the fleets that still fit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    /// The cell holds a ship.
    pub ship: f64,
    /// It is next to a ship, so sinking that ship would show it to be water for free.
    pub beside: f64,
}

/// The fleets that still fit. It is a trait so that a shooter need not know the width of a
/// bitboard.
pub(crate) trait Belief: Send + Sync {
    /// Keeps only the fleets that fit one more fact.
    fn learn(&mut self, fact: &Fact);

    /// For each cell, how many placements of the remaining ships cover it, each taken on its own:
    /// those that explain a hit, if there are any, and else all.
    fn density(&self) -> Grid<f64>;

    /// Whether some hit belongs to a ship whose place is not yet known.
    fn has_lead(&self) -> bool;

    /// The cells of the ships whose place is known.
    fn certain(&self) -> Vec<Cell>;

    /// The odds over whole fleets, from samples as good as about `effective_draws` uniform ones.
    /// Those that survive an answer are kept, and the deadline leaves fewer. `None` if no fleet
    /// turned up.
    fn odds(
        &mut self,
        effective_draws: usize,
        shot: &Grid<bool>,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Option<Grid<Odds>>;
}

/// The belief before the first shot.
pub(crate) fn belief(rules: &Rules) -> Box<dyn Belief> {
    with_width!(rules.size.bits(), N => Box::new(Samples::<N>::new(rules)))
}

/// A belief that keeps a sample of the fleets.
struct Samples<const N: usize> {
    space: FleetSpace<N>,
    ship_count: usize,
    /// The sampled fleets, end to end.
    ships: Vec<Spot>,
    /// One for each fleet, scaled so that each batch's sum is its number of effective draws.
    weights: Vec<f64>,
}

impl<const N: usize> Samples<N> {
    fn new(rules: &Rules) -> Self {
        Self {
            space: FleetSpace::of(rules, &[]),
            ship_count: rules.ship_count(),
            ships: Vec::new(),
            weights: Vec::new(),
        }
    }

    /// A value for every spot, at its [`Samples::index`].
    fn table<T: Clone + Default>(&self) -> Vec<T> {
        vec![T::default(); self.space.masks.forms.len() * self.space.masks.frame.size.bits()]
    }

    fn index(&self, spot: Spot) -> usize {
        spot.form() * self.space.masks.frame.size.bits() + spot.anchor()
    }

    /// The inverse of [`Samples::index`].
    fn spot(&self, index: usize) -> Spot {
        let bits = self.space.masks.frame.size.bits();
        Spot::new(index / bits, index % bits)
    }

    /// Draws a batch of fleets, to bring the sample up to about so many effective draws.
    fn top_up(&mut self, effective_draws: usize, rng: &mut ChaCha8Rng, deadline: Deadline) {
        let missing = effective_draws as f64 - self.weights.iter().sum::<f64>();
        if missing < effective_draws as f64 * LEAST_BATCH_SHARE {
            return;
        }
        let affordable = effective_draws * WORK_PER_EFFECTIVE_DRAW / N / self.ship_count;
        let most_draws = affordable.max(LEAST_DRAW_LIMIT) as u64;
        let batch_start = self.weights.len();
        let mut draws = WeightedDraws::new(&self.space);
        let mut batch = Weights::default();
        while batch.effective_draws() < missing && batch.draws < most_draws {
            let weight = draws.draw(rng);
            batch.add(weight);
            if weight > 0.0 {
                self.ships.extend(&draws.ships);
                self.weights.push(weight);
            }
            if batch.draws.is_multiple_of(DRAWS_PER_CLOCK) && deadline.passed() {
                break;
            }
        }
        let scale = batch.effective_draws() / batch.sum;
        for weight in &mut self.weights[batch_start..] {
            *weight *= scale;
        }
    }

    /// Keeps the fleets whose ships' weights in a fact add up to its `count`.
    fn keep_fleets(&mut self, weighed: &[Weighed], count: usize) {
        let mut weight_in_fact = self.table::<u8>();
        for ship in weighed {
            weight_in_fact[self.index(ship.spot)] = ship.weight as u8;
        }
        let mut kept = 0;
        for sample in 0..self.weights.len() {
            let fleet = sample * self.ship_count..(sample + 1) * self.ship_count;
            let weight_of = |&spot: &Spot| usize::from(weight_in_fact[self.index(spot)]);
            let sum: usize = self.ships[fleet.clone()].iter().map(weight_of).sum();
            if sum == count {
                self.ships.copy_within(fleet, kept * self.ship_count);
                self.weights[kept] = self.weights[sample];
                kept += 1;
            }
        }
        self.ships.truncate(kept * self.ship_count);
        self.weights.truncate(kept);
    }

    /// The [`Samples::table`] of the weights of the fleets that have a ship at each spot.
    fn weight_by_spot(&self) -> Vec<f64> {
        let mut table = self.table::<f64>();
        for (fleet, weight) in self.ships.chunks(self.ship_count).zip(&self.weights) {
            for &spot in fleet {
                table[self.index(spot)] += weight;
            }
        }
        table
    }
}

impl<const N: usize> Belief for Samples<N> {
    fn learn(&mut self, fact: &Fact) {
        let weighed = self.space.learn(fact);
        let every_fleet_fits = weighed.is_empty() && fact.count() == 0;
        if !self.weights.is_empty() && !every_fleet_fits {
            self.keep_fleets(&weighed, fact.count());
        }
    }

    fn density(&self) -> Grid<f64> {
        let masks = &self.space.masks;
        let mut density = vec![0.0; masks.frame.size.bits()];
        let mut add = |spot: Spot| {
            let form = masks.form_at(spot);
            let ships = masks.counts[form.kind] as f64;
            for offset in &form.offsets {
                density[spot.anchor() + offset] += ships;
            }
        };
        if self.has_lead() {
            for bound in &self.space.bound {
                add(bound.spot);
            }
        } else {
            for kind in 0..masks.counts.len() {
                for spot in masks.spots(kind, masks.frame.all) {
                    add(spot);
                }
            }
        }
        Grid::from_fn(masks.frame.size, |cell| density[masks.frame.index(cell)])
    }

    fn has_lead(&self) -> bool {
        !self.space.bound.is_empty()
    }

    fn certain(&self) -> Vec<Cell> {
        self.space.masks.frame.cells(self.space.certain_cells())
    }

    fn odds(
        &mut self,
        effective_draws: usize,
        shot: &Grid<bool>,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Option<Grid<Odds>> {
        self.top_up(effective_draws, rng, deadline);
        let total: f64 = self.weights.iter().sum();
        if total == 0.0 || total.is_nan() {
            return None;
        }
        let masks = &self.space.masks;
        let frame = &masks.frame;
        let weight_by_spot = self.weight_by_spot();
        let sampled = weight_by_spot.iter().enumerate().filter(|&(_, &weight)| weight > 0.0);
        let mut covered = Bits::EMPTY;
        for (index, _) in sampled.clone() {
            covered |= masks.body_at(self.spot(index));
        }
        let worth_a_shot = covered - frame.bits(shot.cells_where(|&shot| shot));
        let mut odds = vec![Odds::default(); frame.size.bits()];
        for (index, weight) in sampled {
            let body = masks.body_at(self.spot(index));
            let share = weight / total;
            for cell in (body & worth_a_shot).ones() {
                odds[cell].ship += share;
            }
            for cell in ((masks.zone(body) - body) & worth_a_shot).ones() {
                odds[cell].beside += share;
            }
        }
        Some(Grid::from_fn(frame.size, |cell| odds[frame.index(cell)]))
    }
}
