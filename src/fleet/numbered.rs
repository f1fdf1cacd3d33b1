//! Gives every fleet a number, from the layers of a count, so that a draw is exactly uniform.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::skyline::{BeyondReach, Finish, Layer, Skyline, Transition};
use crate::rules::Spot;

/// The layer before one cell, and the transitions out of it.
struct Stage<const N: usize> {
    layer: Layer<N>,
    transitions: Vec<Transition>,
}

/// A way to lay the last ship, and the numbers of the fleets that end in it.
struct LastShip {
    /// The number after that of its last fleet. Its first follows the last of the way before.
    numbers_end: u128,
    /// The position of the ship's first cell.
    position: usize,
    finish: Finish,
}

/// One of the ways to reach a state.
#[derive(Clone, Copy)]
struct Way {
    skyline: u32,
    stock: u16,
    /// Which of the ways it is, from 0.
    rank: u128,
}

/// Every layer of a count, in which a fleet is traced backwards from its last ship.
pub(super) struct NumberedFleets<const N: usize> {
    skyline: Skyline<N>,
    /// One for each cell.
    stages: Vec<Stage<N>>,
    last_ships: Vec<LastShip>,
}

impl<const N: usize> NumberedFleets<N> {
    pub fn new(skyline: Skyline<N>) -> Result<Self, BeyondReach> {
        let mut stages = Vec::new();
        let mut last_ships = Vec::new();
        let mut total: u128 = 0;
        let mut layer = skyline.first_layer();
        for position in 0..skyline.cells.len() {
            let crossing = skyline.cross(&layer, position)?;
            for finish in crossing.finishes {
                total = total.checked_add(layer.ways[finish.entry]).ok_or(BeyondReach)?;
                last_ships.push(LastShip { numbers_end: total, position, finish });
            }
            stages.push(Stage { layer, transitions: crossing.transitions });
            layer = crossing.next;
        }
        Ok(Self { skyline, stages, last_ships })
    }

    /// The number of fleets.
    pub fn total(&self) -> u128 {
        self.last_ships.last().map_or(0, |last| last.numbers_end)
    }

    /// One of the fleets, each with the same chance. There must be at least one.
    pub fn draw(&self, rng: &mut ChaCha8Rng) -> Vec<Spot> {
        let number = rng.random_range(0..self.total());
        let index = self.last_ships.partition_point(|last| last.numbers_end <= number);
        let LastShip { numbers_end, position, finish } = self.last_ships[index];
        let mut way = Way {
            skyline: finish.skyline,
            stock: self.stages[position].layer.stocks[finish.entry],
            rank: numbers_end - 1 - number,
        };
        let mut ships = vec![finish.spot];
        for stage in self.stages[..position].iter().rev() {
            if let Some(spot) = self.step_back(stage, &mut way) {
                ships.push(spot);
            }
        }
        ships
    }

    /// Takes `way` back over one cell, and returns the ship that it laid there, if any.
    fn step_back(&self, Stage { layer, transitions }: &Stage<N>, way: &mut Way) -> Option<Spot> {
        let first = transitions.partition_point(|transition| transition.to < way.skyline);
        for &Transition { from, lays, .. } in &transitions[first..] {
            let leads_here =
                |&entry: &usize| self.skyline.after(layer.stocks[entry], lays) == Some(way.stock);
            let Some(entry) = layer.entries(from).find(leads_here) else { continue };
            if way.rank < layer.ways[entry] {
                way.skyline = from;
                way.stock = layer.stocks[entry];
                return lays;
            }
            way.rank -= layer.ways[entry];
        }
        None
    }
}
