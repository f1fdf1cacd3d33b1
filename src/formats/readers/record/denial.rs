//! What a "no" in an answer is: a denial, a reply by itself, or a cry of dismay.

use crate::formats::list::{Kind, Token};
use crate::words::{Sense, Senses};

/// What a word of denial does where it stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Force {
    /// It denies the next outcome: "not a hit", "no hit", "no ship was sunk".
    Denies,
    /// A comma may be missing after it: "no you hit it".
    Replies,
    /// It says nothing: "oh no you sank it".
    Cries,
    /// It cries or denies: "oh no hit".
    Unclear,
}

/// The force of the token at `index`, if it is a word of denial.
pub fn force_at(tokens: &[Token], index: usize) -> Option<Force> {
    let word = &tokens[index];
    if !word.means(Sense::Reply) {
        return word.means_any(&[Sense::Not, Sense::No]).then_some(Force::Denies);
    }
    let denies = tokens.get(index + 1).is_some_and(|next| {
        Senses::of_pair(word.text, next.text).has(Sense::Denial)
            || next.means(Sense::Ship)
            || matches!(next.kind, Kind::Name(_))
    });
    Some(match (ends_cry(tokens, index), denies) {
        (true, true) => Force::Unclear,
        (true, false) => Force::Cries,
        (false, true) => Force::Denies,
        (false, false) => Force::Replies,
    })
}

/// Whether the token at `index` is the "no" of "oh no".
pub fn ends_cry(tokens: &[Token], index: usize) -> bool {
    match (tokens[..index].last(), tokens.get(index)) {
        (Some(before), Some(word)) => Senses::of_pair(before.text, word.text).has(Sense::Dismay),
        _ => false,
    }
}
