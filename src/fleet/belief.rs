//! What a shooter believes about a hidden fleet, kept up from answer to answer.

use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Grid, Ship};
use crate::limits::Deadline;
use crate::rules::Fact;

/// What a shot at one cell may bring, as shares of the fleets that still fit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    /// The cell holds a ship.
    pub ship: f64,
    /// It is next to a ship, so sinking that ship would show it to be water for free.
    pub beside: f64,
    /// It holds a ship longer than one cell, and a guess at the rest of that ship, made by the same
    /// odds, would be right.
    pub foreseen: f64,
}

/// What the fleets that still fit say about the next shot.
pub(crate) struct Outlook {
    pub odds: Grid<Odds>,
    /// The chance that the hider packs the ships or hugs the edge.
    pub has_habit: f64,
}

/// One of the fleets that still fit.
pub(crate) struct PossibleFleet {
    /// Each ship, after its kind.
    pub ships: Vec<(usize, Ship)>,
    /// In proportion to its chance.
    pub weight: f64,
}

impl PossibleFleet {
    pub fn covers(&self, cell: Cell) -> bool {
        self.ships.iter().any(|(_, ship)| ship.contains(cell))
    }
}

/// The fleets that still fit. It is a trait so that a shooter need not know the width of a
/// bitboard.
pub(crate) trait Belief: Send + Sync {
    /// Allows that the hider may have [`Habits`](super::habits::Habits). It must come before
    /// the first fact.
    fn allow_for_habits(&mut self);

    /// Keeps only the fleets that fit one more fact.
    fn learn(&mut self, fact: &Fact);

    /// For each cell, how many placements of the remaining ships cover it, each taken on its own:
    /// those that explain a hit, if there are any, and else all.
    fn density(&self) -> Grid<f64>;

    /// Whether some hit belongs to a ship whose place is not yet known.
    fn has_lead(&self) -> bool;

    /// The cells of the ships whose place is known.
    fn certain(&self) -> Vec<Cell>;

    /// The odds over whole fleets, from samples as good as about `effective_draws` uniform ones.
    /// Those that survive an answer are kept, and the deadline leaves fewer. `None` if no fleet
    /// turned up.
    fn outlook(
        &mut self,
        effective_draws: usize,
        shot: &Grid<bool>,
        rng: &mut ChaCha8Rng,
        deadline: Deadline,
    ) -> Option<Outlook>;

    /// Every fleet that fits, if the samples of the last outlook show that there are at most so
    /// many.
    fn few_fleets(&self, most: usize) -> Option<Vec<PossibleFleet>>;
}
