//! Whether marks are spread over a grid in the way that water is, and that ships are not.

use itertools::iproduct;

use crate::board::{Cell, Grid, Mark};

/// In a wrong answer, a ship or two may touch at a corner. In water, one mark in so many does at the
/// least, and no fewer than `FEWEST_TOUCHING`.
const TOUCHING_PART: usize = 3;
const FEWEST_TOUCHING: usize = 3;

pub(super) struct Spread<'a> {
    marked: Grid<bool>,
    givens: &'a Grid<Mark>,
}

impl<'a> Spread<'a> {
    /// Printed cells never count as marked.
    pub fn of(givens: &'a Grid<Mark>, is_marked: impl Fn(Cell) -> bool) -> Self {
        let is_drawn = |cell| givens[cell] == Mark::Unknown && is_marked(cell);
        Self { marked: Grid::from_fn(givens.size(), is_drawn), givens }
    }

    pub fn looks_like_sea(&self, longest_ship: usize) -> bool {
        self.fills_block()
            || self.fills_line_longer_than(longest_ship)
            // A ship that is one cell too long is a common mistake.
            || self.has_run_longer_than(longest_ship + 1)
            || self.crowds_corners()
    }

    fn is_marked(&self, cell: Cell) -> bool {
        self.marked.get(cell) == Some(&true)
    }

    fn fills_block(&self) -> bool {
        self.marked.size().cells().any(|Cell { row, col }| {
            let mut block = iproduct!(row..row + 2, col..col + 2);
            block.all(|(row, col)| self.is_marked(Cell::new(row, col)))
        })
    }

    fn fills_line_longer_than(&self, length: usize) -> bool {
        let size = self.marked.size();
        size.lines().any(|line| {
            let is_open = |&cell: &Cell| self.givens[cell] == Mark::Unknown;
            let open: Vec<_> = line.cells(size).filter(is_open).collect();
            open.len() > length && open.iter().all(|&cell| self.is_marked(cell))
        })
    }

    fn has_run_longer_than(&self, length: usize) -> bool {
        let size = self.marked.size();
        size.lines().any(|line| {
            let marked: Vec<bool> = line.cells(size).map(|cell| self.is_marked(cell)).collect();
            marked.split(|&is_marked| !is_marked).any(|run| run.len() > length)
        })
    }

    /// Whether many of the marks are at the corner of another, or of a printed ship.
    fn crowds_corners(&self) -> bool {
        let is_taken =
            |cell| self.is_marked(cell) || self.givens.get(cell).is_some_and(|mark| mark.is_ship());
        let touches = |cell: &&Cell| {
            let corners = iproduct!([-1, 1], [-1, 1]);
            corners.filter_map(|(down, right)| cell.moved(down, right)).any(is_taken)
        };
        let marks = self.marked.cells_where(|&is_marked| is_marked);
        let touching = marks.iter().filter(touches).count();
        touching >= FEWEST_TOUCHING && touching * TOUCHING_PART >= marks.len()
    }
}
