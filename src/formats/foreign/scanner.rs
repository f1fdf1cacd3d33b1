//! Takes the words and signs of a strict format one by one, and says what was expected where.

use std::ops::Range;

use crate::error::{Error, Message, Result, excerpt, message};
use crate::formats::text::TextLine;

/// A word, a number or a sign: the index of its line, and its bytes there.
struct Lexeme {
    line: usize,
    bytes: Range<usize>,
}

pub struct Scanner<'a> {
    format: &'static str,
    lines: &'a [TextLine],
    lexemes: Vec<Lexeme>,
    next: usize,
}

impl<'a> Scanner<'a> {
    /// Takes runs of letters and digits, and each other sign alone. `%` starts a comment. There
    /// must be a line.
    pub fn of_words(format: &'static str, lines: &'a [TextLine]) -> Self {
        Self::new(format, lines, |one, next| one.is_alphanumeric() && next.is_alphanumeric())
    }

    /// Takes each character alone.
    pub fn of_characters(format: &'static str, lines: &'a [TextLine]) -> Self {
        Self::new(format, lines, |_, _| false)
    }

    /// Takes runs of digits, and each other character alone.
    pub fn of_numbers(format: &'static str, lines: &'a [TextLine]) -> Self {
        Self::new(format, lines, |one, next| one.is_ascii_digit() && next.is_ascii_digit())
    }

    fn new(
        format: &'static str,
        lines: &'a [TextLine],
        are_joined: fn(char, char) -> bool,
    ) -> Self {
        let mut lexemes: Vec<Lexeme> = Vec::new();
        for (line, TextLine { text, .. }) in lines.iter().enumerate() {
            let mut before = ' ';
            for (start, c) in text.char_indices().take_while(|&(_, c)| c != '%') {
                let end = start + c.len_utf8();
                match lexemes.last_mut() {
                    _ if c.is_whitespace() => {}
                    Some(last) if are_joined(before, c) => last.bytes.end = end,
                    _ => lexemes.push(Lexeme { line, bytes: start..end }),
                }
                before = c;
            }
        }
        Self { format, lines, lexemes, next: 0 }
    }

    /// The next word or sign; empty at the end.
    pub fn peek(&self) -> &'a str {
        let text_of = |lexeme: &Lexeme| &self.lines[lexeme.line].text[lexeme.bytes.clone()];
        self.lexemes.get(self.next).map_or("", text_of)
    }

    pub fn is_at_end(&self) -> bool {
        self.next == self.lexemes.len()
    }

    /// Takes the next one if it is `text`, and says whether it was.
    pub fn take(&mut self, text: &str) -> bool {
        let is_next = !self.is_at_end() && self.peek() == text;
        self.next += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.take(text) {
            return Ok(());
        }
        Err(self.expected(message!("error-wanted-text", text = excerpt(text))))
    }

    pub fn expect_end(&self) -> Result<()> {
        if self.is_at_end() { Ok(()) } else { Err(self.expected(message!("error-wanted-end"))) }
    }

    /// Takes the next one as what `meaning` makes of it.
    pub fn take_as<T>(
        &mut self,
        wanted: Message,
        meaning: impl Fn(&'a str) -> Option<T>,
    ) -> Result<T> {
        let value = meaning(self.peek()).filter(|_| !self.is_at_end());
        let value = value.ok_or_else(|| self.expected(wanted))?;
        self.next += 1;
        Ok(value)
    }

    pub fn number(&mut self) -> Result<usize> {
        self.take_as(message!("error-wanted-number"), |text| {
            text.parse::<u32>().ok().map(|number| number as usize)
        })
    }

    /// A number, or `hidden` in its place.
    pub fn tally(&mut self, hidden: &str) -> Result<Option<usize>> {
        if self.take(hidden) { Ok(None) } else { self.number().map(Some) }
    }

    /// A cell's mark, which is one of `glyphs`.
    pub fn mark<T>(&mut self, glyphs: &str, meaning: impl Fn(&'a str) -> Option<T>) -> Result<T> {
        self.take_as(message!("error-wanted-glyph", glyphs = glyphs), meaning)
    }

    /// `count` items, which are all that is left.
    pub fn exactly<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = (0..count).map(|_| item(self)).collect::<Result<_>>()?;
        self.expect_end()?;
        Ok(items)
    }

    /// Items up to the end.
    pub fn rest<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.is_at_end() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items in square brackets, with commas between them.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("[")?;
        let mut items = Vec::new();
        while !self.take("]") {
            items.push(item(self)?);
            if self.peek() != "]" {
                self.expect(",")?;
            }
        }
        Ok(items)
    }

    pub fn expected(&self, wanted: Message) -> Error {
        let format = self.format;
        let cause = match self.is_at_end() {
            true => message!("error-foreign-cut-short", format = format, wanted = wanted),
            false => message!(
                "error-foreign-expected",
                format = format,
                wanted = wanted,
                found = excerpt(self.peek())
            ),
        };
        self.blame_at(self.next, Error::input(cause))
    }

    /// Places an error at what was taken last.
    pub fn blame(&self, error: Error) -> Error {
        self.blame_at(self.next.saturating_sub(1), error)
    }

    fn blame_at(&self, index: usize, error: Error) -> Error {
        match self.lexemes.get(index) {
            Some(Lexeme { line, bytes }) => {
                let line = &self.lines[*line];
                line.blame(Some(line.text[..bytes.start].chars().count() + 1), error)
            }
            None => self.lines[self.lines.len() - 1].blame(None, error),
        }
    }
}

/// The lines of a format that has one thing to a line.
pub struct LineByLine<'a> {
    format: &'static str,
    all: &'a [TextLine],
    next: usize,
}

impl<'a> LineByLine<'a> {
    pub fn new(format: &'static str, lines: &'a [TextLine]) -> Self {
        Self { format, all: lines, next: 0 }
    }

    /// The next line, alone in a slice. It is an error if there is none.
    pub fn line(&mut self) -> Result<&'a [TextLine]> {
        self.next += 1;
        self.all.get(self.next - 1..self.next).ok_or_else(|| {
            let wanted = message!("error-wanted-line");
            let cause = message!("error-foreign-cut-short", format = self.format, wanted = wanted);
            self.all[self.all.len() - 1].blame(None, Error::input(cause))
        })
    }

    pub fn words(&mut self) -> Result<Scanner<'a>> {
        Ok(Scanner::of_words(self.format, self.line()?))
    }

    pub fn characters(&mut self) -> Result<Scanner<'a>> {
        Ok(Scanner::of_characters(self.format, self.line()?))
    }

    /// A number that is alone on its line.
    pub fn number(&mut self) -> Result<usize> {
        Ok(self.words()?.exactly(1, Scanner::number)?[0])
    }

    pub fn is_at_end(&self) -> bool {
        self.next >= self.all.len()
    }
}
