//! The lines that may go with a board, such as `fleet:`, `variant:` and `rows:`.

use itertools::Itertools;

use super::fleet_line::{lengths_in, ships_in};
use super::tally_lines::{TallyLine, axis_and_tallies};
use crate::board::{Axis, PerAxis, Size};
use crate::error::{Error, Remedy, Result, excerpt, message};
use crate::formats::exact::rules_from_json;
use crate::formats::grid::Tallies;
use crate::formats::table::{Table, is_prose};
use crate::formats::text::TextLine;
use crate::logic::Level;
use crate::rules::{Rules, Stated, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Fleet,
    Size,
    Rules,
    Id,
    Level,
    Code,
    Rows,
    Cols,
    Variant,
    Givens,
}

impl Key {
    /// Whether it is of the sort that each board of a batch starts with.
    pub fn opens_board(self) -> bool {
        matches!(self, Self::Fleet | Self::Rules | Self::Id | Self::Variant)
    }
}

const KEYS: [(&str, Key); 7] = [
    ("size", Key::Size),
    ("rules", Key::Rules),
    ("id", Key::Id),
    ("level", Key::Level),
    ("code", Key::Code),
    ("variant", Key::Variant),
    ("givens", Key::Givens),
];

/// What a spreadsheet may have put around a line's key and value.
const PADDING: [char; 4] = [' ', '\t', ',', ';'];

/// The key and the value of a heading line.
pub fn key_of(line: &str) -> Option<(Key, &str)> {
    if let Some((axis, value)) = axis_and_tallies(line) {
        return Some((if axis == Axis::Row { Key::Rows } else { Key::Cols }, value));
    }
    if let Some(ships) = ships_in(line) {
        return Some((Key::Fleet, ships));
    }
    let (word, value) = line.trim_start_matches(PADDING).split_once([':', '='])?;
    let bare_word = word.trim_matches([' ', '"']);
    let mut value = value.trim_matches(PADDING);
    let is_quoted = word.starts_with('"');
    if is_quoted {
        value = value.trim_matches(['"', ' ']);
    }
    let is_called = |name: &str| name.eq_ignore_ascii_case(bare_word);
    if (is_called("variant") || is_called("fleet")) && names_fleet_of_shapes(value) {
        return Some((Key::Rules, value));
    }
    let (_, key) = KEYS.into_iter().find(|(name, _)| is_called(name))?;
    (key != Key::Variant || variant_in(value).is_some()).then_some((key, value))
}

/// Books count the tetrominoes and the pentominoes among the variants, and they are fleets too.
fn names_fleet_of_shapes(value: &str) -> bool {
    Rules::named(value).is_ok_and(|rules| rules.keeps_fleet)
}

/// The variant that a text such as `Digital Battleships` names. Any other is a title.
fn variant_in(value: &str) -> Option<Variant> {
    let named = value.split(|c: char| !c.is_alphabetic()).filter_map(|word| word.parse().ok());
    named.filter(|&variant| variant != Variant::Classic).exactly_one().ok()
}

/// What the heading lines of one board say.
#[derive(Default)]
pub struct Heading {
    pub stated: Stated,
    pub id: Option<String>,
    pub level: Option<Level>,
    pub variant: Variant,
    /// The `givens:` lines, which can be read once the labels are known.
    pub givens: Vec<TextLine>,
    tallies: PerAxis<Option<TallyLine>>,
    /// The keys that it has had, with their values.
    said: Vec<(Key, String)>,
}

impl Heading {
    /// A heading that states only these rules.
    pub fn stating(stated: Stated) -> Self {
        Self { stated, ..Self::default() }
    }

    /// Takes a line if it is a heading, and says whether it was. `users_rules` may stand for a name
    /// that is not built in.
    pub fn take(&mut self, line: &TextLine, users_rules: Option<&Rules>) -> Result<bool> {
        let Some((key, value)) = key_of(&line.text) else { return Ok(false) };
        match self.said.iter().find(|(said, _)| *said == key) {
            Some((_, before)) if before == value => return Ok(true),
            Some(_) if !matches!(key, Key::Id | Key::Level | Key::Code | Key::Givens) => {
                let name =
                    line.text.split([':', '=']).next().unwrap_or_default().trim_matches(PADDING);
                let cause = message!(
                    "error-stated-twice",
                    name = name.chars().take(20).collect::<String>()
                );
                return Err(line.blame(None, Error::input(cause)));
            }
            Some(_) => {}
            None => self.said.push((key, value.to_owned())),
        }
        let column = line.text.find(value).map(|start| line.text[..start].chars().count() + 1);
        self.set(key, line, value, users_rules).map_err(|error| line.blame(column, error))?;
        Ok(true)
    }

    fn set(
        &mut self,
        key: Key,
        line: &TextLine,
        value: &str,
        users_rules: Option<&Rules>,
    ) -> Result<()> {
        match key {
            Key::Fleet => self.stated.lengths = Some(lengths_in(value)?),
            Key::Size => self.stated.size = Some(value.parse()?),
            Key::Rules => self.stated.rules = Some(rules_in(value, users_rules)?),
            Key::Id => self.id = Some(value.to_owned()),
            // Other people's puzzles have grades of their own.
            Key::Level => self.level = value.parse().ok(),
            Key::Code => {}
            Key::Variant => self.variant = variant_in(value).unwrap_or_default(),
            Key::Givens => self.givens.push(line.clone()),
            Key::Rows => self.tallies.rows = Some(TallyLine::read(line, value)?),
            Key::Cols => self.tallies.cols = Some(TallyLine::read(line, value)?),
        }
        Ok(())
    }

    /// Whether a line gives the tallies of an axis. One number alone says how many lines there are.
    pub fn has_tallies(&self, axis: Axis) -> bool {
        self.tallies[axis].as_ref().is_some_and(|own| own.tallies.len() > 1)
    }

    /// The size that it states, or that its tallies give.
    pub fn size(&self) -> Option<Size> {
        let count = |axis: Axis| {
            Some(self.tallies[axis].as_ref()?.tallies.len()).filter(|&count| count > 1)
        };
        self.stated.size.or_else(|| Size::new(count(Axis::Col)?, count(Axis::Row)?).ok())
    }

    /// The tallies of a puzzle that has no grid, and so no given.
    pub fn tallies_without_grid(&mut self, rest: &Table) -> Option<PerAxis<Tallies>> {
        let has_grid = rest.lines().any(|line| !line.is_blank() && !is_prose(&line.text));
        if has_grid || !Axis::BOTH.into_iter().all(|axis| self.has_tallies(axis)) {
            return None;
        }
        Some(PerAxis {
            rows: self.tallies.rows.take()?.tallies,
            cols: self.tallies.cols.take()?.tallies,
        })
    }

    /// The tallies of a grid: those beside it, or else those of the heading. They must agree.
    pub fn all_tallies(
        &self,
        beside: PerAxis<Option<Tallies>>,
        size: Size,
    ) -> Result<PerAxis<Tallies>> {
        let of_axis = |axis: Axis| {
            let Some(own) = &self.tallies[axis] else {
                return Ok(beside[axis].clone().unwrap_or_default());
            };
            let found = own.tallies.len();
            let lines = size.count(axis);
            let cause = match &beside[axis] {
                Some(beside) if *beside == own.tallies || own.tallies == [Some(lines)] => {
                    return Ok(beside.clone());
                }
                Some(_) => message!("error-tallies-disagree"),
                None if found == lines => return Ok(own.tallies.clone()),
                None if axis == Axis::Row => {
                    message!("error-tally-column", tallies = found, rows = lines)
                }
                None => message!("error-tally-row", tallies = found, columns = lines),
            };
            Err(own.line.blame(None, Error::input(cause)))
        };
        Ok(PerAxis { rows: of_axis(Axis::Row)?, cols: of_axis(Axis::Col)? })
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
