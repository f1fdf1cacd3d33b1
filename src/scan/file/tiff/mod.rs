//! The pages of a TIFF.
//!
//! The libraries decode only the commonest kinds of page. So a `page` is taken out of its file,
//! restated as such a kind by `fax` and `colours`, and handed to them as a file of its own.

mod chain;
mod colours;
mod fax;
mod page;

use image::GrayImage;
use image::imageops::{self, FilterType};
use tiff::tags::IfdPointer;

use self::page::Page;
use super::grey::turned;
use super::refusal::{check_page_count, check_size};
use crate::error::Result;

/// A pixel that is longer one way by less than this ratio is square: the rest is rounding.
const LEAST_STRETCH: f64 = 1.01;
/// The longest pixels of a fax are 408 by 98 dpi. A greater ratio is a slip in the file.
const MOST_STRETCH: f64 = 4.5;

pub(crate) struct TiffFile {
    bytes: Vec<u8>,
    pages: Vec<IfdPointer>,
}

impl TiffFile {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self> {
        let pages = chain::pages(&bytes)?;
        check_page_count(pages.len())?;
        Ok(Self { bytes, pages })
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    /// A page, counted from 0, upright and with square pixels.
    pub(super) fn decode(&self, page: usize) -> Result<GrayImage> {
        let mut page = Page::read(&self.bytes, self.pages[page])?;
        let (width, height) = page.size();
        let orientation = page.orientation;
        let pixel_height = page.pixel_height;
        page.grow_to_whole_tiles()?;
        fax::expand(&mut page)?;
        let mut grey = colours::decode(page)?;
        if grey.dimensions() != (width, height) {
            grey = imageops::crop_imm(&grey, 0, 0, width, height).to_image();
        }
        Ok(turned(with_square_pixels(grey, pixel_height)?, orientation))
    }
}

/// Stretches the coarser direction, so that no detail is lost.
fn with_square_pixels(grey: GrayImage, pixel_height: f64) -> Result<GrayImage> {
    let stretch = pixel_height.max(pixel_height.recip());
    if !(LEAST_STRETCH..=MOST_STRETCH).contains(&stretch) {
        return Ok(grey);
    }
    let stretched = |side: u32| (f64::from(side) * stretch).round() as u32;
    let (width, height) = if pixel_height > 1.0 {
        (grey.width(), stretched(grey.height()))
    } else {
        (stretched(grey.width()), grey.height())
    };
    check_size(width, height)?;
    Ok(imageops::resize(&grey, width, height, FilterType::Triangle))
}
