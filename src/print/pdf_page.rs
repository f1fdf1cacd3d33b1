//! What one page of a PDF shows, as compressed streams. Each page is made on its own, on any thread.
//!
//! The operators are written here, as a printpdf operator for each line and label would take a hundred
//! times the memory.

use std::fmt::Write as _;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Object, Stream, dictionary};

use super::page::{Page, PlacedPicture};
use super::pdf_paths::{POINTS_PER_MM, path_operators};
use super::pdf_text::{Codes, PageText};

/// With the usual level, 6, compressing is the biggest part of writing a page.
const COMPRESSION: Compression = Compression::new(2);

type Compressor = ZlibEncoder<Vec<u8>>;

/// The compressors that are not in use. Setting one up takes as long as a short stream does.
#[derive(Default)]
pub(super) struct Compressors(Mutex<Vec<Compressor>>);

impl Compressors {
    fn idle(&self) -> MutexGuard<'_, Vec<Compressor>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stream(&self, mut dictionary: Dictionary, content: &[u8]) -> Stream {
        let idle = self.idle().pop();
        let mut compressor = idle.unwrap_or_else(|| Compressor::new(Vec::new(), COMPRESSION));
        compressor.write_all(content).expect("writing to memory cannot fail");
        let mut compressed = compressor.reset(Vec::new()).expect("writing to memory cannot fail");
        self.idle().push(compressor);
        compressed.shrink_to_fit();
        dictionary.set("Filter", "FlateDecode");
        Stream::new(dictionary, compressed)
    }
}

/// A page whose text still waits for the codes of its characters.
pub(super) struct DrawnPage {
    pub width: f64,
    pub height: f64,
    pub bookmark: Option<String>,
    pub text: PageText,
    /// Its pictures, and then its paths.
    drawings: Vec<Drawing>,
}

/// The streams of a whole page.
pub(super) struct WrittenPage {
    /// It has the text, and shows each of the drawings.
    pub content: Stream,
    /// Each with the name that `content` has for it.
    pub drawings: Vec<(String, Stream)>,
}

impl DrawnPage {
    pub fn of(page: Page, compressors: &Compressors) -> Self {
        let mut drawings = Vec::with_capacity(page.pictures.len() + 1);
        for picture in &page.pictures {
            drawings.push(Drawing::of_picture(picture, page.height, compressors));
        }
        drawings.push(Drawing::of_paths(&page, compressors));
        let text = PageText::of(&page);
        Self { width: page.width, height: page.height, bookmark: page.bookmark, text, drawings }
    }

    pub fn write(self, codes: &Codes, compressors: &Compressors) -> WrittenPage {
        let mut operators = String::new();
        let mut drawings = Vec::with_capacity(self.drawings.len());
        for (index, drawing) in self.drawings.into_iter().enumerate() {
            let Drawing { stream, scale: [across, up], corner: [x, y] } = drawing;
            let name = format!("X{index}");
            writeln!(operators, "q {across} 0 0 {up} {x} {y} cm /{name} Do Q")
                .expect("writing to memory cannot fail");
            drawings.push((name, stream));
        }
        self.text.write_operators(codes, &mut operators);
        let content = compressors.stream(Dictionary::new(), operators.as_bytes());
        WrittenPage { content, drawings }
    }
}

/// A picture or a form, and its place on a page.
struct Drawing {
    stream: Stream,
    /// How much it is stretched, across and up.
    scale: [f32; 2],
    /// Where its bottom left corner goes, in points from the page's.
    corner: [f32; 2],
}

impl Drawing {
    fn of_picture(placed: &PlacedPicture, page_height: f64, compressors: &Compressors) -> Self {
        let PlacedPicture { area, picture } = placed;
        let dictionary = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "ColorSpace" => "DeviceGray",
            "BitsPerComponent" => u8::BITS,
            "Width" => picture.width as i64,
            "Height" => picture.height() as i64,
        };
        Self {
            stream: compressors.stream(dictionary, &picture.pixels),
            scale: [area.width, area.height].map(points),
            corner: [area.x, page_height - area.bottom()].map(points),
        }
    }

    /// All the paths of a page, as one form.
    fn of_paths(page: &Page, compressors: &Compressors) -> Self {
        let bounds = [0.0, 0.0, page.width, page.height].map(|length| Object::Real(points(length)));
        let dictionary = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Form",
            "BBox" => Vec::from(bounds),
            "Resources" => Dictionary::new(),
        };
        let stream = compressors.stream(dictionary, path_operators(page).as_bytes());
        Self { stream, scale: [1.0; 2], corner: [0.0; 2] }
    }
}

fn points(length: f64) -> f32 {
    (length * POINTS_PER_MM) as f32
}
