//! One shooter against one fleet, with nobody shooting back.

use super::{Chart, Shooter, Waters};
use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::limits::Deadline;
use crate::rules::{Rules, Shots};

/// The shots with which `shooter` sinks `fleet`. It loses no ship, so salvos keep their full size.
pub(crate) fn sink(
    rules: &Rules,
    fleet: Fleet,
    mut shooter: Shooter,
    deadline: Deadline,
) -> Result<Vec<Cell>> {
    let called_at_once = if rules.play.calls_salvos() { full_salvo(rules) } else { 1 };
    let answered_at_once = if rules.play.answers.pooled() { called_at_once } else { 1 };
    let mut waters = Waters::new(fleet, rules);
    let mut chart = Chart::new(rules);
    let mut shots = Vec::new();
    while waters.afloat().next().is_some() {
        let called = shooter.aim(&chart, called_at_once, deadline);
        deadline.check()?;
        for cells in called.chunks(answered_at_once) {
            let answer = waters.fire(rules, cells).told_under(rules);
            chart.note(rules, cells, &answer);
        }
        shots.extend(called);
    }
    Ok(shots)
}

/// The shots in a turn of a player whose whole fleet is afloat.
fn full_salvo(rules: &Rules) -> usize {
    match rules.play.shots {
        Shots::Fixed(shots) => shots,
        Shots::Afloat => rules.ship_count(),
        Shots::ByShip => rules.firepower(),
    }
}
