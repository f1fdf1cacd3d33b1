//! Digital, Minesweeper and Retrograde puzzles through each command that takes a puzzle.

use crate::transcript::Transcript;

/// Makes a small hard puzzle, and shows it explained, hinted at and in each stored form.
fn through_every_command(variant: &str) {
    let mut transcript = Transcript::new();
    let generate = format!("generate --variant {variant} --size 6 --level hard --seed 1");
    transcript.text_and_json(&generate);
    transcript.run(&format!("{generate} -o puzzle.txt"));
    transcript.run("solve puzzle.txt --explain");
    transcript.run("solve puzzle.txt --engine sat --json");
    transcript.text_and_json("hint puzzle.txt");
    transcript.run("hint puzzle.txt --nudge");
    transcript.run("hint puzzle.txt --lang sk");
    transcript.run("convert puzzle.txt --to code");
    transcript.run("convert puzzle.txt --to puzzlink");
    transcript.file("answer.txt", "A1-C1 A3-B3 D3-E3 A5 C5 E5");
    transcript.text_and_json("verify answer.txt --puzzle puzzle.txt");
    transcript.check(&format!("variant_{variant}"));
}

#[test]
fn digital() {
    through_every_command("digital");
}

#[test]
fn minesweeper() {
    through_every_command("minesweeper");
}

#[test]
fn retrograde() {
    through_every_command("retrograde");
}

#[test]
fn puzzles_that_are_not_proper() {
    let mut transcript = Transcript::new();
    for (variant, fleet, grid) in [
        ("digital", "1 1", "2 4 6 8 5\n1 2 3 4 ?\n? ? ? ?"),
        ("minesweeper", "1 1", "1 . . .\n. . . .\n. . . 0"),
        ("minesweeper", "1 1", "2 . . .\n. . . .\n. . . 0"),
        ("retrograde", "2 1", "< > < o\n^ ^ ^ ^\no < < <"),
        ("retrograde", "2 1", "< > o <\n^ ^ ^ ^\n< < < <"),
        ("retrograde", "2 1", "< < < o\n^ ^ ^ ^\n< < < <"),
    ] {
        transcript.feed("solve", &format!("variant: {variant}\nfleet: {fleet}\n{grid}\n"));
    }
    transcript.feed(
        "solve --brief",
        "variant: minesweeper\n0 . . . .\n. . . . .\n. . 8 . .\n. . . . .\n. . . . .\n",
    );
    transcript.check("variants_not_proper");
}

#[test]
fn options_that_make_no_sense() {
    let mut transcript = Transcript::new();
    for options in [
        "--variant minesweeper --hide-tallies 2",
        "--variant retrograde --givens pieces",
        "--variant retrograde --rules bent",
        "--variant digital --rules mines",
        "--variant digital --max-digit 1",
        "--variant digital --max-digit 10",
        "--max-digit 5",
        "--variant digital --size 50",
        "--rules digital",
        "--variant sudoku",
    ] {
        transcript.run(&format!("generate --seed 1 {options}"));
    }
    transcript.check("variants_refused");
}
