//! The drawing list: the paths, texts and pictures of a page that has been laid out.

use super::fonts::Face;
use super::geometry::{Point, Rect};
use crate::error::Result;

/// Greys go from 0 for black to 1 for white.
pub(super) const BLACK: f64 = 0.0;
/// For lines that only guide the eye.
pub(super) const RULE_GREY: f64 = 0.65;
/// For the ground behind black signs.
pub(super) const TINT: f64 = 0.85;
pub(super) const WHITE: f64 = 1.0;

/// The lines between the cells of a grid or a table.
pub(super) const THIN: Ink = Ink::Stroke(BLACK, 0.15);
/// The line around a grid or a table.
pub(super) const BORDER: Ink = Ink::Stroke(BLACK, 0.5);
/// The same around small cells. A copier thickens a line, and the usual one would then be read as a
/// pupil's ink in the cells beside it.
pub(super) const LIGHT_BORDER: Ink = Ink::Stroke(BLACK, 0.35);
/// The lines of squared paper.
pub(super) const FAINT: Ink = Ink::Stroke(RULE_GREY, 0.12);

/// A line to fold or cut along.
pub(super) const FOLD_LINE: Ink = Ink::Dashed(0.25);

/// The length of each dash of a dashed line.
pub(super) const DASH: f64 = 2.0;
/// The gap between two dashes.
pub(super) const DASH_GAP: f64 = 1.5;

/// Takes each page as soon as it is laid out, so that a long document need not be held twice.
pub(crate) trait TakePages {
    fn take(&mut self, page: Page) -> Result<()>;

    /// Takes `count` pages that do not depend on each other, and so may be drawn on any threads.
    fn take_run(&mut self, count: usize, draw: DrawPage) -> Result<()> {
        (0..count).try_for_each(|index| self.take(draw(index)?))
    }
}

impl<F: FnMut(Page) -> Result<()>> TakePages for F {
    fn take(&mut self, page: Page) -> Result<()> {
        self(page)
    }
}

/// Where a layout puts its pages.
pub(crate) type Sink<'a> = &'a mut dyn TakePages;

/// Lays out the page at an index in its run.
pub(crate) type DrawPage<'a> = &'a (dyn Fn(usize) -> Result<Page> + Sync);

/// Pictures lie under the paths, and texts over them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) pictures: Vec<PlacedPicture>,
    pub(super) paths: Vec<Path>,
    pub(super) texts: Vec<Text>,
    /// What the page is called in the outline of a PDF, if it is listed there.
    pub(super) bookmark: Option<String>,
}

impl Page {
    /// The same with every line at least this wide.
    pub(super) fn with_lines_of_at_least(mut self, least: f64) -> Self {
        for path in &mut self.paths {
            if let Ink::Stroke(_, width) | Ink::Dashed(width) = &mut path.ink {
                *width = width.max(least);
            }
        }
        self
    }
}

/// A grey image, a byte to a pixel.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// A picture, and the area that it is stretched to fill.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlacedPicture {
    pub area: Rect,
    pub picture: Picture,
}

/// Any number of lines and shapes in one ink.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Path {
    pub ink: Ink,
    pub segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: its two handles, and its end.
    Curve(Point, Point, Point),
    Close,
    Rect(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    /// A grey.
    Fill(f64),
    /// A grey and a width.
    Stroke(f64, f64),
    /// Black dashes of this width.
    Dashed(f64),
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub text: String,
    /// Where its baseline starts.
    pub at: Point,
    /// The length of an em.
    pub size: f64,
    pub width: f64,
    pub face: Face,
    pub turn: Turn,
    pub white: bool,
}

/// Which way a text runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Level,
    Upward,
    UpsideDown,
}
