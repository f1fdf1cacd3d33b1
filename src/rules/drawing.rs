//! A fleet as somebody drew or wrote it, before it is judged.

use super::Problem;
use crate::board::{Cell, Fleet, Grid, Mark, Ship};

/// One ship of a written list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DrawnShip {
    /// The cells that are on the board.
    pub ship: Ship,
    /// If it leaves the board: how it was written, and its whole length.
    pub outside: Option<(String, usize)>,
}

impl DrawnShip {
    /// The number of its cells, with those that are off the board.
    pub(super) fn whole_length(&self) -> usize {
        match self.outside {
            Some((_, length)) => length,
            None => self.ship.len(),
        }
    }
}

/// A fleet as somebody drew or wrote it, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// Ship, water or mine for each cell.
    pub marks: Grid<Mark>,
    /// The ships, where the drawing says which cells belong together.
    pub ships: Option<Vec<DrawnShip>>,
    pub mines: Vec<Cell>,
    /// Faults that showed already in the reading, such as a row of the wrong length.
    pub flaws: Vec<Problem>,
}

impl Drawing {
    /// Bare marks, which do not say which cells belong together. An unmarked cell is water.
    pub fn of_marks(marks: &Grid<Mark>) -> Self {
        let plain = |&mark: &Mark| match mark {
            Mark::Mine => Mark::Mine,
            _ if mark.is_ship() => Mark::Ship,
            _ => Mark::Water,
        };
        Self {
            marks: marks.map(plain),
            ships: None,
            mines: marks.cells_where(|&mark| mark == Mark::Mine),
            flaws: Vec::new(),
        }
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        let ships =
            fleet.ships().iter().map(|ship| DrawnShip { ship: ship.clone(), outside: None });
        Self {
            marks: fleet.marks(),
            ships: Some(ships.collect()),
            mines: fleet.mines().to_vec(),
            flaws: Vec::new(),
        }
    }
}
