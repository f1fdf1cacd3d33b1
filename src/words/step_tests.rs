//! The sentences of explanations, on real puzzles.

use std::collections::BTreeSet;

use super::{Language, Voice};
use crate::board::Labels;
use crate::limits::Deadline;
use crate::logic::{Level, Step, explain};
use crate::rules::{Clues, Rules};
use crate::testing::{generated, needs_nesting, only_solution};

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
    Voice { language, rules: &clues.rules, labels: &Labels::default() }.step(clues, step)
}

#[test]
fn every_step_has_sentences_in_every_language_and_is_no_longer_than_its_estimate() {
    let labels = Labels::default();
    let mut techniques = BTreeSet::new();
    for (clues, steps) in explained() {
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
    assert_eq!(techniques.len(), 13, "only {techniques:?} were tested");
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
