//! Turns colours into the grey in which ink of any colour is dark.

use image::imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage};

use super::refusal::wrong_size;
use crate::error::Result;

pub(super) fn grey_image(width: u32, height: u32, pixels: Vec<u8>) -> Result<GrayImage> {
    GrayImage::from_raw(width, height, pixels).ok_or_else(wrong_size)
}

pub(super) fn in_grey(image: DynamicImage) -> Result<GrayImage> {
    let width = image.width();
    let height = image.height();
    let pixels = match image {
        DynamicImage::ImageLuma8(grey) => grey.into_raw(),
        DynamicImage::ImageLuma16(grey) => grey.iter().map(|deep| deep.to_be_bytes()[0]).collect(),
        DynamicImage::ImageLumaA8(grey) => {
            grey.chunks_exact(2).map(|pixel| on_white(pixel[0], pixel[1])).collect()
        }
        image if image.color().has_alpha() => {
            let on_paper = |rgba: &[u8]| on_white(lightness(rgba), rgba[3]);
            image.into_rgba8().chunks_exact(4).map(on_paper).collect()
        }
        image => image.into_rgb8().chunks_exact(3).map(lightness).collect(),
    };
    grey_image(width, height, pixels)
}

/// `DynamicImage` can do this too, but its code is not optimised in a usual build.
pub(super) fn turned(grey: GrayImage, orientation: Orientation) -> GrayImage {
    match orientation {
        Orientation::NoTransforms => grey,
        Orientation::Rotate90 => rotate90(&grey),
        Orientation::Rotate180 => rotate180(&grey),
        Orientation::Rotate270 => rotate270(&grey),
        Orientation::FlipHorizontal => flip_horizontal(&grey),
        Orientation::FlipVertical => flip_vertical(&grey),
        Orientation::Rotate90FlipH => flip_horizontal(&rotate90(&grey)),
        Orientation::Rotate270FlipH => flip_horizontal(&rotate270(&grey)),
    }
}

/// Halfway between the darkest channel and the mean, so that even yellow shows.
pub(super) fn lightness(rgb: &[u8]) -> u8 {
    let [red, green, blue] = [rgb[0], rgb[1], rgb[2]].map(u16::from);
    ((red + green + blue + 3 * red.min(green).min(blue)) / 6) as u8
}

/// What is transparent lies on white paper.
pub(super) fn on_white(lightness: u8, opacity: u8) -> u8 {
    let darkness = u16::from(u8::MAX - lightness);
    u8::MAX - (darkness * u16::from(opacity) / u16::from(u8::MAX)) as u8
}
