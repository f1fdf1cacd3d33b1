//! The Check screen: files that were handed in, their markings, and the class's report.
//!
//! A file is cut into parts: its pages, or its typed boards. Reading a part is slow, so its markings
//! are kept, and the class list and a person's corrections are laid over them each time.

use std::cell::RefCell;
use std::collections::HashMap;

use seabattle::mark::{
    ClassReport, MarkOptions, MarkTable, Marker, Marking, ReportRow, Submission,
};
use seabattle::pages::{Font, PageOptions};
use seabattle::read::Roster;
use seabattle::{Result, Settings, read};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::board::{cell_at, own_mark};
use crate::context::{Context, Upload, filled, label_choice, parsed};
use crate::marking::{GridView, identity};
use crate::roster::{self, RosterSource};
use crate::rules::RulesChoice;

/// How files are read. Each text is as the command line takes it, and may be empty.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkChoices {
    ship_marks: String,
    water_marks: String,
    // The rest are for typed boards, as a printed page holds its own rules, puzzle and labels.
    rules: RulesChoice,
    puzzle: String,
    col_labels: String,
    row_labels: String,
}

impl MarkChoices {
    fn settings(&self, context: &Context, is_typed: bool) -> Result<Settings> {
        let mut settings = context.settings();
        if is_typed {
            settings = self.rules.settings(context)?;
            settings.labels = label_choice(&self.col_labels, &self.row_labels)?;
        }
        settings.ship_marks.clone_from(&self.ship_marks);
        settings.water_marks.clone_from(&self.water_marks);
        Ok(settings)
    }
}

#[derive(Deserialize, Tsify)]
pub struct HandedIn {
    id: String,
    stamp: String,
    file: Upload,
    choices: MarkChoices,
}

#[derive(Serialize, Tsify)]
pub struct Parts {
    titles: Vec<String>,
    notes: Vec<String>,
}

#[derive(Deserialize, Tsify)]
pub struct Part {
    file: String,
    /// The page changes it whenever the file must be read again.
    stamp: String,
    index: usize,
    corrections: Vec<Correction>,
}

/// What a person says that a cell of one of a part's grids holds.
#[derive(Deserialize, Tsify)]
pub struct Correction {
    grid: usize,
    /// A later release may find other grids in the part, and must not correct the wrong one.
    identity: String,
    cell: usize,
    mark: char,
}

#[derive(Deserialize, Tsify)]
pub struct PartOrder {
    part: Part,
    roster: Option<RosterSource>,
}

#[derive(Serialize, Tsify)]
pub struct MarkedPart {
    /// There are none if the file must be handed in first.
    grids: Option<Vec<GridView>>,
}

#[derive(Deserialize, Tsify)]
pub struct ReportOrder {
    rows: Vec<Row>,
    roster: Option<RosterSource>,
    format: ReportFormat,
    paper: String,
    font: Option<Upload>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Row {
    Marked(Part),
    Failed { title: String, reason: String },
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ReportFormat {
    Pdf,
    Xlsx,
}

#[derive(Default, Serialize, Tsify)]
pub struct ReportFile {
    /// There are none if it has no row, or a part must be marked first.
    #[tsify(type = "Uint8Array<ArrayBuffer> | undefined")]
    bytes: Option<ByteBuf>,
    notes: Vec<String>,
}

#[derive(Default)]
pub struct Pile {
    /// Only the latest file is held, as a class's photos would fill a phone's memory.
    open: Option<OpenFile>,
    /// By the id of the file and the index of the part.
    read: HashMap<(String, usize), ReadPart>,
}

struct OpenFile {
    id: String,
    stamp: String,
    marker: Marker,
    settings: Settings,
    parts: Vec<Submission>,
}

struct ReadPart {
    stamp: String,
    markings: Vec<Marking>,
    settings: Settings,
}

impl Pile {
    pub fn hand_in(&mut self, context: &Context, handed_in: &HandedIn) -> Result<Parts> {
        let HandedIn { id, stamp, file, choices } = handed_in;
        self.open = None;

        let guesses = RefCell::new(Vec::new());
        let mut input = file.input(context).on_guess(|note| guesses.borrow_mut().push(note));
        let is_typed = !input.is_picture()?;
        let settings = choices.settings(context, is_typed)?;
        let mut options = MarkOptions::default();
        if let Some(text) = filled(&choices.puzzle).filter(|_| is_typed) {
            options.puzzle = Some(read::only_puzzle(text.into())?.puzzle(&settings)?);
        }

        let marker = Marker::new(&options, &settings)?;
        let parts: Vec<Submission> = marker.submissions(input).collect();
        let titles = parts.iter().map(|part| part.title().to_owned()).collect();
        self.open =
            Some(OpenFile { id: id.clone(), stamp: stamp.clone(), marker, settings, parts });
        Ok(Parts { titles, notes: context.notes(&guesses.borrow()) })
    }

    pub fn mark(&mut self, context: &Context, order: &PartOrder) -> Result<MarkedPart> {
        let PartOrder { part, roster } = order;
        let roster = roster::pupils(roster.as_ref(), context)?;
        if self.read_part(part).is_none()
            && let Some(open) = &self.open
            && (&open.id, &open.stamp) == (&part.file, &part.stamp)
            && let Some(submission) = open.parts.get(part.index)
        {
            let markings = open.marker.mark(submission)?;
            let read =
                ReadPart { stamp: part.stamp.clone(), markings, settings: open.settings.clone() };
            self.read.insert((part.file.clone(), part.index), read);
        }
        let views = |markings: Vec<Marking>| {
            markings.iter().map(|marking| GridView::of(marking, context)).collect()
        };
        Ok(MarkedPart { grids: self.corrected(part, roster.as_ref())?.map(views) })
    }

    pub fn report(&self, context: &Context, order: &ReportOrder) -> Result<ReportFile> {
        let settings = context.settings();
        let mut pages = ClassReport::new(&settings);
        let mut table = MarkTable::new(&settings);
        let roster = roster::pupils(order.roster.as_ref(), context)?;
        if let Some(roster) = &roster {
            pages = pages.with_roster(roster);
            table = table.with_roster(roster);
        }
        let mut add = |row: ReportRow| {
            table.add(row);
            pages.add(row)
        };
        for row in &order.rows {
            match row {
                Row::Failed { title, reason } => add(ReportRow::Failed { title, reason })?,
                Row::Marked(part) => {
                    let Some(markings) = self.corrected(part, roster.as_ref())? else {
                        return Ok(ReportFile::default());
                    };
                    markings.iter().try_for_each(|marking| add(ReportRow::Marked(marking)))?;
                }
            }
        }

        match order.format {
            ReportFormat::Xlsx => {
                Ok(ReportFile { bytes: Some(table.workbook()?.into()), notes: Vec::new() })
            }
            ReportFormat::Pdf => printed(&pages, order, context),
        }
    }

    fn read_part(&self, part: &Part) -> Option<&ReadPart> {
        self.read.get(&(part.file.clone(), part.index)).filter(|read| read.stamp == part.stamp)
    }

    /// A part's markings with its corrections and their pupils; `None` if it has not been read.
    fn corrected(&self, part: &Part, roster: Option<&Roster>) -> Result<Option<Vec<Marking>>> {
        let Some(read) = self.read_part(part) else { return Ok(None) };
        let mut markings = read.markings.clone();
        if let Some(roster) = roster {
            markings = markings.into_iter().map(|marking| marking.with_roster(roster)).collect();
        }
        for (grid, marking) in markings.iter_mut().enumerate() {
            let Some(size) = marking.marks().map(|marks| marks.size()) else { continue };
            let identity = identity(marking);
            let own =
                part.corrections.iter().filter(|own| own.grid == grid && own.identity == identity);
            let cells: Vec<_> = own
                .map(|correction| (cell_at(correction.cell, size), own_mark(correction.mark)))
                .collect();
            if !cells.is_empty() {
                *marking = marking.settle(&cells, &read.settings)?;
            }
        }
        Ok(Some(markings))
    }
}

fn printed(report: &ClassReport, order: &ReportOrder, context: &Context) -> Result<ReportFile> {
    let mut look = PageOptions::default();
    look.paper = parsed(&order.paper)?.unwrap_or(look.paper);
    look.font = order.font.as_ref().map(|file| Font::read(file.input(context))).transpose()?;
    let Some(document) = report.lay_out(&look) else { return Ok(ReportFile::default()) };
    let file = document.pdf()?;
    Ok(ReportFile { bytes: Some(file.bytes.into()), notes: context.notes(&file.notes) })
}
