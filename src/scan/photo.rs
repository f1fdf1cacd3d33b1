//! Image files and scanned PDFs as grey photos.

use std::io::Cursor;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use crate::error::{Argument, Error, Result, message, refuse};
use crate::limits::MAX_PAGES;

const MAX_MEGAPIXELS: usize = 64;
const MAX_PIXELS: u64 = MAX_MEGAPIXELS as u64 * 1_000_000;
/// The resolution at which a PDF is read, in pixels to the point: about 220 dpi.
const PDF_SCALE: f32 = 3.0;

pub(super) type Point = [f32; 2];

/// How light each pixel is. Ink of any colour is dark.
pub(crate) struct Photo(pub(super) GrayImage);

/// Halfway between the darkest channel and the mean, so that even yellow shows.
fn lightness(pixel: &[u8]) -> u8 {
    let [red, green, blue] = [pixel[0], pixel[1], pixel[2]].map(u16::from);
    ((red + green + blue + 3 * red.min(green).min(blue)) / 6) as u8
}

fn unreadable(reason: impl Into<Argument>) -> Error {
    Error::input(message!("error-picture-unreadable", reason = reason.into()))
}

fn undecodable(error: impl std::fmt::Display) -> Error {
    unreadable(error.to_string().trim())
}

impl Photo {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut reader =
            ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(undecodable)?;
        let is_cut_jpeg = reader.format() == Some(ImageFormat::Jpeg) && {
            let last = |marker: [u8; 2]| bytes.windows(2).rposition(|pair| pair == marker);
            last([0xff, 0xd9]).is_none()
        };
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
        } else if is_cut_jpeg {
            return Err(unreadable(message!("error-picture-cut-short")));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let pixels = match DynamicImage::from_decoder(decoder).map_err(undecodable)? {
            DynamicImage::ImageLuma8(grey) => grey.into_raw(),
            // What is transparent lies on white paper.
            image if image.color().has_alpha() => image
                .into_rgba8()
                .chunks_exact(4)
                .map(|pixel| {
                    255 - (u16::from(255 - lightness(pixel)) * u16::from(pixel[3]) / 255) as u8
                })
                .collect(),
            image => image.into_rgb8().chunks_exact(3).map(lightness).collect(),
        };
        let mut grey = DynamicImage::from(
            GrayImage::from_raw(width, height, pixels)
                .ok_or_else(|| unreadable(message!("error-picture-wrong-size")))?,
        );
        grey.apply_orientation(orientation);
        Ok(Self(grey.into_luma8()))
    }

    /// Whether a point is at least `margin` pixels inside the photo.
    pub(super) fn holds(&self, [x, y]: Point, margin: f32) -> bool {
        x >= margin
            && y >= margin
            && x <= self.0.width() as f32 - margin
            && y <= self.0.height() as f32 - margin
    }

    /// The lightness at a point, from the four pixels around it. Past an edge, that of the edge.
    #[inline]
    pub(super) fn at(&self, [x, y]: Point) -> f32 {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let (x, y) =
            ((x - 0.5).clamp(0.0, (width - 1) as f32), (y - 0.5).clamp(0.0, (height - 1) as f32));
        let (col, row) = (x as usize, y as usize);
        let pixel = |row: usize, col: usize| {
            f32::from(self.0.as_raw()[row.min(height - 1) * width + col.min(width - 1)])
        };
        let across =
            |row| pixel(row, col) + (pixel(row, col + 1) - pixel(row, col)) * (x - col as f32);
        across(row) + (across(row + 1) - across(row)) * (y - row as f32)
    }
}

/// A file of one or more pictures.
pub(crate) enum Scan {
    Picture(Vec<u8>),
    Pdf(Box<Pdf>),
}

impl Scan {
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        if bytes.get(4..8) == Some(b"ftyp") {
            refuse!("error-picture-heic");
        } else if !bytes.starts_with(b"%PDF") {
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
        if let Self::Pdf(pdf) = self { Some(pdf.pages().len()) } else { None }
    }

    pub fn photo(&self, page: usize) -> Result<Photo> {
        let pdf = match self {
            Self::Picture(bytes) => return Photo::decode(bytes),
            Self::Pdf(pdf) => pdf,
        };
        let page = &pdf.pages()[page];
        let (width, height) = page.render_dimensions();
        // Some scanners call a pixel a point, and so make a page the size of a door.
        let scale = PDF_SCALE.min(4200.0 / width.max(height));
        if width.min(height) * scale < 2.0 {
            return Err(unreadable(message!("error-picture-empty-page")));
        }
        let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
        // Without interpolation, a scan's thin lines come out now one pixel wide and now two.
        let smooth =
            RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
        let pixmap = hayro::render(
            page,
            &RenderCache::new(),
            &InterpreterSettings::default(),
            &smooth,
            &settings,
        );
        let pixels = pixmap.data_as_u8_slice().chunks_exact(4).map(lightness).collect();
        GrayImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixels)
            .map(Photo)
            .ok_or_else(|| unreadable(message!("error-picture-wrong-size")))
    }
}
