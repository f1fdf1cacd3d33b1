//! Spreadsheets (xlsx, ods) as tables.

use std::io::{Cursor, Read};

use calamine::{Data, Reader as _, SheetVisible, Sheets};
use itertools::Itertools;

use super::tokens::{Row, Table, Token};
use super::workbook_size::{MOST_BYTES, MOST_CELLS, check_size, too_big, unreadable};
use crate::error::{Error, Result, message, refuse};
use crate::formats::text::{TextLine, plain};

/// So many bytes tell a spreadsheet from text.
pub const SIGNATURE_BYTES: u64 = 8;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A grid may start in blank water, so this many empty rows and columns are kept before the first
/// filled cell. It is more than the longest side of a board.
const BLANK_MARGIN: usize = 60;
/// A sheet with fewer marks than this is taken for notes, unless no sheet has more.
const FEWEST_MARKS: usize = 8;

pub fn is_workbook(signature: &[u8]) -> bool {
    signature.starts_with(ZIP_SIGNATURE) || signature.starts_with(OLD_OFFICE_SIGNATURE)
}

/// A cell that has something in it. They are ordered as a page is read.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FilledCell {
    row: usize,
    col: usize,
    text: String,
}

impl FilledCell {
    fn new(row: usize, col: usize, value: &Data) -> Option<Self> {
        let text = plain(&value.to_string()).replace(char::is_control, " ");
        (!text.trim().is_empty()).then_some(Self { row, col, text })
    }
}

/// A table for each visible sheet that has anything in it.
pub fn tables_of_workbook(input: impl Read) -> Result<Vec<Table>> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_big());
    }
    if !bytes.starts_with(ZIP_SIGNATURE) {
        refuse!("error-old-office-file");
    }
    check_size(&bytes)?;
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut tables = Vec::new();
    for sheet in sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
        let cells = filled_cells(&mut workbook, &sheet.name)?;
        tables.extend(table_of(cells)?);
    }
    Ok(tables)
}

fn filled_cells(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<FilledCell>> {
    let mut cells = Vec::new();
    match workbook {
        // Cell by cell, as two cells far apart would make a huge range.
        Sheets::Xlsx(xlsx) => {
            // A sheet that is only a chart has no cells.
            let Ok(mut reader) = xlsx.worksheet_cells_reader(sheet) else { return Ok(cells) };
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                let (row, col) = cell.get_position();
                let value = cell.get_value().clone().into();
                cells.extend(FilledCell::new(row as usize, col as usize, &value));
            }
        }
        Sheets::Ods(ods) => {
            let range = ods.worksheet_range(sheet).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, col, value) in range.used_cells() {
                cells.extend(FilledCell::new(top as usize + row, left as usize + col, value));
            }
        }
        _ => refuse!("error-workbook-of-other-sort"),
    }
    Ok(cells)
}

/// `None` for an empty sheet.
fn table_of(mut cells: Vec<FilledCell>) -> Result<Option<Table>> {
    cells.sort();
    let row_span = cells.iter().map(|cell| cell.row).minmax().into_option();
    let col_span = cells.iter().map(|cell| cell.col).minmax().into_option();
    let (Some((top, bottom)), Some((left, right))) = (row_span, col_span) else { return Ok(None) };
    let top = top.saturating_sub(BLANK_MARGIN);
    let left = left.saturating_sub(BLANK_MARGIN);
    let height = (bottom - top) as u64 + 1;
    let width = (right - left) as u64 + 1;
    if height.saturating_mul(width) > MOST_CELLS {
        return Err(too_big());
    }
    let empty_row = |row: usize| {
        let line = TextLine { number: row.saturating_add(1), text: String::new() };
        Row { line, tokens: Vec::new() }
    };
    let mut rows = (top..=bottom).map(empty_row).collect_vec();
    for cell in cells {
        // The row's line is its cells with spaces between, so that an error can quote it.
        let Row { line, tokens } = &mut rows[cell.row - top];
        if !line.text.is_empty() {
            line.text.push(' ');
        }
        tokens.resize(cell.col - left, Token::default());
        tokens.push(Token::new(&cell.text, line.text.chars().count() + 1));
        line.text += cell.text.trim();
    }
    Ok(Some(Table { rows, aligned: true }))
}

/// The tables that may hold a board; notes on other sheets are passed over.
pub fn with_grids(mut tables: Vec<Table>) -> Result<Vec<Table>> {
    let marks = |table: &Table| {
        table.rows.iter().flat_map(Row::filled).filter(|token| !token.is_wordy()).count()
    };
    let most = tables.iter().map(marks).max().ok_or_else(only_coloured)?;
    tables.retain(|table| marks(table) >= most.min(FEWEST_MARKS));
    Ok(tables)
}

pub fn only_coloured() -> Error {
    Error::input(message!("error-only-coloured"))
}
