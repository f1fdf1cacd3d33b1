//! Opens image files and PDFs, and gives their pages as grey photos.
//!
//! A page comes out whole or not at all: one that lacked a pupil's marks would be marked wrongly.

mod grey;
mod jpeg;
mod pdf;
mod picture;
mod refusal;
#[cfg(test)]
mod tests;
mod tiff;

use self::pdf::PdfFile;
use self::tiff::TiffFile;
use super::photo::Photo;
use crate::error::{Result, refuse};
use crate::formats::PictureKind;

/// A file of one or more pictures.
pub(crate) enum Scan {
    Picture(Vec<u8>),
    Tiff(TiffFile),
    Pdf(Box<PdfFile>),
}

impl Scan {
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        match PictureKind::of(&bytes) {
            Some(PictureKind::Heic) => refuse!("error-picture-heic"),
            Some(PictureKind::Pdf) => Ok(Self::Pdf(Box::new(PdfFile::open(bytes)?))),
            Some(PictureKind::Tiff) => Ok(Self::Tiff(TiffFile::open(bytes)?)),
            Some(PictureKind::Single) | None => Ok(Self::Picture(bytes)),
        }
    }

    /// How many pages a PDF has, or a TIFF of several; `None` for a single picture.
    pub fn pages(&self) -> Option<usize> {
        match self {
            Self::Picture(_) => None,
            Self::Tiff(tiff) => Some(tiff.pages()).filter(|&pages| pages > 1),
            Self::Pdf(pdf) => Some(pdf.pages()),
        }
    }

    /// A page, counted from 0, or the single picture.
    pub fn photo(&self, page: usize) -> Result<Photo> {
        let image = match self {
            Self::Picture(bytes) => picture::decode(bytes)?,
            Self::Tiff(tiff) => tiff.decode(page)?,
            Self::Pdf(pdf) => pdf.render(page)?,
        };
        Ok(Photo { image })
    }
}
