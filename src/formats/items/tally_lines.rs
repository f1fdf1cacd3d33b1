//! The `rows:` and `columns:` lines, which give a puzzle's tallies apart from its grid.

use itertools::Itertools;

use crate::board::Axis;
use crate::error::{Error, Result, excerpt, message};
use crate::formats::grid::{Tallies, is_tally};
use crate::formats::table::{Token, letters};
use crate::formats::text::TextLine;
use crate::words::axis_named;

/// What may stand around the tallies.
const WRAPPING: [char; 12] = [' ', '\t', '[', ']', '{', '}', '(', ')', '"', ',', ';', '|'];
/// No name of an axis is longer, so a long line is not searched for one.
const LONGEST_NAME: usize = 60;

/// The axis that a line names and the text of its tallies, if it is such a line.
pub fn axis_and_tallies(line: &str) -> Option<(Axis, &str)> {
    let is_in_name = |c: char| c.is_alphabetic() || " \t_\"".contains(c);
    let line = line.trim_start_matches([' ', '\t', ',', ';']);
    let end = line.char_indices().take(LONGEST_NAME).find(|&(_, c)| !is_in_name(c))?.0;
    let (name, rest) = line.split_at(end);
    let value = rest.strip_prefix([':', '=']);
    let has_tallies = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '?');
    match (name.contains(char::is_alphabetic).then(|| axis_named(name))??, value) {
        (axis, Some(value)) => has_tallies(value).then_some((axis, value)),
        // With no colon, a row of a grid may be labelled "Row 1".
        (axis, None) => {
            let are_all_tallies =
                rest.chars().all(|c| c.is_ascii_digit() || c == '?' || WRAPPING.contains(&c));
            let has_blanks = [",,", ";;", "\t\t"]
                .iter()
                .any(|run| rest.trim_end_matches(WRAPPING).contains(run));
            let has_several = rest.split(WRAPPING).filter(|part| !part.is_empty()).count() > 2;
            (are_all_tallies && has_several && !has_blanks && !name.ends_with("\t\t"))
                .then_some((axis, rest))
        }
    }
}

/// One such line, as it was read.
pub struct TallyLine {
    pub line: TextLine,
    pub tallies: Tallies,
}

impl TallyLine {
    /// `value` is the end of the line.
    pub fn read(line: &TextLine, value: &str) -> Result<Self> {
        let bare = value.trim_matches(WRAPPING);
        let start = line.text.len() - value.trim_start_matches(WRAPPING).len();
        let mut column = line.text[..start].chars().count() + 1;
        // Between two commas a tally is hidden, but not between two spaces.
        let delimiter = [',', ';', '\t', '|'].into_iter().find(|&sign| bare.contains(sign));
        let mut tokens = Vec::new();
        for part in bare.split(delimiter.unwrap_or(' ')) {
            if delimiter.is_some() || !part.is_empty() {
                tokens.push(Token::new(part.trim().trim_matches(['"', '\'']), column));
            }
            column += part.chars().count() + 1;
        }
        if let [run] = &tokens[..]
            && run.length() > 2
        {
            tokens = letters(run).collect_vec();
        }
        let is_hidden =
            |token: &Token| ["null", "none"].contains(&token.text.to_lowercase().as_str());
        if let Some(token) = tokens.iter().find(|token| !is_tally(token) && !is_hidden(token)) {
            let cause = message!("error-not-a-tally", tally = excerpt(&token.text));
            return Err(line.blame(Some(token.column), Error::input(cause)));
        }
        Ok(Self { line: line.clone(), tallies: tokens.iter().map(Token::number).collect() })
    }
}
