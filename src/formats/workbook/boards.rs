//! The sheets of a spreadsheet as the tables of boards.

use std::io::Read;

use super::frame::Frame;
use super::open::sheets_of;
use super::painted::write_colours;
use super::sheet::Sheet;
use super::size::Room;
use crate::error::{Error, Note, Result, message};
use crate::formats::table::{Table, Token};
use crate::limits::MAX_SIDE;

/// A sheet with fewer marks than this is taken for notes, unless no sheet has more.
const FEWEST_MARKS: usize = 8;

/// A sheet that may hold a board.
pub(crate) struct SheetBoard {
    pub table: Result<Table>,
    /// What was made of its colours.
    pub note: Option<Note>,
}

/// The sheets that may hold a board; notes on other sheets are passed over. Hidden rows and
/// columns stay, as a board without them would be another board.
pub(crate) fn boards_of_workbook(input: impl Read) -> Result<Vec<SheetBoard>> {
    let mut room = Room::default();
    let mut boards = Vec::new();
    for mut sheet in sheets_of(input)? {
        let frame = Frame::of(&sheet);
        spread_merged_cells(&mut sheet, &frame, &mut room)?;
        let colours = write_colours(&mut sheet, &frame);
        let table = sheet.table(&mut room)?;
        match colours {
            Ok(_) if sheet.texts.is_empty() => {}
            Ok(note) => boards.push((marks_on(&sheet), SheetBoard { table: Ok(table), note })),
            Err(error) => {
                let marks = marks_on(&sheet) + sheet.looks.fills.len();
                boards.push((marks, SheetBoard { table: Err(error), note: None }));
            }
        }
    }
    let most = boards.iter().map(|&(marks, _)| marks).max().ok_or_else(only_coloured)?;
    boards.retain(|&(marks, _)| marks >= most.min(FEWEST_MARKS));
    Ok(boards.into_iter().map(|(_, board)| board).collect())
}

fn marks_on(sheet: &Sheet) -> usize {
    sheet.texts.values().filter(|text| !Token::new(text, 0).is_wordy()).count()
}

/// Gives every cell of a merged range the range's colour and mark. A title or a label stays single.
fn spread_merged_cells(sheet: &mut Sheet, frame: &Frame, room: &mut Room) -> Result<()> {
    for area in std::mem::take(&mut sheet.looks.merged) {
        let corner = area.corner();
        let fits_a_board = area.rows.len().max(area.cols.len()) <= MAX_SIDE;
        if !fits_a_board || !frame.encloses(corner) || frame.spots.contains(&corner) {
            continue;
        }
        let mark = sheet.texts.get(&corner).cloned();
        let fill = sheet.looks.fills.get(&corner).copied();
        room.take_cells(area.size())?;
        for spot in area.spots().filter(|&spot| frame.encloses(spot)) {
            if let Some(mark) = &mark {
                room.take_text(mark.len())?;
                sheet.texts.insert(spot, mark.clone());
            }
            sheet.looks.fills.extend(fill.map(|fill| (spot, fill)));
        }
    }
    Ok(())
}

/// The error for a sheet on which neither marks nor colours show a ship.
pub fn only_coloured() -> Error {
    Error::input(message!("error-only-coloured"))
}
