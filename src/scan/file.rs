//! Opens image files and scanned PDFs, and gives their pages as grey photos.

use std::io::Cursor;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use super::photo::Photo;
use crate::error::{Argument, Error, Result, message, refuse};
use crate::limits::MAX_PAGES;

/// A picture is decoded whole, so a bigger one is refused. At 16 bytes to the pixel, the deepest
/// there is, its bytes can still be counted in 32 bits.
const MAX_MEGAPIXELS: usize = 64;
const MAX_PIXELS: u64 = MAX_MEGAPIXELS as u64 * 1_000_000;
/// The marker with which a JPEG's image ends.
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// The resolution at which a PDF is read, in pixels to the point: about 220 dpi.
const PDF_SCALE: f32 = 3.0;
/// The longest side of a rendered page, in pixels. Some scanners call a pixel a point, and so make
/// a page the size of a door.
const LONGEST_PDF_SIDE: f32 = 4200.0;
/// A page with a side of fewer pixels than this is empty.
const SHORTEST_PDF_SIDE: f32 = 2.0;

/// A file of one or more pictures.
pub(crate) enum Scan {
    Picture(Vec<u8>),
    Pdf(Box<Pdf>),
}

impl Scan {
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        if is_heic(&bytes) {
            refuse!("error-picture-heic");
        }
        if !bytes.starts_with(b"%PDF") {
            return Ok(Self::Picture(bytes));
        }
        let pdf = Pdf::new(bytes).map_err(|_| Error::input(message!("error-scan-damaged")))?;
        if !(1..=MAX_PAGES).contains(&pdf.pages().len()) {
            refuse!("error-scan-page-count", pages = pdf.pages().len(), limit = MAX_PAGES);
        }
        Ok(Self::Pdf(Box::new(pdf)))
    }

    /// How many pages a PDF has; `None` for a single picture.
    pub fn pages(&self) -> Option<usize> {
        match self {
            Self::Picture(_) => None,
            Self::Pdf(pdf) => Some(pdf.pages().len()),
        }
    }

    /// A page of a PDF, counted from 0, or the single picture.
    pub fn photo(&self, page: usize) -> Result<Photo> {
        let image = match self {
            Self::Picture(bytes) => decode(bytes)?,
            Self::Pdf(pdf) => render(pdf, page)?,
        };
        Ok(Photo { image })
    }
}

/// HEIC and its kin open with a box of the type `ftyp`, after four bytes of length.
fn is_heic(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(b"ftyp")
}

/// The picture in an image file, turned as the file says that it should be.
fn decode(bytes: &[u8]) -> Result<GrayImage> {
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(undecodable)?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(undecodable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        refuse!(
            "error-picture-too-big",
            width = width as usize,
            height = height as usize,
            limit = MAX_MEGAPIXELS
        );
    }
    if is_jpeg && !has_jpeg_end(bytes) {
        return Err(unreadable(message!("error-picture-cut-short")));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let decoded = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
    let mut grey = DynamicImage::from(grey_image(width, height, grey_pixels(decoded))?);
    grey.apply_orientation(orientation);
    Ok(grey.into_luma8())
}

fn has_jpeg_end(bytes: &[u8]) -> bool {
    bytes.windows(JPEG_END.len()).rev().any(|pair| pair == JPEG_END)
}

fn render(pdf: &Pdf, page: usize) -> Result<GrayImage> {
    let page = &pdf.pages()[page];
    let (width, height) = page.render_dimensions();
    let scale = PDF_SCALE.min(LONGEST_PDF_SIDE / width.max(height));
    if width.min(height) * scale < SHORTEST_PDF_SIDE {
        return Err(unreadable(message!("error-picture-empty-page")));
    }
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    // Without interpolation, a scan's thin lines come out now one pixel wide and now two.
    let smooth = RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
    let interpreter = InterpreterSettings::default();
    let pixmap = hayro::render(page, &RenderCache::new(), &interpreter, &smooth, &settings);
    let pixels = pixmap.data_as_u8_slice().chunks_exact(4).map(lightness).collect();
    grey_image(pixmap.width().into(), pixmap.height().into(), pixels)
}

fn grey_image(width: u32, height: u32, pixels: Vec<u8>) -> Result<GrayImage> {
    GrayImage::from_raw(width, height, pixels)
        .ok_or_else(|| unreadable(message!("error-picture-wrong-size")))
}

fn grey_pixels(image: DynamicImage) -> Vec<u8> {
    match image {
        DynamicImage::ImageLuma8(grey) => grey.into_raw(),
        image if image.color().has_alpha() => {
            image.into_rgba8().chunks_exact(4).map(lightness_on_white).collect()
        }
        image => image.into_rgb8().chunks_exact(3).map(lightness).collect(),
    }
}

/// Halfway between the darkest channel and the mean, so that even yellow shows.
fn lightness(rgb: &[u8]) -> u8 {
    let [red, green, blue] = [rgb[0], rgb[1], rgb[2]].map(u16::from);
    ((red + green + blue + 3 * red.min(green).min(blue)) / 6) as u8
}

/// What is transparent lies on white paper.
fn lightness_on_white(rgba: &[u8]) -> u8 {
    let darkness = u16::from(u8::MAX - lightness(rgba));
    let opacity = u16::from(rgba[3]);
    u8::MAX - (darkness * opacity / u16::from(u8::MAX)) as u8
}

fn unreadable(reason: impl Into<Argument>) -> Error {
    Error::input(message!("error-picture-unreadable", reason = reason.into()))
}

fn undecodable(error: impl std::fmt::Display) -> Error {
    unreadable(error.to_string().trim())
}
