//! Makes solo puzzles, each proved by SAT to have exactly one solution.
//!
//! ```
//! use seabattle::generate::{Difficulty, Series, SeriesOptions};
//! use seabattle::{Level, OneThread, Settings};
//!
//! let mut options = SeriesOptions::default();
//! options.difficulty = Difficulty::Mixed;
//! options.seed = 7;
//!
//! let puzzles = Series::new(&options, &Settings::default())?.distinct(4, &OneThread)?;
//! assert_eq!(puzzles[3].puzzle().level(), Some(Level::Expert));
//! # Ok::<(), seabattle::Error>(())
//! ```

mod class_set;
mod distinct;
mod series;

pub(super) use class_set::blame;
pub use class_set::{ClassOptions, ClassSet};
pub use series::{Difficulty, Series, SeriesOptions};

pub use crate::puzzle::Givens;
