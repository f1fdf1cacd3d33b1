//! Takes items from a series until every place has a puzzle of its own.

use std::collections::{BTreeMap, HashSet};

use itertools::Either;

use crate::app::{ProperPuzzle, Workers};
use crate::error::{Error, Remedy, Result, message};
use crate::formats::to_code;

/// After this many repeats in a row, a board is taken to have no more puzzles. One that still had
/// one new puzzle in fifty would go so long without it less than once in 20,000 tries.
const MOST_REPEATS: usize = 500;

/// A different puzzle for each of `count` places. `item` makes the item of a number for a place. One
/// that repeats an earlier one is skipped, and its place is filled in the next round, by an item
/// after the last. `fewer` is how the caller could lower the count.
pub(super) fn distinct_puzzles(
    count: usize,
    mut first_item: u64,
    item: impl Fn(u64, usize) -> Result<ProperPuzzle> + Sync,
    fewer: Remedy,
    workers: &impl Workers,
) -> Result<Vec<ProperPuzzle>> {
    let mut filled = BTreeMap::new();
    let mut codes = HashSet::new();
    let mut repeats_in_a_row = 0;
    // The first round is not listed, as the count may be far more than the board has.
    let mut round = Either::Left(0..count);
    while filled.len() < count {
        let round_length = round.len() as u64;
        let make = |(index, place): (usize, usize)| -> Result<_> {
            let made = item(first_item.wrapping_add(index as u64), place)?;
            Ok((place, to_code(&made.puzzle.clues), made))
        };
        let mut unfilled = Vec::new();
        for made in workers.map(round.enumerate(), make) {
            let (place, code, made) = made?;
            if codes.insert(code) {
                filled.insert(place, made);
                repeats_in_a_row = 0;
            } else if repeats_in_a_row < MOST_REPEATS {
                unfilled.push(place);
                repeats_in_a_row += 1;
            } else {
                let cause = message!("error-too-few-puzzles", found = filled.len());
                return Err(Error::undecided(cause).with_remedies([fewer, Remedy::BiggerBoard]));
            }
        }
        first_item = first_item.wrapping_add(round_length);
        round = Either::Right(unfilled.into_iter());
    }
    Ok(filled.into_values().collect())
}
