//! From an input to its boards: `cutter` finds where each ends, and `heading` takes the lines that
//! state its rules.

mod cutter;
mod heading;

pub(crate) use cutter::{Item, Items, Wanted};
pub(super) use heading::Heading;
