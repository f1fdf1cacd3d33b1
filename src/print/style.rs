//! The choices that all pages of a document share, and the empty page that they give.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::Rect;
use super::paper::Paper;
use crate::words::{Language, say};

/// The blank border of every page. The extra over 10 mm is for the width of lines.
const MARGIN: f64 = 10.4;
/// The size of running text: 10 points, and 16 in large print.
const TEXT_SIZE: f64 = 3.53;
const LARGE_TEXT_SIZE: f64 = 5.65;

/// Which way up the paper is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// Whichever way suits the page.
    #[default]
    Automatic,
    /// Upright.
    Portrait,
    /// On its side.
    Landscape,
}

#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub paper: Paper,
    pub orientation: Orientation,
    pub language: &'a Language,
    pub fonts: &'a Fonts,
    pub title: Option<&'a str>,
    pub large_print: bool,
    /// Whether grids get the marks and the QR code with which photos are read.
    pub marks: bool,
}

impl<'a> Style<'a> {
    /// A4 and English, with nothing else asked for.
    #[cfg(test)]
    pub fn usual(fonts: &'a Fonts) -> Self {
        Self {
            paper: Paper::A4,
            orientation: Orientation::Automatic,
            language: Language::english(),
            fonts,
            title: None,
            large_print: false,
            marks: true,
        }
    }

    /// The size of running text.
    pub(super) fn text_size(&self) -> f64 {
        if self.large_print { LARGE_TEXT_SIZE } else { TEXT_SIZE }
    }

    /// The user's title, or else the message `id`.
    pub fn title_or(&self, id: &str) -> String {
        match self.title {
            Some(title) => title.to_owned(),
            None => say!(self.language, id),
        }
    }

    /// The way up that the user asked for, in so many words or by the sides of the paper.
    fn asked_orientation(&self) -> Orientation {
        match (self.orientation, self.paper.is_stated_wide()) {
            (Orientation::Automatic, Some(true)) => Orientation::Landscape,
            (Orientation::Automatic, Some(false)) => Orientation::Portrait,
            (asked, _) => asked,
        }
    }

    /// The ways up that a layout may choose from; portrait comes first.
    pub(super) fn ways_up(&self) -> &'static [WayUp] {
        match self.asked_orientation() {
            Orientation::Automatic => &[WayUp::Portrait, WayUp::Landscape],
            Orientation::Portrait => &[WayUp::Portrait],
            Orientation::Landscape => &[WayUp::Landscape],
        }
    }

    /// The way up that the user asked for, or else the one that `suits` the layout.
    pub(super) fn way_up_or(&self, suits: WayUp) -> WayUp {
        match self.asked_orientation() {
            Orientation::Automatic => suits,
            Orientation::Portrait => WayUp::Portrait,
            Orientation::Landscape => WayUp::Landscape,
        }
    }

    /// An empty page, and its area within the margins.
    pub(super) fn empty_page(&self, way_up: WayUp) -> (Canvas<'a>, Rect) {
        let Paper { short, long, .. } = self.paper;
        let whole = match way_up {
            WayUp::Portrait => Rect::new(0.0, 0.0, short, long),
            WayUp::Landscape => Rect::new(0.0, 0.0, long, short),
        };
        (Canvas::new(self.fonts, whole.width, whole.height), whole.inset(MARGIN))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WayUp {
    Portrait,
    Landscape,
}
