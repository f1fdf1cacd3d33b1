//! One shooter against one fleet, and the statistics of many such games.

use std::collections::BTreeMap;

use super::{Chart, Shooter, Waters};
use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::limits::Deadline;
use crate::rules::{Rules, Shots};

/// The shots with which `shooter` sinks `fleet`. Nobody shoots back, so salvos keep their full size.
pub(crate) fn sink(
    rules: &Rules,
    fleet: Fleet,
    mut shooter: Shooter,
    deadline: Deadline,
) -> Result<Vec<Cell>> {
    let pooled = rules.play.answers.pooled();
    let salvo = match rules.play.shots {
        _ if !pooled && !rules.play.simultaneous => 1,
        Shots::Fixed(shots) => shots,
        Shots::Afloat => rules.ship_count(),
        Shots::ByShip => rules.firepower(),
    };
    let (mut waters, mut chart, mut shots) =
        (Waters::new(fleet, rules), Chart::new(rules), Vec::new());
    while waters.afloat().next().is_some() {
        deadline.check()?;
        let cells = shooter.aim(&chart, salvo);
        for answered in cells.chunks(if pooled { salvo } else { 1 }) {
            chart.note(rules, answered, &waters.fire(rules, answered).told_under(rules));
        }
        shots.extend(cells);
    }
    Ok(shots)
}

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

    fn sum(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|(&shots, &games)| value(shots as f64) * games as f64).sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum(|shots| shots) / self.games().max(1) as f64
    }

    /// The standard error of the mean; 0 for a single game.
    pub fn stderr(&self) -> f64 {
        let (mean, games) = (self.mean(), self.games() as f64);
        (self.sum(|shots| (shots - mean).powi(2)) / (games * (games - 1.0)).max(1.0)).sqrt()
    }
}
