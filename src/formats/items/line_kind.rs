//! What a line of a typed board is at first sight, before it is known what separates its cells.

use super::heading::{Key, key_of};
use super::wanted::Wanted;
use crate::formats::grid::is_tally;
use crate::formats::list;
use crate::formats::table::{
    LONGEST_ROW, Row, Sort, Token, is_capitalised, is_prose, is_title, letters, may_be_border,
    own_labels, rows_of_words, size_in, sure_header_in,
};
use crate::formats::text::TextLine;

/// A line with fewer numbers is a size, a count or a row.
const FEWEST_TALLIES: usize = 3;
/// A row of cells may have so many numbers at each end: a label and a tally.
const MARGIN: usize = 2;
/// A line of no more characters may be a name, such as `5B` or `#12`.
const LONGEST_SHORT: usize = 3;
/// So many words that are set in are the labels of the columns.
const FEWEST_WORDS: usize = 4;
/// So many different letters are labels too, and no ships.
const FEWEST_LETTERS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// A spreadsheet's empty row, which may be a row of blank water.
    EmptyFields,
    Heading(Key),
    /// A title, a footer or a comment.
    Text,
    /// A short title, or a row that has nothing but its label.
    Short,
    /// A ruled line, or a row of dashes.
    Border,
    Labels,
    /// The tallies of the columns, or a row whose marks are digits.
    Numbers,
    /// The same; or a row that has little but its labels and its tally.
    FewNumbers,
    /// A row of a grid, or an entry of a list.
    Row,
}

impl LineKind {
    pub fn of(line: &TextLine, wanted: Wanted) -> Self {
        let text = line.text.trim_matches([' ', '\t', ',', ';']);
        if text.is_empty() {
            return if line.is_blank() { Self::Blank } else { Self::EmptyFields };
        }
        if let Some((key, _)) = key_of(&line.text) {
            return Self::Heading(key);
        }
        if may_be_border(text) {
            return Self::Border;
        }
        let is_puzzle = matches!(wanted, Wanted::Puzzles);
        let kind = if is_puzzle && text.starts_with('%') {
            Self::Text
        } else if line.text.len() > LONGEST_ROW {
            if is_prose(text) { Self::Text } else { Self::Row }
        } else if is_mostly_marks(text) {
            Self::Row
        } else {
            Self::of_tokens(line, is_puzzle)
        };
        let is_entry = || !is_puzzle && list::is_list(std::slice::from_ref(line));
        if kind == Self::Text && is_entry() { Self::Row } else { kind }
    }

    fn of_tokens(line: &TextLine, is_puzzle: bool) -> Self {
        let mut row = rows_of_words(std::slice::from_ref(line)).remove(0);
        let is_set_in = line.text.starts_with([' ', '\t', ',', ';', '|']);
        let words = row.tokens.iter().filter(|token| token.is_wordy()).count();
        let all = row.tokens.len();
        let are_letters =
            all >= FEWEST_LETTERS && row.tokens.iter().all(|token| token.length() == 1);
        if ((is_set_in && words >= FEWEST_WORDS) || are_letters)
            && own_labels(&row.tokens.iter().collect::<Vec<_>>())
                .is_some_and(|own| !own.is_numeric())
        {
            return Self::Labels;
        }
        if is_title(&line.text) {
            return Self::Text;
        }
        let is_short = all == 1
            && row.tokens[0].length() <= LONGEST_SHORT
            && line.text.trim() == row.tokens[0].text;
        let is_padded_word =
            all == 1 && words == 1 && line.text.matches([',', ';', '\t', '|']).count() > MARGIN;
        if is_short || is_padded_word || size_in(line).is_some() {
            return Self::Short;
        }
        // The first word may be a row's label.
        let is_labelled_row = all > 2 && !row.tokens[1..].iter().any(Token::is_wordy);
        if let [run] = &row.tokens[..] {
            row.tokens = letters(run).collect();
        }
        if sure_header_in(&row).is_some() {
            return Self::Labels;
        }
        let is_text = !is_labelled_row && (is_prose(&line.text) || is_capitalised(&line.text));
        Self::of_numbers(&row, is_puzzle).unwrap_or(if is_text { Self::Text } else { Self::Row })
    }

    fn of_numbers(row: &Row, is_puzzle: bool) -> Option<Self> {
        // In a drawing, a dot is water.
        let may_be_tally =
            |token: &Token| is_tally(token) && (is_puzzle || token.sort != Sort::Mark);
        if row.tokens.len() < FEWEST_TALLIES || !row.tokens.iter().all(may_be_tally) {
            return None;
        }
        let is_count = |token: &Token| matches!(token.sort, Sort::Number(1..));
        let between_margins = row.tokens.get(MARGIN..row.tokens.len() - MARGIN).unwrap_or_default();
        let is_narrow = (1..=MARGIN).contains(&between_margins.len());
        let has_count_between = between_margins.iter().any(is_count);
        match row.tokens.iter().filter(|token| is_count(token)).count() {
            FEWEST_TALLIES.. if is_narrow || has_count_between => Some(Self::Numbers),
            _ if row.tokens.len() > FEWEST_TALLIES
                && row.tokens.iter().all(|token| token.sort != Sort::Mark) =>
            {
                (has_count_between || between_margins.len() <= MARGIN).then_some(Self::FewNumbers)
            }
            _ => None,
        }
    }

    /// Whether it may be a line of a grid or of a list.
    pub fn is_data(self) -> bool {
        !matches!(self, Self::Blank | Self::Heading(_) | Self::Text)
    }
}

/// The quick test that settles most rows.
fn is_mostly_marks(text: &str) -> bool {
    let marks = text.matches(['.', '~', '#', '_']).count();
    marks > LONGEST_SHORT && marks > text.chars().filter(|c| c.is_alphanumeric()).count()
}
