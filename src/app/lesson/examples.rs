//! Finds the plainest example of each technique in the puzzles of a lesson's own series.

use itertools::Itertools;

use super::practice::Practice;
use super::topics::{Topic, topic_of};
use crate::board::Mark;
use crate::logic::{Level, Reason, Step, SumOf, VariantReason};
use crate::print::{Technique, Worked};

/// So many puzzles of a level are searched for the plainest examples. Any puzzle above hard has an
/// example of what its level adds, and takes far longer to make.
fn least_searched(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium | Level::Hard => 24,
        Level::Expert => 8,
        _ => 1,
    }
}

/// The search goes on to so many, for as long as a rare technique has no good example.
fn most_searched(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium => 600,
        Level::Hard => 120,
        Level::Expert => 24,
        _ => 3,
    }
}

/// The techniques on these topics, but for any that the practice board has no example of.
pub(super) fn techniques(practice: &Practice, topics: &[Topic]) -> Vec<Technique> {
    let mut techniques = Vec::new();
    for of_level in topics.chunk_by(|a, b| a.example_level == b.example_level) {
        let searched = of_level[0].example_level;
        let mut series = practice.puzzles(searched).take(most_searched(searched)).fuse();
        let mut puzzles: Vec<Worked> = series.by_ref().take(least_searched(searched)).collect();
        for &Topic { name, level, .. } in of_level {
            let has_example = |worked: &Worked| {
                worked.steps.iter().any(|step| {
                    topic_of(step) == name && !is_dull(worked, step) && !counts_on_strikes(step)
                })
            };
            if !puzzles.iter().any(has_example) {
                puzzles.extend(series.by_ref().take_while_inclusive(|worked| !has_example(worked)));
            }
            if let Some(example) = plainest(&puzzles, name) {
                techniques.push(Technique { level, topic: name, example });
            }
        }
    }
    techniques
}

/// A puzzle with its steps as far as the plainest on this topic, if any has one.
fn plainest(puzzles: &[Worked], topic: &str) -> Option<Worked> {
    let steps = puzzles.iter().flat_map(|worked| {
        worked.steps.iter().enumerate().map(move |(index, step)| (worked, index, step))
    });
    let on_topic = steps.filter(|(_, _, step)| topic_of(step) == topic);
    let (worked, index, _) = on_topic.min_by_key(|&(worked, index, step)| {
        (counts_on_strikes(step), is_dull(worked, step), step.effort(), index)
    })?;
    let Worked { clues, solution, labels, steps } = worked;
    let steps = steps[..=index].to_vec();
    Some(Worked { clues: clues.clone(), solution: solution.clone(), labels: labels.clone(), steps })
}

/// A diagram does not show the places that earlier steps struck out.
fn counts_on_strikes(step: &Step) -> bool {
    let is_within = step.refutation().is_some_and(|refutation| {
        !refutation.discounted.is_empty() || refutation.chain.iter().any(counts_on_strikes)
    });
    is_within || !step.discounted.is_empty()
}

/// Whether it is so simple a case that it would not show the idea.
fn is_dull(worked: &Worked, step: &Step) -> bool {
    match &step.reason {
        Reason::FullLine(line) => worked.clues.tally(*line) == Some(0) || step.cell_count() < 2,
        Reason::Piece(mark) => {
            *mark == Mark::Single || step.ship.is_empty() || step.water.len() < 4
        }
        Reason::NoRoom { smallest } => *smallest < 2,
        Reason::Growth { .. } => step.ship.is_empty(),
        Reason::OnlyPlace { places, .. } => step.ship.is_empty() || places.len() < 2,
        Reason::JustRoom { .. } => true,
        Reason::Longest => false,
        Reason::Variant(VariantReason::Full(SumOf::Line(line))) => {
            worked.clues.tally(*line) == Some(0)
        }
        Reason::Variant(VariantReason::Full(SumOf::Number(cell))) => {
            worked.clues.backdrop().number(*cell) == Some(0)
        }
        Reason::Variant(VariantReason::Ways { ways, .. }) => {
            ways.iter().all(|way| way.cells().len() < 2)
        }
        Reason::Refuted(refutation) => refutation.chain.is_empty(),
        _ => step.cell_count() < 2,
    }
}
