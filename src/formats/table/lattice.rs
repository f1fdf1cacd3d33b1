//! Finds where on the screen the columns of a grid are, when its empty cells are left blank.

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::compact::ruler_in;
use super::labels::{Header, headers_in};
use super::prose::{is_capitalised, is_prose};
use super::tokens::{Row, Sort, Token};

/// The most screen columns from one cell to the next.
const WIDEST_PITCH: usize = 4;
/// The tokens that a row may have before its first cell: a label and a tally.
pub const MARGIN: usize = 2;
/// A row with no more tokens may have nothing but its margins.
pub const BOTH_MARGINS: usize = 2 * MARGIN;
/// A bar after a label and a tally of two digits each stands no further in.
const WIDEST_MARGIN: usize = 6;
/// Ships hardly ever fill more cells of a row without a gap.
const LONGEST_RUN_OF_SHIPS: usize = 7;
/// The usual signs for a hidden tally.
const HIDDEN: [&str; 3] = ["?", "-", "."];

/// Whether a row may be one of the grid's, or its tallies. Its label may be a word.
pub fn is_in_grid(row: &Row) -> bool {
    let text = &row.line.text;
    let has_marks =
        row.tokens.iter().skip(1).any(|token| token.sort != Sort::Word && !token.is_small_number());
    let has_words = row.tokens.iter().skip(usize::from(has_marks)).any(Token::is_wordy);
    !row.is_blank() && !(has_words && (is_prose(text) || is_capitalised(text)))
}

/// A token, and the screen column at which it starts.
pub struct Placed {
    pub token: Token,
    pub place: usize,
}

pub fn placed(row: &Row, tokens: impl Iterator<Item = Token>) -> Vec<Placed> {
    let mut places = vec![0];
    for c in row.line.text.chars() {
        places.push(places[places.len() - 1] + c.width().unwrap_or(1));
    }
    tokens.map(|token| Placed { place: places[token.column - 1], token }).collect()
}

pub fn placed_words(row: &Row) -> Vec<Placed> {
    placed(row, row.tokens.iter().cloned())
}

/// Where the columns of the grid are on the screen.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub origin: usize,
    pub pitch: usize,
    /// Whether cells may touch, so that each character of a word is one.
    pub is_compact: bool,
    /// Where the second of two things before the cells starts, if the rows have two.
    pub inner_margin: Option<usize>,
    /// Whether the labels of one digit stand at the very left, and not under the last digit of 10.
    pub are_labels_flush: bool,
    /// Where the cells of a compact grid end, if that is known. Numbers past it stay whole.
    pub end: Option<usize>,
}

impl Lattice {
    fn new(origin: usize, pitch: usize, is_compact: bool) -> Self {
        Self { origin, pitch, is_compact, inner_margin: None, are_labels_flush: false, end: None }
    }
}

/// The index of a line of labels, or else of tallies, and the lattice that it shows.
pub fn lattice_of_ruler(rows: &[Row], is_compact: bool) -> Option<(usize, Lattice)> {
    if !is_compact {
        let of_labels = |(index, row)| Some((index, lattice_of_labels(row)?));
        return rows.iter().enumerate().find_map(of_labels).or_else(|| lattice_of_tallies(rows));
    }
    let ruler = ruler_in(rows)?;
    let index = rows.iter().position(|row| std::ptr::eq(row.at(0), ruler))?;
    let origin = ruler.column - 1;
    Some((index, Lattice { end: Some(origin + ruler.length()), ..Lattice::new(origin, 1, true) }))
}

fn lattice_of_labels(row: &Row) -> Option<Lattice> {
    let is_long =
        |header: &Header| header.len > if header.is_named() { MARGIN } else { BOTH_MARGINS };
    let header = headers_in(row).into_iter().find(is_long)?;
    let (origin, pitch) = even_steps(&placed_words(row)[header.start..header.start + header.len])?;
    Some(Lattice::new(origin, pitch, false))
}

/// Where the marks are digits, only a long row of numbers with no gap is surely the tallies.
fn lattice_of_tallies(rows: &[Row]) -> Option<(usize, Lattice)> {
    let is_hidden = |token: &Token| HIDDEN.contains(&token.text.as_str());
    let is_tallies = |row: &Row| {
        let numbers = row.tokens.iter().filter(|token| token.is_small_number()).count();
        let hidden = row.tokens.iter().filter(|token| is_hidden(token)).count();
        numbers > hidden && numbers + hidden == row.tokens.len() && row.tokens.len() > BOTH_MARGINS
    };
    let has_marks = rows.iter().flat_map(|row| &row.tokens).any(|token| token.sort == Sort::Mark);
    let is_unbroken = |row: &Row| {
        let steps = row.tokens.iter().tuple_windows().map(|(one, next)| next.column - one.column);
        row.tokens.len() > LONGEST_RUN_OF_SHIPS && steps.into_iter().all_equal()
    };
    let candidates = rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_tallies(row) && (has_marks || is_unbroken(row)));
    let (index, fullest) = candidates.max_by_key(|(_, row)| row.tokens.len())?;
    let (origin, pitch) = even_steps(&placed_words(fullest))?;

    // The first tallies may be hidden, so a mark may stand before them.
    let words = rows.iter().filter(|row| is_in_grid(row)).flat_map(placed_words);
    let marks = words.filter(|word| word.token.sort == Sort::Mark && !is_hidden(&word.token));
    let first_mark = marks.map(|word| word.place).min().unwrap_or(origin);
    let hidden = origin.saturating_sub(first_mark) / pitch;
    Some((index, Lattice::new(origin - hidden * pitch, pitch, false)))
}

/// The place of the first word and the step between the words, by their starts or else by their
/// ends. A few may be missing.
fn even_steps(words: &[Placed]) -> Option<(usize, usize)> {
    let last_column = |word: &Placed| word.place + word.token.text.width().max(1) - 1;
    let starts = words.iter().map(|word| word.place).collect_vec();
    let ends = words.iter().map(last_column).collect_vec();
    for places in [&starts, &ends] {
        let steps = places.iter().tuple_windows().map(|(&one, next)| next.saturating_sub(one));
        let pitch = steps.clone().min()?;
        if pitch > 1 && steps.into_iter().all(|step| step % pitch == 0) {
            return Some((places[0], pitch));
        }
    }
    // Labels of two digits may have crowded those after them.
    let are_short = words.iter().all(|word| word.token.length() <= 2);
    are_short.then(|| (starts[0], (starts[1] - starts[0]).max(1)))
}

/// The widest lattice that all the marks lie on. It starts at the left edge, or after the labels.
pub fn lattice_of_marks(rows: &[Row], is_compact: bool) -> Lattice {
    let body = rows.iter().filter(|row| is_in_grid(row)).collect_vec();
    let firsts = body.iter().map(|row| &row.tokens[0]).collect_vec();
    let labels = firsts.iter().filter(|first| first.text.starts_with(char::is_alphanumeric));
    // Two in three rows start with something of their own.
    let is_labelled = 3 * labels.unique_by(|first| &first.text).count() > 2 * firsts.len().max(3);
    // A shorter label may be set in by one, and a line of tallies is set in further.
    let leftmost = firsts.iter().map(|first| first.column - 1).min().unwrap_or(0);
    let mut marks = Vec::new();
    let mut edge = 0;
    for row in &body {
        let mut words = placed_words(row);
        let bar = row.line.text.chars().position(|c| c == '|').filter(|&bar| bar <= WIDEST_MARGIN);
        match bar {
            Some(bar) => {
                words.retain(|word| word.place > bar);
                edge = edge.max(bar + 1);
            }
            None if is_labelled && words[0].place <= leftmost + 1 => {
                let label = words.remove(0);
                edge = edge.max(label.place + label.token.length() + 1);
            }
            None => {}
        }
        // Numbers may be tallies, which need not keep to the lattice.
        marks.extend(words.into_iter().map(|word| (word.token.is_small_number(), word.place)));
    }
    let has_others = marks.iter().any(|&(is_number, _)| !is_number);
    marks.retain(|&(is_number, _)| !is_number || !has_others);
    let first = marks.iter().map(|&(_, place)| place).min().unwrap_or(0);
    let fits = |pitch: &usize| marks.iter().all(|&(_, place)| (place - first) % pitch == 0);
    let pitch = (1..=WIDEST_PITCH).rfind(fits).unwrap_or(1);
    let edge = edge.min(first);
    Lattice::new(edge + (first - edge) % pitch, pitch, is_compact)
}
