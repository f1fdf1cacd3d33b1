//! `--timeout`, with a limit that has passed before any work starts, so that nothing is timed.

use serde_json::Value;

use crate::common::{Desk, NO_TIME, assert_contains};

#[test]
fn a_puzzle_is_left_undecided() {
    let desk = Desk::new();
    desk.copy("tests/frozen/puzzles.jsonl", "puzzles.jsonl");
    let run = desk.run(&format!("solve puzzles.jsonl --json --engine sat {NO_TIME}")).expect(3);
    assert_eq!(run.items().len(), 4);
    for solved in run.items() {
        assert_eq!(solved["status"], "unknown");
        assert_eq!(solved["solution"], Value::Null);
    }
    desk.run("solve puzzles.jsonl --engine sat --timeout 600").expect(0);
}

#[test]
fn generating_gives_up_and_leaves_no_file() {
    let desk = Desk::new();
    for file in ["puzzles.pdf", "puzzles.jsonl"] {
        let run = desk.run(&format!("generate --seed 1 --level hard -o {file} {NO_TIME}"));
        assert_contains(&run.expect(3).err, "--timeout");
        assert!(desk.files().is_empty(), "{:?}", desk.files());
    }
}

#[test]
fn a_count_becomes_an_estimate_near_the_truth() {
    let desk = Desk::new();
    let exact = desk.run("count --size 7 --json").expect(0).item();
    let truth: f64 = exact["count"].as_str().unwrap().parse().unwrap();
    let guess = desk.run(&format!("count --size 7 --json {NO_TIME}")).expect(3).item();
    assert_eq!(guess["count"], Value::Null);
    let error = (guess["estimate"].as_f64().unwrap() - truth).abs();
    assert!(error < 4.0 * guess["stderr"].as_f64().unwrap(), "{guess} against {truth}");
}

#[test]
fn a_sheet_is_printed_though_nobody_knows_whether_its_fleet_fits() {
    let desk = Desk::new();
    let sheet = "sheet --size 5 --fleet 4,4,4,1";
    desk.run(sheet).expect(1);
    desk.run(&format!("{sheet} {NO_TIME}")).expect(0);
    assert_eq!(desk.files(), ["sheet.pdf"]);
}

#[test]
fn the_limit_must_be_a_number_above_zero() {
    for limit in ["0", "-1", "soon", "inf", "NaN"] {
        let run = Desk::new().run(&format!("count --timeout={limit}")).expect(2);
        assert_contains(&run.err, "seconds above 0");
    }
}
