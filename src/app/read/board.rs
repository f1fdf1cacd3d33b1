//! Cuts an input into its boards, each of which can then be read on any thread.

use itertools::Either;

use super::input::{Input, InputName};
use crate::app::Settings;
use crate::board::{Grid, Mark};
use crate::error::{Error, Note, Result, message};
use crate::formats::{
    Drawn, Item, Items, Reader, SIGNATURE_BYTES, SheetBoard, Wanted, boards_of_sheet,
    boards_of_workbook, is_workbook,
};
use crate::puzzle::Puzzle;

/// One board of an input, cut out but not yet understood.
#[derive(Clone, Debug)]
pub struct RawBoard {
    pub(super) input: InputName,
    number: Option<usize>,
    item: Result<Item>,
    /// What was made of a sheet's colours.
    note: Option<Note>,
}

impl RawBoard {
    /// Its place in its input, from 1, if the input has several.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// The input's name and which of its boards this is, as in `week.txt #3`.
    pub fn title(&self) -> String {
        self.name().as_str().to_owned()
    }

    /// The pupil for whom it was generated, if it is JSON that says so. The name is no part of
    /// [`RawBoard::puzzle`].
    pub fn pupil(&self) -> Option<String> {
        self.item.as_ref().ok()?.pupil()
    }

    /// Reads it as a puzzle: a grid with its tallies, JSON, a code, a puzz.link address, or
    /// another program's file.
    ///
    /// # Errors
    /// If it is no puzzle, may be read in two ways, or contradicts the settings.
    pub fn puzzle(&self, settings: &Settings) -> Result<Puzzle> {
        let puzzle = self.read_with(|item| settings.reader().puzzle(item))?;
        Ok(Puzzle { notes: self.notes_with(puzzle.notes), ..puzzle })
    }

    /// Reads it as a pupil's marks so far in `puzzle`: ship, water or not yet known.
    ///
    /// # Errors
    /// If it is no grid of the puzzle's size, or may be read in two ways.
    pub fn marks(&self, puzzle: &Puzzle, settings: &Settings) -> Result<Grid<Mark>> {
        Ok(self.marks_and_notes(puzzle, settings)?.0)
    }

    /// As [`RawBoard::marks`], with what was set aside although it could have been part of the grid.
    ///
    /// # Errors
    /// As for [`RawBoard::marks`].
    pub fn marks_and_notes(
        &self,
        puzzle: &Puzzle,
        settings: &Settings,
    ) -> Result<(Grid<Mark>, Vec<Note>)> {
        let reader = settings.reader();
        let (marks, notes) = self.read_with(|item| reader.pupil_marks(item, &puzzle.clues))?;
        Ok((marks, self.notes_with(notes)))
    }

    pub(in crate::app) fn drawing(&self, reader: &Reader) -> Result<Drawn> {
        let drawn = self.read_with(|item| reader.drawing(item))?;
        Ok(Drawn { notes: self.notes_with(drawn.notes), ..drawn })
    }

    pub(in crate::app) fn answer(&self, reader: &Reader, puzzle: &Puzzle) -> Result<Drawn> {
        let drawn = self.read_with(|item| reader.answer(item, &puzzle.clues))?;
        Ok(Drawn { notes: self.notes_with(drawn.notes), ..drawn })
    }

    /// Whether some of its marks stand for the colours of a sheet.
    pub(in crate::app) fn is_read_by_colour(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.message().id == "note-colours-read")
    }

    fn notes_with(&self, readers_notes: Vec<Note>) -> Vec<Note> {
        self.input.sign(self.note.iter().cloned().chain(readers_notes).collect())
    }

    pub(in crate::app) fn name(&self) -> InputName {
        self.input.part(self.number.map(|number| format!("#{number}")))
    }

    /// An error names the whole input, as its line says which board it is in.
    pub(in crate::app) fn read_with<T>(&self, read: impl FnOnce(&Item) -> Result<T>) -> Result<T> {
        let item = self.item.as_ref().map_err(Error::clone);
        item.and_then(read).map_err(|error| self.input.blame(error))
    }
}

impl<'a> Input<'a> {
    /// Cuts it into its boards, as they are read.
    pub(in crate::app) fn boards(self, wanted: Wanted) -> impl Iterator<Item = RawBoard> + use<'a> {
        let name = self.name.clone();
        let mut items = self.items(wanted).peekable();
        let mut count = 0;
        std::iter::from_fn(move || {
            let (item, note) = items.next()?;
            count += 1;
            let is_one_of_several = count > 1 || items.peek().is_some();
            let number = is_one_of_several.then_some(count);
            Some(RawBoard { input: name.clone(), number, item, note })
        })
    }

    /// Each board, and for a sheet what was made of its colours.
    fn items(
        mut self,
        wanted: Wanted,
    ) -> impl Iterator<Item = (Result<Item>, Option<Note>)> + use<'a> {
        let sheets = match self.check_not_picture().and_then(|()| self.peek(SIGNATURE_BYTES)) {
            Ok(signature) if is_workbook(&signature) => boards_of_workbook(self.bytes),
            Ok(_) => {
                let items = Items::new(self.into_utf_8(), wanted);
                return Either::Left(items.map(|item| (item, None)));
            }
            Err(error) => Err(error),
        };
        let items = match sheets {
            Ok(sheets) => {
                sheets.into_iter().flat_map(|sheet| items_of_sheet(sheet, wanted)).collect()
            }
            Err(error) => vec![(Err(error), None)],
        };
        Either::Right(items.into_iter())
    }

    pub(super) fn only_board(self, wanted: Wanted) -> Result<RawBoard> {
        let name = self.name.clone();
        match self.boards(wanted).next() {
            Some(board) if board.number.is_none() => Ok(board),
            _ => Err(name.blame(Error::input(message!("error-several-boards")))),
        }
    }
}

/// A sheet may hold several boards. Each has the note on the sheet's colours.
fn items_of_sheet(sheet: SheetBoard, wanted: Wanted) -> Vec<(Result<Item>, Option<Note>)> {
    match sheet.table {
        Ok(table) => boards_of_sheet(table, wanted)
            .into_iter()
            .map(|item| (Ok(item), sheet.note.clone()))
            .collect(),
        Err(error) => vec![(Err(error), None)],
    }
}
