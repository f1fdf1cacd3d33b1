//! One marked grid of `verify`, and the forms in which it is reported.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::board::{Cell, Labels};
use crate::cli::status::Status;
use crate::error::Result;
use crate::fleet::{Verdict, verify};
use crate::formats::{Drawn, cells_json};
use crate::limits::Deadline;
use crate::print::{MarkedGrid, Picture};
use crate::rules::{Clues, Fault, Rules};
use crate::screen::{self, BAD, DOUBT, GOOD, paint};
use crate::words::{Language, Voice, say};

#[derive(Default)]
pub struct Marking {
    /// The file, and which of its boards or pages.
    pub source: String,
    /// For a photo: the number printed on the page, and the pupil whom the roster gives it.
    pub number: Option<usize>,
    pub pupil: Option<String>,
    /// `None` if there is no reading at all.
    pub verdict: Option<(Verdict, Labels)>,
    /// Set for a photo. If it has any cells, the verdict is undecided.
    pub unsure: Option<Vec<Cell>>,
    pub pictures: Option<[Picture; 2]>,
    pub headline: String,
    /// The words for each fault, and what else there is to say.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
    /// The built-in rule sets under which an illegal fleet would be legal.
    pub elsewhere: Vec<String>,
}

impl Marking {
    /// Judges a drawing, as an answer to `clues` if there are any.
    pub fn of(
        drawn: &Drawn,
        clues: Option<&Clues>,
        language: &Language,
        deadline: Deadline,
    ) -> Result<Self> {
        let Drawn { drawing, rules, labels } = drawn;
        let (verdict, voice) =
            (verify(rules, clues, drawing, deadline)?, Voice { language, rules, labels });
        let (yes, no) = if clues.is_some() {
            ("verdict-right", "verdict-wrong")
        } else {
            ("verdict-legal", "verdict-illegal")
        };
        let headline =
            say!(language, if verdict.is_legal() { yes } else { no }, count = verdict.faults.len());
        let is_legal_under = |other: &&Rules| {
            let fits = other.size == drawing.marks.size()
                && other.cell_count() == drawing.marks.ship_cells().len();
            fits && verify(other, None, drawing, deadline).is_ok_and(|verdict| verdict.is_legal())
        };
        let others = if verdict.is_legal() || clues.is_some() {
            Vec::new()
        } else {
            Rules::built_in().filter(is_legal_under).collect()
        };
        let elsewhere = others.into_iter().map(|other| other.name.clone()).collect_vec();
        let division = verdict.divided.then(|| {
            say!(
                language,
                "verdict-divided",
                ships = verdict.fleet.ships().iter().map(|ship| labels.ship(ship)).join(", ")
            )
        });
        let notes = division
            .into_iter()
            .chain(
                (!elsewhere.is_empty())
                    .then(|| say!(language, "verdict-elsewhere", rules = elsewhere.join(", "))),
            )
            .collect();
        let faults = verdict.faults.iter().map(|fault| voice.fault(fault)).collect();
        Ok(Self {
            verdict: Some((verdict, labels.clone())),
            headline,
            faults,
            notes,
            elsewhere,
            ..Self::default()
        })
    }

    /// `None` while undecided.
    pub fn is_legal(&self) -> Option<bool> {
        self.verdict
            .as_ref()
            .filter(|_| self.unsure().is_empty())
            .map(|(verdict, _)| verdict.is_legal())
    }

    pub fn status(&self) -> Status {
        self.is_legal().map_or(Status::Undecided, Status::of)
    }

    fn unsure(&self) -> &[Cell] {
        self.unsure.as_deref().unwrap_or_default()
    }

    /// The faults that have words: none while undecided.
    fn faults(&self) -> impl Iterator<Item = (&Fault, &String)> {
        self.verdict.iter().flat_map(|(verdict, _)| &verdict.faults).zip(&self.faults)
    }

    fn faulty(&self) -> Vec<Cell> {
        self.faults().flat_map(|(fault, _)| fault.cells()).copied().collect()
    }

    fn title(&self) -> String {
        match (&self.pupil, self.number) {
            (Some(pupil), _) => format!("{pupil} ({})", self.source),
            (None, Some(number)) => format!("{} [{number}]", self.source),
            (None, None) => self.source.clone(),
        }
    }

    pub fn json(&self) -> Value {
        let faults = self.faults().map(|(fault, message)| json!({ "kind": fault.kind().name(), "cells": cells_json(fault.cells()), "message": message }));
        let verdict = self.verdict.as_ref().map(|(verdict, _)| verdict);
        let mut object = json!({ "legal": self.is_legal(), "grid": verdict.map(|verdict| verdict.marks.glyph_rows()), "faults": faults.collect_vec(), "message": self.headline, "file": self.source });
        let extras = [
            ("unsure", self.unsure.as_deref().map(cells_json)),
            ("number", self.number.map(Value::from)),
            ("name", self.pupil.as_deref().map(Value::from)),
            (
                "ships",
                verdict.filter(|verdict| verdict.divided).map(|verdict| {
                    verdict.fleet.ships().iter().map(|ship| cells_json(ship.cells())).collect()
                }),
            ),
            ("legal_under", (!self.elsewhere.is_empty()).then(|| json!(self.elsewhere))),
        ];
        extras
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
            .for_each(|(key, value)| object[key] = value);
        object
    }

    fn painted_headline(&self) -> String {
        paint(self.is_legal().map_or(DOUBT, |legal| if legal { GOOD } else { BAD }), &self.headline)
    }

    /// One line, for a batch.
    pub fn line(&self) -> String {
        [format!("{}:", self.title()), self.painted_headline()]
            .iter()
            .chain(&self.faults)
            .chain(&self.notes)
            .join(" ")
    }

    /// The verdict, the board as it was read, and every fault.
    pub fn text(&self, language: &Language, titled: bool) -> String {
        let (faulty, title) =
            (self.faulty(), if titled { self.title() + ": " } else { String::new() });
        let board = self.verdict.iter().map(|(verdict, labels)| {
            screen::marked(
                &verdict.marks,
                labels,
                &faulty,
                self.unsure(),
                verdict.divided.then_some(&verdict.fleet),
            )
        });
        let key = (!faulty.is_empty()).then(|| say!(language, "verdict-marked") + "\n");
        let lines = self
            .faults
            .iter()
            .map(|fault| format!("- {fault}\n"))
            .chain(self.notes.iter().map(|note| format!("{note}\n")));
        std::iter::once(format!("{title}{}\n", self.painted_headline()))
            .chain(board)
            .chain(key)
            .chain(lines)
            .collect()
    }

    pub const COLUMNS: [&'static str; 7] =
        ["name", "file", "number", "verdict", "faults", "unsure", "details"];

    pub fn row(&self) -> [String; 7] {
        let verdict =
            self.is_legal().map_or("undecided", |legal| if legal { "legal" } else { "illegal" });
        let unsure = self
            .verdict
            .iter()
            .flat_map(|(_, labels)| self.unsure().iter().map(|&cell| labels.cell(cell)))
            .join(" ");
        let details =
            std::iter::once(&self.headline).chain(&self.faults).chain(&self.notes).join(" ");
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        [
            self.pupil.clone().unwrap_or_else(|| self.source.clone()),
            self.source.clone(),
            number,
            verdict.to_owned(),
            self.faults.len().to_string(),
            unsure,
            details,
        ]
    }

    pub fn marked(self) -> MarkedGrid {
        let (heading, faulty) = (self.title(), self.faulty());
        let remarks = std::iter::once(self.headline).chain(self.faults).chain(self.notes).collect();
        MarkedGrid {
            heading,
            remarks,
            reading: self.verdict.map(|(verdict, labels)| (verdict.marks, labels)),
            faulty,
            unsure: self.unsure.unwrap_or_default(),
            pictures: self.pictures,
        }
    }
}

/// A row of a CSV report. Text that a spreadsheet would run as a formula gets an apostrophe.
pub fn csv_row(fields: &[impl AsRef<str>]) -> Vec<u8> {
    let safe = |field: &str| {
        if field.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{field}")
        } else {
            field.to_owned()
        }
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(512)
        .from_writer(Vec::new());
    writer
        .write_record(fields.iter().map(|field| safe(field.as_ref())))
        .ok()
        .and_then(|()| writer.into_inner().ok())
        .expect("writing to memory cannot fail")
}
