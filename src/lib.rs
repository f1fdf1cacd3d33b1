//! Sea Battle (Battleship) on paper: game sheets, solo puzzles with exactly one solution, and
//! checks of drawn fleets.
//!
//! ```
//! use seabattle::{Level, Puzzle, Rules, Solutions};
//!
//! let rules = Rules::default();
//!
//! // Is this fleet legal?
//! let verdict = rules.verify("B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9")?;
//! assert!(verdict.is_legal());
//!
//! // Make a puzzle, and solve it again from its printed code.
//! let puzzle = rules.puzzles(Level::Hard, 7)?.next().unwrap()?;
//! let typed: Puzzle = puzzle.code().parse()?;
//! assert!(matches!(typed.solve()?, Solutions::Unique(_)));
//!
//! // Put it on paper.
//! assert!(seabattle::booklet_pdf(&[puzzle])?.starts_with(b"%PDF"));
//! # Ok::<(), seabattle::Error>(())
//! ```
//!
//! The library has the main jobs with their usual settings; the `seabattle` program has every
//! option. A search that takes over a minute ends in an [`ErrorKind::Undecided`] error.

#![deny(missing_docs)]

// Each module uses only those above it.
mod error;

mod limits;

mod board;

mod rules;

mod sat;

mod logic;

mod fleet;

mod puzzle;

mod game;

mod words;

mod formats;

mod screen;

mod print;

#[cfg(feature = "photos")]
mod scan;

mod api;

mod cli;

#[cfg(test)]
mod testing;

pub use api::{booklet_pdf, sheet_pdf};
pub use board::{Cell, Fleet, Grid, Labels, Mark, Ship, Size};
#[doc(hidden)]
pub use cli::run;
pub use error::{Error, ErrorKind, Note, Place, Remedy, Result, printable};
pub use fleet::{Placing, Verdict};
pub use formats::Pupil;
pub use game::{Seen, Strategy};
pub use logic::Level;
pub use print::{Folding, Letters, Paper, Quadrants};
pub use puzzle::{Puzzle, Solutions, Solver};
pub use rules::{Fault, FaultKind, Rules};
pub use words::{Language, Wording};

#[cfg(fuzzing)]
#[doc(hidden)]
pub use api::fuzzing;
