//! The texts of a page as the operators of a PDF content stream.
//!
//! A character's code is known only once its font is subset, and so when all the pages are there.
//! Until then the texts wait in a form that takes little memory.

use std::collections::BTreeMap;
use std::mem::replace;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::fonts::Face;
use super::page::{Page, Turn};
use super::pdf_paths::POINTS_PER_MM;

/// For each face, the code by which its embedded font knows each character.
pub(super) type Codes = BTreeMap<Face, FxHashMap<char, u16>>;

/// One line of text. Its lengths are in hundredths of a point.
struct SetLine {
    /// Where it is in [`PageText::characters`].
    text: Range<u32>,
    /// Where its baseline starts, from the bottom left.
    at: [i32; 2],
    size: i32,
    face: Face,
    turn: Turn,
    white: bool,
}

pub(super) struct PageText {
    /// Those of all its lines, end to end.
    characters: String,
    lines: Vec<SetLine>,
    /// The different characters that it has in each face.
    pub alphabet: Vec<(Face, char)>,
}

impl PageText {
    pub fn of(page: &Page) -> Self {
        let mut characters = String::with_capacity(page.texts.iter().map(|it| it.text.len()).sum());
        let mut lines = Vec::with_capacity(page.texts.len());
        for text in &page.texts {
            let start = characters.len() as u32;
            characters.push_str(&text.text);
            let [from_left, from_top] = text.at;
            lines.push(SetLine {
                text: start..characters.len() as u32,
                at: [from_left, page.height - from_top].map(hundredths),
                size: hundredths(text.size),
                face: text.face,
                turn: text.turn,
                white: text.white,
            });
        }
        Self { characters, lines, alphabet: alphabet_of(page) }
    }

    /// The font and the colour are named only where they change.
    pub fn write_operators(&self, codes: &Codes, out: &mut String) {
        out.push_str("BT\n");
        let mut last: Option<&SetLine> = None;
        for line in &self.lines {
            if last.is_none_or(|last| last.face != line.face || last.size != line.size) {
                out.extend(["/", line.face.name(), " "]);
                write_points(out, line.size);
                out.push_str("Tf\n");
            }
            if line.white != last.is_some_and(|last| last.white) {
                out.push_str(if line.white { "1 g\n" } else { "0 g\n" });
            }
            out.push_str(match line.turn {
                Turn::Level => "1 0 0 1 ",
                Turn::Upward => "0 1 -1 0 ",
                Turn::UpsideDown => "-1 0 0 -1 ",
            });
            for length in line.at {
                write_points(out, length);
            }
            out.push_str("Tm\n<");
            let codes = &codes[&line.face];
            for character in
                self.characters[line.text.start as usize..line.text.end as usize].chars()
            {
                write_code(out, codes[&character]);
            }
            out.push_str("> Tj\n");
            last = Some(line);
        }
        out.push_str("ET\n");
    }
}

fn alphabet_of(page: &Page) -> Vec<(Face, char)> {
    let mut alphabet = FxHashSet::default();
    // Most characters are ASCII, and a table finds those far quicker than a hash does.
    let mut seen: BTreeMap<Face, [bool; 128]> = BTreeMap::new();
    for text in &page.texts {
        let seen = seen.entry(text.face).or_insert([false; 128]);
        for character in text.text.chars() {
            let is_known = seen.get_mut(character as usize).is_some_and(|it| replace(it, true));
            if !is_known {
                alphabet.insert((text.face, character));
            }
        }
    }
    alphabet.into_iter().collect()
}

fn hundredths(length: f64) -> i32 {
    (length * POINTS_PER_MM * 100.0).round() as i32
}

/// With two decimals and a space after them. `write!` would take several times as long.
fn write_points(out: &mut String, hundredths: i32) {
    if hundredths < 0 {
        out.push('-');
    }
    let length = hundredths.unsigned_abs();
    out.push_str(itoa::Buffer::new().format(length / 100));
    out.extend(['.', digit(length / 10 % 10), digit(length % 10), ' ']);
}

/// As four hexadecimal digits.
fn write_code(out: &mut String, code: u16) {
    for shift in [12, 8, 4, 0] {
        out.push(digit(u32::from(code) >> shift & 0xF));
    }
}

fn digit(value: u32) -> char {
    char::from(b"0123456789ABCDEF"[value as usize])
}
