//! The boards of the University of Toronto's course CSC384: a line of digits for the rows, one for
//! the columns and one for how many ships have each length, and then the grid.

use super::format::{Format, Parts, Pieces, fleet_of_counts};
use super::scanner::{LineByLine, Scanner};
use crate::board::Mark;
use crate::error::Result;
use crate::formats::text::{Lookahead, TextLine};
use crate::limits::MAX_SIDE;
use crate::puzzle::Puzzle;

pub const FORMAT: Format = Format {
    name: "CSC384",
    may_open: |line| line.len() > 1 && is_digits(line),
    has_signature,
    signature_lines: HEAD_LINES + 1,
    cut,
    read,
};

const HEAD_LINES: usize = 3;
const PIECES: Pieces = Pieces(".SM^v<>");
const UNKNOWN: &str = "0";

fn is_digits(line: &str) -> bool {
    line.len() <= MAX_SIDE && line.bytes().all(|byte| byte.is_ascii_digit())
}

/// A typed puzzle may have rows of zeros and a tally too, but they are all as long.
fn has_signature(lines: &[&TextLine]) -> bool {
    let texts: Vec<&str> = lines.iter().map(|line| line.text.trim()).collect();
    let [rows, cols, counts, first_row] = texts[..] else { return false };
    if !is_digits(cols) || !is_digits(counts) || first_row.contains(|c| ('1'..='9').contains(&c)) {
        return false;
    }
    let digits = |line: &str| line.bytes().map(|byte| usize::from(byte - b'0')).collect::<Vec<_>>();
    let ship_cells: usize =
        digits(counts).iter().zip(1..).map(|(count, length)| count * length).sum();
    counts.len() != cols.len() || ship_cells == digits(rows).iter().sum::<usize>()
}

fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let height = lines.peek(0)?.map_or(0, |rows| rows.text.trim().len());
    lines.take_filled(HEAD_LINES + height)
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let lines = &mut LineByLine::new(FORMAT.name, lines);
    let rows = lines.characters()?.rest(|scanner| scanner.number().map(Some))?;
    let cols = lines.characters()?.rest(|scanner| scanner.number().map(Some))?;
    let fleet = fleet_of_counts(&lines.characters()?.rest(Scanner::number)?)?;
    let mut parts = Parts::new(fleet, rows, cols)?;
    let size = parts.givens.size();
    let meaning =
        |glyph: &str| if glyph == UNKNOWN { Some(Mark::Unknown) } else { PIECES.mark(glyph) };
    let mut marks = Vec::new();
    for _ in 0..size.height() {
        marks.extend(
            lines
                .characters()?
                .exactly(size.width(), |scanner| scanner.mark("0.SM^v<>", meaning))?,
        );
    }
    parts.fill(&marks);
    parts.puzzle()
}
