//! The words that readers accept, in every language at once.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::iproduct;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use crate::board::Axis;
use crate::logic::Level;

/// A level is known by this many first letters, as the ending of an adjective may differ.
const LEVEL_STEM: usize = 4;

/// In lower case, with letters and digits alone, and no accents.
pub(crate) fn fold(text: &str) -> String {
    text.nfd()
        .filter(|&c| c.is_alphanumeric() && !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The folded words of the message `words-…` in every language.
pub(super) fn words_for(subject: &str) -> Vec<String> {
    let mut words = Vec::new();
    for language in Language::all() {
        if let Some(list) = language.optional(&format!("words-{subject}")) {
            words.extend(list.split(',').map(fold));
        }
    }
    words
}

/// Whether some words announce the lengths of a board's ships.
pub(crate) fn is_fleet_word(words: &str) -> bool {
    static KNOWN: LazyLock<Vec<String>> =
        LazyLock::new(|| [words_for("fleet"), words_for("lengths")].concat());
    KNOWN.contains(&fold(words))
}

pub(crate) fn is_and(word: &str) -> bool {
    static KNOWN: LazyLock<Vec<String>> = LazyLock::new(|| words_for("and"));
    KNOWN.contains(&fold(word))
}

/// Whether a player's word ends the game, in whichever language has it.
pub(crate) fn is_quit(word: &str) -> bool {
    words_for("quit").contains(&fold(word))
}

/// The axis whose tallies some words announce, as `rows` and `Column sums` do.
pub(crate) fn axis_named(words: &str) -> Option<Axis> {
    static KNOWN: LazyLock<HashMap<String, Axis>> = LazyLock::new(|| {
        let mut known = HashMap::new();
        for (subject, axis) in [("rows", Axis::Row), ("columns", Axis::Col)] {
            for (name, tallies) in iproduct!(words_for(subject), words_for("tallies")) {
                known.extend(
                    [name.clone() + &tallies, tallies + &name, name].map(|words| (words, axis)),
                );
            }
        }
        known
    });
    KNOWN.get(&fold(words)).copied()
}

pub(crate) fn level_named(word: &str) -> Option<Level> {
    let word = fold(word);
    let stem = |name: String| name.chars().take(LEVEL_STEM).collect::<String>();
    let is_named = |(language, level): &(&Language, Level)| {
        let name = fold(&language.level(*level));
        // A school's own level may be "Mastery", so master needs its whole name.
        if *level == Level::Master { word == name } else { word.starts_with(&stem(name)) }
    };
    iproduct!(Language::all(), Level::MADE).find(is_named).map(|(_, level)| level)
}
