//! Answers that were typed into a variant's own text.

use super::variants::{DIGITAL, MINESWEEPER, RETROGRADE, only};
use crate::error::Result;
use crate::formats::{Items, Reader, Wanted};
use crate::rules::Choice;

const FLEET: &str = "##~~~/~~~~~/~~~~#/#~~~~";

/// The fleet that an answer draws, and its marks for a hint.
fn read(puzzle: &str, answer: &str) -> (Result<String>, Result<String>) {
    let clues = only(puzzle);
    let choice = Choice::exactly(&clues.rules);
    let reader = Reader { choice, reads_answers: true, ..Reader::default() };
    let text = answer.replace('/', "\n");
    let item = Items::new(text.as_bytes(), Wanted::drawings(&clues.rules)).next().unwrap().unwrap();
    let fleet =
        reader.answer(&item, &clues).map(|drawn| drawn.drawing.marks.glyph_rows().join("/"));
    (fleet, reader.pupil_marks(&item, &clues).map(|(marks, _)| marks.glyph_rows().join("/")))
}

#[test]
fn print_is_not_ink() {
    for (puzzle, answer) in [
        (DIGITAL, "##415/92653/5897#/#2384"),
        (DIGITAL, "X X 4 1 5 4/9 2 6 5 3 ?/5 8 9 7 X 9/X 2 3 8 4 3/6 1 0 ? 9"),
        (DIGITAL, "31.../...../....9/3...."),
        (DIGITAL, "22.../...../....1/1...."),
        (DIGITAL, "11000/00000/00001/10000"),
        (MINESWEEPER, "##1../2..1./.10.#/#.~.1"),
        (MINESWEEPER, "<>1~~/2~~1~/~10~o/o~~~1"),
        (MINESWEEPER, "221../2..1./.10.1/1...1"),
        (MINESWEEPER, "11000/00000/00001/10000"),
        (RETROGRADE, "##^+v/v+><^/+^v>#/#<+.>"),
        (RETROGRADE, "##~~v/~~~~~/~~~~#/#~~~>"),
        (RETROGRADE, "<>~~~/~~~~~/~~~~o/o~~~~"),
        (RETROGRADE, "##.../...../....#/#...."),
    ] {
        assert_eq!(read(puzzle, answer).0.as_deref(), Ok(FLEET), "{answer}");
    }
}

#[test]
fn an_untouched_copy_has_only_the_givens() {
    let with_given = DIGITAL.replace("fleet", "givens: A1 <\nfleet");
    for puzzle in [DIGITAL, MINESWEEPER, RETROGRADE, &with_given] {
        let givens = only(puzzle).givens.glyph_rows().join("/");
        let (fleet, marks) = read(puzzle, puzzle);
        assert_eq!(fleet, Ok(givens.replace('.', "~").replace('<', "#")));
        assert_eq!(marks, Ok(givens));
    }
}

#[test]
fn a_dot_is_water_only_where_it_replaces_print() {
    for (puzzle, answer, wanted) in [
        (DIGITAL, "#1.15/92653/58979/3238~", "#.~../...../...../....~"),
        (DIGITAL, "31~~5/~~~~~/~~~~9/3~~~~", "..~~./~~~~~/~~~~./.~~~~"),
        (RETROGRADE, "<>~~v/~~~~~/~~~~o/o~~~~", "..~~./~~~~~/~~~~./.~~~~"),
        (MINESWEEPER, "#.1~./2..1./.10../..~.1", "#.~~./~..~./.~~../..~.~"),
        (RETROGRADE, "<>.+v/v+><^/+^v>o/o<+.~", "..~../...../...../....~"),
    ] {
        assert_eq!(read(puzzle, answer).1.as_deref(), Ok(wanted), "{answer}");
    }
}

#[test]
fn a_copy_that_differs_from_its_puzzle_is_an_error() {
    for (puzzle, answer, cause) in [
        (DIGITAL, "##415/92753/5897#/#2384", "has '6' in this cell"),
        (DIGITAL, "##415/9265/5897#/#2384", "has 4 cells"),
        (MINESWEEPER, "##1../3..1./.10.#/#.~.1", "has '2' in this cell"),
        (RETROGRADE, "##^+v/v+><o/+^v>#/#<+.>", "has '^' in this cell"),
    ] {
        let error = read(puzzle, answer).0.unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_list_of_ships_is_no_copy_whatever_its_numbers() {
    let classic = "fleet: 2 1 1\n..... 2\n..... 0\n..... 1\n..... 1\n2 1 0 0 1\n";
    for list in ["A1-B1/E3/A4", "A4 A1-B1 E3", "E3, 1A-1B, A4", "2 A1-B1/E3/A4"] {
        for puzzle in [DIGITAL, MINESWEEPER, RETROGRADE] {
            let (fleet, marks) = read(puzzle, list);
            assert_eq!(fleet.as_deref(), Ok(FLEET), "{list}");
            assert_eq!(marks, read(classic, list).1, "{list}");
        }
    }
}
