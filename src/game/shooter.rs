//! The computer's shooters. A shooter is given charts, which hold answers alone, and never a fleet.

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Chart, Seen};
use crate::board::{Cell, Grid};
use crate::error::Result;
use crate::fleet::{Belief, Chances, Odds, belief, chances, stream};
use crate::limits::Deadline;
use crate::rules::Rules;

/// The fair draws' worth of fleets behind each shot of [`Strategy::Best`].
const SAMPLES: usize = 1500;

/// How the computer chooses its shots. Every strategy skips the cells that no remaining ship can
/// cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// At random, finishing each wounded ship.
    Random,
    /// Diagonals four cells apart, then those between them, then the rest.
    Diagonal,
    /// The cell that the most placements of single ships cover.
    Density,
    /// The best trade between hitting and learning, over whole fleets.
    #[default]
    Best,
}

pub(crate) struct Shooter {
    strategy: Strategy,
    belief: Box<dyn Belief>,
    /// How many of the chart's facts the belief has learnt.
    learnt: usize,
    samples: usize,
    rng: ChaCha8Rng,
}

/// What a shot is worth. Every ship cell must be hit anyway, so the cost of a game is its misses.
/// A miss next to a ship is the worst, as sinking that ship would have shown the cell for free.
fn worth(odds: &Odds) -> f64 {
    odds.ship / (1.0 + 2.0 * odds.beside)
}

impl Shooter {
    pub fn new(rules: &Rules, strategy: Strategy, rng: ChaCha8Rng) -> Self {
        Self { strategy, belief: belief(rules), learnt: 0, samples: SAMPLES, rng }
    }

    /// The next `count` cells to shoot, or as many as are left. Each call's chart must be the
    /// previous one with more answers.
    pub fn aim(&mut self, chart: &Chart, count: usize) -> Vec<Cell> {
        chart.facts[self.learnt..].iter().for_each(|fact| self.belief.learn(fact));
        self.learnt = chart.facts.len();
        let shot = chart.shot();
        let (mut cells, certain) = (shot.cells_where(|shot| !shot), self.belief.certain());
        let sure = cells.iter().copied().filter(|cell| certain.contains(cell)).collect_vec();
        if sure.len() >= count {
            return sure[..count].to_vec();
        }
        let scores = self.scores(chart, &shot);
        cells.shuffle(&mut self.rng);
        let rank =
            |cell: &Cell| (certain.contains(cell), scores[*cell], chart.seen[*cell] == Seen::Open);
        cells
            .into_iter()
            .k_largest_by(count, |a, b| {
                rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal)
            })
            .collect()
    }

    /// The higher the better; `None` where no ship is thought to be.
    fn scores(&mut self, chart: &Chart, shot: &Grid<bool>) -> Grid<Option<f64>> {
        if self.strategy == Strategy::Best
            && let Some(odds) = self.belief.odds(self.samples, shot, &mut self.rng)
        {
            return odds.map(|odds| (odds.ship > 0.0).then(|| worth(odds)));
        }
        let (density, lead) = (self.belief.density(), self.belief.has_lead());
        Grid::from_fn(shot.size(), |cell| {
            let score = match self.strategy {
                Strategy::Density | Strategy::Best => density[cell],
                _ if lead => {
                    f64::from(cell.around().any(|near| chart.seen.get(near) == Some(&Seen::Hit)))
                }
                Strategy::Diagonal => [0.0, 1.0, 0.0, 2.0][(cell.row + cell.col) % 4],
                Strategy::Random => 0.0,
            };
            (density[cell] > 0.0).then_some(score)
        })
    }
}

pub(crate) struct Advice {
    pub chances: Chances,
    /// `None` once no unshot cell can hold a ship.
    pub best: Option<Cell>,
}

/// `None` if no fleet fits the chart.
pub(crate) fn advise(
    rules: &Rules,
    chart: &Chart,
    strategy: Strategy,
    deadline: Deadline,
) -> Result<Option<Advice>> {
    Ok(chances(rules, &chart.facts, deadline)?.map(|chances| {
        let mut shooter = Shooter::new(rules, strategy, stream(0, 0));
        shooter.samples *= 20;
        let best = shooter
            .aim(chart, rules.size.area())
            .into_iter()
            .find(|&cell| chances.cells[cell] > 0.0);
        Advice { chances, best }
    }))
}
