//! What users have stored must open for ever. The files in `frozen/` are never changed.

mod common;

use common::{Desk, Run, column, in_project, json_lines};
use serde_json::{Value, json};

/// A folder with copies of these frozen files.
fn desk_with(files: &[&str]) -> Desk {
    let desk = Desk::new();
    for file in files {
        desk.copy(&format!("tests/frozen/{file}"), file);
    }
    desk
}

/// Runs a command on one of the frozen files.
fn open(command: &str, file: &str) -> Run {
    desk_with(&[file]).run(&format!("{command} {file}"))
}

/// The objects in one of the frozen files of JSON lines.
fn saved(file: &str) -> Vec<Value> {
    json_lines(&std::fs::read_to_string(in_project("tests/frozen").join(file)).unwrap())
}

#[test]
fn puzzles_open_in_every_form() {
    let puzzles = saved("puzzles.jsonl");
    for (file, count) in [
        ("puzzles.jsonl", 4),
        ("puzzles.json", 4),
        ("puzzles.txt", 4),
        ("codes.txt", 4),
        ("links.txt", 2),
        ("boats-ids.txt", 2),
    ] {
        let expected = &puzzles[..count];
        let solved = open("solve --json", file).expect(0).items();
        assert_eq!(column(&solved, "solution"), column(expected, "solution"), "{file}");
        let converted = open("convert --to json", file).expect(0).items();
        assert_eq!(column(&converted, "grid"), column(expected, "grid"), "{file}");
    }
}

#[test]
fn variants_open_in_every_form() {
    let puzzles = saved("variants.jsonl");
    for file in ["variants.jsonl", "variants.txt", "variants.xlsx", "variant-codes.txt"] {
        let solved = open("solve --json", file).expect(0).items();
        assert_eq!(column(&solved, "solution"), column(&puzzles, "solution"), "{file}");
        let converted = open("convert --to json", file).expect(0).items();
        for key in ["variant", "rows", "cols", "grid", "digits", "pieces", "code"] {
            assert_eq!(column(&converted, key), column(&puzzles, key), "{file}");
        }
    }
    let solved = open("solve --json", "retrograde-links.txt").expect(0).items();
    assert_eq!(column(&solved, "solution"), column(&puzzles[4..], "solution"));
}

#[test]
fn fleets_of_shapes_open() {
    let puzzles = saved("shapes.jsonl");
    for file in ["shapes.jsonl", "shapes.txt"] {
        let solved = open("solve --json", file).expect(0).items();
        assert_eq!(column(&solved, "solution"), column(&puzzles, "solution"), "{file}");
    }
    let fleet = open("fleet --json --size 9 --rules", "rules-keep-fleet.toml").expect(0).item();
    assert_eq!(fleet["fleet"], json!([3, 3]));
}

#[test]
fn fleets_open() {
    let fleet = &saved("fleet.jsonl")[0];
    for file in ["fleet.jsonl", "fleet.txt", "fleet-list.txt", "fleet.xlsx", "fleet.ods"] {
        let verdict = open("verify --json", file).expect(0).item();
        assert_eq!(verdict["grid"], fleet["grid"], "{file}");
    }
}

#[test]
fn results_open_as_their_fleets() {
    let fleet = &saved("fleet.jsonl")[0];
    for file in ["solution.txt", "verdict.jsonl", "simulated-game.jsonl"] {
        let verdict = open("verify --json", file).expect(0).item();
        assert_eq!(verdict["grid"], fleet["grid"], "{file}");
    }
}

#[test]
fn a_begun_answer_opens() {
    let puzzles = saved("puzzles.jsonl");
    let command = format!("verify --json --puzzle {}", puzzles[0]["code"]);
    let verdict = open(&command, "begun-answer.txt").expect(1).item();
    assert_eq!(verdict["unfinished"], true);
    assert_eq!(verdict["missed"].as_array().unwrap().len(), 14);
}

#[test]
fn class_lists_open() {
    let command = "generate --json --seed 1 --size 5 --roster";
    let puzzles = open(command, "class-list.csv").expect(0).items();
    assert_eq!(column(&puzzles, "name"), ["Zoë", "Ľubica"]);
    assert_eq!(column(&puzzles, "level"), ["easy", "medium"]);
    assert_eq!(column(&puzzles, "width"), [6, 5]);

    let puzzles = open(command, "marks.xlsx").expect(0).items();
    assert_eq!(column(&puzzles, "name"), ["Zoë", "Ľubica", "Ann", "Bo"]);
}

#[test]
fn rule_files_open() {
    let rules = open("rules --json", "rules.toml").expect(0).item();
    assert_eq!(rules["width"], 8);
    assert_eq!(rules["fleet"], json!([4, 3, 2, 2]));
    assert_eq!(rules["file"]["play"]["shots"], "by-ship");
}

#[test]
fn game_records_open() {
    for name in ["mines", "salvo", "own-rules", "three-player"] {
        let ruling = open("referee --json", &format!("game-{name}.txt")).expect(0).item();
        assert_eq!(ruling["finished"], true, "{name}");
    }
}

#[test]
fn unfinished_games_go_on() {
    for (file, command) in
        [("game-unfinished.txt", "play"), ("game-on-paper.txt", "play --on-paper")]
    {
        let desk = desk_with(&[file]);
        desk.feed(&format!("{command} --record {file}"), "C3\nquit\n").expect(0);
        let record = desk.read(file);
        common::assert_contains(&record, "You: B2 miss");
        common::assert_contains(&record, "You: C3 miss");
    }
}

#[test]
fn a_shot_chart_opens() {
    let advice = open("advise --json --rules mini", "shot-chart.txt").expect(0).item();
    let chances = &advice["chance"][1];
    assert_eq!(chances[1].as_f64(), Some(0.0), "the miss");
    assert_eq!(chances[2].as_f64(), Some(1.0), "the hit");
}

#[cfg(feature = "photos")]
#[test]
fn a_printed_sheet_is_read() {
    let verdict = open("verify --json", "sheet.png").expect(0).item();
    assert_eq!(verdict["grid"], saved("fleet.jsonl")[0]["grid"]);
}

#[cfg(feature = "photos")]
#[test]
fn a_page_with_a_code_of_the_second_version_is_read_by_its_labels() {
    let run = open("verify", "puzzle-code-2.png").expect(1);
    common::assert_contains(&run.out, "К О Р А Б Л");
    common::assert_contains(&run.out, "1 cell wrong");
}

#[cfg(feature = "photos")]
#[test]
fn an_unsolved_page_of_puzzles_is_read_as_its_givens() {
    let marked = open("verify --json", "puzzle-page.pdf").expect(1).items();
    let puzzles = saved("puzzles.jsonl");
    assert_eq!(marked.len(), puzzles.len());
    for (verdict, puzzle) in marked.iter().zip(&puzzles) {
        let givens = puzzle["grid"].to_string();
        let as_marks = givens.replace(['<', '>', '^', 'v', '+', 'o'], "#").replace('.', "~");
        assert_eq!(verdict["grid"].to_string(), as_marks);
    }
}

#[cfg(feature = "photos")]
#[test]
fn a_sheet_with_a_code_of_the_second_version_is_read_by_its_rules_and_labels() {
    let run = open("verify", "sheet-code-2.pdf").expect(1);
    common::assert_contains(&run.out, "S H A R K");
}

#[cfg(feature = "photos")]
#[test]
fn packs_are_named_by_their_class_list_and_settled() {
    let desk = desk_with(&["pack-pages.pdf", "class-list.csv", "settlement.txt"]);
    let settlement = desk.read("settlement.txt");
    let command = "verify --json pack-pages.pdf --roster class-list.csv --settle";
    let marked = desk.run(&format!("{command} '{}'", settlement.trim())).expect(1).items();
    assert_eq!(column(&marked, "name"), ["Zoë", "Zoë", "Ľubica", "Ľubica"]);
    assert_eq!(column(&marked, "place_in_pack"), [1, 2, 1, 2]);
    assert_eq!(marked[2]["settled"], json!([[0, 0], [0, 1], [4, 4]]));
}

#[test]
fn the_collection_solves_at_its_levels() {
    for size in ["6x6", "8x8", "10x10", "15x15"] {
        let text = std::fs::read_to_string(in_project(&format!("puzzles/{size}.jsonl"))).unwrap();
        let puzzles = json_lines(&text);
        let solved = Desk::new().feed("solve --json --explain", &text).expect(0).items();
        assert_eq!(column(&solved, "level"), column(&puzzles, "level"), "{size}");
        assert_eq!(column(&solved, "solution"), column(&puzzles, "solution"), "{size}");
    }
}
