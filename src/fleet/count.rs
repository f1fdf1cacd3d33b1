//! The number of legal fleets: exact where the skyline reaches, and estimated beyond.

use super::sequential::{Draws, Weights};
use super::skyline::{Effort, Reach, Skyline};
use super::space::Space;
use super::stream;
use crate::board::{Bits, Cell, Grid, Size, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::Deadline;
use crate::rules::{Masks, Placements, Rules, check_room};

/// Mines are not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Count {
    Exact(u128),
    Estimate { mean: f64, stderr: f64 },
}

/// The same rules with the board turned so that it is no wider than tall, which keeps skylines short.
pub(super) fn upright(rules: &Rules) -> Rules {
    let (width, height) = (rules.size.width(), rules.size.height());
    Rules {
        size: Size::new(width.min(height), width.max(height)).unwrap_or(rules.size),
        ..rules.clone()
    }
}

fn skyline<const N: usize>(
    rules: &Rules,
    layer_bytes: usize,
    deadline: Deadline,
) -> Reach<Skyline<N>> {
    Skyline::new(
        Masks::new(&Placements::new(rules)),
        Bits::EMPTY,
        Effort { layer_bytes, work: 20 << 30, deadline },
    )
}

pub(crate) fn count(rules: &Rules, deadline: Deadline) -> Result<Count> {
    if check_room(rules).is_err() {
        return Ok(Count::Exact(0));
    }
    let rules = upright(rules);
    with_width!(rules.size.bits(), N => {
        let exact = skyline::<N>(&rules, 250 << 20, deadline).and_then(|skyline| skyline.count());
        exact.map(Count::Exact).or_else(|_| estimate::<N>(&rules))
    })
}

fn estimate<const N: usize>(rules: &Rules) -> Result<Count> {
    let space = Space::<N>::of(rules, &[]);
    let (mut draws, mut weights, rng) = (Draws::new(&space), Weights::default(), &mut stream(0, 0));
    for _ in 0..(20_000_000 / N / rules.ship_count()).min(400_000) {
        weights.add(draws.draw(rng));
    }
    let mean = (weights.mean().ln() + draws.ln_scale()).exp();
    // With fewer fair draws' worth than this, the error itself would be a guess.
    if weights.worth() < 100.0 || !mean.is_finite() {
        return Err(Error::undecided(message!("error-count-beyond-reach"))
            .with_remedies([Remedy::SmallerBoard, Remedy::SmallerFleet]));
    }
    Ok(Count::Estimate {
        mean,
        stderr: mean * (1.0 / weights.worth() - 1.0 / weights.draws as f64).max(0.0).sqrt(),
    })
}

/// Each cell's chance of holding a ship, over all legal fleets. There must be at least one.
pub(crate) fn exact_chances(rules: &Rules, deadline: Deadline) -> Result<Grid<f64>> {
    let turned = upright(rules);
    let coverage = with_width!(turned.size.bits(), N => skyline::<N>(&turned, 90 << 20, deadline).and_then(|skyline| skyline.coverage(false)));
    let coverage = coverage.map_err(|_| {
        Error::undecided(message!("error-chances-beyond-reach")).with_remedy(Remedy::SampledChances)
    })?;
    let turn =
        |cell: Cell| if turned.size == rules.size { cell } else { Cell::new(cell.col, cell.row) };
    Ok(Grid::from_fn(rules.size, |cell| coverage.cells[turn(cell)] / coverage.total))
}
