//! A cell, a row or column, and the size of a board.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::error::{Error, Result, excerpt, refuse};
use crate::limits::MAX_SIDE;

/// One square of a board. Cells are ordered as a page is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell so far down and right, unless that is above or left of the board.
    pub(crate) fn moved(self, down: isize, right: isize) -> Option<Self> {
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }

    /// The cell in the same place once the board is turned over its main diagonal.
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// The cells that share a side or a corner with this one, on a board with no far edges.
    pub(crate) fn around(self) -> impl Iterator<Item = Self> {
        const STEPS: [(isize, isize); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS.into_iter().filter_map(move |(down, right)| self.moved(down, right))
    }

    pub(crate) fn shares_side(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col) == 1
    }

    /// Whether the two share a side or a corner, or are the same cell.
    pub(crate) fn is_near(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= 1 && self.col.abs_diff(other.col) <= 1
    }
}

/// The way from one cell to another, in rows down and columns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Offset {
    pub down: isize,
    pub right: isize,
}

impl Offset {
    pub const RIGHT: Self = Self { down: 0, right: 1 };
    pub const LEFT: Self = Self { down: 0, right: -1 };
    pub const DOWN: Self = Self { down: 1, right: 0 };
    pub const UP: Self = Self { down: -1, right: 0 };
}

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Axis {
    Row,
    Col,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Col];

    /// The index of the line of this axis that holds `cell`.
    pub fn of(self, cell: Cell) -> usize {
        match self {
            Self::Row => cell.row,
            Self::Col => cell.col,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
        }
    }
}

/// One value for the rows and one for the columns. Index it with an [`Axis`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerAxis<T> {
    pub rows: T,
    pub cols: T,
}

impl<T> PerAxis<T> {
    pub fn from_fn(mut value: impl FnMut(Axis) -> T) -> Self {
        Self { rows: value(Axis::Row), cols: value(Axis::Col) }
    }
}

impl<T> Index<Axis> for PerAxis<T> {
    type Output = T;

    #[inline]
    fn index(&self, axis: Axis) -> &T {
        match axis {
            Axis::Row => &self.rows,
            Axis::Col => &self.cols,
        }
    }
}

impl<T> IndexMut<Axis> for PerAxis<T> {
    #[inline]
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        match axis {
            Axis::Row => &mut self.rows,
            Axis::Col => &mut self.cols,
        }
    }
}

/// One row or one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Line {
    pub axis: Axis,
    pub index: usize,
}

impl Line {
    /// The line after this one, which may be off the board.
    pub fn next(self) -> Self {
        Self { index: self.index + 1, ..self }
    }

    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.count(self.axis.other())).map(move |along| match self.axis {
            Axis::Row => Cell::new(self.index, along),
            Axis::Col => Cell::new(along, self.index),
        })
    }
}

/// The width and height of a board, each from 1 to 50.
///
/// ```
/// let size: seabattle::Size = "12x9".parse()?;
/// assert_eq!((size.width(), size.height()), (12, 9));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is 0 or over 50.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            refuse!("error-board-past-limit", width = width, height = height, most = MAX_SIDE);
        }
        Ok(Self { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    /// How many rows, or how many columns.
    pub(crate) fn count(self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.height,
            Axis::Col => self.width,
        }
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Fails unless a pupil's marks, whose size is `found`, cover just a puzzle of this size.
    pub(crate) fn check_marks(self, found: Self) -> Result<()> {
        if found != self {
            refuse!("error-marks-size", found = found.to_string(), size = self.to_string());
        }
        Ok(())
    }

    /// The place of a cell in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The cells of the board that share a side or a corner with this one, in reading order.
    pub(crate) fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.around().filter(move |&near| self.contains(near))
    }

    /// Every row, then every column.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> + Clone {
        Axis::BOTH
            .into_iter()
            .flat_map(move |axis| (0..self.count(axis)).map(move |index| Line { axis, index }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The Cyrillic letter looks the same as the Latin one.
        const TIMES: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];
        // One number is the side of a square.
        let (width, height) = text.split_once(TIMES).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => refuse!("error-not-a-size", text = excerpt(text)),
        }
    }
}
