//! Explanations on pages, with a diagram for each step.

use std::fmt;

use super::report::{Explanation, Outcome, SolveReport};
use crate::app::Settings;
use crate::app::pages::{Document, PageCounter, PageOptions, check_length};
use crate::error::Result;
use crate::print::Worked;
use crate::words::Language;

/// Explanations that are collected for a document, with a diagram for each step.
pub struct WorkedSolutions {
    solutions: Vec<Worked>,
    language: &'static Language,
}

impl WorkedSolutions {
    /// A document with nothing in it yet.
    pub fn new(settings: &Settings) -> Self {
        Self { solutions: Vec::new(), language: settings.language }
    }

    /// Adds the explanation in a report. Returns false if the report has none.
    ///
    /// # Errors
    /// If there would be more than 5,000 pages.
    pub fn add(&mut self, report: &SolveReport) -> Result<bool> {
        let Outcome::Unique { solution, explanation: Explanation::Found(walk) } = &report.outcome
        else {
            return Ok(false);
        };
        // Each starts a page of its own.
        check_length(self.solutions.len() + 1, 1)?;
        self.solutions.push(Worked {
            clues: report.puzzle.clues.clone(),
            solution: solution.clone(),
            labels: report.labels.clone(),
            steps: walk.deductions().to_vec(),
        });
        Ok(true)
    }

    /// The pages, if there are any.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        if self.solutions.is_empty() {
            return None;
        }
        Some(Document::new(pages, self.language, |style, sink| {
            let mut pages = PageCounter::new(sink);
            for worked in &self.solutions {
                pages.append(|first, sink| worked.print(style, first, sink))?;
            }
            Ok(Vec::new())
        }))
    }
}

impl fmt::Debug for WorkedSolutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorkedSolutions")
            .field("solutions", &self.solutions.len())
            .finish_non_exhaustive()
    }
}
