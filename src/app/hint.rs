//! Gives the next step of a puzzle, or points to the mark that is wrong.
//!
//! For a photo, have a [`Marker`](crate::mark::Marker) read it, and ask each marking for its
//! [hint](crate::mark::Marking::hint).
//!
//! ```
//! use seabattle::hint::{Hint, hint};
//! use seabattle::{Level, Rules, Settings};
//!
//! let puzzle = Rules::default().puzzles(Level::Easy, 1)?.next().unwrap()?;
//! let report = hint(&puzzle, puzzle.givens(), &Settings::default())?;
//! let Hint::Next(step) = report.hint() else { panic!("there is work to do") };
//! assert!(step.ship.len() + step.water.len() > 0);
//! # Ok::<(), seabattle::Error>(())
//! ```

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::{Conclusion, ExplainedStep, Report, Settings};
use crate::board::{Cell, Fleet, Grid, Labels, Mark};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::Deadline;
use crate::logic::Step;
use crate::puzzle::{self, Puzzle, Solutions, Solver, solve};
use crate::rules::Clues;
use crate::screen;
use crate::words::{Paragraph, Voice, say};

/// What a pupil should know next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The marks are right so far, and this follows from them. It decides at least one cell.
    Next(ExplainedStep),
    /// The marks are right so far, and this is where to look. Only [`HintReport::into_nudge`] gives
    /// it.
    Nudge(Nudge),
    /// The marks in these cells differ from the solution.
    Wrong(Vec<Cell>),
    /// Every ship is marked.
    Done,
}

/// Where to look for the next step, without what it decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Nudge {
    /// Where to look, in words.
    pub text: String,
    /// The cells to look at.
    pub focus: Vec<Cell>,
}

/// A hint, and the board that it is about. Its conclusion is no if a mark is wrong.
#[derive(Clone, Debug)]
pub struct HintReport {
    hint: Hint,
    sentence: String,
    /// The same for the terminal, with each step of a supposition on a line of its own.
    lines: Vec<String>,
    /// What it becomes as a nudge, if it is a step.
    nudge: Option<Nudge>,
    clues: Clues,
    /// The pupil's marks, over the givens.
    board: Grid<Mark>,
    labels: Labels,
}

/// The hint for a pupil who has made these marks. For the first step, pass [`Puzzle::givens`].
///
/// # Errors
/// If the marks have another size than the puzzle, the puzzle has not exactly one solution, the
/// labels do not fit it, or time runs out.
pub fn hint(puzzle: &Puzzle, marks: &Grid<Mark>, settings: &Settings) -> Result<HintReport> {
    let clues = &puzzle.clues;
    clues.size().check_marks(marks.size())?;
    let labels = settings.labels_of(puzzle)?;
    let deadline = settings.deadline();
    let Solutions::Unique(solution) = solve(clues, Solver::Auto, deadline)? else {
        return Err(no_certain_step());
    };
    let voice = Voice { language: settings.language, rules: puzzle.rules(), labels: &labels };
    hint_towards(&solution, clues, marks, voice, deadline)
}

/// The error for a puzzle that has not exactly one solution.
pub(super) fn no_certain_step() -> Error {
    Error::impossible(message!("error-no-certain-step")).with_remedy(Remedy::Diagnose)
}

/// As [`hint`], for marks of the right size in a puzzle whose only solution is known.
pub(super) fn hint_towards(
    solution: &Fleet,
    clues: &Clues,
    marks: &Grid<Mark>,
    voice: Voice,
    deadline: Deadline,
) -> Result<HintReport> {
    let mut nudge = None;
    let mut lines = Vec::new();
    let hint = match puzzle::hint(clues, solution, marks, deadline)? {
        puzzle::Hint::Next { strikes, step } => {
            let (text, focus) = voice.nudge(strikes.first().unwrap_or(&step));
            nudge = Some(Nudge { text, focus });
            let explain = |step: &Step| ExplainedStep::new(step, clues, voice);
            let strikes: Vec<ExplainedStep> = strikes.iter().map(explain).collect();
            let next = explain(&step).after_strikes(&strikes);
            lines.extend(next.paragraphs.iter().map(Paragraph::indented));
            Hint::Next(next)
        }
        puzzle::Hint::Wrong(cells) => {
            let names = voice.cells(&cells);
            lines.push(say!(voice.language, "hint-wrong", cells = names, count = cells.len()));
            Hint::Wrong(cells)
        }
        puzzle::Hint::Done => {
            lines.push(say!(voice.language, "hint-done"));
            Hint::Done
        }
    };
    let board = Grid::from_fn(clues.size(), |cell| match marks[cell] {
        Mark::Unknown => clues.givens[cell],
        mark => mark,
    });
    Ok(HintReport {
        hint,
        sentence: lines.iter().map(|line| line.trim_start()).join(" "),
        lines,
        nudge,
        clues: clues.clone(),
        board,
        labels: voice.labels.clone(),
    })
}

impl HintReport {
    /// What the pupil should know.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The hint in words.
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    /// The same report, which says only where to look for the next step. A wrong mark is still
    /// pointed out.
    #[must_use]
    pub fn into_nudge(mut self) -> Self {
        if let Some(nudge) = self.nudge.take() {
            self.sentence.clone_from(&nudge.text);
            self.lines = vec![nudge.text.clone()];
            self.hint = Hint::Nudge(nudge);
        }
        self
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum HintJson<'a> {
    Next(&'a ExplainedStep),
    Nudge(&'a Nudge),
    Wrong { wrong: &'a [Cell], text: &'a str, focus: &'a [Cell] },
    Done { done: bool, text: &'a str },
}

impl Serialize for HintReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let text = self.sentence();
        let json = match &self.hint {
            Hint::Next(step) => HintJson::Next(step),
            Hint::Nudge(nudge) => HintJson::Nudge(nudge),
            Hint::Wrong(wrong) => HintJson::Wrong { wrong, text, focus: wrong },
            Hint::Done => HintJson::Done { done: true, text },
        };
        json.serialize(serializer)
    }
}

impl Report for HintReport {
    fn coloured_text(&self) -> String {
        let mut board = self.board.clone();
        let mut highlighted = Vec::new();
        match &self.hint {
            Hint::Next(step) => {
                for (cells, mark) in [(&step.ship, Mark::Ship), (&step.water, Mark::Water)] {
                    for &cell in cells {
                        board[cell] = mark;
                        highlighted.push(cell);
                    }
                }
            }
            Hint::Nudge(Nudge { focus: cells, .. }) | Hint::Wrong(cells) => {
                highlighted.clone_from(cells);
            }
            Hint::Done => {}
        }
        let grid = screen::solution(&self.clues, &board, &self.labels, &highlighted);
        format!("{}\n{grid}", self.lines.join("\n"))
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::of(!matches!(self.hint, Hint::Wrong(_)))
    }
}
