//! How likely a word is to be spelt so, which tells the Western code page from the Central
//! European one. Where one has a vowel the other mostly has a consonant: `Hélène` and `Hélčne`,
//! `Kováč` and `Kováè`.

use itertools::Itertools;

const VOWELS: &str = "aeiouyáéíóúýàèìòùâêîôûäëïöüåæøãõěůąęăőű";

/// Whether no writer would have typed it: it has a control character, or an accented capital right
/// after a small letter.
pub fn is_broken(word: &str) -> bool {
    let is_stray_capital = |(before, letter): (char, char)| {
        before.is_lowercase() && letter.is_uppercase() && !letter.is_ascii()
    };
    word.contains(char::is_control) || word.chars().tuple_windows().any(is_stray_capital)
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
        // Signs, where the other code page has ł, ą, ľ and ż.
        '³' | '£' | '¹' | '¥' | '¾' | '¼' | '¿' | '¯' | '©' | '®' | '»' => {
            before == ' ' && after == ' '
        }
        _ => !letter.is_control(),
    }
}
