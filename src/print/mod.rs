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

pub(crate) use booklet::{Booklet, Entry};
pub(crate) use canvas::{Page, Picture};
pub(crate) use fonts::Fonts;
pub(crate) use games::{Letters, OtherGame, other_game};
pub(crate) use heat::heat_map;
pub(crate) use key::{fleets, key};
pub(crate) use paper::{Paper, Style};
pub(crate) use pdf::Pdf;
pub(crate) use report::{Marked, report};
pub(crate) use sheet::{Folding, Player, Sheet};
pub(crate) use svg::svg;
pub(crate) use walk::{Worked, walk};

/// Takes each page as soon as it is laid out, so that a long document need not be held twice.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Page) -> crate::error::Result<()>;
