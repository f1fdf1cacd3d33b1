//! The words that name ships: those of a rule set, and the usual ones in every language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::calls::Senses;
use super::language::as_id;
use super::vocabulary::{Vocabulary, fold};
use crate::rules::Rules;

/// The ships that have a `words-…` list.
const USUAL: [&str; 10] = [
    "carrier",
    "battleship",
    "cruiser",
    "destroyer",
    "submarine",
    "patrol-boat",
    "intergalactic-rocket",
    "laser-frigate",
    "space-troop-transport",
    "fighter",
];
/// The greatest size that has a `words-size-…` list.
const GREATEST_NAMED_SIZE: usize = 4;
/// A word of fewer bytes is a letter or a particle, and names no ship.
const SHORTEST_NAME: usize = 3;
/// The most letters that a plural or a case adds to a stem, as in "четырёхпалуб-ного".
const LONGEST_ENDING: usize = 4;

/// A ship's name, whatever the language that it was said in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShipName {
    /// An index into `USUAL`; a rule set's other names come after those.
    id: usize,
    /// The kind that the rules call so, if they have one.
    pub kind: Option<usize>,
}

impl ShipName {
    /// Whether it is the usual ship with this id, such as `patrol-boat`.
    pub fn is(self, id: &str) -> bool {
        USUAL.get(self.id) == Some(&id)
    }

    /// Whether the next word may still be this name, as in "patrol boat" or "aircraft carrier".
    pub fn goes_on_with(self, next: Self) -> bool {
        self == next || (self.is("patrol-boat") && next.is("submarine"))
    }
}

/// What a word says about a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShipWord {
    Name(ShipName),
    /// A word for a size, such as "двухпалубный".
    Size(usize),
    /// A word that the names of several kinds share.
    Shared,
}

/// The names of ships under one rule set.
pub(crate) struct ShipNames {
    vocabulary: Vocabulary,
    /// Each word of the rule set's own names.
    own: HashMap<String, ShipWord>,
    /// The kind that each of `USUAL` is here.
    usual_kinds: [Option<usize>; USUAL.len()],
}

/// The stems of the usual names, which have no kind yet, and of the words for sizes.
fn stems_of(vocabulary: Vocabulary) -> &'static HashMap<String, ShipWord> {
    type Stems = LazyLock<HashMap<String, ShipWord>>;
    static FOREMOST: Stems = LazyLock::new(|| listed_stems(Vocabulary::Foremost));
    static ALL: Stems = LazyLock::new(|| listed_stems(Vocabulary::All));
    match vocabulary {
        Vocabulary::Foremost => &FOREMOST,
        Vocabulary::All => &ALL,
    }
}

fn listed_stems(vocabulary: Vocabulary) -> HashMap<String, ShipWord> {
    let mut stems = HashMap::new();
    for (id, subject) in USUAL.into_iter().enumerate() {
        let name = ShipWord::Name(ShipName { id, kind: None });
        stems.extend(vocabulary.words_for(subject).into_iter().map(|stem| (stem, name)));
    }
    for size in 1..=GREATEST_NAMED_SIZE {
        let words = vocabulary.words_for(&format!("size-{size}"));
        stems.extend(words.into_iter().map(|stem| (stem, ShipWord::Size(size))));
    }
    stems
}

impl ShipNames {
    pub fn of(rules: &Rules, vocabulary: Vocabulary) -> Self {
        let mut names = Self { vocabulary, own: HashMap::new(), usual_kinds: [None; USUAL.len()] };
        let mut next_id = USUAL.len();
        for (kind, described) in rules.kinds.iter().enumerate() {
            for name in &described.names {
                let usual =
                    usual_id(name, vocabulary).filter(|&id| names.usual_kinds[id].is_none());
                match usual {
                    Some(id) => names.usual_kinds[id] = Some(kind),
                    None => next_id += 1,
                }
                names.add_words(name, ShipName { id: usual.unwrap_or(next_id), kind: Some(kind) });
            }
        }
        names
    }

    fn add_words(&mut self, text: &str, name: ShipName) {
        let words = text.split(|c: char| !c.is_alphabetic());
        let is_free = |word: &str| Senses::within(self.vocabulary, word).is_empty();
        let words = words.filter(|word| word.len() >= SHORTEST_NAME && is_free(word));
        for word in words {
            let meaning = self.own.entry(fold(word)).or_insert(ShipWord::Name(name));
            if !matches!(meaning, ShipWord::Name(other) if other.kind == name.kind) {
                *meaning = ShipWord::Shared;
            }
        }
    }

    /// What a word says about a ship, if anything.
    pub fn read(&self, word: &str) -> Option<ShipWord> {
        if word.len() < SHORTEST_NAME {
            return None;
        }
        let word = fold(word);
        by_stem(&self.own, &word).or_else(|| match by_stem(stems_of(self.vocabulary), &word)? {
            ShipWord::Name(ShipName { id, .. }) => {
                Some(ShipWord::Name(ShipName { id, kind: self.usual_kinds[id] }))
            }
            other => Some(other),
        })
    }

    /// Whether a word starts as a ship's name does, and so may be one that is mistyped.
    pub fn resembles(&self, word: &str) -> bool {
        let word = fold(word);
        let start: String = word.chars().take(SHORTEST_NAME).collect();
        // A word of under half a name's length may be its start, but is no slip for it: "School"
        // is not "Schlachtschiff".
        let is_near = |stem: &String| stem.starts_with(&word) || stem.len() <= 2 * word.len();
        let mut stems = self.own.keys().chain(stems_of(self.vocabulary).keys());
        start.chars().count() == SHORTEST_NAME
            && stems.any(|stem| stem.starts_with(&start) && is_near(stem))
    }
}

/// Which of `USUAL` a rule set's name is, as a whole or by one of its words.
fn usual_id(name: &str, vocabulary: Vocabulary) -> Option<usize> {
    let whole = as_id(name);
    USUAL.iter().position(|usual| *usual == whole).or_else(|| {
        name.split(' ').find_map(|word| match by_stem(stems_of(vocabulary), &fold(word))? {
            ShipWord::Name(name) => Some(name.id),
            _ => None,
        })
    })
}

/// The meaning of the longest stem that a folded word has. An ending is shorter than its stem, so
/// that "subject" is no "sub".
fn by_stem(stems: &HashMap<String, ShipWord>, word: &str) -> Option<ShipWord> {
    let longest_ending = LONGEST_ENDING.min(word.chars().count().saturating_sub(1) / 2);
    let cuts = word.char_indices().rev().take(longest_ending).map(|(cut, _)| cut);
    std::iter::once(word.len()).chain(cuts).find_map(|cut| stems.get(&word[..cut]).copied())
}
