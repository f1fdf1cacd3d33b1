//! Decodes a file that holds one picture.

use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::grey::{in_grey, turned};
use super::jpeg::check_jpeg;
use super::refusal::{MAX_PIXELS, check_size, cut_short, undecodable};
use crate::error::{Error, Result};

/// A GIF's frame may be bigger than the picture that it lies on. It takes four bytes to the pixel.
const MAX_GIF_FRAME_BYTES: u64 = 4 * MAX_PIXELS;

/// The picture, turned as the file says that it should be.
pub(super) fn decode(bytes: &[u8]) -> Result<GrayImage> {
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(undecodable)?;
    let mut limits = Limits::no_limits();
    match reader.format() {
        Some(ImageFormat::Jpeg) => check_jpeg(bytes)?,
        Some(ImageFormat::Gif) => limits.max_alloc = Some(MAX_GIF_FRAME_BYTES),
        _ => {}
    }
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let decoded = DynamicImage::from_decoder(decoder).map_err(failure)?;
    Ok(turned(in_grey(decoded)?, orientation))
}

fn failure(error: ImageError) -> Error {
    match error {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => cut_short(),
        error => undecodable(error),
    }
}
