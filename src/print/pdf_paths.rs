//! The paths of a page as the operators of a PDF content stream.

use std::fmt::{self, Write};

use super::geometry::Point;
use super::page::{DASH, DASH_GAP, Ink, Page, Path, Segment};

pub(super) const POINTS_PER_MM: f64 = 72.0 / 25.4;
/// Lengths are written as whole numbers of this many units to the millimetre.
const UNITS_PER_MM: f64 = 100.0;

pub(super) fn path_operators(page: &Page) -> String {
    let mut out = String::new();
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
        Ink::Fill(grey) => write!(out, "{grey:.2} g ")?,
        Ink::Stroke(grey, width) => write!(out, "{grey:.2} G {} w [] 0 d ", units(width))?,
        Ink::Dashed(width) => {
            write!(out, "0 G {} w [{} {}] 0 d ", units(width), units(DASH), units(DASH_GAP))?;
        }
    }
    for &segment in &path.segments {
        write_segment(out, segment)?;
    }
    match path.ink {
        Ink::Fill(_) => writeln!(out, "f"),
        Ink::Stroke(..) | Ink::Dashed(_) => writeln!(out, "S"),
    }
}

fn write_segment(out: &mut String, segment: Segment) -> fmt::Result {
    match segment {
        Segment::Move(to) => write_operator(out, &[to], "m"),
        Segment::Line(to) => write_operator(out, &[to], "l"),
        Segment::Curve(first, second, to) => write_operator(out, &[first, second, to], "c"),
        Segment::Rect(rect) => {
            write_operator(out, &[rect.top_left(), [rect.width, rect.height]], "re")
        }
        Segment::Close => write_operator(out, &[], "h"),
    }
}

fn write_operator(out: &mut String, operands: &[Point], operator: &str) -> fmt::Result {
    for &[x, y] in operands {
        write!(out, "{} {} ", units(x), units(y))?;
    }
    write!(out, "{operator} ")
}

fn units(length: f64) -> i64 {
    (length * UNITS_PER_MM).round() as i64
}
