//! Puts the steps of an explanation in order, and drops those that nothing uses.
//!
//! Easy steps are never chosen or dropped: a solver takes them all as soon as they show. The *key*
//! moves are the others.

use std::collections::VecDeque;

use super::Step;
use super::moves::{Move, Position, Trail};
use super::plan::{Goal, Probe};
use crate::limits::Deadline;
use crate::logic::rule::Rule;
use crate::logic::{Clash, Engine, Level};

impl<const N: usize> Engine<N> {
    /// The best step of the simplest easy technique that has one: that which decides most cells.
    pub(super) fn easy_move(&mut self, at: &mut Position<N>) -> Result<Option<Move<N>>, Clash> {
        let open = at.state.open;
        let mut best: Option<(Rule, usize)> = None;
        for rule in self.rules(&at.state, Level::Easy) {
            if best.is_some_and(|(best, _)| !rule.has_technique_of(best)) {
                break;
            }
            let decided = (self.ask_at(at, rule, open)?.cells() & open).len();
            if decided > best.map_or(0, |(_, most)| most) {
                best = Some((rule, decided));
            }
        }
        Ok(best.map(|(rule, _)| Move::Direct { rule, cells: open }))
    }

    /// The best direct step of the lowest level up to `level` that has one, where no easy step is
    /// left: that which decides most cells for its effort, with the easy steps that follow it.
    pub(super) fn key_move(
        &mut self,
        at: &mut Position<N>,
        level: Level,
    ) -> Result<Option<Move<N>>, Clash> {
        for direct in level.direct_levels().skip(1) {
            let mut scored = Vec::new();
            for step in self.direct_moves(at, direct)? {
                let mut after = at.clone();
                self.play_with_easy_steps(&mut after, &step)?;
                let decided = at.state.open.len() - after.state.open.len();
                let effort = self.step_of(at, &step).map_or(1, |step| step.effort());
                scored.push((decided as f64 / f64::from(effort), step));
            }
            if let Some((_, step)) = scored.into_iter().min_by(|a, b| b.0.total_cmp(&a.0)) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Every step of exactly this level that decides a cell.
    fn direct_moves(&mut self, at: &mut Position<N>, level: Level) -> Result<Vec<Move<N>>, Clash> {
        self.heed_strikes(at);
        self.refit(&mut at.state)?;
        let mut moves = Vec::new();
        for rule in self.rules(&at.state, level) {
            let mut wanted = at.state.open;
            loop {
                let cells = self.ask(&at.state, rule, wanted)?.cells();
                if !cells.meets(wanted) {
                    break;
                }
                moves.push(Move::Direct { rule, cells });
                wanted -= cells;
            }
        }
        Ok(moves)
    }

    fn play_with_easy_steps(&mut self, at: &mut Position<N>, step: &Move<N>) -> Result<(), Clash> {
        self.play(at, step)?;
        self.follow(&mut at.state, Level::Easy)
    }

    /// The key moves from a position with no easy step left to the goal: direct ones while there
    /// are any, and otherwise the next of the probes.
    pub(super) fn key_moves(
        &mut self,
        mut at: Position<N>,
        level: Level,
        probes: &[Probe],
        goal: Goal,
        deadline: Deadline,
    ) -> Result<Trail<N>, Clash> {
        let mut probes = probes.iter();
        let mut trail = Trail::new();
        while !goal.is_met(&at) && !deadline.passed() {
            let direct = self.key_move(&mut at, level)?;
            let Some(step) =
                direct.or_else(|| probes.find_map(|probe| self.move_of(&at, probe, level)))
            else {
                break;
            };
            let before = at.clone();
            self.play_with_easy_steps(&mut at, &step)?;
            trail.push((before, step));
        }
        Ok(trail)
    }

    /// The key moves of a trail that are needed to reach the goal.
    pub(super) fn without_unused(&mut self, trail: Trail<N>, goal: Goal) -> Vec<Move<N>> {
        let mut kept = VecDeque::new();
        for (mut at, step) in trail.into_iter().rev() {
            let holds = kept.iter().all(|later| self.play_with_easy_steps(&mut at, later).is_ok());
            if !(holds && goal.is_met(&at)) {
                kept.push_front(step);
            }
        }
        kept.into()
    }

    /// Takes every easy step there is, and adds it to `steps`.
    pub(super) fn tell_easy_steps(
        &mut self,
        at: &mut Position<N>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Clash> {
        while let Some(step) = self.easy_move(at)? {
            self.tell(at, &step, steps)?;
        }
        Ok(())
    }
}
