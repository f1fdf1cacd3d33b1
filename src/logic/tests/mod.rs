//! The techniques, the explanations and the search against brute force.

mod evidence;
mod explanations;
mod techniques;
mod variant_evidence;

use proptest::prelude::*;

use super::search::{Budgets, search_with};
use crate::board::Fleet;
use crate::limits::Deadline;
use crate::testing::{any_clues_at_all, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

fn sorted(mut fleets: Vec<Fleet>) -> Vec<Fleet> {
    fleets.sort_by(|a, b| a.ships().cmp(b.ships()));
    fleets
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_search_finds_exactly_the_solutions(
        clues in any_clues_at_all(),
        quick in prop_oneof![Just(0), Just(3), Just(usize::MAX)],
        plain in prop_oneof![Just(0), Just(3), Just(usize::MAX)],
        short in prop_oneof![Just(0), Just(2)],
    ) {
        let budgets = Budgets { quick, plain, guided: usize::MAX, short };
        let found = search_with(&clues, usize::MAX, budgets, NEVER).unwrap();
        prop_assert_eq!(sorted(found), sorted(solutions(&clues)));
    }
}
