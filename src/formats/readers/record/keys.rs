//! Takes the lines of a record that start with a key: `players:`, `seed:`, the labels, and
//! `fleet Red:`.

use crate::board::Labels;
use crate::error::{Error, Result, message};
use crate::formats::table::is_prose;
use crate::formats::text::TextLine;
use crate::words::{Sense, Senses, Vocabulary};

/// The keys, of a record or of any board, whose value cannot hold a `#`.
const PLAIN_KEYS: [&str; 6] = ["rules", "size", "fleet", "ships", "seed", "players"];

/// A name in a `players:` or a `fleet` line.
pub struct Declared<'a> {
    pub name: &'a str,
    pub line: &'a TextLine,
}

/// One player's fleet, not yet read.
#[derive(Clone)]
pub struct FleetLines {
    pub owner: String,
    /// The `fleet` line, whole.
    pub first: TextLine,
    /// What follows its colon, in its own columns, and the lines below.
    pub lines: Vec<TextLine>,
}

impl FleetLines {
    /// Places an error in the fleet. One in the `fleet` line quotes all of that line.
    pub fn blame(&self, error: Error) -> Error {
        error.at(self.first.number, None, "").quoting(self.first.number, &self.first.text)
    }
}

pub enum Entry<'a> {
    /// A line that has been taken in full.
    Setting,
    Fleet(FleetLines),
    Other(&'a TextLine),
}

/// What the keyed lines say, and each line in its order.
pub struct Keys<'a> {
    pub labels: Labels,
    pub seed: Option<u64>,
    pub declared: Vec<Declared<'a>>,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Keys<'a> {
    pub fn take(lines: &'a [TextLine], labels: Labels, vocabulary: Vocabulary) -> Result<Self> {
        let mut keys = Self { labels, seed: None, declared: Vec::new(), entries: Vec::new() };
        for line in lines {
            let entry = keys.entry(line, vocabulary).map_err(|error| line.blame(None, error))?;
            keys.entries.push(entry);
        }
        Ok(keys)
    }

    fn entry(&mut self, line: &'a TextLine, vocabulary: Vocabulary) -> Result<Entry<'a>> {
        let Some((key, value)) = key_and_value(&line.text) else { return Ok(Entry::Other(line)) };
        match key.to_lowercase().as_str() {
            "seed" => {
                let seed =
                    value.trim().parse().map_err(|_| Error::input(message!("error-bad-seed")))?;
                self.seed = Some(seed);
            }
            "col-labels" => self.labels.cols = value.parse()?,
            "row-labels" => self.labels.rows = value.parse()?,
            _ if Senses::within(vocabulary, key).has(Sense::Players) => {
                let names = value.split([',', ';']).map(str::trim).filter(|name| !name.is_empty());
                self.declared.extend(names.map(|name| Declared { name, line }));
            }
            _ => {
                let Some(name) = fleet_owner(key, vocabulary) else {
                    return Ok(Entry::Other(line));
                };
                self.declared.push(Declared { name, line });
                return Ok(Entry::Fleet(fleet_in(line, name, value)));
            }
        }
        Ok(Entry::Setting)
    }
}

fn fleet_in(line: &TextLine, owner: &str, value: &str) -> FleetLines {
    let indent = line.text.chars().count() - value.chars().count();
    let rest = TextLine { number: line.number, text: " ".repeat(indent) + value };
    let is_written = !rest.is_blank()
        && !value.trim_start().starts_with("# ")
        && !value.trim_start().starts_with("//");
    let is_row = value.trim_start().starts_with("# ") && !is_prose(value);
    let lines = if is_written || is_row { vec![rest] } else { Vec::new() };
    FleetLines { owner: owner.to_owned(), first: line.clone(), lines }
}

/// The key before a line's first colon, without a bullet or a number, and all that follows it.
fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let key = key.trim().trim_start_matches(|c: char| c.is_ascii_digit() || ".)-*• ".contains(c));
    (!key.starts_with(['#', '/'])).then_some((key, value))
}

/// The name in `fleet Red`, `Red fleet` or `Red's fleet`.
fn fleet_owner(key: &str, vocabulary: Vocabulary) -> Option<&str> {
    let is_fleet = |word: &str| Senses::within(vocabulary, word).has(Sense::Fleet);
    let (first, rest) = key.split_once([' ', '\t'])?;
    if is_fleet(first) {
        return Some(rest.trim().trim_start_matches("of "));
    }
    let (owner, last) = key.rsplit_once([' ', '\t'])?;
    let owner = owner.trim_end();
    is_fleet(last).then(|| owner.strip_suffix("'s").or(owner.strip_suffix("’s")).unwrap_or(owner))
}

/// Whether a line names the players, or one of them with a fleet.
pub fn names_players(text: &str) -> bool {
    key_and_value(text).is_some_and(|(key, value)| {
        let starts_with_fleet =
            key.split_once(' ').is_some_and(|(first, _)| Senses::of(first).has(Sense::Fleet));
        Senses::of(key).has(Sense::Players)
            || starts_with_fleet
            || (fleet_owner(key, Vocabulary::All).is_some() && value.contains('-'))
    })
}

/// Cuts the comment off a line such as `rules: mini  # for beginners`.
pub fn without_comment_on_key(mut line: TextLine) -> TextLine {
    let is_plain = line.text.split_once(':').is_some_and(|(key, value)| {
        PLAIN_KEYS.contains(&key.trim().to_lowercase().as_str())
            && !value.trim_start().starts_with('{')
    });
    let numbers_nothing = |&(start, _): &(usize, &str)| {
        !line.text[start + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let hash = line.text.match_indices('#').find(numbers_nothing).map(|(start, _)| start);
    if is_plain && let Some(start) = hash.into_iter().chain(line.text.find("//")).min() {
        line.text.truncate(start);
    }
    line
}
