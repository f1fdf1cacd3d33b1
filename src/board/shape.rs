//! The outline of a ship, apart from where it lies.

use itertools::{Itertools, iproduct};

use super::runs::is_one_run;
use super::{Cell, Joined, Ship, clumps};
use crate::error::{Result, excerpt, refuse};
use crate::limits::MAX_SIDE;

/// Cells in reading order, pushed up against the top and left edges.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape(Vec<Cell>);

impl Ship {
    pub(crate) fn shape(&self) -> Shape {
        Shape::of(self.cells().iter().copied())
    }
}

impl Shape {
    /// The shape that these cells have, wherever they lie.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
        for cell in &mut cells {
            *cell = Cell::new(cell.row - top, cell.col - left);
        }
        cells.sort_unstable();
        Self(cells)
    }

    pub fn straight(length: usize) -> Self {
        Self((0..length).map(|col| Cell::new(0, col)).collect())
    }

    pub fn diagonal(length: usize) -> Self {
        Self((0..length).map(|step| Cell::new(step, step)).collect())
    }

    /// The shape of these cells, if they hang together and could lie on a board.
    pub fn checked(cells: Vec<Cell>) -> Result<Self> {
        let shape = Self::of(cells);
        if shape.width().max(shape.height()) > MAX_SIDE {
            refuse!("error-shape-past-limit", most = MAX_SIDE);
        }
        if clumps(&shape.0, Joined::BySideOrCorner).len() != 1 {
            refuse!("error-shape-in-pieces");
        }
        Ok(shape)
    }

    /// Reads a drawing in `#` and `.`, with `/` or a line break between the rows.
    pub fn parse(drawing: &str) -> Result<Self> {
        let mut cells = Vec::new();
        for (row, line) in drawing.trim().split(['/', '\n']).enumerate() {
            for (col, glyph) in line.trim().chars().enumerate() {
                match glyph {
                    '#' => cells.push(Cell::new(row, col)),
                    '.' => {}
                    _ => {
                        // Quoted, and escaped if it would not show.
                        let glyph = format!("{glyph:?}");
                        refuse!("error-shape-glyph", shape = excerpt(drawing), glyph = glyph);
                    }
                }
            }
        }
        Self::checked(cells)
    }

    /// The rows of the drawing that [`Shape::parse`] reads.
    pub fn drawing(&self) -> Vec<String> {
        let glyph = |row, col| if self.contains(Cell::new(row, col)) { '#' } else { '.' };
        (0..self.height())
            .map(|row| (0..self.width()).map(|col| glyph(row, col)).collect())
            .collect()
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|cell| cell.col + 1).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.0.last().map_or(0, |cell| cell.row + 1)
    }

    /// Whether the cells lie in one unbroken line, across or down.
    pub fn is_straight(&self) -> bool {
        is_one_run(&self.0)
    }

    /// The different ways in which the shape can be turned and mirrored; the flattest comes first.
    pub fn turns(&self) -> Vec<Self> {
        if self.is_straight() {
            let down = Self((0..self.len()).map(|row| Cell::new(row, 0)).collect());
            return [Self::straight(self.len()), down].into_iter().dedup().collect();
        }
        let mut turns = Vec::new();
        for (flip, mirror, transpose) in iproduct!([false, true], [false, true], [false, true]) {
            turns.push(self.turned(flip, mirror, transpose));
        }
        Self::flattest_first(turns)
    }

    /// The shape turned upside down, then from left to right, then over its diagonal, as asked.
    fn turned(&self, flip: bool, mirror: bool, transpose: bool) -> Self {
        let height = self.height();
        let width = self.width();
        Self::of(self.0.iter().map(|cell| {
            let row = if flip { height - 1 - cell.row } else { cell.row };
            let col = if mirror { width - 1 - cell.col } else { cell.col };
            if transpose { Cell::new(col, row) } else { Cell::new(row, col) }
        }))
    }

    /// The different ones among these shapes, in a fixed order in which the flattest comes first.
    pub fn flattest_first(shapes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        shapes.into_iter().sorted_by(|a, b| (a.height(), a).cmp(&(b.height(), b))).dedup().collect()
    }

    /// The same value for every turn and mirror image.
    pub fn canonical(&self) -> Self {
        if self.is_straight() { Self::straight(self.len()) } else { self.turns().swap_remove(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_wholly_off_the_board_has_an_empty_shape() {
        assert_eq!(Shape::of([]).canonical().len(), 0);
    }

    #[test]
    fn shapes_have_their_known_numbers_of_turns() {
        for (drawing, turns) in
            [("#", 1), ("###", 2), ("##/##", 1), ("##./.##", 4), ("###/#", 8), ("#/.#", 2)]
        {
            let shape = Shape::parse(drawing).unwrap();
            assert_eq!(shape.turns().len(), turns, "{drawing}");
            assert!(shape.turns().iter().all(|turn| turn.canonical() == shape.canonical()));
        }
    }

    #[test]
    fn a_shape_is_one_piece() {
        assert!(["#.#", "...", "#x"].iter().all(|drawing| Shape::parse(drawing).is_err()));
    }
}
