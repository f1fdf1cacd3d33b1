//! Why a supposition fails: the steps from it to a clash, less those that play no part.

use super::finding::Finding;
use super::{Clash, Engine, Reason, State};
use crate::board::Bits;

/// The steps that follow from a supposition, and the clash in which they end.
pub(super) struct Refutation<const N: usize> {
    pub chain: Vec<Finding<N>>,
    pub clash: Clash,
}

/// One step on the way to a clash.
struct Link<const N: usize> {
    finding: Finding<N>,
    /// The cells whose values it rests on.
    grounds: Bits<N>,
}

impl<const N: usize> Engine<N> {
    /// The refutation behind a finding in `state`; `None` if the finding is no supposition.
    pub(super) fn refutation(
        &mut self,
        state: &State<N>,
        finding: &Finding<N>,
    ) -> Option<Refutation<N>> {
        let Reason::Suppose { is_ship, by, .. } = finding.reason else { return None };
        let mut supposed = *state;
        let mut links = Vec::new();
        let mut outcome = self.suppose(&mut supposed, finding.focus, is_ship);
        while outcome.is_ok() {
            outcome = match self.direct_step(&mut supposed, by) {
                Ok(Some(finding)) => {
                    links.push(Link { finding, grounds: self.grounds(&supposed, &finding) });
                    self.apply(&mut supposed, &finding)
                }
                Ok(None) => return None,
                Err(clash) => Err(clash),
            };
        }
        let clash = outcome.err()?;
        let chain = leading_to(self.grounds_of_clash(&supposed, clash), &links);
        Some(Refutation { chain, clash })
    }

    /// The cells whose values a finding rests on.
    fn grounds(&self, state: &State<N>, finding: &Finding<N>) -> Bits<N> {
        match finding.reason {
            Reason::FullLine(_) | Reason::Diagonal | Reason::Longest => finding.focus & state.ship,
            Reason::TightLine(_) => finding.focus - state.ship - state.open,
            Reason::Piece(_) => self.frame().grow_sideways(finding.focus) - state.open,
            Reason::Pair(_) => finding.focus - state.open,
            _ => self.frame().all - state.open,
        }
    }

    /// The cells whose values a clash rests on.
    fn grounds_of_clash(&self, state: &State<N>, clash: Clash) -> Bits<N> {
        let frame = self.frame();
        let at = |cell| frame.bits([cell]);
        match clash {
            Clash::Overfull(line) => self.line(line) & state.ship,
            Clash::Starved(line) => self.line(line) - state.ship,
            Clash::Touching(cell) => (frame.diagonals(at(cell)) | at(cell)) & state.ship,
            Clash::Piece(cell) => frame.grow(at(cell)),
            Clash::TooLong(cell) => frame.clump(at(cell), state.ship),
            _ => frame.all,
        }
    }
}

/// The links that the `needed` cells rest on, each cut down to the cells that are used later.
fn leading_to<const N: usize>(mut needed: Bits<N>, links: &[Link<N>]) -> Vec<Finding<N>> {
    let mut chain = Vec::new();
    for &Link { finding, grounds } in links.iter().rev() {
        let ship = finding.ship & needed;
        let water = finding.water & needed;
        if (ship | water).any() {
            chain.push(Finding { ship, water, ..finding });
            needed |= grounds;
        }
    }
    chain.reverse();
    chain
}
