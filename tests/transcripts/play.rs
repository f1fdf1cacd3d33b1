//! Whole games against the computer, with the records that they leave.

use crate::samples::{FAULTY_FLEET, FLEET};
use crate::transcript::Transcript;

const TINY: &str = "play --size 3 --fleet 2 --seed 1";
/// The same against a shooter whose first shot misses.
const TINY_AND_LONGER: &str = "play --size 3 --fleet 2 --seed 1 --shooter density";

#[test]
fn a_game_that_the_person_wins() {
    let mut transcript = Transcript::new();
    transcript.file("mine.txt", FLEET);
    transcript.play(
        "play mine.txt --rules mini --seed 1 --record game.txt",
        &["Z9", "A5", "A5", "B5 C5", "B5", "C5", "B4", "C1", "A3", "B3", "E1", "A1", "E4"],
    );
    transcript.check("play_won");
}

#[test]
fn a_game_that_the_computer_wins() {
    let mut transcript = Transcript::new();
    transcript.play(TINY_AND_LONGER, &["A1", "A2", "A3", "C1"]);
    transcript.check("play_lost");
}

#[test]
fn on_paper() {
    let mut transcript = Transcript::new();
    transcript.play(
        &format!("{TINY} --on-paper --record game.txt"),
        &["A1", "perhaps", "sunk", "miss", "A2", "miss", "A3", "miss", "C1", "hit", "sunk"],
    );
    transcript.check("play_on_paper");
}

#[test]
fn mines() {
    let mut transcript = Transcript::new();
    let play = "play --rules mines --size 5 --fleet 2,2,1 --seed 1 --shooter random";
    transcript.play(
        &format!("{play} --record game.txt"),
        &["B1", "what", "E5", "A1", "C3", "C1", "E2", "E3", "C4", "C5"],
    );
    transcript
        .play(&format!("{play} --on-paper --record paper.txt"), &["B1", "A1-A2", "mine", "quit"]);
    transcript.check("play_mines");
}

#[test]
fn salvos() {
    let mut transcript = Transcript::new();
    let board = "--size 4 --fleet 2,1 --seed 1";
    transcript.play(
        &format!("play --rules salvo {board} --record salvo.txt"),
        &["A1 A1", "A1 A2 A3 A4", "D1", "A3 C4", "D2 C1 A1"],
    );
    transcript
        .play(&format!("play --rules salvo-fleet {board} --record fleet.txt"), &["D1 D2", "A3 A1"]);
    transcript.play(
        &format!("play --rules three-shot {board} --record three.txt"),
        &["A1 C3 B1", "A1", "C3", "B1", "B4"],
    );
    transcript.play(
        &format!("play --rules salvo {board} --on-paper"),
        &["A1 B1 C1", "hit 3", "hit 2", "quit"],
    );
    transcript.play(
        &format!("play --rules volley {board} --on-paper"),
        &["A1", "D4", "what", "miss", "quit"],
    );
    transcript.check("play_salvos");
}

#[test]
fn three_players() {
    let mut transcript = Transcript::new();
    transcript.play(
        &format!("{TINY_AND_LONGER} --rules three-player --record game.txt"),
        &["C2", "C3", "A1", "B1", "C1"],
    );
    transcript.check("play_three_players");
}

#[test]
fn stopping_and_going_on() {
    let mut transcript = Transcript::new();
    transcript.play(TINY, &["quit"]);
    transcript.play("play --size 17x2 --fleet 2 --seed 1", &[]);
    transcript.play(&format!("{TINY_AND_LONGER} --record game.txt"), &["A1", "quit"]);
    transcript.play("play --resume game.txt", &["C2", "C3"]);
    transcript.check("play_resumed");
}

#[test]
fn refusals() {
    let mut transcript = Transcript::new();
    transcript.run("play -");
    transcript.run("play --record -");
    transcript.file("faulty.txt", FAULTY_FLEET);
    transcript.run("play faulty.txt --rules mini");
    transcript.run("play faulty.txt --record faulty.txt");
    transcript.run("play --record faulty.txt");
    transcript.run(&format!("{TINY} --record nowhere/game.txt"));
    let heading = "size: 3\nfleet: 2\nseed: 1\nplayers: You, Computer\nfleet You: A1-B1\n";
    let start = format!("{heading}fleet Computer: C2-C3\n");
    transcript.file("finished.txt", &format!("{start}You: C2 hit\nYou: C3 sunk\n"));
    transcript.run("play --record finished.txt");
    transcript.file("foul.txt", &format!("{start}You: C2 miss\n"));
    transcript.run("play --record foul.txt");
    transcript.file("no-fleet.txt", &format!("{heading}You: C2 hit\n"));
    transcript.run("play --record no-fleet.txt");
    transcript.file("running.txt", &format!("{start}You: C2 hit\n"));
    transcript.run("play --record running.txt --seed 2");
    transcript.run("play --record running.txt --on-paper");
    transcript.run("play --record running.txt --size 4");
    transcript.file("other.txt", "A3-B3\n");
    transcript.run("play other.txt --size 3 --fleet 2 --record running.txt");
    transcript.check("refusals_play");
}
