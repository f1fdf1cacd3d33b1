//! The application: one module to a user's job. This is the public API, and all that a front end
//! can use.
//!
//! A job takes bytes and option structs, and gives a typed report or a document. It opens no file,
//! prints nothing and starts no thread. The files that are not jobs hold what the jobs share.

pub mod advise;
pub mod booklet;
pub mod convert;
pub mod count;
pub mod fleets;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
pub mod generate;
pub mod hint;
pub mod mark;
pub mod pages;
pub mod play;
pub mod preflight;
pub mod progress;
pub mod read;
pub mod referee;
pub mod rule_sets;
pub mod sheets;
pub mod simulate;
pub mod solve;

mod legal_fleet;
mod lesson;
mod page_options;
mod proper_puzzle;
mod report;
mod settings;
mod shortcuts;
mod step;
mod tournament;

pub use crate::workers::{OneThread, Workers};
pub use legal_fleet::LegalFleet;
pub use proper_puzzle::ProperPuzzle;
pub use report::{Conclusion, Report};
pub use settings::{AxisLabels, LabelChoice, Settings};
pub use shortcuts::{booklet_pdf, sheet_pdf};
pub use step::{ExplainedStep, PencilMark};
