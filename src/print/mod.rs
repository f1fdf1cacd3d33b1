//! Pages. Layouts make a list of lines, shapes and text in millimetres, and small back ends write
//! it as PDF or SVG.
//!
//! Pages get photocopied and written on, so they use black and light grey only.

mod board;
mod booklet;
mod canvas;
mod fleet_list;
mod fonts;
mod frame;
mod games;
mod heat;
mod key;
mod marks;
mod paper;
mod pdf;
mod pieces;
mod report;
mod sheet;
mod sheet_parts;
mod svg;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use booklet::{BookletLayout, PrintedPuzzle};
pub(crate) use canvas::{Page, Picture};
pub(crate) use fonts::Fonts;
pub use games::Letters;
pub(crate) use games::{OtherGame, other_game};
pub(crate) use heat::heat_map;
pub(crate) use key::{fleets, key};
pub use paper::Paper;
pub(crate) use paper::Style;
pub(crate) use pdf::Pdf;
pub(crate) use report::{MarkedGrid, report};
pub use sheet::{Folding, Quadrants};
pub(crate) use sheet::{Sheet, SheetOwner};
pub(crate) use svg::svg;
pub(crate) use walk::{Worked, walk};

/// Takes each page as soon as it is laid out, so that a long document need not be held twice.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Page) -> crate::error::Result<()>;
