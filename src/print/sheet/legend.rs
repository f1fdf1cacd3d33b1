//! The lines of a game sheet that show each sign that a player draws, and its word.

use super::contents::SHIP_INK;
use crate::game::Answer;
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::THIN;
use crate::print::pieces::{draw_cross, draw_dot, draw_mine};
use crate::words::{Voice, say};

/// The side of the square that holds a sign.
const SQUARE_EMS: f64 = 1.15;
/// The gaps above and below the squares, together.
const PADDING: f64 = 1.6;
/// How much of that is above them.
const PADDING_ABOVE: f64 = 0.6;
/// The gap between a square and its word.
const WORD_GAP: f64 = 1.2;
/// The gap between a word and the next square.
const SIGN_GAP_EMS: f64 = 1.3;
/// A cancelled ship is smaller than the square by this share on each side. Its cross is drawn for a
/// square that is bigger by this share of the ship, and so sticks well out.
const CANCELLED_INSET: f64 = 0.2;
const CROSS_OUTSET: f64 = 1.1;

#[derive(Clone, Copy)]
enum Sign {
    Ship,
    Miss,
    Hit,
    Sunk,
    Mine,
    Cancelled,
}

impl Sign {
    fn word(self, voice: Voice) -> String {
        match self {
            Self::Ship => say!(voice.language, "sheet-ship"),
            Self::Miss => voice.answer(&Answer::Miss),
            Self::Hit => voice.answer(&Answer::Hit { sunk: false, kind: None }),
            Self::Sunk => voice.answer(&Answer::Hit { sunk: true, kind: None }),
            Self::Mine => voice.answer(&Answer::Mine),
            Self::Cancelled => say!(voice.language, "sheet-cancelled"),
        }
    }

    fn draw(self, canvas: &mut Canvas, mut square: Rect) {
        if matches!(self, Self::Cancelled) {
            square = square.inset(CANCELLED_INSET * square.width);
        }
        if matches!(self, Self::Ship | Self::Sunk | Self::Cancelled) {
            canvas.rect(SHIP_INK, square);
        }
        canvas.rect(THIN, square);
        match self {
            Self::Ship => {}
            Self::Miss => draw_dot(canvas, square),
            Self::Hit | Self::Sunk => draw_cross(canvas, square),
            Self::Mine => draw_mine(canvas, square),
            Self::Cancelled => draw_cross(canvas, square.inset(-CROSS_OUTSET * square.width)),
        }
    }
}

/// Cuts the legend off the bottom of `area`. Where a photo of the sheet can be read, it shows how to
/// cancel a ship.
pub(super) fn draw_legend(
    canvas: &mut Canvas,
    voice: Voice,
    area: &mut Rect,
    text: Lettering,
    is_for_photos: bool,
) {
    let mut signs = vec![Sign::Ship, Sign::Miss, Sign::Hit, Sign::Sunk];
    if voice.rules.mines > 0 {
        signs.push(Sign::Mine);
    }
    if is_for_photos {
        signs.push(Sign::Cancelled);
    }
    let side = SQUARE_EMS * text.size;
    let line_height = side + PADDING;
    let mut placed = Vec::new();
    let mut x = 0.0;
    let mut y = 0.0;
    for sign in signs {
        let width = side + WORD_GAP + text.width(canvas.fonts, &sign.word(voice));
        if x > 0.0 && x + width > area.width {
            x = 0.0;
            y += line_height;
        }
        placed.push((sign, [x, y]));
        x += width + text.size * SIGN_GAP_EMS;
    }
    let strip = area.take_bottom(y + line_height);
    for (sign, [x, y]) in placed {
        let square = Rect::square([strip.x + x, strip.y + y + PADDING_ABOVE], side);
        sign.draw(canvas, square);
        canvas.text(&sign.word(voice), [square.right() + WORD_GAP, square.centre_y()], text);
    }
}
