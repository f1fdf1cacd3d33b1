//! From an input to its boards. `cutter` says what comes next, and `json` or `typed` finds where it
//! ends; `seams` parts boards that have no gap between them. `heading` takes the lines that state a
//! board's rules, with `fleet_line` and `tally_lines` for its ships and its tallies.

mod cutter;
mod fleet_line;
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
