//! Other programs' puzzles. Each format has a signature, and a strict reader in a file of its own:
//! whatever it does not expect is an error at its place.

mod boats_id;
mod boats_save;
mod csc384;
mod csplib;
mod fathom;
mod format;
mod ist;
mod janko;
mod minizinc;
mod pzprv3;
mod scanner;
mod word;

pub(crate) use boats_id::to_boats_id;
pub(crate) use format::Format;
pub(super) use janko::{ANSWER as JANKO_ANSWER, read_answer as read_janko_answer};
pub(super) use word::from_word;
pub(crate) use word::is_word;

/// The formats of puzzles that take several lines.
pub(super) const PUZZLE_FORMATS: [&Format; 9] = [
    &boats_save::FORMAT,
    &pzprv3::FORMAT,
    &csplib::FORMAT,
    &minizinc::FORMAT,
    &fathom::FORMAT,
    &ist::FORMAT,
    &janko::FORMAT,
    &janko::DIGITAL,
    &csc384::FORMAT,
];
