//! The verdict on one drawing, in words.

use itertools::Itertools;

use super::answer_key::AnswerKey;
use super::grade::{Grade, shows_in_no_cell};
use crate::app::Settings;
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::{Note, Remedy, Result};
use crate::fleet::{Verdict, verify};
use crate::formats::Drawn;
use crate::limits::Deadline;
use crate::print::ShownGrid;
use crate::rules::{Drawing, FaultKind, Rules};
use crate::words::{Language, Sign, Voice, say};

/// What makes a drawing the answer to a puzzle.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub key: AnswerKey,
    /// The cells that the pupil marked as water. The rest of the water was left empty.
    pub marked_water: Vec<Cell>,
}

/// A drawing with its verdict, and the words for it.
#[derive(Clone, Debug)]
pub(super) struct Judged {
    pub verdict: Verdict,
    pub labels: Labels,
    /// `None` for a fleet.
    pub attempt: Option<Attempt>,
    /// `None` also for an answer that could not be held against a solution.
    pub grade: Option<Grade>,
    /// Whether it is legal or right, and how far from that it is.
    pub headline: String,
    /// The same by the count of its faults, for an answer as for a fleet.
    pub headline_by_faults: String,
    /// A sentence for each of the verdict's faults.
    pub faults: Vec<String>,
    /// What a person is told is amiss: a fleet's faults, or an answer's wrong and missed cells.
    pub findings: Vec<String>,
    /// What else there is to say.
    pub remarks: Vec<String>,
    /// The built-in rule sets under which an illegal fleet would be legal.
    pub legal_under: Vec<String>,
    /// What was set aside when the drawing was read.
    pub notes: Vec<Note>,
}

impl Judged {
    /// Judges a drawing as a fleet, or as an attempt at a puzzle.
    pub fn new(drawn: Drawn, attempt: Option<Attempt>, settings: &Settings) -> Result<Self> {
        let Drawn { drawing, rules, labels, notes } = drawn;
        let language = settings.language;
        let deadline = settings.deadline();
        let clues = attempt.as_ref().map(|attempt| attempt.key.clues());
        let verdict = verify(&rules, clues, &drawing, deadline)?;

        let count = verdict.faults.len();
        let is_untouched = clues.is_none() && is_untouched(&verdict);
        let headline = match (clues, verdict.is_legal()) {
            (Some(_), true) => say!(language, "verdict-right"),
            (Some(_), false) => say!(language, "verdict-wrong", count = count),
            (None, true) => say!(language, "verdict-legal"),
            (None, false) if is_untouched => say!(language, "verdict-no-fleet"),
            (None, false) => say!(language, "verdict-illegal", count = count),
        };
        let voice = Voice { language, rules: &rules, labels: &labels };
        let faults = verdict.faults.iter().map(|fault| voice.fault(fault)).collect_vec();

        let mut legal_under = Vec::new();
        if clues.is_none() && !verdict.is_legal() {
            legal_under = rule_sets_that_allow(&drawing, deadline);
        }
        let remarks = remarks_on(&verdict, &legal_under, voice);
        let findings = if is_untouched { Vec::new() } else { faults.clone() };
        let mut judged = Self {
            verdict,
            labels,
            attempt,
            grade: None,
            headline_by_faults: headline.clone(),
            headline,
            faults,
            findings,
            remarks,
            legal_under,
            notes,
        };
        judged.hold_against_solution(settings, deadline)?;
        Ok(judged)
    }

    pub fn voice(&self, language: &'static Language) -> Voice<'_> {
        Voice { language, rules: &self.verdict.rules, labels: &self.labels }
    }

    /// Grades an answer, and tells it by its cells. Where there is no solution to go by, its faults
    /// stand, and a remark says why.
    fn hold_against_solution(&mut self, settings: &Settings, deadline: Deadline) -> Result<()> {
        let Some(Attempt { key, marked_water }) = &self.attempt else { return Ok(()) };
        let language = settings.language;
        let givens = &key.clues().givens;
        if givens.size() != self.verdict.marks.size() {
            return Ok(());
        }
        // An answer with no fault is a solution, so none need be sought.
        let solution = if self.verdict.is_legal() {
            self.verdict.marks.clone()
        } else {
            match key.solution(deadline) {
                Ok(Some(solution)) => solution.marks(),
                Ok(None) => {
                    self.remarks.push(say!(language, "verdict-no-key"));
                    return Ok(());
                }
                Err(error) if error.remedies().contains(&Remedy::MoreTime) => {
                    self.remarks.push(too_late_for_a_score(settings));
                    return Ok(());
                }
                Err(error) => return Err(error),
            }
        };
        let grade = Grade::new(&self.verdict, marked_water, givens, &solution);
        if grade.cells.has_differences() {
            self.headline = grade.headline(language);
            self.findings = grade.findings(self.voice(language));
            for (fault, sentence) in self.verdict.faults.iter().zip(&self.faults) {
                if shows_in_no_cell(fault) {
                    self.findings.push(sentence.clone());
                }
            }
        }
        self.grade = Some(grade);
        Ok(())
    }

    /// The sign for each cell that the findings are about.
    pub fn signs(&self) -> Grid<Option<Sign>> {
        let marks = &self.verdict.marks;
        let mut signs = Grid::filled(marks.size(), None);
        if let Some(grade) = self.grade.as_ref().filter(|grade| grade.cells.has_differences()) {
            for &cell in &grade.cells.wrong {
                signs[cell] = Some(Sign::Wrong);
            }
            for &cell in &grade.cells.missed {
                signs[cell] = Some(Sign::Missed);
            }
            return signs;
        }
        // A tally does not say which cells of its line are to blame.
        let faults = self.verdict.faults.iter().filter(|fault| fault.kind() != FaultKind::Tally);
        for &cell in faults.flat_map(|fault| fault.cells()) {
            match marks.get(cell) {
                Some(Mark::Ship) => signs[cell] = Some(Sign::AtFault),
                Some(Mark::Water) => signs[cell] = Some(Sign::Missed),
                _ => {}
            }
        }
        signs
    }

    /// What the pupil put in each cell: water only where it was marked as such.
    pub fn own_marks(&self) -> Grid<Mark> {
        let empty_water = |&mark: &Mark| if mark == Mark::Water { Mark::Unknown } else { mark };
        let mut marks = self.verdict.marks.map(empty_water);
        for &cell in self.attempt.iter().flat_map(|attempt| &attempt.marked_water) {
            if marks.get(cell) == Some(&Mark::Unknown) {
                marks[cell] = Mark::Water;
            }
        }
        marks
    }

    /// The grid for a page, with no sign in it.
    pub fn shown(&self) -> ShownGrid {
        let marks = self.own_marks();
        let clues = self.attempt.as_ref().map(|attempt| attempt.key.clues());
        ShownGrid {
            labels: self.labels.clone(),
            clues: clues.filter(|clues| clues.size() == marks.size()).cloned(),
            signs: Grid::filled(marks.size(), None),
            tinted: Vec::new(),
            marks,
        }
    }
}

fn remarks_on(verdict: &Verdict, legal_under: &[String], voice: Voice) -> Vec<String> {
    let mut remarks = Vec::new();
    if verdict.divided {
        let ships = verdict.fleet.ships().iter().map(|ship| voice.labels.ship(ship)).join(", ");
        remarks.push(say!(voice.language, "verdict-divided", ships = ships));
    }
    if !legal_under.is_empty() {
        remarks.push(say!(voice.language, "verdict-elsewhere", rules = legal_under.join(", ")));
    }
    remarks
}

fn too_late_for_a_score(settings: &Settings) -> String {
    let language = settings.language;
    let sentence = say!(language, "verdict-no-key-in-time");
    match settings.wording().control(&Remedy::MoreTime) {
        Some(control) => {
            format!("{sentence} {}", say!(language, "solve-allow-more", control = control))
        }
        None => sentence,
    }
}

/// Whether a grid is as it was printed. That each kind of ship is missing from it would tell nobody
/// anything.
fn is_untouched(verdict: &Verdict) -> bool {
    verdict.marks.ship_cells().is_empty()
        && verdict.faults.iter().all(|fault| fault.kind() == FaultKind::Missing)
}

/// The names of the built-in rule sets under which a drawing is legal.
fn rule_sets_that_allow(drawing: &Drawing, deadline: Deadline) -> Vec<String> {
    let ship_cells = drawing.marks.ship_cells().len();
    let allows = |rules: &&Rules| {
        rules.size == drawing.marks.size()
            && rules.cell_count() == ship_cells
            && verify(rules, None, drawing, deadline).is_ok_and(|verdict| verdict.is_legal())
    };
    Rules::built_in().filter(allows).map(|rules| rules.name.clone()).collect()
}
