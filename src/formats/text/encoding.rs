//! Tells a text's encoding from its first bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

/// A text is UTF-16 if more than one byte in this many is a zero, at even or at odd places alone.
/// ASCII in UTF-16 has one in two, and Cyrillic has only those of its spaces and digits.
const BYTES_PER_ZERO: usize = 8;
/// A text is Cyrillic if its non-ASCII letters are more than this many times as many as the places
/// where one stands beside an ASCII letter.
const CYRILLIC_RATIO: usize = 3;
/// Š, Ť, Ž and Ľ in Windows-1250, in both cases. Western text hardly ever has these bytes.
const SLOVAK_AND_CZECH_BYTES: &[u8] = b"\x8a\x8d\x8e\x9a\x9d\x9e\xbc\xbe";

pub fn guess(head: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        encoding
    } else if let Some(encoding) = utf_16_by_its_zeros(head) {
        encoding
    } else if may_be_utf_8(head) {
        UTF_8
    } else if looks_cyrillic(head) {
        WINDOWS_1251
    } else if looks_western(head) {
        WINDOWS_1252
    } else {
        WINDOWS_1250
    }
}

fn utf_16_by_its_zeros(head: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |start| head.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let at_even_places = zeros_from(0);
    let at_odd_places = zeros_from(1);
    if at_even_places.max(at_odd_places) <= head.len() / BYTES_PER_ZERO {
        return None;
    }
    Some(if at_odd_places > at_even_places { UTF_16LE } else { UTF_16BE })
}

/// The head may end in the middle of a character.
fn may_be_utf_8(head: &[u8]) -> bool {
    match std::str::from_utf8(head) {
        Ok(_) => true,
        Err(error) => error.error_len().is_none(),
    }
}

/// A grid has single letters, not words, which is too little for the detector. But accented Latin
/// letters stand next to plain ones, and Cyrillic letters do not.
fn looks_cyrillic(head: &[u8]) -> bool {
    // 0xD7 and 0xF7 may be × and ÷.
    let is_high_letter = |byte: u8| byte >= 0xC0 && byte != 0xD7 && byte != 0xF7;
    let is_mixed = |pair: &&[u8]| {
        is_high_letter(pair[0].max(pair[1])) && pair[0].min(pair[1]).is_ascii_alphabetic()
    };
    let high_letters = head.iter().filter(|&&byte| is_high_letter(byte)).count();
    let mixed_pairs = head.windows(2).filter(is_mixed).count();
    high_letters > CYRILLIC_RATIO * mixed_pairs
}

fn looks_western(head: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, true);
    detector.guess(None, Utf8Detection::Deny) == WINDOWS_1252
        && !head.iter().any(|byte| SLOVAK_AND_CZECH_BYTES.contains(byte))
}
