//! A photo of a printed page to the marks in its grids.
//!
//! Nothing of today's layout is used: each grid's QR code says where the grid is and what is
//! printed in it. No step knows what is legal.
//!
//! | step | its result | it draws on |
//! |---|---|---|
//! | `file` decodes a picture or renders a PDF | a `photo` | |
//! | `find_codes` looks for QR codes | a `code` for each grid | |
//! | `register` undoes the perspective | a `view` | `corner_marks` |
//! | `flatten` undoes the paper's bend and evens the light | a `flat` grid | `lines`, `darkness` |
//! | `ink` takes away the light and the print | the pupil's ink | `darkness`, `backdrop` |
//! | `network` says what is drawn in each cell | the chances of each `sign` | |
//! | `decide` says what the pupil meant by it | marks | `key`, `strays` |
//!
//! `page` finds all the grids of a photo, and `reading` takes one through the last four steps.
//! `training` makes the network's weights from the `simulator`.
//! A module is one square of a QR code; lengths on the page are given in modules.

mod backdrop;
mod code;
mod corner_marks;
mod darkness;
mod decide;
mod file;
mod find_codes;
mod flat;
mod flatten;
mod ink;
mod ink_scale;
mod key;
mod lines;
mod network;
mod page;
mod perspective;
mod photo;
mod pictures;
mod plane;
mod point;
mod quantile;
mod reading;
mod register;
mod side;
mod sign;
#[cfg(test)]
mod simulator;
mod spread;
mod strays;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod view;

pub(crate) use file::Scan;
pub(crate) use key::NamedMarks;
pub(crate) use page::read;
pub(crate) use reading::{Cells, Reading, Trouble};
