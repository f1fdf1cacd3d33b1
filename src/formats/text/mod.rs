//! From bytes to lines of text, and the plainest facts about a piece of text.

mod alphabet;
mod encoding;
mod lines;
mod lookahead;
mod number;
mod peek;

pub(super) use alphabet::latinised;
pub(crate) use lines::decode;
pub(super) use lines::{Lines, TextLine, all_lines, plain};
pub(super) use lookahead::{Lookahead, too_long};
pub(super) use number::whole_number;
pub(crate) use peek::peek;
