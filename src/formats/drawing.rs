//! Reads a drawn fleet, or a pupil's marks on a puzzle.

use itertools::Itertools;

use super::locate::locate;
use super::table::{Row, Table, mode};
use super::{Item, Reader, json, list, marks, split};
use crate::board::{Axis, Grid, Labelling, Labels, Mark, Scheme, Size};
use crate::error::{Error, Result, refuse_verbatim};
use crate::rules::{Drawing, Problem, Rules, Stated};

/// A drawing with the rules that apply to it, and the labels that it has.
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub drawing: Drawing,
    pub rules: Rules,
    pub labels: Labels,
}

/// Rows of any lengths as a grid of the usual length, with a flaw for each row that differs.
pub(super) fn rectangle<T: Copy>(rows: &[Vec<T>], blank: T) -> Result<(Grid<T>, Vec<Problem>)> {
    let size = Size::new(mode(rows.iter().map(Vec::len)).unwrap_or(0), rows.len())?;
    let ragged = rows.iter().enumerate().filter(|(_, row)| row.len() != size.width());
    let grid = Grid::from_fn(size, |cell| rows[cell.row].get(cell.col).copied().unwrap_or(blank));
    Ok((grid, ragged.map(|(row, cells)| Problem::Ragged { row, found: cells.len() }).collect()))
}

/// As [`rectangle`], where a row that differs is an error.
pub(super) fn exact_rectangle<T: Copy>(
    values: &[Vec<T>],
    rows: &[Row],
    blank: T,
) -> Result<Grid<T>> {
    let (grid, flaws) = rectangle(values, blank)?;
    if let Some(&Problem::Ragged { row, found }) = flaws.first() {
        let message =
            format!("this row has {found} cells, and the others have {}", grid.size().width());
        return Err(rows[row].line.blame(None, Error::input(message)));
    }
    Ok(grid)
}

impl Reader {
    /// What an item states about its rules, and its table.
    pub(super) fn table(&self, item: &Item) -> Result<(Stated, Table)> {
        match item {
            Item::Json(lines) => json::table(lines),
            Item::Sheet(table) => {
                self.sheet_heading(table).map(|(heading, table)| (heading.stated, table))
            }
            Item::Text(lines) => self
                .heading(lines)
                .and_then(|(heading, lines)| Ok((heading.stated, split::table(&lines)?))),
            Item::Word(_) => refuse_verbatim!("this is a puzzle's code or address, not a grid"),
        }
    }

    pub fn drawing(&self, item: &Item) -> Result<Drawn> {
        let text = match item {
            Item::Json(lines) => return self.drawing_from_json(lines),
            Item::Text(lines) => Some(self.heading(lines)?),
            Item::Sheet(table) => {
                Some(self.heading(&table.rows.iter().map(|row| row.line.clone()).collect_vec())?)
            }
            Item::Word(_) => None,
        };
        if let Some((heading, lines)) = text {
            let rules = self.choice.with(&heading.stated)?;
            let labels = self.labels(&Labelling::default(), &rules)?;
            let by_pairs = labels.letter_axis().is_none()
                && lines.iter().all(|line| line.is_blank() || line.text.contains('/'));
            if by_pairs || list::is_list(&lines) {
                let (drawing, labels) = list::read_list(&lines, &rules, &labels)?;
                return Ok(Drawn { drawing, rules, labels });
            }
        }
        let (stated, table) = self.table(item)?;
        let drawn = self.drawing_from_table(table, self.choice.with(&stated)?);
        let is_bare = drawn.as_ref().map_or_else(
            |error| error.to_string().contains("there is no grid"),
            |drawn| drawn.drawing.marks.ship_cells().is_empty(),
        );
        if is_bare && matches!(item, Item::Sheet(_)) {
            Err(super::workbook::only_coloured())
        } else {
            drawn
        }
    }

    pub(super) fn drawing_from_table(&self, table: Table, rules: Rules) -> Result<Drawn> {
        let located = locate(table, Some(rules.size))?;
        let marks = marks::of_drawing(&located.rows, &self.marks, rules.mines > 0)?;
        let (grid, flaws) = rectangle(&marks, Mark::Water)?;
        // A scrap of text that happens to parse is no drawing with a wrong size.
        if 4 * grid.size().area() < rules.size.area()
            && grid.size().height().min(grid.size().width()) < 3
            || 2 * flaws.len() > marks.len()
        {
            return Err(located.rows[0].line.blame(
                None,
                Error::input(format!(
                    "there is no grid of about {} or list of ships here",
                    rules.size
                )),
            ));
        }
        let labels = self.labels_as_drawn(located.labels, &rules, grid.size())?;
        Ok(Drawn { drawing: Drawing { flaws, ..Drawing::of_marks(&grid) }, rules, labels })
    }

    /// The labels of a grid whose size may be wrong.
    pub(super) fn labels_as_drawn(
        &self,
        header: Labelling,
        rules: &Rules,
        size: Size,
    ) -> Result<Labels> {
        let fits = |scheme: &Scheme, axis| !matches!(scheme, Scheme::Words(words) if words.len() != size.count(axis));
        let header = Labelling {
            cols: header.cols.filter(|cols| fits(cols, Axis::Col)),
            rows: header.rows.filter(|rows| fits(rows, Axis::Row)),
        };
        Ok(header.or(&self.labels(&Labelling::default(), rules)?.wishes()).unchecked())
    }

    /// A pupil's marks on a puzzle of this size; a cell that has none is unknown.
    pub fn pupil_marks(&self, item: &Item, size: Size) -> Result<Grid<Mark>> {
        let table = self.table(item)?.1;
        let as_puzzle = locate(table.clone(), None)
            .ok()
            .filter(|located| located.rows.len() == size.height() && located.col_tallies.is_some());
        let rows = as_puzzle.map_or_else(|| locate(table, Some(size)), Ok)?.rows;
        let grid = exact_rectangle(&marks::of_puzzle(&rows, &self.marks)?, &rows, Mark::Unknown)?;
        if grid.size() != size {
            refuse_verbatim!("the grid is {}, but the puzzle is {size}", grid.size());
        }
        Ok(grid)
    }
}
