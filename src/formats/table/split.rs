//! Chooses, from all the lines of a board, what separates its cells.

use super::borders::without_borders;
use super::brackets::bracketed;
use super::compact::{is_compact, spread};
use super::delimited::delimited;
use super::position::{by_position, has_blank_cells};
use super::prose::is_prose;
use super::titles::{LONGEST_ROW, is_title, numbering_in};
use super::tokens::{Row, Table, Token, words};
use crate::error::{Error, Result, message};
use crate::formats::text::TextLine;
use crate::limits::MAX_SIDE;

/// A table may have this many rows, or tokens in a row. That is room for two grids of the greatest
/// size with their margins, and for an error to say by how much a grid is too big.
pub const MOST_LINES: usize = 5 * MAX_SIDE;
/// The most bytes in a line that is not words: a matrix of the greatest size, with its cells quoted.
const LONGEST_LINE: usize = 12 * MAX_SIDE * MAX_SIDE;

pub fn far_too_big() -> Error {
    Error::input(message!("error-grid-far-too-big", limit = MAX_SIDE))
}

pub fn table_of_lines(lines: &[TextLine]) -> Result<Table> {
    around_titles(lines, |lines| cut(lines, has_blank_cells))
}

/// As [`table_of_lines`] where no cell is left blank between spaces, however the rows differ.
pub fn table_written_out(lines: &[TextLine]) -> Result<Table> {
    around_titles(lines, |lines| cut(lines, |_| false))
}

fn cut(lines: &[TextLine], has_blank_cells: fn(&[Row]) -> bool) -> Result<Table> {
    if let Some(rows) = bracketed(lines, MOST_LINES) {
        return Ok(Table { rows, aligned: false });
    }
    if let Some(rows) = delimited(lines) {
        return Ok(Table { rows, aligned: true });
    }
    let spaced = rows_within_limits(lines)?;
    if !is_compact(&spaced) {
        if has_blank_cells(&spaced) {
            return by_position(spaced, false);
        }
        return Ok(Table { rows: spaced, aligned: false });
    }
    let mut cells = spaced.clone();
    spread(&mut cells);
    if has_blank_cells(&cells) {
        return by_position(spaced, true);
    }
    Ok(Table { rows: cells, aligned: false })
}

/// As [`table_of_lines`] where the cells are written out but hidden tallies are left blank, so that
/// only its place says which column a tally is for.
pub fn table_by_position(lines: &[TextLine]) -> Result<Table> {
    around_titles(lines, |lines| {
        let spaced = rows_within_limits(lines)?;
        let is_compact = is_compact(&spaced);
        by_position(spaced, is_compact)
    })
}

/// Cuts all lines but the borders and the titles. A title is a row of one token.
fn around_titles(lines: &[TextLine], cut: impl Fn(&[TextLine]) -> Result<Table>) -> Result<Table> {
    let lines = without_borders(within_limits(lines)?);
    let numbering = numbering_in(&lines);
    let (titles, others): (Vec<TextLine>, Vec<TextLine>) =
        lines.into_iter().partition(|line| is_title(&line.text) || Some(line.number) == numbering);
    let mut table = cut(&others)?;
    let whole = |line: TextLine| Row { tokens: vec![Token::title(&line.text)], line };
    table.rows.extend(titles.into_iter().map(whole));
    table.rows.sort_by_key(|row| row.line.number);
    Ok(table)
}

/// The lines, with any paragraph of words cut short. No later stage then meets a long line.
fn within_limits(lines: &[TextLine]) -> Result<Vec<TextLine>> {
    let within = |line: &TextLine| {
        let text = match line.text.len() > LONGEST_LINE {
            true => line.text.trim_end_matches([' ', '\t', ',', ';']),
            false => &line.text,
        };
        if text.len() > LONGEST_LINE && !is_prose(text) {
            return Err(far_too_big().at(line.number, None, ""));
        }
        let end = text.floor_char_boundary(LONGEST_LINE);
        Ok(TextLine { number: line.number, text: text[..end].to_owned() })
    };
    lines.iter().map(within).collect()
}

fn rows_within_limits(lines: &[TextLine]) -> Result<Vec<Row>> {
    match lines.iter().find(|line| line.text.trim_end().len() > LONGEST_ROW) {
        Some(line) => Err(far_too_big().at(line.number, None, "")),
        None => Ok(rows_of_words(lines)),
    }
}

/// What is left of bars is a frame, and of quotes and commas, a list of strings.
pub fn rows_of_words(lines: &[TextLine]) -> Vec<Row> {
    const NO_CELLS: [char; 9] = ['|', '"', '\'', ',', ';', '[', ']', '{', '}'];
    let row = |line: &TextLine| Row {
        tokens: words(&line.text.replace(NO_CELLS, " ")),
        line: line.clone(),
    };
    lines.iter().map(row).collect()
}
