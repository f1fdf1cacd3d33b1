//! Names for the things on one board, in one language.

use itertools::Itertools;

use super::{Language, say};
use crate::board::{Axis, Cell, Labels, Line, Ship};
use crate::rules::Rules;

/// A longer list of cells is cut short.
const MOST_CELLS: usize = 16;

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
        match cells.len().saturating_sub(MOST_CELLS) {
            0 => self.language.list(names),
            more => self.language.list(names.take(MOST_CELLS).chain([say!(
                self.language,
                "list-more",
                count = more
            )])),
        }
    }

    /// "row 4", as the subject of a sentence.
    pub(super) fn line(&self, line: Line) -> String {
        say!(
            self.language,
            if line.axis == Axis::Row { "row" } else { "column" },
            label = self.labels.line(line)
        )
    }

    /// A kind's name, translated if it is one of the built-in ones.
    pub fn name(&self, kind: usize) -> Option<String> {
        let translated = |name: &String| {
            self.language
                .optional(&format!("name-{}", name.to_lowercase().replace(' ', "-")))
                .unwrap_or_else(|| name.clone())
        };
        Some(self.rules.kinds[kind].names.iter().map(translated).join(" / "))
            .filter(|name| !name.is_empty())
    }

    /// "cruiser (3 cells)", or "3-cell ship" if it has no name.
    pub fn kind(&self, kind: usize) -> String {
        let size = self.rules.kinds[kind].size();
        match self.name(kind) {
            Some(name) => format!("{name} ({})", say!(self.language, "cells", count = size)),
            None => say!(self.language, "ship-of-size", size = size),
        }
    }

    /// "the 2-cell ship at C4–C5", as the subject of a sentence.
    pub(super) fn ship(&self, ship: &Ship) -> String {
        let name =
            self.rules.kind_of(ship).filter(|_| ship.len() == 1).and_then(|kind| self.name(kind));
        let name = name.unwrap_or_else(|| say!(self.language, "ship-of-size", size = ship.len()));
        say!(self.language, "ship-at", ship = name, at = self.labels.ship(ship))
    }
}
