//! Reads a puzzle in any form, or a pupil's marks on one.

use std::sync::Arc;

use super::reader::Reader;
use crate::board::{Axis, Grid, Labelling, Mark, Size};
use crate::error::{Error, Remedy, Result, message, refuse};
use crate::formats::exact::{JsonBoard, from_code, from_link, is_link};
use crate::formats::grid::{exact_rectangle, locate, marks_of_puzzle};
use crate::formats::items::{Heading, Item};
use crate::formats::table::{Row, Table, Token};
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Stated};

impl Reader {
    pub fn puzzle(&self, item: &Item) -> Result<Puzzle> {
        match item {
            Item::Json(lines) => {
                JsonBoard::read(lines, |board, stated| self.puzzle_from_json(board, stated))
            }
            Item::Word(line) => {
                self.puzzle_from_word(&line.text).map_err(|error| line.blame(None, error))
            }
            Item::Sheet(_) | Item::Text(_) => {
                let (heading, table) = self.table(item)?;
                self.puzzle_from_table(heading, table)
            }
        }
    }

    /// A pupil's marks on a puzzle of this size; a cell that has none is unknown.
    pub fn pupil_marks(&self, item: &Item, size: Size) -> Result<Grid<Mark>> {
        let (_, table) = self.table(item)?;
        // The pupil may have typed the marks into the puzzle, with its tallies still around them.
        let located = match locate(table.clone(), None) {
            Ok(found) if found.rows.len() == size.height() && found.col_tallies.is_some() => found,
            _ => locate(table, Some(size))?,
        };
        let grid = self.givens(&located.rows)?;
        if grid.size() != size {
            refuse!("error-marks-size", found = grid.size().to_string(), size = size.to_string());
        }
        Ok(grid)
    }

    fn givens(&self, rows: &[Row]) -> Result<Grid<Mark>> {
        exact_rectangle(&marks_of_puzzle(rows, &self.marks)?, rows, Mark::Unknown)
    }

    /// A puzzle code or a puzz.link address.
    fn puzzle_from_word(&self, word: &str) -> Result<Puzzle> {
        let mut clues = if is_link(word) { from_link(word)? } else { from_code(word)? };
        clues.rules = Arc::new(self.choice.with(&Stated::all_of(&clues.rules))?);
        Ok(Puzzle::new(clues))
    }

    fn puzzle_from_json(&self, board: &JsonBoard, stated: Stated) -> Result<Puzzle> {
        let (Some(rows), Some(cols)) = (board.row_tallies(), board.col_tallies()) else {
            refuse!("error-json-no-tallies");
        };
        let givens = match board.plain_grid() {
            Some(grid) => grid,
            None if board.has_grid() => self.givens(&board.table()?.rows)?,
            None => Grid::filled(Size::new(cols.len(), rows.len())?, Mark::Unknown),
        };
        let clues = self.clues(stated, rows, cols, givens)?;
        Ok(Puzzle { id: board.id(), level: board.level(), ..Puzzle::new(clues) })
    }

    fn puzzle_from_table(&self, heading: Heading, table: Table) -> Result<Puzzle> {
        let located = locate(table, None)?;
        let first_line = &located.rows[0].line;
        let (Some(rows), Some(cols)) = (&located.row_tallies, &located.col_tallies) else {
            return Err(first_line.blame(None, Error::input(message!("error-no-tallies"))));
        };
        let givens = self.givens(&located.rows)?;
        let columns = givens.size().width();
        if cols.tokens.len() != columns {
            let cause = message!("error-tally-row", tallies = cols.tokens.len(), columns = columns);
            return Err(cols.line.blame(None, Error::input(cause)));
        }
        let numbers = |tokens: &[Token]| tokens.iter().map(Token::number).collect();
        let clues = self.clues(heading.stated, numbers(rows), numbers(&cols.tokens), givens);
        let clues = clues.map_err(|error| first_line.blame(None, error))?;

        // The puzzle keeps labels only for an axis on which it was written with some.
        let header = located.labels;
        let drawn = self.labels_as_drawn(header.clone(), &clues.rules, clues.size())?;
        let labels = Labelling {
            cols: header.cols.is_some().then_some(drawn.cols),
            rows: header.rows.is_some().then_some(drawn.rows),
        };
        Ok(Puzzle { id: heading.id, level: heading.level, labels, ..Puzzle::new(clues) })
    }

    /// Settles a puzzle's rules.
    fn clues(
        &self,
        stated: Stated,
        rows: Vec<Option<usize>>,
        cols: Vec<Option<usize>>,
        givens: Grid<Mark>,
    ) -> Result<Clues> {
        let found = givens.size();
        if let Some(size) = stated.size.filter(|&size| size != found) {
            refuse!("error-stated-size", found = found.to_string(), size = size.to_string());
        }
        let is_fleet_named = stated.lengths.is_some() || self.choice.0.lengths.is_some();
        let rules = self.choice.with(&Stated { size: Some(found), ..stated })?;
        let clues = Clues::new(Arc::new(rules), rows, cols, givens)?;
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
