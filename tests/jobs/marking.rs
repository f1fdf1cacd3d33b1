//! Marking fleets and answers, typed and photographed.

use seabattle::mark::{ClassReport, MarkOptions, Marker, Marking, ReportRow, Summary};
use seabattle::pages::PageOptions;
use seabattle::read::Input;
use seabattle::{Conclusion, FaultKind, Report, Settings};

use crate::common::Desk;
use crate::{MINI_FLEET, UNIQUE, under};

const TOUCHING: &str = "A1-C1 D2-D3 A5 E5";

fn marked(input: Input<'_>, options: &MarkOptions, settings: &Settings) -> Vec<Marking> {
    Marker::new(options, settings).unwrap().mark_all(input).map(Result::unwrap).collect()
}

#[test]
fn a_marking_is_the_programs() {
    let input = Input::from(TOUCHING).named("bo.txt");
    let marking = marked(input, &MarkOptions::default(), &under("mini")).remove(0);
    let faults = marking.verdict().unwrap().faults();
    assert_eq!(faults.iter().map(|fault| fault.kind()).collect::<Vec<_>>(), [FaultKind::Touching]);
    assert_eq!(marking.fault_messages().len(), 1);

    let desk = Desk::new();
    desk.write("bo.txt", TOUCHING);
    let line = "verify bo.txt --rules mini";
    assert_eq!(desk.run(line).expect(1).out.trim_end(), marking.text().trim_end());
    assert_eq!(desk.run(&format!("{line} --json")).out.trim_end(), marking.to_json());
}

#[test]
fn an_answer_is_marked_against_its_puzzle() {
    let mut options = MarkOptions::default();
    options.puzzle = Some(UNIQUE.parse().unwrap());
    let markings =
        marked("##.\n...\n#..\n\n.##\n...\n#..\n".into(), &options, &Settings::default());
    let conclusions: Vec<_> = markings.iter().map(Report::conclusion).collect();
    assert_eq!(conclusions, [Conclusion::Yes, Conclusion::No]);
}

#[test]
fn a_bad_item_stops_nothing_and_has_its_row_in_the_report() {
    let settings = under("mini");
    let marker = Marker::new(&MarkOptions::default(), &settings).unwrap();
    let mut summary = Summary::new(&settings);
    let mut report = ClassReport::new(&settings);
    let mut csv = ReportRow::csv_header();
    for (name, text) in [("ann", MINI_FLEET), ("=cy", "{\"ships\": 3}"), ("bo", TOUCHING)] {
        for result in marker.mark_all(Input::from(text).named(name)) {
            let row = match &result {
                Ok(marking) => {
                    summary.add(marking);
                    ReportRow::Marked(marking)
                }
                Err(error) => {
                    summary.add_failure(error.kind());
                    ReportRow::Failed { title: name, reason: "unreadable" }
                }
            };
            csv += &row.csv();
            report.add(row).unwrap();
        }
    }
    assert_eq!(summary.to_json(), r#"{"legal":1,"illegal":1,"undecided":0,"unreadable":1}"#);
    let names: Vec<_> = csv.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(names, ["ann", "'=cy", "bo"]);
    assert_eq!(report.lay_out(&PageOptions::default()).unwrap().pdf().unwrap().pages, 2);
}

#[cfg(feature = "photos")]
#[test]
fn blank_sheets_are_read_back_with_their_pupils_names() {
    use seabattle::read::Roster;
    use seabattle::sheets::{Copies, SheetOptions, Sheets};

    let roster = Roster::read("Ann\nBo\n".into()).unwrap();
    let mut sheet_options = SheetOptions::default();
    sheet_options.copies = Copies::ForRoster(roster.clone());
    let sheets = Sheets::new(&sheet_options, &Settings::default()).unwrap();
    let pdf = sheets.lay_out(&PageOptions::default()).pdf().unwrap().bytes;

    let mut options = MarkOptions::default();
    options.roster = Some(roster);
    let markings = marked(Input::from(&pdf[..]).named("scan"), &options, &Settings::default());
    let titles: Vec<String> = markings.iter().map(Marking::title).collect();
    assert_eq!(titles, ["Ann (scan p.1)", "Bo (scan p.2)"]);
    for marking in &markings {
        assert_eq!(marking.conclusion(), Conclusion::No, "{}", marking.text());
        assert_eq!(marking.verdict().unwrap().fleet().ships(), []);
        assert_eq!(marking.unsure(), []);
    }
}
