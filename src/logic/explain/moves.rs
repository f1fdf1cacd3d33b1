//! Steps in a form that can be played again from another position.
//!
//! Nothing here records what a step rests on. To find out whether one step needs another, the
//! explainer leaves the other out and plays the rest, so whatever it keeps is known to hold.

use crate::board::Bits;
use crate::logic::assumption::Assumption;
use crate::logic::finding::Found;
use crate::logic::rule::Rule;
use crate::logic::{Clash, Engine, Level, State};
use crate::rules::Spot;

/// All that a solver has written down.
#[derive(Clone)]
pub(super) struct Position<const N: usize> {
    pub state: State<N>,
    /// The places that are struck out.
    pub struck: Vec<Spot>,
}

#[derive(Clone)]
pub(super) enum Move<const N: usize> {
    /// Decides those of `cells` that the rule shows. With no cells, it only looks for a clash.
    Direct { rule: Rule, cells: Bits<N> },
    /// Denies the assumption, if the chain leads from it to a clash.
    Refute { assumption: Assumption, chain: Vec<Move<N>> },
    /// Denies an assumption that the solution shows to be false.
    Trial(Assumption),
}

/// Moves, each with the position before it.
pub(super) type Trail<const N: usize> = Vec<(Position<N>, Move<N>)>;

impl<const N: usize> Engine<N> {
    /// Makes the engine leave out the places that are struck out in this position.
    pub(super) fn heed_strikes(&mut self, at: &Position<N>) {
        self.fits.ban_only(&at.struck);
    }

    /// As [`Engine::ask`], in a position. That changes only in that finished ships are crossed off.
    pub(super) fn ask_at(&mut self, at: &mut Position<N>, rule: Rule, wanted: Bits<N>) -> Found<N> {
        if rule.reads_fleet_list() {
            self.heed_strikes(at);
            self.refit_unfinished(&mut at.state)?;
        }
        self.ask(&at.state, rule, wanted)
    }

    /// As [`Engine::follow`], in a position.
    pub(super) fn follow_at(&mut self, at: &mut Position<N>, level: Level) -> Result<(), Clash> {
        self.heed_strikes(at);
        self.follow(&mut at.state, level)
    }

    /// As [`Engine::deny`], in a position.
    pub(super) fn deny_at(
        &mut self,
        at: &mut Position<N>,
        assumption: Assumption,
    ) -> Result<(), Clash> {
        if let Assumption::Place(spot) = assumption {
            at.struck.push(spot);
        }
        self.deny(&mut at.state, assumption)
    }

    /// Makes a move, or as much of it as holds in this position.
    pub(super) fn play(&mut self, at: &mut Position<N>, step: &Move<N>) -> Result<(), Clash> {
        match *step {
            Move::Direct { rule, cells } => {
                let finding = self.ask_at(at, rule, cells)?;
                self.apply(&mut at.state, finding.within(cells))
            }
            Move::Refute { assumption, ref chain } if self.refutes(at, assumption, chain) => {
                self.deny_at(at, assumption)
            }
            Move::Trial(assumption) if self.is_undecided(&at.state, assumption) => {
                self.deny_at(at, assumption)
            }
            Move::Refute { .. } | Move::Trial(_) => Ok(()),
        }
    }

    /// Whether the assumption is undecided, and the chain leads from it to a clash.
    pub(super) fn refutes(
        &mut self,
        at: &Position<N>,
        assumption: Assumption,
        chain: &[Move<N>],
    ) -> bool {
        if !self.is_undecided(&at.state, assumption) {
            return false;
        }
        let mut supposed = at.clone();
        self.apply(&mut supposed.state, self.assumed(assumption)).is_err()
            || chain.iter().any(|step| self.play(&mut supposed, step).is_err())
    }
}
