//! Explanations and hints: true, complete, and with nothing to spare.

use std::time::Duration;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::NEVER;
use crate::board::{Fleet, Mark, Ship};
use crate::limits::Deadline;
use crate::logic::{Contradiction, Level, Reason, Step, VariantReason, explain, next_steps};
use crate::puzzle::{Generated, grade};
use crate::rules::{Clues, Rules, Variant};
use crate::testing::{
    any_clues_at_all, clues, generated, generated_as, needs_nesting, only_solution, seeded,
    solutions,
};

fn assert_true(step: &Step, solution: &Fleet) {
    let marks = solution.marks();
    assert!(step.ship.iter().all(|&cell| marks[cell].is_ship()), "{step:?}");
    assert!(!step.water.iter().any(|&cell| marks[cell].is_ship()), "{step:?}");
    assert!(step.struck().is_none_or(|place| !solution.ships().contains(place)), "{step:?}");
}

/// Every step must be true, and each open cell decided exactly once.
fn assert_solves(steps: &[Step], clues: &Clues, solution: &Fleet) {
    for step in steps {
        assert_true(step, solution);
    }
    let decided = steps.iter().flat_map(|step| step.ship.iter().chain(&step.water)).copied();
    let open = clues.givens.cells_where(|&mark| mark == Mark::Unknown);
    assert_eq!(decided.sorted().collect_vec(), open);
}

/// Whether a step, or any within it, says that it counts on a strike.
fn counts_on(step: &Step, place: &Ship) -> bool {
    let Some(refutation) = step.refutation() else { return step.discounted.contains(place) };
    let is_at_place =
        refutation.contradiction == Contradiction::Struck && refutation.clash == place.cells();
    is_at_place
        || refutation.discounted.contains(place)
        || refutation.chain.iter().any(|link| counts_on(link, place))
}

/// Returns how many strikes there are.
fn assert_every_strike_is_used(steps: &[Step]) -> usize {
    let mut strikes = 0;
    for (index, step) in steps.iter().enumerate() {
        if let Some(place) = step.struck() {
            assert!(steps[index + 1..].iter().any(|later| counts_on(later, place)), "{place:?}");
            strikes += 1;
        }
    }
    strikes
}

/// The lowest level that has what a step uses, apart from how many places a struck ship had.
fn level_of(step: &Step) -> Level {
    if let Reason::Variant(VariantReason::Ways { sum, ways }) = &step.reason {
        return match ways.len() {
            1 if sum.open <= 5 && step.technique() == "sum" => Level::Easy,
            1..=3 if sum.open <= 8 => Level::Medium,
            _ => Level::Hard,
        };
    }
    let Some(refutation) = step.refutation() else {
        return match step.technique() {
            "no-room" | "growth" | "only-place" | "number-pair" => Level::Medium,
            "spare-cell" | "line-pair" | "capacity" => Level::Hard,
            "search" => Level::Search,
            _ => Level::Easy,
        };
    };
    let of_clash = match refutation.contradiction {
        Contradiction::NotInFleet
        | Contradiction::Surplus { .. }
        | Contradiction::Struck
        | Contradiction::Stranded { .. }
        | Contradiction::NoPlace { .. } => Level::Medium,
        Contradiction::Pair(_) | Contradiction::Capacity(_) => Level::Hard,
        _ => Level::Easy,
    };
    match refutation.chain.iter().map(level_of).fold(of_clash, Level::max) {
        Level::Easy => Level::Hard,
        Level::Medium => Level::Expert,
        _ => Level::Master,
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn small_steps_and_bulk_agree_on_the_level(clues in any_clues_at_all()) {
        if let [solution] = &solutions(&clues)[..] {
            let walk = explain(&clues, solution, NEVER).unwrap();
            assert_solves(&walk.steps, &clues, solution);
            assert_every_strike_is_used(&walk.steps);
            prop_assert_eq!(grade(&clues, NEVER), Ok(walk.level));
            prop_assert!(walk.steps.iter().all(|step| level_of(step) <= walk.level));
        }
    }
}

#[test]
fn generated_puzzles_are_explained_within_their_level_with_no_idle_strike() {
    let mut strikes = 0;
    for (variant, level) in iproduct!(Variant::ALL, Level::MADE) {
        let count = match (variant, level) {
            (Variant::Classic, Level::Master) => 2,
            (Variant::Classic, _) => 20,
            (_, Level::Master) => 1,
            _ => 6,
        };
        for Generated { puzzle, solution, walk } in
            generated_as(variant, Rules::classic(), level, count)
        {
            assert_solves(&walk.steps, &puzzle.clues, &solution);
            assert!(walk.steps.iter().all(|step| level_of(step) <= level));
            assert_eq!(explain(&puzzle.clues, &solution, NEVER).unwrap().steps, walk.steps);
            strikes += assert_every_strike_is_used(&walk.steps);
        }
    }
    assert!(strikes > 10, "only {strikes} strikes");
}

#[test]
fn a_nested_step_shows_the_suppositions_within_it() {
    let clues = needs_nesting();
    let solution = only_solution(&clues);
    let walk = explain(&clues, &solution, NEVER).unwrap();
    assert_solves(&walk.steps, &clues, &solution);
    assert_eq!(walk.level, Level::Master);
    assert_eq!(walk.steps.iter().map(Step::depth).max(), Some(2));
    assert!(walk.steps.iter().all(|step| step.reason != Reason::Trial));
}

#[test]
fn where_no_technique_applies_a_cell_is_taken_by_trial() {
    let givens = ".........../.........^./.........../...o......./.^........./.......~.../\
                  ...^......./.........../.........../.........../.<......+..";
    let clues = clues(&Rules::classic().lengths(), "?3?21223???", "1???1?03??1", givens);
    let solution = only_solution(&clues);
    let walk = explain(&clues, &solution, NEVER).unwrap();
    assert_solves(&walk.steps, &clues, &solution);
    assert_eq!(walk.level, Level::Search);
    assert!(walk.steps.iter().any(|step| step.technique() == "search" && step.depth() == 3));
}

#[test]
fn an_explanation_that_runs_out_of_time_is_an_error_and_not_a_part() {
    let clues = needs_nesting();
    let solution = only_solution(&clues);
    let out_of_time = Deadline::after(Duration::ZERO);
    assert_eq!(
        explain(&clues, &solution, out_of_time).unwrap_err(),
        out_of_time.check().unwrap_err()
    );
}

#[test]
fn each_hint_decides_a_cell_after_the_strikes_that_it_needs() {
    let mut strikes = 0;
    let mut puzzles = generated(Rules::classic(), Level::Expert, 10);
    for &variant in &Variant::ALL[1..] {
        puzzles.extend(generated_as(variant, Rules::classic(), Level::Expert, 3));
    }
    for Generated { puzzle, solution, .. } in puzzles {
        let mut marks = puzzle.clues.givens.clone();
        while marks.iter().any(|(_, &mark)| mark == Mark::Unknown) {
            let steps = next_steps(&puzzle.clues, &marks, &solution, NEVER).unwrap();
            let (last, before) = steps.split_last().unwrap();
            assert!(before.iter().all(|step| step.struck().is_some()));
            assert!(!last.ship.is_empty() || !last.water.is_empty());
            assert_true(last, &solution);
            strikes += assert_every_strike_is_used(&steps);
            for &cell in last.ship.iter().chain(&last.water) {
                assert_eq!(marks[cell], Mark::Unknown);
                marks[cell] = solution.marks()[cell];
            }
        }
    }
    assert!(strikes > 0);
}
