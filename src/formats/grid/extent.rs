//! Finds the edges of a grid in an aligned table, where a blank row or column may be part of it.

use std::ops::Range;

use itertools::Itertools;

use super::sought::Sought;
use crate::board::{Axis, Size};
use crate::error::{Error, Result, message, refuse};
use crate::formats::table::{Header, Row};

/// The part of an aligned table that the margins leave.
pub struct Room<'t> {
    pub rows: &'t [Row],
    /// The rows from the first that has cells to the last.
    pub body: Range<usize>,
    /// The rows, and the columns, up to the margins, to a title or to the table's edge.
    pub all_rows: Range<usize>,
    pub all_cols: Range<usize>,
    /// Whether the rows have labels, so that none of them is blank.
    pub is_labelled: bool,
    pub header: Option<&'t Header>,
    pub tally_row: Option<&'t Row>,
}

/// The indices of a grid's rows and columns. A row past the table's end is blank.
pub struct Extent {
    pub rows: Vec<usize>,
    pub cols: Range<usize>,
}

impl Room<'_> {
    fn filled_rows(&self) -> Vec<usize> {
        self.body.clone().filter(|&index| !self.rows[index].is_blank()).collect()
    }

    /// The columns from the first that one of `rows` fills to the last.
    fn filled_cols<'r>(&self, rows: impl Iterator<Item = &'r Row>) -> Option<Range<usize>> {
        let filled = rows.flat_map(|row| row.tokens.iter().positions(|token| !token.is_empty()));
        let within = filled.filter(|index| self.all_cols.contains(index));
        within.minmax().into_option().map(|(first, last)| first..last + 1)
    }

    /// The extent of a grid whose cells are all written out.
    pub fn written_out(&self) -> Option<Extent> {
        let cols = self.filled_cols(self.rows[self.body.clone()].iter())?;
        Some(Extent { rows: self.filled_rows(), cols })
    }

    /// The extent of a grid whose cells may be blank; `None` if the header does not fit.
    pub fn sparse(&self, sought: Sought) -> Option<Result<Extent>> {
        let marks = self.filled_cols(self.rows[self.body.clone()].iter());
        let ruled = match self.header {
            Some(header) => {
                // A header may lack the empty corner that would line it up.
                let start = header.start.max(self.all_cols.start);
                Some(start..start + header.len)
            }
            None => self.tally_row.and_then(|row| self.under_tallies(row)),
        };
        let cols = [marks, ruled]
            .into_iter()
            .flatten()
            .reduce(|one, other| one.start.min(other.start)..one.end.max(other.end));
        if self.header.is_some() && cols.as_ref()?.end > self.all_cols.end {
            return None;
        }
        Some(match sought {
            Sought::Puzzle { size, .. } => self.of_puzzle(cols?, size),
            Sought::Drawing(size) => self.of_drawing(cols, size),
        })
    }

    fn under_tallies(&self, row: &Row) -> Option<Range<usize>> {
        let numbers = row.tokens.iter().positions(|token| token.is_small_number()).collect_vec();
        let first = *numbers.first()?;
        if first < self.all_cols.start && numbers.len() == row.filled().count() && first == 0 {
            // It lacks the empty corner, unless its first number is the total.
            let sum: usize = row.filled().skip(1).filter_map(|token| token.number()).sum();
            if row.at(0).number() != Some(sum) {
                return Some(self.all_cols.start..self.all_cols.start + numbers.last()? + 1);
            }
        }
        self.filled_cols([row].into_iter())
    }

    /// A line with a hidden tally and no given is blank, and so is one that only sets the tallies
    /// off. The stated size tells which it is; without one, a square is taken if it needs no blank
    /// line at its edge and leaves none out of its middle.
    fn of_puzzle(&self, cols: Range<usize>, size: Option<Size>) -> Result<Extent> {
        let heights = self.possible_rows();
        let widths = self.possible_cols(&cols);
        let is_right = |(rows, cols): &(&Vec<usize>, &Range<usize>)| match size {
            Some(size) => rows.len() == size.height() && cols.len() == size.width(),
            None => rows.len() == cols.len(),
        };
        let ways = heights.iter().cartesian_product(&widths).filter(is_right);
        let whole_body = match self.is_labelled {
            true => self.filled_rows(),
            false => self.rows_in(self.body.clone()),
        };
        let is_sure = |rows: &Vec<usize>, own: &Range<usize>| {
            size.is_some() || (*own == cols && *rows == whole_body)
        };
        let has_blank_row = self.body.len() > heights[0].len() && !self.is_labelled;
        let is_bounded = self.header.is_none() && self.all_cols.end != usize::MAX;
        let has_blank_col = is_bounded && cols.end < self.all_cols.end;
        match ways.min_set_by_key(|(rows, _)| rows.len())[..] {
            [(rows, cols)] if is_sure(rows, cols) => {
                Ok(Extent { rows: rows.clone(), cols: cols.clone() })
            }
            [] if !has_blank_row && !has_blank_col => Ok(Extent { rows: heights[0].clone(), cols }),
            _ => refuse!("error-unclear-blank-line"),
        }
    }

    /// The rows that have something in them; and with the blank ones among, above or below them.
    fn possible_rows(&self) -> Vec<Vec<usize>> {
        if self.is_labelled {
            return vec![self.filled_rows()];
        }
        let (body, all) = (&self.body, &self.all_rows);
        let spans = [body.clone(), all.start..body.end, body.start..all.end, all.clone()];
        let with_blanks = spans.into_iter().map(|span| self.rows_in(span));
        [self.filled_rows()].into_iter().chain(with_blanks).unique().collect()
    }

    /// The rows in `span`, blank ones too. An empty line of text has no fields, and so is no row.
    fn rows_in(&self, span: Range<usize>) -> Vec<usize> {
        let has_bars = self.rows[self.body.start].line.text.contains('|');
        let is_empty_line = |row: &Row| {
            row.is_blank() && (row.tokens.len() == 1 || (has_bars && row.line.is_blank()))
        };
        span.filter(|&index| !is_empty_line(&self.rows[index])).collect()
    }

    /// The columns that have something in them; and with the blank ones up to the margins.
    fn possible_cols(&self, filled: &Range<usize>) -> Vec<Range<usize>> {
        if self.header.is_some() {
            return vec![filled.clone()];
        }
        let longest = self.rows[self.body.clone()].iter().map(|row| row.tokens.len()).max();
        let end = self.all_cols.end.min(longest.unwrap_or(0)).max(filled.end);
        // A grid may lie anywhere on a sheet, so several blank columns before it are not its own.
        let is_set_in = self.all_cols.start == 0 && filled.start > 1;
        let start = if is_set_in { filled.start } else { self.all_cols.start };
        [filled.clone(), start..filled.end, filled.start..end, start..end]
            .into_iter()
            .unique()
            .collect()
    }

    /// Without labels, a drawing with blank water starts at the top left.
    fn of_drawing(&self, cols: Option<Range<usize>>, size: Size) -> Result<Extent> {
        let cols = cols.unwrap_or(self.all_cols.start..self.all_cols.start);
        let cols = match self.header.is_some() || self.tally_row.is_some() {
            true => cols,
            false => window(self.all_cols.start, cols, self.width_of_fields(size), Axis::Col)?,
        };
        let rows = match self.is_labelled {
            true => self.filled_rows(),
            false => {
                window(self.first_row(), self.body.clone(), size.height(), Axis::Row)?.collect()
            }
        };
        Ok(Extent { rows, cols })
    }

    /// Where the rows spell out their empty fields, an empty line above them is no row.
    fn first_row(&self) -> usize {
        let has_fields = |index: &usize| self.rows[*index].tokens.len() > 1;
        match self.fields_of_all_rows() {
            Some(_) => {
                (self.all_rows.start..self.body.start).find(has_fields).unwrap_or(self.body.start)
            }
            None => self.all_rows.start,
        }
    }

    /// How many fields the rows have, if each spells out as many.
    fn fields_of_all_rows(&self) -> Option<usize> {
        let rows = &self.rows[self.body.clone()];
        let are_spelt_out = rows.iter().all(|row| row.line.text.contains([',', ';', '|']));
        rows.iter().map(|row| row.tokens.len()).all_equal_value().ok().filter(|_| are_spelt_out)
    }

    /// The board's width, unless every row spells out fewer fields.
    fn width_of_fields(&self, size: Size) -> usize {
        let end = self.fields_of_all_rows().unwrap_or(usize::MAX).min(self.all_cols.end);
        end.saturating_sub(self.all_cols.start).min(size.width())
    }
}

/// The `wanted` lines from `start` on, if they hold the `filled` ones.
fn window(start: usize, filled: Range<usize>, wanted: usize, axis: Axis) -> Result<Range<usize>> {
    if filled.end <= start + wanted {
        return Ok(start..start + wanted);
    }
    if filled.len() >= wanted {
        return Ok(filled);
    }
    Err(Error::input(match axis {
        Axis::Row => message!("error-unclear-first-row"),
        Axis::Col => message!("error-unclear-first-column"),
    }))
}
