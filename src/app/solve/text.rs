//! A solved puzzle's report as text.

use itertools::Itertools;

use super::report::{Diagnosis, Explanation, Outcome, SolveReport};
use crate::app::{Conclusion, Report};
use crate::board::{Cell, Fleet};
use crate::error::Remedy;
use crate::screen::{self, BAD, DOUBT, GOOD, paint};
use crate::words::{Paragraph, say};

/// Two boards up to this wide, with their tallies, fit next to each other in 80 columns.
const WIDEST_SIDE_BY_SIDE: usize = 15;

impl Report for SolveReport {
    fn coloured_text(&self) -> String {
        let language = self.wording.language();
        let mut blocks = Vec::new();
        match &self.outcome {
            Outcome::Unique { solution, explanation } => {
                blocks.push(paint(GOOD, say!(language, "solve-unique")));
                blocks.push(self.board(solution, &[]));
                blocks.extend(self.explanation_lines(explanation));
            }
            Outcome::Multiple { first, second, fix } => {
                blocks.push(paint(BAD, say!(language, "solve-multiple")));
                blocks.push(self.two_boards(first, second));
                blocks.extend(self.diagnosis_lines(fix.as_ref()));
            }
            Outcome::NoSolution { conflict } => {
                blocks.push(paint(BAD, say!(language, "solve-none")));
                blocks.extend(self.diagnosis_lines(conflict.as_ref()));
            }
            Outcome::OutOfTime => blocks.push(paint(DOUBT, self.out_of_time())),
        }
        blocks.iter().map(|block| block.trim_end_matches('\n')).join("\n")
    }

    fn conclusion(&self) -> Conclusion {
        match &self.outcome {
            Outcome::OutOfTime | Outcome::Unique { explanation: Explanation::OutOfTime, .. } => {
                Conclusion::Undecided
            }
            Outcome::Unique { .. } => Conclusion::Yes,
            Outcome::Multiple { .. } | Outcome::NoSolution { .. } => Conclusion::No,
        }
    }
}

impl SolveReport {
    fn board(&self, fleet: &Fleet, highlighted: &[Cell]) -> String {
        let clues = &self.puzzle.clues;
        screen::solution(clues, &clues.pieces_of(fleet), &self.labels, highlighted)
    }

    /// Two solutions, with the cells in which they differ highlighted.
    fn two_boards(&self, first: &Fleet, second: &Fleet) -> String {
        let size = self.puzzle.clues.size();
        let [one, other] = [first, second].map(Fleet::marks);
        let differing = size.cells().filter(|&cell| one[cell] != other[cell]).collect_vec();
        let boards = [first, second].map(|fleet| self.board(fleet, &differing));
        if size.width() <= WIDEST_SIDE_BY_SIDE {
            screen::side_by_side(&boards)
        } else {
            boards.join("\n")
        }
    }

    fn explanation_lines(&self, explanation: &Explanation) -> Vec<String> {
        let language = self.wording.language();
        match explanation {
            Explanation::NotAsked => Vec::new(),
            Explanation::OutOfTime => vec![self.out_of_time()],
            Explanation::Found(walk) => {
                let level = language.level(walk.level());
                let mut lines =
                    vec![say!(language, "solve-level", level = level, effort = walk.effort())];
                for (step, number) in walk.steps().iter().zip(1..) {
                    let words = step.paragraphs.iter().map(Paragraph::indented).join("\n     ");
                    lines.push(format!("{number:>3}. {words}"));
                }
                lines
            }
        }
    }

    fn diagnosis_lines(&self, diagnosis: Option<&Diagnosis>) -> Vec<String> {
        let Some(diagnosis) = diagnosis else { return Vec::new() };
        let mut lines = vec![diagnosis.sentence.clone()];
        if !diagnosis.minimal {
            lines.push(say!(self.wording.language(), "solve-untrimmed"));
        }
        lines
    }

    fn out_of_time(&self) -> String {
        let language = self.wording.language();
        let sentence = say!(language, "solve-unknown");
        match self.wording.control(&Remedy::MoreTime) {
            Some(control) => {
                format!("{sentence} {}", say!(language, "solve-allow-more", control = control))
            }
            None => sentence,
        }
    }
}
