//! Reads puzzles and fleets from JSON.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::bytes::TextLine;
use super::table::{Row, Table, Token};
use super::{Drawn, Reader};
use crate::board::{Cell, Grid, Labelling, Mark, Shape, Ship, Size};
use crate::error::{Error, Result, printable, refuse_verbatim};
use crate::puzzle::Puzzle;
use crate::rules::{Drawing, DrawnShip, Kind, RuleFile, Rules, Stated, Touching};

/// The placement rules, in full.
#[derive(Deserialize)]
struct RulesWire {
    name: Option<String>,
    #[serde(default)]
    touching: Touching,
    #[serde(default)]
    mines: Whole,
    #[serde(default)]
    shapes: Vec<KindWire>,
}

#[derive(Deserialize)]
struct KindWire {
    name: Option<String>,
    count: Whole,
    /// Drawings in `#` and `.`, with `/` between the rows.
    forms: Vec<String>,
}

/// A puzzle, a fleet or a shot chart. Unknown keys are ignored.
#[derive(Deserialize)]
struct BoardWire {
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
}

/// A whole number, which spreadsheets and scripts may have written as `3.0` or `"3"`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Value")]
struct Whole(usize);

impl TryFrom<Value> for Whole {
    type Error = String;

    fn try_from(value: Value) -> std::result::Result<Self, String> {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let whole = number
            .filter(|number| number.fract() == 0.0 && *number >= 0.0)
            .map(|number| Self(number as usize));
        whole.ok_or_else(|| {
            format!("expected a whole number, not {}", crate::error::excerpt(&value.to_string()))
        })
    }
}

/// A name, the placement rules, or a whole rule file.
pub(super) fn rules_from_json(value: Value, size: Option<Size>) -> Result<Rules> {
    let bad = |error| Error::input(format!("the rules are not valid: {error}"));
    if let Some(name) = value.as_str() {
        return Rules::named(name);
    } else if value.get("ships").is_some() {
        return serde_json::from_value::<RuleFile>(value).map_err(bad)?.rules();
    }
    let wire: RulesWire = serde_json::from_value(value).map_err(bad)?;
    let name = wire.name.as_deref().unwrap_or("custom");
    let base = Rules::named(name).unwrap_or_default();
    let kind = |wire: &KindWire| {
        let shapes: Vec<Shape> = wire.forms.iter().map(|form| Shape::parse(form)).try_collect()?;
        Ok(Kind::new(wire.count.0, shapes)?.named(wire.name.as_deref()))
    };
    let own = match wire.shapes.iter().map(kind).collect::<Result<Vec<_>>>()? {
        kinds if kinds.is_empty() => base.with_size(size.unwrap_or(base.size))?,
        kinds => Rules::new(name, size.unwrap_or(base.size), kinds)?,
    };
    Ok(Rules {
        name: printable(name),
        touching: wire.touching,
        mines: wire.mines.0.min(own.size.area()),
        labels: base.labels,
        ..own
    })
}

impl BoardWire {
    fn parse(lines: &[TextLine]) -> Result<Self> {
        let parsed = match lines {
            [only] => serde_json::from_str(&only.text),
            _ => serde_json::from_str(&lines.iter().map(|line| &line.text).join("\n")),
        };
        parsed.map_err(|error| {
            let line = &lines[error.line().clamp(1, lines.len()) - 1];
            let cause = error.to_string();
            let cause = if error.is_eof() {
                "it is cut short"
            } else {
                cause.split(" at line ").next().unwrap_or(&cause)
            };
            line.blame(
                Some(error.column().max(1)),
                Error::input(format!("the JSON cannot be read: {cause}")),
            )
        })
    }

    fn stated(&mut self) -> Result<Stated> {
        let size = self
            .width
            .zip(self.height)
            .map(|(width, height)| Size::new(width.0, height.0))
            .transpose()?;
        let rules = self.rules.take().map(|rules| rules_from_json(rules, size)).transpose()?;
        Ok(Stated {
            rules,
            size,
            lengths: self.fleet.as_ref().map(|fleet| fleet.iter().map(|length| length.0).collect()),
        })
    }

    /// The grid, whose rows are strings or lists of marks.
    fn table(&self, line: &TextLine) -> Result<Table> {
        let Some(rows) = &self.grid else { refuse_verbatim!("the JSON has no `grid`") };
        let mark = |value: &Value| {
            Token::new(&value.as_str().map_or_else(|| value.to_string(), str::to_owned), 0)
        };
        let tokens = |row: &Value| match row {
            Value::Array(cells) => cells.iter().map(mark).collect(),
            Value::String(text)
                if text.chars().skip(1).step_by(2).all(|c| c == ' ') && text.len() > 2 =>
            {
                text.split(' ').map(|cell| Token::new(cell, 0)).collect()
            }
            Value::String(text) => super::bytes::plain(text)
                .chars()
                .map(|c| Token::new(c.encode_utf8(&mut [0; 4]), 0))
                .collect(),
            other => vec![mark(other)],
        };
        let fill = |token: Token| if token.is_empty() { Token::new(".", 0) } else { token };
        let row = |row: &Value| Row {
            tokens: (tokens(row) as Vec<Token>).into_iter().map(fill).collect(),
            line: TextLine { number: line.number, text: String::new() },
        };
        Ok(Table { rows: rows.iter().map(row).collect(), aligned: false })
    }

    /// The grid, if it is a rectangle in the standard glyphs.
    fn plain_grid(&self) -> Option<Grid<Mark>> {
        let rows: Vec<&[u8]> = self
            .grid
            .as_ref()?
            .iter()
            .map(|row| row.as_str().map(str::as_bytes))
            .collect::<Option<_>>()?;
        let size =
            Size::new(rows.iter().map(|row| row.len()).all_equal_value().ok()?, rows.len()).ok()?;
        let mut plain = true;
        let grid = Grid::from_fn(size, |cell| {
            let mark = Mark::from_glyph(rows[cell.row][cell.col].into());
            plain &= mark.is_some();
            mark.unwrap_or(Mark::Unknown)
        });
        plain.then_some(grid)
    }
}

/// Runs `read` on a board, and places any error at the line where the board starts.
fn with_board<T>(
    lines: &[TextLine],
    read: impl FnOnce(BoardWire, Stated) -> Result<T>,
) -> Result<T> {
    let mut wire = BoardWire::parse(lines)?;
    wire.stated()
        .and_then(|stated| read(wire, stated))
        .map_err(|error| error.at(lines[0].number, None, ""))
}

pub(super) fn table(lines: &[TextLine]) -> Result<(Stated, Table)> {
    with_board(lines, |wire, stated| Ok((stated, wire.table(&lines[0])?)))
}

impl Reader {
    pub(super) fn puzzle_from_json(&self, lines: &[TextLine]) -> Result<Puzzle> {
        with_board(lines, |wire, stated| {
            let (Some(rows), Some(cols)) = (&wire.rows, &wire.cols) else {
                refuse_verbatim!("a puzzle needs the tallies `rows` and `cols`")
            };
            let givens = match wire.plain_grid() {
                Some(grid) => grid,
                None if wire.grid.is_none() => {
                    Grid::filled(Size::new(cols.len(), rows.len())?, Mark::Unknown)
                }
                None => {
                    let rows = wire.table(&lines[0])?.rows;
                    super::drawing::exact_rectangle(
                        &super::marks::of_puzzle(&rows, &self.marks)?,
                        &rows,
                        Mark::Unknown,
                    )?
                }
            };
            let numbers = |tallies: &[Option<Whole>]| {
                tallies.iter().map(|tally| tally.map(|tally| tally.0)).collect()
            };
            let clues = self.clues(stated, numbers(rows), numbers(cols), givens)?;
            let id = wire.id.map(|id| printable(id.as_str().unwrap_or(&id.to_string())));
            Ok(Puzzle {
                id,
                level: wire.level.and_then(|level| level.as_str()?.parse().ok()),
                ..Puzzle::new(clues)
            })
        })
    }

    pub(super) fn drawing_from_json(&self, lines: &[TextLine]) -> Result<Drawn> {
        with_board(lines, |wire, stated| {
            let rules = self.choice.with(&stated)?;
            let labels = self.labels(&Labelling::default(), &rules)?;
            let ships = wire
                .ships
                .clone()
                .and_then(|ships| serde_json::from_value::<Vec<Vec<[usize; 2]>>>(ships).ok());
            let mut drawn = match wire.plain_grid().filter(|grid| {
                wire.rows.is_some() || grid.cells_where(|&mark| mark == Mark::Single).is_empty()
            }) {
                Some(grid) => Drawn { drawing: Drawing::of_marks(&grid), rules, labels },
                None if wire.grid.is_none() && ships.is_some() => Drawn {
                    drawing: Drawing::of_marks(&Grid::filled(rules.size, Mark::Water)),
                    rules,
                    labels,
                },
                None => self.drawing_from_table(wire.table(&lines[0])?, rules)?,
            };
            let Some(ships) = ships else { return Ok(drawn) };
            let (size, drawing) = (drawn.drawing.marks.size(), &mut drawn.drawing);
            let ship = |cells: &Vec<[usize; 2]>| {
                let ship = Ship::new(
                    cells
                        .iter()
                        .map(|&[row, col]| Cell::new(row, col))
                        .filter(|&cell| size.contains(cell)),
                );
                DrawnShip {
                    outside: cells
                        .iter()
                        .any(|&[row, col]| !size.contains(Cell::new(row, col)))
                        .then(|| (format!("{cells:?}"), cells.len())),
                    ship,
                }
            };
            let ships = ships.iter().filter(|cells| !cells.is_empty()).map(ship).collect_vec();
            let listed = ships
                .iter()
                .flat_map(|drawn| drawn.ship.cells())
                .copied()
                .sorted()
                .dedup()
                .collect_vec();
            if wire.grid.is_none() {
                listed.iter().for_each(|&cell| drawing.marks[cell] = Mark::Ship);
            } else if listed != drawing.marks.ship_cells() {
                refuse_verbatim!("`grid` and `ships` show different cells; mend one, or remove it");
            }
            drawing.ships = Some(ships);
            Ok(drawn)
        })
    }
}
