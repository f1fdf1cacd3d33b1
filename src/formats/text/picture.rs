//! Tells a picture from text by its first bytes.

use crate::error::{Result, refuse};

/// So many bytes tell it.
pub(crate) const PICTURE_SIGNATURE_BYTES: u64 = 12;

const PDF: &[u8] = b"%PDF-";
/// JPEG, PNG, TIFF in both byte orders, and GIF in both versions.
const PICTURES: [&[u8]; 6] =
    [b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF87a", b"GIF89a"];

/// Whether a file that starts with these bytes is a picture or a PDF.
pub(crate) fn is_picture(signature: &[u8]) -> bool {
    let is_webp = signature.starts_with(b"RIFF") && signature.get(8..12) == Some(b"WEBP");
    let is_heic = signature.get(4..8) == Some(b"ftyp") && signature.starts_with(b"\0");
    let is_bitmap = signature.starts_with(b"BM") && signature.get(6..10) == Some(&[0; 4]);
    is_webp
        || is_heic
        || is_bitmap
        || PICTURES.iter().chain([&PDF]).any(|start| signature.starts_with(start))
}

/// Fails for a picture or a PDF, where only text will do.
pub(crate) fn check_not_picture(signature: &[u8]) -> Result<()> {
    if signature.starts_with(PDF) {
        refuse!("error-is-pdf");
    }
    if is_picture(signature) {
        refuse!("error-is-picture");
    }
    Ok(())
}
