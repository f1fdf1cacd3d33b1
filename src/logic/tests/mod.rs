//! The techniques, the explanations and the search against brute force.

mod evidence;
mod explanations;
mod techniques;
mod variant_evidence;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::Level;
use super::search::{Budgets, search_with};
use crate::board::{Fleet, Mark, Size};
use crate::limits::Deadline;
use crate::rules::{Clues, Rules};
use crate::testing::{any_clues_at_all, generated, rules, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

fn sorted(mut fleets: Vec<Fleet>) -> Vec<Fleet> {
    fleets.sort_by(|a, b| a.ships().cmp(b.ships()));
    fleets
}

/// Brute force reaches only small boards, where a set of cells has one word and no line is long.
#[test]
fn the_quick_search_agrees_with_the_others_up_to_its_biggest_board() {
    let by = |clues: &Clues, quick| {
        let budgets = Budgets { quick, plain: usize::MAX, guided: 0, short: 0 };
        sorted(search_with(clues, usize::MAX, budgets, NEVER).unwrap())
    };
    let long_ships = rules("classic", 15, 13, &[15, 9, 4, 2, 2, 1]);
    let usual = |width, height| Rules::classic().with_size(Size::new(width, height).unwrap());
    let mut counts = BTreeSet::new();
    for rules in [long_ships, usual(12, 12).unwrap(), usual(9, 15).unwrap(), usual(15, 15).unwrap()]
    {
        for made in generated(&rules, Level::Easy, 3) {
            let proper = &made.puzzle.clues;
            for (cell, mark) in proper.given_cells() {
                let wrong = if mark.is_ship() { Mark::Water } else { Mark::Middle };
                for other in [Mark::Unknown, wrong] {
                    let mut clues = proper.clone();
                    clues.givens[cell] = other;
                    let found = by(&clues, usize::MAX);
                    assert_eq!(found, by(&clues, 0), "{clues:?}");
                    counts.insert(found.len().min(2));
                }
            }
        }
    }
    assert_eq!(counts, BTreeSet::from([0, 1, 2]));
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
