//! Packs: several different puzzles that carry one pupil's number.

use itertools::Itertools;

use super::entry::{Entry, Outcome};

/// How many different puzzles a pupil handed in.
pub(super) fn puzzles_among(entries: &[Entry]) -> usize {
    entries.iter().filter_map(|entry| entry.puzzle_code.as_ref()).unique().count()
}

/// How many puzzles a pupil was given, as their pages say.
pub(super) fn pack_size(entries: &[Entry]) -> usize {
    entries.iter().filter_map(|entry| entry.pack).map(|pack| pack.size).max().unwrap_or(1)
}

/// How a pupil did in a whole pack.
pub(super) struct PackMark {
    pub right: usize,
    pub puzzles: usize,
    /// The mean. There is none while one of the grids has no score.
    pub score: Option<f64>,
}

impl PackMark {
    /// A puzzle that was photographed twice counts at its best, and a missing one counts as 0.
    pub fn of(entries: &[Entry], pack_size: usize) -> Self {
        let puzzles = entries.iter().filter(|entry| entry.puzzle_code.is_some());
        let same_puzzle = puzzles.clone().into_group_map_by(|entry| &entry.puzzle_code);
        let mut right = 0;
        let mut total = Some(0.0);
        for code in puzzles.map(|entry| &entry.puzzle_code).unique() {
            let tries = &same_puzzle[code];
            right += usize::from(tries.iter().any(|entry| entry.outcome == Outcome::Right));
            let best = tries.iter().filter_map(|entry| entry.score).max_by(f64::total_cmp);
            total = total.zip(best).map(|(total, best)| total + best);
        }
        let puzzles = pack_size.max(same_puzzle.len());
        Self { right, puzzles, score: total.map(|total| total / puzzles as f64) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(code: &str, outcome: Outcome, score: Option<f64>) -> Entry {
        Entry {
            puzzle_code: Some(code.to_owned()),
            outcome,
            score,
            ..Entry::not_handed_in(1, "Ann")
        }
    }

    #[test]
    fn a_puzzle_counts_at_its_best_and_a_missing_one_as_nothing() {
        let mut entries = vec![
            entry("first", Outcome::Unsure, None),
            entry("second", Outcome::Unfinished, Some(0.5)),
            entry("first", Outcome::Right, Some(1.0)),
        ];
        let PackMark { right, puzzles, score } = PackMark::of(&entries, 4);
        assert_eq!((right, puzzles, score), (1, 4, Some(0.375)));

        entries.push(entry("third", Outcome::Unsure, None));
        assert_eq!(PackMark::of(&entries, 4).score, None);
    }
}
