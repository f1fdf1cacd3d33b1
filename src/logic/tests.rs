//! The techniques and the search against brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::limits::Deadline;
use crate::testing::{any_clues, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

#[test]
fn every_technique_is_sound() {
    let mut runner = TestRunner::new(seeded(1));
    let mut used = BTreeSet::new();
    for _ in 0..2500 {
        let clues = any_clues().new_tree(&mut runner).unwrap().current();
        let mut engine = Engine::<2>::new(&clues.rules);
        let truths: Vec<_> =
            solutions(&clues).iter().map(|fleet| engine.frame().bits(fleet.cells())).collect();
        let steps = engine.load(&clues).and_then(|mut state| {
            loop {
                // Master techniques are asked out of turn too, as small boards seldom need them.
                let next = engine.simplest(&mut state, Level::Master, false, NEVER)?;
                let mut closed = state;
                engine.deduce(&mut closed, Level::Medium, NEVER)?;
                let pair = techniques::line_pair::find(&engine, &closed, finding::Grain::Step)?;
                for found in
                    [next, pair, techniques::cases::find(&mut engine, &closed)?].iter().flatten()
                {
                    let true_of =
                        |&truth| (found.ship - truth).is_empty() && !found.water.meets(truth);
                    assert!(truths.iter().all(true_of), "{found:?} in {clues:?}");
                    used.insert(found.reason.technique());
                }
                let Some(next) = next else { return Ok(()) };
                engine.apply(&mut state, &next)?;
            }
        });
        assert!(steps.is_ok() || truths.is_empty(), "{steps:?} in {clues:?}");
    }
    assert_eq!(used.len(), 11, "only {used:?} were tested");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_search_finds_exactly_the_solutions(clues in any_clues(), plain_steps in prop_oneof![Just(0), Just(3), Just(usize::MAX)]) {
        let mut found = search::search_with(&clues, usize::MAX, plain_steps, usize::MAX, NEVER).unwrap();
        let mut all = solutions(&clues);
        found.sort_by(|a, b| a.ships().cmp(b.ships()));
        all.sort_by(|a, b| a.ships().cmp(b.ships()));
        prop_assert_eq!(found, all);
    }

    #[test]
    fn small_steps_and_bulk_agree_on_the_level(clues in any_clues()) {
        if let [solution] = &solutions(&clues)[..] {
            let steps = explain(&clues, solution, NEVER).unwrap();
            let mut engine = Engine::<2>::new(&clues.rules);
            let solves = |&level: &Level| {
                let mut state = engine.load(&clues).unwrap();
                engine.deduce(&mut state, level, NEVER).unwrap();
                state.is_solved()
            };
            let level = Level::ALL.into_iter().find(solves).unwrap_or(Level::Search);
            prop_assert_eq!(steps.iter().map(|step| step.reason.level()).max().unwrap_or(Level::Easy), level);
            prop_assert!(steps.iter().all(|step| step.refutation.is_some() == (step.reason.technique() == "supposition")));
        }
    }
}
