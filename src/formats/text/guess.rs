//! Tells a text's encoding from its bytes, and says so where another would do as well.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, IBM866, ISO_8859_2, KOI8_R, KOI8_U, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, X_MAC_CYRILLIC,
};
use itertools::Itertools;

use super::encoding::{self, Hints};
use super::spelling::{is_broken, is_impossible, oddities};
use crate::error::{Note, Remedy, excerpt, message};

/// A text is Cyrillic if its non-ASCII letters are more than this many times as many as the places
/// where one stands beside an ASCII letter.
const CYRILLIC_RATIO: usize = 3;
/// Fewer letters than this do not show that a text is Cyrillic: Slovak has `Č.` and `Ú.`.
const SURELY_CYRILLIC: usize = 4;
/// A run of fewer different letters than this may be a grid's marks or a rule, and no word.
const SHORTEST_WORD: usize = 3;
/// The code pages of old Macs and of DOS, which are too rare to be guessed on slight evidence.
const OLD_CODE_PAGES: [&Encoding; 3] = [MACINTOSH, X_MAC_CYRILLIC, IBM866];
/// The code pages of Windows that spelling tells apart. A language that has another is taken at its
/// word.
const TOLD_APART: [&Encoding; 3] = [WINDOWS_1250, WINDOWS_1251, WINDOWS_1252];
/// The high bytes of ASCII, Latin and Cyrillic letters in UTF-16.
const USUAL_HIGH_BYTES: [u8; 3] = [0, 1, 4];
/// Š, Ť, Ž and Ľ in Windows-1250, in both cases. Western text hardly ever has these bytes.
const SLOVAK_AND_CZECH_BYTES: &[u8] = b"\x8a\x8d\x8e\x9a\x9d\x9e\xbc\xbe";

/// The encoding that a text's first bytes show for certain, by a byte order mark or as UTF-16.
pub fn evident(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    let (pairs, _) = head.as_chunks::<2>();
    if pairs.contains(&[0, 0]) {
        return None;
    }
    let has_high_bytes_at = |side: usize| {
        2 * pairs.iter().filter(|pair| USUAL_HIGH_BYTES.contains(&pair[side])).count() > pairs.len()
    };
    match (has_high_bytes_at(0), has_high_bytes_at(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// The encoding of a text that is not all ASCII, with a note if it is a guess that matters.
/// `is_whole` is false if more of the text follows.
pub fn choose(bytes: &[u8], is_whole: bool, hints: Hints) -> (&'static Encoding, Option<Note>) {
    let (characters, faults) = as_utf_8(bytes, is_whole);
    match hints.stated {
        // One run may read a class list in a code page and our own JSON.
        _ if faults == 0 => return (UTF_8, None),
        Some(stated) => return (stated.0, None),
        // The reader then says at which place the encoding changes.
        None if characters >= faults || has_utf_8_line(bytes) => return (UTF_8, None),
        None => {}
    }
    let words = non_ascii_words(bytes);
    let mut candidates = candidates(bytes, &words, hints);
    candidates.retain(|encoding| !OLD_CODE_PAGES.contains(encoding) || spells(encoding, &words));
    let impossible_words = |encoding: &&'static Encoding| count_in(encoding, &words, is_impossible);
    let chosen = candidates.iter().copied().min_by_key(impossible_words).unwrap_or(WINDOWS_1252);
    let is_likeliest = candidates.first() == Some(&chosen);
    let rivals = rivals(chosen, candidates, &words, hints);
    (chosen, doubt(chosen, &rivals, &words).or_else(|| misfit(chosen, is_likeliest, &words)))
}

/// Whether nearly all the words are letters alone in an encoding. One in five may be a sign such as
/// `№`.
fn spells(encoding: &'static Encoding, words: &[&[u8]]) -> bool {
    let has_sign = |word: &str| word.contains(|sign: char| !sign.is_alphabetic() && sign != '’');
    5 * count_in(encoding, words, has_sign) <= words.len()
}

/// Whether some line is UTF-8 with Latin or Russian letters, which a code page hardly gives by
/// chance.
fn has_utf_8_line(bytes: &[u8]) -> bool {
    let is_usual =
        |letter: char| matches!(letter, '\0'..='\x7f' | 'À'..='ž' | 'Ё' | 'А'..='я' | 'ё');
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    // In capitals it does: the last two bytes of `PÄŤ` in Windows-1250 are `č`.
    lines.filter_map(|line| str::from_utf8(line).ok()).any(|line| {
        line.chars().all(is_usual)
            && line.chars().filter(|letter| letter.is_lowercase()).count() > 1
    })
}

/// How many of the words pass a test when they are read in an encoding.
fn count_in(encoding: &'static Encoding, words: &[&[u8]], test: fn(&str) -> bool) -> usize {
    words.iter().filter(|word| test(&read(encoding, word))).count()
}

/// How many non-ASCII characters the bytes hold as UTF-8, and how many faults.
fn as_utf_8(bytes: &[u8], is_whole: bool) -> (usize, usize) {
    let mut characters = 0;
    let mut faults = 0;
    let mut chunks = bytes.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        let may_be_cut_short = !is_whole && chunks.peek().is_none();
        if !chunk.invalid().is_empty() && !may_be_cut_short {
            faults += 1;
        }
    }
    (characters, faults)
}

fn non_ascii_words(bytes: &[u8]) -> Vec<&[u8]> {
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.filter(|word| !word.is_ascii()).collect()
}

fn read(encoding: &'static Encoding, word: &[u8]) -> String {
    encoding.decode_without_bom_handling(word).0.into_owned()
}

/// The code pages that the text may be in, the likeliest first.
fn candidates(bytes: &[u8], words: &[&[u8]], hints: Hints) -> Vec<&'static Encoding> {
    let usual = hints.usual();
    if let Some(other) = usual.filter(|usual| !TOLD_APART.contains(usual)) {
        return vec![other];
    }
    let letters = cyrillic_letters(bytes);
    let expects_cyrillic = usual == Some(WINDOWS_1251);
    if letters >= SURELY_CYRILLIC || (letters > 0 && expects_cyrillic) || has_dos_cyrillic(words) {
        return cyrillic_candidates(words);
    }
    let odd_in = |encoding| oddities_in(encoding, words);
    // Where Windows has š and ž, ISO has no letters; it has them where Windows has ą and ľ.
    let is_iso = !bytes.iter().any(|byte| (0x80..0xA0).contains(byte))
        && odd_in(ISO_8859_2) < odd_in(WINDOWS_1250);
    let central = if is_iso { ISO_8859_2 } else { WINDOWS_1250 };
    if usual == Some(WINDOWS_1250) {
        return vec![central, WINDOWS_1252, WINDOWS_1250, MACINTOSH];
    }
    if letters > 0 && usual != Some(WINDOWS_1252) {
        return vec![WINDOWS_1251, central];
    }
    let (odd_as_western, odd_as_central) = (odd_in(WINDOWS_1252), odd_in(central));
    let wins_a_tie = || usual == Some(WINDOWS_1252) || looks_western(bytes);
    if odd_as_western < odd_as_central || (odd_as_western == odd_as_central && wins_a_tie()) {
        vec![WINDOWS_1252, central, MACINTOSH]
    } else {
        vec![central, WINDOWS_1252, MACINTOSH]
    }
}

fn oddities_in(encoding: &'static Encoding, words: &[&[u8]]) -> usize {
    let odd_letters: usize = words.iter().map(|word| oddities(&read(encoding, word))).sum();
    odd_letters + count_in(encoding, words, is_broken)
}

/// Whether some bytes may be a word in an alphabet that has no ASCII letter.
fn is_cyrillic_word(word: &[u8]) -> bool {
    word.iter().all(|byte| !byte.is_ascii()) && word.iter().unique().count() >= SHORTEST_WORD
}

/// Whether most words are Russian in the code page of DOS, whose letters are signs in the others.
fn has_dos_cyrillic(words: &[&[u8]]) -> bool {
    let is_russian =
        |word: &[u8]| is_cyrillic_word(word) && read(IBM866, word).chars().all(char::is_alphabetic);
    2 * words.iter().filter(|word| is_russian(word)).count() > words.len()
}

/// KOI8-R has its small letters where Windows has capitals, so in a text of one case only the order
/// of the letters tells them apart.
fn cyrillic_candidates(words: &[&[u8]]) -> Vec<&'static Encoding> {
    let prose = words.iter().copied().filter(|word| is_cyrillic_word(word)).unique().collect_vec();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&prose.join(&b' '), true);
    let is_koi = detector.guess(Some(b"ru"), Utf8Detection::Deny) == KOI8_U;
    let [first, second] = if is_koi { [KOI8_R, WINDOWS_1251] } else { [WINDOWS_1251, KOI8_R] };
    vec![first, second, X_MAC_CYRILLIC, IBM866]
}

/// How many Cyrillic letters a text has; none if they are better taken for Latin ones. A grid has
/// single letters, not words, which is too little for the detector. But accented Latin letters
/// stand next to plain ones, and Cyrillic letters do not.
fn cyrillic_letters(bytes: &[u8]) -> usize {
    // 0xD7 and 0xF7 may be × and ÷.
    let is_high_letter = |byte: u8| byte >= 0xC0 && byte != 0xD7 && byte != 0xF7;
    let is_mixed = |pair: &&[u8]| {
        is_high_letter(pair[0].max(pair[1])) && pair[0].min(pair[1]).is_ascii_alphabetic()
    };
    let high_letters = bytes.iter().filter(|&&byte| is_high_letter(byte)).count();
    let mixed_pairs = bytes.windows(2).filter(is_mixed).count();
    if high_letters > CYRILLIC_RATIO * mixed_pairs { high_letters } else { 0 }
}

fn looks_western(bytes: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny) == WINDOWS_1252
        && !bytes.iter().any(|byte| SLOVAK_AND_CZECH_BYTES.contains(byte))
}

/// The other candidates that the text could be in. One in the user's language gives way only to a
/// rival that spells as well.
fn rivals(
    chosen: &'static Encoding,
    mut candidates: Vec<&'static Encoding>,
    words: &[&[u8]],
    hints: Hints,
) -> Vec<&'static Encoding> {
    let is_expected = hints.usual() == Some(chosen);
    candidates.retain(|&rival| {
        rival != chosen
            && count_in(rival, words, is_impossible) == 0
            && !(is_expected && oddities_in(rival, words) > oddities_in(chosen, words))
    });
    candidates
}

/// A note with the first word that a rival reads otherwise.
fn doubt(chosen: &'static Encoding, rivals: &[&'static Encoding], words: &[&[u8]]) -> Option<Note> {
    let is_word = |text: &str| text.chars().all(char::is_alphabetic) && !is_broken(text);
    for &rival in rivals {
        // These read nearly every word otherwise, and are rare: they count only if they do better.
        let is_rare = rival == KOI8_R || OLD_CODE_PAGES.contains(&rival);
        for word in words {
            let (ours, theirs) = (read(chosen, word), read(rival, word));
            let does_better = word.len() > 1 && is_word(&theirs) && !is_word(&ours);
            if ours != theirs && (does_better || !is_rare) {
                let rival = encoding::Encoding(rival).to_string();
                let message = message!(
                    "note-encoding-guessed",
                    encoding = encoding::Encoding(chosen).to_string(),
                    word = excerpt(&ours),
                    rival = rival.as_str(),
                    other = excerpt(&theirs),
                );
                return Some(Note::new(message).with_remedy(Remedy::Encoding(rival)));
            }
        }
    }
    None
}

/// A note on a guess that has no rival, if a word is impossible even so, or the guess is an unlikely
/// one.
fn misfit(chosen: &'static Encoding, is_likeliest: bool, words: &[&[u8]]) -> Option<Note> {
    let mut words = words.iter().map(|word| read(chosen, word));
    let word = words.find(|word| !is_likeliest || is_impossible(word))?;
    let name = encoding::Encoding(chosen).to_string();
    Some(Note::new(message!("note-encoding-unknown", encoding = name, word = excerpt(&word))))
}
