//! A second solution mostly shares many ships with the first, so it is looked for there first.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Search;
use crate::board::Bits;
use crate::logic::{Level, State};

/// How often some ships are kept and the rest are searched for. On crowded boards of 12×12 to 15×15
/// this finds nearly every second solution that there is, mostly in the first few tries.
const TRIES: usize = 100;
/// The share of the ships that is kept. With a quarter, most of the searches run out of budget.
const KEPT_PERCENT: usize = 45;
/// The placements that each search may try.
const BUDGET: usize = 200;

impl<const N: usize> Search<'_, N> {
    /// Looks for more solutions of `start` among those that keep some of the ships of `solution`.
    /// It proves nothing if it finds none.
    pub(super) fn look_near(&mut self, start: State<N>, solution: Bits<N>) {
        let ships: Vec<Bits<N>> = self.engine.frame().clumps(solution).collect();
        // Any seed does, but the same puzzle must always give the same solutions.
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        self.engine.fits.ban_only(&[]);
        for _ in 0..TRIES {
            if self.has_enough() || self.deadline.passed() {
                return;
            }
            let kept = ships.sample(&mut rng, ships.len() * KEPT_PERCENT / 100);
            let kept = kept.fold(Bits::EMPTY, |cells, &ship| cells | ship);
            let mut state = start;
            if self.engine.apply(&mut state, self.engine.whole_ships(kept)).is_ok()
                && self.engine.follow(&mut state, Level::Medium).is_ok()
            {
                self.settles_within(BUDGET, state);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::board::{Grid, Mark};
    use crate::limits::Deadline;
    use crate::logic::Engine;
    use crate::rules::Clues;
    use crate::testing::{all_fleets, rules};

    #[test]
    fn a_solution_that_swaps_two_ships_is_found_from_the_other() {
        let rules = Arc::new(rules("classic", 5, 5, &[5, 1, 1]));
        let tallies = |counts: [usize; 5]| Vec::from(counts.map(Some));
        let open = Grid::filled(rules.size, Mark::Unknown);
        let clues = Clues::new(rules, tallies([5, 0, 1, 0, 1]), tallies([2, 1, 1, 1, 2]), open);
        let clues = clues.unwrap();
        let engine = &mut Engine::<2>::new(&clues.rules);
        let start = engine.load(&clues).unwrap();
        let mut fleets = all_fleets(&clues.rules);
        fleets.retain(|fleet| clues.faults(fleet).is_empty());
        let all: Vec<Bits<2>> = fleets.iter().map(|it| engine.frame().bits(it.cells())).collect();
        assert_eq!(all.len(), 2);
        let mut search =
            Search { engine, found: vec![all[0]], most: 2, budget: 0, deadline: Deadline::NEVER };
        search.look_near(start, all[0]);
        assert_eq!(search.found, all);
    }
}
