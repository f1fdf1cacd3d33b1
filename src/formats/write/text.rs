//! Puzzles and fleets as text that reads back.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::json::RulesJson;
use crate::board::{Axis, Cell, Fleet, Labels, Mark, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, Rules, Variant};

/// A labelled grid, with the tallies of `clues` if there are any. `cell_text` gives a cell's text,
/// which takes `cell_width` columns of the screen whatever colour codes it has.
pub(crate) fn grid_text(
    size: Size,
    labels: &Labels,
    clues: Option<&Clues>,
    cell_width: usize,
    cell_text: impl Fn(Cell) -> String,
) -> String {
    let clues = clues.filter(|clues| clues.variant().has_tallies());
    let col_labels = label_texts(labels, Axis::Col, size);
    let row_labels = label_texts(labels, Axis::Row, size);
    let col_tallies = tally_texts(clues, Axis::Col);
    let row_tallies = tally_texts(clues, Axis::Row);
    let margin = widest(&row_labels);
    let pitch = widest(&col_labels).max(widest(&col_tallies)).max(cell_width);
    let across = |texts: &[String]| {
        let texts = texts.iter().map(|text| right_aligned(text, text.width(), pitch)).join(" ");
        format!("{:margin$} {texts}\n", "")
    };

    let mut text = across(&col_labels);
    for (row, label) in row_labels.iter().enumerate() {
        text += &right_aligned(label, label.width(), margin);
        for col in 0..size.width() {
            text.push(' ');
            text += &right_aligned(&cell_text(Cell::new(row, col)), cell_width, pitch);
        }
        if let Some(tally) = row_tallies.get(row) {
            text.push(' ');
            text += tally;
        }
        text.push('\n');
    }
    if clues.is_some() {
        text += &across(&col_tallies);
    }
    text
}

/// A space in a label would read back as two labels.
fn label_texts(labels: &Labels, axis: Axis, size: Size) -> Vec<String> {
    labels.all(axis, size).iter().map(|label| label.replace(' ', "_")).collect()
}

fn tally_texts(clues: Option<&Clues>, axis: Axis) -> Vec<String> {
    let Some(clues) = clues else { return Vec::new() };
    let text = |tally: &Option<usize>| tally.map_or("?".to_owned(), |tally| tally.to_string());
    clues.tallies(axis).iter().map(text).collect()
}

fn widest(texts: &[String]) -> usize {
    texts.iter().map(|text| text.width()).max().unwrap_or(0)
}

/// A text that takes `width` columns, in a field of `field` columns.
fn right_aligned(text: &str, width: usize, field: usize) -> String {
    " ".repeat(field.saturating_sub(width)) + text
}

/// The `rules:` line, unless the classic rules will do, and the `fleet:` line.
fn heading(rules: &Rules) -> String {
    let lengths = rules.lengths();
    let will_do = |base: &Rules| {
        let fitted = base.with_fleet(&lengths).map(|base| Rules { size: rules.size, ..base });
        fitted.is_ok_and(|fitted| fitted.places_like(rules))
    };
    let rules_line = match Rules::named(&rules.name).ok().filter(will_do) {
        Some(named) if named.name == Rules::classic().name => String::new(),
        Some(named) => format!("rules: {}\n", named.name),
        None if will_do(Rules::classic()) => String::new(),
        None => format!("rules: {}\n", serde_json::json!(RulesJson::new(rules))),
    };
    format!("{rules_line}fleet: {}\n", lengths.iter().join(" "))
}

pub(crate) fn puzzle_text(puzzle: &Puzzle, labels: &Labels) -> String {
    let clues = &puzzle.clues;
    let mut text = String::new();
    if let Some(id) = &puzzle.id {
        text += &format!("id: {id}\n");
    }
    if let Some(level) = puzzle.level {
        text += &format!("level: {level}\n");
    }
    if clues.variant() != Variant::Classic {
        text += &format!("variant: {}\n", clues.variant());
    }
    text += &heading(&clues.rules);
    if matches!(clues.variant(), Variant::Digital | Variant::Retrograde) {
        text += &givens_line(clues, labels);
    }
    let glyph = |cell| printed_glyph(clues, cell).unwrap_or(clues.givens[cell].glyph()).to_string();
    text + &grid_text(clues.size(), labels, Some(clues), 1, glyph)
}

/// What a variant shows in a cell: its digit, its number, or its piece or the dot for none.
pub(crate) fn printed_glyph(clues: &Clues, cell: Cell) -> Option<char> {
    let numeral = |number: u8| char::from(b'0' + number);
    match clues.backdrop() {
        Backdrop::Blank => None,
        Backdrop::Digits(digits) => Some(numeral(digits[cell])),
        Backdrop::Numbers(numbers) => numbers[cell].map(numeral),
        Backdrop::Pieces(pieces) => Some(pieces[cell].glyph()),
    }
}

/// The givens of a grid that has no room for them; nothing if there are none.
fn givens_line(clues: &Clues, labels: &Labels) -> String {
    let given = |(cell, mark): (Cell, Mark)| {
        format!("{} {}", labels.cell(cell).replace(' ', "_"), mark.glyph())
    };
    let givens = clues.given_cells().map(given).join(", ");
    if givens.is_empty() { givens } else { format!("givens: {givens}\n") }
}

pub(crate) fn fleet_text(fleet: &Fleet, rules: &Rules, labels: &Labels) -> String {
    let size = fleet.size();
    let mut text = heading(rules);
    let is_usual_size = size == Rules::classic().size
        && Rules::named(&rules.name).ok().is_none_or(|named| named.size == size);
    if !is_usual_size {
        text += &format!("size: {}x{}\n", size.width(), size.height());
    }
    let marks = fleet.marks();
    // Ships stand out better from dots than from waves.
    let glyph = |cell| match marks[cell] {
        Mark::Water => ".".to_owned(),
        mark => mark.glyph().to_string(),
    };
    text + &grid_text(size, labels, None, 1, glyph)
}
