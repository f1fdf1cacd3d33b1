//! Paper sizes, and the choices that all pages share.

use std::str::FromStr;

use itertools::Itertools;

use super::Fonts;
use super::canvas::{Canvas, Rect};
use crate::error::{Error, Message, Note, Remedy, Result, excerpt, message};
use crate::words::{Language, say};

/// The blank border of every page. The extra over 10 mm is for the width of lines.
const MARGIN: f64 = 10.4;
/// No cell that is written in is smaller than this.
pub(super) const SMALLEST_CELL: f64 = 4.0;

/// A size of paper. Parse one from its name: `a5`, `a4`, `a3`, `a2`, `letter` or `legal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) name: &'static str,
    short: f64,
    long: f64,
}

impl Paper {
    /// From the smallest to the biggest.
    pub(crate) const ALL: [Self; 6] = [
        Self { name: "a5", short: 148.0, long: 210.0 },
        Self { name: "letter", short: 215.9, long: 279.4 },
        Self { name: "a4", short: 210.0, long: 297.0 },
        Self { name: "legal", short: 215.9, long: 355.6 },
        Self { name: "a3", short: 297.0, long: 420.0 },
        Self { name: "a2", short: 420.0, long: 594.0 },
    ];
    /// The default paper.
    pub const A4: Self = Self::ALL[2];
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|paper| paper.name.eq_ignore_ascii_case(name.trim())).ok_or_else(
            || {
                let papers = Self::ALL.iter().map(|paper| paper.name).join(", ");
                Error::input(message!("error-unknown-paper", name = excerpt(name), papers = papers))
            },
        )
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub paper: Paper,
    /// `None` leaves it to the layout.
    pub landscape: Option<bool>,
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
            landscape: None,
            language: Language::english(),
            fonts,
            title: None,
            large_print: false,
            marks: true,
        }
    }

    /// The size of running text.
    pub(super) fn text_size(&self) -> f64 {
        let usual = if self.paper.short < 200.0 { 2.7 } else { 3.1 };
        if self.large_print { 1.5 * usual } else { usual }
    }

    /// The user's title, or else the message `id`.
    pub fn title_or(&self, id: &str) -> String {
        self.title.map_or_else(|| say!(self.language, id), str::to_owned)
    }

    /// Whether the page is turned, for each way up that may be used; upright comes first.
    pub(super) fn ways_up(&self) -> Vec<bool> {
        self.landscape.map_or(vec![false, true], |landscape| vec![landscape])
    }

    /// An empty page, and its area within the margins.
    pub(super) fn page(&self, landscape: bool) -> (Canvas<'a>, Rect) {
        let Paper { short, long, .. } = self.paper;
        let (width, height) = if landscape { (long, short) } else { (short, long) };
        (Canvas::new(self.fonts, width, height), Rect::new(0.0, 0.0, width, height).inset(MARGIN))
    }

    /// The error for what does not fit, with the smallest paper on which `fits` says that it would.
    pub(super) fn too_small(
        &self,
        cause: Message,
        otherwise: &[Remedy],
        fits: impl Fn(&Self) -> bool,
    ) -> Error {
        let roomier = Paper::ALL
            .into_iter()
            .filter(|paper| paper.short * paper.long > self.paper.short * self.paper.long);
        let error = match roomier.into_iter().find(|&paper| fits(&Self { paper, ..*self })) {
            Some(paper) => Error::input(cause).with_remedy(Remedy::Paper(paper.name.to_owned())),
            None => Error::input(message!("error-no-paper-is-big-enough", cause = cause)),
        };
        error.with_remedies(otherwise.iter().cloned())
    }

    /// What to tell the user if cells came out smaller than is comfortable.
    pub(super) fn note(&self, pitch: f64, comfortable: f64) -> Option<Note> {
        if pitch >= comfortable {
            return None;
        }
        let millimetres = format!("{:.1}", (10.0 * pitch).floor() / 10.0);
        let note = Note::new(message!("note-small-cells", millimetres = millimetres));
        Some(note.with_remedy(Remedy::BiggerPaper))
    }
}
