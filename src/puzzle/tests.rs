//! Solving, diagnosing and generating against brute force and against each other.

use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;

use super::certify::{Leads, certify};
use super::fairness::Fairness;
use super::*;
use crate::board::{Fleet, Mark, Size, with_width};
use crate::error::ErrorKind;
use crate::limits::{DEFAULT_TIME, Deadline};
use crate::logic::{Engine, Level};
use crate::rules::{Clues, Rules, Variant};
use crate::sat::{Claim, Sat};
use crate::testing::{any_clues_at_all, generated, rules, seeded, solutions};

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

/// Whether the techniques of a level solve a puzzle, with few enough cells open at its first supposition.
fn is_fairly_solved<const N: usize>(clues: &Clues, level: Level) -> bool {
    let mut engine = Engine::<N>::new(&clues.rules);
    let mut state = engine.load(clues).unwrap();
    engine.deduce_directly(&mut state, level).unwrap();
    let most_open = Fairness::new(&clues.rules, &Recipe::default(), level).most_open;
    let has_few_open = state.open.len() <= most_open;
    engine.deduce(&mut state, level, None, NEVER).unwrap();
    has_few_open && state.is_solved()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn verdicts_and_diagnoses_match_brute_force(clues in any_clues_at_all(), by_sat: bool) {
        check_against_brute_force(&clues, if by_sat { Solver::Sat } else { Solver::Auto });
    }

    #[test]
    fn the_certificate_catches_an_unsound_technique(clues in any_clues_at_all()) {
        let all = solutions(&clues);
        if let Some(first) = all.first() {
            let opening = Leads { opening: every_cell_of(first), later: Vec::new() };
            let later = Leads { opening: Vec::new(), later: every_cell_of(first) };
            for leads in [opening, later, Leads::default()] {
                let is_certified = certify(&clues, first, &leads, u64::MAX, NEVER).unwrap();
                prop_assert_eq!(is_certified, all.len() == 1);
            }
        }
    }
}

#[test]
fn puzzles_have_their_level_and_no_spare_given() {
    for (name, items) in [("classic", 12), ("bent", 1), ("diagonal", 1)] {
        let generator =
            Generator::new(&Rules::named(name).unwrap(), Recipe::default(), NEVER).unwrap();
        for (level, item) in itertools::iproduct!(Level::MIXED, 0..items) {
            let clues = generator.generate(level, 3, item, NEVER).unwrap().puzzle.clues;
            assert_eq!(grade(&clues, NEVER), Ok(level));
            for (cell, _) in clues.given_cells() {
                let mut fewer = clues.clone();
                fewer.givens[cell] = Mark::Unknown;
                let solved =
                    with_width!(fewer.size().bits(), N => is_fairly_solved::<N>(&fewer, level));
                assert!(!solved, "{name} {level} {item}: {cell:?} is spare");
            }
        }
    }
}

#[test]
fn the_opening_of_an_explanation_follows_from_the_cells_alone() {
    for (variant, level) in itertools::iproduct!(Variant::ALL, Level::MIXED) {
        let recipe = Recipe { variant, ..Recipe::default() };
        let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
        let Generated { puzzle, walk, .. } = generator.generate(level, 1, 0, NEVER).unwrap();
        let Leads { opening, .. } = Leads::of(&puzzle.clues, &walk.steps);
        assert!(variant != Variant::Classic || !opening.is_empty());
        let mut sat = Sat::of_cells(Rules::classic(), &puzzle.clues.facts(), None, NEVER);
        assert_eq!(sat.prove(&opening), Ok(true), "{variant} {level}");
    }
}

#[test]
fn options_keep_the_level_true() {
    let plain = Generator::new(Rules::classic(), Recipe::default(), NEVER).unwrap();
    let fleet = plain.generate(Level::Expert, 1, 0, NEVER).unwrap().solution;
    let recipe = Recipe {
        hidden_tallies: Some(4),
        extra_givens: 6,
        solution: Some(fleet.clone()),
        ..Recipe::default()
    };
    let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
    for level in Level::MIXED {
        let Generated { puzzle: Puzzle { clues, .. }, solution, .. } =
            generator.generate(level, 1, 0, NEVER).unwrap();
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

fn square(side: usize) -> Rules {
    Rules::classic().with_size(Size::new(side, side).unwrap()).unwrap()
}

#[test]
fn the_classic_board_has_the_limits_of_the_manual() {
    let limits = Level::MADE.map(|level| {
        let Fairness { effort, suppositions, longest_step, most_open } =
            Fairness::new(Rules::classic(), &Recipe::default(), level);
        (effort, suppositions, longest_step, most_open)
    });
    let manual = [
        (1..=38, 0, 200, 32),
        (39..=62, 0, 260, 32),
        (63..=125, 3, 400, 32),
        (126..=310, 8, 600, 35),
        (311..=775, 16, 1500, 100),
    ];
    assert_eq!(limits, manual);
    let hiding = Recipe { hidden_tallies: Some(1), ..Recipe::default() };
    assert_eq!(Fairness::new(Rules::classic(), &hiding, Level::Expert).most_open, 32);
}

#[test]
fn puzzles_are_fair_on_small_and_big_boards() {
    for (side, count) in [(6, 20), (10, 20), (17, 2)] {
        let rules = square(side);
        let mut efforts = Vec::new();
        for level in Level::MIXED {
            let fairness = Fairness::new(&rules, &Recipe::default(), level);
            let mut of_level = Vec::new();
            for Generated { puzzle, walk, .. } in generated(&rules, level, count) {
                assert!(fairness.miss(&walk).is_fair(), "{side} {level}: {walk:?}");
                assert_eq!(grade(&puzzle.clues, NEVER), Ok(level));
                of_level.push(walk.effort());
            }
            efforts.push(of_level);
        }
        for (lower, higher) in efforts.iter().tuple_windows() {
            assert!(lower.iter().max() < higher.iter().min(), "{side}: {efforts:?}");
        }
    }
}

#[test]
fn a_setter_chooses_the_kind_of_the_givens() {
    for (givens, is_ship) in [(Givens::Pieces, true), (Givens::Water, false)] {
        let recipe = Recipe { givens, extra_givens: 2, ..Recipe::default() };
        let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
        for level in Level::MIXED {
            let clues = generator.generate(level, 1, 0, NEVER).unwrap().puzzle.clues;
            assert_eq!(grade(&clues, NEVER), Ok(level));
            assert!(clues.given_cells().count() >= 2);
            assert!(clues.given_cells().all(|(_, mark)| mark.is_ship() == is_ship));
        }
    }
}

#[test]
fn a_level_beyond_reach_is_refused_before_any_work_unless_time_is_allowed() {
    let reach =
        |side, level, time| reach::check_reach(&square(side), Variant::Classic, level, time);
    assert_eq!(reach(30, Level::Expert, DEFAULT_TIME), Ok(()));
    assert_eq!(reach(50, Level::Hard, DEFAULT_TIME), Ok(()));
    assert_eq!(reach(40, Level::Expert, DEFAULT_TIME).unwrap_err().kind(), ErrorKind::Undecided);
    assert_eq!(reach(40, Level::Expert, Duration::from_hours(1)), Ok(()));
    assert_eq!(reach(10, Level::Search, DEFAULT_TIME).unwrap_err().kind(), ErrorKind::Input);
}
