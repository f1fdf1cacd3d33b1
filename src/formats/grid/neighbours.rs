//! Cuts off what stands to the right of a grid: a second grid, or a column of remarks. A game sheet
//! has the player's own fleet on the left.

use itertools::Itertools;

use super::sought::Sought;
use super::tallies::is_tally;
use crate::board::Size;
use crate::error::{Note, message};
use crate::formats::table::{
    Header, Row, Sort, Table, Token, is_prose, mode, named_labels, repeated_header_in,
    sure_header_in,
};

/// A row has at least this many tokens before a remark.
const SHORTEST_ROW: usize = 4;

/// The note says that marks or numbers were cut off. Remarks get none.
pub fn cut_off_neighbours(table: &mut Table, sought: Sought) -> Option<Note> {
    if !table.aligned {
        cut_off_legend(&mut table.rows);
    }
    let kept = lengths_of_left_grid(table, sought)?;
    let mut first_with_marks = None;
    for (row, kept) in table.rows.iter_mut().zip(kept) {
        let cut = row.tokens.split_off(kept.min(row.tokens.len()));
        if cut.iter().any(is_cell) && !cut.iter().any(Token::is_wordy) {
            first_with_marks.get_or_insert(row.line.number);
        }
    }
    Some(Note::new(message!("note-right-of-grid")).at_line(first_with_marks?))
}

/// Cuts what explains a mark, as `X = ship` does, from the end of each row that it stands beside.
fn cut_off_legend(rows: &mut [Row]) {
    for row in rows {
        if let Some(start) = start_of_legend(row) {
            row.tokens.truncate(start);
        }
    }
}

/// A legend is a mark and then words, with perhaps a sign between them. A wider gap stands before
/// it than before the last cell, or the tally after that.
fn start_of_legend(row: &Row) -> Option<usize> {
    let is_word =
        |token: &Token| token.sort == Sort::Word && token.text.starts_with(char::is_alphabetic);
    let word = (SHORTEST_ROW..row.tokens.len()).find(|&index| is_word(row.at(index)))?;
    let has_sign = ["=", "-", "–", "—", ":"].contains(&row.at(word - 1).text.as_str());
    let start = word - 1 - usize::from(has_sign);
    let gap_before = |index: usize| {
        let before = row.at(index - 1);
        row.at(index).column.saturating_sub(before.column + before.length())
    };
    // With no sign after it, a number is the row's tally.
    let is_tally = !has_sign && row.at(start).is_small_number();
    (start >= SHORTEST_ROW && !is_tally && gap_before(start) > gap_before(start - 1))
        .then_some(start)
}

/// How many tokens of each row are the grid's; `None` if it has no neighbour.
fn lengths_of_left_grid(table: &Table, sought: Sought) -> Option<Vec<usize>> {
    let rows = &table.rows;
    let repeated =
        rows.iter().enumerate().find_map(|(index, row)| Some((index, repeated_header_in(row)?)));
    let header = || rows.iter().find_map(sure_header_in).filter(|_| table.aligned);
    let end = match (repeated, header(), sought) {
        (Some((index, (header, again))), ..) if !table.aligned => {
            return Some(left_halves(rows, index, &header, again, sought));
        }
        (Some((_, (header, again))), ..) => {
            end_after(&header, rows, sought).map_or(again, |end| end.min(again))
        }
        (None, Some(header), _) => end_after(&header, rows, sought)?,
        (None, None, Sought::Drawing(size)) => end_of_first(table, size)?,
        (None, None, Sought::Puzzle { .. }) => return None,
    };
    Some(vec![end; rows.len()])
}

/// In an aligned table: the first column past the labels that is blank or has words. A puzzle's
/// tallies may come after a blank one.
fn end_after(header: &Header, rows: &[Row], sought: Sought) -> Option<usize> {
    let is_row = |row: &&Row| row.tokens.iter().any(is_cell);
    let is_header = |row: &&Row| repeated_header_in(row).is_some() || sure_header_in(row).is_some();
    let rows = rows.iter().filter(|row| !is_header(row)).filter(is_row).collect_vec();
    let width = rows.iter().map(|row| row.tokens.len()).max()?;
    let column = |index: usize| rows.iter().map(move |row| row.at(index));
    let is_blank = |index: usize| column(index).all(Token::is_empty);
    let has_words = |index: usize| {
        let is_remark = |token: &Token| token.is_wordy() && token.length() > 2;
        // A header may have a word over the tallies, and own labels are words.
        column(index).filter(|token| is_remark(token)).count()
            > column(index).filter(|token| token.is_small_number()).count() / 2
    };
    let has_tallies = |index: usize| !is_blank(index) && column(index).all(is_tally);
    let past_labels = header.start + header.len;
    // Rows that have labels are one field longer than a header with no corner.
    let from = past_labels + usize::from(header.start == 0 && has_row_labels(&rows));
    (from..width).find(|&index| {
        let is_before_tallies = sought.is_puzzle() && index == from && has_tallies(index + 1);
        (is_blank(index) && !is_before_tallies) || has_words(index)
    })
}

fn is_cell(token: &Token) -> bool {
    !token.is_empty() && !token.is_wordy()
}

fn has_row_labels(rows: &[&Row]) -> bool {
    // A few are enough to tell, and the last rows may be tallies or a footer.
    let firsts = rows.iter().filter_map(|row| row.filled().next()).take(4).collect_vec();
    named_labels(&firsts).is_some() || firsts.iter().all(|first| first.is_wordy())
}

/// Where the tokens simply follow one another: how many of each row are the left grid's.
fn left_halves(
    rows: &[Row],
    header_row: usize,
    header: &Header,
    again: usize,
    sought: Sought,
) -> Vec<usize> {
    let below = rows[header_row + 1..].iter().filter(|row| !row.is_blank()).collect_vec();
    let cells_end = usize::from(has_row_labels(&below)) + header.len;
    let kept = |(index, row): (usize, &Row)| {
        let is_header = index == header_row || row.line.text == rows[header_row].line.text;
        let is_tallies = sought.is_puzzle() && row.tokens.iter().all(|token| !is_mark(token));
        match (is_header, is_tallies) {
            (true, _) => again,
            (_, true) => header.len,
            _ => cells_end + usize::from(sought.is_puzzle()),
        }
    };
    rows.iter().enumerate().map(kept).collect()
}

fn is_mark(token: &Token) -> bool {
    token.sort == Sort::Mark
}

/// With no labels on top: where the first of two grids ends, if the rows are twice as long as the
/// board is wide and have a gap or labels in the middle.
fn end_of_first(table: &Table, size: Size) -> Option<usize> {
    let rows = table.rows.iter().filter(|row| !row.is_blank() && !is_prose(&row.line.text));
    let rows = rows.collect_vec();
    let column = |index: usize| rows.iter().map(|row| row.at(index)).collect_vec();
    let margin = usize::from(named_labels(&column(0)).is_some());
    let end = margin + size.width();
    let length = mode(rows.iter().map(|row| row.tokens.len()))?;
    // Each grid may have labels and a gap.
    if size.width() <= 2 || !(2 * size.width()..2 * size.width() + 5).contains(&length) {
        return None;
    }
    let step =
        |row: &Row, index: usize| row.at(index).column.saturating_sub(row.at(index - 1).column);
    let is_apart = match table.aligned {
        true => column(end).iter().all(|token| token.is_empty()),
        false => {
            let mut whole = rows.iter().filter(|row| row.tokens.len() == length);
            whole.all(|row| step(row, end) > step(row, end - 1))
        }
    };
    (is_apart || named_labels(&column(end)).is_some()).then_some(end)
}
