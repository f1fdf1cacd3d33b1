//! Puts puzzles in the order in which a solver should meet them.

use crate::app::{ProperPuzzle, Settings, Workers};
use crate::logic::explain;
use crate::print::Family;

/// The puzzles from the easiest level to the hardest, and within a level by rising effort. Those of
/// one variant stay together, and so do those whose ships have odd shapes.
///
/// An effort that is not yet known is worked out. A puzzle for which time runs out comes last.
pub fn by_effort(
    puzzles: Vec<ProperPuzzle>,
    settings: &Settings,
    workers: &impl Workers,
) -> Vec<ProperPuzzle> {
    let rate = |mut proper: ProperPuzzle| {
        if proper.effort.is_none() {
            let walk = explain(&proper.puzzle.clues, &proper.solution, settings.deadline());
            proper.effort = walk.ok().map(|walk| walk.effort());
        }
        proper
    };
    let mut rated: Vec<ProperPuzzle> = workers.map(puzzles.into_iter(), rate).collect();
    sort_by_known_effort(&mut rated);
    rated
}

pub(super) fn sort_by_known_effort(puzzles: &mut [ProperPuzzle]) {
    puzzles.sort_by_cached_key(|ProperPuzzle { puzzle, effort, .. }| {
        let level = (puzzle.level.is_none(), puzzle.level);
        (Family::of(&puzzle.clues), level, effort.unwrap_or(u32::MAX))
    });
}
