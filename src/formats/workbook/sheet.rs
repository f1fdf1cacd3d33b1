//! One sheet of a spreadsheet: its values, and how it looks.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::colour::Colour;
use super::size::Room;
use crate::error::Result;
use crate::formats::table::{Row, Table, Token};
use crate::formats::text::TextLine;

/// A grid may start in blank water, so this many empty rows and columns are kept before the first
/// filled cell. It is more than the longest side of a board.
pub const BLANK_MARGIN: usize = 60;
/// The last column of any spreadsheet is XFD.
const MOST_COLUMN_LETTERS: usize = 3;

/// A row and a column, from 0. They are ordered as a page is read.
pub type Spot = (usize, usize);

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    /// The smallest that holds all the spots, if there are any.
    pub fn around(spots: impl Iterator<Item = Spot> + Clone) -> Option<Self> {
        let (top, bottom) = spots.clone().map(|(row, _)| row).minmax().into_option()?;
        let (left, right) = spots.map(|(_, col)| col).minmax().into_option()?;
        Some(Self { rows: top..bottom.saturating_add(1), cols: left..right.saturating_add(1) })
    }

    pub fn corner(&self) -> Spot {
        (self.rows.start, self.cols.start)
    }

    pub fn size(&self) -> u64 {
        (self.rows.len() as u64).saturating_mul(self.cols.len() as u64)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        iproduct!(self.rows.clone(), self.cols.clone())
    }
}

/// What a sheet shows beside its values.
#[derive(Debug, Default)]
pub struct Looks {
    /// Whether it was in front when the file was saved.
    pub is_open: bool,
    /// In rising order, as are the columns.
    pub hidden_rows: Vec<Range<usize>>,
    pub hidden_cols: Vec<Range<usize>>,
    pub merged: Vec<Area>,
    /// White counts as no fill.
    pub fills: BTreeMap<Spot, Colour>,
}

#[derive(Debug)]
pub struct Sheet {
    pub name: String,
    /// The cells that have anything in them.
    pub texts: BTreeMap<Spot, String>,
    pub looks: Looks,
}

fn is_among(ranges: &[Range<usize>], index: usize) -> bool {
    let first_not_before = ranges.partition_point(|range| range.end <= index);
    ranges.get(first_not_before).is_some_and(|range| range.contains(&index))
}

impl Sheet {
    pub fn hides_row(&self, row: usize) -> bool {
        is_among(&self.looks.hidden_rows, row)
    }

    pub fn hides_col(&self, col: usize) -> bool {
        is_among(&self.looks.hidden_cols, col)
    }

    /// Its rows that have anything in them, each with a token for every column from A.
    pub fn filled_rows(&self, room: &mut Room) -> Result<Vec<Row>> {
        let last_in_row = self.texts.keys().rev().dedup_by(|one, other| one.0 == other.0);
        room.take_cells(last_in_row.map(|&(_, col)| col as u64 + 1).sum())?;
        Ok(self.rows_from_column(0))
    }

    fn rows_from_column(&self, left: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, cells) in &self.texts.iter().chunk_by(|((row, _), _)| *row) {
            // The row's line is its cells with spaces between, so that an error can quote it.
            let mut row = empty_row(index);
            let mut column = 1;
            for ((_, col), text) in cells {
                if column > 1 {
                    row.line.text.push(' ');
                }
                row.tokens.resize(col - left, Token::default());
                row.tokens.push(Token::new(text, column));
                row.line.text += text;
                column += text.chars().count() + 1;
            }
            rows.push(row);
        }
        rows
    }

    /// Its cells as an aligned table, blank rows and all.
    pub(super) fn table(&self, room: &mut Room) -> Result<Table> {
        let Some(filled) = Area::around(self.texts.keys().copied()) else {
            return Ok(Table::default());
        };
        let top = filled.rows.start.saturating_sub(BLANK_MARGIN);
        let left = filled.cols.start.saturating_sub(BLANK_MARGIN);
        room.take_cells(Area { rows: top..filled.rows.end, cols: left..filled.cols.end }.size())?;
        let mut rows = (top..filled.rows.end).map(empty_row).collect_vec();
        for row in self.rows_from_column(left) {
            let index = row.line.number - 1 - top;
            rows[index] = row;
        }
        Ok(Table { rows, aligned: true })
    }
}

fn empty_row(index: usize) -> Row {
    Row { line: TextLine { number: index + 1, text: String::new() }, tokens: Vec::new() }
}

/// The column, from 0, that has these letters.
pub fn column_index(letters: &str) -> Option<usize> {
    if letters.len() > MOST_COLUMN_LETTERS || !letters.bytes().all(|b| b.is_ascii_alphabetic()) {
        return None;
    }
    let values = letters.bytes().map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    values.fold(0, |number, value| number * 26 + value).checked_sub(1)
}

/// The letters of a column, given from 0.
pub fn column_letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", column_letters(before - 1)),
    }
}
