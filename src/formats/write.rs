//! Puzzles and fleets as text that reads back.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::json_output::RulesJson;
use crate::board::{Axis, Cell, Fleet, Labels, Mark, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Rules};

/// A labelled grid, with the tallies of `clues` if there are any. `cell` gives a cell's text, which
/// takes `width` columns of the screen whatever colour codes it has.
pub(crate) fn grid_text(
    size: Size,
    labels: &Labels,
    clues: Option<&Clues>,
    width: usize,
    cell: impl Fn(Cell) -> String,
) -> String {
    let names =
        |axis| labels.all(axis, size).iter().map(|label| label.replace(' ', "_")).collect_vec();
    let tallies = |axis| {
        let tallies = clues.map_or(&[][..], |clues| clues.tallies(axis));
        tallies
            .iter()
            .map(|tally| tally.map_or("?".to_owned(), |tally| tally.to_string()))
            .collect_vec()
    };
    let (cols, rows, below, beside) =
        (names(Axis::Col), names(Axis::Row), tallies(Axis::Col), tallies(Axis::Row));
    let margin = rows.iter().map(|label| label.width()).max().unwrap_or(0);
    let pitch = cols.iter().chain(&below).map(|text| text.width()).max().unwrap_or(0).max(width);
    let padded = |text: &str, from: usize, to: usize| " ".repeat(to.saturating_sub(from)) + text;
    let across = |texts: &[String]| {
        format!(
            "{:margin$} {}\n",
            "",
            texts.iter().map(|text| padded(text, text.width(), pitch)).join(" ")
        )
    };
    let mut text = across(&cols);
    for (row, label) in rows.iter().enumerate() {
        let cells = (0..size.width()).map(|col| padded(&cell(Cell::new(row, col)), width, pitch));
        text += &std::iter::once(padded(label, label.width(), margin))
            .chain(cells)
            .chain(beside.get(row).cloned())
            .join(" ");
        text.push('\n');
    }
    if clues.is_some() { text + &across(&below) } else { text }
}

/// The `rules:` line, unless the rules are the default, and the `fleet:` line.
fn heading(rules: &Rules) -> String {
    let lengths = rules.lengths();
    let fits = |base: &Rules| {
        base.with_fleet(&lengths)
            .is_ok_and(|base| Rules { size: rules.size, ..base }.places_like(rules))
    };
    let line = match Rules::named(&rules.name).ok().filter(fits) {
        Some(named) if named.name == Rules::classic().name => String::new(),
        Some(named) => format!("rules: {}\n", named.name),
        None if fits(Rules::classic()) => String::new(),
        None => format!("rules: {}\n", serde_json::json!(RulesJson::new(rules))),
    };
    format!("{line}fleet: {}\n", lengths.iter().join(" "))
}

pub(crate) fn puzzle_text(puzzle: &Puzzle, labels: &Labels) -> String {
    let clues = &puzzle.clues;
    let id = puzzle.id.iter().map(|id| format!("id: {id}\n"));
    let level = puzzle.level.iter().map(|level| format!("level: {level}\n"));
    let grid = grid_text(clues.size(), labels, Some(clues), 1, |cell| {
        clues.givens[cell].glyph().to_string()
    });
    id.chain(level).chain([heading(&clues.rules), grid]).collect()
}

pub(crate) fn fleet_text(fleet: &Fleet, rules: &Rules, labels: &Labels) -> String {
    let (marks, size) = (fleet.marks(), fleet.size());
    let is_usual = size == Rules::classic().size
        && Rules::named(&rules.name).ok().is_none_or(|named| named.size == size);
    let size_line = if is_usual {
        String::new()
    } else {
        format!("size: {}x{}\n", size.width(), size.height())
    };
    let glyph =
        |cell| if marks[cell] == Mark::Water { '.' } else { marks[cell].glyph() }.to_string();
    heading(rules) + &size_line + &grid_text(size, labels, None, 1, glyph)
}
