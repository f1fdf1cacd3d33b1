//! The program as users and scripts meet it.

mod common;

use common::{Desk, LEGAL};
use serde_json::json;

const DEMO: &str = r#"{"width":5,"height":5,"fleet":[3,2,1,1],"rows":[3,1,1,1,1],"cols":[3,1,1,null,1],"grid":["<....",".....",".....",".....","....."]}"#;

#[test]
fn an_item_depends_on_the_seed_and_its_number_alone() {
    let desk = Desk::new();
    for command in ["fleet", "generate --level mixed"] {
        let whole = desk.run(&format!("{command} --json --seed 4 -n 9")).expect(0).items();
        assert_eq!(
            desk.run(&format!("{command} --json --seed 4 -n 3 --from 5 --jobs 1")).items(),
            whole[5..8]
        );
    }
}

#[test]
fn what_one_command_prints_the_others_read() {
    let desk = Desk::new();
    desk.write("own.toml", "name = 'own'\nsize = '7x6'\n[[ships]]\nshapes = ['###/.#.']\n[[ships]]\nlength = 2\ncount = 2\n");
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
            assert_eq!(
                desk.feed("solve --json", input).expect(0).items()[1]["solution"],
                made.items()[1]["solution"],
                "{input}"
            );
        }
    }
}

#[test]
fn a_bad_item_is_reported_in_its_place_and_outweighs_the_rest() {
    let run =
        Desk::new().feed("solve --json", &format!("{DEMO}\n{}\n{DEMO}\n", &DEMO[..50])).expect(2);
    let items = run.items();
    assert!(
        items.len() == 3
            && items[1]["error"].as_str().unwrap().starts_with("standard input: line 2")
            && items[2]["status"].is_string()
    );
    assert!(run.err.contains("cut short"));
}

#[test]
fn verify_names_every_fault_and_the_rules_that_would_allow_it() {
    let desk = Desk::new();
    let verdict = desk
        .feed("verify --json", &LEGAL.replace("G3", "F2").replace(" D9", ""))
        .expect(1)
        .items()
        .remove(0);
    assert_eq!(
        verdict["faults"][0]["message"],
        "The 4-cell ship at B1–E1 touches the submarine at F2 at a corner."
    );
    assert_eq!(
        (&verdict["faults"][0]["cells"], &verdict["faults"][1]["kind"]),
        (&json!([[0, 4], [1, 5]]), &json!("missing"))
    );
    assert_eq!(
        desk.feed("verify --json", &LEGAL.replace("K1-K3", "K2+K3+I3")).expect(1).items()[0]["legal_under"],
        json!(["bent"])
    );
}

#[test]
fn a_pupil_is_led_to_the_answer_and_told_of_a_wrong_mark() {
    let desk = Desk::new();
    let puzzle = desk.run("generate --json --seed 2 --size 6").items().remove(0);
    let (code, mut marks) = (puzzle["code"].as_str().unwrap(), vec![vec!['.'; 6]; 6]);
    let text = |marks: &[Vec<char>]| {
        marks.iter().map(|row| String::from_iter(row) + "\n").collect::<String>()
    };
    loop {
        let hint = desk
            .feed(&format!("hint --json --puzzle {code}"), &text(&marks))
            .expect(0)
            .items()
            .remove(0);
        if hint["done"] == true {
            break;
        }
        for (key, glyph) in [("ship", '#'), ("water", '~')] {
            let cells: Vec<[usize; 2]> = serde_json::from_value(hint[key].clone()).unwrap();
            cells.into_iter().for_each(|[row, col]| marks[row][col] = glyph);
        }
    }
    let answer: Vec<String> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
    desk.feed(&format!("verify --puzzle {code}"), &answer.join("\n")).expect(0);
    let wrong = answer.join("\n").replacen('~', "#", 1);
    assert_eq!(
        desk.feed(&format!("hint --json --puzzle {code}"), &wrong).expect(1).items()[0]["wrong"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert!(
        desk.feed(&format!("verify --json --puzzle {code}"), &wrong)
            .expect(1)
            .out
            .contains(r#""kind":"tally""#)
    );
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
        assert!(run.err.contains(cause) && desk.files().is_empty(), "{line}: {}", run.err);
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
    assert!(
        report.contains("\n'=1+1.txt,'=1+1.txt,,legal,0") && report.contains("absent.txt,,error"),
        "{report}"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_seabattle"));
    let mut child = command
        .args(["fleet", "-n", "1000000", "--seed", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn an_interrupted_game_goes_on_to_a_fair_end_under_every_rule_set() {
    let desk = Desk::new();
    for rules in desk.run("rules --json").items() {
        let name = rules["name"].as_str().unwrap();
        let shots: Vec<String> = itertools::iproduct!(1..=10, "ABCDEFGHIK".chars())
            .map(|(row, col)| format!("{col}{row}\n"))
            .collect();
        let play = format!("play --seed 3 --shooter density --rules {name} --record {name}.txt");
        desk.feed(&play, &format!("nonsense\n{}", shots[..12].concat())).expect(0);
        assert_eq!(
            desk.run(&format!("referee --json {name}.txt")).expect(0).items()[0]["finished"],
            false,
            "{name}"
        );
        desk.run(&format!("advise {name}.txt")).expect(0);
        assert!(
            desk.feed(&play, &shots.concat().repeat(40)).expect(0).out.starts_with("Going on"),
            "{name}"
        );
        assert_eq!(
            desk.run(&format!("referee --json {name}.txt")).expect(0).items()[0]["finished"],
            true,
            "{name}"
        );
    }
}

#[test]
fn an_impossible_answer_on_paper_is_queried() {
    let run = Desk::new()
        .feed(
            "play --on-paper --size 3 --fleet 2 --seed 1",
            "B2\nA1\nA2\nA3\nsunk\nsunk\nsunk\nsunk\n",
        )
        .expect(0);
    assert!(run.out.contains("No legal fleet fits"), "{}", run.out);
}
