//! The sheet on which one player plays: their own grid, and one for each opponent.
//!
//! `contents` says what is on a sheet, and `pages` puts it on paper. A page has one or two areas
//! that `player` fills, from the parts in the other files.

mod axes;
mod contents;
mod grids;
mod legend;
mod pages;
mod player;
mod screen;
mod shot_log;

pub use axes::Quadrants;
pub use contents::SheetLayout;
pub(crate) use contents::{RosterPlace, Sheet, SheetOwner};
