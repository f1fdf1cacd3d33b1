//! Guidance for a search that has turned out hard: fractional ships.
//!
//! Each placement that still fits gets a share. The shares are scaled, one condition after another,
//! towards meeting each kind's count, each tally, and "at most one ship to a grid corner". A big
//! share is a good guess. Where no shares can meet the conditions, the scale factors prove it.

use itertools::{Itertools, iproduct};

use crate::board::{Axis, Bits, Cell, Line, PerAxis};
use crate::limits::MAX_SIDE;
use crate::logic::{Engine, State};
use crate::rules::{FormMask, Spot};

/// The rounds of scaling for the first guess, which starts from equal shares. More rounds make a
/// better guess, and a slower one.
const FIRST_ROUNDS: usize = 30;
/// The rounds for each later guess, which starts from the scales of the guess before it.
const LATER_ROUNDS: usize = 3;
/// An idle corner is looked at once in this many rounds, and so once for each later guess.
const ROUNDS_PER_IDLE_CORNER: usize = LATER_ROUNDS;
/// Each quota's step is this much longer than would meet it, as the other conditions undo part of it.
/// On crowded boards of 12×12 to 15×15, both 1 and 1.7 are slower.
const OVERSHOOT: f32 = 1.4;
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
pub(super) struct Scales {
    quotas: Vec<f32>,
    corners: Vec<f32>,
}

/// A placement to try.
pub(super) struct Guess {
    pub spot: Spot,
    /// How far the state is from being proved unsolvable; it grows with the number of solutions.
    pub slack: f64,
}

/// A placement that counts in a quota.
#[derive(Clone, Copy)]
struct Member {
    /// Its index in [`Guide::spots`].
    index: u32,
    /// How many times it counts: in a line, once for each cell that it has there.
    times: u8,
}

/// The count of a kind, or the tally of a line.
#[derive(Clone, Default)]
struct Quota {
    members: Vec<Member>,
    /// What their shares must add up to; `None` for a line with a hidden tally, which has no members.
    target: Option<f32>,
}

/// A grid corner, at which one ship at most may lie.
#[derive(Clone, Default)]
struct Corner {
    /// Indices in [`Guide::spots`].
    members: Vec<u32>,
    /// Whether it is that of a ship cell, so that some ship must lie there.
    is_taken: bool,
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
    own_corners: Vec<Vec<usize>>,
    /// Those of the kinds, the rows, then the columns.
    quotas: Vec<Quota>,
    /// Where the rows and the columns start in `quotas`.
    first_line: PerAxis<usize>,
    corners: Vec<Corner>,
    /// The most cells that a form has in one line.
    longest: usize,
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
        let own_corners = |body| corners(engine, body).sorted().dedup().collect();
        Self {
            lines: forms.iter().map(|form| cells_by_line(engine, form.body)).collect(),
            own_corners: forms.iter().map(|form| own_corners(form.body)).collect(),
            quotas: vec![Quota::default(); first_line.cols + frame.size.width()],
            first_line,
            corners: vec![Corner::default(); frame.size.bits() + frame.stride()],
            longest: engine.longest.min(MAX_SIDE),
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
        let rounds = if scales.quotas.is_empty() { FIRST_ROUNDS } else { LATER_ROUNDS };
        scales.quotas.resize(self.quotas.len(), 0.0);
        scales.corners.resize(self.corners.len(), 0.0);
        self.set_targets(engine, state);
        for kind in 0..engine.masks.counts.len() {
            for spot in engine.spots(kind) {
                self.enter(spot, kind, engine.cell(spot.anchor()), scales);
            }
        }
        for round in 0..rounds {
            self.scale_corners(&mut scales.corners, round % ROUNDS_PER_IDLE_CORNER == 0);
            self.scale_quotas(&mut scales.quotas);
        }
        let kinds = engine.masks.counts.len();
        let (slack, hopeless) = self.prune(&state.left[..kinds], scales)?;
        for spot in hopeless {
            engine.fits.ban(spot);
        }
        let weight = |form: &FormMask<N>| (form.offsets.len() as f32).powi(SIZE_POWER);
        let weights = engine.masks.forms.iter().map(weight).collect_vec();
        let promises = self.spots.iter().zip(&self.shares);
        let promises = promises.map(|(&spot, share)| (spot, share.min(1.0) * weights[spot.form()]));
        let (spot, _) = promises.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(Guess { spot, slack })
    }

    /// Empties every condition, and gives it what the ships not yet crossed off must add up to.
    fn set_targets<const N: usize>(&mut self, engine: &Engine<N>, state: &State<N>) {
        self.spots.clear();
        self.shares.clear();
        for quota in &mut self.quotas {
            quota.members.clear();
            quota.target = None;
        }
        for corner in &mut self.corners {
            corner.members.clear();
            corner.is_taken = false;
        }
        for kind in 0..engine.masks.counts.len() {
            self.quotas[kind].target = Some(f32::from(state.left[kind]));
        }
        let loose = state.loose();
        for line in engine.frame().size.lines().filter(|&line| state.has_tally(line)) {
            let cells = f32::from(state.need(line)) + (loose & engine.line(line)).len() as f32;
            self.quotas[self.first_line[line.axis] + line.index].target = Some(cells);
        }
        for corner in corners(engine, loose) {
            self.corners[corner].is_taken = true;
        }
    }

    /// Enters a placement that is anchored `at` a cell in its conditions, with the share that their
    /// scales give it.
    fn enter(&mut self, spot: Spot, kind: usize, at: Cell, scales: &Scales) {
        let index = self.spots.len() as u32;
        let mut ln_share = 0.0;
        let mut join = |quota: usize, times: u8| {
            let Quota { members, target } = &mut self.quotas[quota];
            if target.is_some() {
                members.push(Member { index, times });
                ln_share += scales.quotas[quota] * f32::from(times);
            }
        };
        join(kind, 1);
        for &CellsInLine { axis, offset, count } in &self.lines[spot.form()] {
            join(self.first_line[axis] + axis.of(at) + offset, count);
        }
        for offset in &self.own_corners[spot.form()] {
            let corner = spot.anchor() + offset;
            self.corners[corner].members.push(index);
            ln_share += scales.corners[corner];
        }
        self.spots.push(spot);
        self.shares.push(ln_share.clamp(LEAST_LN_SHARE, GREATEST_LN_SHARE).exp());
    }

    /// Scales the shares at each corner in turn so that it holds, or nearly. Most corners are *idle*: they
    /// have had room to spare so far, and it is enough to look at those once in a few rounds.
    fn scale_corners(&mut self, scales: &mut [f32], with_idle: bool) {
        for (Corner { members, is_taken }, scale) in self.corners.iter().zip(scales).rev() {
            let is_idle = !is_taken && *scale == 0.0;
            if members.is_empty() || (is_idle && !with_idle) {
                continue;
            }
            let sum =
                NEARLY_ZERO + members.iter().map(|&index| self.shares[index as usize]).sum::<f32>();
            if is_idle && sum <= 1.0 {
                continue;
            }
            // A corner that may stay empty only ever scales down.
            let step = if *is_taken { -sum.ln() } else { (-sum.ln()).min(-*scale) };
            let step = step.clamp(-LONGEST_STEP, LONGEST_STEP);
            *scale += step;
            let factor = step.exp();
            for &index in members {
                self.shares[index as usize] *= factor;
            }
        }
    }

    /// The same for each quota.
    fn scale_quotas(&mut self, scales: &mut [f32]) {
        let mut powers = [1.0; MAX_SIDE + 1];
        for (Quota { members, target }, scale) in self.quotas.iter().zip(scales).rev() {
            let Some(target) = target.filter(|_| !members.is_empty()) else { continue };
            let mut sum = NEARLY_ZERO;
            let mut squares = NEARLY_ZERO;
            for &Member { index, times } in members {
                let part = self.shares[index as usize] * f32::from(times);
                sum += part;
                squares += part * f32::from(times);
            }
            // Newton's step for the logarithm of the sum.
            let step = (OVERSHOOT * (target / sum).ln() * sum / squares)
                .clamp(-LONGEST_STEP, LONGEST_STEP);
            *scale += step;
            let factor = step.exp();
            for times in 1..=self.longest {
                powers[times] = powers[times - 1] * factor;
            }
            for &Member { index, times } in members {
                self.shares[index as usize] *= powers[usize::from(times)];
            }
        }
    }

    /// Prices each line and corner by its scale. In any solution the ships' prices add up to at
    /// least what the conditions hold, so if even the dearest ships fall short there is none. This
    /// holds whatever the scales are. `left` has the ships of each kind that are still to lay.
    ///
    /// Returns the slack, by which the dearest ships pass what the conditions hold, and the placements
    /// that would make them fall short.
    fn prune(&self, left: &[u16], scales: &Scales) -> Option<(f64, Vec<Spot>)> {
        let (prices, held) = self.prices(left.len(), scales);
        let price = |member: &Member| prices[member.index as usize];
        let mut slack = ROUNDING_MARGIN - held;
        let mut cheapest_used = vec![f64::NEG_INFINITY; left.len()];
        for (kind, &ships) in left.iter().enumerate() {
            let own = self.quotas[kind].members.iter().map(price);
            for price in own.k_largest_by(ships.into(), f64::total_cmp) {
                slack += price;
                cheapest_used[kind] = price;
            }
        }
        if slack < 0.0 {
            return None;
        }
        let mut hopeless = Vec::new();
        for (kind, cheapest) in self.quotas.iter().zip(cheapest_used) {
            let too_cheap = kind.members.iter().filter(|member| cheapest - price(member) > slack);
            hopeless.extend(too_cheap.map(|member| self.spots[member.index as usize]));
        }
        Some((slack, hopeless))
    }

    /// The price of each placement, and that of all that the lines and the corners hold.
    fn prices(&self, kinds: usize, scales: &Scales) -> (Vec<f64>, f64) {
        let mut prices = vec![0.0; self.spots.len()];
        let mut held = 0.0;
        for (Quota { members, target }, &scale) in
            self.quotas.iter().zip(&scales.quotas).skip(kinds)
        {
            let Some(target) = target.filter(|_| !members.is_empty()) else { continue };
            held += f64::from(scale) * f64::from(target);
            for &Member { index, times } in members {
                prices[index as usize] += f64::from(scale) * f64::from(times);
            }
        }
        for (Corner { members, is_taken }, &scale) in self.corners.iter().zip(&scales.corners) {
            let price = f64::from(if *is_taken { scale } else { scale.min(0.0) });
            if members.is_empty() || price == 0.0 {
                continue;
            }
            held += price;
            for &index in members {
                prices[index as usize] += price;
            }
        }
        (prices, held)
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
