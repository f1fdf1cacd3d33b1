//! Text, JSON, spreadsheets, links and codes, to and from the library's types.
//!
//! Reading goes through stages, a folder to each. A stage uses only those above it.
//!
//! | stage | from | to |
//! |---|---|---|
//! | `text` | bytes | lines |
//! | `table` | lines | rows of tokens |
//! | `workbook` | a spreadsheet | its sheets, and a table for each board |
//! | `grid` | a table | the grid in it, and what each cell holds |
//! | `list` | lines | cells and ships, as people call them |
//! | `exact` | JSON, codes, QR tags and links | what they hold; these need no guessing |
//! | `foreign` | other programs' files, ids and addresses | their puzzles; these need none either |
//! | `items` | an input | its boards, and the heading of each |
//! | `readers` | one board | a puzzle, a drawing, a chart, a record or a class list |
//!
//! `write` goes the other way.

mod exact;
mod foreign;
mod grid;
mod items;
mod list;
mod readers;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;
mod write;

#[cfg(fuzzing)]
pub(crate) use exact::sealed;
pub(crate) use exact::{PackPlace, Tag, TagContent, to_code, to_link};
pub(crate) use foreign::{is_word, to_boats_id};
pub use grid::Glyphs;
pub(crate) use grid::OwnMarks;
pub(crate) use items::{Item, Items, Wanted, boards_of_sheet};
pub(crate) use list::{read_cells, read_ship};
pub(crate) use readers::{Drawn, ReadChart, Reader, Recorded, read_answer, read_roster};
pub use readers::{LevelColumn, Pupil, RosterOptions};
pub use text::Encoding;
#[cfg(feature = "photos")]
pub(crate) use text::PictureKind;
pub(crate) use text::{
    AsUtf8, Hints, PICTURE_SIGNATURE_BYTES, check_not_picture, decode, is_picture, peek,
};
pub(crate) use workbook::{SIGNATURE_BYTES, SheetBoard, boards_of_workbook, is_workbook};
pub(crate) use write::{
    BYTE_ORDER_MARK, CluesJson, Column, DataTable, Field, FleetJson, PuzzleJson, csv_line,
    fleet_text, grid_rows, grid_text, printed_glyph, puzzle_text, write_record,
};
