//! The compact style: the big ships packed so that the smallest have the most room to hide in.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::space::Spot;
use super::stream;
use super::walk::Walk;
use crate::board::Bits;
use crate::limits::Deadline;

/// The work of the whole search, in words of bitboards looked at.
const WORK: usize = 30_000_000;
const SWEEPS: usize = 40;

/// The best layouts that annealing finds, as whole fleets whose first `big` ships are the big ones.
/// The search has a fixed seed and a fixed amount of work; `None` if time ran out first.
pub(super) fn layouts<const N: usize>(
    walk: &Walk<N>,
    big: usize,
    fleet: impl Fn(&mut ChaCha8Rng) -> Vec<Spot>,
    deadline: Deadline,
) -> Option<Vec<Vec<Spot>>> {
    let masks = &walk.masks;
    let rng = &mut stream(0, 0);
    let (mut best, mut most_room, mut work) = (BTreeMap::new(), 0, 0);
    while work < WORK {
        let mut fair = fleet(rng);
        fair.sort_unstable();
        let mut packed = fair[..big].to_vec();
        walk.sweep(&mut packed, masks.frame.all, SWEEPS, |ship, room, sweep| {
            // Each place is drawn in proportion to a power of the room it leaves; the power grows.
            let keep = 0.5 - 0.45 * sweep as f64 / SWEEPS as f64;
            let (mut chosen, mut least, mut total) = (ship, usize::MAX, 0.0);
            for spot in masks.spots(masks.kind_at(ship), room) {
                let cost = (walk.zone(spot) & room).len();
                if cost < least {
                    (total, least) = (total * keep.powi((least - cost).min(99) as i32), cost);
                }
                work += N;
                if cost <= least + 5 {
                    let weight = keep.powi((cost - least) as i32);
                    total += weight;
                    if rng.random::<f64>() * total < weight {
                        chosen = spot;
                    }
                }
            }
            chosen
        });
        work += 1000;
        // On a crowded board the small ships may no longer fit; the fair fleet is then all there is.
        let whole =
            (0..8).find_map(|_| with_small_ships(walk, &packed, &fair[big..], rng)).unwrap_or(fair);
        let room = walk.room_beside(&whole[..big]).len();
        if room > most_room {
            (best, most_room) = (BTreeMap::new(), room);
        }
        if room == most_room {
            best.insert(
                whole[..big]
                    .iter()
                    .fold(Bits::<N>::EMPTY, |cells, &spot| cells | masks.body_at(spot)),
                whole,
            );
        }
        if deadline.passed() {
            return None;
        }
    }
    Some(best.into_values().collect())
}

fn with_small_ships<const N: usize>(
    walk: &Walk<N>,
    big: &[Spot],
    small: &[Spot],
    rng: &mut ChaCha8Rng,
) -> Option<Vec<Spot>> {
    let (mut ships, mut room) = (big.to_vec(), walk.room_beside(big));
    for &ship in small {
        let (spot, _) = walk.masks.pick(walk.masks.kind_at(ship), room, rng)?;
        room -= walk.zone(spot);
        ships.push(spot);
    }
    Some(ships)
}
