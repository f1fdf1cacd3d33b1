//! Follows a person who solves a puzzle on a screen: the shapes that their marks make, the clues
//! that they meet, and the ships that they have found.
//!
//! It only reads the marks. It solves nothing, so it is quick and gives nothing away.
//!
//! ```
//! use seabattle::progress::{ClueState, progress};
//! use seabattle::{Cell, Mark, Puzzle, Settings};
//!
//! let puzzle: Puzzle = r#"{"fleet": [2], "rows": [2, 0], "cols": [1, 1, 0]}"#.parse()?;
//! let mut marks = puzzle.givens().clone();
//! marks[Cell::new(0, 0)] = Mark::Ship;
//!
//! let so_far = progress(&puzzle, &marks, &Settings::default())?;
//! assert_eq!(so_far.rows, [Some(ClueState::Open), Some(ClueState::Met)]);
//! assert!(!so_far.is_solved);
//! # Ok::<(), seabattle::Error>(())
//! ```

mod checklist;
mod pieces;

pub use checklist::{ChecklistEntry, checklist};

use super::Settings;
use crate::board::{Axis, Cell, Grid, Labels, Line, Mark, Ship};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Drawing, judge};
use crate::words::{Reader, Voice};

/// How the marks so far stand against a tally, or against a Minesweeper number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueState {
    /// It needs more ship cells, and has room for them.
    Open,
    /// It has just the ship cells that it needs.
    Met,
    /// It has too many ship cells, or too much water.
    Broken,
}

/// What the marks so far amount to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The givens and the marks. A ship cell has the shape of its piece, once the cells beside it
    /// show that.
    pub pieces: Grid<Mark>,
    /// The ships that can grow no more, and have a shape that the fleet has.
    pub ships: Vec<Ship>,
    /// The fleet, with those ships ticked off.
    pub checklist: Vec<ChecklistEntry>,
    /// The state of each row's tally; `None` where there is none.
    pub rows: Vec<Option<ClueState>>,
    /// The same for the columns.
    pub cols: Vec<Option<ClueState>>,
    /// The same for each Minesweeper number.
    pub numbers: Grid<Option<ClueState>>,
    /// Whether the ship cells are a solution. The water need not be marked.
    pub is_solved: bool,
}

/// What these marks amount to. A mark on a given cell counts for nothing.
///
/// # Errors
/// If the marks have another size than the puzzle.
pub fn progress(puzzle: &Puzzle, marks: &Grid<Mark>, settings: &Settings) -> Result<Progress> {
    let clues = &puzzle.clues;
    let size = clues.size();
    size.check_marks(marks.size())?;
    let mut known = Grid::from_fn(size, |cell| match (clues.givens[cell], marks[cell]) {
        (Mark::Unknown, mark) if mark.is_ship() => Mark::Ship,
        (Mark::Unknown, Mark::Water) => Mark::Water,
        (given, _) => given,
    });

    let judgement = judge(&clues.rules, &Drawing::of_marks(&known));
    let is_solved = judgement.faults.is_empty() && clues.faults(&judgement.fleet).is_empty();
    if is_solved {
        known = known.map(|&mark| if mark == Mark::Unknown { Mark::Water } else { mark });
    }
    let (pieces, ships) = pieces::shaped(clues, &known);
    Ok(Progress {
        checklist: checklist(&clues.rules, &ships, settings),
        rows: tally_states(clues, &known, Axis::Row),
        cols: tally_states(clues, &known, Axis::Col),
        numbers: Grid::from_fn(size, |cell| {
            Some(state(clues, &known, size.around(cell), clues.backdrop().number(cell)?))
        }),
        pieces,
        ships,
        is_solved,
    })
}

/// What a puzzle's rows and columns are called under these settings.
///
/// # Errors
/// If the labels do not fit its board.
pub fn labels(puzzle: &Puzzle, settings: &Settings) -> Result<Labels> {
    settings.labels_of(puzzle)
}

/// A puzzle's rules, a sentence to each, as its printed page has them.
pub fn instructions(puzzle: &Puzzle, settings: &Settings) -> Vec<String> {
    // No rule of a puzzle names a cell, so any labels will do.
    let labels = Labels::default();
    let voice = Voice { language: settings.language, rules: puzzle.rules(), labels: &labels };
    voice.solo(&[&puzzle.clues], Reader::Anyone)
}

fn tally_states(clues: &Clues, known: &Grid<Mark>, axis: Axis) -> Vec<Option<ClueState>> {
    let size = clues.size();
    let lines = (0..size.count(axis)).map(|index| Line { axis, index });
    lines.map(|line| Some(state(clues, known, line.cells(size), clues.tally(line)?))).collect()
}

/// The state of a clue that wants so much from these cells.
fn state(
    clues: &Clues,
    known: &Grid<Mark>,
    cells: impl Iterator<Item = Cell>,
    wanted: usize,
) -> ClueState {
    let mut marked = 0;
    let mut open = 0;
    for cell in cells {
        match known[cell] {
            Mark::Unknown => open += clues.backdrop().weight(cell),
            mark if mark.is_ship() => marked += clues.backdrop().weight(cell),
            _ => {}
        }
    }
    if marked == wanted {
        ClueState::Met
    } else if marked > wanted || marked + open < wanted {
        ClueState::Broken
    } else {
        ClueState::Open
    }
}
