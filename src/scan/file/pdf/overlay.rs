//! Draws annotations that have no appearance, as a page of PDF to lay over their own.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Array, Dict, Object, Rect};
use hayro::kurbo::{self, BezPath, Ellipse, PathEl, Point, Shape};
use itertools::Itertools;

use super::typed::Typed;
use crate::error::{Result, refuse};

/// The width of a line that states none, in points.
const DEFAULT_LINE_WIDTH: f64 = 1.0;
/// How far a curve may stray from a true ellipse, in points: less than a pixel.
const CURVE_TOLERANCE: f64 = 0.1;
/// No page is longer than this, in points. A curve takes more pieces the bigger it is.
const LONGEST_SHAPE: f64 = 14_400.0;

#[derive(Default)]
pub(super) struct Overlay {
    /// The instructions for each mark.
    marks: Vec<String>,
    /// How opaque each mark is, as the entries of a dictionary of graphics states.
    states: String,
}

impl Overlay {
    /// `None` if the annotation is of no kind that can be drawn, or lacks its points.
    pub fn shape(&mut self, annotation: &Dict, kind: &str) -> Option<()> {
        let width = line_width(annotation);
        let numbers = |key| annotation.get::<Vec<f64>>(key);
        let path = match kind {
            "Highlight" => return self.highlight(annotation),
            "Square" => inside_line(annotation, width)?.to_path(CURVE_TOLERANCE),
            "Circle" => {
                Ellipse::from_rect(inside_line(annotation, width)?).to_path(CURVE_TOLERANCE)
            }
            "Line" => line_through(&numbers("L")?),
            "PolyLine" => line_through(&numbers("Vertices")?),
            "Polygon" => closed(line_through(&numbers("Vertices")?)),
            "Ink" => {
                let strokes = annotation.get::<Vec<Vec<f64>>>("InkList")?;
                strokes.iter().flat_map(|stroke| line_through(stroke)).collect()
            }
            _ => return None,
        };
        let path = instructions(&path);
        let is_closed = matches!(kind, "Square" | "Circle" | "Polygon");
        if let Some(fill) = numbers("IC").and_then(|colour| fill_colour(&colour))
            && is_closed
        {
            self.add(annotation, "Normal", &format!("{fill} {path} f"));
        }
        let pen = fill_colour(&numbers("C").unwrap_or(vec![0.0]));
        if let Some(pen) = pen.filter(|_| width > 0.0) {
            // In capitals, the same instruction sets the colour of lines.
            let pen = pen.to_uppercase();
            self.add(annotation, "Normal", &format!("{pen} {width} w 1 J 1 j {path} S"));
        }
        Some(())
    }

    fn highlight(&mut self, annotation: &Dict) -> Option<()> {
        let fill = fill_colour(&annotation.get::<Vec<f64>>("C")?)?;
        let corners = annotation.get::<Vec<f64>>("QuadPoints")?;
        // Programs disagree on the order of the corners, and these triangles cover them in any.
        let mut triangles = String::new();
        for quadrilateral in &corners.into_iter().tuples::<(f64, f64)>().chunks(4) {
            for [a, b, c] in quadrilateral.collect_vec().into_iter().array_combinations() {
                let mut triangle = closed(line_through(&[a.0, a.1, b.0, b.1, c.0, c.1]));
                if triangle.area() < 0.0 {
                    triangle = triangle.reverse_subpaths();
                }
                triangles += &instructions(&triangle);
            }
        }
        self.add(annotation, "Multiply", &format!("{fill} {triangles} f"));
        Some(())
    }

    pub fn text(&mut self, annotation: &Dict, typed: &Typed) {
        let Typed { bytes, size, start: Point { x, y } } = typed;
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        self.add(annotation, "Normal", &format!("BT /Text {size} Tf {x} {y} Td <{hex}> Tj ET"));
    }

    fn add(&mut self, annotation: &Dict, blend: &str, instructions: &str) {
        let opacity = annotation.get::<f64>("CA").unwrap_or(1.0).clamp(0.0, 1.0);
        let number = self.marks.len();
        self.states += &format!("/Mark{number} << /CA {opacity} /ca {opacity} /BM /{blend} >>\n");
        self.marks.push(format!("q /Mark{number} gs {instructions} Q\n"));
    }

    /// A PDF of one page with the marks, if there are any.
    pub fn into_pdf(self, paper: Rect) -> Result<Option<Pdf>> {
        if self.marks.is_empty() {
            return Ok(None);
        }
        let Rect { x0, y0, x1, y1 } = paper;
        let states = self.states;
        let marks = self.marks.concat();
        let length = marks.len();
        // The parser finds the objects without a table of them.
        let file = format!(
            "%PDF-1.7
            1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
            2 0 obj << /Type /Pages /Count 1 /Kids [3 0 R] >> endobj
            3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [{x0} {y0} {x1} {y1}] /Contents 4 0 R
                /Resources << /Font << /Text 5 0 R >> /ExtGState << {states} >> >> >> endobj
            4 0 obj << /Length {length} >> stream\n{marks}\nendstream endobj
            5 0 obj << /Type /Font /Subtype /Type1 /BaseFont /Helvetica
                /Encoding /WinAnsiEncoding >> endobj
            trailer << /Root 1 0 R >>"
        );
        let Ok(pdf) = Pdf::new(file.into_bytes()) else { refuse!("error-scan-mark-not-drawn") };
        Ok(Some(pdf))
    }
}

fn line_width(annotation: &Dict) -> f64 {
    let in_style = annotation.get::<Dict>("BS").and_then(|style| style.get("W"));
    // The older entry lists the radii of the corners first.
    let in_border = || {
        let width = annotation.get::<Array>("Border")?.iter::<Object>().nth(2)?;
        Some(width.into_number()?.as_f64())
    };
    in_style.or_else(in_border).unwrap_or(DEFAULT_LINE_WIDTH)
}

/// The middle of a line that runs just inside an annotation's box, less its margins.
fn inside_line(annotation: &Dict, line_width: f64) -> Option<kurbo::Rect> {
    let Rect { x0, y0, x1, y1 } = annotation.get("Rect")?;
    let [left, top, right, bottom] = annotation.get::<[f64; 4]>("RD").unwrap_or_default();
    let outer = kurbo::Rect::new(x0 + left, y0 + bottom, x1 - right, y1 - top);
    let inner = outer.inset(-line_width / 2.0).abs();
    (inner.size().max_side() <= LONGEST_SHAPE).then_some(inner)
}

/// The line through points that are listed as x, y, x, y and so on. A single point is a dot.
fn line_through(coordinates: &[f64]) -> BezPath {
    let mut path = BezPath::new();
    for point in coordinates.iter().copied().tuples::<(f64, f64)>() {
        if path.elements().is_empty() {
            path.move_to(point);
        }
        path.line_to(point);
    }
    path
}

fn closed(mut path: BezPath) -> BezPath {
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

fn instructions(path: &BezPath) -> String {
    let at = |point: Point| format!("{} {}", point.x, point.y);
    let instruction = |element| match element {
        PathEl::MoveTo(end) => format!("{} m ", at(end)),
        PathEl::LineTo(end) | PathEl::QuadTo(_, end) => format!("{} l ", at(end)),
        PathEl::CurveTo(first, second, end) => {
            format!("{} {} {} c ", at(first), at(second), at(end))
        }
        PathEl::ClosePath => "h ".to_owned(),
    };
    path.iter().map(instruction).collect()
}

/// The instruction to fill with a colour. A colour with no channels is transparent.
fn fill_colour(channels: &[f64]) -> Option<String> {
    let space = match channels.len() {
        1 => "g",
        3 => "rg",
        4 => "k",
        _ => return None,
    };
    Some(format!("{} {space}", channels.iter().join(" ")))
}
