//! Bytes to lines of text, whatever the encoding and the line ends.

use std::io::{BufRead, BufReader, Read};

use unicode_normalization::UnicodeNormalization;

use super::encoding::Hints;
use super::transcode::AsUtf8;
use crate::error::{Error, Result, message, refuse};
use crate::limits::MAX_ITEM_BYTES;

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
///
/// An encoding other than UTF-8 is guessed in silence. A caller who has hints, or wants to hear of
/// the guess, gives it an [`AsUtf8`].
pub struct Lines<'a> {
    input: BufReader<AsUtf8<'a>>,
    number: usize,
    /// Whether the last line ended with a CR, which may be the first half of CR LF.
    after_return: bool,
    has_failed: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let input = BufReader::new(AsUtf8::new(input, Hints::default(), drop));
        Self { input, number: 0, after_return: false, has_failed: false }
    }

    /// The bytes up to the next line end. `None` after the last line.
    fn bytes_of_line(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let ahead = self.input.fill_buf().map_err(Error::unreadable)?;
            if ahead.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_return) && ahead[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', ahead);
            let length = end.unwrap_or(ahead.len());
            line.extend_from_slice(&ahead[..length]);
            if line.len() > MAX_ITEM_BYTES {
                let error = Error::input(message!("error-line-too-long"));
                return Err(error.at(self.number + 1, None, ""));
            }
            if let Some(end) = end {
                self.after_return = ahead[end] == b'\r';
                self.input.consume(end + 1);
                return Ok(Some(line));
            }
            self.input.consume(length);
        }
    }

    fn line(&mut self) -> Result<Option<TextLine>> {
        let Some(bytes) = self.bytes_of_line()? else { return Ok(None) };
        self.number += 1;
        tidy(self.number, &String::from_utf8_lossy(&bytes)).map(Some)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let line = self.line();
        self.has_failed = line.is_err();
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
    // A fold does not stop early, and so goes through many bytes at once.
    if text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) {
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
