//! Reads a puzzle of any variant that is typed, or in a spreadsheet.

use itertools::Itertools;

use super::puzzle::Cells;
use super::reader::Reader;
use crate::board::{Axis, Cell, Labelling, Mark, PerAxis, Size};
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::grid::{Located, Sought, VariantSought, locate, locate_variant};
use crate::formats::items::{Heading, Item};
use crate::formats::table::{Row, Table, table_by_position, table_written_out};
use crate::formats::text::TextLine;
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, Stated, Variant};

impl Reader {
    pub(super) fn typed_puzzle(&self, item: &Item) -> Result<Puzzle> {
        let heading = self.heading_of(item)?;
        if heading.variant != Variant::Classic {
            let located = self.variant_grid(item, self.sought(&heading, heading.variant))?;
            return self.puzzle_in(located, heading);
        }
        let sought = self.sought(&heading, Variant::Digital);
        let classic = self.classic_puzzle(item, heading);
        classic.map_err(|error| self.missing_variant_line(item, sought).unwrap_or(error))
    }

    pub(super) fn heading_of(&self, item: &Item) -> Result<Heading> {
        match item {
            Item::Text(lines) => Ok(self.heading(lines)?.0),
            _ => Ok(self.table(item)?.0),
        }
    }

    /// With no water among them, a variant's rows and margins may seem to have blank cells. So they
    /// are first taken as written out.
    pub(super) fn variant_grid(&self, item: &Item, sought: VariantSought) -> Result<Located> {
        if let Item::Text(lines) = item
            && let Ok(table) = table_written_out(&self.heading(lines)?.1)
            && let Ok(located @ Located { is_flawless: true, .. }) = locate_variant(&table, sought)
        {
            return Ok(located);
        }
        let located = locate_variant(&self.table(item)?.1, sought)?;
        let may_lack_sum = matches!(item, Item::Text(_)) && sought.needs_sums(Axis::Row);
        if let Some(row) = short_spaced_row(&located.rows).filter(|_| may_lack_sum) {
            let cause = message!("error-row-lacks-digit-or-sum");
            return Err(row.line.blame(None, Error::input(cause)));
        }
        Ok(located)
    }

    fn sought(&self, heading: &Heading, variant: Variant) -> VariantSought<'_> {
        VariantSought {
            variant,
            size: heading.size().or(self.choice.0.size),
            needs_sums: [Axis::Row, Axis::Col]
                .map(|axis| variant.has_tallies() && !heading.has_tallies(axis)),
            is_answer: false,
            own: &self.marks,
        }
    }

    fn classic_puzzle(&self, item: &Item, mut heading: Heading) -> Result<Puzzle> {
        let (_, table) = self.table(item)?;
        let Some(tallies) = heading.tallies_without_grid(&table) else {
            return self.puzzle_in(self.located(item, &heading, table)?, heading);
        };
        let size = Size::new(tallies.cols.len(), tallies.rows.len())?;
        let cells = Cells::without_givens(size, Backdrop::Blank);
        let clues = self.clues(heading.stated.clone(), tallies, cells)?;
        self.with_heading(Puzzle::new(clues), heading)
    }

    fn puzzle_in(&self, located: Located, heading: Heading) -> Result<Puzzle> {
        let Located { rows, labels, mut tallies, mut notes, .. } = located;
        let cells = self.cells(&rows, heading.variant, &mut notes)?;
        let size = cells.givens.size();
        if !heading.variant.has_tallies() {
            let none = |axis| (!heading.has_tallies(axis)).then(|| vec![None; size.count(axis)]);
            tallies = PerAxis::from_fn(none);
        }
        let tallies = heading.all_tallies(tallies, size)?;
        let clues = self.clues(heading.stated.clone(), tallies, cells);
        let clues = clues.map_err(|error| rows[0].line.blame(None, error))?;
        notes.extend(self.note_on_usual_fleet(&heading, &clues));

        // The puzzle keeps labels only for an axis on which it was written with some.
        let drawn = self.labels_as_drawn(labels.clone(), &clues.rules, size)?;
        let labels = Labelling {
            cols: labels.cols.is_some().then_some(drawn.cols),
            rows: labels.rows.is_some().then_some(drawn.rows),
        };
        self.with_heading(Puzzle { labels, notes, ..Puzzle::new(clues) }, heading)
    }

    /// Classic tallies show whether the usual fleet is the right one, and a variant's clues do not.
    fn note_on_usual_fleet(&self, heading: &Heading, clues: &Clues) -> Option<Note> {
        let is_told = |stated: &Stated| stated.lengths.is_some() || stated.rules.is_some();
        if heading.variant == Variant::Classic
            || is_told(&heading.stated)
            || is_told(&self.choice.0)
        {
            return None;
        }
        let size = clues.size().to_string();
        let fleet = clues.rules.lengths().iter().join(" ");
        Some(Note::new(message!("note-usual-fleet", size = size, fleet = fleet)))
    }

    /// The puzzle with the id, the level and the givens of its heading.
    fn with_heading(&self, mut puzzle: Puzzle, heading: Heading) -> Result<Puzzle> {
        for line in &heading.givens {
            let labels = self.labels(&puzzle.labels, puzzle.rules())?;
            match self.with_givens_of(line, &puzzle.clues, &labels, &mut puzzle.notes) {
                Ok(clues) => puzzle.clues = clues,
                // A classic grid shows its own givens, so the line may be a remark on them.
                Err(_) if heading.variant == Variant::Classic => {
                    let text = excerpt(line.text.trim());
                    let cause = message!("note-outside-grid", count = 1, text = text);
                    puzzle.notes.push(Note::new(cause).at_line(line.number));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Puzzle { id: heading.id, level: heading.level, ..puzzle })
    }

    /// The error for a grid that is no classic puzzle, if it plainly is one of a variant.
    fn missing_variant_line(&self, item: &Item, digital: VariantSought) -> Option<Error> {
        let without_sums = |variant| VariantSought { variant, needs_sums: [false; 2], ..digital };
        let others = [Variant::Minesweeper, Variant::Retrograde].map(without_sums);
        [digital].into_iter().chain(others).find_map(|sought| {
            let located = self.variant_grid(item, sought).ok().filter(|found| found.is_flawless)?;
            let cells = self.cells(&located.rows, sought.variant, &mut Vec::new()).ok()?;
            let cause = message!("error-no-variant-line", variant = sought.variant.name());
            let line = &located.rows[0].line;
            is_telling(&cells.backdrop).then(|| line.blame(None, Error::input(cause)))
        })
    }

    /// Where the tokens do not add up, some tallies may be hidden by leaving them blank.
    fn located(&self, item: &Item, heading: &Heading, table: Table) -> Result<Located> {
        let sought = Sought::Puzzle {
            size: heading.size().or(self.choice.0.size),
            has_rows: heading.has_tallies(Axis::Row),
            has_cols: heading.has_tallies(Axis::Col),
        };
        let is_spaced = !table.aligned;
        let located = locate(table, sought);
        match item {
            Item::Text(lines)
                if is_spaced && !located.as_ref().is_ok_and(|found| found.is_flawless) =>
            {
                self.with_blank_tallies(lines, sought).map_or(located, Ok)
            }
            _ => located,
        }
    }

    /// A short line of tallies says nothing of which are left out, unless it ends with the grid.
    fn with_blank_tallies(&self, lines: &[TextLine], sought: Sought) -> Option<Located> {
        let table = table_by_position(&self.heading(lines).ok()?.1).ok()?;
        let mut located = locate(table, sought).ok()?;
        let has_every_cell =
            located.rows.iter().all(|row| row.filled().count() == row.tokens.len());
        let has_last = located.tallies.cols.as_ref().is_none_or(|cols| cols.last() != Some(&None));
        let line = located.rows[0].line.number;
        located.notes.push(Note::new(message!("note-blank-tallies")).at_line(line));
        (located.is_flawless && has_every_cell && has_last).then_some(located)
    }
}

/// Between spaces, a row that lacks a digit looks just like one whose sum is blank.
fn short_spaced_row(rows: &[Row]) -> Option<&Row> {
    let is_spaced = |row: &Row| !row.line.text.contains(['\t', ',', ';', '|']);
    let length = |row: &Row| row.line.text.split_whitespace().count();
    let longest = rows.iter().map(length).max()?;
    rows.iter().find(|row| is_spaced(row) && length(row) < longest)
}

/// Whether a backdrop is more than a classic puzzle with a slip, or a drawn fleet, would make.
fn is_telling(backdrop: &Backdrop) -> bool {
    /// The lines at the edge may be tallies. Further in, one number may still be a slip.
    const MARGIN: usize = 1;
    match backdrop {
        Backdrop::Blank => false,
        // Zeros may be blanks, and ones ships.
        Backdrop::Digits(digits) => {
            2 * digits.cells_where(|&digit| digit > 0).len() > digits.size().area()
        }
        Backdrop::Numbers(numbers) => {
            let size = numbers.size();
            let is_inside = |cell: &&Cell| {
                (MARGIN..size.height().saturating_sub(MARGIN)).contains(&cell.row)
                    && (MARGIN..size.width().saturating_sub(MARGIN)).contains(&cell.col)
            };
            let shown = numbers.cells_where(|&number| number > Some(0));
            let has_blanks = numbers.iter().any(|(_, number)| number.is_none());
            has_blanks && shown.iter().filter(is_inside).count() > 1
        }
        Backdrop::Pieces(pieces) => {
            2 * pieces.cells_where(|&piece| piece != Mark::Unknown).len() > pieces.size().area()
        }
    }
}
