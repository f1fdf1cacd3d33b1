//! How likely a word is to be spelt so, which tells the Western code page from the Central
//! European one. Where one has a vowel the other mostly has a consonant: `Hélène` and `Hélčne`,
//! `Kováč` and `Kováè`.

use itertools::Itertools;

const VOWELS: &str = "aeiouyáéíóúýàèìòùâêîôûäëïöüåæøãõěůąęăőű";

/// The signs that may touch a word.
const PUNCTUATION: &str = "‘’´„“”«»–—…·•°№×\u{a0}";
/// Unicode counts these as letters, but no word has them.
const NO_LETTERS: &str = "ˇˆµ";

/// Whether no writer would have typed it: it has a control character, or an accented capital right
/// after a small letter.
pub fn is_broken(word: &str) -> bool {
    let is_stray_capital = |(before, letter): (char, char)| {
        before.is_lowercase() && letter.is_uppercase() && !letter.is_ascii()
    };
    word.contains(char::is_control) || word.chars().tuple_windows().any(is_stray_capital)
}

/// Whether it is broken, or has a sign among its letters: `£ukasz`, `D±browski`.
pub fn is_impossible(word: &str) -> bool {
    let is_stray = |sign: char| {
        NO_LETTERS.contains(sign) || !(sign.is_alphabetic() || PUNCTUATION.contains(sign))
    };
    // A single letter may be a unit, as in `m³`.
    let letters = word.chars().filter(|letter| letter.is_alphabetic()).count();
    is_broken(word) || (letters > 1 && word.contains(is_stray))
}

/// How many of a word's letters stand where the languages that have them seldom put them.
pub fn oddities(word: &str) -> usize {
    let padded = format!(" {} ", word.to_lowercase());
    let letters = padded.chars().tuple_windows();
    letters.filter(|&(before, letter, after)| !is_usual(before, letter, after)).count()
}

/// A space stands for the edge of the word.
fn is_usual(before: char, letter: char, after: char) -> bool {
    let follows_vowel = VOWELS.contains(before);
    let precedes_vowel = VOWELS.contains(after);
    match letter {
        // Western
        'è' if follows_vowel => "iu".contains(before) && "glmnrtv".contains(after),
        'è' => before != ' ' && !precedes_vowel && after != 'k',
        'ì' | 'ò' | 'ù' => after == ' ' && !follows_vowel,
        'ø' | 'å' | 'æ' => !follows_vowel && !precedes_vowel,
        'ï' => follows_vowel && !precedes_vowel,
        'ñ' => precedes_vowel,
        'ã' | 'õ' => "oe".contains(after),
        'œ' => after == 'u',
        // Central European
        'č' => precedes_vowel || after == 'k' || (follows_vowel && !"glrv".contains(after)),
        'ď' => precedes_vowel || after == ' ' || after == 'k',
        'ř' | 'ň' | 'ć' => follows_vowel || precedes_vowel,
        'ń' => !precedes_vowel,
        'ą' | 'ę' | 'ě' | 'ů' => before != ' ' && (!follows_vowel || before == 'i'),
        'ĺ' | 'ŕ' => false,
        // Signs, where the other code page has ł, ą, ľ, ś and ż.
        '³' | '£' | '¹' | '¥' | '¾' | '¼' | '¿' | '¯' | '©' | '®' | '»' | '±' | '¦' | '¶' | '¬'
        | 'µ' | 'ˇ' => before == ' ' && after == ' ',
        _ => !letter.is_control(),
    }
}
