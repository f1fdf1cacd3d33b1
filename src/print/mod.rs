//! Pages. Layouts make a list of lines, shapes and text, and small back ends write it as PDF, SVG
//! or PNG.
//!
//! Pages get photocopied and written on, so they use black and light grey only.
//!
//! Lengths are in millimetres, and so is the size of a text, which is the length of its em. A
//! number in another unit says so: `_EMS` is in ems, and `_SHARE` and `_SCALE` multiply another
//! length. A grid's *pitch* is the side of its cells.
//!
//! A layout starts with the area within the margins, and cuts each part off its top or its bottom.

// The drawing list, and how it is made.
mod canvas;
mod fonts;
mod geometry;
mod lettering;
mod page;

// The back ends.
mod pdf;
mod pdf_facts;
mod pdf_page;
mod pdf_paths;
mod pdf_text;
mod pdf_writer;
mod png;
mod raster;
mod svg;

// What the user chose.
mod legibility;
mod paper;
mod style;

// The parts of a page.
mod backdrop;
mod bare;
mod board;
mod checklist;
mod diagram;
mod frame;
mod page_frame;
mod pencil;
mod photo_marks;
mod pictures;
mod pieces;
mod placed_grid;
mod points;

// The rules of a page, and what explains them.
mod example;
mod guide;
mod legend;
mod overleaf;
mod placing;
mod rule_list;
mod solo_guide;

// The layouts.
mod book;
mod booklet;
mod gallery;
mod games;
mod heat;
mod lesson;
mod report;
mod sheet;
mod step_columns;
mod step_pages;
mod technique_card;
mod techniques;
mod worded_step;
mod worked;

#[cfg(test)]
mod tests;

#[cfg(feature = "photos")]
pub(crate) use backdrop::fixed;
pub(crate) use book::Book;
pub(crate) use booklet::{
    AnswerKey, BookletLayout, Family, PrintedPuzzle, Wishes, bare_answers, bare_puzzles,
};
pub(crate) use fonts::Fonts;
pub(crate) use gallery::{fleets, fleets_per_page};
pub use games::Letters;
pub(crate) use games::{Draw, OtherGame, Round, Tournament, other_game};
pub(crate) use heat::heat_map;
pub(crate) use lesson::Lesson;
#[cfg(feature = "photos")]
pub(crate) use page::Picture;
pub(crate) use page::{DrawPage, Page, Sink, TakePages};
pub use paper::Paper;
pub(crate) use pdf_facts::PdfFacts;
pub(crate) use pdf_writer::PdfWriter;
pub(crate) use pictures::picture_labels;
pub(crate) use png::{check_png_size, picture_png, png};
pub(crate) use report::{Card, Glance, GlanceRow, PhotoPictures, ShownGrid, report};
pub use sheet::{Quadrants, SheetLayout};
pub(crate) use sheet::{RosterPlace, Sheet, SheetOwner};
pub use style::Orientation;
pub(crate) use style::{Binding, Style};
pub(crate) use svg::svg;
pub(crate) use technique_card::Technique;
pub(crate) use worked::Worked;
