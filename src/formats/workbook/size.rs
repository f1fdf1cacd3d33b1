//! Checks a spreadsheet's size before it is opened, as a small file can stand for a huge sheet.

use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Result, message};
use crate::limits::MAX_ITEM_BYTES;

/// The most bytes of a workbook, packed or not: a board's limit for each of a few sheets.
pub const MOST_BYTES: u64 = 16 * MAX_ITEM_BYTES as u64;
/// The most cells of a workbook, counting in each sheet all between its first and last filled one.
const MOST_CELLS: u64 = 1 << 20;
/// The most sheets. Each is looked up among all the others, and a school has far fewer classes.
pub const MOST_SHEETS: usize = 2000;

/// What is left of those limits while a workbook is read. One text may stand in many cells, and
/// one range for many.
pub struct Room {
    cells: u64,
    bytes: u64,
}

impl Default for Room {
    fn default() -> Self {
        Self { cells: MOST_CELLS, bytes: MOST_BYTES }
    }
}

impl Room {
    pub fn take_cells(&mut self, count: u64) -> Result<()> {
        self.cells = self.cells.checked_sub(count).ok_or_else(too_big)?;
        Ok(())
    }

    pub fn take_text(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.checked_sub(bytes as u64).ok_or_else(too_big)?;
        Ok(())
    }
}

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
        check_ods(&part)?;
    }
    Ok(())
}

/// Checks the cells and the text that an ods part stands for, in each sheet up to its last value. A
/// few bytes can repeat a row, a cell or a space a million times.
fn check_ods(part: &[u8]) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(part);
    let mut room = Room::default();
    let mut sheet = OdsSheet::default();
    while let Ok(event) = reader.read_event() {
        let text_bytes = match &event {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    room.take_cells(std::mem::take(&mut sheet).cells)?;
                    0
                }
                "table:table-row" => {
                    sheet.add_row(tag);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    sheet.add_cell(tag);
                    let value = tag.try_get_attribute("office:string-value");
                    value.ok().flatten().map_or(0, |value| value.value.len() as u64)
                }
                "text:s" => repeats(tag, "text:c"),
                _ => 0,
            },
            Event::Text(text) => text.trim().len() as u64,
            _ => 0,
        };
        let in_all_copies = text_bytes.saturating_mul(sheet.copies);
        room.take_text(usize::try_from(in_all_copies).unwrap_or(usize::MAX))?;
    }
    room.take_cells(sheet.cells)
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
    /// How often the last row stands.
    row_copies: u64,
    /// How often the last cell stands, if it has a value.
    copies: u64,
}

impl OdsSheet {
    fn add_row(&mut self, tag: &BytesStart) {
        self.row_copies = repeats(tag, "table:number-rows-repeated");
        self.rows = self.rows.saturating_add(self.row_copies);
        self.cols = 0;
    }

    fn add_cell(&mut self, tag: &BytesStart) {
        let in_row = repeats(tag, "table:number-columns-repeated");
        self.cols = self.cols.saturating_add(in_row);
        self.copies = 0;
        let has = |name: &str| matches!(tag.try_get_attribute(name), Ok(Some(_)));
        if has("office:value-type") || has("table:formula") {
            self.copies = in_row.saturating_mul(self.row_copies);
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
