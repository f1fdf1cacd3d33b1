//! The number of legal fleets: exact where the skyline reaches, and estimated beyond.

use super::coverage::{Coverage, Layers};
use super::sequential::WeightedDraws;
use super::skyline::{BeyondReach, Effort, GIB, MIB, Skyline};
use super::space::FleetSpace;
use super::stream::fixed_stream;
use super::upright::upright;
use super::weights::Weights;
use crate::board::{Bits, Cell, Grid, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Masks, Placements, Rules, check_room};

/// The memory for one layer of a count, which holds two at a time. More reaches bigger boards.
const COUNT_LAYER_BYTES: u64 = 250 * MIB;
/// The same for exact chances. It is less, as they hold several layers at a time.
const CHANCES_LAYER_BYTES: u64 = 90 * MIB;
/// The [`Effort::work`] of either: a count that would be slow is given up early.
const EXACT_WORK: u64 = 20 * GIB;
/// The work of an estimate, in ships laid times words of a bitboard. More gives a smaller error on
/// big boards, and takes longer.
const ESTIMATE_WORK: usize = 20_000_000;
/// The most draws in an estimate, however cheap they are: the error falls only as their root.
const MOST_DRAWS: usize = 400_000;
/// Past the deadline, an estimate stops once it has made one in so many of its draws. That takes
/// some hundredths of a second, and leaves its error four times as big.
const HURRIED_ONE_IN: usize = 16;
/// With fewer effective draws than this, the error of an estimate would itself be a guess.
const FEWEST_EFFECTIVE_DRAWS: f64 = 100.0;

/// A number of fleets. Mines are not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Count {
    Exact(u128),
    Estimate {
        mean: f64,
        stderr: f64,
        /// Whether it was the clock that stopped the exact count.
        is_for_want_of_time: bool,
    },
}

/// The number of legal fleets. If time runs out for an exact count, it is estimated.
pub(crate) fn count(rules: &Rules, deadline: Deadline) -> Result<Count> {
    if check_room(rules).is_err() {
        return Ok(Count::Exact(0));
    }
    let rules = upright(rules);
    with_width!(rules.size.bits(), N => count_upright::<N>(&rules, deadline))
}

fn count_upright<const N: usize>(rules: &Rules, deadline: Deadline) -> Result<Count> {
    match skyline::<N>(rules, COUNT_LAYER_BYTES, deadline).and_then(|skyline| skyline.count()) {
        Ok(fleets) => Ok(Count::Exact(fleets)),
        Err(BeyondReach) => estimate::<N>(rules, deadline),
    }
}

/// The skyline of an empty board.
fn skyline<const N: usize>(
    rules: &Rules,
    layer_bytes: u64,
    deadline: Deadline,
) -> std::result::Result<Skyline<N>, BeyondReach> {
    let masks = Masks::new(&Placements::new(rules));
    Skyline::new(masks, Bits::EMPTY, Effort { layer_bytes, work: EXACT_WORK, deadline })
}

fn estimate<const N: usize>(rules: &Rules, deadline: Deadline) -> Result<Count> {
    let is_for_want_of_time = deadline.passed();
    let space = FleetSpace::<N>::of(rules, &[]);
    let mut draws = WeightedDraws::new(&space);
    let mut weights = Weights::default();
    let mut rng = fixed_stream();
    let planned = (ESTIMATE_WORK / N / rules.ship_count()).min(MOST_DRAWS);
    for drawn in 1..=planned {
        weights.add(draws.draw(&mut rng));
        if drawn >= planned / HURRIED_ONE_IN && deadline.passed() {
            break;
        }
    }
    let mean = (weights.mean().ln() + draws.ln_scale()).exp();
    if weights.effective_draws() < FEWEST_EFFECTIVE_DRAWS || !mean.is_finite() {
        deadline.check()?;
        let error = Error::undecided(message!("error-count-beyond-reach"));
        return Err(error.with_remedies([Remedy::SmallerBoard, Remedy::SmallerFleet]));
    }
    Ok(Count::Estimate { mean, stderr: mean * weights.relative_error(), is_for_want_of_time })
}

/// Each cell's chance of holding a ship, over all legal fleets. There must be at least one.
pub(crate) fn exact_chances(rules: &Rules, deadline: Deadline) -> Result<Grid<f64>> {
    let turned = upright(rules);
    let Ok(coverage) = with_width!(turned.size.bits(), N => coverage::<N>(&turned, deadline))
    else {
        let error = if deadline.passed() {
            out_of_time()
        } else {
            Error::undecided(message!("error-chances-beyond-reach"))
        };
        return Err(error.with_remedy(Remedy::SampledChances));
    };
    let turn = |cell: Cell| if turned.size == rules.size { cell } else { cell.transposed() };
    Ok(Grid::from_fn(rules.size, |cell| coverage.cells[turn(cell)] / coverage.total))
}

fn coverage<const N: usize>(
    rules: &Rules,
    deadline: Deadline,
) -> std::result::Result<Coverage, BeyondReach> {
    skyline::<N>(rules, CHANCES_LAYER_BYTES, deadline)?.coverage(Layers::WorkOutAgain)
}
