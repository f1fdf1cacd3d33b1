//! Tells the rows of a grid whose cells are all written out. Each is held against all the others, as
//! `5B` is a title above ten columns and a row among two.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::fit::Fit;
use super::share::{HALF, QUARTER, THIRD, THREE_FIFTHS, THREE_QUARTERS, TWO_THIRDS};
use crate::formats::table::{
    Row, Sort, Token, has_bare_labels, is_capitalised, is_date, is_prose, sure_header_in,
};

/// In choosing the usual length, a row counts for the square of its own up to this. So a grid
/// outweighs many short lines, and one very long line does not outweigh a grid.
const TELLING_LENGTH: usize = 12;
/// A row of labels or tallies is shorter than a row of cells by up to a label and a tally a side.
const MARGIN: usize = 2;
const MARGIN_TOKENS: usize = 2 * MARGIN;
/// A word may be in two rows as a label, above the grid and below it.
const FEWEST_ROWS_OF_A_MARK: usize = 3;
/// A line of any other sign may be water, hidden tallies, equal tallies or a long ship.
const ORNAMENTS: [&str; 5] = ["*", "=", "+", "^", "★"];

/// What most rows of a grid whose cells are all written out are like.
pub struct Usual<'t> {
    /// How many tokens they have.
    length: usize,
    /// How many rows have about that many, and in how many of those each text stands.
    rows: usize,
    rows_with: FxHashMap<&'t str, usize>,
}

impl<'t> Usual<'t> {
    pub fn of(rows: &'t [Row]) -> Self {
        let is_words = |row: &&Row| HALF.is_passed(row.words(), row.filled().count());
        let possible = rows.iter().filter(|row| !row.is_blank() && !is_words(row)).collect_vec();
        let lengths = possible.iter().map(|row| row.filled().count()).sorted().dedup_with_count();
        let weight = |&(rows, length): &(usize, usize)| rows * length.min(TELLING_LENGTH).pow(2);
        let length = lengths.max_by_key(weight).map_or(0, |(_, length)| length);

        let mut usual = Self { length, rows: 0, rows_with: FxHashMap::default() };
        for row in possible.iter().filter(|row| row.filled().count().abs_diff(length) <= 1) {
            usual.rows += 1;
            for text in row.filled().map(|token| token.text.as_str()).sorted_unstable().dedup() {
                *usual.rows_with.entry(text).or_default() += 1;
            }
        }
        usual
    }

    /// Whether most tokens of an aligned table are in full rows. Where a grid's cells are blank,
    /// only its margins are.
    pub fn is_written_out(&self, all: &[Row]) -> bool {
        let rows = all.iter().filter(|row| sure_header_in(row).is_none());
        let (full, others): (Vec<&Row>, Vec<&Row>) =
            rows.clone().partition(|row| self.is_full(row));
        let tokens = |row: &Row| row.filled().count() - row.words();
        let in_full_rows: usize = full.iter().map(|row| tokens(row)).sum();
        // Water, or the sign for what is unknown, fills much of a grid; other numbers do not.
        let may_fill = |text: &str| text == "0" || !text.starts_with(|c: char| c.is_ascii_digit());
        let counts = full.iter().flat_map(|row| row.filled()).counts_by(|token| &token.text);
        let is_filled = counts
            .iter()
            .any(|(text, &count)| may_fill(text) && THIRD.is_reached(count, in_full_rows));
        // A pupil may have filled in some rows, and left the rest blank.
        let has_its_fields =
            |row: &&&Row| row.tokens.len() >= self.length && row.words() == 0 && !row.is_blank();
        let is_unfinished =
            others.iter().filter(has_its_fields).count() > MARGIN || has_bare_labels(all);
        full.len() > MARGIN
            && is_filled
            && !is_unfinished
            && THREE_FIFTHS.is_reached(in_full_rows, rows.map(tokens).sum())
    }

    /// Whether a row is about as long as usual, with few blanks in it.
    fn is_full(&self, row: &Row) -> bool {
        let places = row.tokens.iter().positions(|token| !token.is_empty());
        let extent = places.minmax().into_option().map_or(0, |(first, last)| last + 1 - first);
        let count = row.filled().count();
        count > MARGIN && count + MARGIN >= self.length && THREE_QUARTERS.is_reached(count, extent)
    }

    fn rows_with(&self, token: &Token) -> usize {
        self.rows_with.get(token.text.as_str()).copied().unwrap_or(0)
    }

    /// Whether a token is in at least half of the rows, as water is.
    fn is_common(&self, token: &Token) -> bool {
        let rows = self.rows_with(token);
        rows > 1 && HALF.is_reached(rows, self.rows)
    }

    /// A word that is in several rows is a mark, such as `true` or `<>`.
    fn is_rare_word(&self, token: &Token) -> bool {
        token.sort == Sort::Word && self.rows_with(token) < FEWEST_ROWS_OF_A_MARK
    }

    pub fn fits(&self, rows: &[Row]) -> Vec<Fit> {
        let mut fits = rows.iter().map(|row| self.fit(row)).collect_vec();
        join_cut_rows(&mut fits, rows, self);
        fits
    }

    fn fit(&self, row: &Row) -> Fit {
        let count = row.filled().count();
        if count == 0 {
            return Fit::Blank;
        }
        if row.is_title() {
            return Fit::Text;
        }
        if sure_header_in(row).is_some() {
            return Fit::Sure;
        }
        let common = row.filled().filter(|token| self.is_common(token)).count();
        let words = row.filled().filter(|token| self.is_rare_word(token)).count();
        // On a narrow board, a margin is less than half as long as a row.
        let is_long_enough = HALF.is_reached(count - words, self.length)
            || (words == 0 && count + MARGIN >= self.length);
        let has_blank_tallies = HALF.is_reached(row.tokens.len(), self.length)
            && row.filled().all(Token::is_small_number);
        if !is_long_enough && has_blank_tallies && count > MARGIN {
            return Fit::Doubtful;
        }
        if !is_long_enough || is_date(&row.line.text) || self.is_ornament(row) {
            return Fit::Text;
        }
        if words > 0 {
            return self.fit_with_words(row, words, common);
        }
        if is_cut_up_text(row) && !self.are_letters_marks(row, common) {
            return Fit::Text;
        }
        if count == self.length { Fit::Sure } else { self.fit_of_other_length(row) }
    }

    /// A row may have a word for its label or its caption, or a slip among its marks.
    fn fit_with_words(&self, row: &Row, words: usize, common: usize) -> Fit {
        let count = row.filled().count();
        let has_only_label =
            words == 1 && row.filled().next().is_some_and(|first| self.is_rare_word(first));
        let is_marks = row.filled().filter(|token| !token.is_small_number()).count() > words;
        let has_few_slips =
            HALF.is_reached(common, count - words) && !THIRD.is_reached(words, count);
        if has_few_slips || (is_marks && has_only_label && count == self.length) {
            Fit::Sure
        } else if words <= MARGIN && count - words + MARGIN_TOKENS >= self.length {
            Fit::Doubtful
        } else {
            Fit::Text
        }
    }

    /// Whether a line of letters, which was cut up as the rows were, is one of them.
    fn are_letters_marks(&self, row: &Row, common: usize) -> bool {
        let count = row.filled().count();
        let all_known = row.filled().all(|token| token.sort != Sort::Sign);
        let is_as_long = count.abs_diff(self.length) <= 1;
        // A title in capitals may have one letter that is the grid's mark.
        let is_all_letters = row.filled().all(|token| token.text.contains(char::is_alphabetic));
        let has_marks = common > usize::from(is_all_letters);
        match is_capitalised(&row.line.text) {
            true => is_as_long && common > 1 && all_known,
            false => HALF.is_reached(common, count) || (is_as_long && (has_marks || all_known)),
        }
    }

    /// Whether a row is one sign over and over, which the rows of the grid do not have.
    fn is_ornament(&self, row: &Row) -> bool {
        let Ok(sign) = row.filled().map(|token| &token.text).all_equal_value() else {
            return false;
        };
        let rows = self.rows_with.get(sign.as_str()).copied().unwrap_or(0);
        row.filled().count() > MARGIN_TOKENS
            && self.rows > MARGIN_TOKENS
            && rows < FEWEST_ROWS_OF_A_MARK
            && ORNAMENTS.contains(&sign.as_str())
    }

    /// A row of another length is ragged if it has the marks that the others have. Numbers that they
    /// do not have may be tallies, or shots.
    fn fit_of_other_length(&self, row: &Row) -> Fit {
        let commonest =
            row.filled().filter(|token| self.is_common(token)).counts_by(|token| &token.text);
        if commonest.values().any(|&count| TWO_THIRDS.is_reached(count, row.filled().count())) {
            return Fit::Sure;
        }
        let is_stranger = |token: &&Token| match token.sort {
            Sort::Number(_) => !self.is_common(token),
            _ => self.rows_with(token) < 2,
        };
        let has_fill = row.filled().any(|token| self.is_common(token) && !token.is_small_number());
        let all_numbers = row.filled().all(Token::is_small_number);
        let strangers = row.filled().filter(is_stranger).count();
        let most_strangers = if all_numbers { QUARTER } else { HALF };
        let is_strange = most_strangers.is_passed(strangers, row.filled().count());
        let is_among_marks = self.rows_with.iter().any(|(text, &rows)| {
            HALF.is_reached(rows, self.rows) && !text.starts_with(|c: char| c.is_ascii_digit())
        });
        if (is_strange && !has_fill) || (all_numbers && is_among_marks) {
            Fit::Doubtful
        } else {
            Fit::Sure
        }
    }
}

/// Whether a row's tokens are the letters of words. Its line may also have words that were cut off.
fn is_cut_up_text(row: &Row) -> bool {
    let text = &row.line.text;
    row.filled().all(|token| token.sort != Sort::Word)
        && row.filled().any(|token| token.text.starts_with(char::is_alphabetic))
        && (is_capitalised(text) || is_prose(text))
}

/// A few of the grid's marks right above or below it are a row that was cut short.
fn join_cut_rows(fits: &mut [Fit], rows: &[Row], usual: &Usual) {
    let is_cut_row = |row: &Row| {
        let is_fill = |token: &&Token| usual.is_common(token) && !token.is_small_number();
        row.filled().filter(is_fill).count() >= 2
            && row.filled().all(|token| token.is_small_number() || usual.rows_with(token) > 0)
            && !is_cut_up_text(row)
    };
    let forwards = (1..rows.len()).map(|index| (index, index - 1));
    let backwards = (1..rows.len()).rev().map(|index| (index - 1, index));
    for (index, beside) in forwards.chain(backwards) {
        if fits[index] == Fit::Text && fits[beside] == Fit::Sure && is_cut_row(&rows[index]) {
            fits[index] = Fit::Sure;
        }
    }
}
