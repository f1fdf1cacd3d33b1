//! Chooses the small puzzle by which a booklet teaches its rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::board::Size;
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Level, Step};
use crate::print::Worked;
use crate::puzzle::{Generated, Generator, Recipe};
use crate::rules::{Rules, Variant};
use crate::words::Language;

/// The side of the board: small enough for a diagram beside every step.
const SIDE: usize = 5;
/// So many steps fill one page.
const CLASSIC_STEPS: RangeInclusive<usize> = 8..=9;
/// The classic lesson shows at least this many different techniques, so that it teaches most easy ones.
const CLASSIC_TECHNIQUES: usize = 4;
/// A variant's page also has an example. Two rows of steps fit below that in any language.
const MOST_VARIANT_STEPS: usize = 6;
/// Its lesson is the best of so many puzzles: enough to have a short one among them.
const VARIANT_CANDIDATES: u64 = 60;

/// A small, easy puzzle of a fixed series, whose steps make a good lesson.
pub(super) fn lesson(
    variant: Variant,
    largest_digit: Option<u8>,
    language: &Language,
) -> Result<Worked> {
    let rules = Rules::classic().with_size(Size::new(SIDE, SIDE)?)?;
    let generator = Generator::new(
        &rules,
        Recipe { variant, largest_digit, ..Recipe::default() },
        Deadline::NEVER,
    )?;
    let candidate = |item| generator.generate(Level::Easy, 0, item, Deadline::NEVER);
    let Generated { puzzle, solution, walk } = match variant {
        Variant::Classic => first_that_fills_a_page(candidate)?,
        _ => most_varied(candidate)?,
    };
    let labels = language.labels().on(rules.size)?;
    Ok(Worked { clues: puzzle.clues, solution, labels, steps: walk.steps })
}

fn first_that_fills_a_page(candidate: impl Fn(u64) -> Result<Generated>) -> Result<Generated> {
    let mut item = 0;
    loop {
        let made = candidate(item)?;
        let steps = &made.walk.steps;
        if CLASSIC_STEPS.contains(&steps.len()) && techniques(steps) >= CLASSIC_TECHNIQUES {
            return Ok(made);
        }
        item += 1;
    }
}

/// Of those that fit a page, or come nearest to that, the one with the most techniques.
fn most_varied(candidate: impl Fn(u64) -> Result<Generated>) -> Result<Generated> {
    let shortfall = |made: &Generated| {
        let steps = &made.walk.steps;
        (steps.len().saturating_sub(MOST_VARIANT_STEPS), Reverse(techniques(steps)))
    };
    let mut best = candidate(0)?;
    for item in 1..VARIANT_CANDIDATES {
        best = std::cmp::min_by_key(best, candidate(item)?, shortfall);
    }
    Ok(best)
}

fn techniques(steps: &[Step]) -> usize {
    steps.iter().map(Step::technique).collect::<BTreeSet<_>>().len()
}
