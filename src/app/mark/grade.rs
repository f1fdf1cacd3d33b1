//! How an answer stands against its puzzle's solution, in numbers and in words.

use crate::board::{Cell, Grid, Mark};
use crate::fleet::Verdict;
use crate::puzzle::Comparison;
use crate::rules::{Fault, FaultKind};
use crate::words::{Language, Voice, say};

/// A score is rounded to so many parts, which tells one slip from none on the biggest board.
const SCORE_STEPS: f64 = 10_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Right,
    /// Nothing but the givens.
    NotBegun,
    /// Every mark is right, and ships are still to be found.
    Unfinished,
    Mistaken,
}

#[derive(Clone, Debug)]
pub(super) struct Grade {
    pub cells: Comparison,
    pub progress: Progress,
    pub score: f64,
    /// The missed cells that the pupil marked as water.
    taken_for_water: Vec<Cell>,
}

impl Grade {
    /// `marked_water` are the cells that the pupil marked as water, and did not just leave empty.
    pub fn new(
        verdict: &Verdict,
        marked_water: &[Cell],
        givens: &Grid<Mark>,
        solution: &Grid<Mark>,
    ) -> Self {
        let cells = Comparison::new(givens, solution, &verdict.marks);
        if verdict.is_legal() {
            return Self {
                cells,
                progress: Progress::Right,
                score: 1.0,
                taken_for_water: Vec::new(),
            };
        }
        let taken_for_water: Vec<_> =
            cells.missed.iter().copied().filter(|cell| marked_water.contains(cell)).collect();
        let has_mistake = !cells.wrong.is_empty()
            || cells.missed.is_empty()
            || !taken_for_water.is_empty()
            || verdict.faults.iter().any(shows_in_no_cell);
        let has_own_water = marked_water.iter().any(|&cell| givens[cell] == Mark::Unknown);
        let progress = if has_mistake {
            Progress::Mistaken
        } else if cells.found > 0 || has_own_water {
            Progress::Unfinished
        } else {
            Progress::NotBegun
        };
        let score = (cells.score_with_faults() * SCORE_STEPS).round() / SCORE_STEPS;
        Self { cells, progress, score, taken_for_water }
    }

    /// The ship cells that are found or missed. A typed answer may miss given ones too.
    pub fn ship_cells(&self) -> usize {
        self.cells.found + self.cells.missed.len()
    }

    pub fn headline(&self, language: &Language) -> String {
        let Comparison { wrong, missed, found, .. } = &self.cells;
        match self.progress {
            Progress::Right => say!(language, "verdict-right"),
            Progress::NotBegun => say!(language, "verdict-not-begun"),
            Progress::Unfinished => {
                say!(language, "verdict-unfinished", found = *found, total = self.ship_cells())
            }
            Progress::Mistaken => {
                say!(language, "verdict-mistaken", wrong = wrong.len(), missed = missed.len())
            }
        }
    }

    /// A sentence for the wrong cells, one for the missed ones, and one for water marks on ships.
    pub fn findings(&self, voice: Voice) -> Vec<String> {
        let Comparison { wrong, missed, .. } = &self.cells;
        let mut findings = Vec::new();
        if !wrong.is_empty() {
            findings.push(say!(voice.language, "verdict-wrong-cells", cells = voice.cells(wrong)));
        }
        if !missed.is_empty() && self.progress != Progress::NotBegun {
            let cells = voice.cells(missed);
            findings.push(say!(voice.language, "verdict-missed-cells", cells = cells));
        }
        if !self.taken_for_water.is_empty() {
            let cells = voice.cells(&self.taken_for_water);
            findings.push(say!(voice.language, "verdict-water-on-ship", cells = cells));
        }
        findings
    }
}

/// Whether the wrong and the missed cells leave a fault untold.
pub(super) fn shows_in_no_cell(fault: &Fault) -> bool {
    matches!(
        fault.kind(),
        FaultKind::Size | FaultKind::Outside | FaultKind::Overlap | FaultKind::Mine
    )
}
