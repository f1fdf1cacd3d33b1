//! The rule file: its stored form, its checks, and the rule sets that are built in.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Answers, Kind, Play, Rules, Shots, Touching};
use crate::board::{Labelling, Scheme, Shape, Size};
use crate::error::{Error, Message, Result, excerpt, message, printable, refuse};

/// The newest version of the format.
const FORMAT: u32 = 1;
/// The most shots that one ship or one turn fires: enough for every cell of the classic board.
const MAX_SHOTS: usize = 100;
/// The most mines that one player lays.
const MAX_MINES: usize = 100;

/// A rule set as it is stored: in TOML as a rule file, and in JSON inside a game record.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct RuleFile {
    format: Option<u32>,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    size: Option<NumberOrWord>,
    #[serde(default)]
    touching: Touching,
    #[serde(default)]
    mines: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    col_labels: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row_labels: Option<String>,
    #[serde(default)]
    ships: Vec<ShipEntry>,
    #[serde(default)]
    play: PlayTable,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a word in quotes")]
enum NumberOrWord {
    Number(usize),
    Word(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipEntry {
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

/// An error, and the path of the key that is at fault.
struct Mistake(Vec<String>, Error);

fn under<T>(path: &[&str], result: Result<T>) -> std::result::Result<T, Mistake> {
    result.map_err(|error| Mistake(path.iter().map(|&key| key.to_owned()).collect(), error))
}

fn require(path: &[&str], holds: bool, otherwise: Message) -> std::result::Result<(), Mistake> {
    under(path, if holds { Ok(()) } else { Err(Error::input(otherwise)) })
}

impl ShipEntry {
    fn kind(&self) -> Result<Kind> {
        let count = self.count.unwrap_or(1);
        let mut kind = match (self.length, self.shapes.is_empty()) {
            (None, true) => {
                refuse!("error-rule-file-no-shape")
            }
            (Some(length), true) => Kind::straight(count, length)?,
            (_, false) => Kind::new(
                count,
                self.shapes.iter().map(|text| Shape::parse(text)).collect::<Result<Vec<_>>>()?,
            )?,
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

impl RuleFile {
    pub fn of(rules: &Rules) -> Self {
        let ships = rules.kinds.iter().map(|kind| ShipEntry {
            name: kind.name(),
            count: Some(kind.count),
            length: None,
            diagonal: false,
            shapes: kind.shapes.iter().map(|shape| shape.drawing().join("/")).collect(),
            shots: Some(kind.shots),
        });
        let shots = match rules.play.shots {
            Shots::Fixed(shots) => NumberOrWord::Number(shots),
            Shots::Afloat => NumberOrWord::Word("afloat".into()),
            Shots::ByShip => NumberOrWord::Word("by-ship".into()),
        };
        Self {
            format: Some(FORMAT),
            name: Some(rules.name.clone()),
            about: None,
            size: Some(NumberOrWord::Word(format!(
                "{}x{}",
                rules.size.width(),
                rules.size.height()
            ))),
            touching: rules.touching,
            mines: rules.mines,
            col_labels: rules.labels.cols.as_ref().map(Scheme::to_string),
            row_labels: rules.labels.rows.as_ref().map(Scheme::to_string),
            ships: ships.collect(),
            play: PlayTable {
                players: Some(rules.play.players),
                shots: Some(shots),
                hit_shoots_again: Some(rules.play.hit_shoots_again),
                simultaneous: rules.play.simultaneous,
                answers: rules.play.answers,
            },
        }
    }

    pub fn rules(&self) -> Result<Rules> {
        self.checked().map_err(|Mistake(_, error)| error)
    }

    fn checked(&self) -> std::result::Result<Rules, Mistake> {
        let known = self.format.is_none_or(|format| format == FORMAT);
        require(&["format"], known, message!("error-rule-file-format"))?;
        let size = under(
            &["size"],
            match &self.size {
                None => Size::new(10, 10),
                Some(NumberOrWord::Number(side)) => Size::new(*side, *side),
                Some(NumberOrWord::Word(word)) => word.parse(),
            },
        )?;
        require(&["ships"], !self.ships.is_empty(), message!("error-rule-file-no-ships"))?;
        let kinds = self
            .ships
            .iter()
            .enumerate()
            .map(|(index, ship)| under(&["ships", &index.to_string()], ship.kind()));
        let name = self.name.as_deref().unwrap_or("custom");
        let mut rules = under(&["ships"], Rules::new(name, size, kinds.try_collect()?))?;
        require(
            &["mines"],
            self.mines <= MAX_MINES,
            message!("error-rule-file-mines", most = MAX_MINES),
        )?;
        let scheme = |text: &Option<String>| text.as_deref().map(str::parse).transpose();
        rules.labels.cols = under(&["col-labels"], scheme(&self.col_labels))?;
        rules.labels.rows = under(&["row-labels"], scheme(&self.row_labels))?;
        under(&["col-labels"], Labelling { rows: None, ..rules.labels.clone() }.on(size))?;
        under(&["row-labels"], rules.labels.on(size))?;
        let about = printable(self.about.as_deref().unwrap_or(""));
        Ok(Rules { about, touching: self.touching, mines: self.mines, play: self.play()?, ..rules })
    }

    fn play(&self) -> std::result::Result<Play, Mistake> {
        let PlayTable { players, shots, hit_shoots_again, simultaneous, answers } = &self.play;
        let players = players.unwrap_or(2);
        require(
            &["play", "players"],
            (2..=3).contains(&players),
            message!("error-rule-file-players"),
        )?;
        let shots = under(
            &["play", "shots"],
            match shots {
                None => Ok(Shots::Fixed(1)),
                Some(NumberOrWord::Number(shots @ 1..=MAX_SHOTS)) => Ok(Shots::Fixed(*shots)),
                Some(NumberOrWord::Word(word)) if word == "afloat" => Ok(Shots::Afloat),
                Some(NumberOrWord::Word(word)) if word == "by-ship" => Ok(Shots::ByShip),
                Some(_) => {
                    Err(Error::input(message!("error-rule-file-turn-shots", most = MAX_SHOTS)))
                }
            },
        )?;
        require(
            &["play", "answers"],
            self.mines == 0 || !answers.pooled(),
            message!("error-rule-file-pooled-mines"),
        )?;
        require(
            &["play", "shots"],
            shots != Shots::ByShip
                || *answers != Answers::Plain
                || self.touching == Touching::Never,
            message!("error-rule-file-unnamed-sinking"),
        )?;
        let hit_shoots_again = hit_shoots_again.unwrap_or(true);
        Ok(Play {
            players,
            shots,
            hit_shoots_again,
            simultaneous: *simultaneous,
            answers: *answers,
        })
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

fn located(error: Error, text: &str, offset: Option<usize>) -> Error {
    let Some(before) = offset.and_then(|offset| text.get(..offset)) else { return error };
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or("");
    error.at(before.matches('\n').count() + 1, Some(before[start..].chars().count() + 1), line)
}

struct BuiltIn {
    name: &'static str,
    text: &'static str,
    rules: OnceLock<Rules>,
}

impl BuiltIn {
    fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| {
            Rules::from_toml(self.text).expect("a test parses every built-in rule file")
        })
    }

    fn named(name: &str) -> Result<&'static Self> {
        BUILT_IN.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = BUILT_IN.iter().map(|entry| entry.name).join(", ");
            Error::input(message!("error-no-such-rule-set", name = excerpt(name), names = names))
        })
    }
}

/// The default rule set first, then the others by name.
static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/rules");
    let entries = FILES.files().filter_map(|file| {
        Some(BuiltIn {
            name: file.path().file_stem()?.to_str()?,
            text: file.contents_utf8()?,
            rules: OnceLock::new(),
        })
    });
    entries.sorted_by_key(|entry| (entry.name != "classic", entry.name)).collect()
});

impl Rules {
    /// A built-in rule set, such as `classic`, `mini` or `bent`.
    ///
    /// # Errors
    /// If there is none of that name; the message lists them.
    pub fn named(name: &str) -> Result<Self> {
        Ok(BuiltIn::named(name)?.rules().clone())
    }

    /// Reads the text of a rule file.
    ///
    /// # Errors
    /// If it has a mistake or an unknown key; the message gives the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let file: RuleFile = toml::from_str(text).map_err(|error| {
            let cause = message!("error-rule-file-syntax", reason = error.message().trim());
            located(Error::input(cause), text, error.span().map(|span| span.start))
        })?;
        file.checked().map_err(|Mistake(path, error)| located(error, text, offset_of(text, &path)))
    }

    pub(crate) fn classic() -> &'static Self {
        BUILT_IN[0].rules()
    }

    pub(crate) fn built_in() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter().map(BuiltIn::rules)
    }

    /// The file of a built-in rule set, with its comments.
    pub(crate) fn source(name: &str) -> Result<&'static str> {
        Ok(BuiltIn::named(name)?.text)
    }
}

impl Default for Rules {
    /// The classic rules: 10×10, with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells.
    fn default() -> Self {
        Self::classic().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn built_in_files_parse_and_survive_being_stored() {
        assert_eq!(BUILT_IN.len(), 13);
        for entry in BUILT_IN.iter() {
            let rules = entry.rules();
            assert_eq!(rules.name, entry.name);
            assert_eq!(
                RuleFile::of(rules).rules().unwrap(),
                Rules { about: String::new(), ..rules.clone() }
            );
        }
    }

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
        assert_eq!((kinds.len(), kinds[0].count, kinds[0].names.join("/")), (1, 2, "a/b".into()));
    }
}
