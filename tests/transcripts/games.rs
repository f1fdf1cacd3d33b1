//! The commands that study a game: `advise`, `referee` and `simulate`.

use crate::samples::{CHART, RUNNING_GAME};
use crate::transcript::Transcript;

const SMALL_FLEETS: &str = "size: 3\nfleet: 2\nfleet Red: A1-B1\nfleet Blue: C2-C3\n";

#[test]
fn advise_on_a_chart() {
    let mut transcript = Transcript::new();
    transcript.file("chart.txt", CHART);
    transcript.text_and_json("advise chart.txt --rules mini");
    for shooter in ["random", "diagonal", "density"] {
        transcript.run(&format!("advise chart.txt --rules mini --shooter {shooter}"));
    }
    transcript.file("won.txt", "# # .\n. . .\n. . .\n");
    transcript.text_and_json("advise won.txt --size 3 --fleet 2");
    transcript.file("two.txt", "x ~ .\n~ . .\n. . .\n\nx ~ .\n. . .\n. . .\n");
    transcript.text_and_json("advise two.txt --size 3 --fleet 2");
    transcript.check("advise_chart");
}

#[test]
fn advise_by_sampling() {
    let mut transcript = Transcript::new();
    transcript.feed("advise", &"..........\n".repeat(10));
    transcript.check("advise_sampled");
}

#[test]
fn advise_on_a_record() {
    let mut transcript = Transcript::new();
    transcript.file("game.txt", RUNNING_GAME);
    transcript.text_and_json("advise game.txt");
    transcript.run("advise game.txt --target red");
    transcript.file("salvo.txt", "rules: salvo\nsize: 5\nRed: A1 B2 C3 hit 3\n");
    transcript.run("advise salvo.txt --target Blue");
    transcript.frozen("game-own-rules.txt");
    transcript.run("advise game-own-rules.txt");
    transcript.check("advise_record");
}

#[test]
fn referee_fair_games() {
    let mut transcript = Transcript::new();
    transcript.file("running.txt", RUNNING_GAME);
    transcript.text_and_json("referee running.txt");
    transcript.file("won.txt", &format!("{SMALL_FLEETS}Red: C2 hit\nRed: C3 sunk\n"));
    transcript.text_and_json("referee won.txt");
    transcript.frozen("game-three-player.txt");
    transcript.text_and_json("referee won.txt absent.txt game-three-player.txt");
    transcript.check("referee_fair");
}

#[test]
fn referee_fouls() {
    let mut transcript = Transcript::new();
    let lie = "Red: C2 miss\nBlue: A1 hit\nBlue: B1 sunk\n";
    transcript.file("lie.txt", &format!("{SMALL_FLEETS}{lie}"));
    transcript.text_and_json("referee lie.txt");
    transcript.file("turn.txt", &format!("{SMALL_FLEETS}Red: A1 miss\nRed: A2 miss\n"));
    transcript.text_and_json("referee turn.txt");
    let both = "Red: C2 miss\nBlue: A3 hit\nBlue: A1 hit\nBlue: B1 sunk\n";
    transcript.file("both.txt", &format!("{SMALL_FLEETS}{both}"));
    transcript.text_and_json("referee both.txt");
    transcript.file("fleet.txt", "rules: mini\nfleet Red: A1-C1 D2-D3 A5 E5\nRed: A1 miss\n");
    transcript.text_and_json("referee fleet.txt");
    transcript.file("unseen.txt", "size: 3\nfleet: 2\nRed: A1 sunk\n");
    transcript.text_and_json("referee unseen.txt");
    transcript.check("referee_fouls");
}

#[test]
fn simulate() {
    let mut transcript = Transcript::new();
    transcript.text_and_json("simulate --rules mini --seed 1 -n 20");
    for shooter in ["random", "diagonal", "density"] {
        transcript.run(&format!("simulate --size 6 --seed 1 -n 20 --shooter {shooter} --json"));
    }
    transcript.run("simulate --rules mini --seed 1 -n 2 --style edges --record games.jsonl");
    transcript.run("simulate --rules mini --seed 1 -n 1 --from 1 --record games.json --json");
    transcript.check("simulate");
}
