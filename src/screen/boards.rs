//! Fleets, solutions and shot charts.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::colours::{BAD, DOUBT, FAINT, paint};
use super::columns::{padded, side_by_side};
use crate::board::{Cell, Fleet, Grid, Labels, Mark};
use crate::formats::{grid_text, printed_glyph};
use crate::game::Seen;
use crate::rules::{Clues, Kind, Variant};
use crate::words::{Sign, Voice};

/// A drawing as it was read, with a sign in place of each cell that has one. Where `division` is
/// given, each ship has a letter of its own.
pub(crate) fn marked(
    marks: &Grid<Mark>,
    labels: &Labels,
    signs: &Grid<Option<Sign>>,
    division: Option<&Fleet>,
) -> String {
    let letter = |cell| {
        let index = division?.ships().iter().position(|ship| ship.contains(cell))?;
        ('a'..='z').cycle().nth(index)
    };
    grid_text(marks.size(), labels, None, 1, |cell| match (signs[cell], marks[cell]) {
        (Some(sign @ Sign::Unsure), _) => paint(DOUBT, sign.glyph()),
        (Some(sign), _) => paint(BAD, sign.glyph()),
        (None, Mark::Water) => paint(FAINT, '.'),
        (None, mark) => letter(cell).unwrap_or(mark.glyph()).to_string(),
    })
}

/// A puzzle's grid filled with `marks`. The `highlighted` cells stand in brackets. An open cell
/// shows what a variant prints there.
pub(crate) fn solution(
    clues: &Clues,
    marks: &Grid<Mark>,
    labels: &Labels,
    highlighted: &[Cell],
) -> String {
    // A bracket takes the place of the space beside its cell, so that the columns stay in line.
    // These stand in for the brackets until the grid has been set.
    const OPEN: char = '\u{1}';
    const CLOSE: char = '\u{2}';
    let is_unfinished = marks.iter().any(|(_, &mark)| mark == Mark::Unknown);
    let shows_faint_pieces = is_unfinished && clues.variant() == Variant::Retrograde;
    let grid = grid_text(marks.size(), labels, Some(clues), 1, |cell| {
        let glyph = match (marks[cell], printed_glyph(clues, cell)) {
            (Mark::Unknown, Some(printed)) => printed,
            (Mark::Water, Some(number)) if clues.variant() == Variant::Minesweeper => number,
            (mark, _) if mark.is_ship() && shows_faint_pieces => Mark::Ship.glyph(),
            (mark, _) => mark.glyph(),
        };
        if highlighted.contains(&cell) {
            format!("{OPEN}{}{CLOSE}", paint(DOUBT, glyph))
        } else if marks[cell].is_ship() {
            glyph.to_string()
        } else {
            paint(FAINT, glyph)
        }
    });
    // Neighbours share one pair of brackets.
    grid.replace(&format!("{CLOSE} {OPEN}"), " ")
        .replace(&format!(" {OPEN}"), "[")
        .replace(&format!("{CLOSE} "), "]")
}

fn seen_glyph(seen: Seen) -> String {
    match seen {
        Seen::Open => paint(FAINT, '.'),
        Seen::Dotted | Seen::Miss => "~".to_owned(),
        Seen::Mine => paint(DOUBT, '*'),
        Seen::Salvo => paint(DOUBT, '?'),
        Seen::Hit => paint(BAD, 'x'),
        Seen::Sunk => paint(BAD, '#'),
    }
}

pub(crate) fn chart(seen: &Grid<Seen>, labels: &Labels) -> String {
    grid_text(seen.size(), labels, None, 1, |cell| seen_glyph(seen[cell]))
}

/// A player's own fleet under the shots that it has taken; `O` is a ship cell not yet hit.
pub(crate) fn own_waters(fleet: &Fleet, seen: &Grid<Seen>, labels: &Labels) -> String {
    let marks = fleet.marks();
    grid_text(seen.size(), labels, None, 1, |cell| match (marks[cell], seen[cell]) {
        (Mark::Ship, Seen::Open | Seen::Dotted) => "O".to_owned(),
        (Mark::Ship, Seen::Salvo) => seen_glyph(Seen::Hit),
        (Mark::Water, Seen::Salvo) => seen_glyph(Seen::Miss),
        (Mark::Mine, Seen::Open) => "*".to_owned(),
        (_, seen) => seen_glyph(seen),
    })
}

/// Each kind of ship with its number and its shapes.
pub(crate) fn fleet_shapes(voice: Voice) -> String {
    let kinds = &voice.rules.kinds;
    let name = |(index, kind): (usize, &Kind)| format!("  {} × {}", kind.count, voice.kind(index));
    let names = kinds.iter().enumerate().map(name).collect_vec();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for (name, kind) in names.iter().zip(kinds) {
        let mut blocks = vec![padded(name, widest)];
        for shape in &kind.shapes {
            blocks.push(shape.drawing().join("\n").replace('.', " "));
        }
        text += &side_by_side(&blocks);
    }
    text
}
