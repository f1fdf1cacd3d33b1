//! Cells, sets of cells, shapes, ships and labels: the things on a board, with no rules attached.

mod bits;
mod cell;
mod clump;
mod fleet;
mod frame;
mod grid;
mod labels;
mod mark;
mod runs;
mod scheme;
mod shape;
mod ship;

pub(crate) use bits::{Bits, with_width};
pub(crate) use cell::{Axis, Line, Offset, PerAxis};
pub use cell::{Cell, Size};
pub(crate) use clump::{Joined, clumps};
pub use fleet::Fleet;
pub(crate) use frame::Frame;
pub use grid::Grid;
pub(crate) use labels::Labelling;
pub use labels::Labels;
pub use mark::Mark;
pub(crate) use runs::straight_runs;
pub(crate) use scheme::Scheme;
pub(crate) use shape::Shape;
pub use ship::Ship;
