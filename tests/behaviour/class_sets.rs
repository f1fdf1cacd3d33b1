//! One puzzle for everyone, a pack for each pupil, and a pupil's own size and print.

use std::collections::HashSet;

use serde_json::Value;

use crate::common::{Desk, assert_contains, column, pdf};

const GENERATE: &str = "generate --roster class.csv --size 7 --seed 1 --json";

fn desk_with(list: &str) -> Desk {
    let desk = Desk::new();
    desk.write("class.csv", list);
    desk
}

fn different(puzzles: &[Value]) -> usize {
    puzzles.iter().map(|puzzle| puzzle["code"].to_string()).collect::<HashSet<_>>().len()
}

#[test]
fn with_same_everyone_has_one_puzzle_under_their_own_name() {
    let run = desk_with("Ann\nBo\nCy\n").run(&format!("{GENERATE} --same")).expect(0);
    assert_eq!(column(&run.items(), "name"), ["Ann", "Bo", "Cy"]);
    assert_eq!(different(&run.items()), 1);
    assert!(!run.err.contains("groups"), "{}", run.err);
}

#[test]
fn with_same_those_of_one_level_and_size_share_a_pack() {
    let desk = desk_with("Name,Level,Size\nAnn,easy,\nBo,,\nCy,medium,7\nDi,,6\nEd,easy,\n");
    let run = desk.run(&format!("{GENERATE} --same -n 2")).expect(0);
    assert_contains(&run.err, "make 3 groups");
    let codes = column(&run.items(), "code");
    let packs: Vec<_> = codes.chunks(2).collect();
    assert_eq!((packs[0], packs[1]), (packs[4], packs[2]));
    assert_eq!(different(&run.items()), 6);
}

#[test]
fn a_pack_rises_in_level_and_then_in_effort() {
    let desk = desk_with("Name,Level\nAnn,\nBo,medium\nCy,\n");
    let puzzles = desk.run(&format!("{GENERATE} -n 5 --level mixed")).expect(0).items();
    assert_eq!(different(&puzzles), 15);
    let mixed = ["easy", "easy", "medium", "hard", "expert"];
    let expected = [("Ann", mixed), ("Bo", ["medium"; 5]), ("Cy", mixed)];
    for (pack, (name, levels)) in puzzles.chunks(5).zip(expected) {
        assert_eq!(column(pack, "name"), [name; 5]);
        assert_eq!(column(pack, "level"), levels);
        for pair in pack.windows(2).filter(|pair| pair[0]["level"] == pair[1]["level"]) {
            assert!(pair[0]["effort"].as_u64().unwrap() <= pair[1]["effort"].as_u64().unwrap());
        }
    }
    let on_one_thread = desk.run(&format!("{GENERATE} -n 5 --level mixed --jobs 1")).expect(0);
    assert_eq!(on_one_thread.items(), puzzles);
}

#[test]
fn a_pupils_size_brings_its_fleet() {
    let desk = desk_with("Name,Size\nAnn,6\nBo,\n");
    let puzzles = desk.run(GENERATE).expect(0).items();
    assert_eq!(column(&puzzles, "width"), [6, 7]);
    let plain = desk.run("generate --size 6 --json").expect(0).item();
    assert!(plain["fleet"].is_array());
    assert_eq!(puzzles[0]["fleet"], plain["fleet"]);
}

#[test]
fn a_size_that_cannot_be_had_names_its_pupil_and_nothing_is_written() {
    let desk = desk_with("Name,Board size\nAnn,\nBo,50\n");
    for flags in ["--paper a5", "--size 6 --col-labels PLANET"] {
        let run = desk.run(&format!("generate --roster class.csv {flags} -o class.pdf")).expect(2);
        assert_contains(&run.err, "Bo (50×50): ");
    }
    assert_eq!(desk.files(), ["class.csv"]);
}

#[test]
fn too_many_puzzles_are_refused_before_any_is_made() {
    let desk = desk_with("Ann\nBo\n");
    assert_contains(&desk.run(&format!("{GENERATE} -n 40000")).expect(2).err, "for the class");
    let run = desk.run("generate --roster class.csv -n 3000 --per-page 1 -o class.pdf").expect(2);
    assert_contains(&run.err, "pages");
    assert_contains(&desk.run("generate --same").expect(2).err, "--roster");
}

#[test]
fn only_the_pupil_who_needs_it_gets_a_game_in_large_print() {
    let desk = desk_with("Name,Large print\nAnn,\nBo,yes\n");
    desk.run("sheet --game gomoku --roster class.csv -o own.pdf").expect(0);
    desk.write("plain.txt", "Ann\nBo\n");
    desk.run("sheet --game gomoku --roster plain.txt -o usual.pdf").expect(0);
    desk.run("sheet --game gomoku --roster plain.txt --large-print -o large.pdf").expect(0);
    let [own, usual, large] =
        ["own.pdf", "usual.pdf", "large.pdf"].map(|name| pdf::pages(&desk.path(name)));
    // A field in large print has room for fewer rounds.
    assert!(own[0].text == usual[0].text && own[1].text == large[1].text);
    assert!(own[1].text != usual[1].text);
}
