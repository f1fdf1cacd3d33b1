//! Chooses the small puzzles by which a booklet teaches its rules, and the techniques that its
//! levels need. They come from a fixed series, so a lesson gives none of the booklet's away.

mod examples;
mod practice;
#[cfg(test)]
mod tests;
mod topics;

use itertools::Itertools;

use self::examples::techniques;
use self::practice::Practice;
use self::topics::{TOPICS, Topic};
use crate::error::Result;
use crate::logic::Level;
use crate::print::{Lesson, PrintedPuzzle};
use crate::words::Language;

/// One for each family among the puzzles. A technique is taught in the first that needs it.
pub(super) fn lessons(puzzles: &[PrintedPuzzle], language: &Language) -> Result<Vec<Lesson>> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for family in puzzles.iter().map(PrintedPuzzle::family).unique() {
        let own = puzzles.iter().filter(|printed| printed.family() == family);
        let own = own.map(|printed| &printed.puzzle).collect_vec();
        let hardest = own.iter().filter_map(|puzzle| puzzle.level).max().unwrap_or(Level::Easy);
        let practice = Practice::for_puzzles(&own, language)?;
        let taught = lessons.iter().flat_map(|lesson| &lesson.techniques);
        let taught = taught.map(|technique| technique.topic).collect_vec();
        let is_needed = |topic: &Topic| topic.level <= hardest && topic.bears_on(family);
        let topics =
            TOPICS.into_iter().filter(is_needed).filter(|topic| !taught.contains(&topic.name));
        let techniques = techniques(&practice, &topics.collect_vec());
        lessons.push(Lesson { family, worked: practice.first_walk()?, techniques });
    }
    Ok(lessons)
}
