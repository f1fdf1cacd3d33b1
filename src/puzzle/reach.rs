//! Which levels can be made on a board in the time that is allowed, so that a refusal is quick.

use std::time::Duration;

use crate::error::{Error, Remedy, Result, message, refuse};
use crate::limits::DEFAULT_TIME;
use crate::logic::Level;
use crate::rules::Rules;

/// The most that the cells of a board times those of its fleet may be, for a puzzle of this level to
/// be made well within the default time. The levels below expert are, on every board.
fn most_load(level: Level) -> Option<usize> {
    match level {
        // A little over 31×31 with its usual fleet.
        Level::Expert => Some(190_000),
        // A little over 21×21.
        Level::Master => Some(40_000),
        _ => None,
    }
}

/// Fails if the level is never made, or if on this board it would take longer than `time_limit`.
pub(super) fn check_reach(rules: &Rules, level: Level, time_limit: Duration) -> Result<()> {
    if !Level::MADE.contains(&level) {
        refuse!("error-level-not-made", level = level.to_string());
    }
    let load = rules.size.area() * rules.cell_count();
    let Some(most) = most_load(level).filter(|&most| load > most) else { return Ok(()) };
    // From 20×20 to 40×40, the time grows about with the square of the load.
    let times_the_default = (load as f64 / most as f64).powi(2).ceil();
    let needed = DEFAULT_TIME.mul_f64(times_the_default);
    if time_limit >= needed {
        return Ok(());
    }
    let cause = message!(
        "error-level-beyond-reach",
        level = level.name(),
        size = rules.size.to_string(),
        seconds = needed.as_secs() as usize
    );
    let remedies = [Remedy::LowerLevel, Remedy::SmallerBoard, Remedy::MoreTime];
    Err(Error::undecided(cause).with_remedies(remedies))
}
