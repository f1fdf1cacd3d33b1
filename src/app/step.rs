//! One deduction in words, as hints and explanations give it.

use itertools::Itertools;
use serde::Serialize;

use crate::board::Cell;
use crate::logic::Step;
use crate::rules::Clues;
use crate::words::Voice;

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
}

impl ExplainedStep {
    pub(super) fn new(step: &Step, clues: &Clues, voice: Voice) -> Self {
        Self {
            technique: step.technique(),
            text: voice.step(clues, step),
            ship: step.ship.clone(),
            water: step.water.clone(),
            focus: step.focus.clone(),
            struck: step.struck().map(|place| place.cells().to_vec()).into_iter().collect(),
            depth: step.depth(),
            effort: step.effort(),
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
            ..self.clone()
        }
    }
}
