//! Guidance for a search that has turned out hard: fractional ships.
//!
//! Each placement that still fits gets a share. The shares are scaled, one condition after another,
//! towards meeting each kind's count, each tally, and "at most one ship to a grid corner". A big
//! share is a good guess. Where no shares can meet the conditions, the scale factors prove it.

use itertools::{Itertools, iproduct};

use super::state::UNLIMITED;
use super::{Engine, State};
use crate::board::{Axis, Bits};

/// For each condition, the logarithm of the factor by which it has scaled the shares so far. The
/// conditions are the kinds, the rows, the columns, then the grid corners.
#[derive(Clone, Default)]
pub(super) struct Scales(Vec<f32>);

/// A placement to try.
pub(super) struct Guess {
    pub form: usize,
    pub anchor: usize,
    /// How far the state is from being proved unsolvable; it grows with the number of solutions.
    pub slack: f64,
}

/// One condition on the shares.
#[derive(Clone, Default)]
struct Condition {
    /// Its placements, and how many times each counts.
    members: Vec<(u32, u8)>,
    /// What they must add up to; `None` for a corner that may stay empty.
    target: Option<f32>,
}

pub(super) struct Guide {
    /// For each form: its cells in each line, as axis, distance from the anchor's line, and number.
    lines: Vec<Vec<(Axis, usize, u8)>>,
    /// For each form: its grid corners, as distances from the anchor's.
    corners: Vec<Vec<usize>>,
    conditions: Vec<Condition>,
    places: Vec<(usize, usize)>,
    shares: Vec<f32>,
}

impl Guide {
    pub fn new<const N: usize>(engine: &Engine<N>) -> Self {
        let (frame, forms) = (engine.frame(), &engine.masks.forms);
        let lines = forms.iter().map(|form| {
            let lines = iproduct!(Axis::BOTH, frame.cells(form.body))
                .map(|(axis, cell)| (axis, axis.of(cell)));
            lines
                .sorted()
                .dedup_with_count()
                .map(|(cells, (axis, offset))| (axis, offset, cells as u8))
                .collect()
        });
        let corners =
            forms.iter().map(|form| corners(engine, form.body).sorted().dedup().collect());
        let conditions = engine.masks.counts.len()
            + frame.size.lines().count()
            + frame.size.bits()
            + frame.stride();
        Self {
            lines: lines.collect(),
            corners: corners.collect(),
            conditions: vec![Condition::default(); conditions],
            places: Vec::new(),
            shares: Vec::new(),
        }
    }

    /// The most promising placement, or `None` if the state has no solution.
    pub fn guess<const N: usize>(
        &mut self,
        engine: &mut Engine<N>,
        state: &State<N>,
        scales: &mut Scales,
    ) -> Option<Guess> {
        let rounds = if scales.0.is_empty() { 30 } else { 4 };
        scales.0.resize(self.conditions.len(), 0.0);
        self.set_up(engine, state, &scales.0);
        (0..rounds).for_each(|_| self.scale(&mut scales.0));
        let slack = self.prune(engine, state, &scales.0)?;
        let promise = |&index: &usize| {
            self.shares[index].min(1.0)
                * (engine.masks.forms[self.places[index].0].offsets.len() as f32).powi(3)
        };
        let best = (0..self.places.len()).max_by(|a, b| promise(a).total_cmp(&promise(b)))?;
        Some(Guess { form: self.places[best].0, anchor: self.places[best].1, slack })
    }

    fn set_up<const N: usize>(&mut self, engine: &Engine<N>, state: &State<N>, scales: &[f32]) {
        let (frame, kinds) = (engine.frame(), engine.masks.counts.len());
        let first_line = [kinds, kinds + frame.size.height()];
        let first_corner = first_line[1] + frame.size.width();
        let loose = state.ship - state.crossed_off;
        let tally = |line| {
            (state.need(line) < UNLIMITED / 2)
                .then(|| f32::from(state.need(line)) + (loose & engine.line(line)).len() as f32)
        };
        let targets = state.left[..kinds]
            .iter()
            .map(|&left| Some(f32::from(left)))
            .chain(frame.size.lines().map(tally));
        for (condition, target) in
            self.conditions.iter_mut().zip(targets.chain(std::iter::repeat(None)))
        {
            condition.members.clear();
            condition.target = target;
        }
        corners(engine, loose)
            .for_each(|corner| self.conditions[first_corner + corner].target = Some(1.0));
        self.places.clear();
        self.shares.clear();
        for kind in 0..kinds {
            for (form, anchor) in engine.places(kind) {
                let (at, mut ln_share) = (engine.cell(anchor), 0.0);
                let mut join = |condition: usize, times: u8| {
                    if condition >= first_corner || self.conditions[condition].target.is_some() {
                        self.conditions[condition].members.push((self.places.len() as u32, times));
                        ln_share += scales[condition] * f32::from(times);
                    }
                };
                join(kind, 1);
                self.lines[form].iter().for_each(|&(axis, offset, cells)| {
                    join(first_line[axis as usize] + axis.of(at) + offset, cells)
                });
                self.corners[form]
                    .iter()
                    .for_each(|offset| join(first_corner + anchor + offset, 1));
                self.places.push((form, anchor));
                self.shares.push(ln_share.clamp(-40.0, 20.0).exp());
            }
        }
    }

    /// Scales the shares of each condition in turn so that it holds, or nearly.
    fn scale(&mut self, scales: &mut [f32]) {
        for (Condition { members, target }, scale) in self.conditions.iter().zip(scales).rev() {
            let (mut sum, mut squares) = (1e-30, 1e-30);
            for &(index, times) in members {
                let part = self.shares[index as usize] * f32::from(times);
                sum += part;
                squares += part * f32::from(times);
            }
            let step = match target {
                _ if members.is_empty() => continue,
                Some(target) => (target / sum).ln() * sum / squares,
                None if sum <= 1.0 && *scale == 0.0 => continue,
                None => (-sum.ln()).min(-*scale),
            };
            let step = step.clamp(-2.0, 2.0);
            *scale += step;
            let factor = step.exp();
            for &(index, times) in members {
                self.shares[index as usize] *=
                    if times == 1 { factor } else { factor.powi(times.into()) };
            }
        }
    }

    /// Prices each line and corner by its scale. In any solution the ships' prices add up to at
    /// least what the conditions hold, so if even the dearest ships fall short there is none, and a
    /// placement that would make them fall short is banned. This holds whatever the scales are.
    fn prune<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        state: &State<N>,
        scales: &[f32],
    ) -> Option<f64> {
        let kinds = engine.masks.counts.len();
        let (mut prices, mut slack) = (vec![0.0; self.places.len()], 1e-6);
        for (Condition { members, target }, &scale) in
            self.conditions.iter().zip(scales).skip(kinds)
        {
            if !members.is_empty() {
                let price = f64::from(if target.is_some() { scale } else { scale.min(0.0) });
                slack -= price * f64::from(target.unwrap_or(1.0));
                members
                    .iter()
                    .for_each(|&(index, times)| prices[index as usize] += price * f64::from(times));
            }
        }
        let mut cheapest_used = vec![f64::NEG_INFINITY; kinds];
        for kind in (0..kinds).filter(|&kind| state.left[kind] > 0) {
            let own =
                self.conditions[kind].members.iter().map(|&(index, _)| prices[index as usize]);
            for price in own.k_largest_by(state.left[kind].into(), f64::total_cmp) {
                slack += price;
                cheapest_used[kind] = price;
            }
        }
        if slack < 0.0 {
            return None;
        }
        for (&(form, anchor), price) in self.places.iter().zip(prices) {
            if cheapest_used[engine.masks.forms[form].kind] - price > slack {
                engine.fits.banned[form] |= Bits::one(anchor);
            }
        }
        Some(slack)
    }
}

/// The grid corners of some cells, each numbered as the cell below and right of it.
fn corners<const N: usize>(engine: &Engine<N>, cells: Bits<N>) -> impl Iterator<Item = usize> {
    let stride = engine.frame().stride();
    cells.ones().flat_map(move |cell| [cell, cell + 1, cell + stride, cell + stride + 1])
}
