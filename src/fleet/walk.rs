//! A random walk over legal fleets: lift one ship, and put it down uniformly among its legal places.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::space::Spot;
use crate::board::Bits;
use crate::rules::Masks;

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

    #[inline]
    pub fn zone(&self, spot: Spot) -> Bits<N> {
        self.masks.zone(self.masks.body_at(spot))
    }

    /// The cells that these ships leave to others.
    pub fn room_beside(&self, ships: &[Spot]) -> Bits<N> {
        ships.iter().fold(self.masks.frame.all, |room, &spot| room - self.zone(spot))
    }

    /// One blind draw among all the placements of a kind, if it lands in `room`.
    #[inline]
    fn throw(&self, kind: usize, room: &Bits<N>, rng: &mut ChaCha8Rng) -> Option<Spot> {
        let spots = &self.spots[kind];
        let spot = spots[rng.random_range(0..spots.len() as u32) as usize];
        let offsets = &self.masks.forms[usize::from(spot.form)].offsets;
        offsets.iter().all(|offset| room.has(usize::from(spot.anchor) + offset)).then_some(spot)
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
                    room -= self.zone(spot);
                    ships.push(spot);
                }
            }
            return ships;
        }
    }

    /// Moves each ship in turn, `sweeps` times over, within `room`.
    pub fn mix(&self, ships: &mut [Spot], room: Bits<N>, sweeps: usize, rng: &mut ChaCha8Rng) {
        self.sweep(ships, room, sweeps, |spot, room, _| {
            // A few blind draws are cheaper than counting the legal places, and just as uniform.
            let kind = self.masks.kind_at(spot);
            let thrown = (0..4).find_map(|_| self.throw(kind, &room, rng));
            thrown.or_else(|| Some(self.masks.pick(kind, room, rng)?.0)).unwrap_or(spot)
        });
    }

    /// Replaces each ship in turn by `put(ship, the room that the others leave, sweep)`.
    pub fn sweep(
        &self,
        ships: &mut [Spot],
        room: Bits<N>,
        sweeps: usize,
        mut put: impl FnMut(Spot, Bits<N>, usize) -> Spot,
    ) {
        let mut later = vec![room; ships.len() + 1];
        for sweep in 0..sweeps {
            (1..ships.len())
                .rev()
                .for_each(|index| later[index] = later[index + 1] - self.zone(ships[index]));
            let mut earlier = room;
            for (index, ship) in ships.iter_mut().enumerate() {
                *ship = put(*ship, earlier & later[index + 1], sweep);
                earlier -= self.zone(*ship);
            }
        }
    }

    /// Lays the ships biggest first, each as near the top left as it can go.
    pub fn pack(&self) -> Option<Vec<Spot>> {
        let mut room = self.masks.frame.all;
        let kinds = self
            .masks
            .counts
            .iter()
            .enumerate()
            .flat_map(|(kind, &count)| std::iter::repeat_n(kind, count));
        kinds
            .map(|kind| {
                let firsts = self.masks.forms_of[kind].clone().filter_map(|form| {
                    Some(Spot::new(form, self.masks.forms[form].fits(room).first()?))
                });
                firsts.min_by_key(|spot| spot.anchor).inspect(|&spot| room -= self.zone(spot))
            })
            .collect()
    }
}
