//! Counts, chances and draws against brute force and against known figures.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::skyline::Effort;
use super::space::Space;
use super::*;
use crate::board::{Cell, Fleet, Grid, Joined, clumps};
use crate::error::ErrorKind;
use crate::limits::Deadline;
use crate::rules::{Drawing, Fact, Kinds, Rules, ShipTest};
use crate::testing::{all_fleets, marks, rules, small_rules};

const NEVER: Deadline = Deadline::NEVER;
const CLASSIC: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

fn draws(rules: &Rules, style: Placing, count: u64) -> Vec<Fleet> {
    let sampler = Sampler::new(rules, style, NEVER).unwrap();
    (0..count).map(|item| sampler.draw(&mut stream(7, item)).unwrap()).collect()
}

fn shares(fleets: &[Fleet]) -> Grid<f64> {
    let mut shares = Grid::filled(fleets[0].size(), 0.0);
    fleets.iter().flat_map(Fleet::cells).for_each(|cell| shares[cell] += 1.0 / fleets.len() as f64);
    shares
}

fn furthest(a: &Grid<f64>, b: &Grid<f64>) -> f64 {
    a.iter().map(|(cell, value)| (value - b[cell]).abs()).fold(0.0, f64::max)
}

#[test]
fn counts_and_chances_match_brute_force() {
    for rules in small_rules() {
        let fleets = all_fleets(&rules);
        assert_eq!(count(&rules, NEVER), Ok(Count::Exact(fleets.len() as u128)), "{rules:?}");
        if !fleets.is_empty() {
            assert!(
                furthest(&exact_chances(&rules, NEVER).unwrap(), &shares(&fleets)) < 1e-9,
                "{rules:?}"
            );
        }
    }
}

#[test]
fn counts_match_the_published_figures() {
    for (rules, fleets) in [
        (rules("classic", 4, 4, &[2, 1]), 184),
        (rules("classic", 6, 6, &[3, 2, 2, 1, 1, 1]), 894_296),
        (rules("classic", 11, 4, &CLASSIC), 0),
        (rules("classic", 7, 7, &CLASSIC), 406_664),
        (rules("classic", 8, 8, &CLASSIC), 20_774_262_284),
        (rules("classic", 10, 10, &CLASSIC), 1_855_545_978_831_780),
        (rules("classic", 10, 10, &[5, 4, 3, 3, 2]), 1_925_751_392),
        (rules("five-ships", 6, 6, &[5, 4, 3, 3, 2]), 3_343_568),
    ] {
        assert_eq!(count(&rules, NEVER), Ok(Count::Exact(fleets)));
    }
}

#[test]
fn a_count_that_runs_out_of_time_is_estimated_within_its_error() {
    let Ok(Count::Estimate { mean, stderr }) =
        count(Rules::classic(), Deadline::after(std::time::Duration::ZERO))
    else {
        panic!("no estimate");
    };
    assert!((mean - 1_855_545_978_831_780.0).abs() < 4.0 * stderr && stderr < mean / 100.0);
}

#[test]
fn draws_are_uniform_on_a_small_and_on_a_crowded_board() {
    for rules in [rules("classic", 4, 4, &[3, 2]), rules("classic", 6, 5, &[4, 3, 3, 2, 2, 1])] {
        let mut seen: HashMap<Fleet, f64> =
            all_fleets(&rules).into_iter().map(|fleet| (fleet, 0.0)).collect();
        let kinds = seen.len() as f64;
        draws(&rules, Placing::Uniform, 30 * seen.len() as u64)
            .iter()
            .for_each(|fleet| *seen.get_mut(fleet).unwrap() += 1.0);
        let chi_square: f64 = seen.values().map(|count| (count - 30.0).powi(2) / 30.0).sum();
        assert!((chi_square - kinds).abs() < 4.0 * (2.0 * kinds).sqrt(), "{chi_square} on {kinds}");
    }
}

#[test]
fn the_walk_gives_each_cell_its_exact_chance() {
    let drawn = shares(&draws(Rules::classic(), Placing::Uniform, 40_000));
    for (row, col, chance) in
        [(0, 0, 0.2363), (0, 2, 0.2564), (1, 1, 0.1477), (2, 2, 0.2039), (4, 4, 0.1825)]
    {
        assert!((drawn[Cell::new(row, col)] - chance).abs() < 0.008, "{row},{col}");
    }
}

#[test]
fn a_fleet_that_does_not_fit_is_refused() {
    for rules in [
        rules("classic", 11, 4, &CLASSIC),
        rules("classic", 10, 10, &[1; 26]),
        rules("classic", 4, 4, &[5]),
    ] {
        assert_eq!(
            check_fit(&rules, NEVER).map_err(|error| error.kind()),
            Err(ErrorKind::Impossible)
        );
    }
}

#[test]
fn compact_leaves_the_most_room_and_edges_keeps_to_the_border() {
    let big = |fleet: &Fleet| {
        fleet.ships()[..6].iter().flat_map(|ship| ship.cells().to_vec()).collect::<Vec<_>>()
    };
    let layouts: HashSet<Vec<Cell>> =
        draws(Rules::classic(), Placing::Compact, 200).iter().map(big).collect();
    assert!(layouts.len() > 80, "{}", layouts.len());
    for cells in layouts {
        assert_eq!(
            Rules::classic()
                .size
                .cells()
                .filter(|cell| !cells.iter().any(|ship| ship.is_near(*cell)))
                .count(),
            60
        );
    }
    let edges = draws(Rules::classic(), Placing::Edges, 50);
    assert!(
        edges
            .iter()
            .flat_map(big)
            .all(|cell| [cell.row, cell.col].iter().any(|line| [0, 9].contains(line)))
    );
    assert!(Sampler::new(&rules("bent", 2, 2, &[3]), Placing::Edges, NEVER).is_ok());
    assert!(Sampler::new(&rules("carrier", 10, 10, &[6]), Placing::Edges, NEVER).is_err());
}

fn wounded(rules: &Rules, hit: Cell, misses: &[Cell]) -> Vec<Fact> {
    let within = Some(Arc::new(Grid::from_fn(rules.size, |cell| cell == hit)));
    let afloat = Fact::Ships {
        test: ShipTest { kinds: Kinds::ALL, cells: vec![hit], hits: None, within },
        count: 0,
    };
    misses
        .iter()
        .map(|&cell| Fact::cell(cell, false))
        .chain([Fact::cell(hit, true), afloat])
        .collect()
}

#[test]
fn sampled_chances_match_exact_ones_around_a_wounded_ship() {
    let rules = rules("classic", 8, 8, &[4, 3, 3, 2, 2, 1, 1, 1]);
    let space = Space::<2>::of(
        &rules,
        &wounded(&rules, Cell::new(2, 3), &[Cell::new(2, 5), Cell::new(6, 1)]),
    );
    let exact = chances::exact(
        &space,
        Effort { layer_bytes: usize::MAX, work: usize::MAX, deadline: NEVER },
        true,
    );
    assert!(
        furthest(&exact.unwrap().unwrap().cells, &chances::sampled(&space, NEVER).unwrap().cells)
            < 0.01
    );
}

#[test]
fn chances_under_facts_match_brute_force() {
    let salvo = Fact::Cells {
        cells: vec![Cell::new(0, 0), Cell::new(1, 2), Cell::new(2, 2), Cell::new(2, 0)],
        kinds: Kinds::ALL,
        count: 2,
    };
    for rules in small_rules().into_iter().filter(|rules| rules.size.width() > 2) {
        for facts in [wounded(&rules, Cell::new(0, 1), &[Cell::new(2, 2)]), vec![salvo.clone()]] {
            let weight = |fact: &Fact, fleet: &Fleet| {
                fleet
                    .ships()
                    .iter()
                    .map(|ship| fact.weight(rules.kind_of(ship).unwrap(), ship))
                    .sum::<usize>()
            };
            let mut fleets = all_fleets(&rules);
            fleets.retain(|fleet| facts.iter().all(|fact| weight(fact, fleet) == fact.count()));
            match chances(&rules, &facts, NEVER).unwrap() {
                None => assert!(fleets.is_empty(), "{rules:?}"),
                Some(found) => assert!(
                    furthest(&found.cells, &shares(&fleets)) < found.margin.unwrap_or(1e-9),
                    "{rules:?}"
                ),
            }
        }
    }
}

#[test]
fn chances_are_exact_once_some_ships_are_certain() {
    let rules = Rules::named("mini").unwrap();
    let all = all_fleets(&rules);
    for (truth, ship) in all.iter().step_by(499).zip((0..4).cycle()) {
        let known = &truth.ships()[ship];
        let facts: Vec<Fact> = known
            .cells()
            .iter()
            .map(|&cell| Fact::Piece { cell, piece: known.piece(cell) })
            .collect();
        let fleets: Vec<Fleet> =
            all.iter().filter(|fleet| fleet.ships().contains(known)).cloned().collect();
        let found = chances(&rules, &facts, NEVER).unwrap().unwrap();
        assert!(
            found.margin.is_none() && furthest(&found.cells, &shares(&fleets)) < 1e-9,
            "{known:?}"
        );
    }
}

#[test]
fn touching_marks_are_legal_exactly_when_they_can_be_divided() {
    for rules in small_rules() {
        let legal: HashSet<Vec<Cell>> =
            all_fleets(&rules).iter().map(|fleet| fleet.marks().ship_cells()).collect();
        let loose = Rules { touching: crate::rules::Touching::Freely, ..rules.clone() };
        for fleet in all_fleets(&loose).iter().step_by(7) {
            let verdict = verify(&rules, None, &Drawing::of_marks(&fleet.marks()), NEVER).unwrap();
            assert_eq!(
                verdict.is_legal(),
                legal.contains(&fleet.marks().ship_cells()),
                "{rules:?} {fleet:?}"
            );
        }
    }
    let block = marks("###./###./###./...#");
    assert_eq!(clumps(&block.ship_cells(), Joined::BySide).len(), 2);
    assert!(
        !verify(&rules("five-ships", 4, 4, &[4, 3, 3]), None, &Drawing::of_marks(&block), NEVER)
            .unwrap()
            .is_legal()
    );
}
