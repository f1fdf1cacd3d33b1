//! From bytes to lines of text, and the plainest facts about a piece of text.

mod alphabet;
mod encoding;
mod guess;
mod lines;
mod lookahead;
mod number;
mod peek;
mod picture;
mod spelling;
#[cfg(test)]
mod tests;
mod transcode;

pub(super) use alphabet::latinised;
pub use encoding::Encoding;
pub(crate) use encoding::Hints;
pub(crate) use lines::decode;
pub(super) use lines::{Lines, TextLine, all_lines, plain};
pub(super) use lookahead::{Lookahead, too_long};
pub(super) use number::whole_number;
pub(crate) use peek::peek;
#[cfg(feature = "photos")]
pub(crate) use picture::PictureKind;
pub(crate) use picture::{PICTURE_SIGNATURE_BYTES, check_not_picture, is_picture};
pub(crate) use transcode::AsUtf8;
