//! From a table to the grid in it, and what each cell holds. `locate` takes the first five steps.
//!
//! 1. `neighbours` cuts off a second grid, or remarks, to the right.
//! 2. `full_rows` or `sparse_rows` says how well each row would `fit` in the grid.
//! 3. `margins` lists the ways to take labels and tallies off each side.
//! 4. A `layout` joins one way for each side. `extent` gives it the edges of a grid whose cells may
//!    be blank, and `tallies` their values.
//! 5. The layout with the least `doubt` is taken, and two that have as little are a question.
//!    `outside` accounts for the lines that are left.
//! 6. `drawing_marks`, `puzzle_marks` or `chart_marks` reads the cells, by the `company` they keep.
//!
//! The cells of a variant may be digits, so `variant_locate` finds its grid, by the best
//! `variant_layout`. `backdrop_marks` reads its cells, and `copy_marks` a pupil's marks among them.

mod backdrop_marks;
mod chart_marks;
mod company;
mod copy_marks;
mod doubt;
mod drawing_marks;
mod extent;
mod fit;
mod full_rows;
mod layout;
mod locate;
mod margins;
mod neighbours;
mod outside;
mod puzzle_marks;
mod rectangle;
mod share;
mod sought;
mod sparse_rows;
mod tallies;
mod variant_layout;
mod variant_locate;

pub(super) use backdrop_marks::{digits_in, numbers_in, pieces_in};
pub(super) use chart_marks::{meaning_of_waves, seen_in_chart};
pub use company::Glyphs;
pub(crate) use company::OwnMarks;
pub(super) use copy_marks::marks_in_copy;
pub(super) use drawing_marks::{Occasion, marks_of_drawing};
pub(super) use locate::{Located, locate};
pub(super) use puzzle_marks::marks_of_puzzle;
pub(super) use rectangle::{exact_rectangle, rectangle};
pub(super) use sought::Sought;
pub(super) use tallies::{Tallies, is_tally};
pub(super) use variant_layout::VariantSought;
pub(super) use variant_locate::locate_variant;
