//! Parses a board or a rule set from JSON.

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::board::{Grid, Mark, Shape, Size};
use crate::error::{Argument, Error, Note, Result, excerpt, message, printable, refuse};
use crate::formats::table::{Row, Table, Token, is_date, is_prose};
use crate::formats::text::{TextLine, plain};
use crate::logic::Level;
use crate::rules::{Kind, RuleFile, Rules, Stated, Touching, Variant};

/// The keys of our own results that hold cells or grids. They are no clues.
const RESULT_KEYS: [&str; 7] = ["other", "fix", "conflict", "steps", "faults", "unsure", "shots"];
/// An error or a note names at most this many keys.
const MOST_KEYS_NAMED: usize = 12;

/// A whole number, which spreadsheets and scripts may have written as `3.0` or `"3"`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Value")]
struct Whole(usize);

impl TryFrom<Value> for Whole {
    /// serde puts it among its own reasons, which are English.
    type Error = String;

    fn try_from(value: Value) -> std::result::Result<Self, String> {
        if let Some(Ok(whole)) = value.as_u64().map(usize::try_from) {
            return Ok(Self(whole));
        }
        match value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()) {
            Some(number) if number.fract() == 0.0 && number >= 0.0 => Ok(Self(number as usize)),
            _ => Err(format!("expected a whole number, not {}", excerpt(&value.to_string()))),
        }
    }
}

/// The keys of the placement rules.
#[derive(Deserialize)]
#[serde(expecting = "an object that holds rules")]
struct RulesKeys {
    name: Option<String>,
    #[serde(default)]
    touching: Touching,
    #[serde(default)]
    mines: Whole,
    #[serde(default)]
    shapes: Vec<KindKeys>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object that holds a kind of ship")]
struct KindKeys {
    name: Option<String>,
    count: Whole,
    /// Drawings in `#` and `.`, with `/` between the rows.
    forms: Vec<String>,
}

impl KindKeys {
    fn kind(&self) -> Result<Kind> {
        let shapes: Vec<Shape> = self.forms.iter().map(|form| Shape::parse(form)).try_collect()?;
        Ok(Kind::new(self.count.0, shapes)?.named(self.name.as_deref()))
    }
}

/// A name, a whole rule file, or the placement rules alone.
pub fn rules_from_json(value: Value, size: Option<Size>) -> Result<Rules> {
    let invalid = |reason: serde_json::Error| {
        Error::input(message!("error-json-rules", reason = reason.to_string()))
    };
    if let Some(name) = value.as_str() {
        return Rules::named(name);
    }
    if value.get("ships").is_some() {
        return serde_json::from_value::<RuleFile>(value).map_err(invalid)?.rules();
    }
    let keys: RulesKeys = serde_json::from_value(value).map_err(invalid)?;
    let name = keys.name.as_deref().unwrap_or("custom");
    let base = Rules::named(name).unwrap_or_default();
    let size = size.unwrap_or(base.size);
    let kinds: Vec<Kind> = keys.shapes.iter().map(KindKeys::kind).try_collect()?;
    let own = if kinds.is_empty() { base.with_size(size)? } else { Rules::new(name, size, kinds)? };
    Ok(Rules {
        name: printable(name),
        touching: keys.touching,
        mines: keys.mines.0.min(own.size.area()),
        keeps_fleet: base.keeps_fleet,
        labels: base.labels,
        ..own
    })
}

/// A puzzle, a fleet or a shot chart, as its keys have it.
#[derive(Deserialize)]
pub struct JsonBoard {
    id: Option<Value>,
    level: Option<Value>,
    width: Option<Whole>,
    height: Option<Whole>,
    fleet: Option<Vec<Whole>>,
    rows: Option<Vec<Option<Whole>>>,
    cols: Option<Vec<Option<Whole>>>,
    #[serde(alias = "board")]
    grid: Option<Vec<Value>>,
    ships: Option<Value>,
    rules: Option<Value>,
    #[serde(default)]
    solution: Option<IgnoredAny>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
    /// The line of its input at which it starts.
    #[serde(skip)]
    line: usize,
}

impl JsonBoard {
    /// Parses one object, and hands it to `read` with what it states about its rules. An error that
    /// has no place gets the line at which the object starts.
    pub fn read<T>(lines: &[TextLine], read: impl FnOnce(&Self, Stated) -> Result<T>) -> Result<T> {
        let mut board = Self::parse(lines)?;
        board.line = lines[0].number;
        let result = board.take_stated().and_then(|stated| read(&board, stated));
        result.map_err(|error| error.at(board.line, None, ""))
    }

    fn parse(lines: &[TextLine]) -> Result<Self> {
        let parsed = match lines {
            [only] => serde_json::from_str(&only.text),
            _ => serde_json::from_str(&lines.iter().map(|line| &line.text).join("\n")),
        };
        parsed.map_err(|error| {
            let line = &lines[error.line().clamp(1, lines.len()) - 1];
            let cause = message!("error-json-unreadable", reason = reason_for(&error));
            line.blame(Some(error.column().max(1)), Error::input(cause))
        })
    }

    fn take_stated(&mut self) -> Result<Stated> {
        let size = match (self.width, self.height) {
            (Some(width), Some(height)) => Some(Size::new(width.0, height.0)?),
            _ => None,
        };
        let rules = self.rules.take().map(|rules| rules_from_json(rules, size)).transpose()?;
        let lengths =
            self.fleet.as_ref().map(|fleet| fleet.iter().map(|length| length.0).collect());
        Ok(Stated { rules, size, lengths })
    }

    pub fn id(&self) -> Option<String> {
        self.id.as_ref().map(|id| printable(&text_of(id)))
    }

    /// `None` for another program's grade too.
    pub fn level(&self) -> Option<Level> {
        self.level.as_ref()?.as_str()?.parse().ok()
    }

    /// `None` for a writer's own label too.
    pub fn variant(&self) -> Option<Variant> {
        self.unknown.get("variant")?.as_str()?.parse().ok()
    }

    pub fn row_tallies(&self) -> Option<Vec<Option<usize>>> {
        self.rows.as_deref().map(numbers)
    }

    pub fn col_tallies(&self) -> Option<Vec<Option<usize>>> {
        self.cols.as_deref().map(numbers)
    }

    /// The keys that it has, for an error that says which it lacks.
    pub fn keys(&self) -> String {
        let own = [
            ("id", self.id.is_some()),
            ("width", self.width.is_some()),
            ("height", self.height.is_some()),
            ("fleet", self.fleet.is_some()),
            ("rows", self.rows.is_some()),
            ("cols", self.cols.is_some()),
            ("grid", self.grid.is_some()),
            ("ships", self.ships.is_some()),
            ("solution", self.solution.is_some()),
        ];
        let own = own.into_iter().filter_map(|(key, is_there)| is_there.then_some(key));
        listed(self.unknown.keys().map(String::as_str).chain(own))
    }

    /// The note on the keys that a puzzle is read without, though they look like clues. `own_key`
    /// is that of its variant's grid.
    pub fn note_on_other_clues(&self, own_key: Option<&str>) -> Option<Note> {
        let is_read =
            |key: &str| Some(key) == own_key || (key == "variant" && self.variant().is_some());
        let is_clue = |(key, value): &(&String, &Value)| {
            !RESULT_KEYS.contains(&key.as_str()) && !is_read(key) && looks_like_clues(key, value)
        };
        let mut keys =
            self.unknown.iter().filter(is_clue).map(|(key, _)| key.as_str()).collect_vec();
        if self.ships.is_some() && self.fleet.is_none() {
            keys.push("ships");
        }
        if keys.is_empty() {
            return None;
        }
        let cause = message!(
            "note-json-other-clues",
            keys = listed(keys.iter().copied()),
            count = keys.len()
        );
        Some(Note::new(cause))
    }

    pub fn has_grid(&self) -> bool {
        self.grid.is_some()
    }

    /// The cells of each ship as row and column, if `ships` is such a list.
    pub fn ships(&self) -> Option<Vec<Vec<[u64; 2]>>> {
        Deserialize::deserialize(self.ships.as_ref()?).ok()
    }

    /// The grid, if it is a rectangle in the standard glyphs.
    pub fn plain_grid(&self) -> Option<Grid<Mark>> {
        let rows: Vec<&str> =
            self.grid.as_ref()?.iter().map(Value::as_str).collect::<Option<_>>()?;
        let width = rows.iter().map(|row| row.len()).all_equal_value().ok()?;
        let size = Size::new(width, rows.len()).ok()?;
        let mut marks = Vec::with_capacity(size.area());
        for row in &rows {
            for byte in row.bytes() {
                marks.push(Mark::from_glyph(byte.into())?);
            }
        }
        Some(Grid::from_fn(size, |cell| marks[size.index(cell)]))
    }

    /// The grid in any marks. Its rows are strings, or lists of marks.
    pub fn table(&self) -> Result<Table> {
        let Some(rows) = &self.grid else { refuse!("error-json-no-grid", keys = self.keys()) };
        Ok(Table { rows: rows.iter().map(|row| self.row(row)).collect(), aligned: false })
    }

    /// The rows of a grid under another key, if that holds a list with anything in it.
    pub fn rows_of(&self, key: &str) -> Option<Vec<Row>> {
        let rows = self.unknown.get(key)?.as_array().filter(|rows| !rows.is_empty())?;
        Some(rows.iter().map(|row| self.row(row)).collect())
    }

    fn row(&self, row: &Value) -> Row {
        Row {
            tokens: cells_of(row).iter().map(|cell| token_for(cell)).collect(),
            line: TextLine { number: self.line, text: String::new() },
        }
    }
}

/// Some keys in quotes; of very many, the first.
fn listed<'k>(keys: impl Iterator<Item = &'k str>) -> String {
    let mut quoted = keys.take(MOST_KEYS_NAMED + 1).map(excerpt).collect_vec();
    if quoted.len() > MOST_KEYS_NAMED {
        quoted[MOST_KEYS_NAMED] = "…".to_owned();
    }
    if quoted.is_empty() { "{}".to_owned() } else { quoted.join(", ") }
}

/// Whether an unknown key is named as clues are, or holds numbers or marks in some order.
fn looks_like_clues(key: &str, value: &Value) -> bool {
    fn is_data(value: &Value) -> bool {
        match value {
            Value::Number(_) | Value::Array(_) | Value::Object(_) => true,
            Value::String(text) => text.chars().count() < 3 || !is_prose(text),
            Value::Null | Value::Bool(_) => false,
        }
    }
    let key = key.to_lowercase();
    let is_named_so = ["hint", "given", "clue", "variant"].iter().any(|stem| key.contains(stem));
    match value {
        Value::Array(items) => items.iter().any(is_data) || (is_named_so && !items.is_empty()),
        Value::Object(entries) => {
            entries.values().any(Value::is_array) || (is_named_so && !entries.is_empty())
        }
        Value::String(text) => {
            is_named_so || (text.contains(['\n', '/']) && !is_prose(text) && !is_date(text))
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => false,
    }
}

/// serde's reason, without its own idea of the place.
fn reason_for(error: &serde_json::Error) -> Argument {
    if error.is_eof() {
        return message!("error-json-cut-short").into();
    }
    let reason = error.to_string();
    reason.split(" at line ").next().unwrap_or(&reason).into()
}

fn numbers(tallies: &[Option<Whole>]) -> Vec<Option<usize>> {
    tallies.iter().map(|tally| tally.map(|tally| tally.0)).collect()
}

/// A string without its quotes, or any other value as it is written.
fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The text of each cell in one row of a grid.
fn cells_of(row: &Value) -> Vec<String> {
    match row {
        Value::Array(cells) => cells.iter().map(text_of).collect(),
        Value::String(text) if is_spaced(text) => text.split(' ').map(str::to_owned).collect(),
        Value::String(text) => plain(text).chars().map(String::from).collect(),
        other => vec![text_of(other)],
    }
}

/// Whether every second character is a space, as in `# . #`.
fn is_spaced(text: &str) -> bool {
    text.len() > 2 && text.chars().skip(1).step_by(2).all(|c| c == ' ')
}

/// The rows are not aligned, so a blank cell must be written out.
fn token_for(cell: &str) -> Token {
    Token::new(if cell.trim().is_empty() { "." } else { cell }, 0)
}
