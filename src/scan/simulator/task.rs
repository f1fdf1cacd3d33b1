//! What is printed in a grid, and the fleet that a pupil means to draw in it.

use itertools::Itertools;

use super::dice::Dice;
use crate::board::{Cell, Grid, Mark, Size};

pub struct Task {
    /// The side of a cell, in millimetres.
    pub pitch: f32,
    /// The cells of each, in reading order.
    pub ships: Vec<Vec<Cell>>,
    pub mines: Vec<Cell>,
    pub givens: Grid<Mark>,
    /// As the reader is told it.
    pub widest_ink: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Fleet {
    Straight,
    Bent,
    Diagonal,
    /// Its ships may lie side by side.
    Touching,
}

impl Task {
    /// The fleet obeys no rules, so that none can be learnt: ships are of any number, and may touch.
    pub fn random(dice: &mut Dice) -> Self {
        let size = Size::new(dice.count(5..=10), dice.count(5..=10)).unwrap();
        let fleet = dice.weighted(&[
            (Fleet::Straight, 40),
            (Fleet::Bent, 3),
            (Fleet::Diagonal, 1),
            (Fleet::Touching, 4),
        ]);
        let mut task = Self {
            pitch: dice.scale(6.0..17.0),
            ships: Vec::new(),
            mines: Vec::new(),
            givens: Grid::filled(size, Mark::Unknown),
            widest_ink: if fleet == Fleet::Touching { 5 } else { 2 },
        };
        let is_barely_begun = dice.chance(0.05);
        let share = dice.between(if is_barely_begun { 0.0..0.05 } else { 0.15..0.32 });
        while task.ships.concat().len() < (share * size.area() as f32) as usize {
            let Some(ship) = task.free_place(fleet, dice) else { break };
            task.ships.push(ship);
        }
        if dice.chance(0.1) {
            task.mines = (0..dice.count(1..=4)).map(|_| dice.pick(&task.sea())).unique().collect();
        } else if dice.chance(0.35) {
            for _ in 0..dice.count(1..=size.area() / 8) {
                let sea = task.sea();
                let is_ship = !task.ships.is_empty() && dice.chance(0.6);
                let cell = dice.pick(&if is_ship { task.ships.concat() } else { sea });
                // A pupil may overlook printed water, and draw a ship over it.
                let is_printed_so = is_ship && dice.chance(0.88);
                task.givens[cell] = if is_printed_so { Mark::Ship } else { Mark::Water };
            }
        }
        task
    }

    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The cells that are not printed, and hold neither a ship nor a mine.
    pub fn sea(&self) -> Vec<Cell> {
        let taken = self.ships.concat();
        let mut cells = self.givens.cells_where(|&given| given == Mark::Unknown);
        cells.retain(|cell| !taken.contains(cell) && !self.mines.contains(cell));
        cells
    }

    fn free_place(&self, fleet: Fleet, dice: &mut Dice) -> Option<Vec<Cell>> {
        const TRIES: usize = 40;
        let sea = self.sea();
        let taken = self.ships.concat();
        let may_share_side = fleet == Fleet::Touching || dice.chance(0.04);
        let may_share_corner = may_share_side || dice.chance(0.12);
        let is_clear = |&cell: &Cell| {
            sea.contains(&cell)
                && (may_share_side || !taken.iter().any(|other| other.shares_side(cell)))
                && (may_share_corner || !taken.iter().any(|other| other.is_near(cell)))
        };
        let length = dice.weighted(&[(1, 10), (2, 8), (3, 6), (4, 4), (5, 1)]);
        let mut ships =
            (0..TRIES).filter_map(|_| random_ship(dice.pick(&sea), length, fleet, dice));
        ships.find(|ship| ship.iter().all(is_clear))
    }
}

fn random_ship(start: Cell, length: usize, fleet: Fleet, dice: &mut Dice) -> Option<Vec<Cell>> {
    const STEPS: [(isize, isize); 6] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1)];
    let mut step = dice.pick(if fleet == Fleet::Diagonal { &STEPS } else { &STEPS[..2] });
    let mut cells = vec![start];
    while cells.len() < length {
        cells.push(cells.last()?.moved(step.0, step.1)?);
        if fleet == Fleet::Bent {
            step = dice.pick(&STEPS[..4]);
        }
    }
    Some(cells.into_iter().sorted().dedup().collect())
}
