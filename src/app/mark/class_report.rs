//! The marks of a whole class, as CSV or on pages.

use std::fmt;

use itertools::Itertools;

use super::marking::Marking;
use crate::app::pages::{Document, PageOptions, check_length};
use crate::app::{Conclusion, Report, Settings};
use crate::error::Result;
use crate::print::{MarkedGrid, report};
use crate::words::Language;

/// How many grids a page is taken to hold, when the length of the report is checked.
const GRIDS_PER_PAGE: usize = 4;

const CSV_COLUMNS: [&str; 7] = ["name", "file", "number", "verdict", "faults", "unsure", "details"];
/// Without it, spreadsheets do not read the names as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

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
    /// The first line of a CSV report.
    pub fn csv_header() -> String {
        BYTE_ORDER_MARK.to_owned() + &csv_line(&CSV_COLUMNS)
    }

    /// This row as a line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe.
    pub fn csv(self) -> String {
        match self {
            Self::Marked(marking) => marked_csv(marking),
            Self::Failed { title, reason } => {
                csv_line(&[title, title, "", "error", "0", "", reason])
            }
        }
    }

    fn on_page(self) -> MarkedGrid {
        match self {
            Self::Marked(marking) => MarkedGrid {
                heading: marking.title(),
                remarks: sentences(marking).map(str::to_owned).collect(),
                marks: marking.marks().cloned(),
                labels: marking.labels().cloned(),
                faulty: marking.faulty(),
                unsure: marking.unsure().to_vec(),
                pictures: marking.pictures().cloned(),
            },
            Self::Failed { title, reason } => MarkedGrid {
                heading: title.to_owned(),
                remarks: vec![reason.to_owned()],
                ..MarkedGrid::default()
            },
        }
    }
}

/// The verdict, each fault, and the remarks.
fn sentences(marking: &Marking) -> impl Iterator<Item = &str> {
    [marking.headline()].into_iter().chain(marking.details())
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
    let details = sentences(marking).join(" ");
    csv_line(&[name, &marking.file, &number, verdict, &faults, &unsure, &details])
}

fn csv_line(fields: &[&str; CSV_COLUMNS.len()]) -> String {
    /// A writer is made for each line, so it gets a buffer the size of a line.
    const BUFFER_BYTES: usize = 512;
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(BUFFER_BYTES)
        .from_writer(Vec::new());
    writer.write_record(fields.map(without_formula)).expect("writing to memory cannot fail");
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn without_formula(field: &str) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{field}")
    } else {
        field.to_owned()
    }
}

/// Markings that are collected for a document, which shows each grid as it was read.
pub struct ClassReport {
    grids: Vec<MarkedGrid>,
    language: &'static Language,
}

impl ClassReport {
    /// A report with nothing in it yet.
    pub fn new(settings: &Settings) -> Self {
        Self { grids: Vec::new(), language: settings.language }
    }

    /// Adds a row.
    ///
    /// # Errors
    /// If there would be more than 5,000 pages.
    pub fn add(&mut self, row: ReportRow<'_>) -> Result<()> {
        check_length(self.grids.len() + 1, GRIDS_PER_PAGE)?;
        self.grids.push(row.on_page());
        Ok(())
    }

    /// The pages, if there are any. Only a PDF of them shows the photos.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        if self.grids.is_empty() {
            return None;
        }
        Some(Document::new(pages, self.language, |style, sink| {
            report(style, &self.grids, sink)?;
            Ok(Vec::new())
        }))
    }
}

impl fmt::Debug for ClassReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassReport").field("grids", &self.grids.len()).finish_non_exhaustive()
    }
}
