//! What a variant prints in the cells of a puzzle: digits, numbers and faint pieces.
//!
//! Lengths here are shares of the side of a cell, unless they say otherwise. The photo reader
//! relies on those in [`fixed`].

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::lettering::Lettering;
use super::page::{BLACK, Ink};
use super::pieces::{PIECE_GAP, draw_dot, draw_fleet, draw_mark};
use super::placed_grid::PlacedGrid;
use crate::board::{Cell, Fleet, Mark};
use crate::rules::{Backdrop, Clues};

/// Where the print is in a cell. A QR code does not say so, and printed pages must stay readable for
/// ever. So no number here may change without a new version of the QR code's text.
pub(crate) mod fixed {
    /// The middle of a Digital digit, from the top left of its cell. In the corner it leaves the
    /// middle of the cell for a dot.
    pub const DIGIT_MIDDLE: [f64; 2] = [0.245, 0.28];
    /// Its em. This is 8 points in a cell of 6 mm.
    pub const DIGIT_SIZE: f64 = 0.48;
    /// The em of a Minesweeper number, which stands in the middle. It is that of a tally.
    pub const NUMBER_SIZE: f64 = 0.56;
    /// From each side of a cell to the middle of a faint piece's outline. The piece is smaller than
    /// a given one, and still big enough to be read as a ship once it is filled in.
    pub const FAINT_PIECE_GAP: f64 = 0.18;
}

/// A faint piece is this grey: far lighter than pencil. A copier may drop that, and keeps its
/// outline.
const FAINT_PIECE_GREY: f64 = 0.9;
/// In the usual cell of 7.5 mm, the outline is as wide as the lines of the grid.
const OUTLINE: f64 = 0.02;
/// In millimetres. A thinner outline would not survive a copier, and a wider one would outweigh the
/// lines of the grid, by which a photo is straightened.
const THINNEST_OUTLINE: f64 = 0.15;
const WIDEST_OUTLINE: f64 = 0.2;
/// The em of a digit on a ship, which fits the smallest piece of a diagram.
const WHITE_DIGIT_SIZE: f64 = 0.52;

/// A note that shares its cell with a digit or a piece is no bigger than this, and no wider.
const NOTE_SIZE: f64 = 0.56;
const NOTE_ROOM: f64 = 0.5;
/// Its middle, in the corner that a digit leaves free.
const NOTE_MIDDLE: Point = [0.68, 0.68];

/// One cell of a puzzle on a page.
#[derive(Clone, Copy)]
pub(super) struct PuzzleCell<'a> {
    backdrop: &'a Backdrop,
    cell: Cell,
    square: Rect,
    /// Whether a faint piece has its grey, or only its outline.
    is_filled: bool,
}

impl<'a> PuzzleCell<'a> {
    pub fn new(backdrop: &'a Backdrop, grid: PlacedGrid, cell: Cell) -> Self {
        Self { backdrop, cell, square: grid.cell(cell), is_filled: true }
    }

    /// The same in a grid where grey points cells out, and so a faint piece has none.
    pub fn hollow(backdrop: &'a Backdrop, grid: PlacedGrid, cell: Cell) -> Self {
        Self { is_filled: false, ..Self::new(backdrop, grid, cell) }
    }

    /// Draws a mark, which is `inset` smaller on each side, with what the variant prints there.
    /// Waves take the place of a digit or a piece, as no ship can lie on it.
    pub fn draw(self, canvas: &mut Canvas, mark: Mark, inset: f64) {
        if mark == Mark::Unknown || self.backdrop.number(self.cell).is_some() {
            self.draw_backdrop(canvas);
            return;
        }
        let square = self.square.inset(inset * self.square.width);
        draw_mark(canvas, Ink::Fill(BLACK), square, self.shaped(mark));
        if mark.is_ship() {
            self.draw_white_digit(canvas);
        }
    }

    /// Draws the dot for water that was found, clear of a digit.
    pub fn draw_dotted(self, canvas: &mut Canvas) {
        self.draw_backdrop(canvas);
        let aside = Rect::around(self.at(NOTE_MIDDLE), self.square.width / 2.0);
        draw_dot(canvas, if self.digit().is_some() { aside } else { self.square });
    }

    /// In Retrograde, a ship cell can only be the piece that the cell shows.
    pub fn shaped(self, mark: Mark) -> Mark {
        self.backdrop.piece(self.cell).filter(|_| mark == Mark::Ship).unwrap_or(mark)
    }

    /// What the cell shows while nothing is known of it.
    fn draw_backdrop(self, canvas: &mut Canvas) {
        self.draw_corner_digit(canvas, false);
        if let Some(number) = self.backdrop.number(self.cell) {
            let lettering = Lettering::bold(fixed::NUMBER_SIZE * self.square.width);
            canvas.text(&number.to_string(), self.square.centre(), lettering.built_in().centred());
        }
        if let Some(piece) = self.backdrop.piece(self.cell) {
            draw_faint_piece(canvas, self.square, piece, self.is_filled);
        }
    }

    /// Writes a short text in the cell, clear of its digit and within its piece. White text is taken
    /// to lie on a ship that is drawn already. It hides a Minesweeper number.
    pub fn draw_note(self, canvas: &mut Canvas, text: &str, lettering: Lettering) {
        let side = self.square.width;
        let small = Lettering { size: lettering.size.min(NOTE_SIZE * side), ..lettering };
        let small = small.within(canvas.fonts, text, NOTE_ROOM * side).centred();
        if self.digit().is_some() {
            self.draw_corner_digit(canvas, lettering.white);
            canvas.text(text, self.at(NOTE_MIDDLE), small);
        } else if self.backdrop.piece(self.cell).is_some() && !lettering.white {
            self.draw_backdrop(canvas);
            canvas.text(text, self.square.centre(), small);
        } else {
            canvas.text(text, self.square.centre(), lettering.centred());
        }
    }

    pub fn digit(self) -> Option<u8> {
        self.backdrop.digit(self.cell)
    }

    fn at(self, [right, down]: Point) -> Point {
        let Rect { x, y, width, .. } = self.square;
        [x + right * width, y + down * width]
    }

    fn draw_corner_digit(self, canvas: &mut Canvas, white: bool) {
        let Some(digit) = self.digit() else { return };
        let lettering = Lettering::regular(fixed::DIGIT_SIZE * self.square.width);
        let lettering = Lettering { white, ..lettering.built_in().centred() };
        canvas.text(&digit.to_string(), self.at(fixed::DIGIT_MIDDLE), lettering);
    }

    fn draw_white_digit(self, canvas: &mut Canvas) {
        let Some(digit) = self.digit() else { return };
        let lettering = Lettering::bold(WHITE_DIGIT_SIZE * self.square.width);
        let lettering = Lettering { white: true, ..lettering.built_in().centred() };
        canvas.text(&digit.to_string(), self.square.centre(), lettering);
    }
}

fn draw_faint_piece(canvas: &mut Canvas, square: Rect, piece: Mark, is_filled: bool) {
    // The square in which a piece with the usual gap comes out at this size.
    let side = square.width * (1.0 - 2.0 * fixed::FAINT_PIECE_GAP) / (1.0 - 2.0 * PIECE_GAP);
    let smaller = Rect::around(square.centre(), side / 2.0);
    let outline =
        Ink::Stroke(BLACK, (OUTLINE * square.width).clamp(THINNEST_OUTLINE, WIDEST_OUTLINE));
    if is_filled {
        draw_mark(canvas, Ink::Fill(FAINT_PIECE_GREY), smaller, piece);
    }
    draw_mark(canvas, outline, smaller, piece);
}

/// The cells of a puzzle as it is set.
pub(super) fn draw_unsolved(canvas: &mut Canvas, grid: PlacedGrid, clues: &Clues) {
    for (cell, &given) in clues.givens.iter() {
        PuzzleCell::new(clues.backdrop(), grid, cell).draw(canvas, given, 0.0);
    }
}

/// The cells of a puzzle with its fleet, which takes the place of the given pieces.
pub(super) fn draw_solved(canvas: &mut Canvas, grid: PlacedGrid, clues: &Clues, fleet: &Fleet) {
    let in_grid = |cell| PuzzleCell::new(clues.backdrop(), grid, cell);
    for cell in fleet.marks().cells_where(|mark| !mark.is_ship()) {
        in_grid(cell).draw(canvas, clues.givens[cell], 0.0);
    }
    draw_fleet(canvas, Ink::Fill(BLACK), grid, fleet);
    for cell in fleet.cells() {
        in_grid(cell).draw_white_digit(canvas);
    }
}
