//! The techniques and the search against brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::finding::Grain;
use super::search::{Budgets, search_with};
use super::simplest::Prefer;
use super::techniques::{cases, line_pair};
use super::*;
use crate::board::{Bits, Fleet, Frame};
use crate::limits::Deadline;
use crate::rules::Clues;
use crate::testing::{any_clues, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

/// Takes the simplest step until there is none, and holds each finding against the ship cells of
/// every solution. The techniques that found something join `used`.
fn check_each_step(
    clues: &Clues,
    truths: &[Bits<2>],
    used: &mut BTreeSet<&'static str>,
) -> Result<(), Clash> {
    let mut engine = Engine::<2>::new(&clues.rules);
    let mut state = engine.load(clues)?;
    loop {
        let next = engine.simplest(&mut state, Level::Master, Prefer::First, NEVER)?;
        // Master techniques are asked out of turn too, as small boards seldom need them.
        let mut stuck = state;
        engine.deduce(&mut stuck, Level::Medium, NEVER)?;
        let by_pair = line_pair::find(&engine, &stuck, Grain::Step)?;
        let by_cases = cases::find(&mut engine, &stuck)?;
        for found in [next, by_pair, by_cases].iter().flatten() {
            let true_of = |&truth| (found.ship - truth).is_empty() && !found.water.meets(truth);
            assert!(truths.iter().all(true_of), "{found:?} in {clues:?}");
            used.insert(found.reason.technique());
        }
        let Some(next) = next else { return Ok(()) };
        engine.apply(&mut state, &next)?;
    }
}

#[test]
fn every_technique_is_sound() {
    let mut runner = TestRunner::new(seeded(1));
    let mut used = BTreeSet::new();
    for _ in 0..2500 {
        let clues = any_clues().new_tree(&mut runner).unwrap().current();
        let frame = Frame::<2>::new(clues.size());
        let truths: Vec<_> =
            solutions(&clues).iter().map(|fleet| frame.bits(fleet.cells())).collect();
        let outcome = check_each_step(&clues, &truths, &mut used);
        assert!(outcome.is_ok() || truths.is_empty(), "{outcome:?} in {clues:?}");
    }
    assert_eq!(used.len(), 11, "only {used:?} were tested");
}

fn sorted(mut fleets: Vec<Fleet>) -> Vec<Fleet> {
    fleets.sort_by(|a, b| a.ships().cmp(b.ships()));
    fleets
}

/// The lowest level whose techniques, applied in bulk, solve a proper puzzle.
fn level_in_bulk(clues: &Clues) -> Level {
    let mut engine = Engine::<2>::new(&clues.rules);
    for level in Level::ALL {
        let mut state = engine.load(clues).unwrap();
        engine.deduce(&mut state, level, NEVER).unwrap();
        if state.is_solved() {
            return level;
        }
    }
    Level::Search
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_search_finds_exactly_the_solutions(
        clues in any_clues(),
        plain in prop_oneof![Just(0), Just(3), Just(usize::MAX)],
    ) {
        let budgets = Budgets { plain, guided: usize::MAX };
        let found = search_with(&clues, usize::MAX, budgets, NEVER).unwrap();
        prop_assert_eq!(sorted(found), sorted(solutions(&clues)));
    }

    #[test]
    fn small_steps_and_bulk_agree_on_the_level(clues in any_clues()) {
        if let [solution] = &solutions(&clues)[..] {
            let steps = explain(&clues, solution, NEVER).unwrap();
            let hardest = steps.iter().map(|step| step.reason.level()).max();
            prop_assert_eq!(hardest.unwrap_or(Level::Easy), level_in_bulk(&clues));
            for step in steps {
                let is_supposition = step.reason.technique() == "supposition";
                prop_assert_eq!(step.refutation.is_some(), is_supposition);
            }
        }
    }
}
