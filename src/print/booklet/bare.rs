//! Each puzzle, or its answer, alone on a page that is cropped to it.

use super::printed_puzzle::PrintedPuzzle;
use crate::board::{Grid, Mark};
use crate::error::Result;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::page::{BLACK, Ink, Sink, WHITE};
use crate::print::pieces::draw_fleet;
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;

/// The side of a cell.
const PITCH: f64 = 8.0;

pub(crate) fn bare_puzzles(style: &Style, puzzles: &[PrintedPuzzle], sink: Sink) -> Result<()> {
    for printed in puzzles {
        let (canvas, _) = cropped_page(style, printed, &printed.puzzle.clues.givens);
        sink(canvas.finish()?)?;
    }
    Ok(())
}

pub(crate) fn bare_answers(style: &Style, puzzles: &[PrintedPuzzle], sink: Sink) -> Result<()> {
    for printed in puzzles {
        // The fleet takes the place of the given pieces.
        let givens = &printed.puzzle.clues.givens;
        let water = givens.map(|&mark| if mark.is_ship() { Mark::Unknown } else { mark });
        let (mut canvas, grid) = cropped_page(style, printed, &water);
        draw_fleet(&mut canvas, Ink::Fill(BLACK), grid, &printed.solution);
        sink(canvas.finish()?)?;
    }
    Ok(())
}

/// A page that shows the puzzle with `marks` in its cells, and the grid on it.
fn cropped_page<'a>(
    style: &Style<'a>,
    printed: &PrintedPuzzle,
    marks: &Grid<Mark>,
) -> (Canvas<'a>, PlacedGrid) {
    let clues = &printed.puzzle.clues;
    let board = Board::new(style, clues.size(), &printed.labels).with_tallies();
    let (mut canvas, grid) = board.cropped_page(style, PITCH);
    canvas.rect(Ink::Fill(WHITE), grid.area);
    board.draw_puzzle(&mut canvas, grid, clues, marks);
    (canvas, grid)
}
