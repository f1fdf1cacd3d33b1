//! The diagram for one step of a worked solution: all that is known so far, with the new cells on
//! grey.

use super::backdrop::PuzzleCell;
use super::board::Board;
use super::canvas::Canvas;
use super::page::{Ink, TINT};
use super::pencil::{draw_clash, pencil_marks};
use super::placed_grid::PlacedGrid;
use crate::board::{Cell, Fleet, Grid, Mark};
use crate::logic::Step;
use crate::rules::Clues;

/// Pieces are this share of a cell smaller on each side, so that the grey shows around them.
const PIECE_INSET_SHARE: f64 = 0.1;

/// A puzzle that is solved one step at a time.
#[derive(Clone)]
pub(super) struct Diagram<'a> {
    clues: &'a Clues,
    /// The piece that each cell has in the solution.
    solved: Grid<Mark>,
    /// The givens, and what the steps so far have decided.
    known: Grid<Mark>,
    /// Whether pieces are drawn as they were before a step, and not as it leaves them.
    keeps_shapes: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(clues: &'a Clues, solution: &Fleet) -> Self {
        Self {
            clues,
            solved: clues.pieces_of(solution),
            known: clues.givens.clone(),
            keeps_shapes: false,
        }
    }

    /// For a step that is shown alone, where a piece that it finishes would be taken for a given.
    pub fn keeping_shapes(self) -> Self {
        Self { keeps_shapes: true, ..self }
    }

    /// Draws the puzzle as it is after the next step. For a supposition, it draws the puzzle as it
    /// is before, with the supposition pencilled in.
    pub fn draw_step(&self, canvas: &mut Canvas, board: &Board, grid: PlacedGrid, step: &Step) {
        for &cell in step.ship.iter().chain(&step.water) {
            canvas.rect(Ink::Fill(TINT), grid.cell(cell));
        }
        board.draw_with_tallies(canvas, grid, self.clues);
        let Some(refutation) = step.refutation() else {
            let mut after = self.clone();
            after.take(step);
            after.draw_known(
                canvas,
                grid,
                &[],
                if self.keeps_shapes { &self.known } else { &after.known },
            );
            return;
        };
        let marks = pencil_marks(refutation, &self.known, self.clues.variant());
        let pencilled: Vec<Cell> = marks.iter().map(|mark| mark.cell).collect();
        self.draw_known(canvas, grid, &pencilled, &self.known);
        for mark in &marks {
            mark.draw(canvas, grid, self.clues.backdrop());
        }
        draw_clash(canvas, grid, refutation);
    }

    /// Goes on past a step.
    pub fn take(&mut self, step: &Step) {
        for &cell in &step.ship {
            self.known[cell] = Mark::Ship;
        }
        for &cell in &step.water {
            self.known[cell] = Mark::Water;
        }
    }

    /// Draws what is known, but for the cells that are `left_out`. Pieces have the shapes that
    /// `shaping` settles.
    fn draw_known(
        &self,
        canvas: &mut Canvas,
        grid: PlacedGrid,
        left_out: &[Cell],
        shaping: &Grid<Mark>,
    ) {
        let cells = self.clues.size().cells().filter(|cell| !left_out.contains(cell));
        let in_grid = |cell| PuzzleCell::hollow(self.clues.backdrop(), grid, cell);
        for cell in cells.clone().filter(|&cell| !self.is_deduced_water(cell)) {
            in_grid(cell).draw(canvas, self.shown(cell, shaping), PIECE_INSET_SHARE);
        }
        for cell in cells.filter(|&cell| self.is_deduced_water(cell)) {
            in_grid(cell).draw_dotted(canvas);
        }
    }

    /// Such water gets a dot, and only given water gets waves.
    fn is_deduced_water(&self, cell: Cell) -> bool {
        self.known[cell] == Mark::Water && self.clues.givens[cell] != Mark::Water
    }

    /// A piece shows its shape once the cells beside it are known.
    fn shown(&self, cell: Cell, shaping: &Grid<Mark>) -> Mark {
        let mut beside = cell.around().filter(|&near| cell.shares_side(near));
        let is_settled = beside.all(|near| shaping.get(near) != Some(&Mark::Unknown));
        match self.known[cell] {
            Mark::Ship if is_settled => self.solved[cell],
            mark => mark,
        }
    }
}
