//! A class's report and its workbook, read back.

use calamine::Data;
use seabattle::Settings;
use seabattle::mark::{ClassReport, MarkOptions, MarkTable, Marker, Marking, ReportRow};
use seabattle::pages::PageOptions;
use seabattle::read::Input;

use crate::common::{assert_contains, pdf, workbook};
use crate::{MINI_FLEET, UNIQUE, under};

fn marked(inputs: &[(&str, &str)], options: &MarkOptions, settings: &Settings) -> Vec<Marking> {
    let marker = Marker::new(options, settings).unwrap();
    let inputs = inputs.iter().map(|&(name, text)| Input::from(text).named(name));
    inputs.flat_map(|input| marker.mark_all(input)).map(Result::unwrap).collect()
}

fn answers(inputs: &[(&str, &str)]) -> Vec<Marking> {
    let mut options = MarkOptions::default();
    options.puzzle = Some(UNIQUE.parse().unwrap());
    marked(inputs, &options, &Settings::default())
}

/// The text of each page. It has no spaces, as none is read back where a line breaks.
fn page_texts(mut report: ClassReport, markings: &[Marking]) -> Vec<String> {
    for marking in markings {
        report.add(ReportRow::Marked(marking)).unwrap();
    }
    let file = report.lay_out(&PageOptions::default()).unwrap().pdf().unwrap();
    pdf::pages_in(&file.bytes).iter().map(|page| page.text.replace(' ', "")).collect()
}

fn workbook_of(mut table: MarkTable, markings: &[Marking]) -> Vec<u8> {
    for marking in markings {
        table.add(ReportRow::Marked(marking));
    }
    table.workbook().unwrap()
}

#[track_caller]
fn assert_says(page: &str, words: &str) {
    assert_contains(page, &words.replace(' ', ""));
}

#[test]
fn a_slip_has_the_hint_for_its_own_grid_and_not_the_solution() {
    let settings = Settings::default();
    let markings = answers(&[("ann", "A1-B1 A3"), ("bo", "##~\n...\n...\n"), ("cy", "A1-B1 C3")]);
    let [teachers, slips] = &page_texts(ClassReport::new(&settings), &markings)[..] else {
        panic!("there are not two pages");
    };
    assert_says(teachers, "The class at a glance Handed in: 3");
    assert_says(teachers, "Ship cells that are not drawn: A3.");
    assert_says(slips, "ann Well done!");
    for marking in &markings[1..] {
        assert_says(slips, marking.hint(&settings).unwrap().report().unwrap().sentence());
    }
    assert!(!slips.contains("notdrawn") && !slips.contains('%'), "{slips}");
}

#[test]
fn a_slip_passes_over_plain_water_if_the_pupil_marks_none() {
    let markings = answers(&[("bo", "A1-B1")]);
    let slips = page_texts(ClassReport::new(&Settings::default()), &markings).pop().unwrap();
    let (_, hint) = slips.split_once("Thedotsshowwater").unwrap();
    assert_says(hint, "A3 is");
}

#[test]
fn a_slip_names_only_the_first_of_many_wrong_marks() {
    let markings = answers(&[("gus", "###\n###\n###\n")]);
    let slips = page_texts(ClassReport::new(&Settings::default()), &markings).pop().unwrap();
    assert_says(&slips, "Look again at C1, A2, B2 and C2: those marks are wrong. Mend these first");
}

#[test]
fn a_fleets_slip_says_what_to_mend() {
    let settings = under("mini");
    let fleets = [("ann", MINI_FLEET), ("bo", "A1-C1 D2-D3 A5 E5")];
    let markings = marked(&fleets, &MarkOptions::default(), &settings);
    let slips = page_texts(ClassReport::new(&settings), &markings).pop().unwrap();
    assert_says(&slips, "ann Well done! Your fleet is ready");
    assert_says(&slips, &markings[1].fault_messages()[0]);
}

#[test]
fn a_page_explains_its_signs_and_no_others() {
    for (answer, signs) in [("A1-B1 A3", ""), ("A1-B1", "!"), ("A1-B1 A3 C3", "X"), ("C3", "X!")] {
        let report = ClassReport::new(&Settings::default());
        let page = page_texts(report, &answers(&[("ann", answer)])).remove(0);
        for sign in ['X', '!', '?'] {
            assert_eq!(page.contains(&format!("{sign}marks")), signs.contains(sign), "{page}");
        }
    }
}

#[test]
fn a_workbook_keeps_text_as_text_and_numbers_as_numbers() {
    let markings = answers(&[("=1+1", "A1-B1 A3"), ("007", "A1-B1")]);
    let file = workbook_of(MarkTable::new(&Settings::default()), &markings);
    let rows = workbook::rows(&file);
    let text = |text: &str| Data::String(text.to_owned());
    assert_eq!(rows[1][1..4], [text("=1+1"), text("right"), Data::Float(1.0)]);
    assert_eq!(rows[2][1], text("007"));
    assert_eq!(rows[2][3..6], [0.6667, 0.0, 1.0].map(Data::Float));

    // A workbook's date counts in seconds.
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert_eq!(workbook_of(MarkTable::new(&Settings::default()), &markings), file);
}

#[test]
fn a_text_too_long_for_a_cell_is_cut() {
    let mut table = MarkTable::new(&Settings::default());
    table.add(ReportRow::Failed { title: "\u{1}", reason: &"🚢".repeat(40_000) });
    assert_eq!(workbook::rows(&table.workbook().unwrap()).len(), 2);
}

#[cfg(feature = "photos")]
#[test]
fn pupils_are_told_apart_by_their_places_in_the_roster() {
    use seabattle::read::Roster;

    let desk = crate::common::Desk::new();
    desk.write("class.txt", "Ann\nBo\nAnn\nCy\n");
    desk.run("generate --size 4 --seed 1 --roster class.txt --per-page 4 --no-key -o in.pdf");
    let scan = std::fs::read(desk.path("in.pdf")).unwrap();
    // The last page's number is past the end of this list.
    let roster = Roster::read("Ann\nBo\nAnn\n".into()).unwrap();
    let mut options = MarkOptions::default();
    options.roster = Some(roster.clone());
    let settings = Settings::default();
    let marker = Marker::new(&options, &settings).unwrap();
    let all: Vec<_> = marker.mark_all(Input::from(&scan[..]).named("scan")).collect();
    let handed_in = [3, 2, 1, 1].map(|index| all[index].clone().unwrap());

    let table = MarkTable::new(&settings).with_roster(&roster);
    let rows = workbook::rows(&workbook_of(table, &handed_in));
    let lines: Vec<_> =
        rows.iter().map(|row| format!("{} {} {}", row[0], row[1], row[2])).collect();
    let bo = "2 Bo not begun";
    let expected =
        ["1 Ann nothing handed in", bo, bo, "3 Ann not begun", "4 scan p.1 [4] not begun"];
    assert_eq!(lines[1..], expected);

    let pages = page_texts(ClassReport::new(&settings).with_roster(&roster), &handed_in);
    assert_says(&pages[0], "Nothing from 1 pupil: Ann. The last line of the table");
    assert_says(&pages[0], "More than one grid from: Bo.");
    assert_eq!(pages.concat().matches("Hint:").count(), 3);
}
