//! The alphabet race: a squared field for the words, and below it each player's letters to cross
//! off.

use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, draw_name_line};
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BORDER, THIN};
use crate::print::style::Style;
use crate::words::{Language, say};

/// The side of a square of the field.
const SQUARE: f64 = 8.0;
const SQUARE_IN_LARGE_PRINT: f64 = 11.0;
/// A field with fewer rows is refused.
const FEWEST_ROWS: usize = 7;

/// The letters take as many rows as give each a box this wide, in ems of running text.
const SMALLEST_BOX_EMS: f64 = 1.75;
/// Boxes grow to fill their row, up to the bigger of these two.
const BIGGEST_BOX: f64 = 8.0;
const BIGGEST_BOX_EMS: f64 = 2.0;
/// The size of a letter, as a share of its box.
const LETTER_SHARE: f64 = 0.55;

const GAP_ABOVE_PLAYER: f64 = 2.0;
const NAME_LINE_WIDTH: f64 = 80.0;
/// A name line is so many ems of running text tall, and `NAME_LINE_PADDING` more.
const NAME_LINE_EMS: f64 = 2.0;
const NAME_LINE_PADDING: f64 = 1.0;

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
    mut area: Rect,
    players: usize,
    letters: Letters,
) -> bool {
    let letters = letters.in_language(style.language);
    for _ in 0..players {
        draw_player(canvas, style, &letters, &mut area);
    }
    let square = if style.large_print { SQUARE_IN_LARGE_PRINT } else { SQUARE };
    let cols = (area.width / square) as usize;
    let rows = (area.height / square).max(0.0) as usize;
    let width = square * cols as f64;
    let field = Rect::new(area.centre_x() - width / 2.0, area.y, width, square * rows as f64);
    canvas.lattice(field, cols, rows, THIN, BORDER);
    rows >= FEWEST_ROWS
}

/// Cuts one player's name line and letters off the bottom of `area`.
fn draw_player(canvas: &mut Canvas, style: &Style, letters: &[String], area: &mut Rect) {
    let em = style.text_size();
    let most_in_row = (area.width / (SMALLEST_BOX_EMS * em)) as usize;
    let rows = letters.len().div_ceil(most_in_row);
    let cols = letters.len().div_ceil(rows);
    let side = (area.width / cols as f64).min(BIGGEST_BOX.max(BIGGEST_BOX_EMS * em));

    let name_height = NAME_LINE_EMS * em;
    let gaps = GAP_ABOVE_PLAYER + NAME_LINE_PADDING;
    let mut strip = area.take_bottom(side * rows as f64 + name_height + gaps);
    strip.take_top(GAP_ABOVE_PLAYER);
    let name_area = strip.take_top(name_height + NAME_LINE_PADDING);
    draw_name_line(canvas, style, NameLine::Blank, Rect { width: NAME_LINE_WIDTH, ..name_area });

    let boxes = Rect { width: side * cols as f64, ..strip }.tiles(cols, rows, 0.0);
    for (letter, square) in letters.iter().zip(boxes) {
        canvas.rect(THIN, square);
        canvas.text(letter, square.centre(), Lettering::regular(LETTER_SHARE * side).centred());
    }
}
