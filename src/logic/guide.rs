//! Guidance for a search that has turned out hard: fractional ships.
//!
//! Each placement that still fits gets a share. The shares are scaled, one condition after another,
//! towards meeting each kind's count, each tally, and "at most one ship to a grid corner". A big
//! share is a good guess. Where no shares can meet the conditions, the scale factors prove it.

use itertools::{Itertools, iproduct};

use super::{Engine, State};
use crate::board::{Axis, Bits, Line, PerAxis};
use crate::rules::Spot;

/// The rounds of scaling for the first guess, which starts from equal shares. More rounds make a
/// better guess, and a slower one.
const FIRST_ROUNDS: usize = 30;
/// The rounds for each later guess, which starts from the scales of the guess before it.
const LATER_ROUNDS: usize = 4;
/// A guess weighs each share by this power of the ship's size, as a big ship decides more cells.
const SIZE_POWER: i32 = 3;
/// The least logarithm of a share at the start, so that it does not round to 0 in an `f32`.
const LEAST_LN_SHARE: f32 = -40.0;
/// The greatest, so that sums of shares stay finite.
const GREATEST_LN_SHARE: f32 = 20.0;
/// The most that one round changes the logarithm of a scale, so that a condition that cannot be
/// met does not take it to infinity.
const LONGEST_STEP: f32 = 2.0;
/// Sums of shares start from this and not from 0, as they are divided by.
const NEARLY_ZERO: f32 = 1e-30;
/// Added to the slack, so that rounding does not refute a state that has a solution.
const ROUNDING_MARGIN: f64 = 1e-6;

/// For each condition, the logarithm of the factor by which it has scaled the shares so far.
#[derive(Clone, Default)]
pub(super) struct Scales(Vec<f32>);

/// A placement to try.
pub(super) struct Guess {
    pub spot: Spot,
    /// How far the state is from being proved unsolvable; it grows with the number of solutions.
    pub slack: f64,
}

/// A placement that counts in a condition.
#[derive(Clone, Copy)]
struct Member {
    /// Its index in [`Guide::spots`].
    index: u32,
    /// How many times it counts: in a line, once for each cell that it has there.
    times: u8,
}

/// One condition on the shares.
#[derive(Clone, Default)]
struct Condition {
    members: Vec<Member>,
    /// What their shares must add up to; `None` for a corner, which may stay empty, and for a line
    /// with a hidden tally, which has no members.
    target: Option<f32>,
}

/// The cells that a form has in one line.
struct CellsInLine {
    axis: Axis,
    /// The distance of the line from the anchor's.
    offset: usize,
    count: u8,
}

/// The conditions of one board, and the shares of the state that was last guessed at.
pub(super) struct Guide {
    /// For each form, its cells in each line.
    lines: Vec<Vec<CellsInLine>>,
    /// For each form: its grid corners, as distances from the anchor's.
    corners: Vec<Vec<usize>>,
    /// Those of the kinds, the rows, the columns, then the grid corners.
    conditions: Vec<Condition>,
    /// Where the rows and the columns start in `conditions`.
    first_line: PerAxis<usize>,
    /// Where the grid corners start in `conditions`.
    first_corner: usize,
    /// The placements that still fit.
    spots: Vec<Spot>,
    /// One for each of `spots`.
    shares: Vec<f32>,
}

impl Guide {
    pub fn new<const N: usize>(engine: &Engine<N>) -> Self {
        let frame = engine.frame();
        let forms = &engine.masks.forms;
        let kinds = engine.masks.counts.len();
        let first_line = PerAxis { rows: kinds, cols: kinds + frame.size.height() };
        let first_corner = first_line.cols + frame.size.width();
        let corner_count = frame.size.bits() + frame.stride();
        let own_corners = |body| corners(engine, body).sorted().dedup().collect();
        Self {
            lines: forms.iter().map(|form| cells_by_line(engine, form.body)).collect(),
            corners: forms.iter().map(|form| own_corners(form.body)).collect(),
            conditions: vec![Condition::default(); first_corner + corner_count],
            first_line,
            first_corner,
            spots: Vec::new(),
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
        let rounds = if scales.0.is_empty() { FIRST_ROUNDS } else { LATER_ROUNDS };
        scales.0.resize(self.conditions.len(), 0.0);
        self.set_targets(engine, state);
        self.set_shares(engine, &scales.0);
        for _ in 0..rounds {
            self.scale(&mut scales.0);
        }
        let slack = self.prune(engine, state, &scales.0)?;
        let promise = |index: usize| {
            let size = engine.masks.form_at(self.spots[index]).offsets.len();
            self.shares[index].min(1.0) * (size as f32).powi(SIZE_POWER)
        };
        let best = (0..self.spots.len()).max_by(|&a, &b| promise(a).total_cmp(&promise(b)))?;
        Some(Guess { spot: self.spots[best], slack })
    }

    fn condition_of(&self, line: Line) -> usize {
        self.first_line[line.axis] + line.index
    }

    /// Empties every condition, and gives it what the ships not yet crossed off must add up to.
    fn set_targets<const N: usize>(&mut self, engine: &Engine<N>, state: &State<N>) {
        for condition in &mut self.conditions {
            condition.members.clear();
            condition.target = None;
        }
        for kind in 0..engine.masks.counts.len() {
            self.conditions[kind].target = Some(f32::from(state.left[kind]));
        }
        let loose = state.loose();
        for line in engine.frame().size.lines().filter(|&line| state.has_tally(line)) {
            let cells = f32::from(state.need(line)) + (loose & engine.line(line)).len() as f32;
            let condition = self.condition_of(line);
            self.conditions[condition].target = Some(cells);
        }
        for corner in corners(engine, loose) {
            self.conditions[self.first_corner + corner].target = Some(1.0);
        }
    }

    /// Enters each placement that fits in its conditions, with the share that their scales give it.
    fn set_shares<const N: usize>(&mut self, engine: &Engine<N>, scales: &[f32]) {
        self.spots.clear();
        self.shares.clear();
        for kind in 0..engine.masks.counts.len() {
            for spot in engine.spots(kind) {
                let index = self.spots.len() as u32;
                let mut ln_share = 0.0;
                let mut join = |condition: usize, times: u8| {
                    let Condition { members, target } = &mut self.conditions[condition];
                    if condition >= self.first_corner || target.is_some() {
                        members.push(Member { index, times });
                        ln_share += scales[condition] * f32::from(times);
                    }
                };
                join(kind, 1);
                let at = engine.cell(spot.anchor());
                for &CellsInLine { axis, offset, count } in &self.lines[spot.form()] {
                    join(self.first_line[axis] + axis.of(at) + offset, count);
                }
                for offset in &self.corners[spot.form()] {
                    join(self.first_corner + spot.anchor() + offset, 1);
                }
                self.spots.push(spot);
                self.shares.push(ln_share.clamp(LEAST_LN_SHARE, GREATEST_LN_SHARE).exp());
            }
        }
    }

    /// Scales the shares of each condition in turn so that it holds, or nearly.
    fn scale(&mut self, scales: &mut [f32]) {
        for (Condition { members, target }, scale) in self.conditions.iter().zip(scales).rev() {
            if members.is_empty() {
                continue;
            }
            let mut sum = NEARLY_ZERO;
            let mut squares = NEARLY_ZERO;
            for &Member { index, times } in members {
                let part = self.shares[index as usize] * f32::from(times);
                sum += part;
                squares += part * f32::from(times);
            }
            let step = match target {
                // Newton's step for the logarithm of the sum.
                Some(target) => (target / sum).ln() * sum / squares,
                // A corner only ever scales down, and only while it is overfull.
                None if sum <= 1.0 && *scale == 0.0 => continue,
                None => (-sum.ln()).min(-*scale),
            };
            let step = step.clamp(-LONGEST_STEP, LONGEST_STEP);
            *scale += step;
            let factor = step.exp();
            for &Member { index, times } in members {
                self.shares[index as usize] *=
                    if times == 1 { factor } else { factor.powi(times.into()) };
            }
        }
    }

    /// Prices each line and corner by its scale. In any solution the ships' prices add up to at
    /// least what the conditions hold, so if even the dearest ships fall short there is none, and a
    /// placement that would make them fall short is banned. This holds whatever the scales are.
    ///
    /// Returns the slack: by how much the dearest ships pass what the conditions hold.
    fn prune<const N: usize>(
        &self,
        engine: &mut Engine<N>,
        state: &State<N>,
        scales: &[f32],
    ) -> Option<f64> {
        let kinds = engine.masks.counts.len();
        let mut prices = vec![0.0; self.spots.len()];
        let mut slack = ROUNDING_MARGIN;
        let lines_and_corners = self.conditions.iter().zip(scales).skip(kinds);
        for (Condition { members, target }, &scale) in lines_and_corners {
            if members.is_empty() {
                continue;
            }
            let price = f64::from(if target.is_some() { scale } else { scale.min(0.0) });
            slack -= price * f64::from(target.unwrap_or(1.0));
            for &Member { index, times } in members {
                prices[index as usize] += price * f64::from(times);
            }
        }
        let mut cheapest_used = vec![f64::NEG_INFINITY; kinds];
        for kind in (0..kinds).filter(|&kind| state.left[kind] > 0) {
            let members = &self.conditions[kind].members;
            let own = members.iter().map(|member| prices[member.index as usize]);
            for price in own.k_largest_by(state.left[kind].into(), f64::total_cmp) {
                slack += price;
                cheapest_used[kind] = price;
            }
        }
        if slack < 0.0 {
            return None;
        }
        for (&spot, price) in self.spots.iter().zip(prices) {
            if cheapest_used[engine.masks.kind_at(spot)] - price > slack {
                engine.fits.ban(spot);
            }
        }
        Some(slack)
    }
}

/// The cells of a form's body in each of its rows, then in each of its columns.
fn cells_by_line<const N: usize>(engine: &Engine<N>, body: Bits<N>) -> Vec<CellsInLine> {
    iproduct!(Axis::BOTH, engine.frame().cells(body))
        .map(|(axis, cell)| Line { axis, index: axis.of(cell) })
        .sorted()
        .dedup_with_count()
        .map(|(count, line)| CellsInLine {
            axis: line.axis,
            offset: line.index,
            count: count as u8,
        })
        .collect()
}

/// The grid corners of some cells, each numbered as the cell below and right of it.
fn corners<const N: usize>(engine: &Engine<N>, cells: Bits<N>) -> impl Iterator<Item = usize> {
    let stride = engine.frame().stride();
    cells.ones().flat_map(move |cell| [cell, cell + 1, cell + stride, cell + stride + 1])
}
