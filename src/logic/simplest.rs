//! Chooses the simplest step there is, among direct steps, cases and suppositions.

use super::finding::{Finding, Found};
use super::techniques::cases;
use super::techniques::supposition::Suppositions;
use super::{Engine, Level, State};
use crate::board::Cell;
use crate::limits::Deadline;

/// How many refuted suppositions are compared to find a short chain. More would find shorter ones,
/// and take longer.
const SUPPOSITIONS_COMPARED: usize = 12;

/// Which of the refuted suppositions to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prefer {
    /// The first that turns up, which is quickest.
    First,
    /// One with a short chain, which is easiest to read.
    Shortest,
}

/// The value that a deduction gives to one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub cell: Cell,
    pub is_ship: bool,
}

impl<const N: usize> Engine<N> {
    /// The simplest step up to `level`.
    pub(super) fn simplest(
        &mut self,
        state: &mut State<N>,
        level: Level,
        prefer: Prefer,
        deadline: Deadline,
    ) -> Found<N> {
        for by in Level::REFUTING {
            // Even a medium step is simpler than a supposition that easy steps refute.
            let direct = self.direct_step(state, by.max(Level::Medium).min(level))?;
            if direct.is_some() || level < Level::of_supposition(by) {
                return Ok(direct);
            }
            if by == Level::Master
                && let Some(finding) = cases::find(self, state)?
            {
                return Ok(Some(finding));
            }
            if let Some(finding) = self.supposition(state, by, prefer, deadline) {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// A supposition that steps of the level `by` refute.
    fn supposition(
        &mut self,
        state: &State<N>,
        by: Level,
        prefer: Prefer,
        deadline: Deadline,
    ) -> Option<Finding<N>> {
        let mut suppositions = Suppositions::new(state, by);
        if prefer == Prefer::First {
            return suppositions.find(self, state, deadline);
        }
        let mut refuted = Vec::new();
        while refuted.len() < SUPPOSITIONS_COMPARED
            && let Some(finding) = suppositions.find(self, state, deadline)
        {
            refuted.push(finding);
        }
        refuted.into_iter().min_by_key(|finding| {
            self.refutation(state, finding).map(|refutation| refutation.chain.len())
        })
    }

    /// The open cells, in an order in which each follows easily from those before it.
    pub fn order_of_deduction(
        &mut self,
        mut state: State<N>,
        level: Level,
        deadline: Deadline,
    ) -> Vec<Claim> {
        let mut order = Vec::new();
        while let Ok(Some(finding)) = self.simplest(&mut state, level, Prefer::First, deadline) {
            if self.apply(&mut state, &finding).is_err() {
                break;
            }
            for index in finding.ship.ones() {
                order.push(Claim { cell: self.cell(index), is_ship: true });
            }
            for index in finding.water.ones() {
                order.push(Claim { cell: self.cell(index), is_ship: false });
            }
        }
        order
    }
}
