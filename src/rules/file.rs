//! The rule file: its stored form, and the checks that make a rule set of it.

use serde::{Deserialize, Serialize};

use super::set::CUSTOM;
use super::{Answers, Kind, Play, Rules, Shots, Touching};
use crate::board::{Labelling, Scheme, Shape, Size};
use crate::error::{Error, Message, Result, message, printable, refuse};

/// The newest version of the format.
const FORMAT: u32 = 1;
/// The most shots that one ship or one turn fires: enough for every cell of the classic board.
const MAX_SHOTS: usize = 100;
/// The most mines that one player lays.
const MAX_MINES: usize = 100;
/// The side of the board in a file that gives no size: that of the classic board.
const DEFAULT_SIDE: usize = 10;

/// A rule set as it is stored: in TOML as a rule file, and in JSON inside a game record.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct RuleFile {
    format: Option<u32>,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    size: Option<NumberOrWord>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keep_fleet: bool,
    #[serde(default)]
    touching: Touching,
    #[serde(default)]
    mines: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    col_labels: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row_labels: Option<String>,
    #[serde(default)]
    ships: Vec<ShipTable>,
    #[serde(default)]
    play: PlayTable,
}

/// The value of `size` or of `shots`, which may be either.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a word in quotes")]
enum NumberOrWord {
    Number(usize),
    Word(String),
}

/// One `[[ships]]` table.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonal: bool,
    #[serde(default)]
    shapes: Vec<String>,
    shots: Option<usize>,
}

/// The `[play]` table.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct PlayTable {
    players: Option<usize>,
    shots: Option<NumberOrWord>,
    hit_shoots_again: Option<bool>,
    #[serde(default)]
    simultaneous: bool,
    #[serde(default)]
    answers: Answers,
}

/// An error, and the key that is at fault.
struct Mistake {
    /// The keys and the indices that lead to it from the top of the file.
    path: Vec<String>,
    error: Error,
}

impl Mistake {
    fn at(path: &[&str], error: Error) -> Self {
        Self { path: path.iter().map(|&key| key.to_owned()).collect(), error }
    }

    /// A value that the format does not allow.
    fn bad_value(path: &[&str], cause: Message) -> Self {
        Self::at(path, Error::input(cause))
    }
}

impl ShipTable {
    fn of(kind: &Kind) -> Self {
        Self {
            name: kind.name(),
            count: Some(kind.count),
            length: None,
            diagonal: false,
            shapes: kind.shapes.iter().map(|shape| shape.drawing().join("/")).collect(),
            shots: Some(kind.shots),
        }
    }

    fn kind(&self) -> Result<Kind> {
        let count = self.count.unwrap_or(1);
        let mut kind = if self.shapes.is_empty() {
            let Some(length) = self.length else { refuse!("error-rule-file-no-shape") };
            Kind::straight(count, length)?
        } else {
            let shapes = self.shapes.iter().map(|drawing| Shape::parse(drawing));
            Kind::new(count, shapes.collect::<Result<Vec<Shape>>>()?)?
        };
        if self.length.is_some_and(|length| length != kind.size()) {
            refuse!("error-rule-file-length", cells = kind.size());
        }
        if self.diagonal {
            let slanted = Shape::checked(Shape::diagonal(kind.size()).cells().to_vec())?;
            kind = Kind::new(count, kind.shapes.into_iter().chain([slanted]))?;
        }
        kind.shots = self.shots.unwrap_or(1);
        if !(1..=MAX_SHOTS).contains(&kind.shots) {
            refuse!("error-rule-file-ship-shots", most = MAX_SHOTS);
        }
        Ok(kind.named(self.name.as_deref()))
    }
}

impl PlayTable {
    fn of(play: &Play) -> Self {
        let shots = match play.shots {
            Shots::Fixed(shots) => NumberOrWord::Number(shots),
            Shots::Afloat => NumberOrWord::Word("afloat".into()),
            Shots::ByShip => NumberOrWord::Word("by-ship".into()),
        };
        Self {
            players: Some(play.players),
            shots: Some(shots),
            hit_shoots_again: Some(play.hit_shoots_again),
            simultaneous: play.simultaneous,
            answers: play.answers,
        }
    }

    /// `None` if the value is not one that the format allows.
    fn shots(&self) -> Option<Shots> {
        match &self.shots {
            None => Some(Play::default().shots),
            Some(NumberOrWord::Number(shots @ 1..=MAX_SHOTS)) => Some(Shots::Fixed(*shots)),
            Some(NumberOrWord::Word(word)) if word == "afloat" => Some(Shots::Afloat),
            Some(NumberOrWord::Word(word)) if word == "by-ship" => Some(Shots::ByShip),
            Some(_) => None,
        }
    }
}

impl RuleFile {
    pub fn of(rules: &Rules) -> Self {
        let size = format!("{}x{}", rules.size.width(), rules.size.height());
        Self {
            format: Some(FORMAT),
            name: Some(rules.name.clone()),
            about: None,
            size: Some(NumberOrWord::Word(size)),
            keep_fleet: rules.keeps_fleet,
            touching: rules.touching,
            mines: rules.mines,
            col_labels: rules.labels.cols.as_ref().map(Scheme::to_string),
            row_labels: rules.labels.rows.as_ref().map(Scheme::to_string),
            ships: rules.kinds.iter().map(ShipTable::of).collect(),
            play: PlayTable::of(&rules.play),
        }
    }

    /// The rule set, if the file has no mistake.
    pub fn rules(&self) -> Result<Rules> {
        self.checked().map_err(|mistake| mistake.error)
    }

    fn checked(&self) -> std::result::Result<Rules, Mistake> {
        if self.format.is_some_and(|format| format != FORMAT) {
            return Err(Mistake::bad_value(&["format"], message!("error-rule-file-format")));
        }
        let size = self.size().map_err(|error| Mistake::at(&["size"], error))?;
        let name = self.name.as_deref().unwrap_or(CUSTOM);
        let rules = Rules::new(name, size, self.kinds()?)
            .map_err(|error| Mistake::at(&["ships"], error))?;
        if self.mines > MAX_MINES {
            let cause = message!("error-rule-file-mines", most = MAX_MINES);
            return Err(Mistake::bad_value(&["mines"], cause));
        }
        Ok(Rules {
            about: printable(self.about.as_deref().unwrap_or("")),
            keeps_fleet: self.keep_fleet,
            touching: self.touching,
            mines: self.mines,
            labels: self.labels(size)?,
            play: self.play()?,
            ..rules
        })
    }

    fn size(&self) -> Result<Size> {
        match &self.size {
            None => Size::new(DEFAULT_SIDE, DEFAULT_SIDE),
            Some(NumberOrWord::Number(side)) => Size::new(*side, *side),
            Some(NumberOrWord::Word(word)) => word.parse(),
        }
    }

    fn kinds(&self) -> std::result::Result<Vec<Kind>, Mistake> {
        if self.ships.is_empty() {
            return Err(Mistake::bad_value(&["ships"], message!("error-rule-file-no-ships")));
        }
        let mut kinds = Vec::new();
        for (index, ship) in self.ships.iter().enumerate() {
            let in_this_table = |error| Mistake::at(&["ships", &index.to_string()], error);
            kinds.push(ship.kind().map_err(in_this_table)?);
        }
        Ok(kinds)
    }

    fn labels(&self, size: Size) -> std::result::Result<Labelling, Mistake> {
        let in_cols = |error| Mistake::at(&["col-labels"], error);
        let in_rows = |error| Mistake::at(&["row-labels"], error);
        let scheme = |text: &Option<String>| text.as_deref().map(str::parse).transpose();
        let labels = Labelling {
            cols: scheme(&self.col_labels).map_err(in_cols)?,
            rows: scheme(&self.row_labels).map_err(in_rows)?,
        };
        // The columns are checked alone first, so that the mistake is put on the right line.
        Labelling { rows: None, ..labels.clone() }.on(size).map_err(in_cols)?;
        labels.on(size).map_err(in_rows)?;
        Ok(labels)
    }

    fn play(&self) -> std::result::Result<Play, Mistake> {
        let mistake = |key, cause| Err(Mistake::bad_value(&["play", key], cause));
        let usual = Play::default();
        let answers = self.play.answers;
        let players = self.play.players.unwrap_or(usual.players);
        if !matches!(players, 2 | 3) {
            return mistake("players", message!("error-rule-file-players"));
        }
        let Some(shots) = self.play.shots() else {
            return mistake("shots", message!("error-rule-file-turn-shots", most = MAX_SHOTS));
        };
        if self.mines > 0 && answers.pooled() {
            return mistake("answers", message!("error-rule-file-pooled-mines"));
        }
        if shots == Shots::ByShip && answers == Answers::Plain && self.touching != Touching::Never {
            return mistake("shots", message!("error-rule-file-unnamed-sinking"));
        }
        Ok(Play {
            players,
            shots,
            hit_shoots_again: self.play.hit_shoots_again.unwrap_or(usual.hit_shoots_again),
            simultaneous: self.play.simultaneous,
            answers,
        })
    }
}

impl Rules {
    /// Reads the text of a rule file.
    ///
    /// # Errors
    /// If it has a mistake or an unknown key; the message gives the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let file: RuleFile = toml::from_str(text).map_err(|error| {
            let cause = message!("error-rule-file-syntax", reason = error.message().trim());
            located(Error::input(cause), text, error.span().map(|span| span.start))
        })?;
        file.checked()
            .map_err(|Mistake { path, error }| located(error, text, offset_of(text, &path)))
    }
}

/// The byte offset of the value at `path`, or of as much of the path as the text has.
fn offset_of(text: &str, path: &[String]) -> Option<usize> {
    let root = toml::de::DeTable::parse(text).ok()?;
    let mut value = root.get_ref().get(path.first()?.as_str())?;
    for key in &path[1..] {
        let inner = match key.parse::<usize>() {
            Ok(index) => value.get_ref().get(index),
            Err(_) => value.get_ref().get(key.as_str()),
        };
        value = inner.unwrap_or(value);
    }
    Some(value.span().start)
}

/// The error with the line and the column of a byte offset in `text`, if there is one.
fn located(error: Error, text: &str, offset: Option<usize>) -> Error {
    let Some(before) = offset.and_then(|offset| text.get(..offset)) else { return error };
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = before.matches('\n').count() + 1;
    let column = before[line_start..].chars().count() + 1;
    error.at(line, Some(column), text[line_start..].lines().next().unwrap_or(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let ship = "[[ships]]\nlength = 2\n";
        for (text, line, cause) in [
            (format!("size = 5\ncolour = 3\n{ship}"), 2, "unknown field `colour`"),
            (format!("\n\nsize = 51\n{ship}"), 3, "1 to 50"),
            (format!("{ship}[[ships]]\nshapes = [\"#.#\"]\n"), 3, "one piece"),
            (format!("{ship}[play]\n\nshots = \"many\"\n"), 5, "afloat"),
            (format!("touching = \"maybe\"\n{ship}"), 1, "corners"),
        ] {
            let error = Rules::from_toml(&text).unwrap_err();
            assert_eq!(error.place().map(|place| place.line), Some(line), "{error}");
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn ships_of_one_shape_become_one_kind() {
        let text = "[[ships]]\nname = 'a'\nlength = 3\n[[ships]]\nname = 'b'\nshapes = ['#/#/#']\n";
        let kinds = Rules::from_toml(text).unwrap().kinds;
        assert_eq!(kinds.len(), 1);
        assert_eq!(kinds[0].count, 2);
        assert_eq!(kinds[0].names, ["a", "b"]);
    }
}
