//! Reads the program's PDF files back.

use std::path::Path;

use lopdf::Document;

const MILLIMETRES_PER_POINT: f32 = 25.4 / 72.0;

pub struct Page {
    /// The width and the height, in whole millimetres.
    pub size: [u32; 2],
    /// The text, with one space between its words.
    pub text: String,
    /// The commands that draw the page.
    pub content: Vec<u8>,
}

pub fn pages(path: &Path) -> Vec<Page> {
    pages_in(&std::fs::read(path).unwrap())
}

pub fn pages_in(bytes: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(bytes).unwrap();
    let mut pages = Vec::new();
    for (number, id) in document.get_pages() {
        let media_box = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
        let [_, _, width, height] = &media_box.as_array().unwrap()[..] else {
            panic!("page {number} has no size");
        };
        let text = document.extract_text(&[number]).unwrap();
        pages.push(Page {
            size: [millimetres(width), millimetres(height)],
            text: text.split_whitespace().collect::<Vec<_>>().join(" "),
            content: document.get_page_content(id),
        });
    }
    pages
}

fn millimetres(points: &lopdf::Object) -> u32 {
    (points.as_float().unwrap() * MILLIMETRES_PER_POINT).round() as u32
}
