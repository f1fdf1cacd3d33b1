//! Advice for a person who is about to shoot: each cell's chance, and the best cell.

use super::{Chart, Shooter, Strategy};
use crate::board::Cell;
use crate::error::Result;
use crate::fleet::{Chances, chances, fixed_stream};
use crate::limits::Deadline;
use crate::rules::Rules;

/// How many times more fleets are sampled than for a shot in a game. There is only one shot to
/// choose, so it can take longer.
const EXTRA_CARE: usize = 20;

/// What to tell a person about one chart.
pub(crate) struct Advice {
    pub chances: Chances,
    /// `None` once no unshot cell can hold a ship.
    pub best: Option<Cell>,
}

/// Where a shooter with this strategy would aim; `None` if no fleet fits the chart.
pub(crate) fn advise(
    rules: &Rules,
    chart: &Chart,
    strategy: Strategy,
    deadline: Deadline,
) -> Result<Option<Advice>> {
    let Some(chances) = chances(rules, &chart.facts, deadline)? else { return Ok(None) };
    let mut shooter = Shooter::new(rules, strategy, fixed_stream()).with_more_samples(EXTRA_CARE);
    let best_first = shooter.aim(chart, rules.size.area(), deadline);
    deadline.check()?;
    let best = best_first.into_iter().find(|&cell| chances.cells[cell] > 0.0);
    Ok(Some(Advice { chances, best }))
}
