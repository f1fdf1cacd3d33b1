//! Follows a TIFF's chain of directories, and tells its pages from its thumbnails.

use std::collections::HashSet;
use std::io::Cursor;

use tiff::decoder::{Decoder, IfdDecoder};
use tiff::tags::{IfdPointer, Tag};

use crate::error::{Result, message, refuse};
use crate::limits::MAX_PAGES;
use crate::scan::file::refusal::{undecodable, unreadable};

/// Each page may come with a mask and a few thumbnails.
const MAX_DIRECTORIES: usize = 8 * MAX_PAGES;
/// The bits of `NewSubfileType` for a smaller copy of another picture, and for its mask.
const REDUCED_OR_MASK: u32 = 0b101;
/// A smaller copy, in the older `SubfileType`.
const OLD_REDUCED: u32 = 2;

/// Where the directory of each page is.
pub(super) fn pages(file: &[u8]) -> Result<Vec<IfdPointer>> {
    let mut decoder = Decoder::new(Cursor::new(file)).map_err(undecodable)?;
    let first = decoder.ifd_pointer();
    let mut pages = Vec::new();
    let mut seen = HashSet::new();
    let mut next = first;
    while let Some(place) = next {
        if !seen.insert(place.0) || seen.len() > MAX_DIRECTORIES {
            return Err(unreadable(message!("error-picture-broken-pages")));
        }
        let Ok(directory) = decoder.read_directory(place) else {
            refuse!("error-scan-cut-short");
        };
        if is_page(&mut decoder.read_directory_tags(&directory)) {
            pages.push(place);
        }
        next = directory.next();
    }
    // A smaller copy that was saved without its original is the picture.
    if pages.is_empty() {
        pages.extend(first);
    }
    Ok(pages)
}

fn is_page(tags: &mut IfdDecoder) -> bool {
    let mut number = |tag| tags.get_tag_unsigned::<u32>(tag).unwrap_or(0);
    number(Tag::NewSubfileType) & REDUCED_OR_MASK == 0 && number(Tag::SubfileType) != OLD_REDUCED
}
