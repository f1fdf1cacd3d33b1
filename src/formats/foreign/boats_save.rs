//! Saved games of Boats: lines of `KEY:length:value`. Two of the values are the halves of an id.

use super::boats_id::{NAME, read_clues, read_parameters};
use super::format::Format;
use super::scanner::Scanner;
use crate::error::{Error, Result, excerpt, message};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;

pub const FORMAT: Format = Format {
    name: NAME,
    may_open: |line| line.starts_with("SAVEFILE:"),
    has_signature: |_| true,
    signature_lines: 1,
    cut,
    read,
};

/// A line's key, the length that it states, and its value.
fn entry(line: &str) -> Option<(&str, usize, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    Some((key.trim(), length.parse().ok()?, value.trim_end()))
}

fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut saves = 0;
    lines.take_while(|line| {
        let opens = (FORMAT.may_open)(line);
        saves += usize::from(opens);
        saves == 1 && (opens || entry(line).is_some())
    })
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let game = value_of(lines, &["GAME"])?;
    if game[0].text.trim() != NAME {
        let cause = message!("error-save-of-other-game", game = excerpt(game[0].text.trim()));
        return Err(Error::input(cause).at(game[0].number, None, ""));
    }
    // PARAMS is for the next new game, if the player has changed the settings.
    let parameters = value_of(lines, &["CPARAMS", "PARAMS"])?;
    let mut scanner = Scanner::of_numbers(NAME, &parameters);
    let (size, fleet) = read_parameters(&mut scanner)?;
    scanner.expect_end()?;
    read_clues(&mut Scanner::of_numbers(NAME, &value_of(lines, &["DESC"])?), size, fleet)
}

/// The line of the first of `keys` that there is, with spaces in place of all but its value.
fn value_of(lines: &[TextLine], keys: &[&str]) -> Result<[TextLine; 1]> {
    let with_key = |wanted: &&str| {
        let entries = lines.iter().filter_map(|line| Some((line, entry(&line.text)?)));
        entries.into_iter().find(|(_, (key, ..))| key == wanted)
    };
    let Some((line, (_, length, value))) = keys.iter().find_map(with_key) else {
        let cause = message!("error-foreign-lacks", format = NAME, name = keys[keys.len() - 1]);
        return Err(Error::input(cause));
    };
    if value.len() != length {
        let cause = message!("error-save-length", stated = length, found = value.len());
        return Err(line.blame(None, Error::input(cause)));
    }
    let before = line.text.trim_end().len() - value.len();
    Ok([TextLine { number: line.number, text: " ".repeat(before) + value }])
}
