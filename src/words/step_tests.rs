//! The sentences of explanations, on real puzzles.

use std::collections::BTreeSet;

use super::{Language, Voice};
use crate::board::{Axis, Grid, Labels, Line, Size};
use crate::limits::Deadline;
use crate::logic::{Contradiction, Level, Step, explain};
use crate::rules::{Backdrop, Clue, Clues, Rules, Variant};
use crate::testing::{generated, generated_as, needs_nesting, only_solution, rules};

/// An easy step on its own is never longer than this, which is the lowest cap of any level.
const LONGEST_EASY_STEP: usize = 200;

fn steps_of(clues: &Clues) -> Vec<Step> {
    explain(clues, &only_solution(clues), Deadline::NEVER).unwrap().steps
}

/// Classic puzzles that between them use every technique but search.
fn explained() -> Vec<(Clues, Vec<Step>)> {
    let mut explained = vec![(needs_nesting(), steps_of(&needs_nesting()))];
    for (level, count) in
        [(Level::Medium, 30), (Level::Hard, 60), (Level::Expert, 60), (Level::Master, 6)]
    {
        for made in generated(Rules::classic(), level, count) {
            explained.push((made.puzzle.clues, made.walk.steps));
        }
    }
    explained
}

fn text(language: &Language, clues: &Clues, step: &Step) -> String {
    let voice = Voice { language, rules: &clues.rules, labels: &Labels::default() };
    let paragraphs = voice.paragraphs(clues, step).into_iter().map(|paragraph| paragraph.text);
    paragraphs.collect::<Vec<_>>().join(" ")
}

/// Holds the words of every step to their form and their length, and returns the techniques seen.
fn assert_worded(explained: Vec<(Clues, Vec<Step>)>) -> BTreeSet<&'static str> {
    let labels = Labels::default();
    let mut techniques = BTreeSet::new();
    for (clues, steps) in explained {
        for (step, language) in itertools::iproduct!(&steps, Language::all()) {
            let (nudge, focus) =
                Voice { language, rules: &clues.rules, labels: &labels }.nudge(step);
            assert!(!focus.is_empty());
            for words in [text(language, &clues, step), nudge] {
                assert!(![" .", " ,", "  "].iter().any(|gap| words.contains(gap)), "{words}");
                assert!(words.ends_with(['.', '?']) && !words.contains(['{', '\n']), "{words}");
            }
        }
        for step in &steps {
            let words = text(Language::english(), &clues, step);
            let is_easy = step.effort() <= 2;
            let most = if is_easy { LONGEST_EASY_STEP } else { step.length() };
            assert!(words.chars().count() <= most, "over {most}: {words}");
            techniques.insert(step.technique());
        }
    }
    techniques
}

#[test]
fn every_step_has_sentences_in_every_language_and_is_no_longer_than_its_estimate() {
    let techniques = assert_worded(explained());
    assert_eq!(techniques.len(), 13, "only {techniques:?} were tested");
}

#[test]
fn so_has_every_step_of_a_variant() {
    let own = [
        (Variant::Digital, &["full-line", "tight-line", "big-digit", "needed-digit", "sum"][..]),
        (Variant::Minesweeper, &["full-number", "tight-number", "number-ways", "number-pair"]),
        (Variant::Retrograde, &["whole-ship", "stray-piece", "just-enough", "all-found"]),
    ];
    for (variant, own) in own {
        let made = Level::MIXED.map(|level| generated_as(variant, Rules::classic(), level, 15));
        let explained = made.into_iter().flatten().map(|made| (made.puzzle.clues, made.walk.steps));
        let techniques = assert_worded(explained.collect());
        assert!(
            own.iter().all(|name| techniques.contains(name)),
            "only {techniques:?} were tested"
        );
    }
}

#[test]
fn the_one_way_to_make_a_sum_is_told_as_an_addition() {
    let digits = Grid::from_fn(Size::new(4, 1).unwrap(), |cell| [2, 5, 7, 6][cell.col]);
    let mut clues =
        Clues::blank_on(rules("classic", 4, 1, &[1, 1]).into(), Backdrop::Digits(digits));
    clues.add(Clue::Tally(Line { axis: Axis::Row, index: 0 }, 9));
    assert_eq!(
        text(Language::english(), &clues, &steps_of(&clues)[0]),
        "Row 1 still needs 9, and only 7 + 2 makes 9. A1 and C1 are ship cells; B1 and D1 are water."
    );
}

#[test]
fn a_nested_step_numbers_the_steps_within_it() {
    let clues = needs_nesting();
    let nested = steps_of(&clues).into_iter().find(|step| step.depth() == 2).unwrap();
    let words = text(Language::english(), &clues, &nested);
    let chain = &nested.refutation().unwrap().chain;
    let inner = chain.iter().filter(|link| link.depth() > 0).count();
    assert_eq!(words.matches("Suppose that").count(), 1 + inner, "{words}");
    assert_eq!(words.matches("But then").count(), 1 + inner, "{words}");
    assert!(words.contains(".1) "), "{words}");
}

#[test]
fn straight_ships_that_touch_are_not_called_one_that_is_too_long() {
    let made = generated(Rules::classic(), Level::Master, 36);
    let steps = made.iter().flat_map(|made| &made.walk.steps);
    let mut refutations: Vec<_> = steps.filter_map(Step::refutation).collect();
    let mut too_long = 0;
    while let Some(refutation) = refutations.pop() {
        refutations.extend(refutation.chain.iter().filter_map(Step::refutation));
        if matches!(refutation.contradiction, Contradiction::TooLong) {
            let cells = &refutation.clash;
            let is_in_row = cells.iter().all(|cell| cell.row == cells[0].row);
            let is_in_column = cells.iter().all(|cell| cell.col == cells[0].col);
            assert!(is_in_row || is_in_column, "{cells:?}");
            too_long += 1;
        }
    }
    assert!(too_long > 0);
}
