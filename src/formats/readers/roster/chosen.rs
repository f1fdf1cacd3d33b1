//! Finds the columns that the user has named.

use super::cells::text_at;
use super::header::{self, HEADER_ROWS};
use crate::error::{Result, excerpt, refuse};
use crate::formats::table::Row;
use crate::formats::workbook::column_index;
use crate::words::fold;

/// The index of the header, if there is one, and the columns. To name a heading is to say that
/// its row is the header.
pub fn header_and_columns(rows: &[Row], names: &[String]) -> Result<(Option<usize>, Vec<usize>)> {
    let found = header::first(rows, false)?;
    let top = &rows[..rows.len().min(HEADER_ROWS)];
    let mut header = found;
    let mut columns = Vec::new();
    for name in names {
        // A heading may have a comma in it.
        let is_heading = top.iter().any(|row| headed(row, name).is_some());
        for name in name.split(|c| c == ',' && !is_heading).map(str::trim) {
            let in_header = header.and_then(|index| headed(&rows[index], name));
            let is_filled = |&col: &usize| rows.iter().any(|row| !text_at(row, col).is_empty());
            let by_place = numbered(name).filter(is_filled);
            // A gradebook may head its tasks 1, 2, 3, and a sheet its columns A, B, C.
            if let Some(col) = by_place.or(in_header) {
                columns.push(col);
                continue;
            }
            let mut elsewhere = top.iter().enumerate();
            match elsewhere.find_map(|(index, row)| Some((index, headed(row, name)?))) {
                Some((index, col)) => {
                    header = Some(index);
                    columns.push(col);
                }
                None => refuse!("error-roster-no-such-column", column = excerpt(name)),
            }
        }
    }
    Ok((header, columns))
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
