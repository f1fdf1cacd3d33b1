//! Solving, diagnosing and generating against brute force and against each other.

use proptest::prelude::*;

use super::certify::certify;
use super::*;
use crate::board::{Fleet, Mark, with_width};
use crate::error::ErrorKind;
use crate::limits::Deadline;
use crate::logic::{Claim, Engine, Level, explain};
use crate::rules::{Clues, Rules};
use crate::testing::{any_clues, rules, seeded, solutions};

const NEVER: Deadline = Deadline::NEVER;

fn check_against_brute_force(clues: &Clues, solver: Solver) {
    let all = solutions(clues);
    match solve(clues, solver, NEVER).unwrap() {
        Solutions::Unique(only) => assert_eq!(all, [only]),
        Solutions::Multiple(first, second) => {
            assert_ne!(first, second);
            assert!(all.contains(&first) && all.contains(&second));
            let fixed = fix(clues, &first, &second, NEVER).clues;
            assert_eq!(solutions(&fixed), [first]);
        }
        Solutions::None => {
            assert!(all.is_empty());
            check_is_least_conflict(&conflict(clues, NEVER).clues, clues);
        }
    }
}

/// `core` must be some of `clues` that have no solution, and have one if any is left out.
fn check_is_least_conflict(core: &Clues, clues: &Clues) {
    assert!(solutions(core).is_empty());
    for spare in core.list() {
        assert!(clues.list().contains(&spare));
        let fewer = core.only(core.list().into_iter().filter(|&clue| clue != spare));
        assert!(!solutions(&fewer).is_empty());
    }
}

/// The claims of an unsound technique: "every cell is as in this solution".
fn every_cell_of(solution: &Fleet) -> Vec<Claim> {
    solution.marks().iter().map(|(cell, mark)| Claim { cell, is_ship: mark.is_ship() }).collect()
}

fn is_solved_at<const N: usize>(clues: &Clues, level: Level) -> bool {
    let mut engine = Engine::<N>::new(&clues.rules);
    let mut state = engine.load(clues).unwrap();
    engine.deduce(&mut state, level, NEVER).unwrap();
    state.is_solved()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn verdicts_and_diagnoses_match_brute_force(clues in any_clues(), by_sat: bool) {
        check_against_brute_force(&clues, if by_sat { Solver::Sat } else { Solver::Auto });
    }

    #[test]
    fn the_certificate_catches_an_unsound_technique(clues in any_clues()) {
        let all = solutions(&clues);
        if let Some(first) = all.first() {
            let leads = every_cell_of(first);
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
                let solved =
                    with_width!(fewer.size().bits(), N => is_solved_at::<N>(&fewer, level));
                assert!(!solved, "{name} {level} {item}: {cell:?} is spare");
            }
        }
    }
}

#[test]
fn options_keep_the_level_true() {
    let plain = Generator::new(Rules::classic(), Recipe::default(), NEVER).unwrap();
    let (_, fleet) = plain.generate(Level::Expert, 1, 0, NEVER).unwrap();
    let recipe = Recipe { hidden_tallies: 4, extra_givens: 6, solution: Some(fleet.clone()) };
    let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
    for level in Level::OFFERED {
        let (Puzzle { clues, .. }, solution) = generator.generate(level, 1, 0, NEVER).unwrap();
        assert_eq!(grade(&clues, NEVER), Ok(level));
        assert_eq!(solution, fleet);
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
