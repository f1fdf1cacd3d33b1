//! The computer's shooters. A shooter is given charts, which hold answers alone, and never a fleet.

use std::cmp::Ordering;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Chart, Seen, endgame};
use crate::board::{Cell, Grid};
use crate::fleet::{Belief, Odds, Outlook, belief};
use crate::limits::Deadline;
use crate::rules::{Play, Rules};

/// The effective draws of fleets behind each shot of [`Strategy::Best`]. More give surer odds, and
/// slower shots.
const EFFECTIVE_DRAWS: usize = 1500;
/// How much the chance that a cell is next to a ship counts against shooting at it. At 0 the
/// shooter would take the likeliest cell, and learn less from its misses.
const BESIDE_PENALTY: f64 = 2.0;
/// How much more a hit is worth if the rest of its ship can be foreseen, against a hider who is
/// sure to have a habit. Nearly all the avoidable misses then come in finishing wounded ships.
/// Against a fair hider, a bonus of 1 already costs a little.
const FORESIGHT_BONUS: f64 = 4.0;
/// The distance between the first diagonals of [`Strategy::Diagonal`], which no ship as long as the
/// classic fleet's longest can slip between.
const DIAGONAL_SPACING: usize = 4;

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

/// Shoots at one opponent for one game.
pub(crate) struct Shooter {
    strategy: Strategy,
    play: Play,
    belief: Box<dyn Belief>,
    /// How many of the chart's facts the belief has learnt.
    learnt: usize,
    effective_draws: usize,
    rng: ChaCha8Rng,
}

/// How good a cell is to shoot at. Each field counts only where those before it are equal.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    is_sure_hit: bool,
    is_best_in_endgame: bool,
    /// `None` where no ship is thought to be.
    score: Option<f64>,
    /// Whether the chart does not already show that it is water.
    is_open: bool,
}

impl Shooter {
    pub fn new(rules: &Rules, strategy: Strategy, rng: ChaCha8Rng) -> Self {
        let mut belief = belief(rules);
        if strategy == Strategy::Best {
            belief.allow_for_habits();
        }
        let play = rules.play;
        Self { strategy, play, belief, learnt: 0, effective_draws: EFFECTIVE_DRAWS, rng }
    }

    /// The same shooter, with so many times as many fleets behind each shot.
    pub(super) fn with_more_samples(self, times: usize) -> Self {
        Self { effective_draws: self.effective_draws * times, ..self }
    }

    /// The next `count` cells to shoot, or as many as are left. Each call's chart must be the
    /// previous one with more answers. At the deadline it chooses by what it has worked out so far.
    pub fn aim(&mut self, chart: &Chart, count: usize, deadline: Deadline) -> Vec<Cell> {
        for fact in &chart.facts[self.learnt..] {
            self.belief.learn(fact);
            self.learnt += 1;
            if deadline.passed() {
                break;
            }
        }
        let shot = chart.shot();
        let mut cells = shot.cells_where(|shot| !shot);
        let certain = self.belief.certain();
        let sure_hits = cells.iter().copied().filter(|cell| certain.contains(cell)).collect_vec();
        if sure_hits.len() >= count {
            return sure_hits[..count].to_vec();
        }
        let scores = self.scores(chart, &shot, deadline);
        // Ties are broken at random.
        cells.shuffle(&mut self.rng);
        let best_in_endgame = self.best_in_endgame(&cells, deadline);
        let rank = |cell: &Cell| Rank {
            is_sure_hit: certain.contains(cell),
            is_best_in_endgame: best_in_endgame == Some(*cell),
            score: scores[*cell],
            is_open: chart.seen[*cell] == Seen::Open,
        };
        let by_rank = |a: &Cell, b: &Cell| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal);
        cells.into_iter().k_largest_by(count, by_rank).collect()
    }

    /// The shot that is exactly the best, where that can be worked out.
    fn best_in_endgame(&self, unshot: &[Cell], deadline: Deadline) -> Option<Cell> {
        if self.strategy != Strategy::Best || self.play.calls_salvos() || deadline.passed() {
            return None;
        }
        let fleets = self.belief.few_fleets(endgame::MOST_FLEETS)?;
        endgame::best_shot(&fleets, unshot, self.play.answers)
    }

    /// The higher the better; `None` where no ship is thought to be.
    fn scores(
        &mut self,
        chart: &Chart,
        shot: &Grid<bool>,
        deadline: Deadline,
    ) -> Grid<Option<f64>> {
        if self.strategy == Strategy::Best
            && let Some(Outlook { odds, has_habit }) =
                self.belief.outlook(self.effective_draws, shot, &mut self.rng, deadline)
        {
            return odds.map(|odds| (odds.ship > 0.0).then(|| score_by_odds(odds, has_habit)));
        }
        let density = self.belief.density();
        let has_lead = self.belief.has_lead();
        Grid::from_fn(shot.size(), |cell| {
            let score = match self.strategy {
                Strategy::Density | Strategy::Best => density[cell],
                Strategy::Diagonal | Strategy::Random if has_lead => {
                    f64::from(is_next_to_a_hit(chart, cell))
                }
                Strategy::Diagonal => score_by_diagonal(cell),
                Strategy::Random => 0.0,
            };
            (density[cell] > 0.0).then_some(score)
        })
    }
}

/// What a shot is worth. Every ship cell must be hit anyway, so the cost of a game is its misses.
/// A miss next to a ship is the worst, as sinking that ship would have shown the cell for free.
fn score_by_odds(odds: &Odds, has_habit: f64) -> f64 {
    let gain = odds.ship + FORESIGHT_BONUS * has_habit * odds.foreseen;
    gain / (1.0 + BESIDE_PENALTY * odds.beside)
}

/// Highest on diagonals that are [`DIAGONAL_SPACING`] apart, then on those halfway between them.
fn score_by_diagonal(cell: Cell) -> f64 {
    let diagonal = cell.row + cell.col + 1;
    if diagonal.is_multiple_of(DIAGONAL_SPACING) {
        2.0
    } else if diagonal.is_multiple_of(DIAGONAL_SPACING / 2) {
        1.0
    } else {
        0.0
    }
}

fn is_next_to_a_hit(chart: &Chart, cell: Cell) -> bool {
    cell.around().any(|near| chart.seen.get(near) == Some(&Seen::Hit))
}
