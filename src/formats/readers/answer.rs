//! Reads a pupil's marks on a puzzle, which may have been typed into a copy of it.

use super::drawing::Drawn;
use super::reader::Reader;
use crate::board::{Grid, Mark, Size};
use crate::error::{Note, Result};
use crate::formats::grid::{Located, Sought, VariantSought, locate, marks_in_copy};
use crate::formats::items::Item;
use crate::formats::list::is_list;
use crate::formats::table::Row;
use crate::rules::{Clues, Drawing, Variant};

impl Reader {
    /// The fleet that is drawn in answer to a puzzle.
    pub fn answer(&self, item: &Item, clues: &Clues) -> Result<Drawn> {
        let Some((marks, located)) = self.copy(item, clues)? else { return self.drawing(item) };
        let rules = self.choice.with(&self.heading_of(item)?.stated)?;
        let labels = self.labels_as_drawn(located.labels, &rules, marks.size())?;
        let drawn = marks.map(|mark| if mark.is_ship() { Mark::Ship } else { Mark::Water });
        Ok(Drawn { drawing: Drawing::of_marks(&drawn), rules, labels, notes: located.notes })
    }

    /// A pupil's marks so far; a cell that has none is unknown.
    pub fn pupil_marks(&self, item: &Item, clues: &Clues) -> Result<(Grid<Mark>, Vec<Note>)> {
        if let Some((marks, located)) = self.copy(item, clues)? {
            return Ok((marks, located.notes));
        }
        let size = clues.size();
        let (_, table) = self.table(item)?;
        // The pupil may have typed the marks into the puzzle, with its tallies still around them.
        let located = match locate(table.clone(), Sought::puzzle(Some(size))) {
            Ok(found) if found.rows.len() == size.height() => found,
            _ => locate(table, Sought::Drawing(size))?,
        };
        let mut notes = located.notes;
        let grid = self.givens(&located.rows, &mut notes)?;
        size.check_marks(grid.size())?;
        Ok((grid, notes))
    }

    /// The marks in a grid that still has a variant's digits, numbers or pieces; else `None`.
    fn copy(&self, item: &Item, clues: &Clues) -> Result<Option<(Grid<Mark>, Located)>> {
        let variant = clues.variant();
        if variant == Variant::Classic {
            return Ok(None);
        }
        let size = Some(clues.size());
        let sought = VariantSought {
            variant,
            size,
            needs_sums: [false; 2],
            is_answer: true,
            own: &self.marks,
        };
        let Ok(mut located) = self.variant_grid(item, sought) else { return Ok(None) };
        // The numbers in a list of ships may happen to be those that the puzzle prints. A copy's
        // rows may look like cells too, as `3X41` does, but they have the board's shape.
        if !has_size(&located.rows, clues.size()) && looks_like_list(item) {
            return Ok(None);
        }
        let marks = marks_in_copy(&located.rows, clues, &self.marks, &mut located.notes)?;
        Ok(marks.map(|marks| (marks, located)))
    }
}

fn has_size(rows: &[Row], size: Size) -> bool {
    rows.len() == size.height() && rows.iter().all(|row| row.tokens.len() == size.width())
}

fn looks_like_list(item: &Item) -> bool {
    match item {
        Item::Text(lines) => is_list(lines),
        Item::Sheet(sheet) => is_list(&sheet.lines().cloned().collect::<Vec<_>>()),
        Item::Json(_) | Item::Word(_) | Item::Foreign(..) => false,
    }
}
