//! Tells the rows of a grid whose cells may be blank: by what a row has, and where it has it.

use itertools::Itertools;

use super::fit::Fit;
use super::sought::Sought;
use crate::formats::table::{Row, Sort, Token, is_legend, mode, sure_header_in};

/// A count, a size or a label with its tally has no more tokens; a row of cells has more fields.
const MARGIN: usize = 2;

/// What most rows of such a table have in common.
pub struct Sparse {
    /// The index of the column in which most rows end, as they do in their tallies.
    last_column: Option<usize>,
    /// The index of the first column that has anything in it.
    first_column: usize,
    has_word_labels: bool,
    /// Whether the rows spell out their empty fields, so that a line with none is no row.
    has_even_fields: bool,
    are_marks_digits: bool,
}

fn last_of(row: &Row) -> Option<usize> {
    row.tokens.iter().rposition(|token| !token.is_empty())
}

fn starts_with_word(row: &Row) -> bool {
    row.filled().next().is_some_and(Token::is_wordy)
}

impl Sparse {
    pub fn of(rows: &[Row], sought: Sought) -> Self {
        let rows = rows.iter().filter(|row| !row.is_blank() && !row.is_title()).collect_vec();
        let is_most = |count: usize| 2 * count > rows.len();
        let ends =
            rows.iter().filter(|row| row.words() == 0).filter_map(|row| last_of(row)).counts();
        let last_column = ends.into_iter().find(|&(last, count)| last > MARGIN && is_most(count));
        let firsts =
            rows.iter().filter_map(|row| row.tokens.iter().position(|token| !token.is_empty()));

        let fields = mode(rows.iter().map(|row| row.tokens.len())).unwrap_or(0);
        let ends_in_blank = |row: &&&Row| {
            row.tokens.len() == fields && row.tokens.last().is_some_and(Token::is_empty)
        };
        // Letters may be labels.
        let is_sign =
            |token: &&Token| token.sort == Sort::Mark && !token.text.contains(char::is_alphabetic);
        let signs = rows.iter().flat_map(|row| row.filled()).filter(is_sign).count();
        Self {
            last_column: last_column.map(|(last, _)| last),
            first_column: firsts.min().unwrap_or(0),
            has_word_labels: is_most(rows.iter().filter(|row| starts_with_word(row)).count()),
            has_even_fields: fields > MARGIN + 1
                && 3 * rows.iter().filter(ends_in_blank).count() > rows.len(),
            are_marks_digits: !sought.is_puzzle() && signs <= MARGIN,
        }
    }

    pub fn fit(&self, row: &Row) -> Fit {
        let count = row.filled().count();
        // The first word may be a label.
        let words = row.words() - usize::from(starts_with_word(row) && count > 1);
        let has_mark = row.filled().any(|token| !token.is_wordy() && !token.is_small_number());
        let ends_as_rows_do = last_of(row) == self.last_column && words <= 1;
        let is_in_margin = count <= MARGIN && row.tokens.len() <= self.first_column + MARGIN;
        match count {
            0 => Fit::Blank,
            _ if row.is_title() => Fit::Text,
            _ if ends_as_rows_do || sure_header_in(row).is_some() => Fit::Sure,
            1 if words == 1 && self.has_word_labels => Fit::Doubtful,
            _ if self.has_even_fields && row.tokens.len() <= MARGIN && !has_mark => Fit::Text,
            _ if 3 * words > count || is_legend(&row.line.text) => Fit::Text,
            // As in "Puzzle,12".
            _ if starts_with_word(row) && !self.has_word_labels && count <= MARGIN + 1 => {
                Fit::Doubtful
            }
            _ if has_mark || (self.are_marks_digits && !is_in_margin) => Fit::Sure,
            _ => Fit::Doubtful,
        }
    }
}
