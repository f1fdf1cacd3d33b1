//! Accounts for the lines that a layout does not use, and for any words among those that it does.

use itertools::Itertools;

use super::fit::{Fit, Fits};
use super::layout::Layout;
use super::sought::Sought;
use super::tallies::is_tally;
use crate::board::Size;
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::table::{Row, Table, Token, is_date, size_in};

/// A class such as `5B`, or a puzzle's number such as `#12`, has no more bytes.
const LONGEST_NAME: usize = 4;
/// A date has fewer numbers in a row.
const SHORTEST_LIST: usize = 4;

/// The error for a line of words between two rows.
pub fn text_in_grid(table: &Table, fits: &Fits, layout: &Layout) -> Option<Error> {
    let is_in_grid = |row: &Row| layout.rows.iter().any(|own| std::ptr::eq(own.row, row));
    let used = layout.used.clone().filter(|&index| fits.of_rows[index] == Fit::Text);
    used.map(|index| &table.rows[index]).filter(|row| is_in_grid(row)).find_map(|row| {
        let is_spelt = has_word(&row.line.text);
        let word =
            row.filled().find(|token| token.is_wordy() || (is_spelt && token.length() == 1))?;
        let text = if word.is_wordy() { &word.text } else { row.line.text.trim() };
        Some(row.blame(word, Error::input(message!("error-word-in-grid", word = excerpt(text)))))
    })
}

/// Whether two letters stand together in a line.
pub fn has_word(text: &str) -> bool {
    text.chars().tuple_windows().any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

/// Whether a line has several numbers, or drawn ships, one after another.
pub fn has_list(text: &str) -> bool {
    let parts =
        text.split([' ', '\t', ',', ';', ':', '=', '[', ']']).filter(|part| !part.is_empty());
    let is_number = |part: &str| part.len() <= 2 && part.bytes().all(|byte| byte.is_ascii_digit());
    let runs = parts
        .map(|part| is_number(part) || part.bytes().all(|byte| byte == b'#'))
        .dedup_with_count();
    runs.into_iter().any(|(count, is_listed)| is_listed && count >= SHORTEST_LIST)
}

/// The notes on what was set aside. It is an error if that may as well have been the puzzle.
pub fn notes_on_outside(
    table: &Table,
    fits: &Fits,
    layout: &Layout,
    sought: Sought,
) -> Result<Vec<Note>> {
    if sought.is_puzzle() {
        check_no_clue_is_outside(table, layout, sought)?;
    }
    let width = layout.rows[0].cells.len();
    let height = layout.rows.len();
    let (first, last) = layout.used.clone().into_inner();

    let mut notes = Vec::new();
    // A line at the edge that has a blank tally and no given cannot be seen.
    let has_all_labels = layout.labels.rows.is_some() && layout.labels.cols.is_some();
    let is_size_guessed = sought.size().is_none() && fits.is_sparse && !has_all_labels;
    if is_size_guessed && (width != height || layout.has_blank_tally) {
        let size = Size::new(width, height)?.to_string();
        notes.push(
            Note::new(message!("note-read-as-size", size = size))
                .at_line(layout.rows[0].row.line.number),
        );
    }
    // Even words may have been the row that a grid lacks.
    let is_one_short = height + 1 == sought.size().map_or(width, Size::height);
    let could_be_data = |&(index, row): &(usize, &Row)| {
        !is_harmless(row, width, height)
            || (is_one_short && (index + 1 == first || index == last + 1))
    };
    let told =
        rows_outside(table, layout).filter(could_be_data).map(|(_, row)| &row.line).collect_vec();
    if let Some(line) = told.first() {
        let cause =
            message!("note-outside-grid", count = told.len(), text = excerpt(line.text.trim()));
        notes.push(Note::new(cause).at_line(line.number));
    }
    Ok(notes)
}

/// The rows above and below the grid and its margins that are not blank, with their indices.
fn rows_outside<'t>(table: &'t Table, layout: &Layout) -> impl Iterator<Item = (usize, &'t Row)> {
    let used = layout.used.clone();
    let rows = table.rows.iter().enumerate();
    rows.filter(move |(index, row)| !used.contains(index) && !row.is_blank())
}

/// Fails at a line outside a puzzle's grid that may hold its tallies or its cells.
fn check_no_clue_is_outside(table: &Table, layout: &Layout, sought: Sought) -> Result<()> {
    let width = layout.rows[0].cells.len();
    let height = layout.rows.len();
    let outside = || rows_outside(table, layout).map(|(_, row)| row);
    if let Some(row) = outside().find(|row| has_word(&row.line.text) && has_list(&row.line.text)) {
        return Err(row.line.blame(None, Error::input(message!("error-unknown-clues"))));
    }

    let data = || outside().filter(|row| !is_harmless(row, width, height));
    let is_more_than_grid = data().map(|row| row.filled().count()).sum::<usize>() > width * height;
    let is_unusual = sought.size().is_none() && width != height;
    let may_be_tallies =
        |row: &Row| row.filled().all(is_tally) && [width, height].contains(&row.filled().count());
    let is_in_doubt = |row: &&Row| {
        is_more_than_grid || may_be_tallies(row) || (is_unusual && row.line.text.trim().len() > 2)
    };
    match data().find(is_in_doubt).or_else(|| bare_row_below(table, layout)) {
        Some(row) => Err(row.line.blame(None, Error::input(message!("error-two-layouts")))),
        None => Ok(()),
    }
}

/// A line right under the last row, with as many fields and a number in one, may be one more row.
fn bare_row_below<'t>(table: &'t Table, layout: &Layout) -> Option<&'t Row> {
    let end = *layout.used.end();
    let last = &table.rows[end];
    let below = table.rows.get(end + 1)?;
    let ends_in_cells = layout.rows.last().is_some_and(|own| std::ptr::eq(own.row, last));
    let has_number = below.filled().exactly_one().is_ok_and(Token::is_small_number);
    (ends_in_cells && has_number && below.tokens.len() == last.tokens.len()).then_some(below)
}

/// Whether a line outside a grid of this size has words, or is a date, a name or that size.
pub fn is_harmless(row: &Row, width: usize, height: usize) -> bool {
    let text = row.line.text.trim_matches([' ', '\t', ',', ';', '[', ']', '{', '}']);
    let is_size =
        size_in(&row.line).is_some_and(|size| size == (width, height) || size == (height, width));
    let is_side = text.parse() == Ok(width) && width == height;
    let is_name = text.len() <= LONGEST_NAME && !text.contains(' ') && text.parse::<u32>().is_err();
    let is_one_token = row.tokens.len() == 1 && text.contains(char::is_alphabetic);
    let is_words = (has_word(text) || is_one_token) && !has_list(text);
    is_words || is_date(text) || is_name || is_size || is_side
}
