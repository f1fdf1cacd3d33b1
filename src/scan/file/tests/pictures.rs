//! TIFFs and single pictures. The samples are described in `tests/samples/README.md`.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, GrayImage, ImageFormat, Luma, imageops};

use super::{Scan, assert_refused, decoded};

const BLACK: u8 = 0;
/// The grey of the samples' blue ink.
const BLUE: u8 = 26;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

/// What every sample shows. It has no symmetry, and its sides fill no whole byte, block or tile.
fn pattern(ink: u8) -> GrayImage {
    GrayImage::from_fn(37, 27, |x, y| {
        let is_ink = (x / 6 + 2 * (y / 4)) % 3 == 0;
        Luma([if is_ink { ink } else { u8::MAX }])
    })
}

fn encoded(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(pattern(BLACK)).into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[track_caller]
fn assert_near(picture: &GrayImage, expected: &GrayImage, tolerance: u8, name: &str) {
    assert_eq!(picture.dimensions(), expected.dimensions(), "{name}");
    let worst = picture.iter().zip(expected.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    assert!(worst <= tolerance, "{name} is off by {worst}");
}

/// Where the link from a little-endian TIFF's first directory to the next one is.
fn first_link(file: &[u8]) -> usize {
    let directory = usize::from(u16::from_le_bytes([file[4], file[5]]));
    directory + 2 + 12 * usize::from(file[directory])
}

/// Changes the one short number of a tag in the first directory of a little-endian TIFF.
fn set_tag(file: &mut [u8], tag: u16, number: u16) {
    let entries = usize::from(u16::from_le_bytes([file[4], file[5]])) + 2..first_link(file);
    let mut entries = file[entries].chunks_mut(12);
    let entry = entries.find(|entry| entry[..2] == tag.to_le_bytes()).unwrap();
    entry[8..10].copy_from_slice(&number.to_le_bytes());
}

#[test]
fn black_and_white_tiffs_are_exact() {
    for name in [
        "group3.tif",
        "group3-2d-reversed.tif",
        "huffman.tif",
        "group4-strips.tif",
        "group4-black-is-zero.tif",
        "group4-tiles-big.tif",
        "packbits-reversed.tif",
        "grey16-big-endian.tif",
        "grey-alpha.tif",
        "turned.tif",
    ] {
        assert_near(&decoded(&sample(name), 0).unwrap(), &pattern(BLACK), 0, name);
    }
}

#[test]
fn coloured_tiffs_show_their_ink() {
    for (name, tolerance) in [
        ("palette.tif", 0),
        ("palette4.tif", 0),
        ("planar-tiles.tif", 0),
        ("cmyk.tif", 0),
        ("rgb-alpha.tif", 0),
        ("ycbcr.tif", 2),
        ("ycbcr-blocks.tif", 2),
        ("ycbcr-jpeg.tif", 40),
    ] {
        assert_near(&decoded(&sample(name), 0).unwrap(), &pattern(BLUE), tolerance, name);
    }
}

#[test]
fn deep_tiffs_are_exact() {
    let pattern = DynamicImage::from(pattern(BLACK));
    for deep in [DynamicImage::from(pattern.to_rgba16()), pattern.to_rgb32f().into()] {
        let mut file = Cursor::new(Vec::new());
        deep.write_to(&mut file, ImageFormat::Tiff).unwrap();
        assert_eq!(decoded(file.get_ref(), 0).unwrap(), pattern.to_luma8());
    }
}

#[test]
fn the_pixels_of_a_fax_come_out_square() {
    let stretched = imageops::resize(&pattern(BLACK), 37, 56, imageops::FilterType::Triangle);
    assert_eq!(decoded(&sample("fax-204x98.tif"), 0).unwrap(), stretched);
}

#[test]
fn thumbnails_are_no_pages() {
    let file = sample("two-pages-with-thumbnails.tif");
    assert_eq!(Scan::open(file.clone()).unwrap().pages(), Some(2));
    assert_eq!(decoded(&file, 0).unwrap(), pattern(BLACK));
    assert_eq!(decoded(&file, 1).unwrap(), imageops::flip_vertical(&pattern(BLACK)));
    assert_eq!(Scan::open(sample("group3.tif")).unwrap().pages(), None);
}

#[test]
fn a_broken_chain_of_pages_is_refused() {
    let mut file = sample("group3.tif");
    let link = first_link(&file);
    file.copy_within(4..8, link);
    assert_refused(&file, "the picture cannot be read");
    file[link..link + 4].copy_from_slice(&100_000_u32.to_le_bytes());
    assert_refused(&file, "cut short");
}

#[test]
fn a_tiff_of_another_kind_says_so() {
    for (tag, number, cause) in [(259, 6, "(method 6)"), (262, 8, "stores its colours")] {
        let mut file = sample("ycbcr.tif");
        set_tag(&mut file, tag, number);
        assert_refused(&file, cause);
    }
}

#[test]
fn a_fax_page_with_too_few_rows_or_too_many_pixels_is_refused() {
    for (side, cause) in [(37, "cut short"), (9000, "9000×9000, past the limit")] {
        let mut file = sample("group4-black-is-zero.tif");
        // The width, the height and the rows in a strip.
        for tag in [256, 257, 278] {
            set_tag(&mut file, tag, side);
        }
        assert_refused(&file, cause);
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_or_whole() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let mut files = Vec::from([Bmp, Gif, Jpeg, Png, Tiff, WebP].map(encoded));
    files.extend(["two-pages-with-thumbnails.tif", "ycbcr-jpeg.tif", "palette4.tif"].map(sample));
    let all_pages = |file: &[u8]| {
        let pages = Scan::open(file.to_vec()).ok()?.pages().unwrap_or(1);
        (0..pages).map(|page| decoded(file, page).ok()).collect::<Option<Vec<_>>>()
    };
    for (number, file) in files.iter().enumerate() {
        let whole = all_pages(file).unwrap();
        for length in 0..file.len() {
            let cut = all_pages(&file[..length]);
            assert!(cut.is_none_or(|cut| cut == whole), "file {number}, cut at {length}");
        }
    }
}

#[test]
fn a_tiff_with_a_byte_spoilt_never_gives_a_picture_past_the_limit() {
    for name in ["group3-2d-reversed", "group4-tiles-big", "ycbcr-blocks", "planar-tiles"] {
        let file = sample(&format!("{name}.tif"));
        for (place, byte) in itertools::iproduct!(0..file.len(), [0, 3, 0xff]) {
            let mut spoilt = file.clone();
            spoilt[place] = byte;
            let pixels = decoded(&spoilt, 0).map_or(0, |picture| picture.len());
            assert!(pixels <= 64_000_000, "{name} at {place}");
        }
    }
}

#[test]
fn the_end_of_a_thumbnail_is_not_the_end_of_a_jpeg() {
    let plain = encoded(ImageFormat::Jpeg);
    let exif = [b"Exif\0\0", &plain[..]].concat();
    let length = (exif.len() as u16 + 2).to_be_bytes();
    let file = [b"\xff\xd8\xff\xe1", &length[..], &exif, &plain[2..]].concat();
    let with_trailer = [&file[..], b"a motion photo's film"].concat();
    assert_eq!(decoded(&with_trailer, 0).unwrap(), decoded(&plain, 0).unwrap());
    assert_refused(&file[..file.len() - 20], "cut short");
}
