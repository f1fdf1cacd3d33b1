//! What users have stored must open for ever. The files in `frozen/` are never changed.

mod common;

use common::{Desk, Run, in_project};
use serde_json::{Value, json};

fn run(line: &str) -> Run {
    let frozen = in_project("tests/frozen/").to_string_lossy().replace('\\', "/");
    Desk::new().run(&line.replace("frozen/", &shlex::try_quote(&frozen).unwrap()))
}

fn saved(name: &str) -> Vec<Value> {
    std::fs::read_to_string(in_project(name))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn column(items: &[Value], key: &str) -> Vec<Value> {
    items.iter().map(|item| item[key].clone()).collect()
}

#[test]
fn puzzles_open_in_every_form() {
    let saved = saved("tests/frozen/puzzles.jsonl");
    for (file, count) in
        [("puzzles.jsonl", 4), ("puzzles.txt", 4), ("codes.txt", 4), ("links.txt", 2)]
    {
        assert_eq!(
            column(&run(&format!("solve --json frozen/{file}")).expect(0).items(), "solution"),
            column(&saved[..count], "solution"),
            "{file}"
        );
        assert_eq!(
            column(&run(&format!("convert --to json frozen/{file}")).items(), "grid"),
            column(&saved[..count], "grid"),
            "{file}"
        );
    }
}

#[test]
fn fleets_and_rule_files_open() {
    let grid = &saved("tests/frozen/fleet.jsonl")[0]["grid"];
    for file in ["fleet.jsonl", "fleet.txt", "fleet.xlsx", "fleet.ods"] {
        assert_eq!(
            &run(&format!("verify --json frozen/{file}")).expect(0).items()[0]["grid"],
            grid,
            "{file}"
        );
    }
    let rules = run("rules --json frozen/rules.toml").expect(0).items().remove(0);
    assert_eq!(
        (&rules["width"], &rules["fleet"], &rules["file"]["play"]["shots"]),
        (&json!(8), &json!([4, 3, 2, 2]), &json!("by-ship"))
    );
}

#[test]
fn game_records_open() {
    for name in ["mines", "salvo", "own-rules", "three-player"] {
        assert_eq!(
            run(&format!("referee --json frozen/game-{name}.txt")).expect(0).items()[0]["finished"],
            true,
            "{name}"
        );
    }
}

#[cfg(feature = "photos")]
#[test]
fn printed_pages_are_read() {
    assert_eq!(
        run("verify --json frozen/sheet.png").expect(0).items()[0]["grid"],
        saved("tests/frozen/fleet.jsonl")[0]["grid"]
    );
    let marked = run("verify --json frozen/puzzle-page.pdf").expect(1).items();
    let givens = |puzzle: &Value| {
        puzzle["grid"].to_string().replace(['<', '>', '^', 'v', '+', 'o'], "#").replace('.', "~")
    };
    assert_eq!(
        column(&marked, "grid").iter().map(Value::to_string).collect::<Vec<_>>(),
        saved("tests/frozen/puzzles.jsonl").iter().map(givens).collect::<Vec<_>>()
    );
}

#[test]
fn the_collection_solves_at_its_levels() {
    for size in ["6x6", "8x8", "10x10", "15x15"] {
        let file = format!("puzzles/{size}.jsonl");
        let (saved, text) = (saved(&file), std::fs::read_to_string(in_project(&file)).unwrap());
        let solved = Desk::new().feed("solve --json --explain", &text).expect(0).items();
        assert_eq!(
            (column(&solved, "level"), column(&solved, "solution")),
            (column(&saved, "level"), column(&saved, "solution"))
        );
    }
}
