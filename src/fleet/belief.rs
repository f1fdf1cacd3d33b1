//! What a shooter believes about a hidden fleet, kept up from answer to answer.

use rand_chacha::ChaCha8Rng;

use super::sequential::{Draws, Weights};
use super::space::{Space, Spot};
use crate::board::{Bits, Cell, Grid, with_width};
use crate::rules::{Fact, Rules};

/// What a shot at one cell may bring, as shares of the fleets that still fit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    /// The cell holds a ship.
    pub ship: f64,
    /// It is next to a ship, so sinking that ship would show it to be water for free.
    pub beside: f64,
}

pub(crate) trait Belief {
    fn learn(&mut self, fact: &Fact);

    /// For each cell, how many placements of the remaining ships cover it, each taken on its own:
    /// those that explain a hit, if there are any, and else all.
    fn density(&self) -> Grid<f64>;

    /// Whether some hit belongs to a ship whose place is not yet known.
    fn has_lead(&self) -> bool;

    /// The cells of the ships whose place is known.
    fn certain(&self) -> Vec<Cell>;

    /// The odds over whole fleets, from samples worth about `worth` fair draws. Those that survive
    /// an answer are kept. `None` if no fleet turned up.
    fn odds(&mut self, worth: usize, shot: &Grid<bool>, rng: &mut ChaCha8Rng)
    -> Option<Grid<Odds>>;
}

pub(crate) fn belief(rules: &Rules) -> Box<dyn Belief> {
    with_width!(rules.size.bits(), N => Box::new(Samples::<N> {
        space: Space::of(rules, &[]),
        fleet_size: rules.ship_count(),
        ships: Vec::new(),
        weights: Vec::new(),
    }))
}

struct Samples<const N: usize> {
    space: Space<N>,
    fleet_size: usize,
    /// The sampled fleets, end to end.
    ships: Vec<Spot>,
    /// One for each fleet, scaled so that each batch's sum is its worth in fair draws.
    weights: Vec<f64>,
}

impl<const N: usize> Samples<N> {
    fn table<T: Clone + Default>(&self) -> Vec<T> {
        vec![T::default(); self.space.masks.forms.len() * self.space.masks.frame.size.bits()]
    }

    fn place(&self, spot: Spot) -> usize {
        usize::from(spot.form) * self.space.masks.frame.size.bits() + usize::from(spot.anchor)
    }

    fn refill(&mut self, worth: usize, rng: &mut ChaCha8Rng) {
        let missing = worth as f64 - self.weights.iter().sum::<f64>();
        // A small batch is not worth the bias of scaling it by its own sum.
        if missing < worth as f64 / 8.0 {
            return;
        }
        let (mut draws, mut batch, start) =
            (Draws::new(&self.space), Weights::default(), self.weights.len());
        let most = (worth * 120 / N / self.fleet_size).max(20);
        while batch.worth() < missing && batch.draws < most {
            let weight = draws.draw(rng);
            batch.add(weight);
            if weight > 0.0 {
                self.ships.extend(&draws.ships);
                self.weights.push(weight);
            }
        }
        self.weights[start..].iter_mut().for_each(|weight| *weight *= batch.worth() / batch.sum);
    }
}

impl<const N: usize> Belief for Samples<N> {
    fn learn(&mut self, fact: &Fact) {
        let weighty = self.space.learn(fact);
        if self.weights.is_empty() || (weighty.is_empty() && fact.count() == 0) {
            return;
        }
        let mut weights = self.table::<u8>();
        weighty.into_iter().for_each(|(spot, weight)| weights[self.place(spot)] = weight as u8);
        let mut kept = 0;
        for sample in 0..self.weights.len() {
            let ships = sample * self.fleet_size..(sample + 1) * self.fleet_size;
            if self.ships[ships.clone()]
                .iter()
                .map(|&spot| usize::from(weights[self.place(spot)]))
                .sum::<usize>()
                == fact.count()
            {
                self.ships.copy_within(ships, kept * self.fleet_size);
                self.weights[kept] = self.weights[sample];
                kept += 1;
            }
        }
        self.ships.truncate(kept * self.fleet_size);
        self.weights.truncate(kept);
    }

    fn density(&self) -> Grid<f64> {
        let Space { masks, bound, .. } = &self.space;
        let mut density = vec![0.0; masks.frame.size.bits()];
        let mut add = |spot: Spot| {
            let form = &masks.forms[usize::from(spot.form)];
            form.offsets.iter().for_each(|offset| {
                density[usize::from(spot.anchor) + offset] += masks.counts[form.kind] as f64
            });
        };
        if self.has_lead() {
            bound.iter().for_each(|bound| add(bound.spot));
        } else {
            (0..masks.counts.len())
                .flat_map(|kind| masks.spots(kind, masks.frame.all))
                .for_each(add);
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
        worth: usize,
        shot: &Grid<bool>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Grid<Odds>> {
        self.refill(worth, rng);
        let total = Some(self.weights.iter().sum::<f64>()).filter(|&total| total > 0.0)?;
        let mut shares = self.table::<f64>();
        for (fleet, weight) in self.ships.chunks(self.fleet_size).zip(&self.weights) {
            fleet.iter().for_each(|&spot| shares[self.place(spot)] += weight);
        }
        let masks = &self.space.masks;
        let (frame, bits) = (&masks.frame, masks.frame.size.bits());
        let spots = || {
            shares.iter().enumerate().filter(|&(_, &share)| share > 0.0).map(|(place, share)| {
                (masks.body_at(Spot::new(place / bits, place % bits)), share / total)
            })
        };
        let open = spots().fold(Bits::EMPTY, |open, (body, _)| open | body)
            - frame.bits(shot.cells_where(|&shot| shot));
        let mut odds = vec![Odds::default(); bits];
        for (body, share) in spots() {
            (body & open).ones().for_each(|cell| odds[cell].ship += share);
            ((masks.zone(body) - body) & open).ones().for_each(|cell| odds[cell].beside += share);
        }
        Some(Grid::from_fn(frame.size, |cell| odds[frame.index(cell)]))
    }
}
