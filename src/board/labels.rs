//! The names of rows, columns and cells.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Axis, Cell, Line, Ship, Size};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};

/// A way to label one axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// A to Z without J.
    Latin,
    LatinJ,
    Cyrillic,
    Numbers,
    NumbersFromZero,
    /// Exactly these labels.
    Words(Vec<String>),
}

const NAMED: [(&str, Scheme); 5] = [
    ("latin", Scheme::Latin),
    ("latin-j", Scheme::LatinJ),
    ("cyrillic", Scheme::Cyrillic),
    ("numbers", Scheme::Numbers),
    ("numbers-0", Scheme::NumbersFromZero),
];

impl Scheme {
    /// The schemes that have a name and go on for ever.
    pub fn endless() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(|(_, scheme)| scheme)
    }

    /// The label of a line, from 0. Letters go on AA, AB… after the last; a list goes on in numbers.
    pub fn label(&self, index: usize) -> String {
        let alphabet = match self {
            Self::Latin => "ABCDEFGHIKLMNOPQRSTUVWXYZ",
            Self::LatinJ => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Cyrillic => "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ",
            Self::NumbersFromZero => return index.to_string(),
            Self::Words(words) if index < words.len() => return words[index].clone(),
            Self::Numbers | Self::Words(_) => return (index + 1).to_string(),
        };
        let letters = alphabet.chars().count();
        let first = (index / letters).checked_sub(1).and_then(|round| alphabet.chars().nth(round));
        first.into_iter().chain(alphabet.chars().nth(index % letters)).collect()
    }

    pub fn is_numeric(&self) -> bool {
        match self {
            Self::Numbers | Self::NumbersFromZero => true,
            Self::Words(words) => words.iter().all(|word| word.parse::<u32>().is_ok()),
            _ => false,
        }
    }

    /// Whether every label is short enough to run into a number, as in `B8`.
    fn is_letters(&self) -> bool {
        match self {
            Self::Words(words) => {
                !self.is_numeric() && words.iter().all(|word| word.chars().count() == 1)
            }
            _ => !self.is_numeric(),
        }
    }

    /// Fails if this is a list with too many or too few labels for an axis of the board.
    fn check(&self, axis: Axis, size: Size) -> Result<()> {
        let Self::Words(words) = self else { return Ok(()) };
        let found = words.len();
        let count = size.count(axis);
        if found == count {
            return Ok(());
        }
        let labels = excerpt(&self.to_string());
        let cause = match axis {
            Axis::Col if self.is_letters() => {
                message!("error-letters-for-columns", labels = labels, found = found, count = count)
            }
            Axis::Row if self.is_letters() => {
                message!("error-letters-for-rows", labels = labels, found = found, count = count)
            }
            Axis::Col => {
                message!("error-labels-for-columns", labels = labels, found = found, count = count)
            }
            Axis::Row => {
                message!("error-labels-for-rows", labels = labels, found = found, count = count)
            }
        };
        Err(Error::input(cause).with_remedy(Remedy::OtherBoard))
    }
}

impl FromStr for Scheme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.trim().nfc().collect();
        if let Some((_, scheme)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text)) {
            return Ok(scheme.clone());
        }
        let words: Vec<String> = if text.contains(',') {
            text.trim_end_matches(',').split(',').map(|word| word.trim().to_owned()).collect()
        } else {
            text.graphemes(true).map(str::to_owned).collect()
        };
        if words.is_empty()
            || words.iter().any(|word| word.trim().is_empty() || word.contains(char::is_control))
        {
            refuse!("error-label-empty", labels = excerpt(&text));
        }
        if let Some(twice) = words.iter().duplicates_by(|word| word.to_lowercase()).next() {
            refuse!("error-label-twice", labels = excerpt(&text), label = excerpt(twice));
        }
        Ok(Self::Words(words))
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) if self.is_letters() => f.write_str(&words.concat()),
            Self::Words(words) if words.len() == 1 => write!(f, "{},", words[0]),
            Self::Words(words) => f.write_str(&words.join(",")),
            _ => NAMED
                .iter()
                .filter(|(_, scheme)| scheme == self)
                .try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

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

    /// A cell as players call it: `B8`, or the column, a slash and the row under other labels.
    pub fn cell(&self, cell: Cell) -> String {
        let (col, row) = (self.cols.label(cell.col), self.rows.label(cell.row));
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
