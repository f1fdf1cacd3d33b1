//! Opens a spreadsheet, and reads the values of its sheets.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader as _, SheetVisible, Sheets};

use super::sheet::{Sheet, Spot};
use super::size::{MOST_BYTES, MOST_SHEETS, Room, check_size, too_big, unreadable};
use super::xml::Parts;
use super::{ods, xlsx};
use crate::error::{Result, refuse};
use crate::formats::text::plain;

/// So many bytes tell a spreadsheet from text.
pub(crate) const SIGNATURE_BYTES: u64 = 8;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(crate) fn is_workbook(signature: &[u8]) -> bool {
    signature.starts_with(ZIP_SIGNATURE) || signature.starts_with(OLD_OFFICE_SIGNATURE)
}

/// The visible sheets, in the order of their tabs.
pub fn sheets_of(input: impl Read) -> Result<Vec<Sheet>> {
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
    let tabs = workbook.sheets_metadata().to_vec();
    if tabs.len() > MOST_SHEETS {
        return Err(too_big());
    }
    let mut room = Room::default();
    let mut parts = Parts::of(&bytes)?;
    let mut looks = match workbook {
        Sheets::Xlsx(_) => xlsx::looks(&mut parts, &mut room)?,
        Sheets::Ods(_) => ods::looks(&mut parts, &mut room)?,
        _ => refuse!("error-workbook-of-other-sort"),
    };
    let mut sheets = Vec::new();
    for tab in tabs.into_iter().filter(|tab| tab.visible == SheetVisible::Visible) {
        let texts = texts_of(&mut workbook, &tab.name, &mut room)?;
        let looks = looks.remove(&tab.name).unwrap_or_default();
        sheets.push(Sheet { name: tab.name, texts, looks });
    }
    Ok(sheets)
}

fn texts_of(
    workbook: &mut Workbook,
    sheet: &str,
    room: &mut Room,
) -> Result<BTreeMap<Spot, String>> {
    let mut texts = BTreeMap::new();
    let mut add = |spot: Spot, value: &Data| -> Result<()> {
        let written = value.to_string();
        room.take_text(written.len())?;
        let text = plain(&written).replace(char::is_control, " ");
        if !text.trim().is_empty() {
            texts.insert(spot, text.trim().to_owned());
        }
        Ok(())
    };
    match workbook {
        // Cell by cell, as two cells far apart would make a huge range.
        Sheets::Xlsx(xlsx) => {
            // A sheet that is only a chart has no cells.
            let Ok(mut reader) = xlsx.worksheet_cells_reader(sheet) else { return Ok(texts) };
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                let (row, col) = cell.get_position();
                add((row as usize, col as usize), &cell.get_value().clone().into())?;
            }
        }
        other => {
            let range = other.worksheet_range(sheet).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, col, value) in range.used_cells() {
                add((top as usize + row, left as usize + col), value)?;
            }
        }
    }
    Ok(texts)
}
