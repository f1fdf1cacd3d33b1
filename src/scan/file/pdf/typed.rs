//! Places the text of a form field or a text box that has no appearance.
//!
//! Viewers break and space lines each in their own way, which could move a mark to another cell.
//! So only one short line is placed.

use encoding_rs::WINDOWS_1252;
use hayro::hayro_syntax::object::{Dict, Object, Rect};
use hayro::kurbo::Point;

/// Fields are nested a few deep. A longer chain of parents is a loop.
const MOST_PARENTS: usize = 32;
/// The size of text in a box that states none, in points.
const DEFAULT_SIZE: f64 = 12.0;
/// In a field of one line that states none, text is sized to fill it, but no smaller than this.
const SMALLEST_SIZE: f64 = 4.0;
/// The room that viewers leave between a box and its text, in points.
const PADDING: f64 = 2.0;
/// The usual width of a letter in Helvetica, and the height of a capital, as shares of its size.
const LETTER_WIDTH: f64 = 0.6;
const CAPITAL_HEIGHT: f64 = 0.72;
/// The flag of a field whose text starts at its top.
const MULTILINE: u32 = 1 << 12;
/// The flag of a field that spreads its letters evenly.
const COMB: u32 = 1 << 24;

/// A line of text in Helvetica.
#[derive(Default)]
pub(super) struct Typed {
    /// In Windows-1252.
    pub bytes: Vec<u8>,
    pub size: f64,
    /// The left end of its baseline.
    pub start: Point,
}

impl Typed {
    /// The text of a text box, if it can be placed.
    pub fn free(annotation: &Dict) -> Option<Self> {
        let contents = annotation.get::<Object>("Contents").and_then(text_of);
        match contents {
            Some(text) => Self::at_top(annotation, &text, DEFAULT_SIZE),
            // It may have styled text instead.
            None if annotation.contains_key("RC") => None,
            None => Some(Self::default()),
        }
    }

    /// The value of a field, if it can be placed.
    pub fn in_field(field: &Dict, text: &str) -> Option<Self> {
        let flags = number(field, "Ff").unwrap_or(0.0) as u32;
        if flags & COMB != 0 && text.chars().count() > 1 {
            return None;
        }
        if flags & MULTILINE != 0 {
            return Self::at_top(field, text, DEFAULT_SIZE);
        }
        let area = field.get::<Rect>("Rect")?;
        let widest = (area.width() - 2.0 * PADDING) / (LETTER_WIDTH * text.len() as f64);
        let filling = widest.min(area.height() - 2.0 * PADDING).max(SMALLEST_SIZE);
        let mut typed = Self::at_top(field, text, filling)?;
        typed.start.y = area.y0 + (area.height() - CAPITAL_HEIGHT * typed.size) / 2.0;
        Some(typed)
    }

    fn at_top(annotation: &Dict, text: &str, unstated_size: f64) -> Option<Self> {
        let area = annotation.get::<Rect>("Rect")?;
        let (bytes, _, has_other_letters) = WINDOWS_1252.encode(text);
        let is_laid_out = text.contains(char::is_control) || text.contains("  ");
        if has_other_letters || is_laid_out || is_turned(annotation) {
            return None;
        }
        let size = stated_size(annotation).unwrap_or(unstated_size);
        let spare_width = area.width() - LETTER_WIDTH * size * bytes.len() as f64;
        if spare_width < 0.0 && bytes.len() > 1 {
            return None;
        }
        let indent = match number(annotation, "Q").unwrap_or(0.0) as u32 {
            0 => PADDING,
            1 => spare_width / 2.0,
            _ => spare_width - PADDING,
        };
        let start = Point::new(area.x0 + indent, area.y1 - PADDING - CAPITAL_HEIGHT * size);
        Some(Self { bytes: bytes.into_owned(), size, start })
    }
}

/// What was typed into a field or chosen in it, unless that is blank.
pub(super) fn field_value(field: &Dict) -> Option<String> {
    text_of(inherited(field, "V")?)
}

/// An entry of a field, or else of the nearest of its parents that has it.
pub(super) fn inherited<'a>(field: &Dict<'a>, key: &str) -> Option<Object<'a>> {
    let family = std::iter::successors(Some(field.clone()), |field| field.get::<Dict>("Parent"));
    family.take(MOST_PARENTS).find_map(|field| field.get::<Object>(key))
}

fn number(field: &Dict, key: &str) -> Option<f64> {
    Some(inherited(field, key)?.into_number()?.as_f64())
}

/// The text in an object, unless it is blank. A list has a line for each item.
fn text_of(object: Object) -> Option<String> {
    // A byte order mark overrides the encoding, as it does in PDF.
    let decoded = |bytes: &[u8]| WINDOWS_1252.decode(bytes).0.into_owned();
    let text = match object {
        Object::String(text) => decoded(text.as_bytes()),
        Object::Stream(text) => decoded(&text.decoded_data().ok()?),
        Object::Array(items) => {
            let items = items.iter::<Object>().filter_map(Object::into_string);
            items.map(|item| decoded(item.as_bytes()) + "\n").collect()
        }
        _ => return None,
    };
    Some(text.trim_end().to_owned()).filter(|text| !text.is_empty())
}

/// The size in a style such as `/Helv 12 Tf 0 g`. A size of 0 leaves it to the viewer.
fn stated_size(annotation: &Dict) -> Option<f64> {
    let style = text_of(inherited(annotation, "DA")?)?;
    let size = style.rsplit_once("Tf")?.0.split_whitespace().next_back()?;
    size.parse().ok().filter(|&size: &f64| size > 0.0 && size.is_finite())
}

fn is_turned(annotation: &Dict) -> bool {
    let of_field = annotation.get::<Dict>("MK").and_then(|look| look.get::<i32>("R"));
    annotation.get::<i32>("Rotate").or(of_field).is_some_and(|degrees| degrees % 360 != 0)
}
