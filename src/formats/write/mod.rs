//! Writes puzzles, fleets and game records in forms that read back.

mod json;
mod record;
mod text;

pub(crate) use json::{CluesJson, FleetJson, PuzzleJson};
pub(crate) use record::write_record;
pub(crate) use text::{fleet_text, grid_text, puzzle_text};
