//! Bytes to read, with their name and what is known of their encoding.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use crate::error::{Error, Note, Result};
use crate::formats::{
    AsUtf8, Encoding, Hints, PICTURE_SIGNATURE_BYTES, check_not_picture, is_picture, peek,
};
use crate::words::Language;

/// Bytes to read, and the name by which errors and reports call them.
///
/// Text may be UTF-8, UTF-16 or in a code page. Which code page is a guess, unless
/// [`Input::encoded`] says it; [`Input::in_language`] helps the guess, and [`Input::on_guess`] hears
/// of it.
pub struct Input<'a> {
    pub(in crate::app) name: InputName,
    pub(in crate::app) bytes: Box<dyn Read + 'a>,
    pub(super) hints: Hints,
    on_guess: Box<dyn FnMut(Note) + 'a>,
}

impl<'a> Input<'a> {
    /// An input with no name.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            name: InputName(None),
            bytes: Box::new(bytes),
            hints: Hints::default(),
            on_guess: Box::new(drop),
        }
    }

    /// Gives it a name, such as that of its file.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: InputName(Some(name.into())), ..self }
    }

    /// Says which encoding it is in. A text that is plainly UTF-8 or UTF-16 is still read as that.
    #[must_use]
    pub fn encoded(mut self, encoding: Encoding) -> Self {
        self.hints.stated = Some(encoding);
        self
    }

    /// Says which language its writer uses. That decides where its bytes fit two code pages.
    #[must_use]
    pub fn in_language(mut self, language: &'static Language) -> Self {
        self.hints.language = Some(language);
        self
    }

    /// Has `tell` called, at most once, if the code page is guessed and another would spell some
    /// word otherwise. In a long batch that may be after the first results. A class list has this
    /// note among its own instead.
    #[must_use]
    pub fn on_guess(self, tell: impl FnMut(Note) + 'a) -> Self {
        Self { on_guess: Box::new(tell), ..self }
    }

    /// Whether it is a picture or a PDF, which only a [`Marker`](crate::mark::Marker) reads. None of
    /// its bytes are used up.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn is_picture(&mut self) -> Result<bool> {
        Ok(is_picture(&self.peek(PICTURE_SIGNATURE_BYTES)?))
    }

    /// Its bytes, in UTF-8 if they are text.
    pub(super) fn into_utf_8(self) -> AsUtf8<'a> {
        let Self { name, bytes, hints, mut on_guess } = self;
        let tell = move |note| name.sign(vec![note]).into_iter().for_each(&mut on_guess);
        AsUtf8::new(bytes, hints, tell)
    }

    /// Its first bytes, up to `length` of them. They are still there to be read afterwards.
    pub(in crate::app) fn peek(&mut self, length: u64) -> Result<Vec<u8>> {
        let bytes = std::mem::replace(&mut self.bytes, Box::new(std::io::empty()));
        let (head, whole) = peek(bytes, length).map_err(|error| self.name.blame(error))?;
        self.bytes = Box::new(whole);
        Ok(head)
    }

    /// Fails if it is a picture, where only text or a spreadsheet will do.
    pub(super) fn check_not_picture(&mut self) -> Result<()> {
        let signature = self.peek(PICTURE_SIGNATURE_BYTES)?;
        check_not_picture(&signature).map_err(|error| self.name.blame(error))
    }

    /// Hands all its text to `read`, in UTF-8; an error names the input.
    pub(in crate::app) fn read_with<T>(
        mut self,
        read: impl FnOnce(AsUtf8<'a>) -> Result<T>,
    ) -> Result<T> {
        self.check_not_picture()?;
        let name = self.name.clone();
        read(self.into_utf_8()).map_err(|error| name.blame(error))
    }

    /// Hands all its bytes to `read`, as they are; an error names the input.
    pub(in crate::app) fn read_binary_with<T>(
        self,
        read: impl FnOnce(Box<dyn Read + 'a>) -> Result<T>,
    ) -> Result<T> {
        read(self.bytes).map_err(|error| self.name.blame(error))
    }
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text.as_bytes())
    }
}

impl<'a> From<&'a [u8]> for Input<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::new(bytes)
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name.0).finish_non_exhaustive()
    }
}

/// The name of an input, if it has one. Each of its boards holds a share.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct InputName(Option<Arc<str>>);

impl InputName {
    /// Says that an error is in this input.
    pub fn blame(&self, error: Error) -> Error {
        match &self.0 {
            Some(name) => error.in_input(&**name),
            None => error,
        }
    }

    /// Says that some notes are about this input.
    pub fn sign(&self, notes: Vec<Note>) -> Vec<Note> {
        let Some(name) = &self.0 else { return notes };
        notes.into_iter().map(|note| note.in_input(name)).collect()
    }

    /// The name of a part of this input, such as `#3`; or with no part, of the whole.
    pub fn part(&self, part: Option<String>) -> Self {
        match (&self.0, part) {
            (Some(name), Some(part)) => Self(Some(format!("{name} {part}").into())),
            (None, Some(part)) => Self(Some(part.into())),
            (_, None) => self.clone(),
        }
    }

    /// Empty if there is none.
    pub fn as_str(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }
}
