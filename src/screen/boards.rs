//! Fleets, solutions and shot charts.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{BAD, DOUBT, FAINT, paint};
use crate::board::{Cell, Fleet, Grid, Labels, Mark};
use crate::formats::grid_text;
use crate::game::Seen;
use crate::rules::Clues;
use crate::words::Voice;

/// A drawing as it was read, with `X` for a ship cell at fault and `?` for one in doubt. Where
/// `division` is given, each ship has a letter of its own.
pub(crate) fn marked(
    marks: &Grid<Mark>,
    labels: &Labels,
    faulty: &[Cell],
    unsure: &[Cell],
    division: Option<&Fleet>,
) -> String {
    let letter = |cell| {
        division?
            .ships()
            .iter()
            .position(|ship| ship.contains(cell))
            .map(|index| char::from(b'a' + (index % 26) as u8))
    };
    grid_text(marks.size(), labels, None, 1, |cell| match marks[cell] {
        _ if unsure.contains(&cell) => paint(DOUBT, '?'),
        Mark::Water if faulty.contains(&cell) => paint(BAD, '!'),
        Mark::Water => paint(FAINT, '.'),
        Mark::Ship if faulty.contains(&cell) => paint(BAD, 'X'),
        mark => letter(cell).unwrap_or(mark.glyph()).to_string(),
    })
}

/// A puzzle's grid filled with `marks`. The `striking` cells stand in brackets, if there are any.
pub(crate) fn solution(
    clues: &Clues,
    marks: &Grid<Mark>,
    labels: &Labels,
    striking: &[Cell],
) -> String {
    let glyph = |cell| {
        if marks[cell].is_ship() {
            marks[cell].glyph().to_string()
        } else {
            paint(FAINT, marks[cell].glyph())
        }
    };
    let grid = grid_text(marks.size(), labels, Some(clues), 1, |cell| {
        if striking.contains(&cell) {
            format!("\u{1}{}\u{2}", paint(DOUBT, marks[cell].glyph()))
        } else {
            glyph(cell)
        }
    });
    grid.replace("\u{2} \u{1}", " ").replace(" \u{1}", "[").replace("\u{2} ", "]")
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

/// Blocks of text next to each other.
pub(crate) fn side_by_side(blocks: &[String]) -> String {
    let width = |line: &str| anstream::adapter::strip_str(line).to_string().width();
    let columns = blocks
        .iter()
        .map(|block| (block.lines().collect_vec(), block.lines().map(width).max().unwrap_or(0)))
        .collect_vec();
    let line = |index: usize| {
        let parts =
            columns.iter().map(|(lines, widest)| (lines.get(index).copied().unwrap_or(""), widest));
        parts
            .map(|(line, widest)| format!("{line}{}", " ".repeat(widest - width(line))))
            .join("    ")
            .trim_end()
            .to_owned()
            + "\n"
    };
    (0..columns.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0)).map(line).collect()
}

/// Each kind of ship with its number and its shapes.
pub(crate) fn fleet_shapes(voice: Voice) -> String {
    let names = voice
        .rules
        .kinds
        .iter()
        .enumerate()
        .map(|(index, kind)| format!("  {} × {}", kind.count, voice.kind(index)))
        .collect_vec();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let entry = |(name, kind): (&String, &crate::rules::Kind)| {
        let shapes = kind.shapes.iter().map(|shape| shape.drawing().join("\n").replace('.', " "));
        side_by_side(
            &std::iter::once(format!("{name}{}", " ".repeat(widest - name.width())))
                .chain(shapes)
                .collect_vec(),
        )
    };
    names.iter().zip(&voice.rules.kinds).map(entry).collect()
}
