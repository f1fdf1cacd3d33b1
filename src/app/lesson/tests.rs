//! What the lessons teach.

use itertools::Itertools;

use super::lessons;
use super::topics::{TOPICS, topic_of};
use crate::logic::Level;
use crate::print::{Lesson, PrintedPuzzle};
use crate::rules::{Rules, Variant};
use crate::testing::{as_variant, entries};
use crate::words::{Language, say};

/// A puzzle that is said to have this level.
fn puzzle(rules: &Rules, variant: Variant, level: Level) -> PrintedPuzzle {
    let mut printed = entries(rules, 1).remove(0);
    if variant != Variant::Classic {
        printed = as_variant(printed, variant);
    }
    printed.puzzle.level = Some(level);
    printed
}

fn lesson(printed: PrintedPuzzle) -> Lesson {
    lessons(&[printed], Language::english()).unwrap().remove(0)
}

fn topics(lesson: &Lesson) -> Vec<&'static str> {
    lesson.techniques.iter().map(|technique| technique.topic).collect()
}

#[test]
fn a_lesson_teaches_what_its_hardest_level_needs_and_no_more() {
    let at = |level| topics(&lesson(puzzle(Rules::classic(), Variant::Classic, level)));
    let easy = ["full-line", "tight-line", "piece", "diagonal", "longest"];
    assert_eq!(at(Level::Easy), easy);
    assert_eq!(at(Level::Medium), [&easy[..], &["only-place", "growth", "no-room"]].concat());
}

#[test]
fn every_topic_of_every_variant_has_an_example_of_itself() {
    for variant in Variant::ALL {
        // Master puzzles of the variants take seconds to make.
        let hardest = if variant == Variant::Classic { Level::Master } else { Level::Expert };
        let lesson = lesson(puzzle(Rules::classic(), variant, hardest));
        let needed =
            TOPICS.iter().filter(|topic| topic.level <= hardest && topic.bears_on(lesson.family));
        assert_eq!(topics(&lesson), needed.map(|topic| topic.name).collect_vec(), "{variant}");
        for technique in &lesson.techniques {
            assert_eq!(technique.example.clues.variant(), variant);
            assert_eq!(topic_of(technique.example.steps.last().unwrap()), technique.topic);
        }
    }
}

#[test]
fn every_topic_has_a_name_and_an_idea_of_its_own() {
    for language in Language::all() {
        let texts = TOPICS.iter().flat_map(|topic| {
            ["technique", "idea"].map(|kind| say!(language, &format!("{kind}-{}", topic.name)))
        });
        assert_eq!(texts.duplicates().collect_vec(), [""; 0], "{language:?}");
    }
}

#[test]
fn a_technique_is_taught_once_in_a_booklet_of_several_variants() {
    let variants = [Variant::Classic, Variant::Digital, Variant::Classic];
    let puzzles = variants.map(|variant| puzzle(Rules::classic(), variant, Level::Medium));
    let lessons = lessons(&puzzles, Language::english()).unwrap();
    assert_eq!(lessons.len(), 2);
    assert!(lessons.iter().flat_map(topics).all_unique());
    assert!(topics(&lessons[1]).contains(&"big-digit"));
}

#[test]
fn odd_shapes_are_taught_with_some_of_those_shapes() {
    for name in ["bent", "diagonal", "tetrominoes", "pentominoes"] {
        let rules = Rules::named(name).unwrap();
        let lesson = lesson(puzzle(&rules, Variant::Classic, Level::Easy));
        let taught = &lesson.worked.clues.rules;
        assert!(!taught.all_straight(), "{name}");
        for kind in &taught.kinds {
            assert!(rules.kinds.iter().any(|own| own.shapes == kind.shapes), "{name}");
        }
        assert!(!topics(&lesson).contains(&"diagonal"), "{name}");
    }
}
