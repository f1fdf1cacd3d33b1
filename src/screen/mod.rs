//! Boards, heat maps and histograms as strings for the terminal.
//!
//! Colour is added freely here, and taken out on the way to anything that is not a terminal. So
//! nothing may be shown by colour alone.

mod boards;
mod charts;

pub(crate) use boards::{chart, fleet_shapes, marked, own_waters, side_by_side, solution};
pub(crate) use charts::{heat_map, histogram};

use anstyle::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();

pub(crate) fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}
