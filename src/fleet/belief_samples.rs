//! Keeps a [`Belief`] as a weighted sample of the fleets that still fit.

use std::collections::BTreeMap;

use rand_chacha::ChaCha8Rng;

use super::belief::{Belief, Odds, Outlook, PossibleFleet};
use super::habits::{Habits, Measures};
use super::sequential::{DRAWS_PER_CLOCK, WeightedDraws};
use super::space::{FleetSpace, Weighed};
use super::stream::fixed_stream;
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
/// The draws that show what is usual for a fleet. They give a measure's mean and deviation to a few
/// per cent of that deviation.
const PILOT_DRAWS: usize = 1000;
/// The most work for them, which is about that of a shot. A hider whose board and fleet need more
/// is taken to be fair.
const MOST_PILOT_WORK: usize = 200_000;
/// With fewer effective draws than this, chance would decide what seems usual.
const LEAST_EFFECTIVE_PILOT_DRAWS: f64 = 100.0;
/// The sample is taken to hold every fleet once it has this many effective draws for each that it
/// holds. Fair draws would then pass over a given fleet once in nine million times.
const DRAWS_PER_LISTED_FLEET: f64 = 16.0;

/// The belief before the first shot.
pub(crate) fn belief(rules: &Rules) -> Box<dyn Belief> {
    with_width!(rules.size.bits(), N => Box::new(Samples::<N>::new(rules)))
}

/// A belief that keeps a sample of the fleets.
struct Samples<const N: usize> {
    space: FleetSpace<N>,
    ship_count: usize,
    border: Bits<N>,
    habits: Habits,
    /// The sampled fleets, end to end.
    ships: Vec<Spot>,
    /// One for each fleet, scaled so that each batch's sum is its number of effective draws.
    weights: Vec<f64>,
    /// The [`Habits::favour`] of each fleet.
    favours: Vec<f64>,
}

impl<const N: usize> Samples<N> {
    fn new(rules: &Rules) -> Self {
        let space = FleetSpace::of(rules, &[]);
        let frame = space.masks.frame;
        let inner = frame.block(rules.size.height() - 1, rules.size.width() - 1);
        Self {
            space,
            ship_count: rules.ship_count(),
            border: frame.all - (inner & inner << (frame.stride() + 1)),
            habits: Habits::default(),
            ships: Vec::new(),
            weights: Vec::new(),
            favours: Vec::new(),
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

    fn measures(&self, fleet: &[Spot]) -> Measures {
        let masks = &self.space.masks;
        let mut long_ships = Bits::EMPTY;
        for &spot in fleet {
            if masks.form_at(spot).offsets.len() > 1 {
                long_ships |= masks.body_at(spot);
            }
        }
        Measures {
            room: (masks.frame.all - masks.zone(long_ships)).len(),
            on_border: (long_ships & self.border).len(),
        }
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
                self.favours.push(self.habits.favour(self.measures(&draws.ships)));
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
                self.favours[kept] = self.favours[sample];
                kept += 1;
            }
        }
        self.ships.truncate(kept * self.ship_count);
        self.weights.truncate(kept);
        self.favours.truncate(kept);
    }

    /// The [`Samples::table`] of the weights, habits included, of the fleets that have a ship at
    /// each spot.
    fn weight_by_spot(&self) -> Vec<f64> {
        let mut table = self.table::<f64>();
        for (sample, fleet) in self.ships.chunks(self.ship_count).enumerate() {
            let weight = self.weights[sample] * (1.0 + self.favours[sample]);
            for &spot in fleet {
                table[self.index(spot)] += weight;
            }
        }
        table
    }
}

impl<const N: usize> Belief for Samples<N> {
    fn allow_for_habits(&mut self) {
        if PILOT_DRAWS * self.ship_count * N > MOST_PILOT_WORK {
            return;
        }
        let mut draws = WeightedDraws::new(&self.space);
        let mut rng = fixed_stream();
        let mut weights = Weights::default();
        let mut fair_draws = Vec::new();
        for _ in 0..PILOT_DRAWS {
            let weight = draws.draw(&mut rng);
            weights.add(weight);
            fair_draws.push((self.measures(&draws.ships), weight));
        }
        if weights.effective_draws() >= LEAST_EFFECTIVE_PILOT_DRAWS {
            self.habits = Habits::compared_with(&fair_draws);
        }
    }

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

    fn outlook(
        &mut self,
        effective_draws: usize,
        shot: &Grid<bool>,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Option<Outlook> {
        self.top_up(effective_draws, rng, deadline);
        let by_habit: f64 = self.weights.iter().zip(&self.favours).map(|(a, b)| a * b).sum();
        let total = by_habit + self.weights.iter().sum::<f64>();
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
            let square = if body.len() > 1 { share * share } else { 0.0 };
            for cell in (body & worth_a_shot).ones() {
                odds[cell].ship += share;
                odds[cell].foreseen += square;
            }
            for cell in ((masks.zone(body) - body) & worth_a_shot).ones() {
                odds[cell].beside += share;
            }
        }
        for odds in odds.iter_mut().filter(|odds| odds.ship > 0.0) {
            odds.foreseen /= odds.ship;
        }
        let odds = Grid::from_fn(frame.size, |cell| odds[frame.index(cell)]);
        Some(Outlook { odds, has_habit: by_habit / total })
    }

    fn few_fleets(&self, most: usize) -> Option<Vec<PossibleFleet>> {
        let trusted = (self.weights.iter().sum::<f64>() / DRAWS_PER_LISTED_FLEET) as usize;
        let masks = &self.space.masks;
        let mut fleets = Vec::new();
        for (spots, sample) in distinct_fleets(&self.ships, self.ship_count, most.min(trusted))? {
            let mut ships = Vec::new();
            for spot in spots {
                ships.push((masks.kind_at(spot), masks.ship(masks.body_at(spot))));
            }
            fleets.push(PossibleFleet { ships, weight: 1.0 + self.favours[sample] });
        }
        Some(fleets)
    }
}

/// Each different one of some fleets that lie end to end, with the number of a sample that is it.
/// `None` if there are more than `most`.
fn distinct_fleets(
    ships: &[Spot],
    ship_count: usize,
    most: usize,
) -> Option<BTreeMap<Vec<Spot>, usize>> {
    let mut distinct = BTreeMap::new();
    for (sample, fleet) in ships.chunks(ship_count).enumerate() {
        let mut fleet = fleet.to_vec();
        fleet.sort_unstable();
        distinct.insert(fleet, sample);
        if distinct.len() > most {
            return None;
        }
    }
    Some(distinct)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_fleets, rules};

    /// A belief that has been told of hits at these rows and columns, and its outlook.
    fn after_hits(rules: &Rules, hits: &[(usize, usize)]) -> (Box<dyn Belief>, Outlook) {
        let mut belief = belief(rules);
        belief.allow_for_habits();
        let mut shot = Grid::filled(rules.size, false);
        for &(row, col) in hits {
            shot[Cell::new(row, col)] = true;
            belief.learn(&Fact::cell(Cell::new(row, col), true));
        }
        let outlook = belief.outlook(1500, &shot, &mut fixed_stream(), Deadline::NEVER).unwrap();
        (belief, outlook)
    }

    #[test]
    fn a_hider_is_taken_to_be_fair_until_the_hits_say_otherwise() {
        let (_, blank) = after_hits(Rules::classic(), &[]);
        assert!(blank.has_habit < 0.2, "{}", blank.has_habit);
        let scattered = [(2, 2), (2, 3), (2, 4), (2, 5), (5, 6), (6, 6), (7, 6)];
        let (_, scattered) = after_hits(Rules::classic(), &scattered);
        assert!(scattered.has_habit < 0.02, "{}", scattered.has_habit);
    }

    #[test]
    fn ships_found_along_the_edge_draw_fire_to_the_edge() {
        let top = [3, 4, 5, 6].map(|col| (0, col));
        let bottom = [3, 4, 6, 7].map(|col| (9, col));
        let sides = [(3, 0), (4, 0), (5, 0), (3, 9), (4, 9), (5, 9)];
        let (_, outlook) = after_hits(Rules::classic(), &[&top[..], &bottom, &sides].concat());
        assert!(outlook.has_habit > 0.6, "{}", outlook.has_habit);
        let chance = |row, col| outlook.odds[Cell::new(row, col)].ship;
        assert!(chance(0, 0) > 1.5 * chance(5, 5), "{} {}", chance(0, 0), chance(5, 5));
    }

    #[test]
    fn packed_ships_are_noticed_away_from_the_edge_too() {
        let top = [0, 1, 2, 3, 5, 6, 8, 9].map(|col| (0, col));
        let third_row = [0, 1, 2, 4, 5, 6, 8, 9].map(|col| (2, col));
        let (_, outlook) = after_hits(Rules::classic(), &[top, third_row].concat());
        assert!(outlook.has_habit > 0.9, "{}", outlook.has_habit);
    }

    #[test]
    fn few_fleets_are_listed_in_full_and_many_not_at_all() {
        let small = rules("classic", 4, 3, &[2, 1]);
        let count = all_fleets(&small).len();
        let (belief, _) = after_hits(&small, &[]);
        assert_eq!(belief.few_fleets(count).unwrap().len(), count);
        assert!(belief.few_fleets(count - 1).is_none());
    }

    #[test]
    fn a_thin_sample_is_not_taken_for_every_fleet() {
        let rules = Rules::classic();
        let mut belief = belief(rules);
        belief.outlook(5, &Grid::filled(rules.size, false), &mut fixed_stream(), Deadline::NEVER);
        assert!(belief.few_fleets(64).is_none());
    }
}
