//! Each cell's chance of holding a ship, over all the fleets that fit some facts.

use super::coverage::Layers;
use super::sequential::{DRAWS_PER_CLOCK, WeightedDraws};
use super::skyline::{BeyondReach, Effort, GIB, MIB, Skyline};
use super::space::FleetSpace;
use super::stream::fixed_stream;
use super::weights::Weights;
use crate::board::{Grid, with_width};
use crate::error::{Error, Result, message};
use crate::limits::Deadline;
use crate::rules::{Fact, Rules, check_room};
use crate::sat::Sat;

/// The memory for one layer of an exact count, which holds several at a time.
const LAYER_BYTES: u64 = 60 * MIB;
/// The [`Effort::work`] of the first try at exact chances. It is small, as sampling can stand in.
const QUICK_WORK: u64 = 40 * MIB;
/// That of the second try, once sampling has done badly.
const THOROUGH_WORK: u64 = 2 * GIB;
/// The first try keeps all its layers on boards of up to this many words, which have few cells.
const KEEP_LAYERS_WORDS: usize = 4;
/// Sampling goes on until it has this many effective draws; four standard errors are then 0.01.
const EFFECTIVE_DRAWS: f64 = 40_000.0;
/// Or until it has done this much work, in ships laid times words of a bitboard.
const SAMPLING_WORK: u64 = 100_000_000;
/// Looking through this many bound placements counts as the work of laying one ship.
const BOUND_PER_SHIP: usize = 8;
/// A margin of twice that aimed at is still good enough to do without the second try.
const GOOD_MARGIN: f64 = 0.02;

/// Each cell's chance of holding a ship.
pub(crate) struct Chances {
    pub cells: Grid<f64>,
    /// If sampled: four standard errors of a chance of one half, which bounds every cell's error.
    pub margin: Option<f64>,
}

impl Chances {
    fn are_good_enough(&self) -> bool {
        self.margin.is_none_or(|margin| margin <= GOOD_MARGIN)
    }
}

/// The chances, exact where that is affordable; `None` if no fleet fits the facts.
pub(crate) fn chances(
    rules: &Rules,
    facts: &[Fact],
    deadline: Deadline,
) -> Result<Option<Chances>> {
    if check_room(rules).is_err() {
        return Ok(None);
    }
    with_width!(rules.size.bits(), N => exact_or_sampled::<N>(rules, facts, deadline))
}

fn exact_or_sampled<const N: usize>(
    rules: &Rules,
    facts: &[Fact],
    deadline: Deadline,
) -> Result<Option<Chances>> {
    let mut space = FleetSpace::<N>::of(rules, &[]);
    for fact in facts {
        deadline.check()?;
        space.learn(fact);
    }
    let quick = Effort { layer_bytes: LAYER_BYTES, work: QUICK_WORK, deadline };
    let layers = if N <= KEEP_LAYERS_WORDS { Layers::Keep } else { Layers::WorkOutAgain };
    if let Ok(answer) = exact(&space, quick, layers) {
        return Ok(answer);
    }
    let sampled = sampled(&space, deadline);
    if sampled.as_ref().is_some_and(Chances::are_good_enough) {
        return Ok(sampled);
    }
    deadline.check()?;
    // Draws seldom succeed where few fleets are left, and there a count is cheaper than usual.
    let thorough = Effort { work: THOROUGH_WORK, ..quick };
    if let Ok(answer) = exact(&space, thorough, Layers::WorkOutAgain) {
        return Ok(answer);
    }
    deadline.check()?;
    if sampled.is_none() && Sat::new(rules, facts, deadline).fleet()?.is_some() {
        return Err(Error::undecided(message!("error-too-few-samples")));
    }
    Ok(sampled)
}

/// The chances by a count of every fleet; `None` if there is none.
pub(super) fn exact<const N: usize>(
    space: &FleetSpace<N>,
    effort: Effort,
    layers: Layers,
) -> std::result::Result<Option<Chances>, BeyondReach> {
    if space.contradicted {
        return Ok(None);
    }
    let frame = &space.masks.frame;
    let certain = space.certain_cells();
    let certainty = |cell| f64::from(certain.has(frame.index(cell)));
    if space.masks.counts.iter().all(|&count| count == 0) {
        return Ok(Some(Chances { cells: Grid::from_fn(frame.size, certainty), margin: None }));
    }
    // The skyline knows of no fact but that a cell is hit.
    if !space.only_hits {
        return Err(BeyondReach);
    }
    let coverage =
        Skyline::new(space.uncertain(), space.hits - certain, effort)?.coverage(layers)?;
    if coverage.total == 0.0 {
        return Ok(None);
    }
    let chance = |cell| (coverage.cells[cell] / coverage.total + certainty(cell)).min(1.0);
    Ok(Some(Chances { cells: Grid::from_fn(frame.size, chance), margin: None }))
}

/// The chances by weighted draws; `None` if no draw succeeded.
pub(super) fn sampled<const N: usize>(
    space: &FleetSpace<N>,
    deadline: Deadline,
) -> Option<Chances> {
    let masks = &space.masks;
    let frame = &masks.frame;
    let ships = masks.counts.iter().sum::<usize>() + space.bound.len() / BOUND_PER_SHIP;
    let work_per_draw = ships.max(1) as u64 * N as u64;
    let mut draws = WeightedDraws::new(space);
    let mut weights = Weights::default();
    let mut rng = fixed_stream();
    let mut covered = vec![0.0; frame.size.bits()];
    while weights.effective_draws() < EFFECTIVE_DRAWS
        && weights.draws * work_per_draw < SAMPLING_WORK
    {
        let weight = draws.draw(&mut rng);
        weights.add(weight);
        if weight > 0.0 {
            for &spot in &draws.ships {
                for offset in &masks.form_at(spot).offsets {
                    covered[spot.anchor() + offset] += weight;
                }
            }
        }
        if weights.draws.is_multiple_of(DRAWS_PER_CLOCK) && deadline.passed() {
            break;
        }
    }
    let effective_draws = weights.effective_draws();
    if effective_draws == 0.0 || effective_draws.is_nan() {
        return None;
    }
    let chance = |cell| (covered[frame.index(cell)] / weights.sum).min(1.0);
    // A chance of one half has a standard error of half of one over the root of the draws.
    let four_errors = 2.0 / effective_draws.sqrt();
    Some(Chances { cells: Grid::from_fn(frame.size, chance), margin: Some(four_errors.min(1.0)) })
}
