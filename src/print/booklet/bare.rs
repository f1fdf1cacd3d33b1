//! Each puzzle, or its answer, alone on a page that is cropped to it.

use super::printed_puzzle::PrintedPuzzle;
use crate::error::Result;
use crate::print::backdrop::{draw_solved, draw_unsolved};
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::page::{Ink, Sink, WHITE};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;

/// The side of a cell.
const PITCH: f64 = 8.0;

pub(crate) fn bare_puzzles(style: &Style, puzzles: &[PrintedPuzzle], sink: Sink) -> Result<()> {
    for printed in puzzles {
        let (mut canvas, grid) = cropped_page(style, printed);
        draw_unsolved(&mut canvas, grid, &printed.puzzle.clues);
        sink(canvas.finish()?)?;
    }
    Ok(())
}

pub(crate) fn bare_answers(style: &Style, puzzles: &[PrintedPuzzle], sink: Sink) -> Result<()> {
    for printed in puzzles {
        let (mut canvas, grid) = cropped_page(style, printed);
        draw_solved(&mut canvas, grid, &printed.puzzle.clues, &printed.solution);
        sink(canvas.finish()?)?;
    }
    Ok(())
}

/// A page that shows all of the puzzle but what is in its cells, and the grid on it.
fn cropped_page<'a>(style: &Style<'a>, printed: &PrintedPuzzle) -> (Canvas<'a>, PlacedGrid) {
    let clues = &printed.puzzle.clues;
    let board = Board::of_puzzle(style, clues, &printed.labels);
    let (mut canvas, grid) = board.cropped_page(style, PITCH);
    canvas.rect(Ink::Fill(WHITE), grid.area);
    board.draw_with_tallies(&mut canvas, grid, clues);
    (canvas, grid)
}
