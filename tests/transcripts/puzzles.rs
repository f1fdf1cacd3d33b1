//! The commands for solo puzzles: `solve`, `hint`, `generate` and `convert`.

use crate::common::NO_TIME;
use crate::samples::{AMBIGUOUS, ANSWER, CONTRADICTORY, CUT_SHORT, FLEET, ROSTER, UNIQUE};
use crate::transcript::Transcript;

#[test]
fn solve() {
    let mut transcript = Transcript::new();
    transcript.file("unique.txt", UNIQUE);
    transcript.text_and_json("solve unique.txt");
    transcript.text_and_json("solve unique.txt --explain");
    transcript.text_and_json(&format!("solve unique.txt --engine sat {NO_TIME}"));
    transcript.file("ambiguous.txt", AMBIGUOUS);
    transcript.text_and_json("solve ambiguous.txt");
    transcript.text_and_json("solve ambiguous.txt --brief");
    transcript.file("contradictory.txt", CONTRADICTORY);
    transcript.text_and_json("solve contradictory.txt");
    transcript.text_and_json("solve contradictory.txt --brief --explain");
    transcript.check("solve");
}

#[test]
fn solve_a_batch() {
    let mut transcript = Transcript::new();
    transcript.file("two.txt", &format!("id: first\n{UNIQUE}\n{CONTRADICTORY}"));
    transcript.file("cut.json", CUT_SHORT);
    transcript.text_and_json("solve cut.json two.txt absent.txt --brief");
    transcript.run("solve two.txt --brief -o solved.txt");
    transcript.run("solve two.txt cut.json --brief -o solved.json");
    transcript.run("solve two.txt --brief -o solved.jsonl");
    transcript.run("solve cut.json -o nothing.json");
    transcript.run("solve BJKY0-GJQEX-6WNKJ-BVYX3-X0QP7-TD7");
    transcript.run("solve https://puzz.link/p?battleship/8/6/3g0302g21032g2zq22r2h//c --json");
    transcript.feed("solve --swap-axes -o -", UNIQUE);
    transcript.check("solve_batch");
}

#[test]
fn explain_the_harder_levels() {
    let mut transcript = Transcript::new();
    for level in ["medium", "hard", "expert"] {
        transcript.run(&format!("generate --size 6 --seed 1 --level {level} -o {level}.txt"));
        transcript.run(&format!("solve {level}.txt --explain"));
    }
    transcript.run("generate --seed 1 --level master -o master.txt");
    transcript.run("solve master.txt --explain");
    transcript.check("solve_levels");
}

#[test]
fn hint() {
    let mut transcript = Transcript::new();
    transcript.file("puzzle.txt", UNIQUE);
    transcript.text_and_json("hint puzzle.txt");
    transcript.text_and_json("hint puzzle.txt --nudge");
    transcript.file("begun.txt", "###~~\n~~~~~\n.....\n.....\n.....\n");
    transcript.text_and_json("hint begun.txt --puzzle puzzle.txt");
    transcript.file("wrong.txt", "#~...\n.....\n....#\n.....\n.....\n");
    transcript.text_and_json("hint wrong.txt --puzzle puzzle.txt");
    transcript.file("done.txt", ANSWER);
    transcript.text_and_json("hint done.txt --puzzle puzzle.txt");
    transcript.file("improper.txt", AMBIGUOUS);
    transcript.text_and_json("hint improper.txt");
    transcript.feed("hint", &format!("{CONTRADICTORY}\n{UNIQUE}"));
    transcript.check("hint");
}

#[test]
fn generate() {
    let mut transcript = Transcript::new();
    transcript.text_and_json("generate --seed 1");
    transcript.run("generate --size 6 --seed 1 -n 4 --level mixed");
    transcript.run("generate --size 6 --seed 1 --from 2 --level mixed");
    transcript.run("generate --size 4 --seed 1");
    transcript.run("generate --size 6 --seed 1 --givens pieces");
    transcript.run("generate --size 6 --seed 1 --givens water");
    transcript.run("generate --size 40 --seed 1 --level expert");
    transcript.run("generate --size 40 --seed 1 --level mixed -o easy-first.jsonl");
    transcript.run("generate --size 7x5 --fleet 3,2,2 --seed 1 --hide-tallies 3 --extra-givens 2");
    transcript.text_and_json("generate --rules bent --size 7 --seed 1");
    transcript.run("generate --rules mini --seed 1 --col-labels a,bb,c,dd,e --row-labels latin");
    transcript.run("generate --rules mini --seed 1 -n 2 -o array.json");
    transcript.run("generate --rules mini --seed 1 -o lines.jsonl");
    transcript.file("fleet.txt", FLEET);
    transcript.run("generate --rules mini --seed 1 --solution fleet.txt");
    transcript.file("class.csv", ROSTER);
    transcript.text_and_json("generate --size 6 --seed 1 --roster class.csv");
    transcript.check("generate");
}

/// The 2×2 board has four puzzles, so a class of four meets repeats and skips them.
#[test]
fn generate_skips_repeats_for_a_class() {
    let mut transcript = Transcript::new();
    transcript.file("class.txt", "Ann\nBo\nCy\nDi\n");
    transcript.run("generate --size 2 --seed 1 --roster class.txt --json");
    transcript.check("generate_repeats");
}

#[test]
fn convert() {
    let mut transcript = Transcript::new();
    transcript.file("puzzle.txt", &format!("id: first\nlevel: easy\n{UNIQUE}"));
    for format in ["text", "json", "code", "puzzlink"] {
        transcript.text_and_json(&format!("convert puzzle.txt --to {format}"));
    }
    transcript.run("convert puzzle.txt --to json -o array.json");
    transcript.run("convert array.json --to text --col-labels cyrillic -o back.txt");
    transcript.frozen("codes.txt");
    transcript.text_and_json("convert codes.txt --to puzzlink");
    transcript.file("tiny.txt", "fleet: 1\n. . 1\n. . 0\n1 0\n");
    transcript.text_and_json("convert tiny.txt --to dimacs");
    transcript.run("convert tiny.txt --to dimacs -o tiny.cnf");
    transcript.check("convert");
}
