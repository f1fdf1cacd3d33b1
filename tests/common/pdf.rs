//! Reads the program's PDF files back.

use std::path::Path;

use lopdf::{Dictionary, Document, ObjectId};

const MILLIMETRES_PER_POINT: f32 = 25.4 / 72.0;

pub struct Page {
    /// The width and the height, in whole millimetres.
    pub size: [u32; 2],
    /// The text, with one space between its words.
    pub text: String,
    /// The commands that set the text, then the paths and pictures that the page draws.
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
            content: content(&document, id),
        });
    }
    pages
}

fn content(document: &Document, page: ObjectId) -> Vec<u8> {
    let resources = entry(document, document.get_dictionary(page).unwrap(), b"Resources");
    let drawings = entry(document, resources.as_dict().unwrap(), b"XObject").as_dict().unwrap();
    let mut content = document.get_page_content(page);
    for operation in document.get_and_decode_page_content(page).unwrap().operations {
        if operation.operator == "Do" {
            let drawing = entry(document, drawings, operation.operands[0].as_name().unwrap());
            content.extend(drawing.as_stream().unwrap().decompressed_content().unwrap());
        }
    }
    content
}

fn entry<'a>(document: &'a Document, dictionary: &'a Dictionary, key: &[u8]) -> &'a lopdf::Object {
    dictionary.get_deref(key, document).unwrap()
}

fn millimetres(points: &lopdf::Object) -> u32 {
    (points.as_float().unwrap() * MILLIMETRES_PER_POINT).round() as u32
}
