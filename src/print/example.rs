//! A tiny puzzle of each variant: its fleet, its grid, and the same grid solved.

use std::sync::Arc;

use super::backdrop::{draw_solved, draw_unsolved};
use super::board::Board;
use super::canvas::Canvas;
use super::checklist::{Checklist, FleetLook};
use super::geometry::{Extent, Point, Rect};
use super::lettering::Lettering;
use super::placed_grid::PlacedGrid;
use super::style::Style;
use crate::board::{Cell, Fleet, Grid, Mark, PerAxis, Ship, Size};
use crate::error::Result;
use crate::rules::{Backdrop, Clues, Rules, Variant};
use crate::words::say;

/// The smallest board with a middle piece, a second ship and some room to go wrong.
const WIDTH: usize = 4;
const HEIGHT: usize = 3;
const LONG_SHIP: [Cell; 3] = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(0, 2)];
const SHORT_SHIP: [Cell; 1] = [Cell::new(2, 1)];

/// The digits are small, as the page may be for pupils who add only those.
const DIGITS: [&str; HEIGHT] = ["2132", "3321", "1323"];
const ROW_SUMS: [usize; HEIGHT] = [6, 0, 3];
const COLUMN_SUMS: [usize; WIDTH] = [2, 4, 3, 0];
const NUMBERS: [&str; HEIGHT] = ["....", "3..1", "..1."];
const PIECES: [&str; HEIGHT] = ["<+>^", "^o<v", "+o>+"];

/// These lengths are in ems of running text. The cells are as small as leaves their digits legible.
const CELL_EMS: f64 = 1.4;
const FLEET_CELL_EMS: f64 = 0.75;
const CAPTION_EMS: f64 = 0.85;
const GAP_EMS: f64 = 0.7;

/// A proper puzzle, and its solution.
pub(super) struct Example {
    pub clues: Clues,
    pub solution: Fleet,
}

impl Example {
    /// `None` for the classic puzzle, which has a lesson instead.
    pub fn of(variant: Variant) -> Option<Self> {
        Self::build(variant).expect("the examples are valid")
    }

    fn build(variant: Variant) -> Result<Option<Self>> {
        let size = Size::new(WIDTH, HEIGHT)?;
        let glyphs = |rows: [&str; HEIGHT]| {
            Grid::from_fn(size, |cell| char::from(rows[cell.row].as_bytes()[cell.col]))
        };
        let digit = |glyph: &char| glyph.to_digit(10).map(|digit| digit as u8);
        let piece = |&glyph: &char| Mark::from_glyph(glyph).unwrap_or(Mark::Unknown);
        let mut tallies = PerAxis::from_fn(|axis| vec![None; size.count(axis)]);
        let backdrop = match variant {
            Variant::Classic => return Ok(None),
            Variant::Digital => {
                tallies.rows = ROW_SUMS.map(Some).to_vec();
                tallies.cols = COLUMN_SUMS.map(Some).to_vec();
                Backdrop::Digits(glyphs(DIGITS).map(|glyph| digit(glyph).unwrap_or(0)))
            }
            Variant::Minesweeper => Backdrop::Numbers(glyphs(NUMBERS).map(digit)),
            Variant::Retrograde => Backdrop::Pieces(glyphs(PIECES).map(piece)),
        };
        let lengths = [LONG_SHIP.len(), SHORT_SHIP.len()];
        let rules = Arc::new(Rules { size, ..Rules::classic().with_fleet(&lengths)? });
        let clues = Clues::of_variant(rules, tallies, Grid::filled(size, Mark::Unknown), backdrop)?;
        let ships = vec![Ship::new(LONG_SHIP), Ship::new(SHORT_SHIP)];
        Ok(Some(Self { clues, solution: Fleet::new(size, ships, Vec::new()) }))
    }

    pub fn extent(&self, style: &Style) -> Extent {
        let em = style.text_size();
        let board = Board::unlabelled(style, &self.clues).extent(CELL_EMS * em);
        Extent {
            width: self.checklist(style).width + 2.0 * (GAP_EMS * em + board.width),
            height: caption_lettering(style).height(1) + board.height,
        }
    }

    /// Draws it from this top left corner.
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, [left, top]: Point) {
        let Self { clues, solution } = self;
        let pitch = CELL_EMS * style.text_size();
        let board = Board::unlabelled(style, clues);
        let Extent { width, height } = board.extent(pitch);
        let checklist = self.checklist(style);
        let lettering = caption_lettering(style);
        let mut x = left + checklist.width;
        let mut next_grid = |canvas: &mut Canvas, caption: String| -> PlacedGrid {
            x += GAP_EMS * style.text_size();
            let mut area = Rect::new(x, top, width, lettering.height(1) + height);
            x += width;
            canvas.single_line(&caption, &mut area, lettering);
            let grid = board.place(area, pitch);
            board.draw_with_tallies(canvas, grid, clues);
            grid
        };
        let unsolved = next_grid(canvas, say!(style.language, "solo-example"));
        draw_unsolved(canvas, unsolved, clues);
        let solved = next_grid(canvas, say!(style.language, "solo-example-answer"));
        draw_solved(canvas, solved, clues, solution);
        checklist.draw(canvas, [left, unsolved.area.y]);
    }

    /// One ship above the other.
    fn checklist(&self, style: &Style) -> Checklist {
        let pitch = FLEET_CELL_EMS * style.text_size();
        let room = pitch * LONG_SHIP.len() as f64;
        Checklist::new(style.fonts, &self.clues.rules, FleetLook::IN_PUZZLE, pitch, room)
    }
}

fn caption_lettering(style: &Style) -> Lettering {
    Lettering::regular(CAPTION_EMS * style.text_size())
}
