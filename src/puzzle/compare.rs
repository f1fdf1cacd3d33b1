//! Holds an answer against its puzzle's solution, and scores it.

use crate::board::{Cell, Grid, Mark};

/// Where an answer differs from the solution, and how much of it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    /// Drawn as ship, but water.
    pub wrong: Vec<Cell>,
    /// Ship cells that are not drawn.
    pub missed: Vec<Cell>,
    /// The ship cells that are not given, and how many of those are drawn.
    pub to_find: usize,
    pub found: usize,
}

impl Comparison {
    /// All three grids have the same size.
    pub fn new(givens: &Grid<Mark>, solution: &Grid<Mark>, answer: &Grid<Mark>) -> Self {
        let mut comparison = Self { wrong: Vec::new(), missed: Vec::new(), to_find: 0, found: 0 };
        for (cell, truth) in solution.iter() {
            let is_drawn = answer[cell].is_ship();
            match (truth.is_ship(), is_drawn) {
                (false, true) => comparison.wrong.push(cell),
                (true, false) => comparison.missed.push(cell),
                _ => {}
            }
            if truth.is_ship() && !givens[cell].is_ship() {
                comparison.to_find += 1;
                comparison.found += usize::from(is_drawn);
            }
        }
        comparison
    }

    pub fn has_differences(&self) -> bool {
        !self.wrong.is_empty() || !self.missed.is_empty()
    }

    /// The score of an answer that has a fault: from 0, and below 1.
    ///
    /// Each cell that is missed or wrong costs one of the points that there are to find, so shading
    /// at random earns nothing. A fault that shows in no cell, such as a ship off the board, costs
    /// one too.
    pub fn score_with_faults(&self) -> f64 {
        let slips = (self.wrong.len() + self.missed.len()).max(1);
        self.to_find.saturating_sub(slips) as f64 / self.to_find.max(1) as f64
    }
}
