//! Reads a puzzle in any form, and settles its rules.

use std::sync::Arc;

use super::reader::Reader;
use crate::board::{Axis, Grid, Mark, PerAxis, Size};
use crate::error::{Error, Note, Remedy, Result, message, refuse};
use crate::formats::exact::JsonBoard;
use crate::formats::foreign::from_word;
use crate::formats::grid::{
    Tallies, digits_in, exact_rectangle, marks_of_puzzle, numbers_in, pieces_in,
};
use crate::formats::items::Item;
use crate::formats::table::Row;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, PIECES, Stated, Variant};

/// On a smaller board, so few givens may all be pieces by chance.
const SMALLEST_FULL_BOARD: usize = 16;

/// All that stands in the cells of a puzzle.
pub(super) struct Cells {
    pub givens: Grid<Mark>,
    pub backdrop: Backdrop,
}

impl Cells {
    pub fn classic(givens: Grid<Mark>) -> Self {
        Self { givens, backdrop: Backdrop::Blank }
    }

    pub fn without_givens(size: Size, backdrop: Backdrop) -> Self {
        Self { givens: Grid::filled(size, Mark::Unknown), backdrop }
    }
}

impl Reader {
    pub fn puzzle(&self, item: &Item) -> Result<Puzzle> {
        match item {
            Item::Json(lines) => {
                JsonBoard::read(lines, |board, stated| self.puzzle_from_json(board, stated))
            }
            Item::Word(line) => {
                let puzzle = from_word(line).and_then(|puzzle| self.under_chosen_rules(puzzle));
                puzzle.map_err(|error| line.blame(None, error))
            }
            Item::Foreign(format, lines) => {
                let puzzle =
                    (format.read)(lines).and_then(|puzzle| self.under_chosen_rules(puzzle));
                puzzle.map_err(|error| error.at(lines[0].number, None, ""))
            }
            Item::Sheet(_) | Item::Text(_) => self.typed_puzzle(item),
        }
    }

    /// What the rows of a variant's grid show.
    pub(super) fn cells(
        &self,
        rows: &[Row],
        variant: Variant,
        notes: &mut Vec<Note>,
    ) -> Result<Cells> {
        match variant {
            Variant::Classic => self.givens(rows, notes).map(Cells::classic),
            Variant::Digital => {
                let digits = digits_in(rows)?;
                Ok(Cells::without_givens(digits.size(), Backdrop::Digits(digits)))
            }
            Variant::Minesweeper => {
                let (numbers, rest) = numbers_in(rows, &self.marks)?;
                let givens = self.givens(&rest, notes)?;
                Ok(Cells { givens, backdrop: Backdrop::Numbers(numbers) })
            }
            Variant::Retrograde => {
                let (pieces, note) = pieces_in(rows, &self.marks)?;
                notes.extend(note);
                Ok(Cells::without_givens(pieces.size(), Backdrop::Pieces(pieces)))
            }
        }
    }

    pub(super) fn givens(&self, rows: &[Row], notes: &mut Vec<Note>) -> Result<Grid<Mark>> {
        let (marks, note) = marks_of_puzzle(rows, &self.marks)?;
        notes.extend(note);
        exact_rectangle(&marks, rows, Mark::Unknown)
    }

    /// A puzzle that states all its rules, unless the user's options contradict them.
    fn under_chosen_rules(&self, mut puzzle: Puzzle) -> Result<Puzzle> {
        puzzle.clues.rules = Arc::new(self.choice.with(&Stated::all_of(puzzle.rules()))?);
        Ok(puzzle)
    }

    /// Settles a puzzle's rules.
    pub(super) fn clues(
        &self,
        stated: Stated,
        tallies: PerAxis<Tallies>,
        cells: Cells,
    ) -> Result<Clues> {
        let Cells { givens, backdrop } = cells;
        let found = givens.size();
        if let Some(size) = stated.size.filter(|&size| size != found) {
            refuse!("error-stated-size", found = found.to_string(), size = size.to_string());
        }
        let is_fleet_named = stated.lengths.is_some() || self.choice.0.lengths.is_some();
        let rules = self.choice.with(&Stated { size: Some(found), ..stated })?;
        let clues = Clues::of_variant(Arc::new(rules), tallies, givens, backdrop)?;
        check_not_retrograde(&clues)?;
        if !is_fleet_named {
            check_usual_fleet(&clues)?;
        }
        Ok(clues)
    }
}

/// Fails if a classic puzzle has no tally, and a piece in every cell.
fn check_not_retrograde(clues: &Clues) -> Result<()> {
    let size = clues.size();
    if clues.variant() == Variant::Classic
        && size.area() >= SMALLEST_FULL_BOARD
        && size.lines().all(|line| clues.tally(line).is_none())
        && clues.givens.iter().all(|(_, given)| PIECES.contains(given))
    {
        refuse!("error-givens-are-faint-pieces");
    }
    Ok(())
}

/// Fails if the tallies show that the puzzle has another fleet than its board's usual one.
fn check_usual_fleet(clues: &Clues) -> Result<()> {
    let Some(bad) = clues.bad_sum() else { return Ok(()) };
    let cells = clues.rules.cell_count();
    let adds_up = |axis| clues.tallies(axis).iter().copied().sum::<Option<usize>>() == Some(cells);
    // If one axis adds up, the other has a slip that solving can point out.
    if Axis::BOTH.into_iter().any(adds_up) {
        return Ok(());
    }
    let size = clues.size().to_string();
    let cause = message!("error-not-the-usual-fleet", sum = bad.sum, size = size, cells = cells);
    Err(Error::input(cause).with_remedy(Remedy::StatedFleet))
}
