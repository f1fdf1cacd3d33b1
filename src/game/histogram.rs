//! The lengths of many games, and their mean.

use std::collections::BTreeMap;

/// How many games took each number of shots.
#[derive(Default)]
pub(crate) struct Histogram(pub BTreeMap<usize, usize>);

impl Histogram {
    pub fn add(&mut self, shots: usize) {
        *self.0.entry(shots).or_default() += 1;
    }

    pub fn games(&self) -> usize {
        self.0.values().sum()
    }

    /// The sum over all games of `value` of the game's shots.
    fn sum(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&shots, &games)| value(shots as f64) * games as f64).sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum(|shots| shots) / self.games().max(1) as f64
    }

    /// The standard error of the mean; 0 for a single game.
    pub fn stderr(&self) -> f64 {
        let mean = self.mean();
        let games = self.games() as f64;
        let squares = self.sum(|shots| (shots - mean).powi(2));
        (squares / (games * (games - 1.0)).max(1.0)).sqrt()
    }
}
