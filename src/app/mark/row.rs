//! One row of a class's report, and its line in the CSV that programs read.

use itertools::Itertools;

use super::marking::Marking;
use crate::app::{Conclusion, Report};
use crate::formats::{BYTE_ORDER_MARK, csv_line};

const CSV_COLUMNS: [&str; 7] = ["name", "file", "number", "verdict", "faults", "unsure", "details"];
const CSV_SEPARATOR: u8 = b',';

/// One row of a class's report.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ReportRow<'a> {
    /// A grid that was marked.
    Marked(&'a Marking),
    /// Something that could not be marked.
    Failed {
        /// What it is called.
        title: &'a str,
        /// Why not.
        reason: &'a str,
    },
}

impl ReportRow<'_> {
    /// The first line of a CSV report. It is the same in every language; a
    /// [`MarkTable`](crate::mark::MarkTable) gives one for people.
    pub fn csv_header() -> String {
        BYTE_ORDER_MARK.to_owned() + &csv_line(CSV_COLUMNS, CSV_SEPARATOR)
    }

    /// This row as a line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe.
    pub fn csv(self) -> String {
        match self {
            Self::Marked(marking) => marked_csv(marking),
            Self::Failed { title, reason } => {
                csv_line([title, title, "", "error", "0", "", reason], CSV_SEPARATOR)
            }
        }
    }
}

fn marked_csv(marking: &Marking) -> String {
    let name = marking.pupil().unwrap_or(&marking.file);
    let number = marking.number().map(|number| number.to_string()).unwrap_or_default();
    let verdict = match marking.conclusion() {
        Conclusion::Yes => "legal",
        Conclusion::No => "illegal",
        Conclusion::Undecided => "undecided",
    };
    let faults = marking.fault_messages().len().to_string();
    let unsure = match marking.labels() {
        Some(labels) => marking.unsure().iter().map(|&cell| labels.cell(cell)).join(" "),
        None => String::new(),
    };
    let details = marking.sentences_by_faults().join(" ");
    csv_line([name, &marking.file, &number, verdict, &faults, &unsure, &details], CSV_SEPARATOR)
}
