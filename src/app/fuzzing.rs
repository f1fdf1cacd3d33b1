//! What the fuzz targets cannot reach through the public API.

use crate::formats::{Tag, sealed};
use crate::puzzle::Puzzle;

/// Reads the bytes as the digits of a code and of a QR tag, with their check characters right.
pub fn packed(bytes: &[u8]) {
    for version in ['B', 'C'] {
        let _ = sealed(version, bytes).parse::<Puzzle>();
    }
    for version in ['1', '2', '3'] {
        let _ = Tag::parse(&format!("SB{}", sealed(version, bytes)));
    }
}
