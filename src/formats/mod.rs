//! Text, JSON, spreadsheets, links and codes, to and from the library's types.
//!
//! Text goes through stages, each in its own file: `bytes` decodes lines, `items` cuts them into
//! boards, `heading` takes the `fleet:` lines, `split` makes a `table` (or `list` reads ships),
//! `locate` finds the grid and its labels in it, and `marks` says what each cell holds.

mod axis;
mod bytes;
mod chart;
mod code;
mod coordinates;
mod digits;
mod drawing;
mod heading;
mod items;
mod json;
mod json_output;
mod list;
mod locate;
mod marks;
mod puzzle;
mod puzzlink;
mod reader;
mod record;
mod roster;
mod split;
mod table;
mod tag;
#[cfg(test)]
mod tests;
mod workbook;
mod write;

pub(crate) use bytes::decode;
pub(crate) use code::{is_code, to_code};
#[cfg(fuzzing)]
pub(crate) use digits::sealed;
pub(crate) use drawing::Drawn;
pub(crate) use items::{Item, Items, Wanted};
pub(crate) use json_output::{CluesJson, FleetJson, PuzzleJson};
pub(crate) use list::{read_cells, read_ship};
pub(crate) use marks::OwnMarks;
pub(crate) use puzzlink::{is_link, to_link};
pub(crate) use reader::Reader;
pub(crate) use record::{read_answer, write_record};
pub use roster::Pupil;
pub(crate) use roster::read_roster;
pub(crate) use tag::{Content, Tag};
pub(crate) use write::{fleet_text, grid_text, puzzle_text};
