//! Cells, grids and ships, in the form in which the page draws them.

use seabattle::progress::ChecklistEntry;
use seabattle::{Cell, Grid, Labels, Mark, Puzzle, Ship, Size};
use serde::Serialize;
use tsify::Tsify;

/// The marks that a person can put in a cell.
const OWN_MARKS: [Mark; 3] = [Mark::Water, Mark::Ship, Mark::Mine];

/// An empty board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    width: usize,
    height: usize,
    col_labels: Vec<String>,
    row_labels: Vec<String>,
    cell_names: Vec<String>,
}

impl Frame {
    pub fn new(size: Size, labels: &Labels) -> Self {
        Self {
            width: size.width(),
            height: size.height(),
            col_labels: (0..size.width()).map(|col| labels.col(col)).collect(),
            row_labels: (0..size.height()).map(|row| labels.row(row)).collect(),
            cell_names: flat(&Grid::from_fn(size, |cell| labels.cell(cell)), String::clone),
        }
    }
}

/// What is printed on a puzzle's board.
#[derive(Serialize, Tsify)]
pub struct Clues {
    givens: String,
    /// Whether there is room for tallies. One that is hidden is undefined.
    tallied: bool,
    rows: Vec<Option<usize>>,
    cols: Vec<Option<usize>>,
    /// The digit or the number in each cell, in Digital and Minesweeper.
    figures: Option<Vec<Option<u8>>>,
    /// The faint pieces of Retrograde.
    faint: Option<String>,
}

impl Clues {
    pub fn of(puzzle: &Puzzle) -> Self {
        let digits = puzzle.digits().map(|digits| flat(digits, |&digit| Some(digit)));
        Self {
            givens: glyphs(puzzle.givens()),
            tallied: puzzle.variant().has_tallies(),
            rows: puzzle.row_tallies().to_vec(),
            cols: puzzle.col_tallies().to_vec(),
            figures: digits.or(puzzle.numbers().map(|numbers| flat(numbers, |&number| number))),
            faint: puzzle.pieces().map(glyphs),
        }
    }
}

/// The ships of one kind in a fleet's list.
#[derive(Serialize, Tsify)]
pub struct ShipKind {
    name: String,
    shapes: Vec<Outline>,
    count: usize,
    found: usize,
}

/// A ship on a board that is just big enough for it.
#[derive(Serialize, Tsify)]
pub struct Outline {
    width: usize,
    height: usize,
    cells: Vec<usize>,
}

pub fn ship_kinds(checklist: &[ChecklistEntry]) -> Vec<ShipKind> {
    let kind = |entry: &ChecklistEntry| ShipKind {
        name: entry.name.clone(),
        shapes: entry.shapes.iter().map(outline).collect(),
        count: entry.count,
        found: entry.found,
    };
    checklist.iter().map(kind).collect()
}

fn outline(ship: &Ship) -> Outline {
    let cells = ship.cells();
    let width = cells.iter().map(|cell| cell.col + 1).max().unwrap_or(0);
    let height = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
    Outline { width, height, cells: cells.iter().map(|cell| cell.row * width + cell.col).collect() }
}

/// A value for each cell, in reading order.
pub fn flat<T, U>(grid: &Grid<T>, value: impl Fn(&T) -> U) -> Vec<U> {
    grid.rows().flatten().map(value).collect()
}

pub fn glyphs(marks: &Grid<Mark>) -> String {
    marks.rows().flatten().map(|mark| mark.glyph()).collect()
}

/// The mark that a person has put in a cell. Any other glyph leaves it empty.
pub fn own_mark(glyph: char) -> Mark {
    OWN_MARKS.into_iter().find(|mark| mark.glyph() == glyph).unwrap_or(Mark::Unknown)
}

pub fn own_marks(glyphs: &str, size: Size) -> Grid<Mark> {
    let mut glyphs = glyphs.chars();
    Grid::from_fn(size, |_| glyphs.next().map_or(Mark::Unknown, own_mark))
}

pub fn index_of(cell: Cell, size: Size) -> usize {
    cell.row * size.width() + cell.col
}

pub fn cell_at(index: usize, size: Size) -> Cell {
    Cell::new(index / size.width(), index % size.width())
}

pub fn indices(cells: &[Cell], size: Size) -> Vec<usize> {
    cells.iter().map(|&cell| index_of(cell, size)).collect()
}

pub fn hulls(ships: &[Ship], size: Size) -> Vec<Vec<usize>> {
    ships.iter().map(|ship| indices(ship.cells(), size)).collect()
}
