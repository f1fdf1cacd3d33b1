//! Tells a picture from text by its first bytes.

use crate::error::{Result, refuse};

/// So many bytes tell it.
pub(crate) const PICTURE_SIGNATURE_BYTES: u64 = 12;

/// The kinds of picture file that are opened in different ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PictureKind {
    Pdf,
    Tiff,
    /// HEIC and its kin, such as AVIF.
    Heic,
    /// JPEG, PNG, GIF, WebP or BMP.
    Single,
}

impl PictureKind {
    /// The kind of a file that starts with these bytes, if it is a picture or a PDF.
    pub fn of(signature: &[u8]) -> Option<Self> {
        match signature {
            [b'%', b'P', b'D', b'F', b'-', ..] => Some(Self::Pdf),
            // In both byte orders. A plus sign is for BigTIFF.
            [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Some(Self::Tiff),
            [0, _, _, _, b'f', b't', b'y', b'p', ..] => Some(Self::Heic),
            [0xff, 0xd8, 0xff, ..]
            | [0x89, b'P', b'N', b'G', ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some(Self::Single),
            _ => None,
        }
    }
}

/// Whether a file that starts with these bytes is a picture or a PDF.
pub(crate) fn is_picture(signature: &[u8]) -> bool {
    PictureKind::of(signature).is_some()
}

/// Fails for a picture or a PDF, where only text will do.
pub(crate) fn check_not_picture(signature: &[u8]) -> Result<()> {
    match PictureKind::of(signature) {
        Some(PictureKind::Pdf) => refuse!("error-is-pdf"),
        Some(_) => refuse!("error-is-picture"),
        None => Ok(()),
    }
}
