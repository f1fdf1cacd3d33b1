//! Boards, heat maps and histograms as strings for the terminal.
//!
//! Colour is added freely here, and taken out on the way to anything that is not a terminal. So
//! nothing may be shown by colour alone.

mod boards;
mod charts;
mod colours;
mod columns;

pub(crate) use boards::{chart, fleet_shapes, marked, own_waters, solution};
pub(crate) use charts::{heat_map, histogram};
pub(crate) use colours::{BAD, DOUBT, GOOD, paint, without_colour};
pub(crate) use columns::side_by_side;
