//! A fleet as a list to tick off.

use crate::app::Settings;
use crate::board::{Labels, Ship};
use crate::rules::Rules;
use crate::words::Voice;

/// The ships of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChecklistEntry {
    /// What one is called, such as `cruiser (3 cells)`.
    pub name: String,
    /// The shapes that one may have, each at the top left of a board. They may also be turned and
    /// mirrored.
    pub shapes: Vec<Ship>,
    /// How many the fleet has.
    pub count: usize,
    /// How many are ticked off. It may be more than `count`.
    pub found: usize,
}

/// The fleet of these rules, biggest ships first, with `found` ticked off. A ship whose shape the
/// fleet lacks ticks nothing.
pub fn checklist(rules: &Rules, found: &[Ship], settings: &Settings) -> Vec<ChecklistEntry> {
    // No name of a kind has a cell in it, so any labels will do.
    let voice = Voice { language: settings.language, rules, labels: &Labels::default() };
    let found_kinds: Vec<usize> = found.iter().filter_map(|ship| rules.kind_of(ship)).collect();

    let mut entries = Vec::new();
    for (index, kind) in rules.kinds.iter().enumerate() {
        // A line that may also lie diagonally is listed once; the rules say the rest.
        let shapes = if kind.is_any_line() { &kind.shapes[..1] } else { &kind.shapes };
        entries.push(ChecklistEntry {
            name: voice.kind(index),
            shapes: shapes.iter().map(|shape| Ship::new(shape.cells().iter().copied())).collect(),
            count: kind.count,
            found: found_kinds.iter().filter(|&&found| found == index).count(),
        });
    }
    entries
}
