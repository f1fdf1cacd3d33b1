//! The scale at which the network sees a grid's ink.

/// Pixels to the cell. A stroke of a ballpoint is then about one pixel wide.
pub(super) const CELL: usize = 24;
/// The pixels that are kept around the grid, where strokes that go beyond a ship may end.
pub(super) const MARGIN: usize = CELL / 3;
