//! Plans the suppositions of an explanation: takes the best one wherever direct steps are stuck, and
//! then drops those that the rest can do without.

use std::collections::VecDeque;

use super::moves::Position;
use crate::board::Bits;
use crate::limits::Deadline;
use crate::logic::assumption::Assumption;
use crate::logic::techniques::strike;
use crate::logic::techniques::supposition::Suppositions;
use crate::logic::{Clash, Engine, Level};

/// Suppositions are nested only where at most this many cells are open, as on the classic board.
/// Finding one takes work that grows with the square of the open cells, for a person too.
const MOST_OPEN_FOR_NESTING: usize = 100;
/// Of the suppositions that decide the most, this many are tried for nesting.
const NESTINGS_TRIED: usize = 40;
/// The best is taken of the first so many that succeed. Each takes a plan of its own to compare.
const NESTINGS_COMPARED: usize = 4;

/// A hint should be short, so after this many strikes it decides a cell as soon as it can.
const USUAL_HINT_STRIKES: usize = 2;

/// An assumption that is false, and how that is shown.
#[derive(Clone)]
pub(super) struct Probe {
    pub assumption: Assumption,
    pub proof: Proof,
}

#[derive(Clone)]
pub(super) enum Proof {
    /// Direct steps lead to a clash. When the probe was chosen, those up to this level were enough.
    Steps(Level),
    /// They do so with the help of these further probes.
    Nested(Vec<Probe>),
    /// By the solution alone.
    Trial,
}

/// Where a plan may stop. It also stops at a clash, which is the aim within a supposition.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Solved,
    /// Fewer than this many cells are open.
    FewerOpenThan(usize),
}

impl Goal {
    pub fn is_met<const N: usize>(self, at: &Position<N>) -> bool {
        match self {
            Self::Solved => at.state.is_solved(),
            Self::FewerOpenThan(open) => at.state.open.len() < open,
        }
    }
}

pub(super) struct Planner<'e, const N: usize> {
    pub engine: &'e mut Engine<N>,
    /// The techniques that may be used.
    pub level: Level,
    /// The ship cells of the solution; `None` within a supposition, where nothing is nested.
    pub truth: Option<Bits<N>>,
    pub goal: Goal,
    /// The plan is given up where the best flat probe is longer than this.
    pub longest_step: usize,
    pub deadline: Deadline,
}

impl<const N: usize> Planner<'_, N> {
    /// The probes that lead from a position to the goal, with direct steps between them. `None` if it
    /// is given up, or time runs out.
    pub fn plan(&mut self, mut at: Position<N>) -> Option<Vec<Probe>> {
        let mut taken = Vec::new();
        let mut outcome = self.engine.follow_at(&mut at, self.level);
        while outcome.is_ok() && !self.goal.is_met(&at) {
            self.deadline.check().ok()?;
            let probe = self.next_probe(&at, taken.len())?;
            let before = at.clone();
            outcome = self.deny_and_follow(&mut at, probe.assumption);
            taken.push((before, probe));
        }
        let mut kept = VecDeque::new();
        for (before, probe) in taken.into_iter().rev() {
            self.deadline.check().ok()?;
            if !self.reaches_goal(before, &kept) {
                kept.push_front(probe);
            }
        }
        Some(kept.into())
    }

    fn deny_and_follow(
        &mut self,
        at: &mut Position<N>,
        assumption: Assumption,
    ) -> Result<(), Clash> {
        self.engine.deny_at(at, assumption)?;
        self.engine.follow_at(at, self.level)
    }

    fn reaches_goal(&mut self, mut at: Position<N>, probes: &VecDeque<Probe>) -> bool {
        self.take_each(&mut at, probes).is_err() || self.goal.is_met(&at)
    }

    /// Denies the assumption of each probe that holds when its turn comes.
    fn take_each<'p>(
        &mut self,
        at: &mut Position<N>,
        probes: impl IntoIterator<Item = &'p Probe>,
    ) -> Result<(), Clash> {
        for probe in probes {
            if self.holds(at, probe) {
                self.deny_and_follow(at, probe.assumption)?;
            }
        }
        Ok(())
    }

    fn holds(&mut self, at: &Position<N>, probe: &Probe) -> bool {
        if !self.engine.is_undecided(&at.state, probe.assumption) {
            return false;
        }
        match &probe.proof {
            Proof::Steps(_) => {
                self.supposing(at, probe.assumption, self.level.refuted_by()).is_err()
            }
            Proof::Nested(inner) => match self.supposing(at, probe.assumption, self.level) {
                Ok(mut supposed) => self.take_each(&mut supposed, &inner[..]).is_err(),
                Err(_) => true,
            },
            Proof::Trial => true,
        }
    }

    fn supposing(
        &mut self,
        at: &Position<N>,
        assumption: Assumption,
        by: Level,
    ) -> Result<Position<N>, Clash> {
        self.engine.heed_strikes(at);
        let state = self.engine.supposing(&at.state, assumption, by)?;
        Ok(Position { state, struck: at.struck.clone() })
    }

    /// The best flat probe; or else, outside a supposition, a nested one or a trial. So many
    /// probes are `taken` already.
    fn next_probe(&mut self, at: &Position<N>, taken: usize) -> Option<Probe> {
        let mut flat = self.flat_probes(at);
        let is_on_cell = |probe: &Probe| matches!(probe.assumption, Assumption::Cell { .. });
        let is_long_hint =
            matches!(self.goal, Goal::FewerOpenThan(_)) && taken >= USUAL_HINT_STRIKES;
        if is_long_hint && flat.iter().any(is_on_cell) {
            flat.retain(is_on_cell);
        }
        if !flat.is_empty() {
            let (probe, length) = self.engine.best_probe(at, flat, self.level)?;
            return (length <= self.longest_step).then_some(probe);
        }
        let truth = self.truth?;
        let nested = self.nested_probes(at);
        match self.engine.best_probe(at, nested, self.level) {
            Some((probe, _)) => Some(probe),
            None => Some(self.trial(at, truth)),
        }
    }

    /// The places that are worth supposing.
    fn places(&mut self, at: &Position<N>) -> Vec<Assumption> {
        self.engine.heed_strikes(at);
        let mut state = at.state;
        match self.engine.refit(&mut state) {
            Ok(()) => strike::candidates(self.engine, &state, self.level, self.truth),
            Err(_) => Vec::new(),
        }
    }

    /// Every assumption that direct steps refute, each with the simplest steps that do.
    fn flat_probes(&mut self, at: &Position<N>) -> Vec<Probe> {
        let hardest = self.level.refuted_by();
        let mut refuted = self.places(at);
        refuted.retain(|&place| self.engine.supposing(&at.state, place, hardest).is_err());
        let mut cells = Suppositions::new(&at.state, hardest, self.truth);
        while let Some(cell) = cells.find(self.engine, &at.state, self.deadline) {
            refuted.push(cell);
        }
        let mut probes = Vec::new();
        for assumption in refuted {
            let refutes = |&by: &Level| {
                by == hardest || self.engine.supposing(&at.state, assumption, by).is_err()
            };
            if let Some(by) = self.level.refuting_levels().find(refutes) {
                probes.push(Probe { assumption, proof: Proof::Steps(by) });
            }
        }
        probes
    }

    /// A few assumptions that flat probes refute.
    fn nested_probes(&mut self, at: &Position<N>) -> Vec<Probe> {
        if at.state.open.len() > MOST_OPEN_FOR_NESTING {
            return Vec::new();
        }
        let mut assumptions = self.places(at);
        let mut cells = Suppositions::new(&at.state, self.level, self.truth);
        assumptions.extend(std::iter::from_fn(|| cells.take_untried()));
        let mut cases = Vec::new();
        for assumption in assumptions {
            if let Ok(supposed) = self.supposing(at, assumption, self.level) {
                cases.push((assumption, supposed));
            }
        }
        cases.sort_by_key(|(_, supposed)| supposed.state.open.len());
        let mut probes = Vec::new();
        for (assumption, supposed) in cases.into_iter().take(NESTINGS_TRIED) {
            if probes.len() == NESTINGS_COMPARED || self.deadline.passed() {
                break;
            }
            if let Some(inner) = self.plan_to_clash(supposed) {
                probes.push(Probe { assumption, proof: Proof::Nested(inner) });
            }
        }
        probes
    }

    /// The flat probes that lead from a false position to a clash, if any do.
    fn plan_to_clash(&mut self, supposed: Position<N>) -> Option<Vec<Probe>> {
        let Self { level, longest_step, deadline, .. } = *self;
        // Deducing in bulk is far quicker than planning, and as strong.
        let mut state = supposed.state;
        self.engine.heed_strikes(&supposed);
        self.engine.deduce(&mut state, level, None, deadline).err()?;
        let engine = &mut *self.engine;
        Planner { engine, level, truth: None, goal: Goal::Solved, longest_step, deadline }
            .plan(supposed)
    }

    /// Takes a cell from the solution: one of the biggest ship that is not yet fully marked.
    fn trial(&self, at: &Position<N>, truth: Bits<N>) -> Probe {
        let open = at.state.open;
        let unmarked = self.engine.frame().clumps(truth).filter(|ship| ship.meets(open));
        let cells = unmarked.max_by_key(Bits::len).map_or(open, |biggest| biggest & open);
        let index = cells.first().unwrap_or(0);
        let assumption = Assumption::Cell { index, is_ship: !truth.has(index) };
        Probe { assumption, proof: Proof::Trial }
    }
}
