//! Measures a page, and finds what is wrong with it: things that overlap, or that leave the margins.

use itertools::{Itertools, iproduct};

use crate::print::geometry::{Point, Rect};
use crate::print::page::{BORDER, LIGHT_BORDER, Page, Segment, Text, Turn};
use crate::print::photo_marks::MODULE;

/// The margin that the manual promises.
const MARGIN: f64 = 10.0;
/// The height of capitals, rounded up.
const CAPITALS_EMS: f64 = 0.72;
/// Things that overlap by less than this only touch.
const TOLERANCE: f64 = 0.01;
/// Ships and corner marks are stood for by a square of this radius at the end of each curve.
const CURVE_END_RADIUS: f64 = 0.1;

/// The first thing that is wrong with a page, if anything is.
pub fn flaw(page: &Page) -> Option<String> {
    path_in_margin(page)
        .or_else(|| text_in_margin(page))
        .or_else(|| text_on_text(page))
        .or_else(|| text_on_drawing(page))
        .or_else(|| crowded_qr_code(page))
}

fn path_in_margin(page: &Page) -> Option<String> {
    for segment in segments(page) {
        let is_inside = match segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve(.., to) => holds_point(page, to),
            Segment::Rect(rect) => holds_rect(page, rect),
            Segment::Close => true,
        };
        if !is_inside {
            return Some(format!("{segment:?} is in the margin"));
        }
    }
    None
}

fn text_in_margin(page: &Page) -> Option<String> {
    let outside = page.texts.iter().find(|text| !holds_rect(page, bounds(text)))?;
    Some(format!("{} is in the margin", outside.text))
}

fn text_on_text(page: &Page) -> Option<String> {
    for [a, b] in page.texts.iter().array_combinations() {
        if overlap(bounds(a), bounds(b)) {
            return Some(format!("{} overlaps {}", a.text, b.text));
        }
    }
    None
}

fn text_on_drawing(page: &Page) -> Option<String> {
    let drawings = [qr_modules(page), curve_ends(page)].concat();
    for text in &page.texts {
        let bounds = bounds(text);
        if drawings.iter().any(|&drawing| overlap(bounds, drawing)) {
            return Some(format!("{} overlaps a drawing", text.text));
        }
    }
    None
}

fn crowded_qr_code(page: &Page) -> Option<String> {
    const QUIET_MODULES: f64 = 4.0;
    let mut others =
        curve_ends(page).into_iter().map(|end| end.inset(CURVE_END_RADIUS)).collect_vec();
    others.extend(page.texts.iter().map(bounds));
    for (module, &other) in iproduct!(qr_modules(page), &others) {
        if overlap(module.inset(-QUIET_MODULES * MODULE), other) {
            return Some(format!("{other:?} is in the quiet zone of a QR code"));
        }
    }
    None
}

fn segments(page: &Page) -> impl Iterator<Item = Segment> {
    page.paths.iter().flat_map(|path| &path.segments).copied()
}

/// The runs of dark modules in every QR code.
fn qr_modules(page: &Page) -> Vec<Rect> {
    let mut modules = Vec::new();
    for segment in segments(page) {
        if let Segment::Rect(rect) = segment
            && rect.height == MODULE
        {
            modules.push(rect);
        }
    }
    modules
}

fn curve_ends(page: &Page) -> Vec<Rect> {
    let mut ends = Vec::new();
    for segment in segments(page) {
        if let Segment::Curve(.., end) = segment {
            ends.push(Rect::around(end, CURVE_END_RADIUS));
        }
    }
    ends
}

/// The box of a text's capitals.
fn bounds(text: &Text) -> Rect {
    let [x, y] = text.at;
    let height = CAPITALS_EMS * text.size;
    match text.turn {
        Turn::Level => Rect::new(x, y - height, text.width, height),
        Turn::Upward => Rect::new(x - height, y - text.width, height, text.width),
        Turn::UpsideDown => Rect::new(x - text.width, y, text.width, height),
    }
}

fn holds_point(page: &Page, [x, y]: Point) -> bool {
    (MARGIN..=page.width - MARGIN).contains(&x) && (MARGIN..=page.height - MARGIN).contains(&y)
}

fn holds_rect(page: &Page, rect: Rect) -> bool {
    holds_point(page, rect.top_left()) && holds_point(page, [rect.right(), rect.bottom()])
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() - TOLERANCE
        && b.x < a.right() - TOLERANCE
        && a.y < b.bottom() - TOLERANCE
        && b.y < a.bottom() - TOLERANCE
}

/// The width of each grid that is written in, which has a border.
pub fn grid_widths(page: &Page) -> Vec<f64> {
    let borders = page.paths.iter().filter(|path| [BORDER, LIGHT_BORDER].contains(&path.ink));
    let borders = borders.flat_map(|path| &path.segments);
    let width = |segment: &Segment| match segment {
        Segment::Rect(rect) => Some(rect.width),
        _ => None,
    };
    borders.filter_map(width).collect()
}

/// How far to the left and to the right the texts and the rectangles of a page reach, if it has any.
pub fn ink_span(page: &Page) -> Option<[f64; 2]> {
    let mut boxes = page.texts.iter().map(bounds).collect_vec();
    for segment in segments(page) {
        if let Segment::Rect(rect) = segment {
            boxes.push(rect);
        }
    }
    let (left, right) =
        boxes.iter().flat_map(|rect| [rect.x, rect.right()]).minmax().into_option()?;
    Some([left, right])
}
