//! Names for the things on one board, in one language.

use itertools::Itertools;

use super::language::{Language, as_id, noun, say};
use super::noun::Noun;
use crate::board::{Axis, Cell, Labels, Line, Ship};
use crate::rules::Rules;

/// A longer list of cells is cut short.
const MOST_CELLS: usize = 16;

/// All that is needed to speak of one board. The other files of this folder give it its sentences.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub language: &'a Language,
    pub rules: &'a Rules,
    pub labels: &'a Labels,
}

/// With a capital letter.
pub(super) fn sentence(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

impl Voice<'_> {
    pub fn cells(&self, cells: &[Cell]) -> String {
        let names = cells.iter().map(|&cell| self.labels.cell(cell));
        if cells.len() <= MOST_CELLS {
            return self.language.list(names);
        }
        let more = say!(self.language, "list-more", count = cells.len() - MOST_CELLS);
        self.language.list(names.take(MOST_CELLS).chain([more]))
    }

    /// "row 4".
    pub(super) fn line(&self, line: Line) -> Noun {
        noun!(
            self.language,
            if line.axis == Axis::Row { "row" } else { "column" },
            label = self.labels.line(line)
        )
    }

    /// A kind's name, translated if it is one of the built-in ones, or such as `L-ship`.
    pub fn name(&self, kind: usize) -> Option<String> {
        self.name_noun(kind).map(|name| name.text)
    }

    fn name_noun(&self, kind: usize) -> Option<Noun> {
        let translated = |name: &String| {
            if let Some(letter) = name.strip_suffix("-ship").filter(|letter| letter.len() == 1) {
                return noun!(self.language, "ship-of-letter", letter = letter);
            }
            let id = format!("name-{}", as_id(name));
            if self.language.has(&id) { noun!(self.language, &id) } else { Noun::plain(name) }
        };
        let names = self.rules.kinds[kind].names.iter().map(translated).collect_vec();
        (!names.is_empty()).then(|| Noun::joined(&names, " / "))
    }

    /// "cruiser (3 cells)", or "3-cell ship" if it has no name.
    pub fn kind(&self, kind: usize) -> String {
        self.kind_noun(kind).text
    }

    /// As [`Voice::kind`], to go into a sentence.
    pub(super) fn kind_noun(&self, kind: usize) -> Noun {
        let size = self.rules.kinds[kind].size();
        let Some(name) = self.name_noun(kind) else {
            return noun!(self.language, "ship-of-size", size = size);
        };
        let cells = format!("({})", say!(self.language, "cells", count = size));
        Noun::joined(&[name, Noun::plain(cells)], " ")
    }

    /// "the 2-cell ship at C4–C5".
    pub(super) fn ship(&self, ship: &Ship) -> Noun {
        // A longer ship is easier to find by its size than by its name.
        let own_name = match ship.len() {
            1 => self.rules.kind_of(ship).and_then(|kind| self.name_noun(kind)),
            _ => None,
        };
        let name =
            own_name.unwrap_or_else(|| noun!(self.language, "ship-of-size", size = ship.len()));
        noun!(self.language, "ship-at", ship = name, at = self.labels.ship(ship))
    }
}
