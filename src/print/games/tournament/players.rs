//! How a player is shown: by their number, which tells two Emmas apart, and then by their name.

use itertools::Itertools;

use crate::print::canvas::Canvas;
use crate::print::fonts::Fonts;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::style::Style;

/// Before a player's number, between it and the name, and after the name.
pub(super) const PADDING_EMS: f64 = 0.45;
/// Added to the height of a row's lines, it makes a row of one line 7 mm: enough for a digit by hand.
const ROW_PADDING: f64 = 2.2;
/// Room for a name that is written by hand.
const BLANK_NAME_EMS: f64 = 13.0;
/// Columns suit this share of the names. The longest ones take more lines.
const USUAL_NAMES_SHARE: f64 = 0.85;
/// Extra room, so that rounding does not break a name that was given its exact width.
const SLACK: f64 = 0.01;

pub(super) struct Players<'a> {
    fonts: &'a Fonts,
    pub text: Lettering,
    pub names: &'a [Option<String>],
    /// The width of the longest number.
    number_width: f64,
}

impl<'a> Players<'a> {
    pub fn new(style: &Style<'a>, names: &'a [Option<String>]) -> Self {
        let text = Lettering::regular(style.text_size());
        let number_width = Lettering::bold(text.size).width(style.fonts, &names.len().to_string());
        Self { fonts: style.fonts, text, names, number_width }
    }

    /// The width that is not for the name: the number, and padding around and between the two.
    fn frame_width(&self) -> f64 {
        self.number_width + 3.0 * PADDING_EMS * self.text.size
    }

    /// The width of each name on one line, from the shortest up.
    fn name_widths(&self) -> Vec<f64> {
        let width = |name: &Option<String>| match name {
            Some(name) => self.text.width(self.fonts, name),
            None => BLANK_NAME_EMS * self.text.size,
        };
        self.names.iter().map(width).sorted_by(f64::total_cmp).collect()
    }

    /// The width in which every name takes one line.
    pub fn full_width(&self) -> f64 {
        self.frame_width() + self.name_widths().into_iter().fold(0.0, f64::max) + SLACK
    }

    /// A width in which most names take one line, and no word is broken but at a hyphen.
    pub fn usual_width(&self) -> f64 {
        let widths = self.name_widths();
        let usual = widths[(USUAL_NAMES_SHARE * (widths.len() - 1) as f64).round() as usize];
        let words = self.names.iter().flatten().flat_map(|name| name.split_inclusive([' ', '-']));
        let widest = words.map(|word| self.text.width(self.fonts, word)).fold(usual, f64::max);
        self.frame_width() + widest + SLACK
    }

    fn lines(&self, player: usize, width: f64) -> Vec<String> {
        let name = self.names[player].as_deref().unwrap_or_default();
        self.text.wrap(self.fonts, name, width - self.frame_width())
    }

    /// The height of a row with one line of text.
    pub fn least_height(&self) -> f64 {
        self.text.height(1) + ROW_PADDING
    }

    /// The height of a row in which the player has this width.
    pub fn height(&self, player: usize, width: f64) -> f64 {
        self.text.height(self.lines(player, width).len().max(1)) + ROW_PADDING
    }

    /// From the left of `area`, halfway down it.
    pub fn draw(&self, canvas: &mut Canvas, player: usize, area: Rect) {
        let padding = PADDING_EMS * self.text.size;
        let number_end = area.x + padding + self.number_width;
        let number = Lettering::bold(self.text.size).flush_right();
        let lines = self.lines(player, area.width);
        let top = area.centre_y() - self.text.height(lines.len().max(1)) / 2.0;
        canvas.lines(&[(player + 1).to_string()], [number_end, top], number);
        canvas.lines(&lines, [number_end + padding, top], self.text);
    }
}
