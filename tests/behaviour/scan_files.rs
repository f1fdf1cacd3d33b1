//! The kinds of file that copiers and viewers make, through the real program.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use serde_json::json;
use tiff::encoder::{TiffEncoder, colortype};

use crate::common::{Desk, assert_contains, column, in_project, pictures};

/// A TIFF that has the sheet on each of its pages.
fn tiff_of(pages: usize) -> Vec<u8> {
    let sheet = pictures::sheet();
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new_big(&mut file).unwrap();
    for _ in 0..pages {
        encoder.write_image::<colortype::Gray8>(sheet.width(), sheet.height(), &sheet).unwrap();
    }
    file.into_inner()
}

#[test]
fn only_a_tiff_of_several_pages_numbers_them() {
    let desk = Desk::new();
    desk.write("one.tif", tiff_of(1));
    desk.write("two.tif", tiff_of(2));
    let verdicts = desk.run("verify one.tif two.tif --json").expect(0).items();
    let names = ["one.tif", "two.tif p.1", "two.tif p.2"];
    assert_eq!(column(&verdicts, "file"), names.map(|name| json!(name)));
}

#[test]
fn bmp_and_gif_are_found_in_a_folder() {
    let desk = Desk::new();
    let sheet = DynamicImage::from(pictures::sheet()).into_rgb8();
    for (name, format) in [("class/a.bmp", ImageFormat::Bmp), ("class/b.gif", ImageFormat::Gif)] {
        let mut file = Cursor::new(Vec::new());
        sheet.write_to(&mut file, format).unwrap();
        desk.write(name, file.into_inner());
    }
    let verdicts = desk.run("verify class --json").expect(0).items();
    assert_eq!(column(&verdicts, "legal"), [json!(true), json!(true)]);
}

#[test]
fn a_pdf_cut_within_its_update_gets_no_verdict() {
    let desk = Desk::new();
    let blank = std::fs::read(in_project("tests/frozen/puzzle-page.pdf")).unwrap();
    desk.write("cut.pdf", [&blank[..], b"\n90 0 obj\n<< /Subtype /Ink /InkList [[1"].concat());
    assert_contains(&desk.run("verify cut.pdf").expect(2).err, "cut.pdf: the file is cut short");
}
