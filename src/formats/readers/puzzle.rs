//! Reads a puzzle in any form, or a pupil's marks on one.

use std::sync::Arc;

use super::reader::Reader;
use crate::board::{Axis, Grid, Labelling, Mark, PerAxis, Size};
use crate::error::{Error, Note, Remedy, Result, message, refuse};
use crate::formats::exact::JsonBoard;
use crate::formats::foreign::from_word;
use crate::formats::grid::{
    Located, Sought, Tallies, digits_in, exact_rectangle, locate, marks_of_puzzle, numbers_in,
    pieces_in,
};
use crate::formats::items::{Heading, Item};
use crate::formats::table::{Row, Table, table_by_position};
use crate::formats::text::TextLine;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, Stated, Variant};

/// All that stands in the cells of a puzzle.
pub(super) struct Cells {
    pub givens: Grid<Mark>,
    pub backdrop: Backdrop,
}

impl Cells {
    pub fn classic(givens: Grid<Mark>) -> Self {
        Self { givens, backdrop: Backdrop::Blank }
    }

    fn without_givens(size: Size, backdrop: Backdrop) -> Self {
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

    /// A pupil's marks on a puzzle of this size; a cell that has none is unknown.
    pub fn pupil_marks(&self, item: &Item, size: Size) -> Result<(Grid<Mark>, Vec<Note>)> {
        let (_, table) = self.table(item)?;
        // The pupil may have typed the marks into the puzzle, with its tallies still around them.
        let located = match locate(table.clone(), Sought::puzzle(Some(size))) {
            Ok(found) if found.rows.len() == size.height() => found,
            _ => locate(table, Sought::Drawing(size))?,
        };
        let mut notes = located.notes;
        let grid = self.givens(&located.rows, &mut notes)?;
        if grid.size() != size {
            refuse!("error-marks-size", found = grid.size().to_string(), size = size.to_string());
        }
        Ok((grid, notes))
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

    fn typed_puzzle(&self, item: &Item) -> Result<Puzzle> {
        let (mut heading, table) = self.table(item)?;
        if let Some(tallies) = heading.tallies_without_grid(&table) {
            let size = Size::new(tallies.cols.len(), tallies.rows.len())?;
            let clues =
                self.clues(heading.stated, tallies, Cells::without_givens(size, Backdrop::Blank))?;
            return Ok(Puzzle { id: heading.id, level: heading.level, ..Puzzle::new(clues) });
        }
        let Located { rows, labels, tallies, mut notes, .. } =
            self.located(item, &heading, table)?;
        let first_line = &rows[0].line;
        let givens = self.givens(&rows, &mut notes)?;
        let tallies = heading.all_tallies(tallies, givens.size())?;
        let clues = self.clues(heading.stated, tallies, Cells::classic(givens));
        let clues = clues.map_err(|error| first_line.blame(None, error))?;

        // The puzzle keeps labels only for an axis on which it was written with some.
        let drawn = self.labels_as_drawn(labels.clone(), &clues.rules, clues.size())?;
        let labels = Labelling {
            cols: labels.cols.is_some().then_some(drawn.cols),
            rows: labels.rows.is_some().then_some(drawn.rows),
        };
        Ok(Puzzle { id: heading.id, level: heading.level, labels, notes, ..Puzzle::new(clues) })
    }

    /// Where the tokens do not add up, some tallies may be hidden by leaving them blank.
    fn located(&self, item: &Item, heading: &Heading, table: Table) -> Result<Located> {
        let sought = Sought::Puzzle {
            size: heading.size().or(self.choice.0.size),
            has_rows: heading.has_tallies(Axis::Row),
            has_cols: heading.has_tallies(Axis::Col),
        };
        let is_spaced = !table.aligned;
        let located = locate(table, sought);
        match item {
            Item::Text(lines)
                if is_spaced && !located.as_ref().is_ok_and(|found| found.is_flawless) =>
            {
                self.with_blank_tallies(lines, sought).map_or(located, Ok)
            }
            _ => located,
        }
    }

    /// A short line of tallies says nothing of which are left out, unless it ends with the grid.
    fn with_blank_tallies(&self, lines: &[TextLine], sought: Sought) -> Option<Located> {
        let table = table_by_position(&self.heading(lines).ok()?.1).ok()?;
        let mut located = locate(table, sought).ok()?;
        let has_every_cell =
            located.rows.iter().all(|row| row.filled().count() == row.tokens.len());
        let has_last = located.tallies.cols.as_ref().is_none_or(|cols| cols.last() != Some(&None));
        let line = located.rows[0].line.number;
        located.notes.push(Note::new(message!("note-blank-tallies")).at_line(line));
        (located.is_flawless && has_every_cell && has_last).then_some(located)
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
        if !is_fleet_named {
            check_usual_fleet(&clues)?;
        }
        Ok(clues)
    }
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
