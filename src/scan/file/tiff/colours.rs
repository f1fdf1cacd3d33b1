//! Decodes a page of a TIFF to grey, in whichever way it stores its colours.

use std::io::Cursor;

use image::GrayImage;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{CompressionMethod, PhotometricInterpretation as Colours, Tag};

use super::page::Page;
use crate::error::{Result, refuse};
use crate::scan::file::grey::{grey_image, lightness, on_white};
use crate::scan::file::picture;
use crate::scan::file::refusal::{undecodable, wrong_size};

/// The `PlanarConfiguration` in which each channel is stored apart.
const SEPARATE_PLANES: u32 = 2;
/// Unless a page says otherwise, a block of two pixels by two shares its Cb and Cr.
const DEFAULT_BLOCK: (u32, u32) = (2, 2);

pub(super) fn decode(page: Page) -> Result<GrayImage> {
    check_compression(page.compression())?;
    let colours = page.number(Tag::PhotometricInterpretation);
    let colours = colours.and_then(|number| Colours::from_u16(number.try_into().ok()?));
    let samples = page.number(Tag::SamplesPerPixel).unwrap_or(1);
    let bits = page.number(Tag::BitsPerSample).unwrap_or(1);
    match (colours, samples, bits) {
        (Some(Colours::RGBPalette), 1, 1 | 2 | 4 | 8) => {
            let shades = palette(page.numbers(Tag::ColorMap), bits)?;
            indexed(page, bits, &shades)
        }
        (Some(Colours::BlackIsZero), 1, 1 | 2 | 4) => indexed(page, bits, &even_shades(bits)),
        (Some(Colours::WhiteIsZero), 1, 1 | 2 | 4) => {
            let mut shades = even_shades(bits);
            shades.reverse();
            indexed(page, bits, &shades)
        }
        (Some(Colours::BlackIsZero), 2, 8) => {
            pixel_by_pixel(page, |[grey, opacity]| on_white(grey, opacity))
        }
        (Some(Colours::YCbCr), 3, 8) => ycbcr(page),
        (Some(Colours::BlackIsZero | Colours::WhiteIsZero | Colours::RGB | Colours::CMYK), ..) => {
            picture::decode(&page.into_file())
        }
        _ => refuse!("error-picture-tiff-colours"),
    }
}

fn check_compression(method: CompressionMethod) -> Result<()> {
    use CompressionMethod::{Deflate, LZW, ModernJPEG, None, OldDeflate, PackBits};
    if !matches!(method, None | LZW | ModernJPEG | Deflate | OldDeflate | PackBits) {
        refuse!("error-picture-tiff-compression", method = usize::from(method.to_u16()));
    }
    Ok(())
}

/// The samples of a page as they are stored. The library leaves those of a grey page alone.
fn samples(mut page: Page) -> Result<Vec<u8>> {
    page.set(Tag::PhotometricInterpretation, Colours::BlackIsZero.to_u16());
    let decoder = Decoder::new(Cursor::new(page.into_file())).map_err(undecodable)?;
    let mut samples = DecodingResult::U8(Vec::new());
    let mut decoder = decoder.with_limits(Limits::unlimited());
    decoder.read_image_to_buffer(&mut samples).map_err(undecodable)?;
    match samples {
        DecodingResult::U8(samples) => Ok(samples),
        _ => refuse!("error-picture-tiff-colours"),
    }
}

/// The greys from black to white that so many bits can tell apart.
fn even_shades(bits: u32) -> Vec<u8> {
    let white = (1 << bits) - 1;
    (0..=white).map(|shade: u32| (shade * u32::from(u8::MAX) / white) as u8).collect()
}

/// The grey of each colour in a map, which lists all the reds, then the greens, then the blues.
fn palette(map: &[u32], bits: u32) -> Result<Vec<u8>> {
    let colours = 1 << bits;
    if map.len() != 3 * colours {
        refuse!("error-picture-tiff-colours");
    }
    // They should have 16 bits, but some programs write 8.
    let shift = if map.iter().all(|&level| level <= u8::MAX.into()) { 0 } else { 8 };
    let rgb = |colour| [0, 1, 2].map(|channel| (map[channel * colours + colour] >> shift) as u8);
    Ok((0..colours).map(|colour| lightness(&rgb(colour))).collect())
}

/// A page whose pixels are places in `shades`. Each row starts a new byte.
fn indexed(page: Page, bits: u32, shades: &[u8]) -> Result<GrayImage> {
    let (width, height) = page.size();
    let samples = samples(page)?;
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for row in samples.chunks_exact((width * bits).div_ceil(8) as usize) {
        for column in 0..width {
            let first_bit = column * bits;
            let byte = row[first_bit as usize / 8];
            let place = byte << (first_bit % 8) >> (8 - bits);
            pixels.push(shades[usize::from(place)]);
        }
    }
    grey_image(width, height, pixels)
}

/// A page with a byte for each channel of each pixel.
fn pixel_by_pixel<const CHANNELS: usize>(
    page: Page,
    grey: impl Fn([u8; CHANNELS]) -> u8,
) -> Result<GrayImage> {
    let (width, height) = page.size();
    let count = width as usize * height as usize;
    let (pixel_step, channel_step) = if is_planar(&page) { (1, count) } else { (CHANNELS, 1) };
    let samples = samples(page)?;
    if samples.len() != count * CHANNELS {
        return Err(wrong_size());
    }
    let channels = |pixel: usize| {
        std::array::from_fn(|channel| samples[pixel * pixel_step + channel * channel_step])
    };
    grey_image(width, height, (0..count).map(channels).map(grey).collect())
}

fn is_planar(page: &Page) -> bool {
    page.number(Tag::PlanarConfiguration) == Some(SEPARATE_PLANES)
}

fn ycbcr(page: Page) -> Result<GrayImage> {
    let block = match *page.numbers(Tag::ChromaSubsampling) {
        [across, down] => (across, down),
        _ => DEFAULT_BLOCK,
    };
    // A JPEG's decoder gives each pixel a Cb and a Cr of its own.
    let is_whole_jpeg = page.compression() == CompressionMethod::ModernJPEG && !is_planar(&page);
    if block == (1, 1) || is_whole_jpeg {
        return pixel_by_pixel(page, ycbcr_lightness);
    }
    let is_predicted = page.number(Tag::Predictor) > Some(1);
    if !matches!(block, (1 | 2 | 4, 1 | 2 | 4)) || is_planar(&page) || is_predicted {
        refuse!("error-picture-tiff-colours");
    }
    ycbcr_in_blocks(page, block)
}

/// A page of blocks that each hold the Y of their pixels, row by row, and then one Cb and one Cr.
fn ycbcr_in_blocks(mut page: Page, (across, down): (u32, u32)) -> Result<GrayImage> {
    let (width, height) = page.size();
    let block_bytes = across * down + 2;
    // Restated as a grey page, it has a row for each row of blocks and a pixel for each byte.
    page.set(Tag::SamplesPerPixel, 1_u32);
    page.set(Tag::BitsPerSample, u8::BITS);
    for tag in [Tag::ImageWidth, Tag::TileWidth] {
        if let Some(pixels) = page.number(tag) {
            page.set(tag, pixels.div_ceil(across).saturating_mul(block_bytes));
        }
    }
    for tag in [Tag::ImageLength, Tag::TileLength, Tag::RowsPerStrip] {
        if let Some(rows) = page.number(tag) {
            page.set(tag, rows.div_ceil(down));
        }
    }
    let samples = samples(page)?;
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for y in 0..height {
        for x in 0..width {
            let start = (y / down * width.div_ceil(across) + x / across) * block_bytes;
            let block = part(&samples, start, block_bytes).ok_or_else(wrong_size)?;
            let (lumas, chroma) = block.split_at(block.len() - 2);
            let luma = lumas[(y % down * across + x % across) as usize];
            pixels.push(ycbcr_lightness([luma, chroma[0], chroma[1]]));
        }
    }
    grey_image(width, height, pixels)
}

fn part(samples: &[u8], start: u32, length: u32) -> Option<&[u8]> {
    samples.get(start as usize..)?.get(..length as usize)
}

fn ycbcr_lightness([luma, cb, cr]: [u8; 3]) -> u8 {
    /// The Cb and Cr of grey.
    const NEUTRAL: f32 = 128.0;
    /// What Cb and Cr add to red, green and blue, by ITU-R BT.601.
    const WEIGHTS: [(f32, f32); 3] = [(0.0, 1.402), (-0.344, -0.714), (1.772, 0.0)];
    let channel = |(of_cb, of_cr): (f32, f32)| {
        f32::from(luma) + of_cb * (f32::from(cb) - NEUTRAL) + of_cr * (f32::from(cr) - NEUTRAL)
    };
    lightness(&WEIGHTS.map(|weights| channel(weights) as u8))
}
