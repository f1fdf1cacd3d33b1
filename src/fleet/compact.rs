//! The compact style: the big ships packed so that the smallest have the most room to hide in.
//!
//! It is found by annealing. Each big ship moves again and again, ever more surely to a place where
//! it takes the least room from the others.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::stream::fixed_stream;
use super::walk::Walk;
use crate::board::Bits;
use crate::limits::Deadline;
use crate::rules::Spot;

/// The work of the whole search, in words of bitboards looked at. More finds more of the best
/// layouts, and every run pays for it.
const WORK: u64 = 30_000_000;
/// The work that each layout counts for besides, so that the search soon ends on a tiny board.
const WORK_PER_LAYOUT: u64 = 1000;
/// How often each big ship moves. More sweeps make each layout better, and leave work for fewer.
const SWEEPS: usize = 40;
/// At first, each further cell of room that a place takes multiplies its chance by this, which
/// lets ships move freely.
const FIRST_FACTOR: f64 = 0.5;
/// By the end the factor has fallen by this much, and ships seldom leave the best places.
const FACTOR_FALL: f64 = 0.45;
/// A place that takes over this many cells more than the best so far is not worth a random number.
const MOST_EXTRA_COST: usize = 5;
/// A cost that is lower by this much leaves the places before it no chance worth telling apart.
const MOST_SAVING: usize = 99;
/// How often the small ships are laid among the packed ones before the packing is given up.
const SMALL_SHIP_TRIES: usize = 8;

/// The best layouts that annealing finds, as whole fleets whose first `big` ships are the big ones.
/// The search has a fixed seed and a fixed amount of work; `None` if time ran out first.
pub(super) fn layouts<const N: usize>(
    walk: &Walk<N>,
    big: usize,
    draw_fleet: impl Fn(&mut ChaCha8Rng) -> Vec<Spot>,
    deadline: Deadline,
) -> Option<Vec<Vec<Spot>>> {
    let mut annealer = Annealer { walk, rng: fixed_stream(), work: 0, deadline };
    // By the cells of their big ships, so that each layout is there once.
    let mut best = BTreeMap::new();
    let mut most_room = 0;
    while annealer.work < WORK {
        let start = draw_fleet(&mut annealer.rng);
        let layout = annealer.anneal(start, big);
        let room = walk.masks.room_beside(&layout[..big]).len();
        if room > most_room {
            best.clear();
            most_room = room;
        }
        if room == most_room {
            best.insert(walk.masks.cells_of(&layout[..big]), layout);
        }
        if deadline.passed() {
            return None;
        }
    }
    Some(best.into_values().collect())
}

/// The search, with its random numbers and the work that it has done.
struct Annealer<'w, const N: usize> {
    walk: &'w Walk<N>,
    rng: ChaCha8Rng,
    work: u64,
    deadline: Deadline,
}

impl<const N: usize> Annealer<'_, N> {
    /// The fleet with its `big` biggest ships packed, and first. Past the deadline, no ship moves.
    fn anneal(&mut self, mut fleet: Vec<Spot>, big: usize) -> Vec<Spot> {
        let walk = self.walk;
        // Forms are in the order of their kinds, so this puts the biggest first.
        fleet.sort_unstable();
        let mut packed = fleet[..big].to_vec();
        walk.sweep(&mut packed, walk.masks.frame.all, SWEEPS, |ship, room, sweep| {
            if self.deadline.passed() {
                return ship;
            }
            let factor = FIRST_FACTOR - FACTOR_FALL * sweep as f64 / SWEEPS as f64;
            self.next_place(ship, room, factor)
        });
        self.work += WORK_PER_LAYOUT;
        for _ in 0..SMALL_SHIP_TRIES {
            if let Some(whole) = self.with_small_ships(&packed, &fleet[big..]) {
                return whole;
            }
        }
        // On a crowded board the small ships may no longer fit.
        fleet
    }

    /// A place for `ship` in `room`. Its *cost* is the number of cells that it takes from `room`,
    /// and it is drawn in proportion to `factor` to the power of that cost.
    fn next_place(&mut self, ship: Spot, room: Bits<N>, factor: f64) -> Spot {
        let masks = &self.walk.masks;
        let mut chosen = ship;
        let mut least_cost = usize::MAX;
        // The weights so far, of which a place with the least cost has 1.
        let mut total = 0.0;
        for spot in masks.spots(masks.kind_at(ship), room) {
            self.work += N as u64;
            let cost = (masks.zone_at(spot) & room).len();
            if cost < least_cost {
                total *= factor.powi((least_cost - cost).min(MOST_SAVING) as i32);
                least_cost = cost;
            }
            if cost <= least_cost + MOST_EXTRA_COST {
                let weight = factor.powi((cost - least_cost) as i32);
                total += weight;
                if self.rng.random::<f64>() * total < weight {
                    chosen = spot;
                }
            }
        }
        chosen
    }

    /// The `packed` ships, and ships of the kinds of `small` laid at random beside them.
    fn with_small_ships(&mut self, packed: &[Spot], small: &[Spot]) -> Option<Vec<Spot>> {
        let masks = &self.walk.masks;
        let mut ships = packed.to_vec();
        let mut room = masks.room_beside(packed);
        for &ship in small {
            let spot = masks.pick(masks.kind_at(ship), room, &mut self.rng)?.spot;
            room -= masks.zone_at(spot);
            ships.push(spot);
        }
        Some(ships)
    }
}
