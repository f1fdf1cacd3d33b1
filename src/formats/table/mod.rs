//! From lines or a spreadsheet to a table: rows of short texts, before it is known which are cells.

mod glyphs;
mod labels;
mod prose;
mod split;
mod tokens;
mod workbook;
mod workbook_size;

pub(super) use glyphs::{CROSS, DOT, MINE, PIECES, SHIP, WATER, is_water, key};
pub(super) use labels::{Header, header_in, labels_in};
pub(super) use prose::is_prose;
pub(super) use split::{fields, table_of_lines};
pub(crate) use tokens::Table;
pub(super) use tokens::{Row, Token, mode};
pub(super) use workbook::{
    SIGNATURE_BYTES, is_workbook, only_coloured, tables_of_workbook, with_grids,
};
