//! Makes a grid of rows that may differ in length.

use crate::board::{Grid, Size};
use crate::error::{Error, Result, message};
use crate::formats::table::{Row, mode};
use crate::rules::Problem;

/// Rows of any lengths as a grid of the usual length, with a flaw for each row that differs.
pub fn rectangle<T: Copy>(rows: &[Vec<T>], blank: T) -> Result<(Grid<T>, Vec<Problem>)> {
    let width = mode(rows.iter().map(Vec::len)).unwrap_or(0);
    let size = Size::new(width, rows.len())?;
    let grid = Grid::from_fn(size, |cell| rows[cell.row].get(cell.col).copied().unwrap_or(blank));
    let mut flaws = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        if cells.len() != width {
            flaws.push(Problem::Ragged { row, found: cells.len() });
        }
    }
    Ok((grid, flaws))
}

/// As [`rectangle`], where a row that differs is an error. `rows` are where the values were read.
pub fn exact_rectangle<T: Copy>(values: &[Vec<T>], rows: &[Row], blank: T) -> Result<Grid<T>> {
    let (grid, flaws) = rectangle(values, blank)?;
    if let Some(&Problem::Ragged { row, found }) = flaws.first() {
        let cause = message!("error-ragged-row", found = found, usual = grid.size().width());
        return Err(rows[row].line.blame(None, Error::input(cause)));
    }
    Ok(grid)
}
