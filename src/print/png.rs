//! One page of the drawing list as a grey PNG that states its resolution.

use std::io::Write;

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, PixelDimensions, Unit};

use super::fonts::Fonts;
use super::page::{Page, Picture};
use super::paper::Paper;
use super::raster::Raster;
use crate::error::{Error, Result, message, refuse};

const MM_PER_INCH: f64 = 25.4;
const MM_PER_METRE: f64 = 1000.0;
/// Legal paper at 1,200 dpi is within this. Many programs refuse to open a bigger picture.
const MOST_MEGAPIXELS: usize = 175;
const PIXELS_PER_MEGAPIXEL: f64 = 1e6;
/// A page is painted in bands of so many pixels, which bounds the memory to 40 MB. A4 at 300 dpi is
/// one band.
const BAND_PIXELS: u32 = 10_000_000;

pub(crate) fn png(page: &Page, fonts: &Fonts, dpi: u32) -> Result<Vec<u8>> {
    let [width, height] = pixel_size([page.width, page.height], dpi)?;
    let raster = Raster::new(page, fonts, pixels_per_mm(dpi));
    encode(&raster, [width, height], dpi).map_err(|error| {
        Error::input(message!("error-png-not-written", reason = error.to_string()))
    })
}

/// A part of a photo as a file of its own; `None` if it has no pixels.
pub(crate) fn picture_png(picture: &Picture) -> Option<Vec<u8>> {
    let height = picture.pixels.len().checked_div(picture.width)?;
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width as u32, height as u32);
    encoder.set_color(ColorType::Grayscale);
    let mut file = encoder.write_header().ok()?;
    file.write_image_data(&picture.pixels).ok()?;
    file.finish().ok()?;
    Some(bytes)
}

/// Fails if a whole page of this paper has too many pixels.
pub(crate) fn check_png_size(paper: Paper, dpi: u32) -> Result<()> {
    pixel_size([paper.short, paper.long], dpi).map(drop)
}

fn pixels_per_mm(dpi: u32) -> f64 {
    f64::from(dpi) / MM_PER_INCH
}

fn pixel_size(sides: [f64; 2], dpi: u32) -> Result<[u32; 2]> {
    let [width, height] = sides.map(|side| (side * pixels_per_mm(dpi)).round().max(1.0));
    let megapixels = (width * height / PIXELS_PER_MEGAPIXEL).ceil() as usize;
    if megapixels > MOST_MEGAPIXELS {
        refuse!(
            "error-png-too-big",
            dpi = dpi as usize,
            megapixels = megapixels,
            limit = MOST_MEGAPIXELS
        );
    }
    Ok([width as u32, height as u32])
}

fn encode(
    raster: &Raster,
    [width, height]: [u32; 2],
    dpi: u32,
) -> std::result::Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Balanced);
    // Most rows of a page repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let per_metre = (MM_PER_METRE * pixels_per_mm(dpi)).round() as u32;
    let resolution = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
    encoder.set_pixel_dims(Some(resolution));

    let mut file = encoder.write_header()?;
    let mut rows = file.stream_writer()?;
    let band_height = (BAND_PIXELS / width).max(1);
    for top in (0..height).step_by(band_height as usize) {
        rows.write_all(&raster.band(top, width, band_height.min(height - top)))?;
    }
    rows.finish()?;
    file.finish()?;
    Ok(bytes)
}
