//! What a strict reader consists of, and the steps that they all share.

use std::sync::Arc;

use crate::board::{Cell, Grid, Mark, PerAxis, Size};
use crate::error::{Result, refuse};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, Kind, Rules};

/// One program's way to write a puzzle.
#[derive(Debug)]
pub(crate) struct Format {
    pub name: &'static str,
    /// Whether a line may be a puzzle's first. This is asked of many lines, so it is quick.
    pub may_open: fn(&str) -> bool,
    /// Whether the lines from such a one on have the signature, and how many of them that takes.
    pub has_signature: fn(&[&TextLine]) -> bool,
    pub signature_lines: usize,
    /// Takes the lines of one puzzle.
    pub cut: fn(&mut Lookahead) -> Result<Vec<TextLine>>,
    pub read: fn(&[TextLine]) -> Result<Puzzle>,
}

impl Format {
    /// Whether a puzzle in this format starts at the next line.
    pub fn is_next(&self, lines: &mut Lookahead) -> Result<bool> {
        let may_open = lines.peek(0)?.is_some_and(|line| (self.may_open)(line.text.trim()));
        Ok(may_open && (self.has_signature)(&lines.filled(self.signature_lines)?))
    }

    /// Takes the lines of the puzzle that is next. However damaged it is, that is at least its first
    /// line, so that an error has a place and reading moves on.
    pub fn take_next(&self, lines: &mut Lookahead) -> Result<Vec<TextLine>> {
        let taken = (self.cut)(lines)?;
        if taken.is_empty() { lines.take_filled(1) } else { Ok(taken) }
    }
}

/// A format's characters for water, a one-cell ship, a middle, and the top, bottom, left and right
/// end.
pub struct Pieces(pub &'static str);

impl Pieces {
    const MARKS: [Mark; 7] = {
        use Mark::*;
        [Water, Single, Middle, Top, Bottom, Left, Right]
    };

    pub fn mark(&self, glyph: &str) -> Option<Mark> {
        self.0.find(glyph).filter(|_| glyph.len() == 1).map(|index| Self::MARKS[index])
    }

    pub fn glyph(&self, mark: Mark) -> Option<char> {
        self.0.chars().nth(Self::MARKS.iter().position(|&piece| piece == mark)?)
    }
}

/// The fleet that has so many straight ships of each length, from 1.
pub fn fleet_of_counts(counts: &[usize]) -> Result<Vec<Kind>> {
    let present = counts.iter().zip(1..).filter(|&(&count, _)| count > 0);
    present.map(|(&count, length)| Kind::straight(count, length)).collect()
}

/// The clues of a puzzle, while they are being read.
pub struct Parts {
    pub fleet: Vec<Kind>,
    pub rows: Vec<Option<usize>>,
    pub cols: Vec<Option<usize>>,
    pub givens: Grid<Mark>,
    pub backdrop: Backdrop,
}

impl Parts {
    /// With no given yet. The tallies say how big the board is.
    pub fn new(
        fleet: Vec<Kind>,
        rows: Vec<Option<usize>>,
        cols: Vec<Option<usize>>,
    ) -> Result<Self> {
        let givens = Grid::filled(Size::new(cols.len(), rows.len())?, Mark::Unknown);
        Ok(Self { fleet, rows, cols, givens, backdrop: Backdrop::Blank })
    }

    /// Adds a given whose row and column count from `first`.
    pub fn give(&mut self, row: usize, col: usize, first: usize, mark: Mark) -> Result<()> {
        let cell = Cell::new(row.wrapping_sub(first), col.wrapping_sub(first));
        match self.givens.get(cell) {
            None => refuse!(
                "error-given-off-board",
                size = self.givens.size().to_string(),
                first = first
            ),
            Some(&before) if before != Mark::Unknown && before != mark => {
                refuse!("error-given-twice")
            }
            Some(_) => self.givens[cell] = mark,
        }
        Ok(())
    }

    /// Sets every cell, row by row.
    pub fn fill(&mut self, marks: &[Mark]) {
        let size = self.givens.size();
        for (cell, &mark) in size.cells().zip(marks) {
            self.givens[cell] = mark;
        }
    }

    pub fn puzzle(self) -> Result<Puzzle> {
        let rules = Rules::new("", self.givens.size(), self.fleet)?.recognised();
        let tallies = PerAxis { rows: self.rows, cols: self.cols };
        Clues::of_variant(Arc::new(rules), tallies, self.givens, self.backdrop).map(Puzzle::new)
    }
}
