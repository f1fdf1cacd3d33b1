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

use serde::{Serialize, Serializer};

use super::{Conclusion, ExplainedStep, Report, Settings};
use crate::board::{Cell, Fleet, Grid, Labels, Mark};
use crate::error::{Error, Remedy, Result, message, refuse};
use crate::limits::Deadline;
use crate::puzzle::{self, Puzzle, Solutions, Solver, solve};
use crate::rules::Clues;
use crate::screen;
use crate::words::{Voice, say};

/// What a pupil should know next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The marks are right so far, and this follows from them.
    Next(ExplainedStep),
    /// The marks in these cells differ from the solution.
    Wrong(Vec<Cell>),
    /// Every ship is marked.
    Done,
}

/// A hint, and the board that it is about. Its conclusion is no if a mark is wrong.
#[derive(Clone, Debug)]
pub struct HintReport {
    hint: Hint,
    sentence: String,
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
    if marks.size() != clues.size() {
        let found = marks.size().to_string();
        refuse!("error-marks-size", found = found, size = clues.size().to_string());
    }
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
    let hint = match puzzle::hint(clues, solution, marks, deadline)? {
        puzzle::Hint::Next(step) => Hint::Next(ExplainedStep::new(&step, clues, voice)),
        puzzle::Hint::Wrong(cells) => Hint::Wrong(cells),
        puzzle::Hint::Done => Hint::Done,
    };
    let sentence = match &hint {
        Hint::Next(step) => step.text.clone(),
        Hint::Wrong(cells) => {
            say!(voice.language, "hint-wrong", cells = voice.cells(cells), count = cells.len())
        }
        Hint::Done => say!(voice.language, "hint-done"),
    };
    let board = Grid::from_fn(clues.size(), |cell| match marks[cell] {
        Mark::Unknown => clues.givens[cell],
        mark => mark,
    });
    Ok(HintReport { hint, sentence, clues: clues.clone(), board, labels: voice.labels.clone() })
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
}

#[derive(Serialize)]
#[serde(untagged)]
enum HintJson<'a> {
    Next(&'a ExplainedStep),
    Wrong { wrong: &'a [Cell], text: &'a str },
    Done { done: bool, text: &'a str },
}

impl Serialize for HintReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let text = self.sentence();
        let json = match &self.hint {
            Hint::Next(step) => HintJson::Next(step),
            Hint::Wrong(wrong) => HintJson::Wrong { wrong, text },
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
            Hint::Wrong(cells) => highlighted.clone_from(cells),
            Hint::Done => {}
        }
        let grid = screen::solution(&self.clues, &board, &self.labels, &highlighted);
        format!("{}\n{grid}", self.sentence)
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::of(!matches!(self.hint, Hint::Wrong(_)))
    }
}
