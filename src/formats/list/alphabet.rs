//! Settles which alphabet an input calls its cells in, and so where each of them is.

use std::collections::{BTreeSet, HashMap};

use super::tokens::{Call, Kind, Point, Token};
use crate::board::{Axis, Labels, Scheme, Size};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};
use crate::formats::text::latinised;

/// The capitals that no Cyrillic letter looks like.
const ONLY_LATIN: [char; 14] =
    ['D', 'F', 'G', 'I', 'J', 'L', 'N', 'Q', 'R', 'S', 'U', 'V', 'W', 'Z'];
/// The side on which J or Й, and K or К, can only be the last line.
const CLASSIC_SIDE: usize = 10;
/// Letters are followed to here on any board, so that a ship may be found to lie off it.
const LETTERS_FOLLOWED: usize = 28;
/// A cell with a greater number is no slip over the edge, and is refused.
const GREATEST_NUMBER: usize = 99;
/// With fewer cells than this, a 0 is more likely a slip than a way to count.
const FEWEST_TO_COUNT_FROM_ZERO: usize = 4;

/// How one input names its cells.
pub struct CellNames {
    /// The labels in force, in the alphabet that the input turned out to use.
    pub labels: Labels,
    size: Size,
    /// The index of each label of the lettered axis, by its Latin look-alike.
    letters: HashMap<String, usize>,
}

impl CellNames {
    /// For the cells among all the tokens of a list or a record.
    pub fn new<'a, 'b: 'a>(
        labels: &Labels,
        size: Size,
        tokens: impl Iterator<Item = &'a Token<'b>> + Clone,
    ) -> Result<Self> {
        let mut labels = labels.clone();
        if let Some(axis) = labels.letter_axis() {
            let letters = letters_in(tokens.clone());
            let scheme = alphabet_of(labels.scheme(axis), &letters)?;
            let scheme = with_optional_letters(scheme, &letters, axis, size)?;
            *(if axis == Axis::Col { &mut labels.cols } else { &mut labels.rows }) = scheme;
        }
        check_zeros(&labels, size, tokens)?;
        Ok(Self::under(labels, size))
    }

    /// For one typed line, which may be in either alphabet but adds no letter to the board's.
    pub fn of_typed(labels: &Labels, size: Size, tokens: &[Token]) -> Result<Self> {
        let mut labels = labels.clone();
        if let Some(axis) = labels.letter_axis() {
            let scheme = alphabet_of(labels.scheme(axis), &letters_in(tokens.iter()))?;
            *(if axis == Axis::Col { &mut labels.cols } else { &mut labels.rows }) = scheme;
        }
        Ok(Self::under(labels, size))
    }

    fn under(labels: Labels, size: Size) -> Self {
        let mut letters = HashMap::new();
        if let Some(axis) = labels.letter_axis() {
            for index in 0..LETTERS_FOLLOWED.max(size.count(axis) + 2) {
                letters.entry(latinised(&labels.scheme(axis).label(index))).or_insert(index);
            }
        }
        Self { labels, size, letters }
    }

    /// Whether a token is a cell with Ё or Й, which bears on every other cell of its input.
    pub fn shifts_letters(token: &Token) -> bool {
        matches!(token.kind, Kind::Cell(Call::Lettered { letters: "Ё" | "ё" | "Й" | "й", .. }))
    }

    /// Where a called cell is. `written` is for an error to quote.
    pub fn point(&self, call: Call, written: &str) -> Result<Point> {
        match (call, self.labels.letter_axis()) {
            (Call::Pair(cell), _) => Ok(Point { row: cell.row as isize, col: cell.col as isize }),
            (Call::Numbered { row, col }, _) if row.max(col) <= GREATEST_NUMBER => {
                Ok(Point { row: self.numbered(Axis::Row, row), col: self.numbered(Axis::Col, col) })
            }
            (Call::Lettered { letters, number, .. }, Some(axis)) if number <= GREATEST_NUMBER => {
                let lettered = self.lettered(axis, letters)? as isize;
                let numbered = self.numbered(axis.other(), number);
                Ok(match axis {
                    Axis::Col => Point { row: numbered, col: lettered },
                    Axis::Row => Point { row: lettered, col: numbered },
                })
            }
            _ => refuse!("error-not-on-board", cells = excerpt(written)),
        }
    }

    fn numbered(&self, axis: Axis, number: usize) -> isize {
        match self.labels.scheme(axis) {
            Scheme::NumbersFromZero => number as isize,
            scheme @ Scheme::Words(words) if scheme.is_numeric() => {
                let index = words.iter().position(|word| word.parse() == Ok(number));
                index.map_or(-1, |index| index as isize)
            }
            _ => number as isize - 1,
        }
    }

    fn lettered(&self, axis: Axis, letters: &str) -> Result<usize> {
        let side = self.size.count(axis);
        let label = latinised(letters);
        match (self.labels.scheme(axis), label.as_str()) {
            (Scheme::Latin, "J") if side > CLASSIC_SIDE => {
                Err(Error::input(message!("error-ambiguous-j"))
                    .with_remedy(other_labels(axis, &Scheme::LatinJ)))
            }
            (Scheme::Latin, "J") | (Scheme::Cyrillic, "Й") if side <= CLASSIC_SIDE => {
                Ok(CLASSIC_SIDE - 1)
            }
            _ => match self.letters.get(&label) {
                // Far off the board, `V3` is more likely a direction and a length.
                Some(&index) if index <= side + 1 || label != "V" => Ok(index),
                _ => refuse!("error-not-a-label", label = excerpt(&letters.to_uppercase())),
            },
        }
    }
}

/// The letters of the cells, in capitals.
fn letters_in<'a, 'b: 'a>(tokens: impl Iterator<Item = &'a Token<'b>>) -> BTreeSet<String> {
    let letters = tokens.filter_map(|token| match token.kind {
        Kind::Cell(Call::Lettered { letters, .. }) => Some(letters.to_uppercase()),
        _ => None,
    });
    letters.collect()
}

/// Latin or Cyrillic. Where every letter looks the same in both, one typed in Latin leaves the
/// labels as they are.
fn alphabet_of(asked: &Scheme, letters: &BTreeSet<String>) -> Result<Scheme> {
    let is_cyrillic = |c| ('\u{400}'..='\u{4ff}').contains(&c);
    let only_cyrillic = letters.iter().find(|letters| latinised(letters).contains(is_cyrillic));
    let only_latin = letters.iter().find(|letters| letters.contains(ONLY_LATIN));
    let any_typed_in_latin = letters.iter().any(|letters| letters.is_ascii());
    Ok(match (only_cyrillic, only_latin) {
        _ if matches!(asked, Scheme::Words(_)) || letters.is_empty() => asked.clone(),
        (Some(cyrillic), Some(latin)) => {
            refuse!("error-two-alphabets", cyrillic = cyrillic.as_str(), latin = latin.as_str())
        }
        (None, Some(_)) if asked.is_cyrillic() => Scheme::Latin,
        (None, _) if any_typed_in_latin => asked.clone(),
        _ if asked.is_cyrillic() => asked.clone(),
        _ => Scheme::Cyrillic,
    })
}

/// The usual Cyrillic labels skip Ё and Й. An input that uses one has it in its alphabet. On a side
/// of up to ten that is all there is to know; on a longer one it may have the other as well.
fn with_optional_letters(
    scheme: Scheme,
    letters: &BTreeSet<String>,
    axis: Axis,
    size: Size,
) -> Result<Scheme> {
    let is_long = size.count(axis) > CLASSIC_SIDE;
    let is_past_j = |label: &String| !"AБBГДEЁЖЗИ".contains(&latinised(label));
    let unclear = |letter: &str, without: Scheme| {
        let error = Error::input(message!("error-ambiguous-cyrillic", letter = letter));
        Err(error.with_remedies(
            [Scheme::CyrillicYoJ, without].map(|scheme| other_labels(axis, &scheme)),
        ))
    };
    match (&scheme, letters.contains("Ё"), letters.contains("Й")) {
        (Scheme::Cyrillic, true, true) => Ok(Scheme::CyrillicYoJ),
        (Scheme::Cyrillic, true, false) if is_long && letters.iter().any(is_past_j) => {
            unclear("Й", Scheme::CyrillicYo)
        }
        (Scheme::Cyrillic, true, false) => Ok(Scheme::CyrillicYo),
        (Scheme::Cyrillic, false, true) if is_long => unclear("Ё", Scheme::CyrillicJ),
        (Scheme::Cyrillic, false, true) => Ok(Scheme::CyrillicJ),
        _ => Ok(scheme),
    }
}

/// Fails if the numbers would all fit the board when counted from 0, and one of them is 0.
fn check_zeros<'a, 'b: 'a>(
    labels: &Labels,
    size: Size,
    tokens: impl Iterator<Item = &'a Token<'b>>,
) -> Result<()> {
    let mut numbers = Vec::new();
    for token in tokens {
        match (token.kind, labels.letter_axis()) {
            (Kind::Cell(Call::Lettered { number, .. }), Some(axis)) => {
                numbers.push((axis.other(), number))
            }
            (Kind::Cell(Call::Numbered { row, col }), _) => {
                numbers.extend([(Axis::Row, row), (Axis::Col, col)])
            }
            _ => {}
        }
    }
    let counts_from_one =
        |axis: Axis| *labels.scheme(axis) == Scheme::Numbers || !labels.scheme(axis).is_numeric();
    numbers.retain(|&(axis, _)| counts_from_one(axis));
    let may_count_from_zero = numbers.len() >= FEWEST_TO_COUNT_FROM_ZERO
        && numbers.iter().any(|&(_, number)| number == 0)
        && numbers.iter().all(|&(axis, number)| number < size.count(axis));
    if !may_count_from_zero {
        return Ok(());
    }
    let axes =
        Axis::BOTH.into_iter().filter(|&axis| numbers.iter().any(|&(other, _)| other == axis));
    let remedies = axes.map(|axis| other_labels(axis, &Scheme::NumbersFromZero));
    Err(Error::input(message!("error-list-has-zero")).with_remedies(remedies))
}

/// The remedy of labelling an axis in another way.
fn other_labels(axis: Axis, scheme: &Scheme) -> Remedy {
    match axis {
        Axis::Row => Remedy::RowLabels(scheme.to_string()),
        Axis::Col => Remedy::ColLabels(scheme.to_string()),
    }
}
