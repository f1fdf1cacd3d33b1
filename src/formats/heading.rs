//! The `fleet:`, `size:`, `rules:`, `id:` and `level:` lines that may go with a board.

use super::bytes::TextLine;
use super::json::rules_from_json;
use crate::error::{Error, Result};
use crate::logic::Level;
use crate::rules::{Rules, Stated, parse_lengths};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Fleet,
    Size,
    Rules,
    Id,
    Level,
    Code,
}

/// The key and the value of a heading line. A spreadsheet may have put separators around the value.
pub(super) fn key_of(line: &str) -> Option<(Key, &str)> {
    let padding = [' ', '\t', ',', ';'];
    let (word, value) = line.trim_start_matches(padding).split_once([':', '='])?;
    let keys = [
        ("fleet", Key::Fleet),
        ("ships", Key::Fleet),
        ("size", Key::Size),
        ("rules", Key::Rules),
        ("id", Key::Id),
        ("level", Key::Level),
        ("code", Key::Code),
    ];
    let (_, key) = keys
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word.trim_matches([' ', '"'])))?;
    let value = value.trim_matches(padding);
    let value = if word.starts_with('"') { value.trim_matches(['"', ' ']) } else { value };
    // "Fleet: B1-E1 …" opens a list, and "Fleet:" alone is a title.
    (key != Key::Fleet
        || (value.contains(|c: char| c.is_ascii_digit())
            && !value.contains(|c: char| c.is_alphabetic() && c != 'x')))
    .then_some((key, value))
}

/// Whether a line is of the sort that each board of a batch starts with.
pub(super) fn opens_board(line: &str) -> bool {
    matches!(key_of(line), Some((Key::Fleet | Key::Rules | Key::Id, _)))
}

#[derive(Default)]
pub(super) struct Heading {
    pub stated: Stated,
    pub id: Option<String>,
    pub level: Option<Level>,
}

impl Heading {
    /// Takes a line if it is a heading. `given` are the user's rules, which may stand for a name
    /// that is not built in.
    pub fn take(&mut self, line: &TextLine, given: Option<&Rules>) -> Result<bool> {
        let Some((key, value)) = key_of(&line.text) else { return Ok(false) };
        let column = line.text.find(value).map(|start| line.text[..start].chars().count() + 1);
        self.set(key, value, given).map_err(|error| line.blame(column, error))?;
        Ok(true)
    }

    fn set(&mut self, key: Key, value: &str, given: Option<&Rules>) -> Result<()> {
        match key {
            Key::Fleet => self.stated.lengths = Some(parse_lengths(value)?),
            Key::Size => self.stated.size = Some(value.parse()?),
            Key::Rules if value.starts_with('{') => {
                let json = serde_json::from_str(value).map_err(|error| {
                    Error::input(format!("the rules are not valid JSON: {error}"))
                })?;
                self.stated.rules = Some(rules_from_json(json, None)?);
            }
            Key::Rules => {
                let own = given.filter(|rules| rules.name == value || value.ends_with(".toml"));
                let named = || {
                    Rules::named(value).map_err(|error| {
                        error.about("pass a rule file with --rules, not in this line")
                    })
                };
                self.stated.rules = Some(own.cloned().map_or_else(named, Ok)?);
            }
            Key::Id => self.id = Some(value.to_owned()),
            // Other people's puzzles have grades of their own.
            Key::Level => self.level = value.parse().ok(),
            Key::Code => {}
        }
        Ok(())
    }
}
