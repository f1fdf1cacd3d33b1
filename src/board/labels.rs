//! The names of rows, columns and cells.

use itertools::Itertools;

use super::{Axis, Cell, Line, Scheme, Ship, Size};
use crate::error::Result;

/// The labels that one source asks for: a header, an option, a rule file or a language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labelling {
    pub cols: Option<Scheme>,
    pub rows: Option<Scheme>,
}

impl Labelling {
    /// These wishes, with `weaker` filling in where they are silent.
    pub fn or(&self, weaker: &Self) -> Self {
        Self {
            cols: self.cols.as_ref().or(weaker.cols.as_ref()).cloned(),
            rows: self.rows.as_ref().or(weaker.rows.as_ref()).cloned(),
        }
    }

    /// The labels, whether or not a list has the right length for the board.
    pub fn unchecked(&self) -> Labels {
        Labels {
            cols: self.cols.clone().unwrap_or(Scheme::Latin),
            rows: self.rows.clone().unwrap_or(Scheme::Numbers),
        }
    }

    /// The labels for a board of this size. A list of the wrong length is an error.
    pub fn on(&self, size: Size) -> Result<Labels> {
        let labels = self.unchecked();
        labels.cols.check(Axis::Col, size)?;
        labels.rows.check(Axis::Row, size)?;
        Ok(labels)
    }
}

/// The labels of both axes of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    pub(crate) cols: Scheme,
    pub(crate) rows: Scheme,
}

impl Default for Labels {
    fn default() -> Self {
        Labelling::default().unchecked()
    }
}

impl Labels {
    /// A wish for exactly these labels.
    pub(crate) fn wishes(&self) -> Labelling {
        Labelling { cols: Some(self.cols.clone()), rows: Some(self.rows.clone()) }
    }

    pub(crate) fn scheme(&self, axis: Axis) -> &Scheme {
        match axis {
            Axis::Row => &self.rows,
            Axis::Col => &self.cols,
        }
    }

    pub(crate) fn line(&self, line: Line) -> String {
        self.scheme(line.axis).label(line.index)
    }

    /// Every label of one axis, in order.
    pub(crate) fn all(&self, axis: Axis, size: Size) -> Vec<String> {
        (0..size.count(axis)).map(|index| self.line(Line { axis, index })).collect()
    }

    /// The axis that is called first, if cells are called by a letter and a number.
    pub(crate) fn letter_axis(&self) -> Option<Axis> {
        Axis::BOTH
            .into_iter()
            .find(|&axis| self.scheme(axis).is_letters() && self.scheme(axis.other()).is_numeric())
    }

    /// The heading of a column, counted from 0.
    pub fn col(&self, index: usize) -> String {
        self.cols.label(index)
    }

    /// The heading of a row, counted from 0.
    pub fn row(&self, index: usize) -> String {
        self.rows.label(index)
    }

    /// A cell as players call it: `B8`, or the column, a slash and the row under other labels.
    pub fn cell(&self, cell: Cell) -> String {
        let col = self.col(cell.col);
        let row = self.row(cell.row);
        match self.letter_axis() {
            Some(Axis::Col) => col + &row,
            Some(Axis::Row) => row + &col,
            None => format!("{col}/{row}"),
        }
    }

    /// A straight ship by its ends (`C4–C6`), any other by all its cells (`C4+C5+D5`).
    pub fn ship(&self, ship: &Ship) -> String {
        match ship.cells() {
            [first, .., last] if ship.shape().is_straight() => {
                format!("{}–{}", self.cell(*first), self.cell(*last))
            }
            cells => cells.iter().map(|&cell| self.cell(cell)).join("+"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_skip_j_and_go_on_after_z() {
        let labels = [8, 9, 24, 25, 26, 34, 49].map(|index| Scheme::Latin.label(index));
        assert_eq!(labels, ["I", "K", "Z", "AA", "AB", "AK", "AZ"]);
    }

    #[test]
    fn a_word_needs_different_letters_and_the_right_number() {
        assert!("BASKETBALL".parse::<Scheme>().is_err());
        let word = Labelling { cols: Some("REPUBLIKA".parse().unwrap()), rows: None };
        let error = word.on(Size::new(10, 10).unwrap()).unwrap_err().to_string();
        assert!(error.contains("has 9 letters"), "{error}");
    }

    #[test]
    fn the_letter_is_called_first_on_either_axis() {
        let swapped = Labels { cols: Scheme::Numbers, rows: Scheme::LatinJ };
        assert_eq!(swapped.cell(Cell::new(9, 2)), "J3");
        assert_eq!(Labels::default().cell(Cell::new(2, 9)), "K3");
    }
}
