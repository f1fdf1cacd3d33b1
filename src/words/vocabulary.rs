//! The words that readers accept, in every language at once.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::iproduct;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use crate::board::Axis;
use crate::logic::Level;

/// In lower case, with letters and digits alone, and no accents.
pub(crate) fn fold(text: &str) -> String {
    text.nfd()
        .filter(|&c| c.is_alphanumeric() && !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whose words a list of ships or a game record is read with. One language's word may be a name or
/// a title in another, so a text is tried with the foremost languages before it is tried with all.
/// A language that is added then leaves stored texts as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vocabulary {
    /// The languages whose files have `words-foremost`.
    Foremost,
    All,
}

impl Vocabulary {
    /// The folded words of the message `words-…` in each of its languages.
    pub(super) fn words_for(self, subject: &str) -> Vec<String> {
        let mut words = Vec::new();
        for language in Language::all().iter().filter(|language| self.has(language)) {
            if let Some(list) = language.optional(&format!("words-{subject}")) {
                words.extend(list.split_terminator(',').map(fold));
            }
        }
        words
    }

    fn has(self, language: &Language) -> bool {
        self == Self::All || language.has("words-foremost")
    }
}

fn words_for(subject: &str) -> Vec<String> {
    Vocabulary::All.words_for(subject)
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

/// Whether a player's word asks what can be typed, in whichever language has it.
pub(crate) fn is_help(word: &str) -> bool {
    word.trim() == "?" || words_for("help").contains(&fold(word))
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

/// The level that a text names in a column of levels: as it is printed, or by one of the words in
/// `words-level-…`. Those that end in `*` may go on in any way.
pub(crate) fn level_named(text: &str) -> Option<Level> {
    static KNOWN: LazyLock<Vec<LevelWord>> = LazyLock::new(level_words);
    let text = fold(text);
    let fits = |known: &&LevelWord| {
        if known.is_stem { text.starts_with(&known.word) } else { text == known.word }
    };
    KNOWN.iter().filter(fits).max_by_key(|known| known.word.len()).map(|known| known.level)
}

struct LevelWord {
    word: String,
    is_stem: bool,
    level: Level,
}

fn level_words() -> Vec<LevelWord> {
    let mut words = Vec::new();
    for (language, level) in iproduct!(Language::all(), Level::MADE) {
        let printed = language.level(level);
        let listed = language.optional(&format!("words-level-{level}")).unwrap_or_default();
        for entry in listed.split_terminator(',').chain([printed.as_str()]) {
            words.push(LevelWord { word: fold(entry), is_stem: entry.ends_with('*'), level });
        }
    }
    words
}
