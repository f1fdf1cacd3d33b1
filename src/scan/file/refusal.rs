//! The limits and errors that all kinds of file share.

use std::io::{self, ErrorKind};

use crate::error::{Argument, Error, Result, message, refuse};
use crate::limits::MAX_PAGES;

/// A picture is decoded whole, so a bigger one is refused.
const MAX_MEGAPIXELS: usize = 64;
pub(super) const MAX_PIXELS: u64 = MAX_MEGAPIXELS as u64 * 1_000_000;
/// The biggest picture at 16 bytes to the pixel, the deepest there is. It fits in 32 bits.
pub(super) const MAX_PICTURE_BYTES: u64 = 16 * MAX_PIXELS;

pub(super) fn check_size(width: u32, height: u32) -> Result<()> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        refuse!(
            "error-picture-too-big",
            width = width as usize,
            height = height as usize,
            limit = MAX_MEGAPIXELS
        );
    }
    Ok(())
}

pub(super) fn check_page_count(pages: usize) -> Result<()> {
    if !(1..=MAX_PAGES).contains(&pages) {
        refuse!("error-scan-page-count", pages = pages, limit = MAX_PAGES);
    }
    Ok(())
}

pub(super) fn unreadable(reason: impl Into<Argument>) -> Error {
    Error::input(message!("error-picture-unreadable", reason = reason.into()))
}

pub(super) fn cut_short() -> Error {
    unreadable(message!("error-picture-cut-short"))
}

pub(super) fn wrong_size() -> Error {
    unreadable(message!("error-picture-wrong-size"))
}

/// A decoder's failure, in its own words unless it merely ran out of bytes.
pub(super) fn undecodable(error: impl std::error::Error) -> Error {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    if cause.is_some_and(|cause| cause.kind() == ErrorKind::UnexpectedEof) {
        return cut_short();
    }
    unreadable(error.to_string().trim())
}
