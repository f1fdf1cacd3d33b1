//! The glyphs of a puzzle are chosen from its whole grid.

use super::puzzles;
use crate::error::{Remedy, Result};
use crate::formats::{Items, OwnMarks, Reader, Wanted};
use crate::puzzle::Puzzle;

/// A puzzle whose first row has these cells, and whose other rows repeat the last of them.
fn text_with(first_row: &str) -> String {
    let blank = first_row.chars().last().unwrap().to_string().repeat(5);
    format!("{first_row} 3\n{}31111\n", format!("{blank} 1\n").repeat(4))
}

fn first_row(puzzle: &Puzzle) -> String {
    puzzle.clues.givens.glyph_rows().remove(0)
}

fn read_with(row: &str, marks: OwnMarks) -> Result<Puzzle> {
    let text = text_with(row);
    let item = Items::new(text.as_bytes(), Wanted::Puzzles).next().unwrap()?;
    Reader { marks, ..Reader::default() }.puzzle(&item)
}

#[test]
fn one_set_explains_the_grid() {
    for (written, meant) in [
        ("wmex-", "<+>~."),
        ("wns--", "<^v.."),
        ("wmc..", "~+o.."),
        ("lwr..", "<~>.."),
        ("<x~..", "<#~.."),
        ("<x...", "<~..."),
        ("s~...", "o~..."),
        ("•~...", "o~..."),
        ("•#...", "~#..."),
        ("<=>..", "<+>.."),
        ("=+...", "~+..."),
    ] {
        let puzzle = puzzles(&text_with(written)).unwrap().remove(0);
        assert_eq!((first_row(&puzzle).as_str(), puzzle.notes()), (meant, &[][..]), "{written}");
    }
}

#[test]
fn two_sets_that_fit_are_a_question() {
    for written in ["wx---", "so---", "swo.."] {
        let error = puzzles(&text_with(written)).unwrap_err();
        let compass = Remedy::Glyphs(Some(format!("{}xowensm", &written[4..])));
        assert_eq!(error.remedies()[0], compass, "{written}");
    }
    for written in ["S<o..", "bd...", "=<.=.", "•<...", ".S000"] {
        assert!(puzzles(&text_with(written)).is_err(), "{written}");
    }
}

#[test]
fn each_answer_to_the_question_is_taken() {
    let glyphs = Some("-xowensm".parse().unwrap());
    let water = |water: &str| OwnMarks { water: water.to_owned(), ..OwnMarks::default() };
    for (marks, meant) in [
        (OwnMarks { glyphs, ..OwnMarks::default() }, "<~..."),
        (water("x"), "<~..."),
        (water("w"), "~#..."),
    ] {
        assert_eq!(first_row(&read_with("wx---", marks).unwrap()), meant);
    }
}

#[test]
fn a_w_among_the_compass_signs_is_water_with_a_note() {
    let puzzle = puzzles(&text_with("wo---")).unwrap().remove(0);
    assert_eq!(first_row(&puzzle), "~o...");
    assert!(puzzle.notes()[0].to_string().contains("'w' was read as water"));
}

#[test]
fn json_is_asked_for_our_keys_and_told_of_others() {
    let error = puzzles(r#"{"rowSums":[1],"colSums":[1],"ships":[1]}"#).unwrap_err();
    assert!(error.to_string().ends_with("only 'rowSums', 'colSums', 'ships'"), "{error}");
    let notes_with = |more: &str| {
        let read = puzzles(&format!(r#"{{"fleet":[1],"rows":[1],"cols":[1],{more}}}"#)).unwrap();
        read[0].notes().iter().map(ToString::to_string).collect::<String>()
    };
    assert!(notes_with(r#""hints":[[0,0,"o"]]"#).starts_with("'hints' was not read"));
    assert!(
        notes_with(r#""digits":["x"],"variant":"my own""#).starts_with("'digits', 'variant' were")
    );
    assert_eq!(
        notes_with(r##""author":"Ann Lee","tags":["easy"],"solution":["#"],"seconds":3"##),
        ""
    );
}
