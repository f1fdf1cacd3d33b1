//! What stands around a board, and the company that a mark keeps, do not change what was drawn.

use itertools::Itertools;

use super::{fleet, grids, puzzles};
use crate::board::Axis;
use crate::error::Remedy;
use crate::formats::{Items, Reader, Wanted};
use crate::game::Seen;
use crate::rules::Rules;

const PUZZLE: &str = "< . . . . 3\n. . . . . 1\n. . . . . 1\n. . . . o 1\n. . . . . 1\n3 1 1 1 1\n";

/// The rows of a fleet, with these marks and a space between the cells.
fn rows_in(ship: &str, water: &str) -> Vec<String> {
    let mark = |own: char| if own == '#' { ship } else { water };
    fleet(1).marks().glyph_rows().iter().map(|row| row.chars().map(mark).join(" ")).collect()
}

fn labelled(rows: &[String]) -> Vec<String> {
    let rows = rows.iter().zip(1..).map(|(row, label)| format!("{label:>2} {row}"));
    ["   A B C D E F G H I J".to_owned()].into_iter().chain(rows).collect()
}

#[track_caller]
fn check_is_the_fleet(text: &str) {
    let read = super::drawings(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let found = read.iter().map(|drawn| (&drawn.drawing.marks, drawn.drawing.flaws.len()));
    assert_eq!(found.collect_vec(), [(&fleet(1).marks(), 0)], "\n{text}");
}

#[test]
fn the_fleet_may_be_stated_in_any_language_and_form() {
    for line in [
        "Флот: 4 2 1",
        "Flotila: 4, 2, 1",
        "Fleet 4 2 1",
        "Ships: 4, 2 and 1",
        "Lengths = [4, 2, 1]",
        "fleet: #### ## #",
    ] {
        let read = puzzles(&format!("{line}\n{PUZZLE}")).unwrap();
        assert_eq!(read[0].clues.rules.lengths(), [4, 2, 1], "{line}");
    }
}

#[test]
fn a_count_of_ships_is_a_title() {
    let text = format!("Ships: 10\n{}", rows_in("#", ".").join("\n"));
    let read = super::drawings(text.as_bytes()).unwrap();
    assert_eq!(read[0].rules.lengths(), Rules::classic().lengths());
}

#[test]
fn numbers_under_an_unknown_name_are_never_passed_over() {
    let error = puzzles(&format!("Barcos grandes: 4 2 1 1\n{PUZZLE}")).unwrap_err();
    assert_eq!(error.cause().id, "error-unknown-clues");
}

#[test]
fn a_legend_beside_the_rows_is_no_part_of_them() {
    for legend in [["X = ship", ". = water"], ["X ship", ". water"], ["X - корабль", ". - вода"]]
    {
        for mut lines in [rows_in("X", "."), labelled(&rows_in("X", "."))] {
            lines[1] += &format!("     {}", legend[0]);
            lines[2] += &format!("     {}", legend[1]);
            check_is_the_fleet(&lines.join("\n"));
        }
    }
}

#[test]
fn a_line_of_equal_or_hidden_tallies_is_no_ornament() {
    for (written, meant) in [("2", Some(2)), ("?", None)] {
        let read = puzzles(&PUZZLE.replace("3 1 1 1 1", &[written; 5].join(" "))).unwrap();
        assert_eq!(read[0].clues.tallies(Axis::Col), [meant; 5]);
    }
}

#[test]
fn a_tally_before_a_remark_is_not_cut_off_as_a_legend() {
    let error = puzzles(&PUZZLE.replace("o 1", "o   1 checked")).unwrap_err();
    assert!(error.to_string().contains("'checked' is not a tally"), "{error}");
}

#[test]
fn a_caption_in_the_corner_and_an_ornament_are_no_cells() {
    let mut lines = labelled(&rows_in("#", "."));
    lines[0] = format!("Ann{}", lines[0]);
    check_is_the_fleet(&lines.join("\n"));
    check_is_the_fleet(&format!("* * * * * * *\n{}", rows_in("#", ".").join("\n")));
}

#[test]
fn a_list_may_label_its_ships() {
    let ships = ["A1-D1", "F1-H1", "A3-C3"];
    let plain = grids(ships.join("\n").as_bytes()).unwrap();
    for labels in [["S1", "S2", "S3"], ["1x4", "2x3", "2x3"]] {
        let text =
            labels.iter().zip(ships).map(|(label, ship)| format!("{label}: {ship}")).join("\n");
        assert_eq!(grids(text.as_bytes()).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn crosses_that_fill_the_sea_are_water() {
    check_is_the_fleet(&rows_in("#", "x").join("\n"));
}

#[test]
fn a_few_crosses_are_hits_in_a_game_and_water_in_an_answer() {
    let text = rows_in("#", ".").join("\n").replacen('.', "x", 1);
    let ship_cells = |reads_answers| {
        let mut items = Items::new(text.as_bytes(), Wanted::drawings(Rules::classic()));
        let reader = Reader { reads_answers, ..Reader::default() };
        let drawn = reader.drawing(&items.next().unwrap().unwrap()).unwrap();
        drawn.drawing.marks.glyph_rows().concat().matches('#').count()
    };
    assert_eq!([ship_cells(false), ship_cells(true)], [21, 20]);
}

#[test]
fn rings_side_by_side_among_crosses_are_a_question() {
    let error = puzzles(&PUZZLE.replace("< . . . .", "X X X O O")).unwrap_err();
    assert_eq!(error.remedies(), ["O", "X"].map(|mark| Remedy::WaterMark(mark.to_owned())));
}

#[test]
fn a_grid_that_is_filled_in_only_at_the_top_keeps_its_other_rows() {
    let mut rows = rows_in("#", "~");
    let mut meant = fleet(1).marks().glyph_rows();
    for index in 5..10 {
        rows[index] = String::new();
        meant[index] = "~".repeat(10);
    }
    assert_eq!(grids(labelled(&rows).join("\n").as_bytes()), Ok(vec![meant]));
}

#[test]
fn waves_in_a_chart_are_misses_unless_they_are_all_the_open_sea() {
    let first_cells = |first_row: &str, sea: &str| {
        let text = format!("{first_row}\n{}", format!("{}\n", sea.repeat(10)).repeat(9));
        let mut items = Items::new(text.as_bytes(), Wanted::drawings(Rules::classic()));
        let read = Reader::default().chart(&items.next().unwrap().unwrap()).unwrap();
        read.chart.seen.rows().next().unwrap()[..2].to_vec()
    };
    assert_eq!(first_cells("o~........", "."), [Seen::Miss, Seen::Miss]);
    assert_eq!(first_cells("o~~~~~~~~~", "~"), [Seen::Miss, Seen::Open]);
}

#[test]
fn a_title_as_long_as_the_rows_may_share_a_letter_with_them() {
    let rows = rows_in("S", "_").iter().map(|row| row.replace(' ', "")).collect_vec();
    let mut lines = labelled(&rows);
    lines[0] = "BATTLESHIP\n   ABCDEFGHIK".to_owned();
    check_is_the_fleet(&lines.join("\n"));
}

#[test]
fn a_number_above_the_fleet_line_is_no_tally() {
    let rows = "3 <\n1\n1\n1       o\n1\n  3 1 1 1 1\n";
    let read = puzzles(&format!("2\nfleet: 3 2 1 1\n{rows}")).unwrap();
    assert_eq!(read[0].clues.tallies(Axis::Row), [3, 1, 1, 1, 1].map(Some));
}

#[test]
fn an_empty_line_under_a_ruled_table_is_no_row() {
    let rows = ["A|B|C|D|E", " | | | | ", "<| | | | ", " | | | | ", " | | | |o", " | | | | "];
    let table = rows.map(|row| format!("|{row}|\n")).concat();
    let text =
        format!("fleet: 3 1\n{table}rows: 0 3 0 1 0\ncolumns: 1 1 1 0 1\n\no = ship, ~ = water");
    let givens = puzzles(&text).unwrap()[0].clues.givens.glyph_rows();
    assert_eq!(givens, [".....", "<....", ".....", "....o", "....."]);
}

#[test]
fn a_last_row_with_only_its_tally_is_not_dropped_to_make_a_square() {
    let text = "fleet: 2 1\n0,0,0,2,\no,,,,1\n,~,,~,1\no,~,o,,\n,o,o,o,1\n,,,,2\n";
    assert_eq!(puzzles(text).unwrap_err().cause().id, "error-two-layouts");
}

#[test]
fn a_blank_row_in_the_middle_is_not_dropped_to_make_a_square() {
    let text = "fleet: 2 1\n,1,1,0,1\n2,<,,,\n0,,,,\n,,,,\n0,,,,\n1,,,,o\n";
    assert_eq!(puzzles(text).unwrap_err().cause().id, "error-unclear-blank-line");
    let sized = puzzles(&format!("size: 4x5\n{text}")).unwrap();
    assert_eq!(sized[0].clues.tallies(Axis::Row), [Some(2), Some(0), None, Some(0), Some(1)]);
}

#[test]
fn the_size_is_told_where_blank_tallies_may_hide_a_line_at_the_edge() {
    let notes_with = |hidden: &str| {
        let text = format!("fleet: 2 1\n,1,{hidden},0,1\n2,<,,,\n0,,,,\n0,,,,\n1,,,,o\n");
        let puzzle = &puzzles(&text).unwrap()[0];
        puzzle.notes().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert!(notes_with("")[0].contains("the grid was read as 4×4"));
    assert!(notes_with("?").is_empty());
}
