//! `simulate`: its figures, and the games that they come from.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{Desk, column, json_lines};

fn shots(game: &Value) -> Vec<[usize; 2]> {
    serde_json::from_value(game["shots"].clone()).unwrap()
}

fn ship_cells(game: &Value) -> BTreeSet<[usize; 2]> {
    let grid: Vec<String> = serde_json::from_value(game["grid"].clone()).unwrap();
    let mut cells = BTreeSet::new();
    for (row, marks) in grid.iter().enumerate() {
        for (col, _) in marks.match_indices('#') {
            cells.insert([row, col]);
        }
    }
    cells
}

/// The summary and the recorded games of a run on a 6×6 board.
fn simulate(options: &str) -> (Value, Vec<Value>) {
    let desk = Desk::new();
    let line = format!("simulate --size 6 --seed 1 --json --record games.jsonl {options}");
    let summary = desk.run(&line).expect(0).item();
    (summary, json_lines(&desk.read("games.jsonl")))
}

#[test]
fn every_shooter_sinks_the_fleet_without_repeating_a_shot_and_stops_there() {
    for shooter in ["random", "diagonal", "density", "best"] {
        let (_, games) = simulate(&format!("-n 5 --shooter {shooter}"));
        assert_eq!(games.len(), 5);
        for game in &games {
            let shots = shots(game);
            let different: BTreeSet<_> = shots.iter().copied().collect();
            assert_eq!(different.len(), shots.len(), "{shooter}");
            assert!(ship_cells(game).is_subset(&different), "{shooter}");
            assert!(ship_cells(game).contains(shots.last().unwrap()), "{shooter}");
        }
    }
}

#[test]
fn the_figures_are_those_of_the_recorded_games() {
    let (summary, games) = simulate("-n 30 --shooter random");
    let lengths: Vec<f64> = games.iter().map(|game| shots(game).len() as f64).collect();
    let mean = lengths.iter().sum::<f64>() / 30.0;
    let variance = lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / 29.0;
    assert_eq!(summary["games"], 30);
    assert!((summary["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
    assert!((summary["stderr"].as_f64().unwrap() - (variance / 30.0).sqrt()).abs() < 1e-9);
}

#[test]
fn a_game_depends_on_the_seed_and_its_number_alone() {
    let (_, whole) = simulate("-n 6 --jobs 2");
    let (_, part) = simulate("-n 2 --from 3 --jobs 1");
    assert_eq!(part, whole[3..5]);
}

#[test]
fn the_fleets_are_those_that_fleet_draws_in_the_same_style() {
    for style in ["uniform", "compact", "edges"] {
        let (_, games) = simulate(&format!("-n 3 --shooter random --style {style}"));
        let line = format!("fleet --size 6 --seed 1 --json -n 3 --style {style}");
        let fleets = Desk::new().run(&line).expect(0).items();
        assert_eq!(column(&games, "grid"), column(&fleets, "grid"), "{style}");
    }
}
