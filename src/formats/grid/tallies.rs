//! Reads a row or a column of tallies.

use std::ops::Range;

use itertools::Itertools;

use crate::formats::table::{Row, Sort, Token};

/// One for each line; `None` where it is hidden.
pub type Tallies = Vec<Option<usize>>;

/// What people write for a hidden tally, beside nothing at all.
const HIDDEN: [&str; 10] = ["?", "-", "–", "—", "_", ".", "·", "*", "x", "X"];

/// Whether a token may be a tally: a number, or a sign for a hidden one.
pub fn is_tally(token: &Token) -> bool {
    token.is_empty() || token.is_small_number() || HIDDEN.contains(&token.text.as_str())
}

/// Whether a token is a tally and hardly a cell.
pub fn is_telling(token: &Token) -> bool {
    token.is_small_number() || token.text == "?"
}

/// Whether some tokens are meant as tallies, even if a few are mistyped.
pub fn are_meant_as_tallies(tokens: &[&Token]) -> bool {
    let telling = tokens.iter().filter(|token| is_telling(token)).count();
    let mistyped = tokens.iter().filter(|token| !is_tally(token)).count();
    telling > mistyped
}

/// A row's tokens without a caption at either end, such as `Sum:`.
pub fn without_captions(row: &Row) -> Vec<&Token> {
    let is_caption = |token: &&Token| {
        (token.sort == Sort::Word && token.text.contains(char::is_alphabetic) && token.length() > 2)
            || token.text == "Σ"
    };
    let mut tokens = row.filled().skip_while(is_caption).collect_vec();
    while tokens.last().is_some_and(is_caption) {
        tokens.pop();
    }
    tokens
}

/// Where a grid's cells are in its rows.
pub struct Columns {
    /// Their indices, if the table is aligned.
    pub span: Option<Range<usize>>,
    pub width: usize,
    pub height: usize,
    /// How many labels and tallies stand before the cells and after them.
    pub before: usize,
    pub after: usize,
}

impl Columns {
    /// A token for each column from a row of tallies; `None` if the row does not have one each.
    pub fn tallies_in<'t>(&self, row: &'t Row) -> Option<Vec<&'t Token>> {
        let tokens = without_captions(row);
        let Some(span) = &self.span else { return self.counted(&tokens) };
        let lined_up = span.clone().map(|index| row.at(index)).collect_vec();
        let is_in_span = |token: &&Token| lined_up.iter().any(|&own| std::ptr::eq(own, *token));
        let outside = tokens.iter().copied().filter(|token| !is_in_span(token)).collect_vec();
        if outside.is_empty() {
            return Some(lined_up);
        }
        // The row may lack the empty fields that would line it up.
        let places =
            row.tokens.iter().positions(|token| tokens.iter().any(|&own| std::ptr::eq(own, token)));
        let (first, last) = places.minmax().into_option()?;
        let is_unbroken = last + 1 - first == tokens.len() && tokens.len() == self.width;
        if is_unbroken && tokens.iter().all(|token| token.number() <= Some(self.height)) {
            return Some(tokens);
        }
        self.are_corners(&outside, &lined_up).then_some(lined_up)
    }

    /// The tallies among tokens that simply follow one another. Any more than there are columns
    /// must be corners, in just one way.
    fn counted<'t>(&self, tokens: &[&'t Token]) -> Option<Vec<&'t Token>> {
        let extra = tokens.len().checked_sub(self.width)?;
        let ways = (0..=extra.min(self.before)).filter(|leading| extra - leading <= self.after);
        let without_corners = |leading: usize| {
            let tallies = &tokens[leading..leading + self.width];
            let corners = [&tokens[..leading], &tokens[leading + self.width..]].concat();
            self.are_corners(&corners, tallies).then(|| tallies.to_vec())
        };
        ways.filter_map(without_corners).exactly_one().ok()
    }

    /// Whether each token only fills a corner, or is the total of the tallies. One total may be
    /// more than they add up to, as a tally may be hidden or mistyped.
    fn are_corners(&self, tokens: &[&Token], tallies: &[&Token]) -> bool {
        let sum: usize =
            tallies.iter().filter_map(|tally| tally.number()).fold(0, usize::saturating_add);
        let numbers = tokens.iter().filter_map(|token| token.number());
        let has_only_totals = match numbers.filter(|&number| number != sum).at_most_one() {
            Ok(Some(total)) => total > self.height && total > sum,
            Ok(None) => true,
            Err(_) => false,
        };
        has_only_totals && tokens.iter().all(|token| token.text != "?")
    }
}

pub fn values_of(tokens: &[&Token]) -> Tallies {
    tokens.iter().map(|token| token.number()).collect()
}
