//! A photo of a printed page to the marks in its grids.
//!
//! Nothing of today's layout is used: each grid's QR code says where the grid is and what is
//! printed in it. `codes` finds those, `register` the corner marks, `flatten` straightens the grid
//! and evens the light, and `ink` and `outlines` decide each cell. No step knows what is legal.

mod codes;
mod flatten;
mod ink;
mod outlines;
mod photo;
mod plane;
mod reading;
mod register;
#[cfg(test)]
mod simulator;
mod stroke;
#[cfg(test)]
mod tests;

pub(crate) use photo::Scan;
pub(crate) use reading::{Cells, Reading, Trouble, read};
