//! One marked grid: where it came from, how it was read, and the verdict.

use super::judged::Judged;
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::Note;
use crate::fleet::Verdict;
use crate::print::PhotoPictures;
use crate::words::Language;

/// One marked grid. Its conclusion is whether the fleet is legal or the answer right, and is
/// undecided for a photo that is unclear.
#[derive(Clone, Debug)]
pub struct Marking {
    /// The input's name, and which of its boards or pages this is.
    pub(super) file: String,
    pub(super) source: Source,
    pub(super) language: &'static Language,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "photos"), expect(dead_code, reason = "this build marks no photo"))]
pub(super) enum Source {
    Typed(Judged),
    Photo(PhotoGrid),
}

/// One grid of a photo.
#[derive(Clone, Debug)]
pub(super) struct PhotoGrid {
    /// The number that is printed on the page, and the pupil whom the class list gives it.
    pub number: Option<usize>,
    pub pupil: Option<String>,
    pub reading: PhotoReading,
}

/// How well a grid could be read.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "photos"), expect(dead_code, reason = "this build marks no photo"))]
pub(super) enum PhotoReading {
    Sure {
        judged: Judged,
        pictures: PhotoPictures,
    },
    /// `likeliest` has the likelier mark in each unsure cell. Its faults are told to nobody.
    Unsure {
        likeliest: Judged,
        cells: Vec<Cell>,
        advice: String,
        pictures: PhotoPictures,
    },
    Unreadable {
        advice: String,
    },
}

impl Marking {
    pub(super) fn new(file: &str, source: Source, language: &'static Language) -> Self {
        Self { file: file.to_owned(), source, language }
    }

    /// What to call it in a list: its input, with the pupil's name or the page's number if known.
    pub fn title(&self) -> String {
        match (self.pupil(), self.number()) {
            (Some(pupil), _) => format!("{pupil} ({})", self.file),
            (None, Some(number)) => format!("{} [{number}]", self.file),
            (None, None) => self.file.clone(),
        }
    }

    /// For a photo: the number that is printed on the page, if it has one.
    pub fn number(&self) -> Option<usize> {
        self.photo()?.number
    }

    /// For a photo: the pupil whom the class list gives that number.
    pub fn pupil(&self) -> Option<&str> {
        self.photo()?.pupil.as_deref()
    }

    /// The verdict; `None` while it is undecided.
    pub fn verdict(&self) -> Option<&Verdict> {
        Some(&self.decided()?.verdict)
    }

    /// Each cell as it was read; `None` for a photo that could not be read at all.
    pub fn marks(&self) -> Option<&Grid<Mark>> {
        Some(&self.as_read()?.verdict.marks)
    }

    /// What the rows and columns of [`Marking::marks`] are called.
    pub fn labels(&self) -> Option<&Labels> {
        Some(&self.as_read()?.labels)
    }

    /// The cells of a photo that could be read either way. One is enough to leave it undecided.
    pub fn unsure(&self) -> &[Cell] {
        match self.photo().map(|photo| &photo.reading) {
            Some(PhotoReading::Unsure { cells, .. }) => cells,
            _ => &[],
        }
    }

    /// The verdict in a sentence, or how to take an unclear photo again.
    pub fn headline(&self) -> &str {
        match &self.source {
            Source::Typed(judged) => &judged.headline,
            Source::Photo(photo) => match &photo.reading {
                PhotoReading::Sure { judged, .. } => &judged.headline,
                PhotoReading::Unsure { advice, .. } | PhotoReading::Unreadable { advice } => advice,
            },
        }
    }

    /// A sentence for each of the verdict's faults.
    pub fn fault_messages(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.faults)
    }

    /// What else there is to say, such as how touching marks divide into ships.
    pub fn remarks(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.remarks)
    }

    /// The names of the built-in rule sets under which an illegal fleet would be legal.
    pub fn legal_under(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.legal_under)
    }

    /// What was set aside when a typed board was read, although it could have been part of it.
    pub fn notes(&self) -> &[Note] {
        self.as_read().map_or(&[], |judged| &judged.notes)
    }

    pub(super) fn photo(&self) -> Option<&PhotoGrid> {
        match &self.source {
            Source::Typed(_) => None,
            Source::Photo(photo) => Some(photo),
        }
    }

    /// The drawing, if every cell of it is sure.
    pub(super) fn decided(&self) -> Option<&Judged> {
        self.as_read().filter(|_| self.unsure().is_empty())
    }

    /// The drawing, sure or not.
    pub(super) fn as_read(&self) -> Option<&Judged> {
        match &self.source {
            Source::Typed(judged) => Some(judged),
            Source::Photo(photo) => match &photo.reading {
                PhotoReading::Sure { judged, .. } => Some(judged),
                PhotoReading::Unsure { likeliest, .. } => Some(likeliest),
                PhotoReading::Unreadable { .. } => None,
            },
        }
    }

    pub(super) fn pictures(&self) -> Option<&PhotoPictures> {
        match &self.photo()?.reading {
            PhotoReading::Sure { pictures, .. } | PhotoReading::Unsure { pictures, .. } => {
                Some(pictures)
            }
            PhotoReading::Unreadable { .. } => None,
        }
    }

    /// The cells of every fault.
    pub(super) fn faulty(&self) -> Vec<Cell> {
        let faults = self.verdict().map_or(&[][..], Verdict::faults);
        faults.iter().flat_map(|fault| fault.cells()).copied().collect()
    }

    /// The faults in words, and then the remarks.
    pub(super) fn details(&self) -> impl Iterator<Item = &str> {
        self.fault_messages().iter().chain(self.remarks()).map(String::as_str)
    }
}
