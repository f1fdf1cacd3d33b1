//! Tells the lines that are titles or footers however the cells are set apart. They take no part in
//! choosing how that is.

use itertools::Itertools;

use super::glyphs::is_mark;
use super::prose::{is_capitalised, is_date, is_prose};
use super::tokens::{Token, words};
use crate::formats::text::TextLine;
use crate::limits::MAX_SIDE;

/// A line of this many words and nothing else may be the labels of the columns.
const FEWEST_LABELS: usize = 4;
/// A smaller number may be the mark of a ship of that length.
const SHORTEST_SIDE: usize = 5;
/// No row whose cells are set apart by spaces, or by nothing, has more bytes.
pub const LONGEST_ROW: usize = 2000;
/// A longer run of digits may be tallies or a row.
const LONGEST_NUMBERING: usize = 2;
/// A legend explains a few marks, each in a few tokens.
const LONGEST_LEGEND: usize = 200;

pub fn is_title(line: &str) -> bool {
    if !line.contains(char::is_alphabetic) {
        return is_date(line);
    }
    if line.len() > LONGEST_ROW {
        return is_prose(line);
    }
    if is_legend(line) {
        return true;
    }
    let tokens = words(&line.replace([',', ';', '|', '"'], " "));
    // The first word may be a row's label.
    let has_later_word = tokens.iter().skip(1).any(is_title_word);
    // As in "Class 5B" and "Puzzle 3 of 10".
    let is_short_word = |token: &Token| token.is_wordy() && token.length() <= 3;
    let is_phrase =
        tokens.first().is_some_and(is_title_word) && tokens.iter().skip(1).any(is_short_word);
    (has_later_word || is_phrase)
        && tokens.iter().map(|token| &token.text).all_unique()
        && !may_be_labels(line, &tokens)
        && !has_remark(line, &tokens)
}

fn may_be_labels(line: &str, tokens: &[Token]) -> bool {
    let is_set_in = line.starts_with([' ', '\t', ',', ';', '|']);
    tokens.iter().all(|token| token.text.starts_with(char::is_alphabetic))
        && (tokens.len() >= FEWEST_LABELS || is_set_in)
}

/// Whether a line is labels, tallies or a row of blank cells, with a remark after them.
fn has_remark(line: &str, tokens: &[Token]) -> bool {
    let inside = line.trim_matches([' ', '\t', ',', ';', '|']);
    let has_blank_cells =
        inside.matches([',', ';', '|', '\t']).count() >= FEWEST_LABELS || inside.contains("    ");
    let before_words = tokens.iter().take_while(|token| !token.is_wordy()).count();
    before_words >= FEWEST_LABELS || (has_blank_cells && before_words > 0)
}

/// Whether a line explains the marks, as `# = ship, . = water` does.
pub fn is_legend(line: &str) -> bool {
    let has_word = || {
        line.split(|c: char| !c.is_alphabetic())
            .any(|run| run.chars().count() > 3 && is_lower_case_word(run))
    };
    let has_sign = [" = ", ",=,", ";=;", "\t=\t"].iter().any(|sign| line.contains(sign))
        || line.matches('=').count() > 1;
    // A legend may also stand beside a row.
    let is_alone =
        || line.split('=').next().is_some_and(|first| words(first).len() <= FEWEST_LABELS);
    line.len() <= LONGEST_LEGEND
        && is_alone()
        && has_sign
        && !line.contains(['[', '{'])
        && has_word()
}

/// Whether a token is a word or a year, and not a run of marks.
fn is_title_word(token: &Token) -> bool {
    let bare = token.text.trim_matches(['(', ')', ':', '!', '?']).trim_end_matches('.');
    let is_year = bare.len() == 4
        && bare.starts_with("20")
        && !bare.starts_with("200")
        && token.number().is_some();
    let is_letters = bare.chars().all(|c| c.is_alphabetic() || c == '\'');
    is_year
        || is_date(bare)
        || (is_letters && (is_capitalised(bare) || (is_prose(bare) && is_lower_case_word(bare))))
}

/// Whether some letters are in lower case or capitalised, and not all of them are marks.
fn is_lower_case_word(letters: &str) -> bool {
    letters.contains(char::is_lowercase)
        && !letters.chars().all(|letter| is_mark(&letter.to_string()))
}

/// The line that numbers a board or states its size or class, as `1)`, `#12`, `8x8` and `5B` do
/// above it. The rows are not numbered so.
pub fn numbering_in(lines: &[TextLine]) -> Option<usize> {
    let is_numbering = |word: &str| {
        let digits =
            word.strip_prefix('#').or(word.strip_suffix([')', '.', ':'])).unwrap_or_default();
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut filled = lines.iter().filter(|line| !line.is_blank() && !is_title(&line.text));
    let first = filled.next()?;
    let is_class = |text: &str| {
        let letter = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        text.starts_with(|c: char| c.is_ascii_digit())
            && letter.len() == 1
            && ("A"..="H").contains(&letter)
    };
    let is_alone =
        || !filled.filter_map(|line| line.text.split_whitespace().next()).any(is_numbering);
    // A line such as `fleet:`, which has been taken out, does not stand between two rows.
    let is_above_heading = first.text.trim().bytes().all(|byte| byte.is_ascii_digit())
        && first.text.trim().len() <= LONGEST_NUMBERING
        && lines.iter().all(|line| line.number != first.number + 1);
    (size_in(first).is_some()
        || is_above_heading
        || is_class(first.text.trim())
        || (is_numbering(first.text.trim()) && is_alone()))
    .then_some(first.number)
}

/// The two sides that a line such as `10 10` or `8x12` states, if it is one. A first row's label is
/// not so big, and the marks of a row have blank cells between them or before them.
pub fn size_in(line: &TextLine) -> Option<(usize, usize)> {
    let text = line.text.trim_end_matches([' ', '\t', ',', ';']);
    let is_times = |c: char| "xX×*х".contains(c);
    let (one, other) = match text.split_once(is_times) {
        Some((one, other)) => (one.trim(), other.trim()),
        None => text.split_once([' ', '\t', ',', ';'])?,
    };
    let side =
        |part: &str| part.parse().ok().filter(|side| (SHORTEST_SIDE..=MAX_SIDE).contains(side));
    side(one).zip(side(other))
}
