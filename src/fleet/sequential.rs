//! Weighted draws of a fleet that fits the facts (sequential importance sampling).
//!
//! Ships are laid one after another: first to meet each demand, then the rest, biggest first. That
//! alone is not fair, so each fleet gets a weight that is inversely proportional to its chance of
//! being drawn. Weighted draws are unbiased, and independent even around a wounded ship, where a
//! walk would not mix.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::space::{Space, Spot};
use crate::board::Bits;
use crate::rules::Masks;

pub(super) struct Draws<'s, const N: usize> {
    space: &'s Space<N>,
    /// For each kind, one over the number of its placements.
    rarity: Vec<f64>,
    left: Vec<usize>,
    demands: Vec<usize>,
    alive: Vec<usize>,
    offers: Vec<(usize, f64)>,
    /// The ships of the last draw, the certain ones included.
    pub ships: Vec<Spot>,
}

impl<'s, const N: usize> Draws<'s, N> {
    pub fn new(space: &'s Space<N>) -> Self {
        let masks = space.uncertain();
        let placements = |kind: usize| {
            masks.forms_of[kind].clone().map(|form| masks.forms[form].anchors.len()).sum::<usize>()
        };
        let rarity =
            (0..masks.counts.len()).map(|kind| 1.0 / placements(kind).max(1) as f64).collect();
        Self {
            space,
            rarity,
            left: Vec::new(),
            demands: Vec::new(),
            alive: Vec::new(),
            offers: Vec::new(),
            ships: Vec::new(),
        }
    }

    /// The logarithm of the number of fleets that a mean weight of 1 stands for. With no facts, the
    /// mean weight is the chance that ships laid blindly are legal.
    pub fn ln_scale(&self) -> f64 {
        let kinds = self.space.masks.counts.iter().zip(&self.rarity);
        kinds
            .flat_map(|(&count, rarity)| (1..=count).map(move |copy| -(rarity * copy as f64).ln()))
            .sum()
    }

    /// Draws a fleet into `ships` and returns its weight, which is 0 if the draw ran out of room.
    pub fn draw(&mut self, rng: &mut ChaCha8Rng) -> f64 {
        let masks = &self.space.masks;
        self.ships.clone_from(&self.space.certain);
        self.left.clone_from(&masks.counts);
        let mut room = masks.frame.all;
        let mut weight = if self.space.broken { 0.0 } else { self.meet_demands(&mut room, rng) };
        for kind in (0..self.left.len()).take_while(move |_| weight > 0.0) {
            for _ in 0..self.left[kind] {
                let Some((spot, choices)) = masks.pick(kind, room, rng) else { return 0.0 };
                weight *= choices as f64 * self.rarity[kind];
                room -= masks.zone(masks.body_at(spot));
                self.ships.push(spot);
            }
        }
        weight
    }

    fn meet_demands(&mut self, room: &mut Bits<N>, rng: &mut ChaCha8Rng) -> f64 {
        let Space { masks, bound, demands, .. } = self.space;
        if bound.is_empty() {
            return 1.0;
        }
        self.demands.clone_from(demands);
        self.alive.clear();
        self.alive.extend(0..bound.len());
        let mut weight = 1.0;
        while let Some(demand) = self.demands.iter().position(|&demand| demand > 0) {
            let serves =
                |index: usize| bound[index].weights.iter().any(|&(served, _)| served == demand);
            let mut total = 0.0;
            self.offers.clear();
            for index in self.alive.iter().copied().filter(|&index| serves(index)) {
                let kind = masks.kind_at(bound[index].spot);
                total += self.left[kind] as f64 * self.rarity[kind];
                self.offers.push((index, total));
            }
            let lot = rng.random::<f64>() * total;
            let Some(&(chosen, _)) = self.offers.iter().find(|&&(_, so_far)| so_far > lot) else {
                return 0.0;
            };
            weight *= total;
            *room -= masks.zone(bound[chosen].body);
            self.left[masks.kind_at(bound[chosen].spot)] -= 1;
            self.ships.push(bound[chosen].spot);
            bound[chosen]
                .weights
                .iter()
                .for_each(|&(served, weight)| self.demands[served] -= weight);
            if self.demands.iter().all(|&demand| demand == 0) {
                break;
            }
            // Ships that serve one demand are drawn in order, so that a fleet arises in one way only.
            self.alive.retain(|&index| {
                (index > chosen || !serves(index))
                    && (bound[index].body - *room).is_empty()
                    && self.left[masks.kind_at(bound[index].spot)] > 0
                    && bound[index]
                        .weights
                        .iter()
                        .all(|&(served, weight)| weight <= self.demands[served])
            });
        }
        weight
    }
}

impl<const N: usize> Masks<N> {
    /// A placement of this kind in `room`, drawn uniformly, and the number that there were.
    #[inline]
    pub(super) fn pick(
        &self,
        kind: usize,
        room: Bits<N>,
        rng: &mut ChaCha8Rng,
    ) -> Option<(Spot, usize)> {
        // Each form in turn takes over the choice with a chance in proportion to its placements.
        let (mut chosen, mut total) = (None, 0);
        for form in self.forms_of[kind].clone() {
            let fits = self.forms[form].fits(room);
            let count = fits.len() as u32;
            total += count;
            if count > 0 {
                let rank = rng.random_range(0..total);
                if rank < count {
                    chosen = Some((form, fits, rank));
                }
            }
        }
        let (form, fits, rank) = chosen?;
        Some((Spot::new(form, fits.nth(rank as usize)?), total as usize))
    }
}

/// Sums of weights, from which follow their mean and how much they vary.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    pub draws: usize,
    pub sum: f64,
    squares: f64,
}

impl Weights {
    pub fn add(&mut self, weight: f64) {
        *self = Self {
            draws: self.draws + 1,
            sum: self.sum + weight,
            squares: self.squares + weight * weight,
        };
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.draws as f64
    }

    /// The number of fair draws that would be as informative.
    pub fn worth(&self) -> f64 {
        if self.squares > 0.0 { self.sum * self.sum / self.squares } else { 0.0 }
    }
}
