//! Players' names: as they stand in a line, and as they are known from the rest of the record.

use std::collections::HashSet;

use crate::formats::list::Token;
use crate::words::fold;

/// The names of the players that a record does not name.
pub const UNNAMED: [&str; 3] = ["Red", "Blue", "Green"];
/// The most tokens of a name that is looked for, as in "Mrs. Mary-Ann O'Neil (5B)".
const LONGEST_NAME: usize = 10;

/// What two spellings of one name have in common. A name may be all signs, such as 🔴.
pub fn key_of(name: &str) -> String {
    let folded = fold(name);
    if folded.is_empty() { name.trim().to_owned() } else { folded }
}

/// A name as it stands in a line of moves.
pub struct Name<'a> {
    pub tokens: Vec<Token<'a>>,
    pub text: String,
    pub key: String,
}

impl<'a> Name<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Option<Self> {
        let mut text = tokens.first()?.text.to_owned();
        for token in &tokens[1..] {
            text += if token.is_tight { "" } else { " " };
            text += token.text;
        }
        Some(Self { tokens: tokens.to_vec(), key: key_of(&text), text })
    }
}

/// The names that are surely players', wherever they stand.
#[derive(Clone, Default)]
pub struct KnownNames(HashSet<String>);

impl KnownNames {
    pub fn new<'a>(declared: impl Iterator<Item = &'a str>) -> Self {
        Self(declared.chain(UNNAMED).map(key_of).collect())
    }

    pub fn extend(&mut self, keys: impl Iterator<Item = String>) {
        self.0.extend(keys);
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains(key)
    }

    /// The tokens in the longest name that some tokens start with.
    pub fn length_at(&self, tokens: &[Token]) -> Option<usize> {
        let first = tokens.first().filter(|_| !self.0.is_empty())?;
        if first.is_sign() {
            return self.has(first.text).then_some(1);
        }
        let mut key = String::new();
        let mut length = None;
        for (index, token) in
            tokens.iter().take(LONGEST_NAME).enumerate().filter(|(_, token)| !token.is_sign())
        {
            key += &fold(token.text);
            if self.has(&key) {
                length = Some(index + 1);
            }
        }
        length
    }
}
