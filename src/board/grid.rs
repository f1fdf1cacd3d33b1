//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

/// A value for each cell of a board. Index it with a [`Cell`] of that board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `value` for each cell, in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            for col in 0..size.width() {
                values.push(value(Cell::new(row, col)));
            }
        }
        Self { size, values }
    }

    pub(crate) fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of a cell, if the cell is on the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    pub(crate) fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    /// The cells whose value passes `test`, in reading order.
    pub(crate) fn cells_where(&self, test: impl Fn(&T) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, values) in self.rows().enumerate() {
            for (col, value) in values.iter().enumerate() {
                if test(value) {
                    cells.push(Cell::new(row, col));
                }
            }
        }
        cells
    }
}

/// Panics if the cell is off the grid; [`Grid::get`] does not.
impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.size.contains(cell), "the cell is off the grid");
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.size.contains(cell), "the cell is off the grid");
        &mut self.values[self.size.index(cell)]
    }
}
