//! What the text of one cell may be, before its company is looked at.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::formats::table::Row;
use crate::logic::Level;
use crate::words::{ListWord, NeedWord, list_word, list_words, need_word};

/// No word of a name's own, such as `van`, `della` or `bint`, is longer in small letters.
const LONGEST_PARTICLE: usize = 5;
/// More words than this are a sentence.
const MOST_NAME_WORDS: usize = 9;
/// Unicode's blocks of pictures: faces, animals, food and things.
const EMOJI: RangeInclusive<char> = '\u{1F300}'..='\u{1FAFF}';
/// What is written for a score that is missing, in small letters.
const NO_SCORE: [&str; 7] = ["-", "–", "—", "?", "/", "x", "n/a"];

/// The text of a row in a column; empty if the row does not reach so far.
pub fn text_at(row: &Row, col: usize) -> &str {
    row.tokens.get(col).map_or("", |token| &token.text)
}

/// Whether more than half of some things pass a test.
pub fn mostly<T>(things: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let lead: isize = things.into_iter().map(|thing| if test(thing) { 1 } else { -1 }).sum();
    lead > 0
}

/// A name without what counts or marks the lines of a list, as `3.` and `•` do, and without an
/// address beside it.
pub fn tidy_name(text: &str) -> String {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let bare = match after_number.strip_prefix(['.', ')']) {
        // The class 5.B is no bullet before a B.
        Some(rest)
            if rest.starts_with(' ')
                || rest.chars().take_while(|c| c.is_alphabetic()).count() > 1 =>
        {
            rest
        }
        _ => text,
    };
    let is_bullet = |word: &&str| ["-", "–", "•", "*", "·", "◦"].contains(word);
    let words = bare.split_whitespace().skip_while(is_bullet);
    let name = words.clone().filter(|word| !word.contains('@')).join(" ");
    if name.is_empty() { words.clone().join(" ") } else { name }
}

/// Whether a text is an id, a date, a score or an address.
pub fn is_data(text: &str) -> bool {
    text.contains(|c: char| c == '@' || c.is_numeric())
}

/// Whether a text is such as `absent` or a dash, which a pupil may have where others have a score.
pub fn may_replace_score(text: &str) -> bool {
    list_word(text) == Some(ListWord::Value) || NO_SCORE.contains(&text.to_lowercase().as_str())
}

/// Whether a text is what a spreadsheet shows for a broken formula: `#REF!`, `#N/A`, `#ЗНАЧ!`.
pub fn is_formula_error(text: &str) -> bool {
    let Some(code) = text.strip_prefix('#') else { return false };
    let is_marked = code.ends_with(['!', '?']) || !code.contains(char::is_numeric);
    is_marked && code.contains(char::is_uppercase) && !code.contains(char::is_lowercase)
}

/// Whether a text is such as `=1+1` or `<b>Ann</b>`. No title or total is written so, but a pupil
/// who fills in a form may be.
pub fn is_formula_or_markup(text: &str) -> bool {
    let is_formula = text.chars().next_tuple().is_some_and(|(sign, next)| {
        let opens = sign == '=' || (['+', '-'].contains(&sign) && !has_several_words(text));
        // The same sign at the end makes a frame, as in `-1-`.
        opens && next.is_alphanumeric() && !text.ends_with(sign)
    });
    let tag = text.split_once('<').map(|(_, rest)| rest);
    is_formula || tag.is_some_and(|tag| tag.starts_with(char::is_lowercase) && tag.contains('>'))
}

/// Whether a text is a rule or an ornament. One emoji is the sign of a child who cannot read yet.
pub fn is_only_signs(text: &str) -> bool {
    let is_emoji = text.chars().exactly_one().is_ok_and(|sign| EMOJI.contains(&sign));
    !text.contains(char::is_alphanumeric) && !is_emoji
}

/// Whether a text is such as `5B` or `5.B`.
pub fn is_class_code(text: &str) -> bool {
    text.starts_with(char::is_numeric)
        && text.ends_with(char::is_alphabetic)
        && text.chars().filter(|c| c.is_alphabetic()).count() == 1
}

pub fn has_several_words(text: &str) -> bool {
    text.contains(' ')
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some()
}

pub fn has_address(row: &Row) -> bool {
    row.filled().any(|token| token.text.contains('@'))
}

/// Whether a row has only one cell filled.
pub fn is_lone(row: &Row) -> bool {
    row.filled().exactly_one().is_ok()
}

pub fn may_be_name(text: &str) -> bool {
    let name = tidy_name(text);
    name.contains(char::is_alphabetic) && !is_data(&name) && !is_sentence(&name)
}

/// Whether a text may be a name, and has no word of a heading or a title.
pub fn is_plain_name(text: &str) -> bool {
    let words = list_words(&tidy_name(text));
    may_be_name(text)
        && words.iter().all(|word| matches!(word, ListWord::Unknown | ListWord::Filler))
}

pub fn is_sentence(text: &str) -> bool {
    let words = text.split_whitespace();
    let small = words.clone().filter(|word| word.chars().all(char::is_lowercase)).collect_vec();
    let long_and_small =
        small.iter().filter(|word| word.chars().count() > LONGEST_PARTICLE).count();
    let has_capital = text.starts_with(char::is_uppercase);
    // In "Ann Lee: absent" the colon follows a name, and in "Ann :)" no value follows it.
    let has_key = text.split_once(':').is_some_and(|(key, value)| {
        let opens_value =
            value.chars().next().is_none_or(|c| c == ' ' || c.is_uppercase() || c.is_numeric());
        (opens_value && !has_several_words(key.trim()))
            || list_words(key).iter().any(|&word| word != ListWord::Unknown)
    });
    has_key
        || words.count() > MOST_NAME_WORDS
        || (has_capital && long_and_small > 0 && small.len() > 2)
}

/// The level that a text is, letter for letter but for case and accents.
pub fn exact_level(text: &str) -> Option<Level> {
    match list_word(text)? {
        ListWord::Level(level) => Some(level),
        _ => None,
    }
}

/// The part of a name that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    First,
    Last,
    SecondLast,
    /// "Name": the whole, or whichever part no other column has.
    Either,
    Whole,
    /// "Student": the whole, unless it is an id.
    Person,
}

/// How plainly a heading says that the names are the pupils'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// With a word that we do not know: "Preferred name".
    Loose,
    /// "Name".
    Plain,
    /// "Student name".
    OfPupil,
}

/// A column beside the name that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Level,
    /// That of the pupil's board.
    Size,
    LargePrint,
    /// Who is a teacher.
    Role,
    /// What happened, in a log with many rows for each pupil.
    Event,
}

/// What a cell says if it is a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name(Part, Claim),
    Field(Field),
    /// Something that is not read, such as an id or a parent's name.
    Other,
    Unknown,
}

impl Heading {
    pub fn of(text: &str) -> Self {
        if let Some(field) = need_headed(text) {
            return Self::Field(field);
        }
        // A hint in brackets, as in "Level (1-4)", is no part of it; "Name (parent)" is told below.
        let whole = list_words(text);
        let mut words = match text.split_once('(') {
            Some((before, _)) if !whole.contains(&ListWord::Adult) => list_words(before),
            _ => whole,
        };
        words.retain(|&word| word != ListWord::Filler);
        let pupil_words = words.iter().filter(|&&word| word == ListWord::Pupil).count();
        words.retain(|&word| word != ListWord::Pupil);
        let is_loose = words.contains(&ListWord::Unknown);
        words.retain(|&word| word != ListWord::Unknown);
        let claim = match (is_loose, pupil_words > 0) {
            (true, _) => Claim::Loose,
            (false, true) => Claim::OfPupil,
            (false, false) => Claim::Plain,
        };
        match words[..] {
            [] if pupil_words == 1 && !is_loose => Self::Name(Part::Person, Claim::Plain),
            [] => Self::Unknown,
            [ListWord::LevelHeading] | [ListWord::LevelHeading, ListWord::LevelHeading]
                if !is_loose =>
            {
                Self::Field(Field::Level)
            }
            [ListWord::Role] => Self::Field(Field::Role),
            [ListWord::Event] => Self::Field(Field::Event),
            _ => match part_named(&words) {
                Some(part) => Self::Name(part, claim),
                None if words.iter().any(|&word| heads_a_column(word)) => Self::Other,
                None => Self::Unknown,
            },
        }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name(..))
    }
}

/// The field that a heading such as "Size" or "Large print" names.
fn need_headed(heading: &str) -> Option<Field> {
    let (words, hint) = heading.split_once('(').unwrap_or((heading, ""));
    // "Size (6 or 8x8)" may be ours, but "Size (EU)" is not.
    let names_a_scale = hint.contains(char::is_alphabetic) && !hint.contains(char::is_numeric);
    match need_word(words)? {
        NeedWord::Size if names_a_scale => None,
        NeedWord::Size | NeedWord::BoardSize => Some(Field::Size),
        NeedWord::LargePrint => Some(Field::LargePrint),
        NeedWord::Yes | NeedWord::No => None,
    }
}

/// `None` if any of the words is about something other than a name.
fn part_named(words: &[ListWord]) -> Option<Part> {
    let part = |word: &ListWord| match word {
        ListWord::Name => Some(Part::Either),
        ListWord::FullName => Some(Part::Whole),
        ListWord::FirstName => Some(Part::First),
        ListWord::LastName => Some(Part::Last),
        ListWord::SecondLastName => Some(Part::SecondLast),
        _ => None,
    };
    match words.iter().map(part).collect::<Option<Vec<Part>>>()?[..] {
        [only] => Some(only),
        // "Surname and first name".
        _ => Some(Part::Whole),
    }
}

fn heads_a_column(word: ListWord) -> bool {
    use ListWord::{Adult, Column, Event, LevelHeading, Role, Summary, Title};
    matches!(word, Adult | Column | Event | LevelHeading | Role | Summary | Title)
}
