//! A random board in a random layout reads back exactly or is refused, and few are refused.

use std::sync::LazyLock;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::layout::Board;
use super::{fleet, grids, puzzles};
use crate::board::{Axis, Mark};
use crate::error::Result;
use crate::fleet::stream;
use crate::rules::{Clue, Clues, Rules};
use crate::testing::{entries, rules};

const CASES: u64 = 3000;

/// In the order of `.~o<>^v+`.
const GLYPH_SETS: [&str; 7] =
    [".~o<>^v+", ".wclrtbm", ".~●◀▶▲▼+", " ~o<>^v+", "_WCLRTBM", "0~S<>^vM", "-xowensm"];
/// For a ship, and for water. An empty mark for a ship stands for its length.
const FLEET_MARKS: [(&str, &str); 11] = [
    ("#", "."),
    ("#", "~"),
    ("X", "O"),
    ("x", "-"),
    ("O", "~"),
    ("1", "0"),
    ("■", "□"),
    ("x", ""),
    ("1", ""),
    ("", "0"),
    ("", "."),
];

/// A puzzle with up to three hidden tallies, and a few more givens than it needs.
pub fn random_puzzle(seed: u64) -> Clues {
    static MADE: LazyLock<Vec<(Clues, crate::board::Grid<Mark>)>> = LazyLock::new(|| {
        let boards = [
            Rules::classic().clone(),
            rules("classic", 6, 6, &[3, 2, 2, 1, 1, 1]),
            rules("classic", 7, 9, &[3, 3, 2, 2, 1, 1]),
        ];
        let made = boards.iter().flat_map(|rules| entries(rules, 12));
        made.map(|made| (made.puzzle.clues, made.solution.pieces())).collect()
    });
    let rng = &mut stream(seed, 3);
    let (clues, pieces) = MADE.choose(rng).unwrap();
    let mut list = clues.list();
    for _ in 0..rng.random_range(0..4) {
        list.remove(rng.random_range(0..list.len()));
    }
    for _ in 0..rng.random_range(0..4) {
        let cell = *clues.size().cells().collect_vec().choose(rng).unwrap();
        list.push(Clue::Given(cell, pieces[cell]));
    }
    clues.only(list)
}

/// `layout` chooses all but the clues.
pub fn puzzle_text(clues: &Clues, layout: u64) -> String {
    let rng = &mut stream(layout, 4);
    let rows = clues.givens.glyph_rows();
    // Only `n` and `e` tell the compass letters from the others.
    let has_compass = rows.iter().any(|row| row.contains(['^', '>']));
    let mut set = *GLYPH_SETS.choose(rng).unwrap();
    if set.contains('e') && !has_compass {
        set = GLYPH_SETS[0];
    }
    let glyph = |own: char| {
        let index = GLYPH_SETS[0].find(own);
        index.and_then(|index| set.chars().nth(index)).unwrap_or(own).to_string().trim().to_owned()
    };
    let hidden = *["?", "?", "-"].choose(rng).unwrap();
    let tallies = |axis| {
        clues
            .tallies(axis)
            .iter()
            .map(|tally| tally.map_or(hidden.to_owned(), |tally| tally.to_string()))
            .collect()
    };
    let cells = rows.iter().map(|row| row.chars().map(glyph).collect()).collect();
    let board = Board { cells, tallies: Some([tallies(Axis::Row), tallies(Axis::Col)]) };
    format!("fleet: {}\n{}", clues.rules.lengths().iter().join(" "), board.laid_out(rng))
}

pub fn fleet_text(seed: u64, layout: u64) -> String {
    let rng = &mut stream(layout, 5);
    let (ship, water) = *FLEET_MARKS.choose(rng).unwrap();
    let fleet = fleet(seed);
    let mut cells = vec![vec![water.to_owned(); 10]; 10];
    for own in fleet.ships() {
        for cell in own.cells() {
            cells[cell.row][cell.col] =
                if ship.is_empty() { own.len().to_string() } else { ship.to_owned() };
        }
    }
    let marks = fleet.marks();
    let counts = |axis: Axis| {
        let lines = fleet.size().lines().filter(|line| line.axis == axis);
        lines.map(|line| marks.ship_cells_in(line).to_string()).collect()
    };
    let has_tallies = rng.random_ratio(1, 5) && !water.is_empty();
    Board { cells, tallies: has_tallies.then(|| [counts(Axis::Row), counts(Axis::Col)]) }
        .laid_out(rng)
}

/// How many of the cases are refused. `case` gives a text, what was read, and what was meant.
pub fn refusals<T: PartialEq + std::fmt::Debug>(
    cases: u64,
    case: impl Fn(u64) -> (String, Result<T>, T),
) -> u64 {
    let mut refused = 0;
    for seed in 0..cases {
        match case(seed) {
            (text, Ok(read), meant) => assert_eq!(read, meant, "case {seed} is misread:\n{text}"),
            (text, Err(error), _) => {
                println!("case {seed} is refused: {error}\n{text}");
                refused += 1;
            }
        }
    }
    refused
}

pub fn clues_in(text: &str) -> Result<Vec<Clues>> {
    Ok(puzzles(text)?.into_iter().map(|puzzle| puzzle.clues).collect())
}

#[test]
fn a_puzzle_in_any_layout_reads_back_or_is_refused() {
    let refused = refusals(CASES, |seed| {
        let clues = random_puzzle(seed);
        let text = puzzle_text(&clues, seed);
        let read = clues_in(&text)
            .map(|read| read.iter().map(|read| (read.size(), read.list())).collect_vec());
        (text, read, vec![(clues.size(), clues.list())])
    });
    assert!(refused <= CASES / 100, "{refused} were refused");
}

#[test]
fn a_fleet_in_any_layout_reads_back_or_is_refused() {
    let refused = refusals(CASES, |seed| {
        let text = fleet_text(seed, seed);
        let read = grids(text.as_bytes());
        (text, read, vec![fleet(seed).marks().glyph_rows()])
    });
    assert!(refused <= CASES / 200, "{refused} were refused");
}

#[test]
fn a_word_among_a_puzzles_cells_or_tallies_is_never_passed_over() {
    let mut refused = 0;
    for seed in 0..CASES {
        let clues = random_puzzle(seed);
        let text = puzzle_text(&clues, seed);
        let first_line = text.find('\n').unwrap();
        let places = text
            .match_indices(['.', '_', '3'])
            .map(|(place, _)| place)
            .filter(|&place| place > first_line);
        let Some(&place) = places.collect_vec().choose(&mut stream(seed, 6)) else { continue };
        let slipped = format!("{}§{}", &text[..place], &text[place + 1..]);
        // The slip may have fallen in a title.
        match clues_in(&slipped) {
            Ok(read) => assert_eq!(
                read.iter().map(Clues::list).collect_vec(),
                [clues.list()],
                "\n{slipped}"
            ),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > CASES * 3 / 4, "only {refused} slips fell in the grid");
}

const PLAIN: &str = "< . . . . 3\n. . . . . 1\n. . . . . 1\n. . . . o 1\n. . . . . 1\n3 1 1 ? 1\n";

#[test]
fn tallies_may_be_on_lines_of_their_own_or_hidden_by_a_blank() {
    let wanted = clues_in(PLAIN).unwrap();
    let grid = "<....\n.....\n.....\n....o\n.....\n";
    for text in [
        format!("{grid}rows: 3 1 1 1 1\ncolumns: 3 1 1 ? 1\n"),
        format!("Column sums = [3, 1, 1, null, 1]\nRow sums = [3, 1, 1, 1, 1]\n\n{grid}"),
        format!("{grid}\nriadky: 31111\nstĺpce: 311?1\n"),
        format!("rows: 5\ncolumns: 5\n{PLAIN}"),
        PLAIN.replace('?', " "),
        PLAIN.replace("? 1\n", "? 1 7\n"),
        PLAIN.replace("3 1 1 ?", "Sum 3 1 1 ?"),
        format!("A B C D E Total\n{PLAIN}"),
        format!(
            "A,B,C,D,E,,Remarks\n{}",
            PLAIN.replace(' ', ",").replace("3\n", "3,checked\n").replace("?,1", "?,1,,checked")
        ),
    ] {
        assert_eq!(clues_in(&text).as_ref(), Ok(&wanted), "\n{text}");
    }
    let bare = clues_in("rows: 3 1 1 1 1\ncolumns: 3 1 1 ? 1").unwrap();
    assert_eq!(bare[0].list(), wanted[0].list()[..9]);
}

#[test]
fn what_does_not_add_up_is_an_error_at_its_line() {
    for (text, line, cause) in [
        (PLAIN.replace("1 ? 1", "1 1"), 6, "4 tallies here for 5 columns"),
        (PLAIN.replace("o 1", "o l"), 4, "'l' is not a tally"),
        (PLAIN.replace(". . . . o", ". . . o"), 4, "this row has 4 cells"),
        (format!("3 1 2 0 1\n{PLAIN}"), 1, "can be read in two ways"),
        (format!("{PLAIN}rows: 3 1 1 2 0"), 7, "differ from those beside the grid"),
        (format!("fleet: 3 2 1 1\nfleet: 3 2 2\n{PLAIN}"), 2, "stated twice"),
    ] {
        let error = clues_in(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}\n{text}");
        assert_eq!(error.place().map(|place| place.line), Some(line), "{error}\n{text}");
    }
}

#[test]
fn tallies_that_count_up_twice_are_not_the_labels_of_two_grids() {
    let rows = [2, 1, 1, 3, 4, 1, 2, 1, 3, 2].map(|tally| format!(". . . . . . . . . . {tally}\n"));
    let read = clues_in(&format!("2 0 1 2 5 0 1 2 3 4\n{}", rows.concat())).unwrap();
    assert_eq!(read[0].size(), Rules::classic().size);
}

#[test]
fn numbers_outside_a_grid_get_a_note_and_a_size_line_none() {
    let grid = fleet(1).marks().glyph_rows().join("\n");
    let notes_on = |text: String| {
        let drawn = super::drawings(text.as_bytes()).unwrap().remove(0);
        assert_eq!(drawn.drawing.marks, fleet(1).marks());
        drawn.notes.iter().map(ToString::to_string).collect_vec()
    };
    assert_eq!(notes_on(format!("Ann, 5B\n10 10\n{grid}")), [""; 0]);
    assert_eq!(
        notes_on(format!("{grid}\n3 9")),
        ["line 11: '3 9' was not read, as it is no part of the grid"]
    );
    let small = super::drawings(b"5 5\n###..\n.....\n#.#..\n#....\n....#").unwrap();
    assert_eq!(small[0].rules.lengths(), [3, 2, 1, 1]);
}
