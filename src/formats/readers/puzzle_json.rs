//! Reads a puzzle of any variant from its JSON keys.

use super::puzzle::Cells;
use super::reader::Reader;
use crate::board::{Grid, Mark, PerAxis, Size};
use crate::error::{Error, Note, Result, message, refuse};
use crate::formats::exact::JsonBoard;
use crate::formats::table::Row;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Stated, Variant};

/// The variants that have a grid of their own beside `grid`, and its key.
const OWN_KEYS: [(Variant, &str); 2] =
    [(Variant::Digital, "digits"), (Variant::Retrograde, "pieces")];

impl Reader {
    pub(super) fn puzzle_from_json(&self, board: &JsonBoard, stated: Stated) -> Result<Puzzle> {
        let variant = board.variant().unwrap_or_else(|| self.variant_by_keys(board));
        let own_key = OWN_KEYS.iter().find(|(owner, _)| *owner == variant).map(|&(_, key)| key);
        let rows = board.row_tallies();
        let cols = board.col_tallies();
        if variant.has_tallies() && (rows.is_none() || cols.is_none()) {
            refuse!("error-json-no-tallies", keys = board.keys());
        }
        let mut notes = Vec::from_iter(board.note_on_other_clues(own_key));
        let cells = match (variant, own_key) {
            (Variant::Classic, _) => Cells::classic(self.json_givens(board, &mut notes)?),
            (_, Some(key)) => self.cells_under_key(board, variant, key, &mut notes)?,
            (_, None) => self.cells(&board.table()?.rows, variant, &mut notes)?,
        };
        check_no_stray_key(board, variant)?;
        let size = cells.givens.size();
        let tallies = PerAxis {
            rows: rows.unwrap_or_else(|| vec![None; size.height()]),
            cols: cols.unwrap_or_else(|| vec![None; size.width()]),
        };
        let clues = self.clues(stated, tallies, cells)?;
        Ok(Puzzle { id: board.id(), level: board.level(), notes, ..Puzzle::new(clues) })
    }

    /// The variant of an object that names none. A key decides only if it holds what that
    /// variant has, as a classic puzzle may carry any other keys.
    fn variant_by_keys(&self, board: &JsonBoard) -> Variant {
        let backdrop = |rows: Option<Vec<Row>>, variant| {
            Some(self.cells(&rows?, variant, &mut Vec::new()).ok()?.backdrop)
        };
        let rows = board.row_tallies();
        let cols = board.col_tallies();
        if let Some(digits) = board.rows_of("digits")
            && is_meant_as_digits(&digits, board)
        {
            return Variant::Digital;
        }
        if rows.iter().chain(&cols).flatten().any(Option::is_some) {
            return Variant::Classic;
        }
        if backdrop(board.rows_of("pieces"), Variant::Retrograde).is_some() {
            return Variant::Retrograde;
        }
        // A grid whose only number is 0 may have it for a blank.
        match backdrop(board.table().ok().map(|table| table.rows), Variant::Minesweeper) {
            Some(Backdrop::Numbers(numbers)) if is_surely_minesweeper(&numbers) => {
                Variant::Minesweeper
            }
            _ => Variant::Classic,
        }
    }

    fn json_givens(&self, board: &JsonBoard, notes: &mut Vec<Note>) -> Result<Grid<Mark>> {
        match board.plain_grid() {
            Some(grid) => Ok(grid),
            None if board.has_grid() => self.givens(&board.table()?.rows, notes),
            None => {
                let count = |tallies: Option<Vec<_>>| tallies.map_or(0, |tallies| tallies.len());
                let size = Size::new(count(board.col_tallies()), count(board.row_tallies()))?;
                Ok(Grid::filled(size, Mark::Unknown))
            }
        }
    }

    /// The digits or pieces under `key`, with the givens of `grid`.
    fn cells_under_key(
        &self,
        board: &JsonBoard,
        variant: Variant,
        key: &str,
        notes: &mut Vec<Note>,
    ) -> Result<Cells> {
        let Some(rows) = board.rows_of(key) else {
            refuse!("error-json-no-backdrop", variant = variant.name(), key = key);
        };
        let mut cells = self.cells(&rows, variant, notes)?;
        if board.has_grid() {
            cells.givens = self.json_givens(board, notes)?;
        }
        Ok(cells)
    }
}

/// Whether there are digits for most cells of the board. A slip in them is then an error.
fn is_meant_as_digits(rows: &[Row], board: &JsonBoard) -> bool {
    let (Some(row_sums), Some(col_sums)) = (board.row_tallies(), board.col_tallies()) else {
        return false;
    };
    let digits = rows.iter().flat_map(|row| &row.tokens).filter(|cell| cell.is_small_number());
    2 * digits.count() > row_sums.len().saturating_mul(col_sums.len())
}

/// Whether there are numbers other than 0 among cells that have none. Zeros and ones alone are a
/// fleet.
fn is_surely_minesweeper(numbers: &Grid<Option<u8>>) -> bool {
    let cells = || numbers.rows().flatten();
    cells().any(Option::is_none) && cells().any(|&number| number > Some(0))
}

/// Fails if a variant has another's grid too. A classic puzzle only gets a note for one.
fn check_no_stray_key(board: &JsonBoard, variant: Variant) -> Result<()> {
    for (owner, key) in OWN_KEYS {
        if ![Variant::Classic, owner].contains(&variant) && board.rows_of(key).is_some() {
            let cause = message!(
                "error-json-stray-backdrop",
                variant = variant.name(),
                key = key,
                owner = owner.name()
            );
            return Err(Error::input(cause));
        }
    }
    Ok(())
}
