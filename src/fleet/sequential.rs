//! Weighted draws of a fleet that fits the facts (sequential importance sampling).
//!
//! Ships are laid one after another: first to meet each demand, then the rest, biggest first. That
//! alone is not fair, so each fleet gets a weight that is inversely proportional to its chance of
//! being drawn. Weighted draws are unbiased, and independent even around a wounded ship, where a
//! walk would not mix.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::space::{BoundSpot, FleetSpace};
use crate::board::Bits;
use crate::rules::Spot;

/// The clock is read once in this many draws. A draw takes from under a microsecond, to some
/// milliseconds among many wounded ships on a big board.
pub(super) const DRAWS_PER_CLOCK: u64 = 8;

/// A bound placement that could meet the demand at hand.
struct Offer {
    /// Its index in [`FleetSpace::bound`].
    index: usize,
    /// The sum of its chance and those of the offers before it, not scaled to 1.
    chance_so_far: f64,
}

/// Draws one fleet after another. Its lists are kept between draws, so that a draw does not
/// allocate.
pub(super) struct WeightedDraws<'s, const N: usize> {
    space: &'s FleetSpace<N>,
    /// For each kind, one over the number of its placements.
    rarity: Vec<f64>,
    /// For each kind, the ships still to lay.
    left: Vec<usize>,
    /// What is still unmet of each demand.
    demands: Vec<usize>,
    /// The bound placements that can still be laid, by their indices.
    possible: Vec<usize>,
    offers: Vec<Offer>,
    /// The ships of the last draw, the certain ones included.
    pub ships: Vec<Spot>,
}

impl<'s, const N: usize> WeightedDraws<'s, N> {
    pub fn new(space: &'s FleetSpace<N>) -> Self {
        let masks = space.uncertain();
        let mut rarity = Vec::new();
        for forms in &masks.forms_of {
            let placements: usize =
                masks.forms[forms.clone()].iter().map(|form| form.anchors.len()).sum();
            rarity.push(1.0 / placements.max(1) as f64);
        }
        Self {
            space,
            rarity,
            left: Vec::new(),
            demands: Vec::new(),
            possible: Vec::new(),
            offers: Vec::new(),
            ships: Vec::new(),
        }
    }

    /// The logarithm of the number of fleets that a mean weight of 1 stands for. With no facts, the
    /// mean weight is the chance that ships laid blindly are legal.
    pub fn ln_scale(&self) -> f64 {
        let mut ln_scale = 0.0;
        for (&count, rarity) in self.space.masks.counts.iter().zip(&self.rarity) {
            // Each ship multiplies the fleets by its placements, and its order among its kind does
            // not matter.
            for copy in 1..=count {
                ln_scale -= (rarity * copy as f64).ln();
            }
        }
        ln_scale
    }

    /// Draws a fleet into `ships` and returns its weight, which is 0 if the draw ran out of room.
    pub fn draw(&mut self, rng: &mut ChaCha8Rng) -> f64 {
        if self.space.contradicted {
            return 0.0;
        }
        let masks = &self.space.masks;
        self.ships.clone_from(&self.space.certain);
        self.left.clone_from(&masks.counts);
        let mut room = masks.frame.all;
        let mut weight = self.meet_demands(&mut room, rng);
        if weight == 0.0 {
            return 0.0;
        }
        for (kind, &left) in self.left.iter().enumerate() {
            for _ in 0..left {
                let Some(pick) = masks.pick(kind, room, rng) else { return 0.0 };
                weight *= f64::from(pick.choices) * self.rarity[kind];
                room -= masks.zone_at(pick.spot);
                self.ships.push(pick.spot);
            }
        }
        weight
    }

    /// Lays bound placements until every demand is met, and returns the weight so far.
    fn meet_demands(&mut self, room: &mut Bits<N>, rng: &mut ChaCha8Rng) -> f64 {
        let FleetSpace { bound, demands, .. } = self.space;
        if bound.is_empty() {
            return 1.0;
        }
        self.demands.clone_from(demands);
        self.possible.clear();
        self.possible.extend(0..bound.len());
        let mut weight = 1.0;
        while let Some(demand) = self.demands.iter().position(|&unmet| unmet > 0) {
            let total = self.list_offers(demand);
            let lot = rng.random::<f64>() * total;
            let Some(offer) = self.offers.iter().find(|offer| offer.chance_so_far > lot) else {
                return 0.0;
            };
            let chosen = offer.index;
            weight *= total;
            self.lay(&bound[chosen], room);
            if self.demands.iter().all(|&unmet| unmet == 0) {
                break;
            }
            self.drop_impossible(demand, chosen, *room);
        }
        weight
    }

    /// Lists the offers for a demand, and returns the sum of their chances.
    #[inline]
    fn list_offers(&mut self, demand: usize) -> f64 {
        let FleetSpace { masks, bound, .. } = self.space;
        let mut total = 0.0;
        self.offers.clear();
        for &index in &self.possible {
            if bound[index].serves(demand) {
                let kind = masks.kind_at(bound[index].spot);
                total += self.left[kind] as f64 * self.rarity[kind];
                self.offers.push(Offer { index, chance_so_far: total });
            }
        }
        total
    }

    #[inline]
    fn lay(&mut self, ship: &BoundSpot<N>, room: &mut Bits<N>) {
        let masks = &self.space.masks;
        *room -= masks.zone(ship.body);
        self.left[masks.kind_at(ship.spot)] -= 1;
        self.ships.push(ship.spot);
        ship.take_from(&mut self.demands);
    }

    /// Drops the placements that cannot follow once `chosen` has been laid for `demand`.
    #[inline]
    fn drop_impossible(&mut self, demand: usize, chosen: usize, room: Bits<N>) {
        let FleetSpace { masks, bound, .. } = self.space;
        self.possible.retain(|&index| {
            let ship = &bound[index];
            // Ships that serve one demand are drawn in order, so that a fleet arises in one way
            // only.
            (index > chosen || !ship.serves(demand))
                && (ship.body - room).is_empty()
                && self.left[masks.kind_at(ship.spot)] > 0
                && ship.is_within(&self.demands)
        });
    }
}
