//! The choices that all pages of a document share, and the empty page that they give.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::Rect;
use super::paper::Paper;
use crate::words::{Language, say};

/// The blank border of every page. The extra over 10 mm is for the width of lines.
const MARGIN: f64 = 10.4;
/// A book is trimmed less exactly, and print-on-demand services advise half an inch.
const BOOK_MARGIN: f64 = 13.0;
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

/// The size of running text on half a page, or less, as a share of the usual: 9 points.
const HALF_PAGE_SCALE: f64 = 0.9;

/// How pages are held together. By default they are loose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Binding {
    /// What is added to the margin on the side of the spine.
    pub gutter: f64,
    pub is_book: bool,
}

/// Where a page lies in an open book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn of(page_number: usize) -> Self {
        if page_number.is_multiple_of(2) { Self::Left } else { Self::Right }
    }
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
    pub binding: Binding,
    /// How many times bigger than usual the text is, in this part of a page.
    pub text_scale: f64,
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
            binding: Binding::default(),
            text_scale: 1.0,
        }
    }

    /// The size of running text.
    pub(super) fn text_size(&self) -> f64 {
        self.text_scale * if self.large_print { LARGE_TEXT_SIZE } else { TEXT_SIZE }
    }

    /// The same with text of another size.
    pub(super) fn scaled(&self, scale: f64) -> Self {
        Self { text_scale: self.text_scale * scale, ..*self }
    }

    /// For half a page, or less.
    pub(super) fn on_half_page(&self) -> Self {
        if self.large_print { *self } else { self.scaled(HALF_PAGE_SCALE) }
    }

    /// For the youngest readers, whose words are as big as large print.
    pub(super) fn for_beginners(&self) -> Self {
        if self.large_print { *self } else { self.scaled(LARGE_TEXT_SIZE / TEXT_SIZE) }
    }

    pub(super) fn in_usual_print(&self) -> Self {
        Self { large_print: false, ..*self }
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
            (Orientation::Automatic, None) if self.binding.is_book => Orientation::Portrait,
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
        let margin = if self.binding.is_book { BOOK_MARGIN } else { MARGIN };
        (Canvas::new(self.fonts, whole.width, whole.height), whole.inset(margin))
    }

    /// The same for the page with this number, which says where its gutter is.
    pub(super) fn numbered_page(&self, way_up: WayUp, number: usize) -> (Canvas<'a>, Rect) {
        let (canvas, mut area) = self.empty_page(way_up);
        match Side::of(number) {
            Side::Left => area.take_right(self.binding.gutter),
            Side::Right => area.take_left(self.binding.gutter),
        };
        (canvas, area)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WayUp {
    Portrait,
    Landscape,
}
