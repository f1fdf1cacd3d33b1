//! Typed variants, and answers to them. The first byte picks the variant.

#![no_main]

use seabattle::{Puzzle, Settings, read};

const PUZZLES: [&str; 3] = [
    "variant: digital\nfleet: 2\n3 1 4 4\n1 5 9 0\n2 6 5 ?\n3 1 0",
    "variant: minesweeper\nfleet: 2\n. . 1\n2 . .\n. 0 .",
    "variant: retrograde\nfleet: 2\n< > ^\no + o\nv . <",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, rest @ ..] = bytes else { return };
    let puzzle: Puzzle = PUZZLES[usize::from(*choice) % PUZZLES.len()].parse().unwrap();
    let input = [format!("variant: {}\n", puzzle.variant()).as_bytes(), rest].concat();
    let settings = Settings::default();
    for board in read::puzzles(input[..].into()) {
        let _ = board.puzzle(&settings);
    }
    for board in read::marked_grids(rest.into(), &puzzle) {
        let _ = board.marks(&puzzle, &settings);
    }
});
