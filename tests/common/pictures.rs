//! Pictures that are hard to read, each spoilt in one way.

use std::io::Cursor;
use std::path::Path;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::imageops;
use image::{GrayImage, ImageFormat, Luma};
use itertools::iproduct;

use super::{Desk, in_project};

const PAPER: Luma<u8> = Luma([255]);
const INK: Luma<u8> = Luma([0]);

/// The top left corner of the fleet's grid in `sheet.png`, in pixels.
const GRID_LEFT: u32 = 86;
const GRID_TOP: u32 = 182;
/// The side of one of its cells.
const CELL: u32 = 64;

/// A game sheet with a legal fleet drawn on it.
pub fn sheet() -> GrayImage {
    image::open(in_project("tests/frozen/sheet.png")).unwrap().into_luma8()
}

/// The first page of a PDF, with `scale` pixels to the point.
fn scanned(file: &Path, scale: f32) -> GrayImage {
    let pdf = Pdf::new(std::fs::read(file).unwrap()).unwrap();
    let pixmap = hayro::render(
        &pdf.pages()[0],
        &RenderCache::new(),
        &InterpreterSettings::default(),
        &RenderSettings::default(),
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    let reds = pixmap.data_as_u8_slice().iter().step_by(4).copied().collect();
    GrayImage::from_raw(pixmap.width().into(), pixmap.height().into(), reds).unwrap()
}

pub fn encoded(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(picture: &GrayImage) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

pub fn blank_paper() -> Vec<u8> {
    png(&GrayImage::from_pixel(400, 300, PAPER))
}

/// A page of four unsolved puzzles, with the QR code of its first puzzle covered.
pub fn one_code_covered() -> Vec<u8> {
    let mut page = scanned(&in_project("tests/frozen/puzzle-page.pdf"), 3.0);
    let cover = GrayImage::from_pixel(220, 220, PAPER);
    imageops::replace(&mut page, &cover, 660, 1000);
    png(&page)
}

/// The sheet without its first three rows, and so without two of its corner marks.
pub fn cut_off() -> Vec<u8> {
    let sheet = sheet();
    let top = GRID_TOP + 3 * CELL;
    png(&imageops::crop_imm(&sheet, 0, top, sheet.width(), sheet.height() - top).to_image())
}

/// A sheet of 30×30 cells from so far away that its code reads, but a cell has only 13 pixels.
pub fn too_small() -> Vec<u8> {
    let desk = Desk::new();
    desk.run("sheet --size 30 --fleet 2").expect(0);
    png(&scanned(&desk.path("sheet.pdf"), 1.1))
}

/// The sheet with its grid out of focus. The code and the corner marks stay sharp.
pub fn blurred() -> Vec<u8> {
    let mut sheet = sheet();
    let grid = imageops::crop_imm(&sheet, GRID_LEFT, GRID_TOP, 10 * CELL, 10 * CELL).to_image();
    let blurred = imageops::fast_blur(&grid, 20.0);
    imageops::replace(&mut sheet, &blurred, GRID_LEFT.into(), GRID_TOP.into());
    png(&sheet)
}

/// The sheet with a single stroke across the empty cell E9.
pub fn stray_stroke() -> Vec<u8> {
    let mut sheet = sheet();
    let left = GRID_LEFT + 4 * CELL;
    let top = GRID_TOP + 8 * CELL;
    let pen = GrayImage::from_pixel(3, 3, INK);
    for step in 12..CELL - 12 {
        imageops::replace(&mut sheet, &pen, (left + step).into(), (top + step).into());
    }
    png(&sheet)
}

/// The sheet with nothing but these rows in its grid, in which `x` is a cross and `o` a ring.
pub fn crosses_and_rings(rows: &[String]) -> Vec<u8> {
    let mut sheet = sheet();
    for (x, y) in iproduct!(2..10 * CELL - 2, 2..10 * CELL - 2) {
        let from_middle = |pixel: u32| (pixel % CELL) as f32 - CELL as f32 / 2.0;
        let across = from_middle(x);
        let down = from_middle(y);
        let is_inked = match rows[(y / CELL) as usize].as_bytes()[(x / CELL) as usize] {
            b'x' => (across.abs() - down.abs()).abs() < 2.0 && across.abs() < 22.0,
            b'o' => (across.hypot(down) - 15.0).abs() < 1.5,
            _ => false,
        };
        let is_line = x % CELL == 0 || y % CELL == 0;
        sheet.put_pixel(GRID_LEFT + x, GRID_TOP + y, if is_inked || is_line { INK } else { PAPER });
    }
    png(&sheet)
}

/// The first half of a file of the sheet.
pub fn cut_short(format: ImageFormat) -> Vec<u8> {
    let mut file = encoded(&sheet(), format);
    file.truncate(file.len() / 2);
    file
}

/// A PNG whose header claims 9000×8000 pixels, which is 72 megapixels.
pub fn too_many_pixels() -> Vec<u8> {
    let mut file = blank_paper();
    // The header's chunk has its type at 12, its width at 16, its height at 20 and its CRC at 29.
    file[16..20].copy_from_slice(&9000_u32.to_be_bytes());
    file[20..24].copy_from_slice(&8000_u32.to_be_bytes());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
    file
}

pub const DAMAGED_PDF: &[u8] = b"%PDF-1.7\nand nothing more\n";

/// The start of an iPhone's photo.
pub const HEIC: &[u8] = b"\0\0\0\x18ftypheic";
