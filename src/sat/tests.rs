//! The model, the judge and brute force, held against each other.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::board::{Fleet, Labels, Size};
use crate::limits::Deadline;
use crate::rules::{Fact, Rules, passed_by_judge};
use crate::testing::{all_fleets, any_clues_at_all, seeded, small_rules, solutions};

fn cell_sets(fleets: impl IntoIterator<Item = Fleet>) -> BTreeSet<Vec<String>> {
    fleets.into_iter().map(|fleet| fleet.marks().glyph_rows()).collect()
}

fn every_model(rules: &Rules, facts: &[Fact]) -> Vec<Fleet> {
    let mut sat = Sat::new(rules, facts, Deadline::NEVER);
    let mut fleets = Vec::new();
    while let Some(fleet) = sat.fleet().unwrap() {
        sat.exclude(&fleet);
        fleets.push(fleet);
    }
    fleets
}

#[test]
fn the_models_are_exactly_the_legal_fleets() {
    for rules in small_rules() {
        let models = every_model(&rules, &[]);
        for fleet in &models {
            assert!(passed_by_judge(&rules, None, fleet.clone()).is_ok(), "{rules:?}");
        }
        assert_eq!(cell_sets(models), cell_sets(all_fleets(&rules)), "{rules:?}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_models_of_a_puzzle_are_exactly_its_solutions(clues in any_clues_at_all()) {
        let models = every_model(&clues.rules, &clues.facts());
        prop_assert_eq!(cell_sets(models), cell_sets(solutions(&clues)));
    }

    #[test]
    fn switched_facts_conflict_only_without_a_solution(clues in any_clues_at_all()) {
        let mut sat = Sat::new(&clues.rules, &[], Deadline::NEVER);
        let switches: Vec<Switch> = clues.facts().chunks(1).map(|fact| sat.switch(fact)).collect();
        prop_assert_eq!(sat.conflict(&switches).unwrap().is_some(), solutions(&clues).is_empty());
    }

    #[test]
    fn dimacs_is_the_same_problem(clues in any_clues_at_all()) {
        let mut solver = varisat::Solver::new();
        let text = dimacs(&clues, &Labels::default(), Deadline::NEVER).unwrap();
        solver.add_dimacs_cnf(text.as_bytes()).unwrap();
        prop_assert_eq!(solver.solve().unwrap(), !solutions(&clues).is_empty());
    }
}

#[test]
fn the_deadline_stops_a_pigeonhole_problem() {
    let rules = Rules {
        size: Size::new(12, 12).unwrap(),
        ..Rules::classic().with_fleet(&[2; 29]).unwrap()
    };
    let mut sat = Sat::new(&rules, &[], Deadline::after(Duration::from_millis(20)));
    assert!(sat.fleet().is_err());
    assert!(sat.fleet().is_err());
}
