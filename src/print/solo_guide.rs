//! What the guide to some puzzles says. It explains every sign that one of them shows.

use itertools::Itertools;

use super::example::Example;
use super::guide::{Figure, Guide};
use super::legend::{Entry, Sign};
use super::style::Style;
use crate::board::{Labels, Mark};
use crate::rules::{Clues, Variant};
use crate::words::{Language, Reader, Voice, say};

/// The givens that a legend explains. Any end stands for all four.
const EXPLAINED: [Mark; 5] = [Mark::Left, Mark::Middle, Mark::Single, Mark::Ship, Mark::Water];

impl Guide {
    /// For puzzles of one variant, of which there is at least one.
    pub fn of_puzzles(style: &Style, puzzles: &[&Clues], reader: Reader) -> Self {
        Self::with_signs(style, puzzles, reader, Vec::new())
    }

    /// The same for pages that solve them. Their diagrams show every piece that a ship can have.
    pub fn of_steps(style: &Style, puzzles: &[&Clues], reader: Reader) -> Self {
        let is_straight = puzzles[0].rules.all_straight();
        let is_shown = |&mark: &Mark| mark == Mark::Ship || (is_straight && mark.is_ship());
        let pieces = EXPLAINED.into_iter().filter(is_shown).collect();
        Self::with_signs(&Style { marks: false, ..*style }, puzzles, reader, pieces)
    }

    /// `shown` are the signs that the pages have besides the puzzles' givens.
    fn with_signs(style: &Style, puzzles: &[&Clues], reader: Reader, mut shown: Vec<Mark>) -> Self {
        let language = style.language;
        let variant = puzzles[0].variant();
        // No rule of a puzzle names a cell, so any labels will do.
        let voice = Voice { language, rules: &puzzles[0].rules, labels: &Labels::default() };
        shown.extend(puzzles.iter().flat_map(|clues| signs_of(clues)).unique());
        let signs = EXPLAINED.into_iter().filter(|mark| shown.contains(mark));
        let mut legend = signs.map(|mark| entry(language, mark)).collect_vec();
        if style.marks && reader == Reader::Anyone {
            legend.push((Sign::Cancelled, say!(language, "sheet-cancelled")));
        }
        Self {
            heading: (variant != Variant::Classic).then(|| language.variant_title(variant)),
            rules: voice.solo(puzzles, reader),
            legend,
            figure: Example::of(variant).map(|example| Figure::Example(Box::new(example))),
        }
    }
}

/// The sign of the legend for each of a puzzle's givens. A Minesweeper number has no waves under it.
fn signs_of(clues: &Clues) -> Vec<Mark> {
    let sign = |(_, given)| match given {
        Mark::Right | Mark::Top | Mark::Bottom => Mark::Left,
        other => other,
    };
    let is_shown = |&(cell, _): &_| clues.backdrop().number(cell).is_none();
    clues.given_cells().filter(is_shown).map(sign).collect()
}

fn entry(language: &Language, mark: Mark) -> Entry {
    let words = match mark {
        Mark::Left => say!(language, "legend-end"),
        Mark::Middle => say!(language, "legend-middle"),
        Mark::Single => say!(language, "legend-single"),
        Mark::Ship => say!(language, "legend-any-part"),
        _ => say!(language, "legend-water"),
    };
    (Sign::Given(mark), words)
}
