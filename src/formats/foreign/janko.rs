//! janko.at's puzzles as data sets keep them: the height, the width and how many ships have each
//! length; the tallies of the columns; those of the rows; and the grid, with the ends of ships
//! named by the compass. A Digital puzzle has a digit in each cell. An answer has no tallies.

use super::format::{Format, Parts, Pieces, fleet_of_counts};
use super::scanner::{LineByLine, Scanner};
use crate::board::{Grid, Mark, Size};
use crate::error::{Result, refuse};
use crate::formats::text::{Lookahead, TextLine};
use crate::limits::MAX_SIDE;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Kind, MAX_DIGIT, Rules};

pub const FORMAT: Format = Format {
    name: "janko.at",
    may_open: |line| size_in(line).is_some(),
    has_signature,
    signature_lines: HEAD_LINES + 1,
    cut: |lines| cut(lines, HEAD_LINES),
    read,
};

pub const DIGITAL: Format = Format { has_signature: is_digital, read: read_digital, ..FORMAT };

/// An answer is cut as a puzzle is, and read by [`read_answer`].
pub const ANSWER: Format = Format {
    has_signature: is_answer,
    signature_lines: 1 + MAX_SIDE,
    cut: |lines| cut(lines, 1),
    read: |_| refuse!("error-no-tallies"),
    ..FORMAT
};

/// The size and the fleet, and the two lines of tallies.
const HEAD_LINES: usize = 3;
const PIECES: Pieces = Pieces("xomnswe");
/// An unknown cell, a hidden tally, or water in an answer.
const BLANK: &str = "-";

/// The size that a line states, if it is a size and a fleet.
fn size_in(line: &str) -> Option<Size> {
    let mut numbers = line.split_whitespace().map(|word| word.parse::<u8>().ok().map(usize::from));
    let (height, width, _) = (numbers.next()??, numbers.next()??, numbers.next()??);
    Size::new(width, height).ok().filter(|_| numbers.all(|count| count.is_some()))
}

fn has_digits(line: &TextLine) -> bool {
    line.text.contains(|c: char| c.is_ascii_digit())
}

fn is_tallies(line: &TextLine) -> bool {
    line.text.chars().all(|c| c.is_ascii_digit() || " \t-".contains(c))
}

fn count_words(line: &TextLine) -> usize {
    line.text.split_whitespace().count()
}

/// Whether the last lines of an input are a puzzle that is cut short before its grid.
fn ends_in_head(lines: &[&TextLine]) -> bool {
    let [first, tallies @ ..] = lines else { return false };
    let Some(size) = size_in(&first.text) else { return false };
    let fits = match tallies {
        [cols] => count_words(cols) <= size.width(),
        [cols, rows] => count_words(cols) == size.width() && count_words(rows) <= size.height(),
        _ => false,
    };
    fits && tallies.iter().all(|line| is_tallies(line))
}

/// A typed puzzle has tallies beside its rows, and here the first row has none.
fn has_signature(lines: &[&TextLine]) -> bool {
    let [first, cols, rows, first_row] = lines else { return ends_in_head(lines) };
    let has_size =
        |size: Size| count_words(cols) == size.width() || count_words(rows) == size.height();
    size_in(&first.text).is_some_and(has_size)
        && is_tallies(cols)
        && is_tallies(rows)
        && !has_digits(first_row)
}

/// Typed rows of digits are all as long, and here each line is as long as the first says.
fn is_digital(lines: &[&TextLine]) -> bool {
    let [first, cols, rows, first_row] = lines else { return false };
    let Some(size) = size_in(&first.text) else { return false };
    let has = |line: &TextLine, count: usize, is_word: fn(&str) -> bool| {
        let mut words = line.text.split_whitespace();
        words.clone().count() == count && words.all(is_word)
    };
    let is_sum = |word: &str| word == BLANK || word.parse::<u16>().is_ok();
    has(cols, size.width(), is_sum)
        && has(rows, size.height(), is_sum)
        && has(first_row, size.width(), |word| digit(word).is_some())
}

fn digit(word: &str) -> Option<u8> {
    word.parse().ok().filter(|&digit| digit <= MAX_DIGIT)
}

/// Without the end of a ship, `x` and `o` might be anybody's marks.
fn is_answer(lines: &[&TextLine]) -> bool {
    let Some(size) = size_in(&lines[0].text) else { return false };
    let Some(rows) = lines.get(1..=size.height()) else { return false };
    let is_cell = |word: &str| word == BLANK || PIECES.mark(word).is_some();
    let is_row = |row: &&TextLine| row.text.split_whitespace().all(is_cell);
    rows.iter().all(is_row)
        && rows[0].text.split_whitespace().count() == size.width()
        && rows.iter().any(|row| row.text.contains(['n', 'e']))
}

fn cut(lines: &mut Lookahead, head_lines: usize) -> Result<Vec<TextLine>> {
    let height = lines.peek(0)?.and_then(|line| size_in(&line.text)).map_or(0, Size::height);
    lines.take_filled(head_lines + height)
}

fn read_head(lines: &mut LineByLine) -> Result<(Size, Vec<Kind>)> {
    let mut scanner = lines.words()?;
    let (height, width) = (scanner.number()?, scanner.number()?);
    Ok((Size::new(width, height)?, fleet_of_counts(&scanner.rest(Scanner::number)?)?))
}

fn read_cells(lines: &mut LineByLine, size: Size, blank: Mark) -> Result<Vec<Mark>> {
    let meaning = |glyph: &str| if glyph == BLANK { Some(blank) } else { PIECES.mark(glyph) };
    let mut marks = Vec::new();
    for _ in 0..size.height() {
        marks.extend(
            lines.words()?.exactly(size.width(), |scanner| scanner.mark("-xomnswe", meaning))?,
        );
    }
    Ok(marks)
}

/// All that stands above the grid.
fn read_parts(lines: &mut LineByLine) -> Result<Parts> {
    let (size, fleet) = read_head(lines)?;
    let cols = lines.words()?.exactly(size.width(), |scanner| scanner.tally(BLANK))?;
    let rows = lines.words()?.exactly(size.height(), |scanner| scanner.tally(BLANK))?;
    Parts::new(fleet, rows, cols)
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let lines = &mut LineByLine::new(FORMAT.name, lines);
    let mut parts = read_parts(lines)?;
    parts.fill(&read_cells(lines, parts.givens.size(), Mark::Unknown)?);
    parts.puzzle()
}

fn read_digital(lines: &[TextLine]) -> Result<Puzzle> {
    let lines = &mut LineByLine::new(FORMAT.name, lines);
    let mut parts = read_parts(lines)?;
    let size = parts.givens.size();
    let mut digits = Vec::new();
    for _ in 0..size.height() {
        digits.extend(lines.words()?.exactly(size.width(), |scanner| scanner.mark("0-9", digit))?);
    }
    parts.backdrop = Backdrop::Digits(Grid::from_fn(size, |cell| digits[size.index(cell)]));
    parts.puzzle()
}

/// The board and the fleet of an answer, and its cells.
pub fn read_answer(lines: &[TextLine]) -> Result<(Rules, Grid<Mark>)> {
    let lines = &mut LineByLine::new(FORMAT.name, lines);
    let (size, fleet) = read_head(lines)?;
    let marks = read_cells(lines, size, Mark::Water)?;
    Ok((Rules::new("", size, fleet)?, Grid::from_fn(size, |cell| marks[size.index(cell)])))
}
