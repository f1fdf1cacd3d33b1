//! The ways to label one axis of a board: alphabets, numbers, or a list of the user's own.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Axis, Size};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};

/// A way to label one axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// A to Z without J.
    Latin,
    /// A to Z with J.
    LatinJ,
    /// А to Я without Ё, Й, Ъ, Ы and Ь.
    Cyrillic,
    /// The same with Ё.
    CyrillicYo,
    /// The same with Й.
    CyrillicJ,
    /// The same with both.
    CyrillicYoJ,
    Numbers,
    NumbersFromZero,
    /// Exactly these labels.
    Words(Vec<String>),
}

/// The schemes that a user can ask for by name.
const NAMED: [(&str, Scheme); 8] = [
    ("latin", Scheme::Latin),
    ("latin-j", Scheme::LatinJ),
    ("cyrillic", Scheme::Cyrillic),
    ("cyrillic-j", Scheme::CyrillicJ),
    ("cyrillic-yo", Scheme::CyrillicYo),
    ("cyrillic-yo-j", Scheme::CyrillicYoJ),
    ("numbers", Scheme::Numbers),
    ("numbers-0", Scheme::NumbersFromZero),
];

impl Scheme {
    /// The schemes that have a name and go on for ever. Of two that start alike, the more usual
    /// comes first.
    pub fn endless() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(|(_, scheme)| scheme)
    }

    /// The label of a line, from 0. Letters go on AA, AB… after the last; a list goes on in
    /// numbers.
    pub fn label(&self, index: usize) -> String {
        let alphabet = match self {
            Self::Latin => "ABCDEFGHIKLMNOPQRSTUVWXYZ",
            Self::LatinJ => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Cyrillic => "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ",
            Self::CyrillicYo => "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ",
            Self::CyrillicJ => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ",
            Self::CyrillicYoJ => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ",
            Self::NumbersFromZero => return index.to_string(),
            Self::Words(words) if index < words.len() => return words[index].clone(),
            Self::Numbers | Self::Words(_) => return (index + 1).to_string(),
        };
        letter_label(alphabet, index)
    }

    /// Whether it is one of the Cyrillic alphabets, with or without Ё and Й.
    pub fn is_cyrillic(&self) -> bool {
        matches!(self, Self::Cyrillic | Self::CyrillicYo | Self::CyrillicJ | Self::CyrillicYoJ)
    }

    pub fn is_numeric(&self) -> bool {
        match self {
            Self::Numbers | Self::NumbersFromZero => true,
            Self::Words(words) => words.iter().all(|word| word.parse::<u32>().is_ok()),
            _ => false,
        }
    }

    /// Whether every label is short enough to run into a number, as in `B8`.
    pub(super) fn is_letters(&self) -> bool {
        match self {
            Self::Words(words) => {
                !self.is_numeric() && words.iter().all(|word| word.chars().count() == 1)
            }
            _ => !self.is_numeric(),
        }
    }

    /// Fails if this is a list with too many or too few labels for an axis of the board.
    pub(super) fn check(&self, axis: Axis, size: Size) -> Result<()> {
        let Self::Words(words) = self else { return Ok(()) };
        let found = words.len();
        let count = size.count(axis);
        if found == count {
            return Ok(());
        }
        let labels = excerpt(&self.to_string());
        let cause = match axis {
            Axis::Col if self.is_letters() => {
                message!("error-letters-for-columns", labels = labels, found = found, count = count)
            }
            Axis::Row if self.is_letters() => {
                message!("error-letters-for-rows", labels = labels, found = found, count = count)
            }
            Axis::Col => {
                message!("error-labels-for-columns", labels = labels, found = found, count = count)
            }
            Axis::Row => {
                message!("error-labels-for-rows", labels = labels, found = found, count = count)
            }
        };
        Err(Error::input(cause).with_remedies([Remedy::OneLabelEach, Remedy::OtherBoard]))
    }
}

/// One letter of the alphabet, or two once it has been gone through.
fn letter_label(alphabet: &str, index: usize) -> String {
    let letters = alphabet.chars().count();
    let rounds = index / letters;
    let mut label = String::new();
    if rounds > 0
        && let Some(first) = alphabet.chars().nth(rounds - 1)
    {
        label.push(first);
    }
    if let Some(last) = alphabet.chars().nth(index % letters) {
        label.push(last);
    }
    label
}

impl FromStr for Scheme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.trim().nfc().collect();
        if let Some((_, scheme)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text)) {
            return Ok(scheme.clone());
        }
        let words: Vec<String> = if text.contains(',') {
            text.trim_end_matches(',').split(',').map(|word| word.trim().to_owned()).collect()
        } else {
            text.graphemes(true).map(str::to_owned).collect()
        };
        let is_unusable = |word: &String| word.trim().is_empty() || word.contains(char::is_control);
        if words.is_empty() || words.iter().any(is_unusable) {
            refuse!("error-label-empty", labels = excerpt(&text));
        }
        if let Some(twice) = words.iter().duplicates_by(|word| word.to_lowercase()).next() {
            refuse!("error-label-twice", labels = excerpt(&text), label = excerpt(twice));
        }
        Ok(Self::Words(words))
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) if self.is_letters() => f.write_str(&words.concat()),
            // Without its comma, a single word would be read back as letters.
            Self::Words(words) if words.len() == 1 => write!(f, "{},", words[0]),
            Self::Words(words) => f.write_str(&words.join(",")),
            _ => match NAMED.iter().find(|(_, scheme)| scheme == self) {
                Some((name, _)) => f.write_str(name),
                None => Ok(()),
            },
        }
    }
}
