//! Picks the supposition that gains the most for its length.

use std::cmp::Reverse;

use super::moves::Position;
use super::plan::{Probe, Proof};
use crate::logic::assumption::Assumption;
use crate::logic::{Engine, Level};

/// What one decided cell gains. The unit is small, so that shares of it stay whole numbers.
const CELL_GAIN: u64 = 10_000;
/// Chains are slow to work out, so only this many of the most promising probes get one. Twice as
/// many made the CSPLib explanations no shorter.
const PROBES_COMPARED: usize = 4;
/// The most characters in a step of a generated expert puzzle. To compare probes, a second chain is
/// looked for only where the first is longer. Always looking makes the longest step 1% shorter.
pub(crate) const LONGEST_EXPERT_STEP: usize = 600;

/// What is still open in a position, once its direct steps are taken.
struct Standing {
    open: usize,
    /// For each kind, how many places it has.
    places: Vec<usize>,
}

impl<const N: usize> Engine<N> {
    /// The best of some probes that hold in this position, for a puzzle of this level, and the
    /// length of its step.
    pub(super) fn best_probe(
        &mut self,
        at: &Position<N>,
        probes: Vec<Probe>,
        level: Level,
    ) -> Option<(Probe, usize)> {
        let before = self.standing(at.clone(), level)?;
        let mut gains = Vec::new();
        for probe in probes {
            gains.push((self.gain(at, &before, probe.assumption, level), probe));
        }
        gains.sort_by_key(|(gain, probe)| Reverse(worth(*gain, usual_length(probe), level)));
        let mut best: Option<(u64, Probe, usize)> = None;
        for (gain, probe) in gains.into_iter().take(PROBES_COMPARED) {
            let beats_best = |worth| best.as_ref().is_none_or(|(best, ..)| worth > *best);
            // The rest could win only by an unusually short step. Trying them all the same saves 4% of
            // the longest step of an expert puzzle, and none of its effort.
            if !beats_best(worth(gain, usual_length(&probe), level)) {
                break;
            }
            let Some(length) = self.length_of(at, &probe, level, LONGEST_EXPERT_STEP) else {
                continue;
            };
            let worth = worth(gain, length, level);
            if beats_best(worth) {
                best = Some((worth, probe, length));
            }
        }
        best.map(|(_, probe, length)| (probe, length))
    }

    /// `None` if the direct steps clash.
    fn standing(&mut self, mut at: Position<N>, level: Level) -> Option<Standing> {
        self.follow_at(&mut at, level).ok()?;
        let places = (0..self.masks.counts.len()).map(|kind| self.place_count(kind)).collect();
        Some(Standing { open: at.state.open.len(), places })
    }

    /// What it gains to deny an assumption. A strike may decide no cell, so places count too: to
    /// strike out all those of a kind is worth the square of its size in cells, as a long ship that
    /// is pinned down settles much else. A clash gains all there is.
    fn gain(
        &mut self,
        at: &Position<N>,
        before: &Standing,
        denied: Assumption,
        level: Level,
    ) -> u64 {
        let mut at = at.clone();
        let after = self.deny_at(&mut at, denied).ok().and_then(|()| self.standing(at, level));
        let after = after.unwrap_or(Standing { open: 0, places: vec![0; before.places.len()] });
        let mut gain = CELL_GAIN * (before.open - after.open) as u64;
        for (kind, (&had, &has)) in before.places.iter().zip(&after.places).enumerate() {
            let all_places = CELL_GAIN * (self.ship_size(kind) as u64).pow(2);
            gain += all_places * had.saturating_sub(has) as u64 / had.max(1) as u64;
        }
        gain
    }
}

/// About how many characters it takes to tell a probe of its sort.
fn usual_length(probe: &Probe) -> usize {
    match &probe.proof {
        Proof::Steps(Level::Easy) => 300,
        Proof::Steps(Level::Medium) => 450,
        Proof::Steps(_) | Proof::Trial => 600,
        Proof::Nested(inner) => inner.iter().map(usual_length).sum(),
    }
}

/// A gain, less the trouble of a step of this length. A short step keeps nearly all of it, one of
/// the comfortable length half, and beyond that it falls fast.
fn worth(gain: u64, length: usize, level: Level) -> u64 {
    // About two thirds of the longest step that a generated puzzle may have.
    let comfortable: f64 = match level {
        Level::Easy | Level::Medium | Level::Hard => 280.0,
        Level::Expert => 400.0,
        Level::Master | Level::Search => 1000.0,
    };
    let excess = length as f64 / comfortable;
    (gain as f64 / (1.0 + excess * excess * excess)) as u64
}
