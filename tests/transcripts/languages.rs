//! The same jobs in each language but English.

use crate::samples::{AMBIGUOUS, CHART, CONTRADICTORY, UNIQUE};
use crate::transcript::Transcript;

const FOUL_GAME: &str = "rules: mini\nfleet Blue: A1-A3 C1-D1 E3 C5\nRed: A1 miss\n";
const FAULTY_GRID: &str = "###..\n...#.\n...#.\n.....\n#....\n";

fn check_language(language: &str, first_cell: &str) {
    let mut transcript = Transcript::new();
    transcript.desk().write("unique.txt", UNIQUE);
    transcript.desk().write("improper.txt", format!("{AMBIGUOUS}\n{CONTRADICTORY}"));
    transcript.desk().write("faulty.txt", FAULTY_GRID);
    transcript.desk().write("chart.txt", CHART);
    transcript.desk().write("foul.txt", FOUL_GAME);
    transcript.desk().write("letter.txt", "Dear parents,\nthe trip is on Friday.\n");
    for line in [
        "rules",
        "rules mini",
        "verify faulty.txt faulty.txt --rules mini",
        "solve unique.txt --explain",
        "solve improper.txt",
        "hint unique.txt --json",
        "count --size 6",
        "advise chart.txt --rules mini",
        "referee foul.txt",
        "simulate --size 3 --seed 1 -n 2",
        "sheet",
        "generate --size 6 --seed 1 --intro -o book.pdf",
        "verify letter.txt missing.txt faulty.txt --rules mini",
        "fleet --size 3 --fleet 3,3,3",
        "fleet -n 0",
        "fleet --size big",
        "fleet --seed 1 -o nowhere/fleets.txt",
        "simulate --swap-axes",
        "generte",
        "fleet --sise 6",
        "fleet --jobs 0",
        "fleet --seed x",
        "fleet --seed",
        "fleet --seed 1 --seed 2",
        "fleet --json=yes",
        "fleet --swap-axes --col-labels latin",
        "generate --level eazy",
        "generate --gutter wide",
        "sheet --seed 1",
    ] {
        transcript.run(&format!("{line} --lang {language}"));
    }
    let play = format!(
        "play --size 3 --fleet 2 --seed 1 --shooter density --record game.txt --lang {language}"
    );
    transcript.play(&play, &[first_cell, "quit"]);
    transcript.run(&format!("referee game.txt --lang {language}"));
    transcript.check(&format!("language_{language}"));
}

#[test]
fn slovak() {
    check_language("sk", "B2");
}

#[test]
fn czech() {
    check_language("cs", "B2");
}

#[test]
fn russian() {
    check_language("ru", "Б2");
}

#[test]
fn german() {
    check_language("de", "B2");
}

#[test]
fn polish() {
    check_language("pl", "B2");
}

#[test]
fn tags_and_locales() {
    let mut transcript = Transcript::new();
    for line in [
        "verify missing.txt --lang sk-SK",
        "verify missing.txt --lang de_AT.UTF-8",
        "verify missing.txt --lang fr-CA",
        "fleet --timeout 0 --lang=pl_PL",
        "fleet --timeout 0 --lang xx",
        "fleet --jobs 0 --lang pl",
        "--lang cs generate",
    ] {
        transcript.run(line);
    }
    transcript.check("language_tags");
}
