//! From a table to the grid in it, and what each cell holds.
//!
//! 1. `neighbours` cuts off a second grid, or remarks, to the right.
//! 2. `fit` says of each row how much it looks like the others.
//! 3. `margins` lists the ways to take labels and tallies off each side.
//! 4. `layout` joins one way for each side, and counts what that leaves unexplained; `extent` gives
//!    it the edges of a grid whose cells may be blank, and `tallies` their values.
//! 5. `locate` takes the layout that explains the most, and asks if two do.
//! 6. `drawing_marks`, `puzzle_marks` or `chart_marks` reads the cells, by the `company` they keep.

mod chart_marks;
mod company;
mod drawing_marks;
mod extent;
mod fit;
mod layout;
mod locate;
mod margins;
mod neighbours;
mod puzzle_marks;
mod rectangle;
mod sought;
mod tallies;

pub(super) use chart_marks::seen_in_chart;
pub use company::Glyphs;
pub(crate) use company::OwnMarks;
pub(super) use drawing_marks::marks_of_drawing;
pub(super) use locate::{Located, locate};
pub(super) use puzzle_marks::marks_of_puzzle;
pub(super) use rectangle::{exact_rectangle, rectangle};
pub(super) use sought::Sought;
pub(super) use tallies::{Tallies, is_tally};
