//! The paths of a page as the operators of a PDF content stream.

use std::fmt::{self, Write};

use super::geometry::Point;
use super::page::{DASH, DASH_GAP, Ink, Page, Path, Segment};

pub(super) const POINTS_PER_MM: f64 = 72.0 / 25.4;
/// Lengths are written as whole numbers of this many units to the millimetre.
const UNITS_PER_MM: f64 = 100.0;
/// A little more than a page of puzzles takes for each segment, so that its text is not moved as it grows.
const SEGMENT_BYTES: usize = 24;
/// Fewer rectangles than this are not worth a lattice of their own.
const FEWEST_TILES: usize = 16;
/// In squares of a lattice: far more than arithmetic loses, and far less than can be seen.
const ROUNDING_ERROR: f64 = 1e-6;

pub(super) fn path_operators(page: &Page) -> String {
    let segments: usize = page.paths.iter().map(|path| path.segments.len()).sum();
    let mut out = String::with_capacity(SEGMENT_BYTES * segments);
    write_page(&mut out, page).expect("writing to memory cannot fail");
    out
}

fn write_page(out: &mut String, page: &Page) -> fmt::Result {
    // `cm` makes lengths count in units from the top left, and `1 j` rounds the corners of lines.
    let unit = POINTS_PER_MM / UNITS_PER_MM;
    let top = page.height * POINTS_PER_MM;
    writeln!(out, "{unit:.7} 0 0 -{unit:.7} 0 {top:.3} cm 1 j")?;
    for path in &page.paths {
        write_path(out, path)?;
    }
    Ok(())
}

fn write_path(out: &mut String, path: &Path) -> fmt::Result {
    match path.ink {
        Ink::Fill(grey) => write!(out, "{} g ", rounded_grey(grey))?,
        Ink::Stroke(grey, width) => {
            write!(out, "{} G {} w [] 0 d ", rounded_grey(grey), units(width))?
        }
        Ink::Dashed(width) => {
            write!(out, "0 G {} w [{} {}] 0 d ", units(width), units(DASH), units(DASH_GAP))?;
        }
    }
    if let Some(tiles) = Tiles::of(path) {
        tiles.write(out);
        return Ok(());
    }
    let paint = match path.ink {
        Ink::Fill(_) => "f",
        Ink::Stroke(..) | Ink::Dashed(_) => "S",
    };
    let outlines =
        path.segments.chunk_by(|_, next| !matches!(next, Segment::Move(_) | Segment::Rect(_)));
    let mut straight = Vec::new();
    for outline in outlines {
        let is_curved = outline.iter().any(|segment| matches!(segment, Segment::Curve(..)));
        match outline[0] {
            Segment::Move(start) if is_curved => write_from_start(out, outline, start, paint),
            _ => straight.extend(outline),
        }
    }
    if !straight.is_empty() {
        for segment in straight {
            write_segment(out, segment, [0.0; 2]);
        }
        out.push_str(paint);
    }
    writeln!(out)
}

/// Paints an outline on its own, counted from its start. So a sign that a page has many of is the same
/// bytes each time, which compress well and quickly. No layout cuts a hole by one outline in another.
fn write_from_start(out: &mut String, outline: &[Segment], start: Point, paint: &str) {
    out.push_str("q 1 0 0 1 ");
    write_operator(out, start.map(units), "cm ");
    for &segment in outline {
        write_segment(out, segment, start);
    }
    out.extend([paint, " Q "]);
}

/// A fill of many rectangles on one lattice of squares, such as a QR code. Counted in squares, it
/// takes half the bytes.
struct Tiles {
    origin: Point,
    /// The side of a square.
    side: f64,
    /// The left, top, width and height of each rectangle.
    rects: Vec<[i64; 4]>,
}

impl Tiles {
    fn of(path: &Path) -> Option<Self> {
        let (Ink::Fill(_), Some(Segment::Rect(first))) = (path.ink, path.segments.first()) else {
            return None;
        };
        if path.segments.len() < FEWEST_TILES {
            return None;
        }
        let side = units(first.height) as f64 / UNITS_PER_MM;
        let mut rects = Vec::with_capacity(path.segments.len());
        for segment in &path.segments {
            let Segment::Rect(rect) = segment else { return None };
            let squares =
                [rect.x - first.x, rect.y - first.y, rect.width, rect.height].map(|it| it / side);
            let whole = squares.map(nearest);
            let is_whole =
                |(&squares, whole): (&f64, i64)| (squares - whole as f64).abs() < ROUNDING_ERROR;
            if !squares.iter().zip(whole).all(is_whole) {
                return None;
            }
            rects.push(whole);
        }
        Some(Self { origin: first.top_left(), side, rects })
    }

    fn write(&self, out: &mut String) {
        let side = units(self.side);
        let [x, y] = self.origin.map(units);
        out.push_str("q ");
        write_operator(out, [side, 0, 0, side, x, y], "cm ");
        for &rect in &self.rects {
            write_operator(out, rect, "re ");
        }
        out.push_str("f Q\n");
    }
}

fn write_segment(out: &mut String, segment: Segment, [left, top]: Point) {
    let from_origin = |[x, y]: Point| [x - left, y - top].map(units);
    match segment {
        Segment::Move(to) => write_operator(out, from_origin(to), "m "),
        Segment::Line(to) => write_operator(out, from_origin(to), "l "),
        Segment::Curve(first, second, to) => {
            write_operator(out, from_origin(first), "");
            write_operator(out, from_origin(second), "");
            write_operator(out, from_origin(to), "c ");
        }
        Segment::Rect(rect) => {
            write_operator(out, from_origin(rect.top_left()), "");
            write_operator(out, [rect.width, rect.height].map(units), "re ");
        }
        Segment::Close => out.push_str("h "),
    }
}

/// A page has thousands of these, and `write!` would take several times as long.
fn write_operator<const N: usize>(out: &mut String, operands: [i64; N], operator: &str) {
    for operand in operands {
        out.push_str(itoa::Buffer::new().format(operand));
        out.push(' ');
    }
    out.push_str(operator);
}

/// Rounding first is quicker than a format with two decimals.
fn rounded_grey(grey: f64) -> f32 {
    nearest(grey * 100.0) as f32 / 100.0
}

fn units(length: f64) -> i64 {
    nearest(length * UNITS_PER_MM)
}

/// `f64::round` is a slow call on most processors, where this is two instructions.
fn nearest(number: f64) -> i64 {
    (number + 0.5_f64.copysign(number)) as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::geometry::Rect;

    fn operators(last: Rect) -> String {
        let square = |step| Rect::new(10.0 + 0.6 * step as f64, 20.0, 0.6, 0.6);
        let segments = (0..FEWEST_TILES).map(square).chain([last]).map(Segment::Rect).collect();
        let mut out = String::new();
        write_path(&mut out, &Path { ink: Ink::Fill(0.0), segments }).unwrap();
        out
    }

    #[test]
    fn a_curved_outline_is_the_same_wherever_it_lies() {
        let arch = |x: f64| {
            [Segment::Move([x, 5.0]), Segment::Curve([x, 4.0], [x + 2.0, 4.0], [x + 2.0, 5.0])]
        };
        let line = [Segment::Move([1.0, 1.0]), Segment::Line([2.0, 1.0])];
        let segments = [arch(10.0), line, arch(20.5)].concat();
        let mut out = String::new();
        write_path(&mut out, &Path { ink: Ink::Stroke(0.0, 0.5), segments }).unwrap();
        let at = |x| format!("q 1 0 0 1 {x} 500 cm 0 0 m 0 -100 200 -100 200 0 c S Q ");
        assert_eq!(out, format!("0 G 50 w [] 0 d {}{}100 100 m 200 100 l S\n", at(1000), at(2050)));
    }

    #[test]
    fn only_rectangles_on_a_lattice_are_counted_in_its_squares() {
        let on = operators(Rect::new(8.8, 21.8, 2.4, 0.6));
        assert!(on.contains("q 60 0 0 60 1000 2000 cm 0 0 1 1 re 1 0 1 1 re"), "{on}");
        assert!(on.ends_with(" -2 3 4 1 re f Q\n"), "{on}");
        let off = operators(Rect::new(8.9, 21.8, 2.4, 0.6));
        assert!(off.ends_with(" 890 2180 240 60 re f\n") && !off.contains("cm"), "{off}");
    }
}
