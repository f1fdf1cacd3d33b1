//! Spreadsheets (xlsx, ods) as tables, with their size checked before they are unpacked.

use std::io::{Cursor, Read};

use calamine::{Data, Reader as _, SheetVisible, Sheets};
use itertools::Itertools;
use quick_xml::events::Event;

use super::bytes::{TextLine, plain};
use super::table::{Row, Table, Token};
use crate::error::{Error, Result, refuse_verbatim};
use crate::limits::MAX_ITEM_BYTES;

/// The most bytes of a workbook, packed or not: a board's limit for each of a few sheets.
const MOST_BYTES: u64 = 16 * MAX_ITEM_BYTES as u64;
/// The most cells between a sheet's first and last filled cell.
const MOST_CELLS: u64 = 1 << 20;

pub(super) fn is_workbook(magic: &[u8]) -> bool {
    magic.starts_with(b"PK\x03\x04") || magic.starts_with(b"\xd0\xcf\x11\xe0")
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::input(format!(
        "this is not a spreadsheet that can be read ({error}); save it as xlsx, ods or CSV"
    ))
}

fn too_big() -> Error {
    Error::input(
        "the spreadsheet is past the limit of 16 MiB unpacked, or of a million cells a sheet; copy the grid to a new file",
    )
}

/// Unpacks each part into a counter, as the sizes that a zip states may be false.
fn check_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let mut part = Vec::new();
        archive
            .by_index(index)
            .map_err(unreadable)?
            .take(room + 1)
            .read_to_end(&mut part)
            .map_err(unreadable)?;
        room = room.checked_sub(part.len() as u64).ok_or_else(too_big)?;
        if ods_extent(&part) > MOST_CELLS {
            return Err(too_big());
        }
    }
    Ok(())
}

/// The cells that an ods part stands for up to its last value. A few bytes can repeat a row or a
/// cell a million times.
fn ods_extent(part: &[u8]) -> u64 {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
    let (mut rows, mut cols, mut widest, mut extent, mut earlier) = (0u64, 0u64, 0, 0u64, 0u64);
    while let Ok(event) = reader.read_event_into(&mut buffer) {
        let tag = match &event {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let repeats = |name: &str| {
            attribute(name).and_then(|repeats| repeats.value.parse().ok()).unwrap_or(1u64)
        };
        match tag.name().as_ref() {
            "table:table" => {
                (earlier, rows, widest, extent) = (earlier.saturating_add(extent), 0, 0, 0)
            }
            "table:table-row" => {
                (rows, cols) = (rows.saturating_add(repeats("table:number-rows-repeated")), 0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                cols = cols.saturating_add(repeats("table:number-columns-repeated"));
                if attribute("office:value-type").or(attribute("table:formula")).is_some() {
                    widest = widest.max(cols);
                    extent = rows.saturating_mul(widest);
                }
            }
            _ => {}
        }
    }
    earlier.saturating_add(extent)
}

/// A table for each visible sheet that has anything in it.
pub(super) fn tables(input: impl Read) -> Result<Vec<Table>> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(too_big());
    } else if !bytes.starts_with(b"PK") {
        refuse_verbatim!("this is an old Office file; save it as xlsx, ods or CSV");
    }
    check_size(&bytes)?;
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(unreadable)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let mut tables = Vec::new();
    for name in visible.map(|sheet| sheet.name.clone()).collect_vec() {
        let mut cells: Vec<((usize, usize), Data)> = Vec::new();
        match &mut workbook {
            // Cell by cell, as two cells far apart would make a huge range.
            Sheets::Xlsx(xlsx) => {
                let Ok(mut reader) = xlsx.worksheet_cells_reader(&name) else { continue };
                while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                    let (row, col) = cell.get_position();
                    cells.push(((row as usize, col as usize), cell.get_value().clone().into()));
                }
            }
            Sheets::Ods(ods) => {
                let range = ods.worksheet_range(&name).map_err(unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                cells.extend(range.used_cells().map(|(row, col, value)| {
                    ((top as usize + row, left as usize + col), value.clone())
                }));
            }
            _ => refuse_verbatim!(
                "this sort of spreadsheet cannot be read; save it as xlsx, ods or CSV"
            ),
        }
        tables.extend(table(cells)?);
    }
    Ok(tables)
}

fn table(cells: Vec<((usize, usize), Data)>) -> Result<Option<Table>> {
    let texts = cells
        .into_iter()
        .map(|(place, value)| (place, plain(&value.to_string()).replace(char::is_control, " ")));
    let texts = texts.filter(|(_, text)| !text.trim().is_empty()).sorted().collect_vec();
    let span = |index: fn(&(usize, usize)) -> usize| {
        texts.iter().map(|(place, _)| index(place)).minmax().into_option()
    };
    let Some(((top, bottom), (left, right))) = span(|place| place.0).zip(span(|place| place.1))
    else {
        return Ok(None);
    };
    // The grid may start in blank water, so the sheet's own corner is kept while it is near.
    let (top, left) = (top.saturating_sub(60), left.saturating_sub(60));
    if (bottom - top + 1) as u64 * (right - left + 1) as u64 > MOST_CELLS {
        return Err(too_big());
    }
    let mut rows = (top..=bottom)
        .map(|row| Row {
            line: TextLine { number: row + 1, text: String::new() },
            tokens: Vec::new(),
        })
        .collect_vec();
    for ((row, col), text) in texts {
        let row = &mut rows[row - top];
        row.tokens.resize(col - left, Token::default());
        row.line.text += if row.line.text.is_empty() { "" } else { " " };
        row.tokens.push(Token::new(&text, row.line.text.chars().count() + 1));
        row.line.text += text.trim();
    }
    Ok(Some(Table { rows, aligned: true }))
}

/// The tables that may hold a board; notes on other sheets are passed over.
pub(super) fn with_grids(mut tables: Vec<Table>) -> Result<Vec<Table>> {
    let marks = |table: &Table| {
        table.rows.iter().flat_map(Row::filled).filter(|token| !token.is_wordy()).count()
    };
    let most = tables.iter().map(marks).max().ok_or_else(only_coloured)?;
    tables.retain(|table| marks(table) >= most.min(8));
    Ok(tables)
}

pub(super) fn only_coloured() -> Error {
    Error::input(
        "no cell of the grid has a mark in it; colours are not read, so type a mark such as x in each ship cell",
    )
}
