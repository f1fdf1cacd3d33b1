//! A puzzle with the steps that solve it, and those in words.

use super::style::Style;
use super::worded_step::WordedStep;
use crate::board::{Fleet, Labels};
use crate::logic::Step;
use crate::rules::Clues;
use crate::words::Voice;

/// A puzzle, and the steps that solve it.
pub(crate) struct Worked {
    pub clues: Clues,
    pub solution: Fleet,
    pub labels: Labels,
    pub steps: Vec<Step>,
}

impl Worked {
    pub(super) fn voice<'v>(&'v self, style: &Style<'v>) -> Voice<'v> {
        Voice { language: style.language, rules: &self.clues.rules, labels: &self.labels }
    }

    pub(super) fn worded_steps(&self, style: &Style) -> Vec<WordedStep<'_>> {
        let voice = self.voice(style);
        let mut worded = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let mut paragraphs = voice.paragraphs(&self.clues, step);
            paragraphs[0].text.insert_str(0, &format!("{}. ", index + 1));
            worded.push(WordedStep { step, paragraphs, goes_on: false });
        }
        worded
    }
}
