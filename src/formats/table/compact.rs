//! Cuts rows whose cells stand with nothing between them, as in `..##.`.

use itertools::Itertools;

use super::glyphs::is_known;
use super::prose::{is_capitalised, is_date, is_prose};
use super::tokens::{Row, Token, letters, mode};

/// A row with more short tokens than this has its cells set apart.
const MOST_TOKENS_BESIDE_A_RUN: usize = 4;
/// The labels of a compact grid are a run of at least this many.
const SHORTEST_RULER: usize = 4;
/// A label and a tally of two digits each, with a space after each.
const WIDEST_MARGIN: usize = 6;

/// Whether the rows are mostly runs of cells, or stand under or over a run of labels or tallies.
pub fn is_compact(rows: &[Row]) -> bool {
    let is_row = |row: &&Row| !row.is_blank() && !is_heading(&row.line.text);
    let possible = rows.iter().filter(is_row).collect_vec();
    let is_spaced = |row: &&&Row| {
        row.tokens.len() > MOST_TOKENS_BESIDE_A_RUN
            && row.tokens.iter().skip(1).all(|token| token.length() <= 2)
    };
    // Under a line of words, the first word of a row is its label.
    let is_words = |row: &Row| {
        row.tokens.len() > MOST_TOKENS_BESIDE_A_RUN && row.tokens.iter().all(Token::is_wordy)
    };
    let has_labels = rows.iter().any(|row| is_words(row) && row.tokens[0].column > 1);
    let has_run = |row: &&&Row| {
        row.tokens.iter().skip(usize::from(has_labels)).any(|token| is_run(token, row))
    };
    let spaced = possible.iter().filter(is_spaced).count();
    let with_runs = possible.iter().filter(has_run).count();
    // Where water is blank, few rows have a run.
    let is_ruled = ruler_in(rows).is_some() && 2 * spaced < possible.len();
    is_ruled || (with_runs > spaced && 4 * with_runs >= possible.len())
}

fn is_heading(text: &str) -> bool {
    is_date(text) || is_capitalised(text) || (is_prose(text) && text.trim().contains(' '))
}

fn is_run(token: &Token, row: &Row) -> bool {
    let length = token.length();
    // `12` and `3.0` are numbers, and `010` is three cells.
    let is_number = token.number().is_some() && (length <= 2 || token.text.contains('.'));
    length > 1 && length + 1 >= row.tokens.len() && !is_number && !is_known(&token.text)
}

/// The run of labels or of tallies that shows where the columns of a compact grid are. The labels or
/// the tallies of the rows stand to the left of it, or to the right.
pub fn ruler_in(rows: &[Row]) -> Option<&Token> {
    let is_ruler = |token: &&Token| {
        let text = &token.text;
        let is_letters = text.chars().all(char::is_uppercase) && text.chars().all_unique();
        let digits = text.chars().filter(char::is_ascii_digit).count();
        let is_digits = 2 * digits > token.length();
        token.column <= WIDEST_MARGIN + 1
            && token.length() >= SHORTEST_RULER
            && (is_letters || is_digits)
    };
    let filled = rows.iter().filter(|row| !row.is_blank()).collect_vec();
    let has_margin = |ruler: &&Token| {
        let end = ruler.column + ruler.length();
        let is_after = |last: &Token| {
            last.is_small_number() && (end + 1..end + WIDEST_MARGIN).contains(&last.column)
        };
        let is_beside = |row: &&&Row| {
            row.tokens[0].column < ruler.column || row.tokens.last().is_some_and(is_after)
        };
        2 * filled.iter().filter(is_beside).count() > filled.len()
    };
    let alone = filled.iter().filter_map(|row| row.tokens.iter().exactly_one().ok());
    // Each is held against every row, and a ruler is among the first few that there are.
    alone.filter(is_ruler).take(4).find(has_margin)
}

/// Cuts each row's runs into cells. Labels and tallies of two digits stay whole, and so do titles.
pub fn spread(rows: &mut [Row]) {
    let longest_run = |row: &Row| row.tokens.iter().map(Token::length).max();
    let possible = rows.iter().filter(|row| !is_heading(&row.line.text));
    let width = mode(possible.filter_map(longest_run).filter(|&run| run > 1)).unwrap_or(1);
    let glued = glued_numbers(rows);
    for (row, glued) in rows.iter_mut().zip(glued) {
        if stays_whole(row, width) {
            continue;
        }
        let is_alone = row.tokens.len() == 1;
        let mut cells = Vec::new();
        for token in &row.tokens {
            let is_margin = token.length() <= 3 && token.length() != width && !is_alone;
            if is_margin && (token.is_small_number() || token.text.ends_with([':', ')'])) {
                cells.push(token.clone());
            } else {
                cells.extend(letters(token));
            }
        }
        if glued {
            let number = format!("{}{}", cells[0].text, cells[1].text);
            cells.splice(..2, [Token::new(&number, cells[0].column)]);
        }
        row.tokens = cells;
    }
}

/// Whether a line is words. A run as long as the rows is cut all the same, as letters may be marks.
fn stays_whole(row: &Row, width: usize) -> bool {
    let text = &row.line.text;
    let has_full_run = row.tokens.iter().any(|token| token.length() == width);
    let words = row.tokens.iter().filter(|token| token.is_wordy()).count();
    is_date(text) || ((is_prose(text) || is_capitalised(text)) && (!has_full_run || words > 1))
}

/// For each row, whether it starts with a number of two digits that runs into its first cell. That
/// is so where such numbers count the rows, or where every row has one and no cell is a digit.
fn glued_numbers(rows: &[Row]) -> Vec<bool> {
    let first_of =
        |row: &Row| row.tokens.first().map_or_else(String::new, |first| first.text.clone());
    let firsts = rows.iter().map(first_of).collect_vec();
    let leading_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut glued = vec![false; rows.len()];
    let mut next_label = 1;
    for (index, first) in firsts.iter().enumerate() {
        if first.starts_with(&next_label.to_string()) {
            glued[index] = (10..100).contains(&next_label) && first.len() > 3;
            next_label += 1;
        }
    }
    let is_number_and_marks = |text: &&String| {
        let digits = leading_digits(text);
        let marks = &text[digits..];
        (1..=2).contains(&digits)
            && marks.len() > 2
            && !marks.contains(|c: char| c.is_ascii_digit())
    };
    let filled = firsts.iter().filter(|first| !first.is_empty()).count();
    if 3 * firsts.iter().filter(is_number_and_marks).count() > 2 * filled {
        for (index, first) in firsts.iter().enumerate() {
            glued[index] = is_number_and_marks(&first) && leading_digits(first) == 2;
        }
    }
    for (glued, row) in glued.iter_mut().zip(rows) {
        *glued &= !is_prose(&row.line.text) || next_label > 10;
    }
    glued
}
