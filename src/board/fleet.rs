//! A whole fleet where it lies.

use std::cmp::Reverse;

use super::{Cell, Grid, Mark, Ship, Size};

/// Ships, and perhaps mines, on a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fleet {
    size: Size,
    ships: Vec<Ship>,
    mines: Vec<Cell>,
}

impl Fleet {
    pub(crate) fn new(size: Size, mut ships: Vec<Ship>, mut mines: Vec<Cell>) -> Self {
        ships.sort_unstable_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        mines.sort_unstable();
        Self { size, ships, mines }
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self::new(size, Vec::new(), Vec::new())
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships, biggest first.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.ships.iter().flat_map(|ship| ship.cells().iter().copied())
    }

    pub(crate) fn ship_at(&self, cell: Cell) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.contains(cell))
    }

    /// Each cell as ship, water or mine.
    pub(crate) fn marks(&self) -> Grid<Mark> {
        self.marked(|_, _| Mark::Ship)
    }

    /// Each cell with its ship's piece: end, middle and so on.
    pub(crate) fn pieces(&self) -> Grid<Mark> {
        self.marked(Ship::piece)
    }

    fn marked(&self, mark: impl Fn(&Ship, Cell) -> Mark) -> Grid<Mark> {
        let mut grid = Grid::filled(self.size, Mark::Water);
        for &mine in &self.mines {
            grid[mine] = Mark::Mine;
        }
        for ship in &self.ships {
            for &cell in ship.cells() {
                grid[cell] = mark(ship, cell);
            }
        }
        grid
    }
}
