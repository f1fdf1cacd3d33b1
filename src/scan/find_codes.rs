//! Looks for our QR codes in a photo, at one scale after another, plain and sharpened.
//!
//! The scales and the sharpening were tuned on the simulator.

use image::GrayImage;
use image::imageops::thumbnail;
use rxing::common::HybridBinarizer;
use rxing::multi::MultipleBarcodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BinaryBitmap, DecodeHints, Luma8LuminanceSource};

use super::code::{Affine, Code};
use super::darkness::darkness;
use super::photo::{Photo, WHITE};
use super::plane::Plane;
use super::point::Point;
use super::quantile::quantile;
use crate::error::Result;
use crate::formats::Tag;
use crate::limits::Deadline;

/// What is done to an image before it is searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    Plain,
    Sharpened,
}

/// The longer side, in pixels, at which a photo is searched first: enough for a page, and quick.
const QUICK_SIDE: u32 = 2300;
/// The tries at a whole photo, in order, each with its scale as a multiple of the quick one.
const WHOLE_TRIES: [(f32, Filter); 5] = [
    (1.0, Filter::Plain),
    (1.0, Filter::Sharpened),
    (1.5, Filter::Plain),
    (0.6, Filter::Plain),
    (1.5, Filter::Sharpened),
];
/// An image with a side of fewer pixels than this is not searched.
const SHORTEST_SIDE: u32 = 30;
/// The pixels to the module that sharpening assumes, while no code has told the true figure.
const ASSUMED_MODULE: f32 = 5.0;
/// Up to this scale, a plain image is made by averaging whole pixels, and not by sampling.
const THUMBNAIL_SCALE: f32 = 0.5;
/// From this scale on, one sample to a pixel is enough.
const ONE_SAMPLE_SCALE: f32 = 0.9;

/// The codes that read at the first try at which any does.
pub(super) fn find_all(photo: &Photo, deadline: Deadline) -> Result<Vec<Code>> {
    let (width, height) = photo.image.dimensions();
    let quick_scale = (QUICK_SIDE as f32 / width.max(height) as f32).min(1.0);
    for (multiple, filter) in WHOLE_TRIES {
        deadline.check()?;
        let scale = multiple * quick_scale;
        let Some(image) = scaled(photo, scale, filter) else { continue };
        deadline.check()?;
        let codes = decode(image, |point| point / scale)?;
        if !codes.is_empty() {
            return Ok(codes);
        }
    }
    Ok(Vec::new())
}

/// The whole photo at a scale; `None` if that is too small to search.
fn scaled(photo: &Photo, scale: f32, filter: Filter) -> Option<GrayImage> {
    let width = (photo.image.width() as f32 * scale) as u32;
    let height = (photo.image.height() as f32 * scale) as u32;
    if width.min(height) < SHORTEST_SIDE {
        return None;
    }
    if scale <= THUMBNAIL_SCALE && filter == Filter::Plain {
        return Some(thumbnail(&photo.image, width, height));
    }
    let detail = if scale < ONE_SAMPLE_SCALE { 2 } else { 1 };
    let light = photo.scaled(width as usize, height as usize, detail, scale);
    Some(filtered(&light, filter, ASSUMED_MODULE))
}

/// The tries at one place, in order, each with its pixels to the module.
const CLOSE_TRIES: [(f32, Filter); 4] = [
    (5.0, Filter::Plain),
    (5.0, Filter::Sharpened),
    (4.0, Filter::Sharpened),
    (7.0, Filter::Sharpened),
];
/// The side of the square that is searched closely, in modules.
const CLOSE_SIDE: f32 = 90.0;
/// How far above and left of the code's expected corner that square starts, in modules.
const CLOSE_MARGIN: f32 = 24.0;
/// The samples along each side of one of its pixels.
const CLOSE_DETAIL: usize = 2;

/// Looks again, closely, where a code should be. `place` takes modules from its corner to pixels.
pub(super) fn find_near(photo: &Photo, place: impl Fn(Point) -> Point) -> Option<Code> {
    for (pixels_per_module, filter) in CLOSE_TRIES {
        let side = (CLOSE_SIDE * pixels_per_module) as usize;
        let to_photo =
            |point: Point| place(point / pixels_per_module - Point::diagonal(CLOSE_MARGIN));
        let light = photo.warped(side, side, CLOSE_DETAIL, to_photo);
        let image = filtered(&light, filter, pixels_per_module);
        if let Ok(mut codes) = decode(image, to_photo)
            && let Some(code) = codes.pop()
        {
            return Some(code);
        }
    }
    None
}

fn filtered(light: &Plane, filter: Filter, pixels_per_module: f32) -> GrayImage {
    let pixels = match filter {
        Filter::Plain => light.values.iter().map(|&value| value as u8).collect(),
        Filter::Sharpened => sharpened(light, pixels_per_module),
    };
    GrayImage::from_raw(light.width as u32, light.height as u32, pixels).unwrap_or_default()
}

/// In modules: a dark patch up to twice as wide as this is part of a code, and not a shadow.
const INK_RADIUS: f32 = 6.0;
/// The quantile of darkness that is made black, taken from one pixel in `BLACK_STRIDE`.
const BLACK_QUANTILE: f32 = 0.995;
const BLACK_STRIDE: usize = 3;
/// The least darkness that is made black, so that the noise of bare paper is not.
const FAINTEST_BLACK: f32 = 0.1;
/// An unsharp mask: so much of the image, less so much of a blurred copy. They differ by one.
const SHARP_WEIGHT: f32 = 2.2;
const BLURRED_WEIGHT: f32 = 1.2;

/// Evens the light of a plane and sharpens it, for a code that did not read as it was.
fn sharpened(light: &Plane, pixels_per_module: f32) -> Vec<u8> {
    let dark = darkness(light, (INK_RADIUS * pixels_per_module) as usize);
    let blurred = dark.smoothed().smoothed();
    let black = quantile(dark.every(BLACK_STRIDE), BLACK_QUANTILE).max(FAINTEST_BLACK);
    let pixels = dark.values.iter().zip(&blurred.values).map(|(dark, blurred)| {
        let sharp = SHARP_WEIGHT * dark - BLURRED_WEIGHT * blurred;
        (WHITE * (1.0 - sharp / black)).clamp(0.0, WHITE) as u8
    });
    pixels.collect()
}

/// Our codes in an image; `to_photo` takes its pixels to those of the photo.
fn decode(image: GrayImage, to_photo: impl Fn(Point) -> Point) -> Result<Vec<Code>> {
    let (width, height) = image.dimensions();
    let Ok(source) = Luma8LuminanceSource::new(image.into_raw(), width, height) else {
        return Ok(Vec::new());
    };
    let mut bitmap = BinaryBitmap::new(HybridBinarizer::new(source));
    let hints = DecodeHints { TryHarder: Some(true), ..DecodeHints::default() };
    let mut codes = Vec::new();
    for found in QrReader.decode_multiple_with_hints(&mut bitmap, &hints).unwrap_or_default() {
        let text = found.getText();
        let Some(corners) = found.getPoints().first_chunk::<3>() else { continue };
        let Some(tag) = Tag::parse(text).transpose()? else { continue };
        let corners = corners.map(|corner| to_photo(Point::new(corner.x, corner.y)));
        let side = Tag::qr_side(text.len()) as f32;
        let nearby = Affine::through(corners, side);
        codes.push(Code { tag, text: text.to_owned(), side, nearby });
    }
    Ok(codes)
}
