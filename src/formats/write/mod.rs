//! Writes puzzles, fleets and game records in forms that read back, and tables for spreadsheets.

mod json;
mod record;
mod table;
mod text;

pub(crate) use json::{CluesJson, FleetJson, PuzzleJson, grid_rows};
pub(crate) use record::write_record;
pub(crate) use table::{BYTE_ORDER_MARK, Column, DataTable, Field, csv_line};
pub(crate) use text::{fleet_text, grid_text, printed_glyph, puzzle_text};
