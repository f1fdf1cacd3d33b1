//! The signs of a page, each beside the words for it.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::{Point, Rect};
use super::lettering::Lettering;
use super::page::{BLACK, Ink, THIN};
use super::pieces::{SHIP_INK, draw_cross, draw_dot, draw_mark, draw_mine};
use super::points::{draw_crossing, draw_point, draw_ring};
use crate::board::Mark;

/// The side of the square that holds a sign, and the height of a row of them.
const SQUARE_EMS: f64 = 1.2;
const ROW_EMS: f64 = 1.55;
/// The gap between a square and its words.
const WORD_GAP_EMS: f64 = 0.4;
/// The gap between those and the next square.
const SIGN_GAP_EMS: f64 = 1.1;
/// A cancelled ship is smaller than the square by this share on each side. Its cross is drawn for a
/// square that is bigger by this share of the ship, and so sticks well out.
const CANCELLED_INSET: f64 = 0.2;
const CROSS_OUTSET: f64 = 0.65;
/// A sign on a crossing would be lost at its true size, so it is drawn for a square this much bigger.
const POINT_OUTSET: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// What a puzzle shows in a cell.
    Given(Mark),
    /// What a player draws in a cell,
    InCell(Drawn),
    /// or on a crossing of a plane with axes.
    OnCrossing(Drawn),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawn {
    Ship,
    Miss,
    Hit,
    Sunk,
    Mine,
}

impl Sign {
    fn draw(self, canvas: &mut Canvas, square: Rect) {
        match self {
            Self::Given(mark) => {
                canvas.rect(THIN, square);
                draw_mark(canvas, Ink::Fill(BLACK), square, mark);
            }
            Self::InCell(drawn) => drawn.draw_in_cell(canvas, square),
            Self::OnCrossing(drawn) => drawn.draw_on_crossing(canvas, square),
            Self::Cancelled => {
                let ship = square.inset(CANCELLED_INSET * square.width);
                Drawn::Ship.draw_in_cell(canvas, ship);
                draw_cross(canvas, ship.inset(-CROSS_OUTSET * ship.width));
            }
        }
    }
}

impl Drawn {
    fn draw_in_cell(self, canvas: &mut Canvas, square: Rect) {
        if matches!(self, Self::Ship | Self::Sunk) {
            canvas.rect(SHIP_INK, square);
        }
        canvas.rect(THIN, square);
        match self {
            Self::Ship => {}
            Self::Miss => draw_dot(canvas, square),
            Self::Hit | Self::Sunk => draw_cross(canvas, square),
            Self::Mine => draw_mine(canvas, square),
        }
    }

    fn draw_on_crossing(self, canvas: &mut Canvas, square: Rect) {
        draw_crossing(canvas, square);
        let enlarged = square.inset(-POINT_OUTSET * square.width);
        match self {
            Self::Ship => draw_point(canvas, enlarged),
            Self::Miss => draw_ring(canvas, enlarged),
            Self::Hit => draw_cross(canvas, enlarged),
            Self::Sunk => {
                draw_point(canvas, enlarged);
                draw_cross(canvas, enlarged);
            }
            Self::Mine => draw_mine(canvas, square),
        }
    }
}

/// A sign, and what it means.
pub(super) type Entry = (Sign, String);

/// Entries that have been flowed into rows.
pub(super) struct Legend {
    /// Each with its top left corner within the legend.
    entries: Vec<(Entry, Point)>,
    lettering: Lettering,
    width: f64,
    pub height: f64,
}

impl Legend {
    pub fn new(fonts: &Fonts, entries: &[Entry], lettering: Lettering, width: f64) -> Self {
        let em = lettering.size;
        let mut legend = Self { entries: Vec::new(), lettering, width, height: 0.0 };
        let mut x = 0.0;
        let mut y = 0.0;
        for entry @ (_, words) in entries {
            let length = (SQUARE_EMS + WORD_GAP_EMS) * em + lettering.width(fonts, words);
            if x > 0.0 && x + length > width {
                x = 0.0;
                y = legend.height;
            }
            legend.entries.push((entry.clone(), [x, y]));
            legend.height = y + ROW_EMS * em;
            x += length + SIGN_GAP_EMS * em;
        }
        legend
    }

    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point) {
        let em = self.lettering.size;
        for ((sign, words), [x, y]) in &self.entries {
            let square_top = top + y + (ROW_EMS - SQUARE_EMS) * em;
            let square = Rect::square([left + x, square_top], SQUARE_EMS * em);
            sign.draw(canvas, square);
            let start = square.right() + WORD_GAP_EMS * em;
            let lettering = self.lettering.within(canvas.fonts, words, left + self.width - start);
            canvas.text(words, [start, square.centre_y()], lettering);
        }
    }
}
