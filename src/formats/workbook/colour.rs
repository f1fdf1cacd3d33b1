//! The colour of a cell.

use std::fmt;

/// A colour is taken for white if no channel is below this. The palest grey on offer is 0xF2.
const WHITE_FROM: u8 = 0xF8;
/// Blue must exceed red by this much. The palest blues on offer do by 20, and bluish greys by less.
const BLUE_OVER_RED: i32 = 18;
/// Green may exceed blue by this much, as in turquoise, and red may exceed green, as in indigo.
const HUE_SLACK: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour([u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);

    /// From `RRGGBB`, with anything before it, such as `#` or an opacity.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.get(text.len().checked_sub(6)?..)?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// Moved towards white by a share up to 1, or towards black by one down to -1.
    pub fn tinted(self, tint: f64) -> Self {
        let goal = if tint > 0.0 { 255.0 } else { 0.0 };
        Self(self.0.map(f64::from).map(|channel| (channel + (goal - channel) * tint.abs()) as u8))
    }

    pub fn is_white(self) -> bool {
        self.0.iter().all(|&channel| channel >= WHITE_FROM)
    }

    pub fn is_blue(self) -> bool {
        let [red, green, blue] = self.0.map(i32::from);
        blue - red >= BLUE_OVER_RED && green - blue <= HUE_SLACK && red - green <= HUE_SLACK
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02X}{green:02X}{blue:02X}")
    }
}
