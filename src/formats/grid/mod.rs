//! From a table to the grid in it: `locate` finds it, `marks` says what each cell holds, and
//! `rectangle` squares it up.

mod locate;
mod marks;
mod rectangle;

pub(super) use locate::locate;
pub(crate) use marks::OwnMarks;
pub(super) use marks::{marks_of_drawing, marks_of_puzzle, seen_in_chart};
pub(super) use rectangle::{exact_rectangle, rectangle};
