//! Class lists as people and school systems write them.

use itertools::Itertools;

use super::{LevelColumn, RosterOptions, read_roster};
use crate::error::{Remedy, Result};
use crate::formats::workbook::samples::xlsx;
use crate::logic::Level;

/// The pupils with `/` between them, and the notes.
fn read_with(bytes: &[u8], column: &str, sheet: &str) -> Result<(String, Vec<String>)> {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let options = RosterOptions {
        name_columns: Vec::from_iter(given(column)),
        sheet: given(sheet),
        ..RosterOptions::default()
    };
    let (pupils, notes) = read_roster(bytes, &options)?;
    let mut worded = pupils.into_iter().map(|pupil| match pupil.level {
        Some(level) => format!("{} ({level})", pupil.name),
        None => pupil.name,
    });
    Ok((worded.join("/"), notes.iter().map(ToString::to_string).collect()))
}

/// Each example of the file: a line `== ` with the pupils or `error-` and its id, then the list.
#[test]
fn each_example_is_read_as_it_says() {
    let mut wrong = Vec::new();
    let examples = include_str!("examples.txt").split("== ").skip(1).collect_vec();
    for example in &examples {
        let (expected, list) = example.split_once('\n').unwrap();
        let read = match read_with(list.replace('⇥', "\t").as_bytes(), "", "") {
            Ok((pupils, _)) => pupils,
            Err(error) => error.cause().id.to_owned(),
        };
        if read != expected {
            wrong.push(format!("{list}gave {read}, not {expected}\n"));
        }
    }
    assert!(examples.len() > 50 && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_odd_name_is_a_pupil_and_a_date_or_a_rule_is_not() {
    let pupils_with = |odd: &str, place: usize| {
        let mut names = vec!["Ann Lee", "Bo Ek", "Cy Fox"];
        names.insert(place, odd);
        let list = format!("Name\n{}\n", names.join("\n"));
        (read_with(list.as_bytes(), "", "").unwrap().0, names.join("/"))
    };
    for place in 0..=3 {
        for odd in ["=1+1", "=SUM(A1:A2)", "-2+3", "<b>Di</b> 2", "2Pac", "R2D2", "Di :)", "🦄"] {
            let (read, all) = pupils_with(odd, place);
            assert_eq!(read, all);
        }
        for other in ["5B", "12.3.2026", "12-Mar-2026", "24", "-1-", "=====", "Room:12"] {
            assert_eq!(pupils_with(other, place).0, "Ann Lee/Bo Ek/Cy Fox", "{other}");
        }
    }
}

#[test]
fn the_notes_account_for_every_row_and_column() {
    let list = "Maths 5\nStudent,ID,Level\nPoints Possible,,\nAnn,1,easy\n\"Student, Test\",9,\n";
    assert_eq!(
        read_with(list.as_bytes(), "", "").unwrap().1,
        [
            "1 pupil from 'Student', with levels from 'Level'; not used: 'ID'",
            "left out as headings, titles or remarks: 'Maths 5' (line 1)",
            "left out as points or totals: 'Points Possible' (line 3)",
            "left out as a test student: '\"Student, Test\",9' (line 5)",
        ]
    );
}

#[test]
fn an_error_is_at_its_line_after_a_cell_of_several() {
    let list = "Name,Notes,Level\nBo,\"a\n\nb\",easy\nAnn,,tricky\n";
    let error = read_with(list.as_bytes(), "", "").unwrap_err().to_string();
    assert!(error.starts_with("line 5, column 6"), "{error}");
}

#[test]
fn columns_are_named_by_heading_letter_or_number() {
    let names = |list: &str, column| read_with(list.as_bytes(), column, "").map(|read| read.0);
    let list = "Cognome,Nome,Città\nRossi,Ada,Roma\nBruno,Leo,Bari\n";
    assert_eq!(names(list, "").unwrap_err().remedies(), [Remedy::NameColumn]);
    assert_eq!(names(list, "nome, Cognome").unwrap(), "Ada Rossi/Leo Bruno");
    assert_eq!(names("Ann Lee,Mr Lee\nBo Ek,Ms Ek\n", "a").unwrap(), "Ann Lee/Bo Ek");
    assert_eq!(names("Name,Nick\nAnn,Annie\n", "2").unwrap(), "Annie");
    assert_eq!(names("Žák\nNovák\n", "Žák").unwrap(), "Novák");
    assert_eq!(names("Žák\nNovák\n", "A").unwrap(), "Žák/Novák");
    assert_eq!(names(list, "Z").unwrap_err().cause().id, "error-roster-no-such-column");
}

#[test]
fn a_first_row_that_may_be_a_pupil_is_asked_about_or_told() {
    let read = |list: &str, column| read_with(list.as_bytes(), column, "").unwrap();
    assert_eq!(read("Ann,absent\nBob,12\nCy,14\n", "A").0, "Ann/Bob/Cy");
    assert_eq!(read("Ann,absent\nBob,12\nCy,14\n", "Ann").0, "Bob/Cy");

    let list = "Ann,ill\nBob,12\nCy,14\n";
    let is_told = |column| read(list, column).1.concat().contains("'Ann' was taken as a heading");
    assert_eq!(["", "A", "Ann"].map(is_told), [true, true, false]);
    for heading in ["Name", "Meno", "Jméno", "Imię", "Имя"] {
        let (pupils, notes) = read(&format!("{heading}\n{list}"), "");
        assert_eq!((pupils.as_str(), notes.len()), ("Ann/Bob/Cy", 1), "{heading}");
    }
}

#[test]
fn the_sheet_is_the_one_with_a_class_or_else_the_open_one() {
    let sheets = [
        ("Cover", "Hill Park\nAutumn"),
        ("5A", "Name\nAnn\n!Gone\nBo"),
        ("5B", "Cy\nDi\nEd"),
        ("Teachers", "Name\nMs Orr"),
    ];
    let read = |count, open, sheet| read_with(&xlsx(&sheets[..count], open), "", sheet);
    let (pupils, notes) = read(2, 0, "").unwrap();
    assert_eq!(pupils, "Ann/Bo");
    assert_eq!(
        notes[..2],
        ["2 pupils from 'Name', on the sheet '5A'", "left out as hidden: 'Gone' (line 3)"]
    );
    assert_eq!(read(4, 2, "").unwrap().0, "Cy/Di/Ed");
    assert_eq!(read(4, 3, "").unwrap_err().remedies(), [Remedy::RosterSheet]);
    assert_eq!(read(4, 0, "5b").unwrap().0, "Cy/Di/Ed");
    assert_eq!(read(4, 0, "2").unwrap().0, "Ann/Bo");
    assert_eq!(read(4, 0, "6C").unwrap_err().cause().id, "error-roster-no-such-sheet");
}

#[test]
fn a_short_class_on_the_open_sheet_is_not_passed_over() {
    let book = xlsx(&[("5B", "Ann\nBo"), ("5A", "Name\nCy\nDi")], 0);
    assert_eq!(read_with(&book, "", "").unwrap().0, "Ann/Bo");
    let book = xlsx(&[("5B", "Name,Level\nAnn,easy\nBo,tricky"), ("5A", "Name\nCy\nDi")], 0);
    assert_eq!(read_with(&book, "", "").unwrap_err().remedies(), [Remedy::NoLevelColumn]);
}

#[test]
fn a_doubt_about_levels_names_the_option_that_settles_it() {
    let read = |list: &str, level_column| {
        let options = RosterOptions { level_column, ..RosterOptions::default() };
        let (pupils, notes) = read_roster(list.as_bytes(), &options).unwrap();
        (pupils[0].level, notes.iter().flat_map(|note| note.remedies().to_vec()).collect_vec())
    };
    let years = "Nombre;Nivel\nAna;4\nJuan;4\n";
    assert_eq!(read(years, LevelColumn::Guessed), (None, vec![Remedy::LevelColumn("B".into())]));
    assert_eq!(read(years, LevelColumn::Named("B".into())), (Some(Level::Expert), vec![]));
    let fours = "Name,Level\nAnn,4\nBo,4\n";
    assert_eq!(
        read(fours, LevelColumn::Guessed),
        (Some(Level::Expert), vec![Remedy::NoLevelColumn])
    );
    assert_eq!(read(fours, LevelColumn::Absent), (None, vec![]));
    let two = "Name,Level,Puzzle\nAnn,4,hard\n";
    assert_eq!(read(two, LevelColumn::Named("puzzle".into())), (Some(Level::Hard), vec![]));
}

#[test]
fn the_notes_name_comments_and_each_list_of_several() {
    assert_eq!(
        read_with(b"5A,5B\nTom,Ann\n# Bo,Di\n", "", "").unwrap().1,
        [
            "2 pupils from column A, column B",
            "left out as headings, titles or remarks: '5A,5B' (line 1)",
            "left out as comments: '# Bo,Di' (line 3)",
        ]
    );
}
