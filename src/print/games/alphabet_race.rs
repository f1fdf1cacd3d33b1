//! The alphabet race: a squared field for the words, and below it each player's letters to cross
//! off.

use super::opening::{draw_player, name_line_height};
use crate::print::canvas::Canvas;
use crate::print::geometry::{Rect, how_many_fit};
use crate::print::lettering::Lettering;
use crate::print::page::{BORDER, THIN};
use crate::print::style::Style;
use crate::words::{Language, say};

/// The side of a square of the field: the least that is comfortable to write in.
const SQUARE: f64 = 8.0;
const SQUARE_IN_LARGE_PRINT: f64 = 11.0;
/// On a field with a shorter side, few words would fit.
const FEWEST_SQUARES: usize = 7;

/// The letters take as many rows as give each a box this wide, in ems of running text. A letter of
/// that size, even a W, then has room around it.
const SMALLEST_BOX_EMS: f64 = 1.55;
/// Boxes grow to fill their row up to this, so that they do not outweigh the field.
const BIGGEST_BOX: f64 = 9.0;
/// A letter is this share of its box, but no smaller than running text.
const LETTER_SHARE: f64 = 0.55;
/// Keeps a player's name line clear of the letters under it.
const GAP_BELOW_NAME: f64 = 0.8;
/// Enough for a long name, and short enough not to look like a rule across the page.
const NAME_LINE_EMS: f64 = 32.0;

/// Which letters each player of the alphabet race has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Letters {
    /// Each letter once.
    #[default]
    Single,
    /// Each vowel twice, and the other letters once.
    DoubleVowels,
    /// Each vowel three times, and the other letters once.
    TripleVowels,
    /// Two alphabets, in which rare letters stand once.
    TwoAlphabets,
}

impl Letters {
    /// One player's letters, in the order of the alphabet.
    fn in_language(self, language: &Language) -> Vec<String> {
        let vowels = say!(language, "alphabet-vowels");
        let rare = say!(language, "alphabet-rare");
        let mut letters = Vec::new();
        for letter in say!(language, "alphabet").split(' ') {
            let times = match self {
                Self::DoubleVowels if vowels.contains(letter) => 2,
                Self::TripleVowels if vowels.contains(letter) => 3,
                Self::TwoAlphabets if !rare.contains(letter) => 2,
                _ => 1,
            };
            letters.extend(std::iter::repeat_n(letter.to_owned(), times));
        }
        letters
    }
}

/// Returns whether it fits in `area`.
pub(super) fn draw_alphabet_race(
    canvas: &mut Canvas,
    style: &Style,
    area: Rect,
    name: Option<&str>,
    players: usize,
    letters: Letters,
) -> bool {
    let square = if style.large_print { SQUARE_IN_LARGE_PRINT } else { SQUARE };
    let cols = (area.width / square) as usize;
    if cols < FEWEST_SQUARES {
        return false;
    }
    // The strips are as wide as the field.
    let width = square * cols as f64;
    let mut area = Rect { x: area.centre_x() - width / 2.0, width, ..area };
    let strip = Strip::new(letters.in_language(style.language), style, width);
    let player_height = name_line_height(style) + GAP_BELOW_NAME + strip.height();
    let rows = ((area.height - player_height * players as f64) / square) as usize;
    canvas.lattice(area.take_top(square * rows as f64), cols, rows, THIN, BORDER);

    // What the field leaves over goes to the name lines.
    for (index, mut part) in area.tiles(1, players, 0.0).into_iter().enumerate() {
        strip.draw(canvas, style, part.take_bottom(strip.height()));
        part.take_bottom(GAP_BELOW_NAME);
        part.width = width.min(NAME_LINE_EMS * style.text_size());
        draw_player(canvas, style, name.filter(|_| index == 0), part);
    }
    rows >= FEWEST_SQUARES
}

/// One player's letters, in rows of boxes.
struct Strip {
    letters: Vec<String>,
    cols: usize,
    rows: usize,
    side: f64,
}

impl Strip {
    fn new(letters: Vec<String>, style: &Style, width: f64) -> Self {
        let em = style.text_size();
        let rows = letters.len().div_ceil(how_many_fit(width, SMALLEST_BOX_EMS * em, 0.0));
        let cols = letters.len().div_ceil(rows);
        let side = (width / cols as f64).min(BIGGEST_BOX.max(SMALLEST_BOX_EMS * em));
        Self { letters, cols, rows, side }
    }

    fn height(&self) -> f64 {
        self.side * self.rows as f64
    }

    fn draw(&self, canvas: &mut Canvas, style: &Style, area: Rect) {
        let size = (LETTER_SHARE * self.side).max(style.text_size());
        let strip = Rect { width: self.side * self.cols as f64, ..area };
        for (letter, square) in self.letters.iter().zip(strip.tiles(self.cols, self.rows, 0.0)) {
            canvas.rect(THIN, square);
            canvas.text(letter, square.centre(), Lettering::regular(size).centred());
        }
    }
}
