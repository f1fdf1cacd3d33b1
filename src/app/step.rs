//! One deduction in words, as hints and explanations give it.

use itertools::Itertools;
use serde::Serialize;

use crate::board::Cell;
use crate::logic::{Refutation, Step, Supposed};
use crate::rules::Clues;
use crate::words::{Paragraph, Voice};

/// One deduction, and why it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExplainedStep {
    /// The name of its technique, such as `full-line`. It is the same in every language.
    pub technique: &'static str,
    /// Why it holds, and what it decides.
    pub text: String,
    /// The cells that it shows to be ship.
    pub ship: Vec<Cell>,
    /// The cells that it shows to be water.
    pub water: Vec<Cell>,
    /// The cells to look at in order to see it.
    pub focus: Vec<Cell>,
    /// The places at which it shows that no ship lies, each as its cells. A `strike` has one, and
    /// decides no cell.
    pub struck: Vec<Vec<Cell>>,
    /// 0 for a direct deduction, 1 if it supposes something and follows it, and 2 if it supposes
    /// again inside. A `search` step has 3.
    pub depth: usize,
    /// What it costs a person. A full line costs 1.
    pub effort: u32,
    /// The text in paragraphs. Each step of a supposition has one of its own.
    #[serde(skip)]
    pub paragraphs: Vec<Paragraph>,
    /// For a supposition: what a solver would pencil in while following it.
    #[serde(skip)]
    pub pencil: Vec<PencilMark>,
    /// For a supposition: the cells in which its clash shows.
    #[serde(skip)]
    pub clash: Vec<Cell>,
}

/// What a supposition would make of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PencilMark {
    /// The cell.
    pub cell: Cell,
    /// Whether it would be ship, and not water.
    pub is_ship: bool,
    /// The number that the text gives the step which decides it; 0 for what is supposed.
    pub step: usize,
}

impl ExplainedStep {
    pub(super) fn new(step: &Step, clues: &Clues, voice: Voice) -> Self {
        let paragraphs = voice.paragraphs(clues, step);
        let refutation = step.refutation();
        Self {
            technique: step.technique(),
            text: paragraphs.iter().map(|paragraph| &paragraph.text).join(" "),
            ship: step.ship.clone(),
            water: step.water.clone(),
            focus: step.focus.clone(),
            struck: step.struck().map(|place| place.cells().to_vec()).into_iter().collect(),
            depth: step.depth(),
            effort: step.effort(),
            paragraphs,
            pencil: refutation.map(pencil_marks).unwrap_or_default(),
            clash: refutation.map(|refutation| refutation.clash.clone()).unwrap_or_default(),
        }
    }

    /// This step with the strikes that it needs, as one split into cases.
    pub(super) fn after_strikes(self, strikes: &[Self]) -> Self {
        if strikes.is_empty() {
            return self;
        }
        let all = || strikes.iter().chain([&self]);
        Self {
            technique: "cases",
            text: all().map(|step| &step.text).join(" "),
            focus: all().flat_map(|step| &step.focus).copied().sorted().dedup().collect(),
            struck: all().flat_map(|step| step.struck.clone()).collect(),
            depth: all().map(|step| step.depth).max().unwrap_or(0),
            effort: all().map(|step| step.effort).sum(),
            paragraphs: all().flat_map(|step| step.paragraphs.clone()).collect(),
            // The marks of several suppositions would lie on top of each other.
            pencil: Vec::new(),
            clash: Vec::new(),
            ..self.clone()
        }
    }
}

fn pencil_marks(refutation: &Refutation) -> Vec<PencilMark> {
    let mut marks = Vec::new();
    let mut pencil = |cells: &[Cell], is_ship, step| {
        marks.extend(cells.iter().map(|&cell| PencilMark { cell, is_ship, step }));
    };
    match &refutation.supposed {
        Supposed::Ship(cell) => pencil(&[*cell], true, 0),
        Supposed::Water(cell) => pencil(&[*cell], false, 0),
        Supposed::Place(place) => pencil(place.cells(), true, 0),
    }
    for (link, number) in refutation.chain.iter().zip(1..) {
        pencil(&link.ship, true, number);
        pencil(&link.water, false, number);
    }
    marks
}
