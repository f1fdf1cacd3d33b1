//! A random walk over legal fleets: lift one ship, and put it down at any legal place alike.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::board::Bits;
use crate::rules::{Masks, Spot};

/// How many blind throws a ship gets before its legal places are counted. A throw is far cheaper
/// than the count and just as uniform, but seldom lands on a crowded board.
const THROWS: usize = 4;

/// Lays and moves ships among the placements of its masks.
pub(super) struct Walk<const N: usize> {
    pub masks: Masks<N>,
    /// Every placement of each kind.
    spots: Vec<Vec<Spot>>,
}

impl<const N: usize> Walk<N> {
    pub fn new(masks: Masks<N>) -> Self {
        let spots = (0..masks.counts.len())
            .map(|kind| masks.spots(kind, masks.frame.all).collect())
            .collect();
        Self { masks, spots }
    }

    /// One blind draw among all the placements of a kind, if it lands in `room`.
    #[inline]
    fn throw(&self, kind: usize, room: &Bits<N>, rng: &mut ChaCha8Rng) -> Option<Spot> {
        let spots = &self.spots[kind];
        let spot = spots[rng.random_range(0..spots.len() as u32) as usize];
        let offsets = &self.masks.form_at(spot).offsets;
        offsets.iter().all(|offset| room.has(spot.anchor() + offset)).then_some(spot)
    }

    /// Lays every ship blindly and starts over at a clash, which is exactly uniform.
    pub fn blind(&self, rng: &mut ChaCha8Rng) -> Vec<Spot> {
        let mut ships = Vec::new();
        'fleet: loop {
            ships.clear();
            let mut room = self.masks.frame.all;
            for (kind, &count) in self.masks.counts.iter().enumerate() {
                for _ in 0..count {
                    let Some(spot) = self.throw(kind, &room, rng) else { continue 'fleet };
                    room -= self.masks.zone_at(spot);
                    ships.push(spot);
                }
            }
            return ships;
        }
    }

    /// Moves each ship in turn, `sweeps` times over, within `room`.
    pub fn mix(&self, ships: &mut [Spot], room: Bits<N>, sweeps: usize, rng: &mut ChaCha8Rng) {
        self.sweep(ships, room, sweeps, |ship, room, _| self.next_place(ship, room, rng));
    }

    /// A place for `ship` in `room`, drawn uniformly.
    #[inline]
    fn next_place(&self, ship: Spot, room: Bits<N>, rng: &mut ChaCha8Rng) -> Spot {
        let kind = self.masks.kind_at(ship);
        for _ in 0..THROWS {
            if let Some(spot) = self.throw(kind, &room, rng) {
                return spot;
            }
        }
        self.masks.pick(kind, room, rng).map_or(ship, |pick| pick.spot)
    }

    /// Replaces each ship in turn by `put(ship, the room that the others leave, sweep)`.
    pub fn sweep(
        &self,
        ships: &mut [Spot],
        room: Bits<N>,
        sweeps: usize,
        mut put: impl FnMut(Spot, Bits<N>, usize) -> Spot,
    ) {
        // `later[index]` is the room that the ships from `index` on leave.
        let mut later = vec![room; ships.len() + 1];
        for sweep in 0..sweeps {
            for index in (1..ships.len()).rev() {
                later[index] = later[index + 1] - self.masks.zone_at(ships[index]);
            }
            let mut earlier = room;
            for (index, ship) in ships.iter_mut().enumerate() {
                *ship = put(*ship, earlier & later[index + 1], sweep);
                earlier -= self.masks.zone_at(*ship);
            }
        }
    }

    /// Lays the ships biggest first, each as near the top left as it can go. It may fail where
    /// they would fit in another way.
    pub fn pack(&self) -> Option<Vec<Spot>> {
        let mut ships = Vec::new();
        let mut room = self.masks.frame.all;
        for (kind, &count) in self.masks.counts.iter().enumerate() {
            for _ in 0..count {
                let spot = self.first_place(kind, room)?;
                room -= self.masks.zone_at(spot);
                ships.push(spot);
            }
        }
        Some(ships)
    }

    /// The placement of a kind in `room` whose anchor comes first.
    fn first_place(&self, kind: usize, room: Bits<N>) -> Option<Spot> {
        let firsts = self.masks.forms_of[kind].clone().filter_map(|form| {
            let anchor = self.masks.forms[form].fits(room).first()?;
            Some(Spot::new(form, anchor))
        });
        firsts.min_by_key(|spot| spot.anchor())
    }
}
