//! The sheet on which one player plays: their own grid, and one for each opponent.
//!
//! `contents` says what is on a sheet, `plan` chooses a `design` for it, and `pages` lays out one for
//! each owner. A page has one or two areas that `player` fills, from the parts in the other files.

mod axes;
mod contents;
mod design;
mod grids;
mod pages;
mod plan;
mod player;
mod screen;
mod shot_log;

pub use axes::Quadrants;
pub use contents::SheetLayout;
pub(crate) use contents::{RosterPlace, Sheet, SheetOwner};
