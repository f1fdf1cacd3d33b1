//! Solving, diagnosing and generating against brute force and against each other.

use proptest::prelude::*;

use super::certify::certify;
use super::*;
use crate::board::{Mark, with_width};
use crate::error::ErrorKind;
use crate::limits::Deadline;
use crate::logic::{Level, explain};
use crate::rules::Rules;
use crate::testing::{any_clues, rules, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn verdicts_and_diagnoses_match_brute_force(clues in any_clues(), by_sat: bool) {
        let all = solutions(&clues);
        match solve(&clues, if by_sat { Solver::Sat } else { Solver::Auto }, NEVER).unwrap() {
            Solutions::Unique(only) => prop_assert_eq!(all, [only]),
            Solutions::Multiple(first, second) => {
                prop_assert!(first != second && all.contains(&first) && all.contains(&second));
                prop_assert_eq!(solutions(&fix(&clues, &first, &second, NEVER).clues), [first]);
            }
            Solutions::None => {
                let core = conflict(&clues, NEVER).clues;
                prop_assert!(all.is_empty() && solutions(&core).is_empty());
                for spare in core.list() {
                    prop_assert!(clues.list().contains(&spare));
                    prop_assert!(!solutions(&core.only(core.list().into_iter().filter(|&clue| clue != spare))).is_empty());
                }
            }
        }
    }

    /// The unsound technique here is "every open cell is as in the first solution".
    #[test]
    fn the_certificate_catches_an_unsound_technique(clues in any_clues()) {
        let all = solutions(&clues);
        if let Some(first) = all.first() {
            let leads: Vec<_> = first.marks().iter().map(|(cell, mark)| (cell, mark.is_ship())).collect();
            prop_assert_eq!(certify(&clues, first, &leads, NEVER).unwrap(), all.len() == 1);
            prop_assert_eq!(certify(&clues, first, &[], NEVER).unwrap(), all.len() == 1);
        }
    }
}

#[test]
fn puzzles_have_their_level_and_no_spare_given() {
    for (name, items) in [("classic", 12), ("bent", 1), ("diagonal", 1)] {
        let generator =
            Generator::new(&Rules::named(name).unwrap(), Recipe::default(), NEVER).unwrap();
        for (level, item) in itertools::iproduct!(Level::OFFERED, 0..items) {
            let (Puzzle { clues, .. }, solution) =
                generator.generate(level, 3, item, NEVER).unwrap();
            assert_eq!(grade(&clues, NEVER), Ok(level));
            let steps = explain(&clues, &solution, NEVER).unwrap();
            assert_eq!(steps.iter().map(|step| step.reason.level()).max(), Some(level));
            for (cell, _) in clues.given_cells() {
                let mut fewer = clues.clone();
                fewer.givens[cell] = Mark::Unknown;
                with_width!(fewer.size().bits(), N => {
                    let mut engine = crate::logic::Engine::<N>::new(&fewer.rules);
                    let mut state = engine.load(&fewer).unwrap();
                    engine.deduce(&mut state, level, NEVER).unwrap();
                    assert!(!state.is_solved(), "{name} {level} {item}: {cell:?} is spare");
                });
            }
        }
    }
}

#[test]
fn options_keep_the_level_true() {
    let (_, fleet) = Generator::new(Rules::classic(), Recipe::default(), NEVER)
        .unwrap()
        .generate(Level::Expert, 1, 0, NEVER)
        .unwrap();
    let recipe = Recipe { hidden_tallies: 4, extra_givens: 6, solution: Some(fleet.clone()) };
    let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
    for level in Level::OFFERED {
        let (Puzzle { clues, .. }, solution) = generator.generate(level, 1, 0, NEVER).unwrap();
        assert_eq!((grade(&clues, NEVER), &solution), (Ok(level), &fleet));
        assert_eq!(clues.size().lines().filter(|&line| clues.tally(line).is_none()).count(), 4);
        assert!(clues.given_cells().count() >= 6);
    }
}

#[test]
fn a_level_that_a_board_lacks_is_never_lowered() {
    let generator =
        Generator::new(&rules("classic", 2, 2, &[1]), Recipe::default(), NEVER).unwrap();
    assert_eq!(generator.default_level(NEVER), Ok(Level::Easy));
    assert_eq!(
        generator.generate(Level::Hard, 0, 0, NEVER).unwrap_err().kind(),
        ErrorKind::Undecided
    );
}
