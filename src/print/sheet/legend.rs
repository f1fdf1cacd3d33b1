//! The line of a game sheet that shows each sign that a player draws, and its word.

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

#[derive(Clone, Copy)]
enum Sign {
    Ship,
    Miss,
    Hit,
    Sunk,
    Mine,
}

impl Sign {
    fn word(self, voice: Voice) -> String {
        match self {
            Self::Ship => say!(voice.language, "sheet-ship"),
            Self::Miss => voice.answer(&Answer::Miss),
            Self::Hit => voice.answer(&Answer::Hit { sunk: false, kind: None }),
            Self::Sunk => voice.answer(&Answer::Hit { sunk: true, kind: None }),
            Self::Mine => voice.answer(&Answer::Mine),
        }
    }

    fn draw(self, canvas: &mut Canvas, square: Rect) {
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
}

/// Cuts the legend off the bottom of `area`.
pub(super) fn draw_legend(canvas: &mut Canvas, voice: Voice, area: &mut Rect, text: Lettering) {
    let mut signs = vec![Sign::Ship, Sign::Miss, Sign::Hit, Sign::Sunk];
    if voice.rules.mines > 0 {
        signs.push(Sign::Mine);
    }
    let side = SQUARE_EMS * text.size;
    let strip = area.take_bottom(side + PADDING);
    let mut x = strip.x;
    for sign in signs {
        let square = Rect::square([x, strip.y + PADDING_ABOVE], side);
        sign.draw(canvas, square);
        let word = sign.word(voice);
        canvas.text(&word, [square.right() + WORD_GAP, square.centre_y()], text);
        x += side + WORD_GAP + text.width(canvas.fonts, &word) + text.size * SIGN_GAP_EMS;
    }
}
