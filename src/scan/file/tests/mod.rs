//! Files of each kind, and the pictures that they must give.

mod pdfs;
mod pictures;

use image::GrayImage;

use super::Scan;
use crate::error::Result;

fn decoded(file: &[u8], page: usize) -> Result<GrayImage> {
    Ok(Scan::open(file.to_vec())?.photo(page)?.image)
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let Err(error) = decoded(file, 0) else { panic!("read, despite: {cause}") };
    assert!(error.to_string().contains(cause), "{error}");
}
