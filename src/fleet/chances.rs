//! Each cell's chance of holding a ship, over all the fleets that fit some facts.

use super::sequential::{Draws, Weights};
use super::skyline::{Effort, Skyline};
use super::space::Space;
use super::stream;
use crate::board::{Grid, with_width};
use crate::error::{Error, Result, message};
use crate::limits::Deadline;
use crate::rules::{Fact, Rules, check_room};
use crate::sat::Sat;

/// Sampling goes on until it is worth this many fair draws; four standard errors are then 0.01.
const WORTH: f64 = 40_000.0;

pub(crate) struct Chances {
    pub cells: Grid<f64>,
    /// If sampled: four standard errors of a chance of one half, which bounds every cell's error.
    pub margin: Option<f64>,
}

/// `None` if no fleet fits the facts.
pub(crate) fn chances(
    rules: &Rules,
    facts: &[Fact],
    deadline: Deadline,
) -> Result<Option<Chances>> {
    if check_room(rules).is_err() {
        return Ok(None);
    }
    with_width!(rules.size.bits(), N => {
        let space = Space::<N>::of(rules, facts);
        let exact = |work, keep_layers| exact(&space, Effort { layer_bytes: 60 << 20, work, deadline }, keep_layers);
        if let Some(answer) = exact(40 << 20, N <= 4) {
            return Ok(answer);
        }
        let sampled = sampled(&space, deadline);
        if sampled.as_ref().is_some_and(|chances| chances.margin <= Some(0.02)) {
            return Ok(sampled);
        }
        // Draws seldom succeed where few fleets are left, and there a count is cheaper than usual.
        if let Some(answer) = exact(2 << 30, false) {
            return Ok(answer);
        }
        if sampled.is_none() && Sat::new(rules, facts, deadline).fleet()?.is_some() {
            return Err(Error::undecided(message!("error-too-few-samples")));
        }
        Ok(sampled)
    })
}

/// The outer `None` means that the count is out of reach.
pub(super) fn exact<const N: usize>(
    space: &Space<N>,
    effort: Effort,
    keep_layers: bool,
) -> Option<Option<Chances>> {
    let certain = space.certain_cells();
    let is_certain = |cell| f64::from(certain.has(space.masks.frame.index(cell)));
    let size = space.masks.frame.size;
    if space.broken || space.masks.counts.iter().all(|&count| count == 0) {
        return Some(
            (!space.broken)
                .then(|| Chances { cells: Grid::from_fn(size, is_certain), margin: None }),
        );
    }
    let skyline = Skyline::new(space.uncertain(), space.hits - certain, effort)
        .ok()
        .filter(|_| space.only_hits)?;
    let coverage = skyline.coverage(keep_layers).ok()?;
    let cells = Grid::from_fn(size, |cell| {
        (coverage.cells[cell] / coverage.total + is_certain(cell)).min(1.0)
    });
    Some((coverage.total > 0.0).then_some(Chances { cells, margin: None }))
}

/// `None` if no draw succeeded.
pub(super) fn sampled<const N: usize>(space: &Space<N>, deadline: Deadline) -> Option<Chances> {
    let frame = &space.masks.frame;
    let (mut draws, mut weights, rng) = (Draws::new(space), Weights::default(), &mut stream(0, 0));
    let mut covered = vec![0.0; frame.size.bits()];
    let ships = space.masks.counts.iter().sum::<usize>() + space.bound.len() / 8;
    while weights.worth() < WORTH && weights.draws * ships.max(1) * N < 100_000_000 {
        let weight = draws.draw(rng);
        weights.add(weight);
        for &spot in draws.ships.iter().filter(|_| weight > 0.0) {
            space.masks.forms[usize::from(spot.form)]
                .offsets
                .iter()
                .for_each(|offset| covered[usize::from(spot.anchor) + offset] += weight);
        }
        if weights.draws % 1024 == 0 && deadline.passed() {
            break;
        }
    }
    let cells =
        Grid::from_fn(frame.size, |cell| (covered[frame.index(cell)] / weights.sum).min(1.0));
    (weights.worth() > 0.0)
        .then(|| Chances { cells, margin: Some((2.0 / weights.worth().sqrt()).min(1.0)) })
}
