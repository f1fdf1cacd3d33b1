//! Ships where they lie, and whole fleets of them.

use std::cmp::Reverse;

use super::{Cell, Grid, Mark, Shape, Size};

/// The cells of one ship.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship(Vec<Cell>);

impl Ship {
    pub(crate) fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::of(self.0.iter().copied())
    }

    /// The piece that a puzzle shows for one of the ship's cells.
    pub(crate) fn piece(&self, cell: Cell) -> Mark {
        let (first, last) = (self.0[0], self.0[self.len() - 1]);
        let across = first.row == last.row;
        if self.len() == 1 {
            Mark::Single
        } else if !across && self.0.iter().any(|part| part.col != first.col) {
            Mark::Ship
        } else if cell == first {
            if across { Mark::Left } else { Mark::Top }
        } else if cell == last {
            if across { Mark::Right } else { Mark::Bottom }
        } else {
            Mark::Middle
        }
    }
}

/// What makes two cells part of one clump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joined {
    BySide,
    BySideOrCorner,
}

/// Divides cells into the groups that hang together, in reading order.
pub(crate) fn clumps(cells: &[Cell], joined: Joined) -> Vec<Ship> {
    let Ship(cells) = Ship::new(cells.iter().copied());
    let mut taken = vec![false; cells.len()];
    let mut found = Vec::new();
    for start in 0..cells.len() {
        if std::mem::replace(&mut taken[start], true) {
            continue;
        }
        let mut clump = vec![cells[start]];
        let mut next = 0;
        while let Some(&cell) = clump.get(next) {
            next += 1;
            let from = cells.partition_point(|other| other.row + 1 < cell.row);
            let near = cells.iter().enumerate().skip(from);
            for (index, &other) in near.take_while(|(_, other)| other.row <= cell.row + 1) {
                let joins = match joined {
                    Joined::BySide => cell.shares_side(other),
                    Joined::BySideOrCorner => cell.is_near(other),
                };
                if joins && !std::mem::replace(&mut taken[index], true) {
                    clump.push(other);
                }
            }
        }
        found.push(Ship::new(clump));
    }
    found
}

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
        self.ships.iter().flat_map(|ship| ship.0.iter().copied())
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
            for &cell in &ship.0 {
                grid[cell] = mark(ship, cell);
            }
        }
        grid
    }
}
