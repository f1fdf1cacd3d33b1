//! The `fleet:`, `size:`, `rules:`, `id:` and `level:` lines that may go with a board.

use crate::error::{Error, Remedy, Result, excerpt, message};
use crate::formats::exact::rules_from_json;
use crate::formats::text::TextLine;
use crate::logic::Level;
use crate::rules::{Rules, Stated, parse_lengths};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Fleet,
    Size,
    Rules,
    Id,
    Level,
    Code,
}

const KEYS: [(&str, Key); 7] = [
    ("fleet", Key::Fleet),
    ("ships", Key::Fleet),
    ("size", Key::Size),
    ("rules", Key::Rules),
    ("id", Key::Id),
    ("level", Key::Level),
    ("code", Key::Code),
];

/// What a spreadsheet may have put around a line's key and value.
const PADDING: [char; 4] = [' ', '\t', ',', ';'];

/// The key and the value of a heading line.
pub fn key_of(line: &str) -> Option<(Key, &str)> {
    let (word, value) = line.trim_start_matches(PADDING).split_once([':', '='])?;
    let bare_word = word.trim_matches([' ', '"']);
    let (_, key) = KEYS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(bare_word))?;
    let mut value = value.trim_matches(PADDING);
    let is_quoted = word.starts_with('"');
    if is_quoted {
        value = value.trim_matches(['"', ' ']);
    }
    // "Fleet: B1-E1 …" opens a list, and "Fleet:" alone is a title.
    if key == Key::Fleet && !looks_like_lengths(value) {
        return None;
    }
    Some((key, value))
}

fn looks_like_lengths(value: &str) -> bool {
    value.contains(|c: char| c.is_ascii_digit())
        && !value.contains(|c: char| c.is_alphabetic() && c != 'x')
}

/// Whether a line is of the sort that each board of a batch starts with.
pub fn opens_board(line: &str) -> bool {
    matches!(key_of(line), Some((Key::Fleet | Key::Rules | Key::Id, _)))
}

/// What the heading lines of one board say.
#[derive(Default)]
pub struct Heading {
    pub stated: Stated,
    pub id: Option<String>,
    pub level: Option<Level>,
}

impl Heading {
    /// Takes a line if it is a heading, and says whether it was. `users_rules` may stand for a name
    /// that is not built in.
    pub fn take(&mut self, line: &TextLine, users_rules: Option<&Rules>) -> Result<bool> {
        let Some((key, value)) = key_of(&line.text) else { return Ok(false) };
        let column = line.text.find(value).map(|start| line.text[..start].chars().count() + 1);
        self.set(key, value, users_rules).map_err(|error| line.blame(column, error))?;
        Ok(true)
    }

    fn set(&mut self, key: Key, value: &str, users_rules: Option<&Rules>) -> Result<()> {
        match key {
            Key::Fleet => self.stated.lengths = Some(parse_lengths(value)?),
            Key::Size => self.stated.size = Some(value.parse()?),
            Key::Rules => self.stated.rules = Some(rules_in(value, users_rules)?),
            Key::Id => self.id = Some(value.to_owned()),
            // Other people's puzzles have grades of their own.
            Key::Level => self.level = value.parse().ok(),
            Key::Code => {}
        }
        Ok(())
    }
}

/// The rules that a `rules:` line spells out in JSON, or names.
fn rules_in(value: &str, users_rules: Option<&Rules>) -> Result<Rules> {
    if value.starts_with('{') {
        let json = serde_json::from_str(value).map_err(|reason| {
            Error::input(message!("error-rules-line-not-json", reason = reason.to_string()))
        })?;
        return rules_from_json(json, None);
    }
    match users_rules {
        Some(rules) if rules.name == value || value.ends_with(".toml") => Ok(rules.clone()),
        _ => Rules::named(value).map_err(|_| not_built_in(value)),
    }
}

fn not_built_in(name: &str) -> Error {
    let names: Vec<&str> = Rules::built_in().map(Rules::name).collect();
    let cause =
        message!("error-rules-line-unknown", name = excerpt(name), names = names.join(", "));
    Error::input(cause).with_remedy(Remedy::RuleFile)
}
