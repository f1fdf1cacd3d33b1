//! Bytes to lines of text, whatever the encoding and the line ends.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::limits::MAX_ITEM_BYTES;

/// How much is read at a time; the first piece decides the encoding.
const PIECE: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl TextLine {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Places an error on this line, at a column from 1.
    pub fn blame(&self, column: Option<usize>, error: Error) -> Error {
        error.at(self.number, column, &self.text)
    }
}

fn guess(head: &[u8]) -> &'static Encoding {
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return encoding;
    } else if zeros(0).max(zeros(1)) > head.len() / 8 {
        return if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE };
    } else if !std::str::from_utf8(head).is_err_and(|error| error.error_len().is_some()) {
        return UTF_8;
    }
    // A grid has single letters, not words, which is too little for the detector. Accented Latin
    // letters stand next to plain ones, and Cyrillic letters do not. 0xD7 and 0xF7 may be × and ÷.
    let letter = |byte: u8| byte >= 0xC0 && byte != 0xD7 && byte != 0xF7;
    let letters = head.iter().filter(|&&byte| letter(byte)).count();
    let mixed = head
        .windows(2)
        .filter(|pair| letter(pair[0].max(pair[1])) && pair[0].min(pair[1]).is_ascii_alphabetic())
        .count();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, true);
    match detector.guess(None, Utf8Detection::Deny) {
        _ if letters > 3 * mixed => WINDOWS_1251,
        western
            if western == WINDOWS_1252
                && !head.iter().any(|byte| b"\x8a\x8d\x8e\x9a\x9d\x9e\xbc\xbe".contains(byte)) =>
        {
            western
        }
        _ => WINDOWS_1250,
    }
}

/// The lines of a stream. Reading stops at the first error.
pub(super) struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    decoder: Option<Decoder>,
    /// Decoded text, of which the first `taken` bytes have been given out.
    text: String,
    taken: usize,
    number: usize,
    at_end: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(input),
            decoder: None,
            text: String::new(),
            taken: 0,
            number: 0,
            at_end: false,
        }
    }

    fn fill(&mut self) -> Result<()> {
        let mut bytes = Vec::new();
        self.input
            .by_ref()
            .take(PIECE)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::input(format!("cannot be read: {error}")))?;
        self.at_end = (bytes.len() as u64) < PIECE;
        self.text.drain(..std::mem::take(&mut self.taken));
        let decoder = self.decoder.get_or_insert_with(|| guess(&bytes).new_decoder());
        self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(&bytes, &mut self.text, self.at_end);
        Ok(())
    }

    fn line(&mut self) -> Result<Option<TextLine>> {
        loop {
            let rest = &self.text[self.taken..];
            let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
            if end.unwrap_or(rest.len()) > MAX_ITEM_BYTES {
                return Err(Error::input("the line is past the limit of 1 MiB").at(
                    self.number + 1,
                    None,
                    "",
                ));
            }
            // A line end that is the last byte so far may be the first half of CR LF.
            if !self.at_end && end.is_none_or(|end| end + 1 == rest.len()) {
                self.fill()?;
                continue;
            }
            if rest.is_empty() {
                return Ok(None);
            }
            let end = end.unwrap_or(rest.len());
            self.number += 1;
            self.taken += rest.len().min(end + 1 + usize::from(rest[end..].starts_with("\r\n")));
            return tidy(self.number, &rest[..end]).map(Some);
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.line();
        if line.is_err() {
            (self.at_end, self.taken) = (true, self.text.len());
        }
        line.transpose()
    }
}

/// Plain spaces for the unusual ones, and no invisible characters.
pub(super) fn plain(text: &str) -> String {
    let visible = text.chars().filter(|c| {
        !"\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\u{fe0e}\u{fe0f}\u{ad}\u{1a}".contains(*c)
    });
    visible.map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c }).nfc().collect()
}

fn tidy(number: usize, text: &str) -> Result<TextLine> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Ok(TextLine { number, text: text.to_owned() });
    }
    let line = TextLine { number, text: plain(text) };
    match line.text.chars().position(|c| c == '\u{fffd}' || (c.is_control() && c != '\t')) {
        Some(index) => Err(line.blame(
            Some(index + 1),
            Error::input("this is not text, or its encoding changes here; save it as UTF-8 text"),
        )),
        None => Ok(line),
    }
}

/// All of a text that is one item, such as a rule file or a game record.
pub(super) fn all_lines(input: impl Read) -> Result<Vec<TextLine>> {
    let mut size = 0;
    let within_limit = |line: Result<TextLine>| {
        let line = line?;
        size += line.text.len() + 1;
        if size > MAX_ITEM_BYTES {
            Err(Error::input("the file is past the limit of 1 MiB"))
        } else {
            Ok(line)
        }
    };
    Lines::new(input).map(within_limit).collect()
}

/// As [`all_lines`], in one string.
pub(crate) fn decode(input: impl Read) -> Result<String> {
    Ok(all_lines(input)?.into_iter().map(|line| line.text + "\n").collect())
}
