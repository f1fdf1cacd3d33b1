//! Writes a puzzle in another format.
//!
//! ```
//! use seabattle::convert::{PuzzleFormat, convert};
//! use seabattle::{Puzzle, Report, Settings};
//!
//! let link = "https://puzz.link/p?battleship/5/5/311g1311113zj/4/31s/21o/11g/11g";
//! let puzzle: Puzzle = link.parse()?;
//! let grid = convert(&puzzle, PuzzleFormat::Text, &Settings::default())?;
//! assert!(grid.text().contains("1 < . . . . 3"));
//! # Ok::<(), seabattle::Error>(())
//! ```

use serde::{Serialize, Serializer};

use super::report::json_line;
use super::{Report, Settings};
use crate::error::Result;
use crate::formats::{PuzzleJson, puzzle_text, to_boats_id, to_code, to_link};
use crate::puzzle::Puzzle;
use crate::sat::dimacs;

/// A format in which a puzzle can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleFormat {
    /// A grid with its tallies.
    Text,
    /// One line of JSON.
    Json,
    /// The short code that is printed under a puzzle.
    Code,
    /// An address at which to play it in a browser.
    Puzzlink,
    /// Its SAT model, with a key to the variables.
    Dimacs,
    /// A game id of Boats, the puzzle for Simon Tatham's collection.
    Boats,
}

/// A puzzle in some format, which [`Report::text`] gives.
///
/// Its JSON has the puzzle's `id`, and the text under the name of the format. For
/// [`PuzzleFormat::Json`] it is the puzzle's own JSON.
#[derive(Clone, Debug)]
pub struct Converted(Conversion);

#[derive(Clone, Debug)]
enum Conversion {
    Json(Puzzle),
    Other(WrittenWithId),
}

#[derive(Clone, Debug, Serialize)]
struct WrittenWithId {
    id: Option<String>,
    #[serde(flatten)]
    written: Written,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Text(String),
    Code(String),
    Puzzlink(String),
    Dimacs(String),
    Boats(String),
}

/// Writes a puzzle in a format. Its solution is never included.
///
/// # Errors
/// If the format cannot hold the puzzle's ships, the labels do not fit its board, or time runs
/// out for a SAT model.
pub fn convert(puzzle: &Puzzle, format: PuzzleFormat, settings: &Settings) -> Result<Converted> {
    let clues = &puzzle.clues;
    let written = match format {
        PuzzleFormat::Json => return Ok(Converted(Conversion::Json(puzzle.clone()))),
        PuzzleFormat::Text => Written::Text(puzzle_text(puzzle, &settings.labels_of(puzzle)?)),
        PuzzleFormat::Code => Written::Code(to_code(clues)),
        PuzzleFormat::Puzzlink => Written::Puzzlink(to_link(clues)?),
        PuzzleFormat::Boats => Written::Boats(to_boats_id(clues)?),
        PuzzleFormat::Dimacs => {
            Written::Dimacs(dimacs(clues, &settings.labels_of(puzzle)?, settings.deadline())?)
        }
    };
    Ok(Converted(Conversion::Other(WrittenWithId { id: puzzle.id.clone(), written })))
}

impl Serialize for Converted {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match &self.0 {
            Conversion::Json(puzzle) => PuzzleJson::new(puzzle).serialize(serializer),
            Conversion::Other(written) => written.serialize(serializer),
        }
    }
}

impl Report for Converted {
    fn coloured_text(&self) -> String {
        match &self.0 {
            Conversion::Json(_) => json_line(self),
            Conversion::Other(WrittenWithId { written, .. }) => match written {
                Written::Text(text)
                | Written::Code(text)
                | Written::Puzzlink(text)
                | Written::Boats(text)
                | Written::Dimacs(text) => text.clone(),
            },
        }
    }
}
