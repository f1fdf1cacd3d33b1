//! Bytes in any encoding to UTF-8, as they arrive.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

use super::encoding::Hints;
use super::guess::{choose, evident};
use crate::error::Note;
use crate::limits::MAX_ITEM_BYTES;

/// How much is read at a time.
const PIECE: usize = 1 << 16;
/// What zip files, and so spreadsheets, start with.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

enum State {
    AtStart,
    /// All was ASCII so far, which is the same in every encoding that is left.
    Undecided,
    Decoding(Decoder),
    NotText,
}

/// A text as UTF-8. The encoding is settled at the first byte that is not ASCII, from as much as
/// one item may hold. What is no text, such as a picture or a spreadsheet, passes unchanged.
pub(crate) struct AsUtf8<'a> {
    input: Box<dyn Read + 'a>,
    hints: Hints,
    /// Hears of a guess at the encoding.
    tell: Box<dyn FnMut(Note) + 'a>,
    state: State,
    ready: Cursor<Vec<u8>>,
    at_end: bool,
}

impl<'a> AsUtf8<'a> {
    pub fn new(input: impl Read + 'a, hints: Hints, tell: impl FnMut(Note) + 'a) -> Self {
        Self {
            input: Box::new(input),
            hints,
            tell: Box::new(tell),
            state: State::AtStart,
            ready: Cursor::default(),
            at_end: false,
        }
    }

    fn read_more(&mut self, bytes: &mut Vec<u8>, length: usize) -> io::Result<()> {
        if !self.at_end {
            self.at_end = self.input.by_ref().take(length as u64).read_to_end(bytes)? < length;
        }
        Ok(())
    }

    fn state_at_start(&self, head: &[u8]) -> State {
        if head.starts_with(ZIP_SIGNATURE) {
            return State::NotText;
        }
        // These write other letters with ASCII's bytes, so they cannot wait for one that is not.
        let stated = self.hints.stated.map(|stated| stated.0).filter(|&stated| {
            !stated.is_ascii_compatible()
                && (head.contains(&0) || ![UTF_16LE, UTF_16BE].contains(&stated))
        });
        match evident(head).or(stated) {
            Some(encoding) => State::Decoding(encoding.new_decoder()),
            None if head.contains(&0) => State::NotText,
            None => State::Undecided,
        }
    }

    fn next_piece(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_more(&mut bytes, PIECE)?;
        if let State::AtStart = self.state {
            self.state = self.state_at_start(&bytes);
        }
        if matches!(self.state, State::Undecided) && !bytes.is_ascii() {
            self.read_more(&mut bytes, MAX_ITEM_BYTES)?;
            let (encoding, note) = choose(&bytes, self.at_end, self.hints);
            self.state = State::Decoding(encoding.new_decoder_without_bom_handling());
            if let Some(note) = note {
                (self.tell)(note);
            }
        }
        let State::Decoding(decoder) = &mut self.state else { return Ok(bytes) };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
        let mut text = String::with_capacity(room);
        // There is room for all, and a fault becomes U+FFFD, which a line reports at its place.
        let _ = decoder.decode_to_string(&bytes, &mut text, self.at_end);
        Ok(text.into_bytes())
    }
}

impl Read for AsUtf8<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.position() == self.ready.get_ref().len() as u64 && !self.at_end {
            self.ready = Cursor::new(self.next_piece()?);
        }
        self.ready.read(buffer)
    }
}
