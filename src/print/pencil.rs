//! A supposition on its diagram: what is supposed, the number of each step in the cells that it
//! decides, and a thick line round the clash.

use itertools::Itertools;

use super::backdrop::PuzzleCell;
use super::canvas::{Canvas, Radii};
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::{BLACK, Ink};
use super::pieces::draw_mark;
use super::placed_grid::PlacedGrid;
use crate::board::{Cell, Grid, Mark};
use crate::logic::{Refutation, Supposed};
use crate::rules::{Backdrop, Variant};

/// A supposed ship cell is this grey, which is plainly not the black of a known one.
const SHIP_GREY: f64 = 0.4;
/// These lengths are shares of a cell.
const SHIP_GAP: f64 = 0.1;
/// The grey must also lie under a digit in the corner.
const SHIP_GAP_UNDER_DIGIT: f64 = 0.03;
const SHIP_RADIUS: f64 = 0.12;
const NUMBER_SIZE: f64 = 0.62;
const NUMBER_ROOM: f64 = 0.72;
const CLASH_LINE: f64 = 0.16;

/// What stands in the cells that are supposed.
const SUPPOSED: &str = "?";

/// What a solver would write in one cell.
pub(super) struct PencilMark {
    pub cell: Cell,
    is_ship: bool,
    label: String,
}

/// The marks of a supposition, where `known` is what was decided before it.
pub(super) fn pencil_marks(
    refutation: &Refutation,
    known: &Grid<Mark>,
    variant: Variant,
) -> Vec<PencilMark> {
    let (ship, water) = match &refutation.supposed {
        Supposed::Ship(cell) => (vec![*cell], Vec::new()),
        Supposed::Water(cell) => (Vec::new(), vec![*cell]),
        Supposed::Place(place) => {
            let around = place.cells().iter().flat_map(|cell| cell.around()).unique();
            let is_open = |&cell: &Cell| known.get(cell) == Some(&Mark::Unknown);
            let water = around.filter(|&cell| !place.contains(cell)).filter(is_open);
            (place.cells().to_vec(), water.collect())
        }
    };
    let mut marks = labelled(&ship, &water, SUPPOSED);
    for (link, number) in refutation.chain.iter().zip(1_usize..) {
        // Among digits that are clues, a step's number has brackets, as it has in the words.
        let label = match variant {
            Variant::Digital | Variant::Minesweeper => format!("({number})"),
            Variant::Classic | Variant::Retrograde => number.to_string(),
        };
        marks.extend(labelled(&link.ship, &link.water, &label));
    }
    marks
}

fn labelled(ship: &[Cell], water: &[Cell], label: &str) -> Vec<PencilMark> {
    let mark = |&cell: &Cell, is_ship| PencilMark { cell, is_ship, label: label.to_owned() };
    let ship = ship.iter().map(|cell| mark(cell, true));
    ship.chain(water.iter().map(|cell| mark(cell, false))).collect()
}

impl PencilMark {
    pub fn draw(&self, canvas: &mut Canvas, grid: PlacedGrid, backdrop: &Backdrop) {
        let in_grid = PuzzleCell::hollow(backdrop, grid, self.cell);
        let size = NUMBER_SIZE * grid.pitch;
        let mut lettering = Lettering::regular(size);
        if self.is_ship {
            draw_supposed_ship(canvas, grid.cell(self.cell), in_grid);
            lettering = Lettering { white: true, ..Lettering::bold(size) };
        }
        let lettering = lettering.within(canvas.fonts, &self.label, NUMBER_ROOM * grid.pitch);
        in_grid.draw_note(canvas, &self.label, lettering);
    }
}

/// A grey square, or the Retrograde piece that the cell would be.
fn draw_supposed_ship(canvas: &mut Canvas, square: Rect, in_grid: PuzzleCell) {
    let ink = Ink::Fill(SHIP_GREY);
    match in_grid.shaped(Mark::Ship) {
        Mark::Ship => {
            let gap = if in_grid.digit().is_some() { SHIP_GAP_UNDER_DIGIT } else { SHIP_GAP };
            let radii = Radii::all(SHIP_RADIUS * square.width);
            canvas.rounded_rect(ink, square.inset(gap * square.width), radii);
        }
        piece => draw_mark(canvas, ink, square, piece),
    }
}

/// A thick line round the clash. For a ship that has lost places all over the board, that is the
/// whole grid.
pub(super) fn draw_clash(canvas: &mut Canvas, grid: PlacedGrid, refutation: &Refutation) {
    let width = CLASH_LINE * grid.pitch;
    let ink = Ink::Stroke(BLACK, width);
    if refutation.has_no_place() && refutation.lost_room().is_none() {
        // Half of it lies within the border, so that the two together are plainly thicker.
        canvas.rect(ink, grid.area.inset(width / 2.0));
        return;
    }
    let cells = &refutation.clash;
    for &cell in cells {
        let square = grid.cell(cell);
        // Each side runs on by half its width, which fills the corners.
        let span = square.inset(-width / 2.0);
        let ends_at = |down, right| cell.moved(down, right).is_none_or(|to| !cells.contains(&to));
        for (down, y) in [(-1, square.y), (1, square.bottom())] {
            if ends_at(down, 0) {
                canvas.line_across(ink, span, y);
            }
        }
        for (right, x) in [(-1, square.x), (1, square.right())] {
            if ends_at(0, right) {
                canvas.line_down(ink, span, x);
            }
        }
    }
}
