//! The search that follows the guide: down each branch by its guesses, and the roomiest branch first.

use std::collections::BTreeMap;

use super::guide::{Guess, Guide, Scales};
use super::{GaveUp, Search};
use crate::board::Bits;
use crate::logic::{Level, State};

/// Branches are ranked by a whole number, so their slack is first multiplied by this.
const SLACK_RESOLUTION: f64 = 1e7;
/// With fewer cells open than this, a short plain search is tried before each guess. On crowded
/// boards of 12×12 to 15×15 it saves a fifth of the time, and anything from 50 to 90 does about as well.
const FEW_OPEN: usize = 70;

/// A part of the search that has been put off.
struct Branch<const N: usize> {
    state: State<N>,
    banned: Vec<Bits<N>>,
    scales: Scales,
}

/// The branch with the greatest priority is taken up first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    slack_per_open_cell: u64,
    /// The budget when it was put off. No two branches have the same, and the older has more.
    budget: usize,
}

impl<const N: usize> Search<'_, N> {
    /// Follows the guide's guesses down to a clash or a solution, then takes up the roomiest of
    /// the branches passed on the way, so that one bad guess near the top does not cost everything.
    pub(super) fn guided(&mut self, start: State<N>, short_budget: usize) -> Result<(), GaveUp> {
        let mut guide = Guide::new(self.engine);
        let banned = vec![Bits::EMPTY; self.engine.fits.banned.len()];
        let root = Branch { state: start, banned, scales: Scales::default() };
        let mut waiting = BTreeMap::from([(Priority::default(), root)]);
        let mut has_looked_near = false;
        while !self.has_enough() {
            if !has_looked_near && let Some(&first) = self.found.first() {
                self.look_near(start, first);
                has_looked_near = true;
            } else if let Some((_, branch)) = waiting.pop_last() {
                self.dive(branch, &mut guide, &mut waiting, short_budget)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Follows one branch down. At each guess, the branch in which it is wrong joins `waiting`.
    fn dive(
        &mut self,
        branch: Branch<N>,
        guide: &mut Guide,
        waiting: &mut BTreeMap<Priority, Branch<N>>,
        short_budget: usize,
    ) -> Result<(), GaveUp> {
        let Branch { mut state, banned, mut scales } = branch;
        self.engine.fits.banned = banned;
        if self.engine.follow(&mut state, Level::Hard).is_err() {
            return Ok(());
        }
        while !state.is_solved() {
            // A guess looks at each cell and each placement. So the budget also bounds the memory of
            // the waiting branches.
            let placements: usize = self.engine.fits.anchors.iter().map(Bits::len).sum();
            self.spend(self.engine.frame().size.bits() + placements)?;
            if state.open.len() < FEW_OPEN && self.settles_within(short_budget, state) {
                return Ok(());
            }
            let Some(Guess { spot, slack }) = guide.guess(self.engine, &state, &mut scales) else {
                return Ok(());
            };
            let mut banned = self.engine.fits.banned.clone();
            banned[spot.form()] |= Bits::one(spot.anchor());
            let slack_per_open_cell = (SLACK_RESOLUTION * slack) as u64 / state.open.len() as u64;
            let priority = Priority { slack_per_open_cell, budget: self.budget };
            waiting.insert(priority, Branch { state, banned, scales: scales.clone() });
            if self.lay(&mut state, spot, Level::Hard).is_err() {
                return Ok(());
            }
        }
        self.note_solution(&state);
        Ok(())
    }
}
