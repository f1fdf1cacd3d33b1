//! Counts, chances and draws against brute force and against known figures.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::coverage::Layers;
use super::skyline::Effort;
use super::space::FleetSpace;
use super::*;
use crate::board::{Cell, Fleet, Grid, Joined, clumps};
use crate::error::ErrorKind;
use crate::limits::Deadline;
use crate::rules::{Drawing, Fact, Kinds, Rules, ShipTest, Touching};
use crate::testing::{all_fleets, marks, rules, small_rules};

const NEVER: Deadline = Deadline::NEVER;
const CLASSIC: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

fn draws(rules: &Rules, placing: Placing, count: u64) -> Vec<Fleet> {
    let sampler = Sampler::new(rules, placing, NEVER).unwrap();
    (0..count).map(|item| sampler.draw(&mut stream(7, item)).unwrap()).collect()
}

/// For each cell, the share of these fleets that cover it.
fn shares(fleets: &[Fleet]) -> Grid<f64> {
    let mut shares = Grid::filled(fleets[0].size(), 0.0);
    for cell in fleets.iter().flat_map(Fleet::cells) {
        shares[cell] += 1.0 / fleets.len() as f64;
    }
    shares
}

/// The greatest difference between the two grids in any cell.
fn furthest(a: &Grid<f64>, b: &Grid<f64>) -> f64 {
    a.iter().map(|(cell, value)| (value - b[cell]).abs()).fold(0.0, f64::max)
}

#[test]
fn counts_and_chances_match_brute_force() {
    for rules in small_rules() {
        let fleets = all_fleets(&rules);
        assert_eq!(count(&rules, NEVER), Ok(Count::Exact(fleets.len() as u128)), "{rules:?}");
        if !fleets.is_empty() {
            let exact = exact_chances(&rules, NEVER).unwrap();
            assert!(furthest(&exact, &shares(&fleets)) < 1e-9, "{rules:?}");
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
    let Ok(Count::Estimate { mean, stderr, .. }) =
        count(Rules::classic(), Deadline::after(std::time::Duration::ZERO))
    else {
        panic!("no estimate");
    };
    assert!((mean - 1_855_545_978_831_780.0).abs() < 4.0 * stderr);
    assert!(stderr < mean / 100.0);
}

#[test]
fn draws_are_uniform_on_a_small_and_on_a_crowded_board() {
    const DRAWS_PER_FLEET: u64 = 30;
    for rules in [rules("classic", 4, 4, &[3, 2]), rules("classic", 6, 5, &[4, 3, 3, 2, 2, 1])] {
        let mut seen: HashMap<Fleet, f64> =
            all_fleets(&rules).into_iter().map(|fleet| (fleet, 0.0)).collect();
        let fleets = seen.len() as f64;
        for fleet in draws(&rules, Placing::Uniform, DRAWS_PER_FLEET * seen.len() as u64) {
            *seen.get_mut(&fleet).unwrap() += 1.0;
        }
        let expected = DRAWS_PER_FLEET as f64;
        let chi_square: f64 =
            seen.values().map(|count| (count - expected).powi(2) / expected).sum();
        let deviation = (2.0 * fleets).sqrt();
        assert!((chi_square - fleets).abs() < 4.0 * deviation, "{chi_square} on {fleets}");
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

/// The cells of the six ships of a classic fleet that are longer than one cell.
fn big_ship_cells(fleet: &Fleet) -> Vec<Cell> {
    fleet.ships()[..6].iter().flat_map(|ship| ship.cells().to_vec()).collect()
}

#[test]
fn compact_leaves_the_most_room() {
    let fleets = draws(Rules::classic(), Placing::Compact, 200);
    let layouts: HashSet<Vec<Cell>> = fleets.iter().map(big_ship_cells).collect();
    assert!(layouts.len() > 80, "{}", layouts.len());
    for layout in layouts {
        let is_free = |cell: &Cell| !layout.iter().any(|ship| ship.is_near(*cell));
        assert_eq!(Rules::classic().size.cells().filter(is_free).count(), 60);
    }
}

#[test]
fn edges_keeps_to_the_border() {
    let border = [0, 9];
    for cell in draws(Rules::classic(), Placing::Edges, 50).iter().flat_map(big_ship_cells) {
        assert!(border.contains(&cell.row) || border.contains(&cell.col));
    }
    assert!(Sampler::new(&rules("bent", 2, 2, &[3]), Placing::Edges, NEVER).is_ok());
    assert!(Sampler::new(&rules("carrier", 10, 10, &[6]), Placing::Edges, NEVER).is_err());
}

/// The facts after some misses, and one hit that sank nothing.
fn wounded(rules: &Rules, hit: Cell, misses: &[Cell]) -> Vec<Fact> {
    let within = Some(Arc::new(Grid::from_fn(rules.size, |cell| cell == hit)));
    let sunk = ShipTest { kinds: Kinds::ALL, cells: vec![hit], hits: None, within };
    let mut facts: Vec<Fact> = misses.iter().map(|&cell| Fact::cell(cell, false)).collect();
    facts.push(Fact::cell(hit, true));
    facts.push(Fact::Ships { test: sunk, count: 0 });
    facts
}

fn meets(rules: &Rules, fleet: &Fleet, fact: &Fact) -> bool {
    let weights = fleet.ships().iter().map(|ship| fact.weight(rules.kind_of(ship).unwrap(), ship));
    weights.sum::<usize>() == fact.count()
}

#[test]
fn sampled_chances_match_exact_ones_around_a_wounded_ship() {
    let rules = rules("classic", 8, 8, &[4, 3, 3, 2, 2, 1, 1, 1]);
    let facts = wounded(&rules, Cell::new(2, 3), &[Cell::new(2, 5), Cell::new(6, 1)]);
    let space = FleetSpace::<2>::of(&rules, &facts);
    let unlimited = Effort { layer_bytes: u64::MAX, work: u64::MAX, deadline: NEVER };
    let exact = chances::exact(&space, unlimited, Layers::Keep).unwrap().unwrap();
    let sampled = chances::sampled(&space, NEVER).unwrap();
    assert!(furthest(&exact.cells, &sampled.cells) < 0.01);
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
            let mut fleets = all_fleets(&rules);
            fleets.retain(|fleet| facts.iter().all(|fact| meets(&rules, fleet, fact)));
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
        assert!(found.margin.is_none(), "{known:?}");
        assert!(furthest(&found.cells, &shares(&fleets)) < 1e-9, "{known:?}");
    }
}

#[test]
fn touching_marks_are_legal_exactly_when_they_can_be_divided() {
    for rules in small_rules() {
        let legal: HashSet<Vec<Cell>> =
            all_fleets(&rules).iter().map(|fleet| fleet.marks().ship_cells()).collect();
        let loose = Rules { touching: Touching::Freely, ..rules.clone() };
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
    let touching = rules("five-ships", 4, 4, &[4, 3, 3]);
    let verdict = verify(&touching, None, &Drawing::of_marks(&block), NEVER).unwrap();
    assert!(!verdict.is_legal());
}
