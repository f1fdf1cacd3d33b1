//! Other programs' puzzles. The first byte picks a signature, so that the rest reaches its reader.

#![no_main]

use seabattle::convert::{PuzzleFormat, convert};
use seabattle::{Puzzle, Report, Settings, read};

const OPENINGS: [&str; 14] = [
    "3x2f2",
    "SAVEFILE:1:x\nGAME:5:Boats\nPARAMS:",
    "pzprv3\nbattleship\n",
    "https://puzz.link/p?",
    "https://puzz.link/p?battleship/",
    "https://puzz.link/p?pzprv3/battleship/",
    "2 3 1\n1 0 0\n",
    "pzprv3\nretroships\n",
    "https://puzz.link/p?retroships/",
    "problem(",
    "maxship = 1;\n",
    "START-NEW-BOARD\n",
    "10\n100\n1\n",
    "ROW 1 1 1 1 1 1 1 1 1 1\nCOLUMN ",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, rest @ ..] = bytes else { return };
    let input = [OPENINGS[usize::from(*choice) % OPENINGS.len()].as_bytes(), rest].concat();
    let settings = Settings::default();
    for board in read::puzzles(input[..].into()) {
        let Ok(puzzle) = board.puzzle(&settings) else { continue };
        let Ok(id) = convert(&puzzle, PuzzleFormat::Boats, &settings) else { continue };
        let from_id: Puzzle = id.text().parse().unwrap();
        assert_eq!(from_id.code(), puzzle.code());
    }
});
