//! Finds where each value of a JSON input ends: objects one to a line or in an array, and matrices
//! in an array.

use crate::error::{Error, Result, message};
use crate::formats::text::{Lookahead, TextLine, too_long};
use crate::limits::MAX_ITEM_BYTES;

/// So many characters tell what a JSON input holds, and they are within so many lines.
const OPENING: usize = 3;

/// What the boards of a JSON input are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Values {
    Objects,
    Matrices,
}

impl Values {
    /// The values that start at the next line, if any do.
    pub fn next_in(lines: &mut Lookahead) -> Result<Option<Self>> {
        let mut start = String::new();
        for skip in 0..OPENING {
            let Some(line) = lines.peek(skip)? else { break };
            start.extend(line.text.chars().filter(|c| !c.is_whitespace()).take(OPENING));
            if start.len() >= OPENING || !start.starts_with(['[', '{']) {
                break;
            }
        }
        if start.trim_start_matches('[').starts_with("{\"") {
            return Ok(Some(Self::Objects));
        }
        Ok(start.starts_with("[[[").then_some(Self::Matrices))
    }

    fn brackets(self) -> (u8, u8) {
        match self {
            Self::Objects => (b'{', b'}'),
            Self::Matrices => (b'[', b']'),
        }
    }
}

/// Cuts values out of lines. It is kept for as long as their array is open.
pub struct JsonCutter {
    pub values: Values,
    pub is_in_array: bool,
    /// The lines of the value that is being read, their bytes, and how deep in it the cutter is.
    value: Vec<TextLine>,
    bytes: usize,
    depth: usize,
}

impl JsonCutter {
    pub fn new(values: Values) -> Self {
        Self { values, is_in_array: false, value: Vec::new(), bytes: 0, depth: 0 }
    }

    /// The lines of each value, up to a line end that is outside any.
    pub fn next_values(&mut self, lines: &mut Lookahead) -> Result<Vec<Result<Vec<TextLine>>>> {
        let mut found = Vec::new();
        while let Some(line) = lines.take()? {
            if self.depth > 0 && line.text.starts_with("{\"") {
                // The value before is cut short; its reader will say where.
                lines.put_back([line]);
                break;
            }
            self.scan(&line, &mut found);
            if self.depth == 0 {
                return Ok(found);
            }
            if self.bytes > MAX_ITEM_BYTES {
                return Err(too_long(&self.value[0]));
            }
        }
        if !self.value.is_empty() {
            found.push(Ok(self.take_value()));
        }
        Ok(found)
    }

    fn take_value(&mut self) -> Vec<TextLine> {
        self.depth = 0;
        self.bytes = 0;
        std::mem::take(&mut self.value)
    }

    fn keep(&mut self, line: &TextLine, text: &str) {
        self.bytes += text.len() + 1;
        self.value.push(TextLine { number: line.number, text: text.to_owned() });
    }

    fn scan(&mut self, line: &TextLine, found: &mut Vec<Result<Vec<TextLine>>>) {
        let (open, close) = self.values.brackets();
        let mut start = 0;
        let mut is_quoted = false;
        let mut is_escaped = false;
        for (index, byte) in line.text.bytes().enumerate() {
            if is_quoted {
                is_quoted = is_escaped || byte != b'"';
                is_escaped = !is_escaped && byte == b'\\';
            } else if self.depth > 0 {
                is_quoted = byte == b'"';
                self.depth = self.depth + usize::from(byte == open) - usize::from(byte == close);
                if self.depth == 0 {
                    self.keep(line, &line.text[start..=index]);
                    found.push(Ok(self.take_value()));
                }
            } else if byte == open && (self.is_in_array || self.values == Values::Objects) {
                start = index;
                self.depth = 1;
            } else if byte == b'[' || byte == b']' {
                self.is_in_array = byte == b'[';
            } else if !b" \t,".contains(&byte) {
                let column = line.text[..index].chars().count() + 1;
                let error = Error::input(message!("error-json-object-expected"));
                found.push(Err(line.blame(Some(column), error)));
                return;
            }
        }
        if self.depth > 0 {
            self.keep(line, &line.text[start..]);
        }
    }
}
