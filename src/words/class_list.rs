//! The words of class lists, in the languages that we print and in some that we only read.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::language::Language;
use super::vocabulary::fold;
use crate::logic::Level;

/// No phrase in the lists has more words.
const LONGEST_PHRASE: usize = 4;
/// No heading or title has more words, so the rest of a longer text is not looked up.
const MOST_WORDS: usize = 16;
/// One slip turns a word of fewer letters into too many others: `last` into `list`.
const SHORTEST_MISSPELT: usize = 5;

/// What a word or a phrase says in a class list. `templates/lang/en.ftl` has examples of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListWord {
    /// "Name": the whole of it, or whichever part no other column has.
    Name,
    FullName,
    Pupil,
    FirstName,
    LastName,
    SecondLastName,
    LevelHeading,
    Level(Level),
    Adult,
    /// "Mrs".
    Honorific,
    Role,
    Event,
    Column,
    Title,
    Summary,
    TestPupil,
    Value,
    Filler,
    /// Anything with a digit.
    Number,
    Unknown,
}

/// Each `words-…` message and its meaning. A word that is in two has the meaning of the first.
const LISTS: [(&str, ListWord); 22] = [
    ("name", ListWord::Name),
    ("full-name", ListWord::FullName),
    ("pupil", ListWord::Pupil),
    ("first-name", ListWord::FirstName),
    ("last-name", ListWord::LastName),
    ("second-last-name", ListWord::SecondLastName),
    ("level", ListWord::LevelHeading),
    ("easy", ListWord::Level(Level::Easy)),
    ("medium", ListWord::Level(Level::Medium)),
    ("hard", ListWord::Level(Level::Hard)),
    ("expert", ListWord::Level(Level::Expert)),
    ("master", ListWord::Level(Level::Master)),
    ("particle", ListWord::Filler),
    ("adult", ListWord::Adult),
    ("honorific", ListWord::Honorific),
    ("role", ListWord::Role),
    ("event", ListWord::Event),
    ("summary", ListWord::Summary),
    ("column", ListWord::Column),
    ("title", ListWord::Title),
    ("test-pupil", ListWord::TestPupil),
    ("value", ListWord::Value),
];

/// How far a word of the lists is also somebody's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Namesake {
    No,
    /// It is both, letter for letter: `Žák`.
    Exactly,
    /// It is a name, and the word only with other accents: `Zak`.
    ButForAccents,
}

struct Vocabulary {
    meanings: HashMap<String, ListWord>,
    /// The names that are also words, in small letters.
    namesakes: HashMap<String, Namesake>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut meanings = HashMap::new();
    let mut spelt = HashSet::new();
    for (word, meaning) in spellings() {
        meanings.entry(key(&word)).or_insert(meaning);
        spelt.insert(word);
    }
    let namesake = |name: String| {
        let name = name.to_lowercase();
        let how = if spelt.contains(&name) { Namesake::Exactly } else { Namesake::ButForAccents };
        (name, how)
    };
    Vocabulary { meanings, namesakes: listed("also-names").into_iter().map(namesake).collect() }
});

/// Every word and phrase, as it is spelt.
pub(crate) fn spellings() -> Vec<(String, ListWord)> {
    let of_list = |(list, meaning)| listed(list).into_iter().map(move |word| (word, meaning));
    LISTS.into_iter().flat_map(of_list).collect()
}

/// The entries of the message `words-…` in every language.
fn listed(list: &str) -> Vec<String> {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/class-lists");
    static ONLY_READ: LazyLock<Vec<Language>> =
        LazyLock::new(|| FILES.files().filter_map(Language::of_file).collect());
    let mut entries = Vec::new();
    for language in Language::all().iter().chain(ONLY_READ.iter()) {
        if let Some(text) = language.optional(&format!("words-{list}")) {
            entries.extend(text.split(',').map(|entry| entry.split_whitespace().join(" ")));
        }
    }
    entries
}

/// The form in which a text is looked up. A sign such as `#` stands for itself.
fn key(text: &str) -> String {
    let folded = fold(text);
    if folded.is_empty() { text.trim().to_owned() } else { folded }
}

/// What a whole text means, if it is one word or phrase of the lists.
pub(crate) fn list_word(text: &str) -> Option<ListWord> {
    VOCABULARY.meanings.get(&key(text)).copied()
}

/// What each word of a text means, taking the longest phrases that the lists have.
pub(crate) fn list_words(text: &str) -> Vec<ListWord> {
    if let Some(whole) = list_word(text) {
        return vec![whole];
    }
    let words = words_of(text).take(MOST_WORDS).map(fold).collect_vec();
    let mut meanings = Vec::new();
    let mut rest = &words[..];
    while let Some(first) = rest.first() {
        let phrase = (1..=LONGEST_PHRASE.min(rest.len()))
            .rev()
            .find_map(|length| Some((length, *VOCABULARY.meanings.get(&rest[..length].concat())?)));
        let (length, meaning) = match phrase {
            Some(found) => found,
            None if first.contains(char::is_numeric) => (1, ListWord::Number),
            None => (1, ListWord::Unknown),
        };
        meanings.push(meaning);
        rest = &rest[length..];
    }
    meanings
}

/// The words of a text, which may run together as in `StudentName`.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let ends = |&((_, before), (_, next)): &((usize, char), (usize, char))| {
            !next.is_alphanumeric() || (before.is_lowercase() && next.is_uppercase())
        };
        let end = rest.char_indices().tuple_windows().find(ends);
        let (word, after) = rest.split_at(end.map_or(rest.len(), |(_, (place, _))| place));
        rest = after;
        (!word.is_empty()).then_some(word)
    })
}

/// How far the words of a text are people's names: as far as the least of them.
pub(crate) fn namesake(text: &str) -> Namesake {
    let of_word = |word: &str| VOCABULARY.namesakes.get(&word.to_lowercase()).copied();
    text.split_whitespace()
        .map(|word| of_word(word).unwrap_or(Namesake::No))
        .min()
        .unwrap_or(Namesake::No)
}

/// Whether a heading of levels is also that of the school year, as `Nivel` is.
pub(crate) fn may_head_years(heading: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| folded("also-years"));
    words_of(heading).any(|word| WORDS.contains(&fold(word)))
}

/// Whether groups are often called so, and families seldom.
pub(crate) fn is_group_name(text: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| folded("group-names"));
    words_of(text).any(|word| WORDS.contains(&fold(word)))
}

/// Whether a name ends as patronymics do.
pub(crate) fn is_patronymic(name: &str) -> bool {
    static ENDINGS: LazyLock<Vec<String>> = LazyLock::new(|| listed("patronymic-endings"));
    ENDINGS.iter().any(|ending| !ending.is_empty() && name.ends_with(ending))
}

fn folded(list: &str) -> HashSet<String> {
    listed(list).iter().map(|word| fold(word)).collect()
}

/// The heading of a first name, a surname or a level that a text is but for one slip.
pub(crate) fn misspelt_heading(text: &str) -> Option<ListWord> {
    static HEADINGS: LazyLock<Vec<(Vec<char>, ListWord)>> = LazyLock::new(|| {
        let wanted = [ListWord::FirstName, ListWord::LastName, ListWord::LevelHeading];
        let headings = spellings().into_iter().filter(|(_, meaning)| wanted.contains(meaning));
        headings.map(|(word, meaning)| (fold(&word).chars().collect(), meaning)).collect()
    });
    let typed = fold(text).chars().collect_vec();
    if typed.len() < SHORTEST_MISSPELT {
        return None;
    }
    HEADINGS.iter().find(|(word, _)| is_one_slip(word, &typed)).map(|&(_, meaning)| meaning)
}

/// Whether a text is one of these words but for one slip.
pub(crate) fn is_misspelling_of<'a>(text: &str, mut words: impl Iterator<Item = &'a str>) -> bool {
    let letters = |word: &str| fold(word).chars().collect_vec();
    let typed = letters(text);
    words.any(|word| is_one_slip(&letters(word), &typed))
}

/// Whether one letter is missing, added, changed, or swapped with the next.
fn is_one_slip(word: &[char], typed: &[char]) -> bool {
    let same = word.iter().zip(typed).take_while(|(ours, theirs)| ours == theirs).count();
    match (&word[same..], &typed[same..]) {
        ([], []) => false,
        ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b, rest) == (d, c, other) => true,
        (rest, other) => {
            rest.get(1..) == Some(other)
                || other.get(1..) == Some(rest)
                || rest.get(1..) == other.get(1..)
        }
    }
}

/// What a whole cell says of a pupil's own board or print. These words are no part of a longer text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NeedWord {
    /// "Size", of anything.
    Size,
    BoardSize,
    LargePrint,
    Yes,
    No,
}

pub(crate) fn need_word(text: &str) -> Option<NeedWord> {
    static WORDS: LazyLock<[(HashSet<String>, NeedWord); 5]> = LazyLock::new(|| {
        [
            (folded("any-size"), NeedWord::Size),
            (folded("board-size"), NeedWord::BoardSize),
            (folded("large-print"), NeedWord::LargePrint),
            (folded("wanted"), NeedWord::Yes),
            (folded("not-wanted"), NeedWord::No),
        ]
    });
    let word = fold(text);
    WORDS.iter().find(|(words, _)| words.contains(&word)).map(|&(_, meaning)| meaning)
}
