//! The marks of a whole class as a table, for a spreadsheet.

use super::entry::Entry;
use super::row::ReportRow;
use crate::app::Settings;
use crate::app::read::Roster;
use crate::error::Result;
use crate::formats::{Column, DataTable, Field, Pupil};
use crate::words::{Language, say};

/// The widths of the columns, in characters. A heading shares its cell with a filter's button.
const NUMBER_WIDTH: u8 = 8;
const FIGURE_WIDTH: u8 = 14;
const NAME_WIDTH: u8 = 30;
const DETAILS_WIDTH: u8 = 100;

/// The marks of a class as a table in the language of the settings, with a row for each grid.
///
/// ```
/// use seabattle::mark::{MarkOptions, MarkTable, Marker, ReportRow};
/// use seabattle::{Language, Settings};
///
/// let mut settings = Settings::default();
/// settings.language = Language::named("cs")?;
/// let mut table = MarkTable::new(&settings);
/// for marking in Marker::new(&MarkOptions::default(), &settings)?.mark_all("A1-D1".into()) {
///     table.add(ReportRow::Marked(&marking?));
/// }
/// assert!(table.csv().contains("Jméno;Výsledek"));
/// assert!(table.workbook()?.starts_with(b"PK"));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MarkTable {
    entries: Vec<Entry>,
    roster: Option<Roster>,
    has_photo: bool,
    language: &'static Language,
}

impl MarkTable {
    /// A table with nothing in it yet.
    pub fn new(settings: &Settings) -> Self {
        Self { entries: Vec::new(), roster: None, has_photo: false, language: settings.language }
    }

    /// Puts the rows in the order of the class list that the pages were printed with, and gives a
    /// row to each pupil who handed nothing in. Only a photo says whose it is, so with none the list
    /// has no effect.
    #[must_use]
    pub fn with_roster(self, roster: &Roster) -> Self {
        Self { roster: Some(roster.clone()), ..self }
    }

    /// Adds a row.
    pub fn add(&mut self, row: ReportRow<'_>) {
        self.has_photo |= matches!(row, ReportRow::Marked(marking) if marking.photo().is_some());
        self.entries.push(Entry::of(row));
    }

    /// An xlsx file. The same rows give the same bytes.
    ///
    /// # Errors
    /// If there are more rows than a sheet holds, which is about a million.
    pub fn workbook(&self) -> Result<Vec<u8>> {
        self.data().workbook()
    }

    /// CSV with the separator and the decimal point that spreadsheets expect where the language is
    /// spoken. Text that one would run as a formula gets an apostrophe.
    pub fn csv(&self) -> String {
        let decimal_point = say!(self.language, "decimal-point");
        let separator = if decimal_point == "," { b';' } else { b',' };
        self.data().csv(separator, &decimal_point)
    }

    /// The pupils whom the grids can be matched to.
    pub(super) fn pupils(&self) -> &[Pupil] {
        self.roster.as_ref().filter(|_| self.has_photo).map_or(&[], Roster::pupils)
    }

    /// The entries of each pupil, by their places, as two pupils may have one name. Whoever handed
    /// nothing in has an entry that says so. Then the entries that are no pupil's.
    pub(super) fn by_pupil(&self) -> (Vec<Vec<Entry>>, Vec<Entry>) {
        let pupils = self.pupils();
        let mut own = vec![Vec::new(); pupils.len()];
        let mut others = Vec::new();
        for entry in &self.entries {
            let place = entry.number.and_then(|number| number.checked_sub(1));
            match place.filter(|&place| place < pupils.len()) {
                Some(place) => {
                    own[place].push(Entry { name: pupils[place].name.clone(), ..entry.clone() });
                }
                None => others.push(entry.clone()),
            }
        }
        for (place, entries) in own.iter_mut().enumerate() {
            if entries.is_empty() {
                entries.push(Entry::not_handed_in(place + 1, &pupils[place].name));
            }
        }
        (own, others)
    }

    fn data(&self) -> DataTable {
        let language = self.language;
        let column = |heading, width| Column { heading, width };
        let columns = vec![
            column(say!(language, "column-number"), NUMBER_WIDTH),
            column(say!(language, "page-name"), NAME_WIDTH),
            column(say!(language, "column-result"), NAME_WIDTH),
            column(say!(language, "column-score"), FIGURE_WIDTH),
            column(say!(language, "column-wrong"), FIGURE_WIDTH),
            column(say!(language, "column-missed"), FIGURE_WIDTH),
            column(say!(language, "column-faults"), FIGURE_WIDTH),
            column(say!(language, "column-unsure"), FIGURE_WIDTH),
            column(say!(language, "column-file"), NAME_WIDTH),
            column(say!(language, "column-details"), DETAILS_WIDTH),
        ];
        let (own, others) = self.by_pupil();
        let entries = own.into_iter().flatten().chain(others);
        let rows = entries.map(|entry| fields(entry, language)).collect();
        DataTable { name: say!(language, "page-report"), columns, rows }
    }
}

fn fields(entry: Entry, language: &Language) -> Vec<Field> {
    let count = |count: Option<usize>| count.map_or(Field::Empty, Field::Count);
    let text = |text: String| if text.is_empty() { Field::Empty } else { Field::Text(text) };
    vec![
        count(entry.number),
        text(entry.name),
        text(entry.outcome.words(language)),
        entry.score.map_or(Field::Empty, Field::Share),
        count(entry.wrong),
        count(entry.missed),
        count(entry.faults),
        count(entry.unsure),
        text(entry.file),
        text(entry.details),
    ]
}
