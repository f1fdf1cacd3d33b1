//! Reads a puzzle in any form.

use std::sync::Arc;

use super::drawing::exact_rectangle;
use super::heading::Heading;
use super::locate::locate;
use super::table::{Table, Token};
use super::{Item, Reader, code, is_link, marks, puzzlink, split};
use crate::board::{Axis, Grid, Mark};
use crate::error::{Error, Result, refuse_verbatim};
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Stated};

impl Reader {
    pub fn puzzle(&self, item: &Item) -> Result<Puzzle> {
        match item {
            Item::Json(lines) => self.puzzle_from_json(lines),
            Item::Word(line) => {
                self.puzzle_from_word(&line.text).map_err(|error| line.blame(None, error))
            }
            Item::Sheet(table) => self
                .sheet_heading(table)
                .and_then(|(heading, table)| self.puzzle_from_table(heading, table)),
            Item::Text(lines) => self.heading(lines).and_then(|(heading, lines)| {
                self.puzzle_from_table(heading, split::table(&lines)?)
            }),
        }
    }

    /// A puzzle code or a puzz.link address.
    pub fn puzzle_from_word(&self, word: &str) -> Result<Puzzle> {
        let mut clues =
            if is_link(word) { puzzlink::from_link(word) } else { code::from_code(word) }?;
        clues.rules = Arc::new(self.choice.with(&Stated::all_of(&clues.rules))?);
        Ok(Puzzle::new(clues))
    }

    fn puzzle_from_table(&self, heading: Heading, table: Table) -> Result<Puzzle> {
        let located = locate(table, None)?;
        let first = &located.rows[0].line;
        let (Some(rows), Some(cols)) = (&located.row_tallies, &located.col_tallies) else {
            return Err(first.blame(None, Error::input("a puzzle needs a tally beside each row and each column; write ? for a hidden one")));
        };
        let givens = exact_rectangle(
            &marks::of_puzzle(&located.rows, &self.marks)?,
            &located.rows,
            Mark::Unknown,
        )?;
        if cols.tokens.len() != givens.size().width() {
            let message = format!(
                "there are {} tallies here for {} columns; write ? for a hidden one",
                cols.tokens.len(),
                givens.size().width()
            );
            return Err(cols.line.blame(None, Error::input(message)));
        }
        let numbers = |tokens: &[Token]| tokens.iter().map(Token::number).collect();
        let clues = self
            .clues(heading.stated, numbers(rows), numbers(&cols.tokens), givens)
            .map_err(|error| first.blame(None, error))?;
        let labels =
            self.labels_as_drawn(located.labels.clone(), &clues.rules, clues.size())?.wishes();
        let labels = crate::board::Labelling {
            cols: located.labels.cols.and(labels.cols),
            rows: located.labels.rows.and(labels.rows),
        };
        Ok(Puzzle { id: heading.id, level: heading.level, labels, ..Puzzle::new(clues) })
    }

    /// Settles a puzzle's rules. With no fleet named anywhere, the tallies must fit the usual one.
    pub(super) fn clues(
        &self,
        stated: Stated,
        rows: Vec<Option<usize>>,
        cols: Vec<Option<usize>>,
        givens: Grid<Mark>,
    ) -> Result<Clues> {
        if let Some(size) = stated.size.filter(|&size| size != givens.size()) {
            refuse_verbatim!("the grid is {}, but its size is given as {size}", givens.size());
        }
        let is_named = stated.lengths.is_some() || self.choice.0.lengths.is_some();
        let rules = self.choice.with(&Stated { size: Some(givens.size()), ..stated })?;
        let clues = Clues::new(Arc::new(rules), rows, cols, givens)?;
        // If one axis adds up, the other has a slip that `solve` can point out.
        let adds_up = |axis| {
            clues.tallies(axis).iter().copied().sum::<Option<usize>>()
                == Some(clues.rules.cell_count())
        };
        if let Some(bad) =
            clues.bad_sum().filter(|_| !is_named && !Axis::BOTH.into_iter().any(adds_up))
        {
            refuse_verbatim!(
                "the tallies add up to {}, but the usual fleet for {} has {} cells; name the fleet with --fleet, as in --fleet 4,3,2,1",
                bad.sum,
                clues.size(),
                clues.rules.cell_count()
            );
        }
        Ok(clues)
    }
}
