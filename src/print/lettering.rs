//! How a text is set: its size, weight and alignment, and where its lines break.

use super::fonts::{Face, Fonts};
use super::page::Turn;
use crate::error::Result;

/// The distance between lines of text, in ems.
const LEADING: f64 = 1.3;
/// An empty text counts as this many ems wide, so that nothing is divided by zero.
const LEAST_WIDTH_EMS: f64 = 0.01;

/// Which part of a text is at its anchor.
#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of something so wide lies before the anchor.
    pub fn before_anchor(self, width: f64) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => width / 2.0,
            Self::Right => width,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    /// The length of an em.
    pub size: f64,
    pub face: Face,
    pub align: Align,
    pub turn: Turn,
    pub white: bool,
    /// Whether it keeps to the built-in font, even if the user has given another.
    pub is_built_in: bool,
}

impl Lettering {
    pub fn regular(size: f64) -> Self {
        Self {
            size,
            face: Face::Regular,
            align: Align::Left,
            turn: Turn::Level,
            white: false,
            is_built_in: false,
        }
    }

    pub fn bold(size: f64) -> Self {
        Self { face: Face::Bold, ..Self::regular(size) }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// For digits in a cell, which must keep to the room that the photo reader allows them.
    pub fn built_in(self) -> Self {
        Self { is_built_in: true, ..self }
    }

    /// The face that `text` is set in.
    pub fn face_for(self, fonts: &Fonts, text: &str) -> Result<Face> {
        if self.is_built_in { Ok(self.face) } else { fonts.face(text, self.face) }
    }

    fn ems(self, fonts: &Fonts, text: &str) -> f64 {
        if self.is_built_in {
            fonts.width_in(text, self.face)
        } else {
            fonts.width(text, self.face)
        }
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// Made smaller, if need be, so that `text` is no wider than `room`.
    pub fn within(self, fonts: &Fonts, text: &str, room: f64) -> Self {
        let ems = self.ems(fonts, text).max(LEAST_WIDTH_EMS);
        Self { size: self.size.min(room / ems), ..self }
    }

    pub fn width(self, fonts: &Fonts, text: &str) -> f64 {
        self.size * self.ems(fonts, text)
    }

    /// The height of so many lines.
    pub fn height(self, lines: usize) -> f64 {
        self.size * LEADING * lines as f64
    }

    /// The height of a text once it is broken into lines no wider than `room`.
    pub fn wrapped_height(self, fonts: &Fonts, text: &str, room: f64) -> f64 {
        self.height(self.wrap(fonts, text, room).len())
    }

    /// Breaks a text into lines no wider than `room`, inside a word only if it must.
    pub fn wrap(self, fonts: &Fonts, text: &str, room: f64) -> Vec<String> {
        let is_tidy = text.split(' ').all(|word| !word.is_empty());
        if is_tidy && self.face_for(fonts, text).is_ok() && self.width(fonts, text) <= room {
            return vec![text.to_owned()];
        }
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            if let Some(line) = lines.last_mut() {
                let end = line.len();
                line.extend([" ", word]);
                if self.width(fonts, line) <= room {
                    continue;
                }
                line.truncate(end);
            }
            let mut rest = word;
            while let Some(end) = self.break_in_word(fonts, rest, room) {
                lines.push(rest[..end].to_owned());
                rest = &rest[end..];
            }
            lines.push(rest.to_owned());
        }
        lines
    }

    /// As much of a text as fits in one line, with an ellipsis for the rest.
    pub fn shortened(self, fonts: &Fonts, text: &str, room: f64) -> String {
        if self.width(fonts, text) <= room {
            return text.to_owned();
        }
        let lines = self.wrap(fonts, text, room - self.width(fonts, "…"));
        format!("{}…", lines[0])
    }

    /// Where to break a word: after the last hyphen that fits, or else the last character that
    /// does. `None` if the whole word fits, or none of it.
    fn break_in_word(self, fonts: &Fonts, word: &str, room: f64) -> Option<usize> {
        if self.width(fonts, word) <= room {
            return None;
        }
        let mut after_character = None;
        let mut after_hyphen = None;
        for (end, _) in word.char_indices().skip(1) {
            let start = &word[..end];
            if self.width(fonts, start) > room {
                break;
            }
            after_character = Some(end);
            if start.ends_with('-') {
                after_hyphen = Some(end);
            }
        }
        after_hyphen.or(after_character)
    }
}
