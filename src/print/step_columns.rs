//! The columns in which the steps of a worked solution stand, and how tall a row of them is.

use super::lettering::Lettering;
use super::style::Style;
use super::worded_step::WordedStep;

/// The gap between steps, and above the first row of them.
pub(super) const STEP_GAP: f64 = 5.0;
/// Longer words than this would leave more white beside them than a row of their own does.
const MOST_CHARACTERS_IN_COLUMN: usize = 300;

/// Steps that stand side by side.
pub(super) type Row<'r, 's> = &'r [WordedStep<'s>];

/// How the steps stand on a page.
pub(super) struct StepColumns {
    pub count: usize,
    pub width: f64,
    /// The side of a diagram's cells.
    pub pitch: f64,
    /// With the gap below it.
    pub diagram_height: f64,
}

impl StepColumns {
    /// Whether a step has a row to itself, with its words beside its diagram.
    pub fn is_wide(&self, worded: &WordedStep) -> bool {
        self.count > 1 && worded.characters() > MOST_CHARACTERS_IN_COLUMN
    }

    pub fn width_beside_diagram(&self) -> f64 {
        (self.count - 1) as f64 * (self.width + STEP_GAP) - STEP_GAP
    }

    /// The first of these steps if it is wide, or else as many as stand side by side.
    pub fn next_row<'r, 's>(&self, steps: &'r [WordedStep<'s>]) -> &'r [WordedStep<'s>] {
        let narrow = steps.iter().take(self.count).take_while(|worded| !self.is_wide(worded));
        &steps[..narrow.count().max(1)]
    }

    /// The height of the tallest step in the row, with its diagram and its words.
    pub fn row_height(&self, style: &Style, row: &[WordedStep], lettering: Lettering) -> f64 {
        let mut tallest = self.diagram_height;
        for worded in row {
            let words_height = |width| worded.words_height(style.fonts, lettering, width);
            tallest = tallest.max(if self.is_wide(worded) {
                words_height(self.width_beside_diagram())
            } else {
                self.diagram_height + words_height(self.width)
            });
        }
        tallest
    }
}
