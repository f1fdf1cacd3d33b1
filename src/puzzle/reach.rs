//! Which levels can be made on a board in the time that is allowed, so that a refusal is quick.

use std::time::Duration;

use crate::error::{Error, Remedy, Result, message, refuse};
use crate::limits::DEFAULT_TIME;
use crate::logic::Level;
use crate::rules::{Rules, Variant};

/// The most that the cells of a board times those of its fleet may be, for a puzzle of this level to
/// be made well within the default time; `None` if it is on every board.
fn most_load(variant: Variant, level: Level) -> Option<usize> {
    // Each is a little over that of a square board with its usual fleet.
    const SIDE_12: usize = 5_000;
    const SIDE_15: usize = 10_000;
    const SIDE_21: usize = 40_000;
    const SIDE_31: usize = 190_000;
    const SIDE_40: usize = 520_000;
    match (variant, level) {
        (Variant::Classic, Level::Master) | (Variant::Digital, Level::Expert) => Some(SIDE_21),
        (Variant::Retrograde, Level::Master) => Some(SIDE_12),
        (_, Level::Master) => Some(SIDE_15),
        (_, Level::Expert) | (Variant::Digital, _) => Some(SIDE_31),
        (Variant::Minesweeper, Level::Medium | Level::Hard) => Some(SIDE_40),
        _ => None,
    }
}

/// Fails if the level is never made, or if on this board it would take longer than `time_limit`.
pub(super) fn check_reach(
    rules: &Rules,
    variant: Variant,
    level: Level,
    time_limit: Duration,
) -> Result<()> {
    if !Level::MADE.contains(&level) {
        refuse!("error-level-not-made", level = level);
    }
    let load = rules.size.area() * rules.cell_count();
    let Some(most) = most_load(variant, level).filter(|&most| load > most) else { return Ok(()) };
    // From 20×20 to 40×40, the time grows about with the square of the load.
    let times_the_default = (load as f64 / most as f64).powi(2).ceil();
    let needed = DEFAULT_TIME.mul_f64(times_the_default);
    if time_limit >= needed {
        return Ok(());
    }
    let cause = message!(
        "error-level-beyond-reach",
        level = level,
        size = rules.size.to_string(),
        seconds = needed.as_secs() as usize
    );
    let mut error = Error::undecided(cause);
    if most_load(variant, Level::Easy).is_none_or(|most| load <= most) {
        error = error.with_remedy(Remedy::LowerLevel);
    }
    Err(error.with_remedies([Remedy::SmallerBoard, Remedy::MoreTime]))
}
