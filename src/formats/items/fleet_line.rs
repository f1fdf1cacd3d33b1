//! The line that says which ships a board has: `fleet: 3 2 1`, in any of the languages.

use itertools::Itertools;

use crate::error::Result;
use crate::rules::parse_lengths;
use crate::words::{is_and, is_fleet_word};

/// No word for a fleet is longer, so a long line is not searched for one.
const LONGEST_NAME: usize = 30;

/// The text of the ships, if a line names the fleet and goes on with their lengths.
/// `Fleet: B1-E1 …` opens a list, and `Fleet:` alone is a title.
pub fn ships_in(line: &str) -> Option<&str> {
    let line = line.trim_matches([' ', '\t', ',', ';']).trim_matches('"');
    let is_in_name = |c: char| c.is_alphabetic() || c == ' ';
    let end = line.char_indices().take(LONGEST_NAME).find(|&(_, c)| !is_in_name(c))?.0;
    let (name, rest) = line.split_at(end);
    if name.len() < "ship".len() || !is_fleet_word(name) {
        return None;
    }
    let after_colon = rest.strip_prefix([':', '=']);
    let ships = after_colon.unwrap_or(rest).trim_matches([' ', '\t', ',', ';', '"']);
    let has_other_words =
        parts(ships).any(|part| part.contains(|c: char| c.is_alphabetic() && c != 'x'));
    let is_told = ships.contains(|c: char| c.is_ascii_digit() || c == '#') && !has_other_words;
    // One number is a count or a title, as in "Ships: 10" and "Fleet 2", but for our own way to
    // write a fleet of one ship.
    let is_our_own = after_colon.is_some() && name.trim() == "fleet";
    let fewest = if after_colon.is_some() { 2 } else { 3 };
    (is_told && (is_our_own || parts(ships).nth(fewest - 1).is_some())).then_some(ships)
}

fn parts(ships: &str) -> impl Iterator<Item = &str> {
    let is_joining_word = |part: &str| part.starts_with(char::is_alphabetic) && is_and(part);
    let parts = ships.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
    parts.filter(move |part| !part.is_empty() && !is_joining_word(part))
}

/// The lengths, which may be numbers or ships drawn as `###`.
pub fn lengths_in(ships: &str) -> Result<Vec<usize>> {
    let as_number = |part: &str| match part.bytes().all(|byte| byte == b'#') {
        true => part.len().to_string(),
        false => part.to_owned(),
    };
    parse_lengths(&parts(ships).map(as_number).join(" "))
}
