//! Puts puzzles onto pages, with their answers.
//!
//! ```
//! use seabattle::booklet::{Arrangement, Booklet, BookletOptions};
//! use seabattle::generate::{Series, SeriesOptions};
//! use seabattle::pages::PageOptions;
//! use seabattle::{OneThread, Settings};
//!
//! let settings = Settings::default();
//! let puzzles = Series::new(&SeriesOptions::default(), &settings)?.distinct(4, &OneThread)?;
//!
//! let mut options = BookletOptions::default();
//! options.arrangement = Arrangement::PerPage(2);
//! let booklet = Booklet::new(puzzles, &options, &settings)?;
//! // Two pages of puzzles, and one of answers.
//! assert_eq!(booklet.lay_out(&PageOptions::default()).pdf()?.pages, 3);
//! # Ok::<(), seabattle::Error>(())
//! ```
//!
//! With [`BookletOptions::book`] the same puzzles become the interior of a book.

mod assembly;
mod deal;
mod options;
mod order;

pub use assembly::Booklet;
pub use deal::{Dealt, deal};
pub use options::{Arrangement, BookOptions, BookletOptions};
pub use order::by_effort;
