//! Checks that a JPEG is whole. Its decoder would fill in what is missing without a word.

use super::refusal::{check_size, cut_short};
use crate::error::Result;

/// Every marker starts with this byte, and any number of them may pad it.
const MARKER: u8 = 0xff;
const END_OF_IMAGE: u8 = 0xd9;

/// Fails if the picture is too big or cut short.
pub(super) fn check_jpeg(bytes: &[u8]) -> Result<()> {
    let frame = markers(bytes).find(|&(kind, _)| starts_frame(kind));
    if let Some((_, &[_precision, height_high, height_low, width_high, width_low, ..])) = frame {
        let width = u16::from_be_bytes([width_high, width_low]);
        let height = u16::from_be_bytes([height_high, height_low]);
        check_size(width.into(), height.into())?;
    }
    if !has_jpeg_end(bytes) {
        return Err(cut_short());
    }
    Ok(())
}

pub(super) fn has_jpeg_end(bytes: &[u8]) -> bool {
    markers(bytes).any(|(kind, _)| kind == END_OF_IMAGE)
}

/// The kind of each marker, with the bytes that follow its length. Segments are stepped over, since
/// one may hold a thumbnail with markers of its own.
fn markers(mut rest: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        loop {
            match *rest {
                [] => return None,
                [MARKER, END_OF_IMAGE, ..] => {
                    return Some((END_OF_IMAGE, std::mem::take(&mut rest)));
                }
                [MARKER, kind, high, low, ref segment @ ..] if has_length(kind) => {
                    let length = usize::from(u16::from_be_bytes([high, low]));
                    rest = rest[2..].get(length..).unwrap_or_default();
                    return Some((kind, segment));
                }
                _ => rest = &rest[1..],
            }
        }
    })
}

/// All markers have one, but for the restarts and the start and end of the image.
fn has_length(kind: u8) -> bool {
    matches!(kind, 0xc0..=0xcf | 0xda..=0xfe)
}

/// A baseline, an extended or a progressive frame: those that can be decoded.
fn starts_frame(kind: u8) -> bool {
    matches!(kind, 0xc0..=0xc2)
}
