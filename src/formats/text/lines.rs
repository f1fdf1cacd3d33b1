//! Bytes to lines of text, whatever the encoding and the line ends.

use std::io::Read;

use encoding_rs::Decoder;
use unicode_normalization::UnicodeNormalization;

use super::encoding::guess;
use crate::error::{Error, Result, message, refuse};
use crate::limits::MAX_ITEM_BYTES;

/// How much is read at a time; the first piece decides the encoding.
const PIECE: u64 = 1 << 16;
/// A byte order mark, spaces of no width, marks of direction, emoji selectors, a soft hyphen, and
/// the end-of-file mark of DOS.
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\u{fe0e}\u{fe0f}\u{ad}\u{1a}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLine {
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

/// The lines of a stream. Reading stops at the first error.
pub struct Lines<'a> {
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

    /// Decodes one more piece of the input.
    fn fill(&mut self) -> Result<()> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(PIECE).read_to_end(&mut bytes).map_err(Error::unreadable)?;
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
                return Err(Error::input(message!("error-line-too-long")).at(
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
            let line_end = if rest[end..].starts_with("\r\n") { 2 } else { 1 };
            self.taken += rest.len().min(end + line_end);
            return tidy(self.number, &rest[..end]).map(Some);
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.line();
        if line.is_err() {
            self.at_end = true;
            self.taken = self.text.len();
        }
        line.transpose()
    }
}

/// Plain spaces for the unusual ones, and no invisible characters.
pub fn plain(text: &str) -> String {
    let visible = text.chars().filter(|&c| !INVISIBLE.contains(c));
    visible.map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c }).nfc().collect()
}

/// A line made [`plain`]. It is an error if anything in it is not text.
fn tidy(number: usize, text: &str) -> Result<TextLine> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Ok(TextLine { number, text: text.to_owned() });
    }
    let line = TextLine { number, text: plain(text) };
    match line.text.chars().position(|c| c == '\u{fffd}' || (c.is_control() && c != '\t')) {
        Some(index) => Err(line.blame(Some(index + 1), Error::input(message!("error-not-text")))),
        None => Ok(line),
    }
}

/// All of a text that is one item, such as a rule file or a game record.
pub fn all_lines(input: impl Read) -> Result<Vec<TextLine>> {
    let mut lines = Vec::new();
    let mut size = 0;
    for line in Lines::new(input) {
        let line = line?;
        size += line.text.len() + 1;
        if size > MAX_ITEM_BYTES {
            refuse!("error-file-too-long");
        }
        lines.push(line);
    }
    Ok(lines)
}

/// As [`all_lines`], in one string.
pub(crate) fn decode(input: impl Read) -> Result<String> {
    Ok(all_lines(input)?.into_iter().map(|line| line.text + "\n").collect())
}
