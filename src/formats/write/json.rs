//! Puzzles and fleets as JSON that reads back.

use serde::{Serialize, Serializer};

use crate::board::{Axis, Cell, Fleet, Grid, Ship};
use crate::formats::exact::to_code;
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, Kind, Rules, Touching, Variant};

impl Serialize for Cell {
    /// As `[row, column]`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// The placement rules, in full.
#[derive(Serialize)]
pub(super) struct RulesJson<'a> {
    name: &'a str,
    touching: Touching,
    mines: usize,
    shapes: Vec<KindJson>,
}

#[derive(Serialize)]
struct KindJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    count: usize,
    /// Drawings in `#` and `.`, with `/` between the rows.
    forms: Vec<String>,
}

impl<'a> RulesJson<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let kind = |kind: &Kind| KindJson {
            name: kind.name(),
            count: kind.count,
            forms: kind.shapes.iter().map(|shape| shape.drawing().join("/")).collect(),
        };
        Self {
            name: &rules.name,
            touching: rules.touching,
            mines: rules.mines,
            shapes: rules.kinds.iter().map(kind).collect(),
        }
    }
}

/// The tallies, the givens, and what a variant adds.
#[derive(Serialize)]
pub(crate) struct CluesJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    rows: &'a [Option<usize>],
    cols: &'a [Option<usize>],
    grid: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<String>>,
}

impl<'a> CluesJson<'a> {
    pub fn new(clues: &'a Clues) -> Self {
        let variant = clues.variant();
        Self {
            variant: (variant != Variant::Classic).then(|| variant.name()),
            rows: clues.tallies(Axis::Row),
            cols: clues.tallies(Axis::Col),
            grid: grid_rows(clues),
            digits: match clues.backdrop() {
                Backdrop::Digits(digits) => Some(strings(&digits.map(u8::to_string))),
                _ => None,
            },
            pieces: match clues.backdrop() {
                Backdrop::Pieces(pieces) => Some(pieces.glyph_rows()),
                _ => None,
            },
        }
    }
}

/// What the key `grid` holds: the givens, and among them the numbers of a Minesweeper puzzle.
pub(crate) fn grid_rows(clues: &Clues) -> Vec<String> {
    strings(&Grid::from_fn(clues.size(), |cell| match clues.backdrop().number(cell) {
        Some(number) => number.to_string(),
        None => clues.givens[cell].glyph().to_string(),
    }))
}

fn strings(cells: &Grid<String>) -> Vec<String> {
    cells.rows().map(<[String]>::concat).collect()
}

#[derive(Serialize)]
pub(crate) struct PuzzleJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    width: usize,
    height: usize,
    fleet: Vec<usize>,
    #[serde(flatten)]
    clues: CluesJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<u32>,
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
    rules: RulesJson<'a>,
    /// The pupil whom it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

impl<'a> PuzzleJson<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let clues = &puzzle.clues;
        Self {
            id: puzzle.id.as_deref(),
            width: clues.size().width(),
            height: clues.size().height(),
            fleet: clues.rules.lengths(),
            clues: CluesJson::new(clues),
            level: puzzle.level.map(Level::name),
            effort: None,
            code: to_code(clues),
            solution: None,
            rules: RulesJson::new(&clues.rules),
            name: None,
        }
    }

    pub fn with_solution(self, solution: &Fleet) -> Self {
        Self { solution: Some(solution.marks().glyph_rows()), ..self }
    }

    pub fn with_effort(self, effort: Option<u32>) -> Self {
        Self { effort, ..self }
    }

    pub fn for_pupil(self, name: Option<&'a str>) -> Self {
        Self { name, ..self }
    }
}

#[derive(Serialize)]
pub(crate) struct FleetJson<'a> {
    width: usize,
    height: usize,
    /// The lengths of the ships.
    fleet: Vec<usize>,
    grid: Vec<String>,
    ships: Vec<&'a [Cell]>,
    rules: RulesJson<'a>,
}

impl<'a> FleetJson<'a> {
    pub fn new(fleet: &'a Fleet, rules: &'a Rules) -> Self {
        Self {
            width: fleet.size().width(),
            height: fleet.size().height(),
            fleet: rules.lengths(),
            grid: fleet.marks().glyph_rows(),
            ships: fleet.ships().iter().map(Ship::cells).collect(),
            rules: RulesJson::new(rules),
        }
    }
}
