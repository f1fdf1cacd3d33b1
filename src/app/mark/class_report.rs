//! The marks of a whole class on pages: at a glance, grid by grid, and as slips to hand back.

use std::fmt;

use itertools::Itertools;

use super::glance::{glance, percent};
use super::mark_table::MarkTable;
use super::marking::Marking;
use super::row::ReportRow;
use super::slip::slips;
use crate::app::Settings;
use crate::app::pages::{Document, PageOptions, check_length};
use crate::app::read::Roster;
use crate::error::Result;
use crate::print::{Card, ShownGrid, report};
use crate::words::say;

/// How many grids a page is taken to hold, when the length of the report is checked.
const GRIDS_PER_PAGE: usize = 4;

/// Markings that are collected for a document. It opens with the class at a glance, shows each grid
/// as it was read, and ends with slips to cut out and hand back.
pub struct ClassReport {
    table: MarkTable,
    rows: Vec<KeptRow>,
    settings: Settings,
}

enum KeptRow {
    Marked(Box<Marking>),
    Failed { title: String, reason: String },
}

impl KeptRow {
    fn marking(&self) -> Option<&Marking> {
        match self {
            Self::Marked(marking) => Some(marking),
            Self::Failed { .. } => None,
        }
    }
}

impl ClassReport {
    /// A report with nothing in it yet.
    pub fn new(settings: &Settings) -> Self {
        Self { table: MarkTable::new(settings), rows: Vec::new(), settings: settings.clone() }
    }

    /// Puts the grids in the order of the class list, and says who handed nothing in, as
    /// [`MarkTable::with_roster`] does.
    #[must_use]
    pub fn with_roster(self, roster: &Roster) -> Self {
        Self { table: self.table.with_roster(roster), ..self }
    }

    /// Adds a row.
    ///
    /// # Errors
    /// If there would be more than 5,000 pages.
    pub fn add(&mut self, row: ReportRow<'_>) -> Result<()> {
        check_length(self.rows.len() + 1, GRIDS_PER_PAGE)?;
        self.table.add(row);
        self.rows.push(match row {
            ReportRow::Marked(marking) => KeptRow::Marked(Box::new(marking.clone())),
            ReportRow::Failed { title, reason } => {
                KeptRow::Failed { title: title.to_owned(), reason: reason.to_owned() }
            }
        });
        Ok(())
    }

    /// The pages, if there are any. An SVG of them lacks the photos.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        if self.rows.is_empty() {
            return None;
        }
        let language = self.settings.language;
        Some(Document::new(pages, language, move |style, sink| {
            let rows = self.in_class_order();
            let grids = rows.iter().map(|row| self.card(row));
            let markings = rows.iter().filter_map(|row| row.marking());
            let slips = slips(markings, &self.settings);
            report(style, &glance(&self.table, language), grids, slips, sink)?;
            Ok(Vec::new())
        }))
    }

    /// The pupils' grids, and then the rest as they came.
    fn in_class_order(&self) -> Vec<&KeptRow> {
        let pupils = self.table.pupils().len();
        let place = |row: &&KeptRow| {
            let number = row.marking().and_then(Marking::number);
            number.filter(|&number| number <= pupils).unwrap_or(usize::MAX)
        };
        self.rows.iter().sorted_by_key(place).collect()
    }

    fn card(&self, row: &KeptRow) -> Card {
        let marking = match row {
            KeptRow::Marked(marking) => marking,
            KeptRow::Failed { title, reason } => {
                let paragraphs = vec![reason.clone()];
                return Card { heading: title.clone(), paragraphs, ..Card::default() };
            }
        };
        let language = self.settings.language;
        let mut paragraphs = marking.sentences().map(str::to_owned).collect_vec();
        if let Some(score) = marking.score() {
            paragraphs.insert(1, say!(language, "report-score", score = percent(score, language)));
        }
        let shown = marking.as_read().zip(marking.signs());
        Card {
            heading: marking.title(),
            name_line: marking.pictures().map(|pictures| pictures.name_line.clone()),
            photo: marking.pictures().map(|pictures| pictures.grid.clone()),
            grid: shown.map(|(judged, signs)| ShownGrid { signs, ..judged.shown() }),
            paragraphs,
        }
    }
}

impl fmt::Debug for ClassReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassReport").field("grids", &self.rows.len()).finish_non_exhaustive()
    }
}
