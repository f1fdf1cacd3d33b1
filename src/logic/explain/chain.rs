//! Finds a short chain of steps from a supposition to a clash.

use std::collections::VecDeque;

use super::moves::{Move, Position, Trail};
use super::plan::{Probe, Proof};
use crate::board::Bits;
use crate::logic::{Clash, Engine, Level};

/// Few traces have more moves before they are pruned. A longer one is copied as it grows.
const USUAL_TRACE: usize = 32;

/// The order in which the steps after a supposition are tried. Either may give the shorter chain.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// A harder technique only where the easier ones have nothing to add.
    SimplestFirst,
    /// Every technique in each round, which reaches a clash in the fewest rounds.
    AllAtOnce,
}

/// A move that a chain keeps.
struct Link<const N: usize> {
    step: Move<N>,
    /// The cells that the later moves need it to decide.
    needed: Bits<N>,
}

impl<const N: usize> Engine<N> {
    /// The move that a probe stands for, with a short chain that `level` allows; `None` if the
    /// probe does not hold here. No step of the chain can be left out, nor any cell of a step.
    pub(super) fn move_of(
        &mut self,
        at: &Position<N>,
        probe: &Probe,
        level: Level,
    ) -> Option<Move<N>> {
        let first = self.move_in_order(at, probe, level, Order::SimplestFirst)?;
        let Some(second) = self.other_move(at, probe, level) else { return Some(first) };
        [first, second].into_iter().min_by_key(|step| self.step_of(at, step).map(|s| s.length()))
    }

    /// The length of the step for a probe's move, or of a longer one that is still `short_enough`.
    /// Settling for that saves half the work.
    pub(super) fn length_of(
        &mut self,
        at: &Position<N>,
        probe: &Probe,
        level: Level,
        short_enough: usize,
    ) -> Option<usize> {
        let first = self.move_in_order(at, probe, level, Order::SimplestFirst)?;
        let length = self.step_of(at, &first)?.length();
        if length <= short_enough {
            return Some(length);
        }
        let second = self.other_move(at, probe, level).and_then(|step| self.step_of(at, &step));
        Some(second.map_or(length, |step| step.length().min(length)))
    }

    /// The move in [`Order::AllAtOnce`], if the probe has a chain of steps of more than one level.
    fn other_move(&mut self, at: &Position<N>, probe: &Probe, level: Level) -> Option<Move<N>> {
        if level.refuted_by() == Level::Easy || !matches!(probe.proof, Proof::Steps(_)) {
            return None;
        }
        self.move_in_order(at, probe, level, Order::AllAtOnce)
    }

    /// `None` if the probe does not hold here.
    fn move_in_order(
        &mut self,
        at: &Position<N>,
        probe: &Probe,
        level: Level,
        order: Order,
    ) -> Option<Move<N>> {
        let assumption = probe.assumption;
        if !self.is_undecided(&at.state, assumption) {
            return None;
        }
        let (by, inner) = match &probe.proof {
            Proof::Steps(_) => (level.refuted_by(), &[][..]),
            Proof::Nested(inner) => (Level::Hard, &inner[..]),
            Proof::Trial => return Some(Move::Trial(assumption)),
        };
        let mut supposed = at.clone();
        if self.apply(&mut supposed.state, self.assumed(assumption)).is_err() {
            return Some(Move::Refute { assumption, chain: Vec::new() });
        }
        Some(Move::Refute { assumption, chain: self.chain(&supposed, by, inner, order)? })
    }

    fn chain(
        &mut self,
        supposed: &Position<N>,
        by: Level,
        inner: &[Probe],
        order: Order,
    ) -> Option<Vec<Move<N>>> {
        let mut trail = Trail::with_capacity(USUAL_TRACE);
        self.trace(supposed.clone(), by, inner, order, &mut trail).err()?;
        // The first pass lets a step take over the cells of an earlier one, which can then go. The
        // second drops those that it took over and did not need.
        let chain = self.pruned(trail);
        let trail = self.trail_of(supposed.clone(), chain);
        Some(self.pruned(trail))
    }

    /// Takes every step up to `by`, and the next `inner` probe whenever there is none, until a
    /// clash. Returns `Ok` if there is no clash.
    fn trace(
        &mut self,
        mut at: Position<N>,
        by: Level,
        inner: &[Probe],
        order: Order,
        trail: &mut Trail<N>,
    ) -> Result<(), Clash> {
        let mut inner = inner.iter();
        loop {
            let length_before = trail.len();
            for level in by.direct_levels() {
                if order == Order::AllAtOnce || trail.len() == length_before {
                    self.trace_round(&mut at, level, trail)?;
                }
            }
            if trail.len() > length_before {
                continue;
            }
            let Some(probe) = inner.next() else { return Ok(()) };
            if let Some(step) = self.move_of(&at, probe, Level::Master) {
                trail.push((at.clone(), step));
                self.deny_at(&mut at, probe.assumption)?;
            }
        }
    }

    /// Asks each rule of one level once.
    fn trace_round(
        &mut self,
        at: &mut Position<N>,
        level: Level,
        trail: &mut Trail<N>,
    ) -> Result<(), Clash> {
        let all = self.frame().all;
        let mut is_fitted = false;
        for rule in self.rules(&at.state, level) {
            let found =
                if is_fitted { self.ask(&at.state, rule, all) } else { self.ask_at(at, rule, all) };
            is_fitted |= rule.reads_fleet_list();
            match found {
                Ok(finding) if finding.decides_any_of(at.state.open) => {
                    is_fitted = false;
                    trail.push((at.clone(), Move::Direct { rule, cells: finding.cells() }));
                    self.apply(&mut at.state, finding)?;
                }
                Ok(_) => {}
                Err(clash) => {
                    trail.push((at.clone(), Move::Direct { rule, cells: Bits::EMPTY }));
                    return Err(clash);
                }
            }
        }
        Ok(())
    }

    /// Plays a chain up to its clash. Each move keeps only the cells that are open when it is made.
    fn trail_of(&mut self, mut at: Position<N>, chain: Vec<Move<N>>) -> Trail<N> {
        let mut trail = Trail::with_capacity(chain.len());
        for mut step in chain {
            if let Move::Direct { cells, .. } = &mut step {
                *cells &= at.state.open;
            }
            let before = at.clone();
            let outcome = self.play(&mut at, &step);
            trail.push((before, step));
            if outcome.is_err() {
                break;
            }
        }
        trail
    }

    /// The moves of a trail that its clash needs. It works backwards, so that each test plays only
    /// the few moves that are kept so far.
    fn pruned(&mut self, mut trail: Trail<N>) -> Vec<Move<N>> {
        let mut kept = VecDeque::new();
        // Most moves are not needed, so ever more of them are left out at once while that holds.
        let mut stride = 1;
        while !trail.is_empty() {
            let first = trail.len().saturating_sub(stride);
            if self.still_clashes(trail[first].0.clone(), &kept) {
                trail.truncate(first);
                stride *= 2;
            } else if first + 1 < trail.len() {
                stride = 1;
            } else if let Some((before, step)) = trail.pop() {
                kept.push_front(self.trimmed(&before, step, &kept));
                stride = 1;
            }
        }
        kept.into_iter().map(|link| link.step).collect()
    }

    /// A move without the cells that the `later` moves can reach their clash without.
    fn trimmed(&mut self, at: &Position<N>, step: Move<N>, later: &VecDeque<Link<N>>) -> Link<N> {
        let Move::Direct { rule, cells } = step else { return Link { step, needed: Bits::EMPTY } };
        let mut needed = cells & at.state.open;
        let mut asked = at.clone();
        let Ok(finding) = self.ask_at(&mut asked, rule, cells) else {
            return Link { step, needed: Bits::EMPTY };
        };
        for cell in needed.ones() {
            let fewer = needed - Bits::one(cell);
            if fewer.is_empty() {
                break;
            }
            let mut after = asked.clone();
            if self.apply(&mut after.state, finding.within(fewer)).is_err()
                || self.still_clashes(after, later)
            {
                needed = fewer;
            }
        }
        Link { step: Move::Direct { rule, cells: (cells - at.state.open) | needed }, needed }
    }

    /// Whether the end of a chain reaches its clash from a position that knows less than the one that
    /// it was trimmed in. It cannot once a move fails to decide a cell that was needed even there.
    fn still_clashes(&mut self, mut at: Position<N>, links: &VecDeque<Link<N>>) -> bool {
        for link in links {
            if self.play(&mut at, &link.step).is_err() {
                return true;
            }
            if link.needed.meets(at.state.open) {
                return false;
            }
        }
        false
    }
}
