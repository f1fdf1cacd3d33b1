//! The words of fleet lists and game records, in every language at once.
//!
//! A word may have several senses: "no" denies a hit and heads a column of numbers. The reader that
//! meets it asks for the senses that it has a use for.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::vocabulary::{Vocabulary, fold};

/// One thing that a word can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Across,
    Down,
    Left,
    Up,
    /// Two words that are one direction, that of the second: "w dół".
    DirectionPhrase,
    /// Joins the ends of a ship.
    To,
    And,
    /// Follows a length, as in "4 cells".
    Unit,
    /// Changes nothing, wherever it stands.
    Filler,
    Miss,
    Hit,
    Sunk,
    Afloat,
    Mine,
    GivesUp,
    /// Denies the word after it.
    Not,
    /// Denies the word after it or the one before it. Alone it is a miss.
    No,
    /// A "no" that may be a sentence by itself, unlike "nothing".
    Reply,
    /// Two words in which a reply denies what follows it: "no hit".
    Denial,
    /// Two words in which a reply denies nothing: "oh no".
    Dismay,
    Shoots,
    /// Stands between a shooter and a target.
    At,
    Shots,
    Fleet,
    Players,
    /// With a capital it may be a player: "Pola".
    Namesake,
    /// Stands before the number of a move.
    Move,
    Won,
    Ship,
    /// Stands before, or above, the number of a ship.
    Number,
    Length,
    Direction,
    Row,
    Column,
    Start,
    End,
    Place,
}

/// Each sense, and the `words-…` message that lists its words.
const LISTS: &[(&str, Sense)] = &[
    ("across", Sense::Across),
    ("down", Sense::Down),
    ("left", Sense::Left),
    ("up", Sense::Up),
    ("direction-phrase", Sense::DirectionPhrase),
    ("to", Sense::To),
    ("and", Sense::And),
    ("unit", Sense::Unit),
    ("filler", Sense::Filler),
    ("miss", Sense::Miss),
    ("hit", Sense::Hit),
    ("sunk", Sense::Sunk),
    ("afloat", Sense::Afloat),
    ("mine", Sense::Mine),
    ("gives-up", Sense::GivesUp),
    ("not", Sense::Not),
    ("no", Sense::No),
    ("reply", Sense::Reply),
    ("denial", Sense::Denial),
    ("dismay", Sense::Dismay),
    ("shoots", Sense::Shoots),
    ("at", Sense::At),
    ("shots", Sense::Shots),
    ("fleet", Sense::Fleet),
    ("players", Sense::Players),
    ("also-players", Sense::Namesake),
    ("move", Sense::Move),
    ("won", Sense::Won),
    ("ship", Sense::Ship),
    ("ship-number", Sense::Number),
    ("ship-length", Sense::Length),
    ("ship-direction", Sense::Direction),
    ("ship-row", Sense::Row),
    ("ship-column", Sense::Column),
    ("ship-start", Sense::Start),
    ("ship-end", Sense::End),
    ("ship-place", Sense::Place),
];

/// All the senses of one word. An unknown word has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Senses(u64);

impl Senses {
    /// What a word means, in whichever languages have it.
    pub fn of(word: &str) -> Self {
        Self::within(Vocabulary::All, word)
    }

    /// What a word means in some of the languages.
    pub fn within(vocabulary: Vocabulary, word: &str) -> Self {
        type Known = LazyLock<HashMap<String, Senses>>;
        static FOREMOST: Known = LazyLock::new(|| known_words(Vocabulary::Foremost));
        static ALL: Known = LazyLock::new(|| known_words(Vocabulary::All));
        let known = match vocabulary {
            Vocabulary::Foremost => &FOREMOST,
            Vocabulary::All => &ALL,
        };
        known.get(&fold(word)).copied().unwrap_or_default()
    }

    /// What two words mean together.
    pub fn of_pair(first: &str, second: &str) -> Self {
        Self::of(&format!("{first} {second}"))
    }

    pub fn only(sense: Sense) -> Self {
        Self(1 << sense as u64)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & Self::only(sense).0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn add(&mut self, sense: Sense) {
        self.0 |= Self::only(sense).0;
    }
}

fn known_words(vocabulary: Vocabulary) -> HashMap<String, Senses> {
    let mut known = HashMap::<String, Senses>::new();
    for &(subject, sense) in LISTS {
        for word in vocabulary.words_for(subject) {
            known.entry(word).or_default().add(sense);
        }
    }
    // A word such as "nepotopená" carries its own "not".
    for prefix in vocabulary.words_for("not-prefix") {
        for (subject, sense) in [("hit", Sense::Hit), ("sunk", Sense::Sunk), ("miss", Sense::Miss)]
        {
            for word in vocabulary.words_for(subject) {
                let senses = known.entry(format!("{prefix}{word}")).or_default();
                senses.add(Sense::Not);
                senses.add(sense);
            }
        }
    }
    known
}
