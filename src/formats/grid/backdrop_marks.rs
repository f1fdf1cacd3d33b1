//! Reads what a variant prints in its cells: digits, numbers or faint pieces.

use itertools::Itertools;

use super::company::OwnMarks;
use super::puzzle_marks::{BLANKS, marks_of_puzzle};
use super::rectangle::exact_rectangle;
use crate::board::{Grid, Mark};
use crate::error::{Error, Message, Note, Result, excerpt, message};
use crate::formats::table::{Row, Token, key};
use crate::rules::{MAX_DIGIT, MAX_NUMBER, PIECES};

/// A printed middle piece is a square, though among givens a square is a blank or any ship part.
const SQUARES: [&str; 7] = ["■", "□", "▢", "◼", "◻", "▪", "⬜"];
/// Among givens these may be blanks. Among pieces they may as well be one-cell ships.
const ROUND_BLANKS: [&str; 2] = ["0", "•"];

/// The digit in every cell of a Digital puzzle.
pub fn digits_in(rows: &[Row]) -> Result<Grid<u8>> {
    let digits = each_cell(rows, |token| {
        let digit = small_number(token, MAX_DIGIT);
        digit.ok_or_else(|| message!("error-not-a-digit", text = excerpt(&token.text)))
    })?;
    exact_rectangle(&digits, rows, 0)
}

/// The numbers of a Minesweeper puzzle, and the rows with nothing in their places.
pub fn numbers_in(rows: &[Row], own: &OwnMarks) -> Result<(Grid<Option<u8>>, Vec<Row>)> {
    let is_number = |token: &Token| token.number().is_some() && !is_named(token, own);
    let numbers = each_cell(rows, |token| match small_number(token, MAX_NUMBER) {
        _ if !is_number(token) => Ok(None),
        Some(number) => Ok(Some(number)),
        None => Err(message!("error-not-a-count-of-neighbours", text = excerpt(&token.text))),
    })?;
    Ok((exact_rectangle(&numbers, rows, None)?, blanked(rows, is_number)))
}

/// The rows, with the writer's own blank in place of each token that passes `test`. Any other blank
/// would be a second sort, which may mean water.
fn blanked(rows: &[Row], test: impl Fn(&Token) -> bool) -> Vec<Row> {
    let others = rows.iter().flat_map(|row| &row.tokens).filter(|token| !test(token));
    let marks = others.map(|token| key(&token.text)).counts();
    let count = |blank: &&str| marks.get(*blank).copied().unwrap_or(0);
    let sure_blanks = BLANKS.into_iter().filter(|blank| !ROUND_BLANKS.contains(blank));
    // Of equals the last is taken, which is then the empty one.
    replacing(rows, test, sure_blanks.rev().max_by_key(count).unwrap_or_default())
}

/// The faint pieces of a Retrograde puzzle, in any set of glyphs.
pub fn pieces_in(rows: &[Row], own: &OwnMarks) -> Result<(Grid<Mark>, Option<Note>)> {
    let is_among = |marks: &[&str], token: &Token| {
        marks.contains(&key(&token.text).as_str()) && !is_named(token, own)
    };
    let (marks, note) =
        marks_of_puzzle(&replacing(rows, |token| is_among(&SQUARES, token), "+"), own)?;
    for (row, marks) in rows.iter().zip(&marks) {
        for (token, mark) in row.tokens.iter().zip(marks) {
            let is_gap = *mark == Mark::Unknown && !is_among(&ROUND_BLANKS, token);
            if !is_gap && !PIECES.contains(mark) {
                let cause = message!("error-not-a-piece", text = excerpt(&token.text));
                return Err(row.blame(token, Error::input(cause)));
            }
        }
    }
    Ok((exact_rectangle(&marks, rows, Mark::Unknown)?, note))
}

/// Whether the user has said what a token means.
pub fn is_named(token: &Token, own: &OwnMarks) -> bool {
    own.meaning(&key(&token.text)).is_some()
}

fn small_number(token: &Token, greatest: u8) -> Option<u8> {
    u8::try_from(token.number()?).ok().filter(|&number| number <= greatest)
}

/// The value of each token, or an error at the first that has none.
fn each_cell<T>(
    rows: &[Row],
    value: impl Fn(&Token) -> std::result::Result<T, Message>,
) -> Result<Vec<Vec<T>>> {
    let of_row = |row: &Row| {
        let at_place = |token| value(token).map_err(|cause| row.blame(token, Error::input(cause)));
        row.tokens.iter().map(at_place).collect()
    };
    rows.iter().map(of_row).collect()
}

/// The rows, with `text` in place of each token that passes `test`.
fn replacing(rows: &[Row], test: impl Fn(&Token) -> bool, text: &str) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for token in rows.iter_mut().flat_map(|row| &mut row.tokens).filter(|token| test(token)) {
        *token = Token::new(text, token.column);
    }
    rows
}
