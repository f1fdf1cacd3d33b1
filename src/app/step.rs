//! One deduction in words, as hints and explanations give it.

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
}

impl ExplainedStep {
    pub(super) fn new(step: &Step, clues: &Clues, voice: Voice) -> Self {
        Self {
            technique: step.reason.technique(),
            text: voice.step(clues, step),
            ship: step.ship.clone(),
            water: step.water.clone(),
            focus: step.focus.clone(),
        }
    }
}
