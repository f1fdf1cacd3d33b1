//! Finds the columns that the user has named.

use super::cells::text_at;
use super::header::{self, HEADER_ROWS};
use super::pupil::{LevelColumn, RosterOptions};
use crate::error::{Result, excerpt, refuse};
use crate::formats::table::Row;
use crate::formats::workbook::column_index;
use crate::words::fold;

/// What the user has said of a table's columns.
#[derive(Clone, Default)]
pub struct Chosen {
    /// Empty if they are to be guessed.
    pub names: Vec<usize>,
    pub level: Option<usize>,
    /// Whether the levels are not to be guessed.
    pub settles_level: bool,
    /// Whether a column was named by its heading, which says that there is a header.
    pub settles_header: bool,
}

/// The index of the header, if there is one, and the columns. To name a heading is to say that
/// its row is the header.
pub fn header_and_columns(
    rows: &[Row],
    options: &RosterOptions,
) -> Result<(Option<usize>, Chosen)> {
    let mut header = header::first(rows, options.name_columns.is_empty())?;
    let settles_level = options.level_column != LevelColumn::Guessed;
    let mut chosen = Chosen { settles_level, ..Chosen::default() };
    for name in &options.name_columns {
        // A heading may have a comma in it.
        let is_heading = rows.iter().take(HEADER_ROWS).any(|row| headed(row, name).is_some());
        for name in name.split(|c| c == ',' && !is_heading).map(str::trim) {
            chosen.names.push(column_named(rows, name, &mut header)?);
            chosen.settles_header |= header.and_then(|row| headed(&rows[row], name)).is_some();
        }
    }
    if let LevelColumn::Named(name) = &options.level_column {
        chosen.level = Some(column_named(rows, name.trim(), &mut header)?);
    }
    Ok((header, chosen))
}

/// Moves `header` if the name is a heading in another row.
fn column_named(rows: &[Row], name: &str, header: &mut Option<usize>) -> Result<usize> {
    let in_header = header.and_then(|index| headed(&rows[index], name));
    let is_filled = |&col: &usize| rows.iter().any(|row| !text_at(row, col).is_empty());
    // A gradebook may head its tasks 1, 2, 3, and a sheet its columns A, B, C.
    if let Some(col) = numbered(name).filter(is_filled).or(in_header) {
        return Ok(col);
    }
    for (index, row) in rows.iter().enumerate().take(HEADER_ROWS) {
        if let Some(col) = headed(row, name) {
            *header = Some(index);
            return Ok(col);
        }
    }
    refuse!("error-roster-no-such-column", column = excerpt(name))
}

/// The column that has a heading in this row, whatever its case and accents.
fn headed(row: &Row, heading: &str) -> Option<usize> {
    let wanted = fold(heading);
    row.tokens.iter().position(|token| !wanted.is_empty() && fold(&token.text) == wanted)
}

/// The column that has a letter, or a number from 1.
fn numbered(name: &str) -> Option<usize> {
    column_index(name).or_else(|| name.parse::<usize>().ok()?.checked_sub(1))
}
