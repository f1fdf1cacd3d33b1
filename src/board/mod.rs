//! Cells, sets of cells, shapes, ships and labels: the things on a board, with no rules attached.

mod bits;
mod cell;
mod grid;
mod labels;
mod mark;
mod shape;
mod ship;

pub(crate) use bits::{Bits, Frame, with_width};
pub(crate) use cell::{Axis, Line};
pub use cell::{Cell, Size};
pub use grid::Grid;
pub use labels::Labels;
pub(crate) use labels::{Labelling, Scheme};
pub use mark::Mark;
pub(crate) use shape::Shape;
pub use ship::{Fleet, Ship};
pub(crate) use ship::{Joined, clumps};
