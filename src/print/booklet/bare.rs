//! Each puzzle, or its answer, alone with its fleet on a page that is cropped to them.

use super::printed_puzzle::PrintedPuzzle;
use super::wishes::Wishes;
use crate::error::Result;
use crate::print::backdrop::{draw_solved, draw_unsolved};
use crate::print::bare::bare_page;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::checklist::FleetLook;
use crate::print::page::{Ink, Sink, WHITE};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;

pub(crate) fn bare_puzzles(
    style: &Style,
    wishes: Wishes,
    puzzles: &[PrintedPuzzle],
    sink: Sink,
) -> Result<()> {
    for printed in puzzles {
        let (mut canvas, grid) = cropped_page(style, wishes, printed);
        draw_unsolved(&mut canvas, grid, &printed.puzzle.clues);
        sink.take(canvas.finish()?)?;
    }
    Ok(())
}

pub(crate) fn bare_answers(
    style: &Style,
    wishes: Wishes,
    puzzles: &[PrintedPuzzle],
    sink: Sink,
) -> Result<()> {
    for printed in puzzles {
        let (mut canvas, grid) = cropped_page(style, wishes, printed);
        draw_solved(&mut canvas, grid, &printed.puzzle.clues, &printed.solution);
        sink.take(canvas.finish()?)?;
    }
    Ok(())
}

/// A page that shows all of the puzzle but what is in its cells, and the grid on it.
fn cropped_page<'a>(
    style: &Style<'a>,
    wishes: Wishes,
    printed: &PrintedPuzzle,
) -> (Canvas<'a>, PlacedGrid) {
    let clues = &printed.puzzle.clues;
    let board = if wishes.labels {
        Board::of_puzzle(style, clues, &printed.labels)
    } else {
        Board::unlabelled(style, clues)
    };
    let (mut canvas, grid) = bare_page(style, &board, &clues.rules, FleetLook::IN_PUZZLE);
    canvas.rect(Ink::Fill(WHITE), grid.area);
    board.draw_with_tallies(&mut canvas, grid, clues);
    (canvas, grid)
}
