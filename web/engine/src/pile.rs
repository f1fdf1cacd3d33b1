//! The Check screen: files that were handed in, their markings, and the class's report.
//!
//! A file is cut into parts: its pages, or its typed boards. Reading a part is slow, so its markings
//! are kept, and the class list and a person's corrections are laid over them each time.

use std::cell::RefCell;
use std::collections::HashMap;

use seabattle::mark::{
    ClassReport, MarkOptions, MarkTable, Marker, Marking, ReportRow, Submission,
};
use seabattle::pages::PageOptions;
use seabattle::read::Roster;
use seabattle::{Result, Settings, read};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::board::{cell_at, own_mark};
use crate::context::{Context, Upload, filled};
use crate::marking::GridView;
use crate::roster::{self, RosterSource};
use crate::rules::RulesChoice;

/// How files are read. Each text is as the command line takes it, and may be empty.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkChoices {
    /// These two are for typed boards, as a printed page holds its own rules and its own puzzle.
    rules: RulesChoice,
    puzzle: String,
    ship_marks: String,
    water_marks: String,
}

#[derive(Deserialize, Tsify)]
pub struct HandedIn {
    id: String,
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
    index: usize,
    corrections: Vec<Correction>,
}

/// What a person says that a cell of one of a part's grids holds.
#[derive(Deserialize, Tsify)]
pub struct Correction {
    grid: usize,
    cell: usize,
    mark: char,
}

#[derive(Deserialize, Tsify)]
pub struct PartOrder {
    part: Part,
    choices: MarkChoices,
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
    choices: MarkChoices,
    roster: Option<RosterSource>,
    format: ReportFormat,
    paper: String,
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

#[derive(Serialize, Tsify)]
pub struct ReportFile {
    /// There are none if it has no row, or a part must be marked first.
    #[tsify(type = "Uint8Array<ArrayBuffer> | undefined")]
    bytes: Option<ByteBuf>,
}

#[derive(Default)]
pub struct Pile {
    /// What all that it holds was read with.
    terms: Option<(Context, MarkChoices)>,
    /// Only the latest file is held, as a class's photos would fill a phone's memory.
    open: Option<OpenFile>,
    /// By the id of the file and the index of the part.
    read: HashMap<(String, usize), ReadPart>,
}

struct OpenFile {
    id: String,
    marker: Marker,
    settings: Settings,
    parts: Vec<Submission>,
}

struct ReadPart {
    markings: Vec<Marking>,
    settings: Settings,
}

impl Pile {
    pub fn hand_in(&mut self, context: &Context, handed_in: &HandedIn) -> Result<Parts> {
        let HandedIn { id, file, choices } = handed_in;
        self.forget_unless_read_with(context, choices);
        self.open = None;

        let guesses = RefCell::new(Vec::new());
        let mut input = file.input(context).on_guess(|note| guesses.borrow_mut().push(note));
        let is_typed = !input.is_picture()?;
        let mut settings =
            if is_typed { choices.rules.settings(context)? } else { context.settings() };
        settings.ship_marks.clone_from(&choices.ship_marks);
        settings.water_marks.clone_from(&choices.water_marks);
        let mut options = MarkOptions::default();
        if let Some(text) = filled(&choices.puzzle).filter(|_| is_typed) {
            options.puzzle = Some(read::only_puzzle(text.into())?.puzzle(&settings)?);
        }

        let marker = Marker::new(&options, &settings)?;
        let parts: Vec<Submission> = marker.submissions(input).collect();
        let titles = parts.iter().map(|part| part.title().to_owned()).collect();
        self.open = Some(OpenFile { id: id.clone(), marker, settings, parts });
        Ok(Parts { titles, notes: context.notes(&guesses.borrow()) })
    }

    pub fn mark(&mut self, context: &Context, order: &PartOrder) -> Result<MarkedPart> {
        let PartOrder { part, choices, roster } = order;
        let roster = roster::pupils(roster.as_ref(), context)?;
        self.forget_unless_read_with(context, choices);
        let key = (part.file.clone(), part.index);
        if !self.read.contains_key(&key)
            && let Some(open) = self.open.as_ref().filter(|open| open.id == part.file)
            && let Some(submission) = open.parts.get(part.index)
        {
            let markings = open.marker.mark(submission)?;
            self.read.insert(key, ReadPart { markings, settings: open.settings.clone() });
        }
        let views = |markings: Vec<Marking>| {
            markings.iter().map(|marking| GridView::of(marking, context)).collect()
        };
        Ok(MarkedPart { grids: self.corrected(part, roster.as_ref())?.map(views) })
    }

    pub fn report(&mut self, context: &Context, order: &ReportOrder) -> Result<ReportFile> {
        self.forget_unless_read_with(context, &order.choices);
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
                        return Ok(ReportFile { bytes: None });
                    };
                    markings.iter().try_for_each(|marking| add(ReportRow::Marked(marking)))?;
                }
            }
        }

        let bytes = match order.format {
            ReportFormat::Xlsx => Some(table.workbook()?),
            ReportFormat::Pdf => {
                let mut look = PageOptions::default();
                look.paper = order.paper.parse()?;
                let file = pages.lay_out(&look).map(|document| document.pdf()).transpose()?;
                file.map(|file| file.bytes)
            }
        };
        Ok(ReportFile { bytes: bytes.map(ByteBuf::from) })
    }

    fn forget_unless_read_with(&mut self, context: &Context, choices: &MarkChoices) {
        let terms = Some((context.clone(), choices.clone()));
        if self.terms != terms {
            *self = Self { terms, ..Self::default() };
        }
    }

    /// A part's markings with its corrections and their pupils; `None` if it has not been read.
    fn corrected(&self, part: &Part, roster: Option<&Roster>) -> Result<Option<Vec<Marking>>> {
        let Some(read) = self.read.get(&(part.file.clone(), part.index)) else { return Ok(None) };
        let mut markings = read.markings.clone();
        for (grid, marking) in markings.iter_mut().enumerate() {
            if let Some(roster) = roster {
                *marking = marking.clone().with_roster(roster);
            }
            let Some(size) = marking.marks().map(|marks| marks.size()) else { continue };
            let own = part.corrections.iter().filter(|correction| correction.grid == grid);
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
