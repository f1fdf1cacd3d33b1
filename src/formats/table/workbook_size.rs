//! Checks a spreadsheet's size before it is opened, as a small file can stand for a huge sheet.

use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result, message};
use crate::limits::MAX_ITEM_BYTES;

/// The most bytes of a workbook, packed or not: a board's limit for each of a few sheets.
pub const MOST_BYTES: u64 = 16 * MAX_ITEM_BYTES as u64;
/// The most cells between a sheet's first and last filled cell.
pub const MOST_CELLS: u64 = 1 << 20;

pub fn unreadable(reason: impl Display) -> Error {
    Error::input(message!("error-workbook-unreadable", reason = reason.to_string()))
}

pub fn too_big() -> Error {
    Error::input(message!("error-workbook-too-big"))
}

/// Unpacks each part to measure it, as the sizes that a zip states may be false.
pub fn check_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let packed = archive.by_index(index).map_err(unreadable)?;
        let mut part = Vec::new();
        packed.take(room + 1).read_to_end(&mut part).map_err(unreadable)?;
        room = room.checked_sub(part.len() as u64).ok_or_else(too_big)?;
        if ods_cells(&part) > MOST_CELLS {
            return Err(too_big());
        }
    }
    Ok(())
}

/// The cells that an ods part stands for, in each sheet up to its last value. A few bytes can
/// repeat a row or a cell a million times.
fn ods_cells(part: &[u8]) -> u64 {
    let mut reader = quick_xml::Reader::from_reader(part);
    let mut buffer = Vec::new();
    let mut in_earlier_sheets = 0u64;
    let mut sheet = OdsSheet::default();
    while let Ok(event) = reader.read_event_into(&mut buffer) {
        let tag = match &event {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        match tag.name().as_ref() {
            "table:table" => {
                in_earlier_sheets = in_earlier_sheets.saturating_add(sheet.cells);
                sheet = OdsSheet::default();
            }
            "table:table-row" => sheet.add_row(tag),
            "table:table-cell" | "table:covered-table-cell" => sheet.add_cell(tag),
            _ => {}
        }
    }
    in_earlier_sheets.saturating_add(sheet.cells)
}

/// How far one sheet of an ods file has been seen to reach.
#[derive(Default)]
struct OdsSheet {
    rows: u64,
    /// The columns so far in the last row.
    cols: u64,
    /// The last column that has a value in any row.
    widest: u64,
    /// The rows up to the last value, times `widest`.
    cells: u64,
}

impl OdsSheet {
    fn add_row(&mut self, tag: &BytesStart) {
        self.rows = self.rows.saturating_add(repeats(tag, "table:number-rows-repeated"));
        self.cols = 0;
    }

    fn add_cell(&mut self, tag: &BytesStart) {
        self.cols = self.cols.saturating_add(repeats(tag, "table:number-columns-repeated"));
        let has = |name: &str| matches!(tag.try_get_attribute(name), Ok(Some(_)));
        if has("office:value-type") || has("table:formula") {
            self.widest = self.widest.max(self.cols);
            self.cells = self.rows.saturating_mul(self.widest);
        }
    }
}

fn repeats(tag: &BytesStart, attribute: &str) -> u64 {
    match tag.try_get_attribute(attribute) {
        Ok(Some(repeats)) => repeats.value.parse().unwrap_or(1),
        _ => 1,
    }
}
