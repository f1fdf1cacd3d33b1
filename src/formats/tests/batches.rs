//! Several boards in one input, with and without a gap between them.

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::layouts::{clues_in, fleet_text, puzzle_text, random_puzzle, refusals};
use super::{drawings, fleet, grids};
use crate::fleet::stream;
use crate::rules::Clues;

const CASES: u64 = 600;
const GAPS: [&str; 3] = ["", "\n", "\n\n"];

#[test]
fn puzzles_are_told_apart_with_any_gap() {
    let refused = refusals(CASES, |seed| {
        let clues = [0, 1, 2].map(|step| random_puzzle(seed + step * CASES));
        let gap = GAPS.choose(&mut stream(seed, 7)).unwrap();
        let text = clues.iter().map(|clues| puzzle_text(clues, seed)).join(gap);
        let read = clues_in(&text).map(|read| read.iter().map(Clues::list).collect_vec());
        (text, read, clues.iter().map(Clues::list).collect())
    });
    assert!(refused <= CASES / 50, "{refused} were refused");
}

#[test]
fn fleets_are_told_apart_with_any_gap() {
    let refused = refusals(CASES, |seed| {
        let seeds = [0, 1, 2].map(|step| seed + step * CASES);
        let gap = GAPS.choose(&mut stream(seed, 7)).unwrap();
        let text = seeds.iter().map(|&own| fleet_text(own, seed)).join(gap);
        let read = grids(text.as_bytes());
        (text, read, seeds.iter().map(|&own| fleet(own).marks().glyph_rows()).collect())
    });
    assert!(refused <= CASES / 50, "{refused} were refused");
}

#[test]
fn a_batch_with_no_gaps_may_be_longer_than_any_board() {
    let puzzle = "<.... 3\n..... 1\n..... 1\n....o 1\n..... 1\n31111\n";
    assert_eq!(clues_in(&puzzle.repeat(1500)).unwrap().len(), 1500);
    let rows = fleet(1).marks().glyph_rows();
    assert_eq!(grids((rows.join("\n") + "\n").repeat(500).as_bytes()), Ok(vec![rows; 500]));
}

#[test]
fn an_array_of_matrices_is_a_batch() {
    let matrix = |seed| {
        fleet(seed)
            .marks()
            .rows()
            .map(|row| row.iter().map(|mark| u8::from(mark.is_ship())).collect_vec())
            .collect_vec()
    };
    let matrices = (0..3).map(matrix).collect_vec();
    let wanted = (0..3).map(|seed| fleet(seed).marks().glyph_rows()).collect_vec();
    for text in [serde_json::to_string(&matrices), serde_json::to_string_pretty(&matrices)] {
        assert_eq!(grids(text.unwrap().as_bytes()).as_ref(), Ok(&wanted));
    }
}

#[test]
fn the_grid_on_the_right_gets_a_note() {
    let rows = fleet(1).marks().glyph_rows();
    let text = rows.iter().map(|row| format!("{row}    ~~~~~~~~~~\n")).join("");
    let drawn = drawings(text.as_bytes()).unwrap().remove(0);
    assert_eq!(drawn.drawing.marks.glyph_rows(), rows);
    assert_eq!(
        drawn.notes[0].to_string(),
        "line 1: the marks to the right of the grid were not read"
    );
}
