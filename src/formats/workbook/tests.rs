//! Merged, coloured and hidden cells, and the guards on size.

use itertools::Itertools;

use super::samples::{ods, xlsx};
use super::{boards_of_workbook, column_index, column_letters, sheets_of};
use crate::error::Result;

/// The first board's rows, with `.` for a blank cell, and the id of its note.
fn read(file: &[u8]) -> Result<(String, &'static str)> {
    let board = boards_of_workbook(file)?.remove(0);
    let mut rows = board.table?.rows.into_iter().map(|row| {
        row.tokens.iter().map(|token| if token.is_empty() { "." } else { &token.text }).join("")
    });
    Ok((rows.join(" "), board.note.map_or("", |note| note.message().id)))
}

/// A labelled board of four by four with these looks for its labels, its sea and two ships.
fn painted(labels: &str, sea: &str, long: &str, short: &str) -> Result<(String, &'static str)> {
    let rows = "L,AL,BL,CL,DL\n1L,X,X,X,s\n2L,s,s,s,s\n3L,s,s,s,Y\n4L,s,s,s,s";
    let cell = |c| match c {
        'L' => labels.to_owned(),
        's' => sea.to_owned(),
        'X' => long.to_owned(),
        'Y' => short.to_owned(),
        other => other.to_string(),
    };
    read(&xlsx(&[("Fleet", &rows.chars().map(cell).join(""))], 0))
}

#[test]
fn colours_are_ships_where_nothing_else_is() {
    let on_paper = (".ABCD 1### 2 3...# 4".to_owned(), "note-colours-read");
    let on_sea = (".ABCD 1###~ 2~~~~ 3~~~# 4~~~~".to_owned(), "note-colours-read");
    assert_eq!(painted("", "", "@grey", "@grey").unwrap(), on_paper);
    assert_eq!(painted("@red", "@white", "@navy", "@navy").unwrap(), on_paper);
    assert_eq!(painted("@grey", "", "@grey", "@red").unwrap(), on_paper);
    assert_eq!(painted("@sky", "@sky", "@navy", "@navy").unwrap(), on_sea);
    assert_eq!(painted("", "@sky", "", "").unwrap(), on_sea);
    assert_eq!(painted("", "~", "~@grey", "@grey").unwrap(), on_sea);
    assert_eq!(painted("", "", "@grey", "@sky").unwrap().0, ".ABCD 1### 2 3...~ 4");
    assert_eq!(painted("", "", "@grey", "x@grey").unwrap().0, ".ABCD 1### 2 3...x 4");
}

#[test]
fn typed_ships_win_over_colours() {
    let typed = (".ABCD 1xxx 2 3...x 4".to_owned(), "");
    assert_eq!(painted("@grey", "@sky", "x@red", "x@red").unwrap(), typed);
    assert_eq!(painted("@grey", "@sky", "x", "x").unwrap(), typed);
    let (rows, note) = painted("", "", "x", "@red").unwrap();
    assert_eq!((rows.as_str(), note), (".ABCD 1xxx 2 3 4", "note-colours-unused"));
}

#[test]
fn two_blues_on_paper_are_refused() {
    let error = painted("", "", "@navy", "@sky").unwrap_err();
    assert_eq!(error.cause().id, "error-colours-unclear");
}

#[test]
fn a_colour_of_the_title_is_decoration_and_a_puzzle_keeps_its_unknown_cells() {
    let fleet = "My fleet@red,@red,@red\n@grey,@sky,@sky\n@sky,@sky,@sky\n@sky,@sky,@grey";
    assert_eq!(read(&xlsx(&[("S", fleet)], 0)).unwrap().0, "My fleet #~~ ~~~ ~~#");
    let puzzle = "@sky,,,,1\n,,,,0\n,,,,2\n,,,,0\n1,0,1,1";
    assert_eq!(read(&xlsx(&[("S", puzzle)], 0)).unwrap().0, "~...1 ....0 ....2 ....0 1011");
}

#[test]
fn a_merged_mark_fills_its_range_but_a_title_does_not() {
    let rows = "1\n,A,B,C,D\n1,x\n2\n3,,,,x\n4\n=A1:E1\n=B3:D3\n=E5:E6";
    assert_eq!(read(&xlsx(&[("S", rows)], 0)).unwrap().0, "1 .ABCD 1xxx 2 3...x 4...x");
}

#[test]
fn an_ods_file_has_the_same_looks() {
    let tables = r#"<table:table table:name="Notes"/><table:table table:name="A &amp; B">
        <table:table-column table:number-columns-repeated="3"/>
        <table:table-column table:default-cell-style-name="grey" table:visibility="collapse"/>
        <table:table-row><table:table-cell table:style-name="grey" table:number-columns-spanned="2"
        /><table:covered-table-cell/></table:table-row>
        <table:table-row table:visibility="filter"><table:table-cell/></table:table-row>
        <table:table-row table:number-rows-repeated="2"><table:table-cell
        table:number-columns-repeated="1024"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell
        table:number-columns-repeated="1024"/></table:table-row></table:table>"#;
    let file = ods(tables, "A &amp; B");
    assert_eq!(read(&file).unwrap().0, "##  ...# ...#");
    let sheets = sheets_of(&file[..]).unwrap();
    assert_eq!(sheets.iter().map(|sheet| sheet.looks.is_open).collect_vec(), [false, true]);
    assert_eq!((0..4).filter(|&row| sheets[1].hides_row(row)).collect_vec(), [1]);
    assert_eq!((0..9).filter(|&col| sheets[1].hides_col(col)).collect_vec(), [3]);
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    let merged = format!("x\n{}", "=A1:AX50\n".repeat(2000));
    let long_text_repeated = format!(
        r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="900">
        <table:table-cell office:value-type="string" table:number-columns-repeated="900">
        <text:p>{}</text:p></table:table-cell></table:table-row></table:table>"#,
        "x".repeat(100_000)
    );
    for file in [xlsx(&[("S", &merged)], 0), ods(&long_text_repeated, "S")] {
        assert_eq!(read(&file).unwrap_err().cause().id, "error-workbook-too-big");
    }
}

#[test]
fn columns_have_letters() {
    assert_eq!([0, 25, 26, 702].map(column_letters), ["A", "Z", "AA", "AAA"]);
    assert_eq!(["a", "AA", "", "Name"].map(column_index), [Some(0), Some(26), None, None]);
}

#[test]
fn the_samples_of_a_legend_are_no_cells() {
    let rows = "@grey,@sky,@sky,,@grey,ship\n@sky,@sky,@sky,,@sky,water\n@sky,@sky,@grey";
    assert_eq!(read(&xlsx(&[("S", rows)], 0)).unwrap().0, "#~~ ~~~ ~~#");
}

#[test]
fn colours_are_read_in_each_grid_of_a_sheet() {
    let grid = |ship: &str| format!(",A,B,C,D\n1,{ship}\n2\n3\n4");
    let sheet = format!("{}\n\n{}", grid("@grey"), grid(",,@grey"));
    let (rows, _) = read(&xlsx(&[("S", &sheet)], 0)).unwrap();
    assert_eq!(rows.split_whitespace().join(" "), ".ABCD 1# 2 3 4 .ABCD 1..# 2 3 4");
}
