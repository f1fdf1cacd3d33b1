//! The ways to draw a fleet. A pilot with a fixed seed measures how crowded the board is, and picks
//! the fairest way that it can afford.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::numbered::NumberedFleets;
use super::sequential::WeightedDraws;
use super::skyline::{Effort, MIB, Skyline};
use super::space::FleetSpace;
use super::stream::fixed_stream;
use super::walk::Walk;
use super::weights::Weights;
use crate::board::{Bits, Fleet, Ship};
use crate::error::Result;
use crate::limits::Deadline;
use crate::rules::{Masks, Placement, Placements, Rules, Spot};
use crate::sat::Sat;

/// The ships that the pilot lays in all. It needs only a rough figure, and every run pays for it.
const PILOT_SHIPS: usize = 4000;
/// The fewest fleets that it draws, so that one lucky draw does not decide.
const FEWEST_PILOT_DRAWS: usize = 8;
/// The most, however small the fleet.
const MOST_PILOT_DRAWS: usize = 200;
/// Blind draws are used while at least this share of them is legal. Below it they are too slow.
const LEAST_LEGAL_SHARE: f64 = 1.0 / 1000.0;
/// A board is crowded if a ship laid blindly finds room less often than this, on average. There a
/// walk mixes badly, and the fleets may be few enough to number.
const CROWDED: f64 = 0.3;
/// A board is roomy if a ship laid blindly finds room at least this often.
const ROOMY: f64 = 0.4;
/// The memory for one layer of a numbering. It is small, as every layer is kept.
const NUMBERING_LAYER_BYTES: u64 = 16 * MIB;
/// The [`Effort::work`] of a numbering. It is small, as a walk can stand in for it.
const NUMBERING_WORK: u64 = 400 * MIB;
/// The work that SAT gets for a walk's start before plain packing is tried, in bytes of proof.
const SAT_WORK: u64 = MIB;
/// How often a walk moves each ship on a roomy board. More sweeps forget the start better, and
/// every draw pays for them.
const ROOMY_SWEEPS: usize = 40;
/// The same on any other board, where a ship has few places to move to.
const TIGHT_SWEEPS: usize = 400;
/// The same for the small ships of a compact fleet, which have the most room of all.
const COMPACT_SWEEPS: usize = 20;

/// One way to draw the ships of a fleet.
pub(super) enum Method<const N: usize> {
    /// Lay ships anywhere until they happen to be legal. This is exactly uniform.
    Blind,
    /// Draw one of all the fleets by its number. This is exactly uniform too.
    Numbered(Box<NumberedFleets<N>>),
    /// Walk away from one legal fleet. This is nearly uniform.
    Walk { start: Vec<Spot>, sweeps: usize },
    /// Take one of these fleets, and mix all but its first `big` ships.
    Compact { layouts: Vec<Vec<Spot>>, big: usize },
}

impl<const N: usize> Method<N> {
    /// The fairest affordable way to draw among the walk's placements; `None` if no fleet fits.
    pub fn choose(rules: &Rules, walk: &Walk<N>, deadline: Deadline) -> Result<Option<Self>> {
        let legal_share = legal_share(&walk.masks, rules.ship_count());
        if legal_share >= LEAST_LEGAL_SHARE {
            return Ok(Some(Self::Blind));
        }
        let room_per_ship = legal_share.powf(1.0 / rules.ship_count() as f64);
        if room_per_ship < CROWDED {
            let effort =
                Effort { layer_bytes: NUMBERING_LAYER_BYTES, work: NUMBERING_WORK, deadline };
            let skyline = Skyline::new(walk.masks.clone(), Bits::EMPTY, effort);
            match skyline.and_then(NumberedFleets::new) {
                Ok(fleets) if fleets.total() == 0 => return Ok(None),
                Ok(fleets) => return Ok(Some(Self::Numbered(Box::new(fleets)))),
                Err(_) => deadline.check()?,
            }
        }
        let Some(start) = any_fleet(rules, walk, deadline)? else { return Ok(None) };
        let sweeps = if room_per_ship >= ROOMY { ROOMY_SWEEPS } else { TIGHT_SWEEPS };
        Ok(Some(Self::Walk { start, sweeps }))
    }

    pub fn draw(&self, walk: &Walk<N>, rng: &mut ChaCha8Rng) -> Vec<Spot> {
        match self {
            Self::Blind => walk.blind(rng),
            Self::Numbered(fleets) => fleets.draw(rng),
            Self::Walk { start, sweeps } => {
                let mut ships = start.clone();
                walk.mix(&mut ships, walk.masks.frame.all, *sweeps, rng);
                ships
            }
            Self::Compact { layouts, big } => {
                let mut ships = layouts.choose(rng).cloned().unwrap_or_default();
                let (packed, small) = ships.split_at_mut(*big);
                walk.mix(small, walk.masks.room_beside(packed), COMPACT_SWEEPS, rng);
                ships
            }
        }
    }
}

/// The pilot's estimate of the share of blind draws that are legal fleets.
fn legal_share<const N: usize>(masks: &Masks<N>, ship_count: usize) -> f64 {
    let space = FleetSpace::new(masks.clone());
    let mut draws = WeightedDraws::new(&space);
    let mut weights = Weights::default();
    let mut rng = fixed_stream();
    for _ in 0..(PILOT_SHIPS / ship_count).clamp(FEWEST_PILOT_DRAWS, MOST_PILOT_DRAWS) {
        weights.add(draws.draw(&mut rng));
    }
    weights.mean()
}

/// Some legal fleet, if there is one: from a short try by SAT, else by packing, else from SAT with
/// all the time that is left.
fn any_fleet<const N: usize>(
    rules: &Rules,
    walk: &Walk<N>,
    deadline: Deadline,
) -> Result<Option<Vec<Spot>>> {
    let masks = &walk.masks;
    let allowed = |Placement { form, at }| masks.forms[form].anchors.has(masks.frame.index(at));
    let sat = || Sat::with_placements(Placements::new(rules), &[], &allowed, deadline);
    let spot = |ship: &Ship| masks.spot_of(masks.frame.bits(ship.cells().iter().copied()));
    let spots = |fleet: Fleet| fleet.ships().iter().filter_map(spot).collect();
    if let Ok(answer) = sat().with_work_limit(SAT_WORK).fleet() {
        return Ok(answer.map(spots));
    }
    deadline.check()?;
    if let Some(packed) = walk.pack() {
        return Ok(Some(packed));
    }
    Ok(sat().fleet()?.map(spots))
}
