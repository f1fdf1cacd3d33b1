//! The program as users and scripts meet it.

mod common;

use std::process::Stdio;

use common::{Desk, LEGAL, assert_contains};
use serde_json::{Value, json};

const DEMO: &str = r#"{"width":5,"height":5,"fleet":[3,2,1,1],"rows":[3,1,1,1,1],"cols":[3,1,1,null,1],"grid":["<....",".....",".....",".....","....."]}"#;

const OWN_RULES: &str = "\
name = 'own'
size = '7x6'
[[ships]]
shapes = ['###/.#.']
[[ships]]
length = 2
count = 2
";

#[test]
fn an_item_depends_on_the_seed_and_its_number_alone() {
    let desk = Desk::new();
    for command in ["fleet", "generate --level mixed"] {
        let whole = desk.run(&format!("{command} --json --seed 4 -n 9")).expect(0).items();
        let part = desk.run(&format!("{command} --json --seed 4 -n 3 --from 5 --jobs 1")).items();
        assert_eq!(part, whole[5..8]);
    }
}

#[test]
fn the_fleets_that_are_printed_read_back() {
    let desk = Desk::new();
    desk.write("own.toml", OWN_RULES);
    for options in [
        "",
        "--rules mines",
        "--rules five-ships",
        "--rules own.toml",
        "--size 27x3 --lang ru",
        "--rules mini --swap-axes",
    ] {
        for json in ["", "--json"] {
            let fleets = desk.run(&format!("fleet -n 3 --seed 1 {options} {json}")).expect(0).out;
            assert_eq!(desk.feed("verify --json", &fleets).expect(0).items().len(), 3, "{fleets}");
        }
    }
}

#[test]
fn the_puzzles_that_are_printed_read_back() {
    let desk = Desk::new();
    desk.write("own.toml", OWN_RULES);
    for options in [
        "--hide-tallies 5",
        "--rules bent",
        "--rules own.toml --level easy",
        "--rules mini --col-labels a,bb,c,dd,e",
    ] {
        let made = desk.run(&format!("generate -n 2 --seed 1 --json {options}")).expect(0);
        let text = desk.run(&format!("generate -n 2 --seed 1 {options}")).out;
        let codes = desk.feed("convert --to code", &made.out).expect(0).out;
        for input in [&made.out, &text, &codes] {
            let solved = desk.feed("solve --json", input).expect(0).items();
            assert_eq!(solved[1]["solution"], made.items()[1]["solution"], "{input}");
        }
    }
}

#[test]
fn a_bad_item_is_reported_in_its_place_and_outweighs_the_rest() {
    let cut_short = &DEMO[..50];
    let run = Desk::new().feed("solve --json", &format!("{DEMO}\n{cut_short}\n{DEMO}\n")).expect(2);
    let items = run.items();
    assert_eq!(items.len(), 3);
    assert!(items[1]["error"].as_str().unwrap().starts_with("standard input: line 2"));
    assert!(items[2]["status"].is_string());
    assert_contains(&run.err, "cut short");
}

#[test]
fn verify_names_every_fault_and_the_rules_that_would_allow_it() {
    let desk = Desk::new();
    let faulty = LEGAL.replace("G3", "F2").replace(" D9", "");
    let verdict = desk.feed("verify --json", &faulty).expect(1).item();
    assert_eq!(
        verdict["faults"][0]["message"],
        "The 4-cell ship at B1–E1 touches the submarine at F2 at a corner."
    );
    assert_eq!(verdict["faults"][0]["cells"], json!([[0, 4], [1, 5]]));
    assert_eq!(verdict["faults"][1]["kind"], "missing");
    let bent = LEGAL.replace("K1-K3", "K2+K3+I3");
    let verdict = desk.feed("verify --json", &bent).expect(1).item();
    assert_eq!(verdict["legal_under"], json!(["bent"]));
}

fn six_by_six_puzzle(desk: &Desk) -> Value {
    desk.run("generate --json --seed 2 --size 6").item()
}

#[test]
fn a_pupil_is_led_to_the_answer() {
    let desk = Desk::new();
    let puzzle = six_by_six_puzzle(&desk);
    let ask = format!("hint --json --puzzle {}", puzzle["code"].as_str().unwrap());
    let mut marks = [['.'; 6]; 6];
    // Each hint marks at least one of the 36 cells, and the last says that all is done.
    for _ in 0..=36 {
        let text = marks.map(String::from_iter).join("\n");
        let hint = desk.feed(&ask, &text).expect(0).item();
        if hint["done"] == true {
            return;
        }
        for (key, glyph) in [("ship", '#'), ("water", '~')] {
            let cells: Vec<[usize; 2]> = serde_json::from_value(hint[key].clone()).unwrap();
            for [row, col] in cells {
                marks[row][col] = glyph;
            }
        }
    }
    panic!("the hints never end");
}

#[test]
fn a_pupil_is_told_of_a_wrong_mark() {
    let desk = Desk::new();
    let puzzle = six_by_six_puzzle(&desk);
    let code = puzzle["code"].as_str().unwrap();
    let rows: Vec<String> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
    let answer = rows.join("\n");
    desk.feed(&format!("verify --puzzle {code}"), &answer).expect(0);
    let wrong = answer.replacen('~', "#", 1);
    let hint = desk.feed(&format!("hint --json --puzzle {code}"), &wrong).expect(1).item();
    assert_eq!(hint["wrong"].as_array().unwrap().len(), 1);
    let marked = desk.feed(&format!("verify --json --puzzle {code}"), &wrong).expect(1);
    assert_contains(&marked.out, r#""kind":"tally""#);
}

#[test]
fn a_refusal_has_its_status_and_leaves_no_file() {
    let desk = Desk::new();
    for (line, status, cause) in [
        ("fleet --size 51", 2, "1 to 50"),
        ("fleet --size 6x7 --fleet 4,3,3,2,2,2,1,1,1,1", 1, "corners"),
        ("generate --rules mines -o a.pdf", 2, "mine"),
        ("generate --size 3 --level expert -o a.pdf", 3, "no expert puzzle"),
        ("generate --size 2 -n 9 -o a.pdf", 3, "different puzzles"),
        ("generate --paper a5", 2, "--paper has no effect"),
        ("generate -o a.docx", 2, ".pdf"),
        ("generate -o a.pdf --key a.pdf", 2, "same file"),
        ("generate -o a.pdf --key nowhere/key.pdf", 2, "folder"),
        ("sheet --size 50", 2, "--paper a"),
        ("sheet -n 5001", 2, "5000"),
        ("sheet -n 3 --title 海 -o a.svg", 2, "--font"),
        ("sheet --game tanks --size 8", 2, "--size has no effect"),
        ("count --size 4 --fleet 5", 1, ""),
    ] {
        let run = desk.run(line).expect(status);
        assert!(run.err.contains(cause), "{line}: {}", run.err);
        assert!(desk.files().is_empty(), "{line}: {:?}", desk.files());
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("mine.jsonl", DEMO);
    desk.run("convert mine.jsonl --to json -o ./mine.jsonl").expect(2);
    assert_eq!(desk.read("mine.jsonl"), DEMO);
}

#[test]
fn users_text_cannot_command_the_terminal_or_a_spreadsheet() {
    let desk = Desk::new();
    let named = DEMO.replacen('{', r#"{"id":"\u001b[2J\u009b","#, 1);
    for run in [
        desk.feed("solve", &named),
        desk.feed("verify", "A1\u{1b}[2J"),
        desk.run("verify \u{1b}[2J.txt"),
    ] {
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}']));
    }
    desk.write("=1+1.txt", LEGAL);
    desk.run("verify =1+1.txt absent.txt -o report.csv").expect(2);
    let report = desk.read("report.csv");
    assert_contains(&report, "\n'=1+1.txt,'=1+1.txt,,legal,0");
    assert_contains(&report, "absent.txt,,error");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut child = desk
        .command("fleet -n 1000000 --seed 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn an_interrupted_game_goes_on_to_a_fair_end_under_every_rule_set() {
    let desk = Desk::new();
    let shots: Vec<String> = itertools::iproduct!(1..=12, "ABCDEFGHIKLM".chars())
        .map(|(row, col)| format!("{col}{row}\n"))
        .collect();
    for rules in desk.run("rules --json").items() {
        let name = rules["name"].as_str().unwrap();
        let play = format!("play --seed 3 --shooter density --rules {name} --record {name}.txt");
        let referee = format!("referee --json {name}.txt");

        desk.feed(&play, &format!("nonsense\n{}", shots[..14].concat())).expect(0);
        assert_eq!(desk.run(&referee).expect(0).item()["finished"], false, "{name}");
        desk.run(&format!("advise {name}.txt")).expect(0);

        let resumed = desk.feed(&play, &shots.concat().repeat(40)).expect(0);
        assert!(resumed.out.starts_with("Going on"), "{name}");
        assert_eq!(desk.run(&referee).expect(0).item()["finished"], true, "{name}");
    }
}

#[test]
fn an_impossible_answer_on_paper_is_queried() {
    let typed = "B2\nA1\nA2\nA3\nsunk\nsunk\nsunk\nsunk\n";
    let run = Desk::new().feed("play --on-paper --size 3 --fleet 2 --seed 1", typed).expect(0);
    assert_contains(&run.out, "No legal fleet fits");
}
