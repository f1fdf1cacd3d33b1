//! Sea Battle (Battleship) on paper: game sheets, solo puzzles with exactly one solution, and
//! checks of drawn fleets.
//!
//! The main jobs take one call each:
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
//! All that the `seabattle` program can do is in the modules, one to a job. A job takes
//! [`Settings`], options of its own, and perhaps a [`read::Input`]. It gives a [`Report`], which is
//! typed data that also has text and JSON, or a [`pages::Document`]. It opens no file, prints
//! nothing and starts no thread. An [`Error`] has a place and remedies.
//!
//! Options may gain fields, so start from their `default()` and set those that you need.

#![deny(missing_docs)]

// The layers. Each uses only those above it, and blank lines keep rustfmt from sorting them.
mod error;

mod limits;

mod workers;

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

mod app;

#[cfg(test)]
mod testing;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use app::fuzzing;
pub use app::{
    AxisLabels, Conclusion, ExplainedStep, LabelChoice, LegalFleet, OneThread, PencilMark,
    ProperPuzzle, Report, Settings, Workers, advise, booklet, booklet_pdf, convert, count, fleets,
    generate, hint, mark, pages, play, preflight, progress, read, referee, rule_sets, sheet_pdf,
    sheets, simulate, solve,
};
pub use board::{Cell, Fleet, Grid, Labels, Mark, Ship, Size};
pub use error::{Error, ErrorKind, Note, Place, Remedy, Result, printable};
pub use fleet::{Placing, Verdict};
pub use formats::{Glyphs, Pupil};
pub use game::{Seen, Strategy};
pub use logic::Level;
pub use print::{Letters, Paper, Quadrants, SheetLayout};
pub use puzzle::{Puzzle, Solutions, Solver};
pub use rules::{Fault, FaultKind, Rules, Variant};
pub use words::{Controls, Language, Paragraph, Wording};

/// Compiles and runs the Rust examples of the README and of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;
