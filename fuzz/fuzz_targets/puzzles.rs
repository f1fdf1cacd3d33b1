//! Puzzles as text, JSON, codes and addresses.

#![no_main]

use seabattle::{Puzzle, Settings, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settings = Settings::default();
    for board in read::puzzles(bytes.into()) {
        let Ok(puzzle) = board.puzzle(&settings) else { continue };
        let from_code: Puzzle = puzzle.code().parse().unwrap();
        assert_eq!(from_code.row_tallies(), puzzle.row_tallies());
        assert_eq!(from_code.col_tallies(), puzzle.col_tallies());
        assert_eq!(from_code.givens(), puzzle.givens());
        assert_eq!(from_code.digits(), puzzle.digits());
        assert_eq!(from_code.numbers(), puzzle.numbers());
        assert_eq!(from_code.pieces(), puzzle.pieces());
    }
});
