//! From an input to its boards. `cutter` says what comes next, and `json` or `typed` finds where it
//! ends; `seams` parts boards that have no gap between them. `heading` takes the lines that state a
//! board's rules, and `tally_lines` those that give its tallies.

mod cutter;
mod heading;
mod json;
mod line_kind;
mod seams;
mod tally_lines;
mod typed;
mod wanted;

pub(crate) use cutter::{Item, Items, boards_of_sheet};
pub(super) use heading::Heading;
pub(crate) use wanted::Wanted;
