//! The options that change how boards are read, solved and made.

use serde_json::{Value, json};

use crate::common::{Desk, assert_contains, column, in_project, json_lines};

/// The cells of each ship of a fleet in JSON.
fn ships(fleet: &Value) -> Vec<Vec<[usize; 2]>> {
    serde_json::from_value(fleet["ships"].clone()).unwrap()
}

/// Five classic fleets in this style, each checked to be legal.
fn fleets(style: &str) -> Vec<Value> {
    let desk = Desk::new();
    let run = desk.run(&format!("fleet -n 5 --seed 1 --json --style {style}")).expect(0);
    desk.feed("verify", &run.out).expect(0);
    assert_eq!(run.items().len(), 5);
    run.items()
}

fn long_ship_cells(fleet: &Value) -> Vec<[usize; 2]> {
    ships(fleet).into_iter().filter(|ship| ship.len() > 1).flatten().collect()
}

fn keeps_to_the_border(fleet: &Value) -> bool {
    long_ship_cells(fleet).iter().all(|cell| cell.contains(&0) || cell.contains(&9))
}

/// How many cells touch none of the ships longer than one cell.
fn room_for_submarines(fleet: &Value) -> usize {
    let taken = long_ship_cells(fleet);
    let is_free = |&(row, col): &(usize, usize)| {
        taken.iter().all(|cell| cell[0].abs_diff(row) > 1 || cell[1].abs_diff(col) > 1)
    };
    itertools::iproduct!(0..10, 0..10).filter(is_free).count()
}

#[test]
fn the_edges_style_puts_the_long_ships_on_the_border() {
    assert!(fleets("edges").iter().all(keeps_to_the_border));
    assert!(!fleets("uniform").iter().any(keeps_to_the_border));
}

#[test]
fn the_compact_style_leaves_the_submarines_the_most_room() {
    for fleet in fleets("compact") {
        assert_eq!(room_for_submarines(&fleet), 60);
    }
    for fleet in fleets("uniform") {
        assert!(room_for_submarines(&fleet) < 60);
    }
}

#[test]
fn both_engines_find_the_same_solutions() {
    let desk = Desk::new();
    let puzzles = std::fs::read_to_string(in_project("tests/frozen/puzzles.jsonl")).unwrap();
    let saved = json_lines(&puzzles);
    for engine in ["auto", "sat"] {
        let solved = desk.feed(&format!("solve --json --engine {engine}"), &puzzles).expect(0);
        assert_eq!(column(&solved.items(), "solution"), column(&saved, "solution"), "{engine}");
    }
}

#[test]
fn the_sat_engine_tells_none_from_several() {
    let desk = Desk::new();
    for (puzzle, status) in [
        ("fleet: 1 1\n. . . 1\n. . . 0\n. . . 1\n1 0 1\n", "multiple"),
        ("fleet: 1 1\n. . . 1\n. . . 1\n. . . 0\n1 1 0\n", "none"),
    ] {
        let solved = desk.feed("solve --json --engine sat", puzzle).expect(1).item();
        assert_eq!(solved["status"], status);
    }
}

#[test]
fn every_puzzle_built_on_a_fleet_has_it_as_its_only_solution() {
    let desk = Desk::new();
    desk.write("fleet.txt", "A1-C1 A3-A4 E2 D5");
    let grid = json!(["###~~", "~~~~#", "#~~~~", "#~~~~", "~~~#~"]);
    let made = desk.run("generate --rules mini --solution fleet.txt -n 3 --seed 1 --json");
    let solved = desk.feed("solve --json", &made.expect(0).out).expect(0).items();
    assert_eq!(column(&solved, "solution"), vec![grid; 3]);
}

#[test]
fn no_puzzle_is_built_on_an_illegal_fleet() {
    let desk = Desk::new();
    desk.write("fleet.txt", "A1-C1 A2-A3 E2 D5");
    let run = desk.run("generate --rules mini --solution fleet.txt").expect(1);
    assert_contains(&run.err, "touches");
    assert_eq!(run.out, "");
}

#[test]
fn a_mark_in_doubt_means_what_the_option_says() {
    let desk = Desk::new();
    desk.write("fleet.txt", "##.\n...\n..§\n");
    let verify = "verify fleet.txt --size 3 --fleet 2,1";
    assert_contains(&desk.run(verify).expect(2).err, "--ship-marks");
    let as_ship = desk.run(&format!("{verify} --json --ship-marks §")).expect(0).item();
    assert_eq!(as_ship["grid"], json!(["##~", "~~~", "~~#"]));
    let as_water = desk.run(&format!("{verify} --json --water-marks §")).expect(1).item();
    assert_eq!(as_water["grid"], json!(["##~", "~~~", "~~~"]));
}

#[test]
fn the_options_overrule_the_usual_meaning_of_marks() {
    let line = "verify --size 3 --fleet 2,1 --json --ship-marks - --water-marks '#'";
    let verdict = Desk::new().feed(line, "- - #\n# # #\n# # -\n").expect(0).item();
    assert_eq!(verdict["grid"], json!(["##~", "~~~", "~~#"]));
}

#[test]
fn advice_is_about_the_fleet_of_the_target() {
    let desk = Desk::new();
    desk.write("game.txt", "rules: mini\nRed: A1 miss\nBlue: E5 sunk\nBlue: C3 miss\n");
    let chances = |options: &str| {
        desk.run(&format!("advise game.txt --json {options}")).expect(0).item()["chance"].clone()
    };
    let at_blue = chances("--target Blue");
    assert_eq!(at_blue[0][0], 0.0);
    assert_ne!(at_blue[3][3], 0.0);
    let at_red = chances("--target red");
    assert_ne!(at_red[0][0], 0.0);
    assert_eq!(at_red[3][3], 0.0, "D4 touches the ship sunk at E5");
    assert_eq!(chances(""), at_blue, "Red is to shoot");
    assert_contains(&desk.run("advise game.txt --target Green").expect(2).err, "Green");
}

#[test]
fn a_new_seed_is_reported_and_gives_the_same_again() {
    let desk = Desk::new();
    let first = desk.run("fleet").expect(0);
    let seed = first.err.strip_prefix("seed: ").unwrap().split(' ').next().unwrap();
    assert_eq!(first.err, format!("seed: {seed} (add --seed {seed} to get the same again)\n"));
    assert_eq!(desk.run(&format!("fleet --seed {seed}")).out, first.out);
}

#[test]
fn the_marks_that_are_named_are_the_pupils_and_not_the_puzzles() {
    let desk = Desk::new();
    let puzzle = "fleet: 3 2 1 1\n<.... 3\n..... 0\n..... 2\n..... 1\n....o 1\n31201\n";
    desk.write("puzzle.txt", puzzle);
    let answer = "###oo\nooooo\n#o#oo\n#oooo\noooo#\n";
    desk.feed("verify --puzzle puzzle.txt --water-marks o", answer).expect(0);
}
