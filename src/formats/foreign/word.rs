//! Puzzles that are one word: our codes, Boats ids, and addresses.

use percent_encoding::percent_decode_str;

use super::{boats_id, pzprv3};
use crate::error::{Result, refuse};
use crate::formats::exact::{RETROGRADE_GENRE, from_code, from_link, is_code, is_link};
use crate::formats::text::TextLine;
use crate::puzzle::Puzzle;

/// Whether a text is a code, an id or an address.
pub(crate) fn is_word(text: &str) -> bool {
    let word = bare(text);
    boats_id::is_id(word) || is_link(word) || is_code(word)
}

/// A word without what a mail program or a spreadsheet has put around it.
fn bare(text: &str) -> &str {
    let word = text.trim().trim_end_matches([';', '\t']);
    let unwrapped = |(open, close): (char, char)| word.strip_prefix(open)?.strip_suffix(close);
    [('<', '>'), ('"', '"')].into_iter().find_map(unwrapped).unwrap_or(word)
}

pub fn from_word(line: &TextLine) -> Result<Puzzle> {
    let word = bare(&line.text);
    let with_text = |text: &str| TextLine { number: line.number, text: text.to_owned() };
    if boats_id::is_id(word) {
        return boats_id::read(&with_text(word));
    }
    if !is_link(word) {
        return from_code(word).map(Puzzle::new);
    }
    let address = percent_decode_str(word).decode_utf8_lossy();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    if page.split('?').next().is_some_and(|path| path.to_lowercase().contains("penpa")) {
        refuse!("error-penpa");
    }
    if boats_id::is_id(fragment) {
        return boats_id::read(&with_text(fragment));
    }
    // Other parameters may stand before the puzzle and after it.
    let mut parameters = page.split(['?', '&']).rev();
    let openings = ["battleship", RETROGRADE_GENRE, "pzprv3"];
    let query = parameters.find(|part| openings.iter().any(|opening| part.starts_with(opening)));
    let query = query.unwrap_or_default();
    match query.split_once('/') {
        Some((version, rest)) if version.starts_with("pzprv3") && is_whole_file(rest) => {
            let lines = query.split('/').map(|line| with_text(&line.replace('_', " ")));
            pzprv3::read(&lines.collect::<Vec<_>>())
        }
        Some((version, rest)) if version.starts_with("pzprv3") => from_link(rest).map(Puzzle::new),
        _ => from_link(query).map(Puzzle::new),
    }
}

/// Whether what follows `pzprv3/` is a file with a slash for each line end: its grid has spaces.
fn is_whole_file(text: &str) -> bool {
    text.split('/').skip(1).any(|line| line.contains([' ', '_']))
}
