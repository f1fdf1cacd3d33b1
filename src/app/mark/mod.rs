//! Marks drawn fleets and puzzles' answers, typed or photographed, one or a whole class.
//!
//! ```
//! use seabattle::mark::{MarkOptions, Marker, Summary};
//! use seabattle::{Report, Rules, Settings};
//!
//! let mut settings = Settings::default();
//! settings.rules = Some(Rules::named("mini")?);
//! let marker = Marker::new(&MarkOptions::default(), &settings)?;
//!
//! let mut summary = Summary::new(&settings);
//! for marking in marker.mark_all("A1-C1 A3-A4 E2 D5\nA1-C1 D2-D3 A5 E5".into()) {
//!     summary.add(&marking?);
//! }
//! assert_eq!(summary.text(), "Legal: 1. Not legal: 1. Undecided: 0. Unreadable: 0.");
//! # Ok::<(), seabattle::Error>(())
//! ```

mod answer_key;
mod cell_calls;
mod class_report;
mod entry;
mod glance;
mod grade;
mod grid_hint;
mod json;
mod judged;
mod mark_table;
mod marker;
mod marking;
mod pack;
#[cfg(feature = "photos")]
mod photos;
mod row;
mod settle;
mod shown;
mod slip;
mod summary;
mod text;

pub use class_report::ClassReport;
pub use grid_hint::GridHint;
pub use mark_table::MarkTable;
pub use marker::{MarkOptions, Marker, Submission};
pub use marking::Marking;
pub use row::ReportRow;
pub use settle::Settlement;
pub use summary::Summary;

pub use crate::words::Sign;
