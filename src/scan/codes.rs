//! Finds the QR codes of a page, and with each a first guess at where its grid lies.

use image::GrayImage;
use image::imageops::thumbnail;
use rxing::common::HybridBinarizer;
use rxing::multi::MultipleBarcodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BinaryBitmap, DecodeHints, Luma8LuminanceSource};

use super::photo::{Photo, Point};
use super::plane::{Plane, quantile};
use crate::error::Result;
use crate::formats::Tag;

/// The longer side at which a photo is searched first: enough for a whole page, and quick.
const QUICK_SIDE: u32 = 2300;

/// Takes modules, from the top left of a QR code, to pixels; right only near the code.
#[derive(Clone, Copy)]
pub(super) struct Affine {
    origin: Point,
    right: Point,
    down: Point,
}

impl Affine {
    /// Through three corners of a code that has `side` modules. The fourth has no finder pattern,
    /// and is less sure.
    fn through([top_left, top_right, bottom_left]: [Point; 3], side: f32) -> Self {
        let step = |to: Point| [0, 1].map(|axis| (to[axis] - top_left[axis]) / side);
        Self { origin: top_left, right: step(top_right), down: step(bottom_left) }
    }

    #[inline]
    pub fn at(&self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + x * self.right[axis] + y * self.down[axis])
    }

    /// Pixels to the module.
    pub fn scale(&self) -> f32 {
        (self.right[0] * self.down[1] - self.right[1] * self.down[0]).abs().sqrt()
    }
}

pub(super) struct Code {
    pub tag: Tag,
    pub text: String,
    /// The modules along one side.
    pub side: f32,
    pub near: Affine,
}

impl Code {
    /// The centres of the finder patterns, in modules.
    pub fn finders(&self) -> [Point; 3] {
        [[3.5, self.side - 3.5], [3.5, 3.5], [self.side - 3.5, 3.5]]
    }
}

/// Our codes in an image; `to_photo` takes its pixels to those of the photo.
fn decode(image: GrayImage, to_photo: impl Fn(Point) -> Point) -> Result<Vec<Code>> {
    let (hints, (width, height)) =
        (DecodeHints { TryHarder: Some(true), ..DecodeHints::default() }, image.dimensions());
    let Ok(source) = Luma8LuminanceSource::new(image.into_raw(), width, height) else {
        return Ok(Vec::new());
    };
    let found = QrReader
        .decode_multiple_with_hints(&mut BinaryBitmap::new(HybridBinarizer::new(source)), &hints)
        .unwrap_or_default();
    let code = |result: &rxing::RXingResult| {
        let (text, points) = (result.getText(), result.getPoints().first_chunk::<3>()?);
        let side = Tag::qr_side(text.len()) as f32;
        let near = Affine::through(points.map(|point| to_photo([point.x, point.y])), side);
        Some(Tag::parse(text)?.map(|tag| Code { tag, text: text.to_owned(), side, near }))
    };
    found.iter().filter_map(code).collect()
}

/// Evens the light of a plane and sharpens it, for a code that did not read as it was.
fn crisp(plane: &Plane, module: f32) -> GrayImage {
    let dark = plane.darkness((6.0 * module) as usize);
    let soft = dark.smoothed().smoothed();
    let deepest = quantile(dark.values.iter().step_by(3).copied(), 0.995).max(0.1);
    let pixels = dark.values.iter().zip(&soft.values).map(|(dark, soft)| {
        (255.0 * (1.0 - (2.2 * dark - 1.2 * soft) / deepest)).clamp(0.0, 255.0) as u8
    });
    GrayImage::from_raw(plane.width as u32, plane.height as u32, pixels.collect())
        .unwrap_or_default()
}

/// The codes that read at the first scale at which any does.
pub(super) fn find(photo: &Photo) -> Result<Vec<Code>> {
    let (width, height) = photo.0.dimensions();
    let quick = (QUICK_SIDE as f32 / width.max(height) as f32).min(1.0);
    for (scale, sharpen) in [
        (quick, false),
        (quick, true),
        (1.5 * quick, false),
        (0.6 * quick, false),
        (1.5 * quick, true),
    ] {
        let [across, down] = [width, height].map(|side| (side as f32 * scale) as u32);
        if across.min(down) < 30 {
            continue;
        }
        let image = if scale > 0.5 || sharpen {
            let plane = Plane::sampled(
                across as usize,
                down as usize,
                if scale < 0.9 { 2 } else { 1 },
                |[x, y]| photo.at([x / scale, y / scale]),
            );
            if sharpen {
                crisp(&plane, 5.0)
            } else {
                GrayImage::from_raw(
                    across,
                    down,
                    plane.values.iter().map(|&value| value as u8).collect(),
                )
                .unwrap_or_default()
            }
        } else {
            thumbnail(&photo.0, across, down)
        };
        let codes = decode(image, |point| point.map(|length| length / scale))?;
        if !codes.is_empty() {
            return Ok(codes);
        }
    }
    Ok(Vec::new())
}

/// Looks again, closely, where a code should be. `place` takes modules from its corner to pixels.
pub(super) fn find_near(photo: &Photo, place: &dyn Fn(Point) -> Point) -> Option<Code> {
    const BEFORE: f32 = 24.0;
    const SPAN: f32 = 90.0;
    [(5.0, false), (5.0, true), (4.0, true), (7.0, true)].into_iter().find_map(
        |(module, sharpen): (f32, bool)| {
            let (side, to_photo) = ((SPAN * module) as usize, |point: Point| {
                place(point.map(|length| length / module - BEFORE))
            });
            let plane = Plane::sampled(side, side, 2, |point| photo.at(to_photo(point)));
            let image = if sharpen {
                crisp(&plane, module)
            } else {
                GrayImage::from_raw(
                    side as u32,
                    side as u32,
                    plane.values.iter().map(|&value| value as u8).collect(),
                )?
            };
            decode(image, to_photo).ok()?.pop()
        },
    )
}
