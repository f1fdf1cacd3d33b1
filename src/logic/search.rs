//! A search for when deduction is stuck: lay a ship at one of its places, or ban it from there.
//!
//! Most puzzles give way to plain depth-first search on the biggest ship. The rest get a guide,
//! whose every step costs far more but is far better chosen.

use std::collections::BTreeMap;

use super::guide::{Guess, Guide, Scales};
use super::{Clash, Engine, Level, State};
use crate::board::{Bits, Fleet, with_width};
use crate::limits::Deadline;
use crate::rules::Clues;
/// The placements that plain search may try before the guide takes over.
const PLAIN_STEPS: usize = 2500;

/// The puzzle's solutions, up to `most`; `None` if time ran out first, or the guide's `budget` of
/// placements weighed.
pub(crate) fn search(
    clues: &Clues,
    most: usize,
    budget: usize,
    deadline: Deadline,
) -> Option<Vec<Fleet>> {
    search_with(clues, most, PLAIN_STEPS, budget, deadline)
}

pub(super) fn search_with(
    clues: &Clues,
    most: usize,
    plain: usize,
    guided: usize,
    deadline: Deadline,
) -> Option<Vec<Fleet>> {
    with_width!(clues.size().bits(), N => {
        let mut search = Search { engine: Engine::<N>::new(&clues.rules), found: Vec::new(), most, budget: plain, deadline };
        if let Ok(mut state) = search.engine.load(clues)
            && search.engine.deduce(&mut state, Level::Medium, deadline).is_ok()
            && search.plain(state).is_none()
        {
            search.budget = guided;
            search.guided(state)?;
        }
        let (masks, frame) = (&search.engine.masks, search.engine.frame());
        let fleet = |&cells| Fleet::new(frame.size, frame.clumps(cells).map(|body| masks.ship(body)).collect(), Vec::new());
        Some(search.found.iter().map(fleet).collect())
    })
}

struct Search<const N: usize> {
    engine: Engine<N>,
    found: Vec<Bits<N>>,
    most: usize,
    budget: usize,
    deadline: Deadline,
}

/// A part of the search that the guide has put off.
struct Branch<const N: usize> {
    state: State<N>,
    banned: Vec<Bits<N>>,
    scales: Scales,
}

impl<const N: usize> Search<N> {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(work)?;
        (N == 2 && work == 1 || !self.deadline.passed()).then_some(())
    }

    /// Notes a solved state, and says whether it was one.
    fn note(&mut self, state: &State<N>) -> bool {
        if state.is_solved() && !self.found.contains(&state.ship) {
            self.found.push(state.ship);
        }
        state.is_solved()
    }

    fn lay(
        &mut self,
        mut state: State<N>,
        form: usize,
        anchor: usize,
        level: Level,
    ) -> Result<State<N>, Clash> {
        self.engine.lay(&mut state, self.engine.masks.forms[form].body << anchor)?;
        self.engine.follow(&mut state, level).map(|()| state)
    }

    /// Explores a state to which the medium techniques have just been applied.
    fn plain(&mut self, state: State<N>) -> Option<()> {
        if self.note(&state) {
            return Some(());
        }
        let kind = state.left.iter().position(|&left| left > 0)?;
        let places: Vec<(usize, usize)> = self.engine.places(kind).collect();
        // The last few places cannot hold all the ships of the kind.
        let tried = &places[..(places.len() + 1).saturating_sub(state.left[kind].into())];
        for &(form, anchor) in tried {
            if self.found.len() >= self.most {
                break;
            }
            self.spend(1)?;
            if let Ok(case) = self.lay(state, form, anchor, Level::Medium) {
                self.plain(case)?;
            }
            self.engine.fits.banned[form] |= Bits::one(anchor);
        }
        tried.iter().for_each(|&(form, anchor)| self.engine.fits.banned[form] -= Bits::one(anchor));
        Some(())
    }

    /// Follows the guide's guesses down to a clash or a solution, then takes up the roomiest of
    /// the branches passed on the way, so that one bad guess near the top does not cost everything.
    fn guided(&mut self, state: State<N>) -> Option<()> {
        let mut guide = Guide::new(&self.engine);
        let banned = vec![Bits::EMPTY; self.engine.fits.banned.len()];
        let mut waiting =
            BTreeMap::from([((0, 0), Branch { state, banned, scales: Scales::default() })]);
        while self.found.len() < self.most
            && let Some((_, Branch { mut state, banned, mut scales })) = waiting.pop_last()
        {
            self.engine.fits.banned = banned;
            let mut next = self.engine.follow(&mut state, Level::Master).map(|()| state);
            while let Ok(state) = next
                && !self.note(&state)
            {
                self.spend(1 + self.engine.fits.anchors.iter().map(Bits::len).sum::<usize>())?;
                let Some(Guess { form, anchor, slack }) =
                    guide.guess(&mut self.engine, &state, &mut scales)
                else {
                    break;
                };
                let mut other = Branch {
                    state,
                    banned: self.engine.fits.banned.clone(),
                    scales: scales.clone(),
                };
                other.banned[form] |= Bits::one(anchor);
                waiting.insert(((1e5 * slack) as usize / state.open.len(), self.budget), other);
                next = self.lay(state, form, anchor, Level::Master);
            }
        }
        Some(())
    }
}
