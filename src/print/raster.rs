//! Paints the drawing list in pixels.

use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    Stroke, StrokeDash, Transform,
};
use ttf_parser::OutlineBuilder;

use super::fonts::Fonts;
use super::geometry::Point;
use super::page::{
    BLACK, DASH, DASH_GAP, Ink, Page, Path, PlacedPicture, Segment, Text, Turn, WHITE,
};

/// A page that is ready to be painted, a band at a time.
pub(super) struct Raster<'a> {
    pictures: &'a [PlacedPicture],
    /// The paths and then the texts, in millimetres.
    shapes: Vec<(tiny_skia::Path, Ink)>,
    pixels_per_mm: f32,
}

impl<'a> Raster<'a> {
    pub fn new(page: &'a Page, fonts: &Fonts, pixels_per_mm: f64) -> Self {
        let mut shapes = Vec::new();
        for path in &page.paths {
            shapes.extend(outline(path).map(|outline| (outline, path.ink)));
        }
        for text in &page.texts {
            let ink = Ink::Fill(if text.white { WHITE } else { BLACK });
            shapes.extend(letters(text, fonts).map(|letters| (letters, ink)));
        }
        Self { pictures: &page.pictures, shapes, pixels_per_mm: pixels_per_mm as f32 }
    }

    /// The greys of `height` rows from `top` down, a byte to a pixel.
    pub fn band(&self, top: u32, width: u32, height: u32) -> Vec<u8> {
        let mut band = Pixmap::new(width, height).expect("a band has pixels, and not too many");
        band.fill(Color::WHITE);
        let to_pixels = Transform::from_scale(self.pixels_per_mm, self.pixels_per_mm)
            .post_translate(0.0, -(top as f32));
        for picture in self.pictures {
            paint_picture(&mut band, picture, to_pixels);
        }
        for (shape, ink) in &self.shapes {
            paint_shape(&mut band, shape, *ink, to_pixels);
        }
        band.pixels().iter().map(|pixel| pixel.red()).collect()
    }
}

fn paint_shape(band: &mut Pixmap, shape: &tiny_skia::Path, ink: Ink, to_pixels: Transform) {
    let pen = |width: f64| Stroke {
        width: width as f32,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    match ink {
        Ink::Fill(grey) => band.fill_path(shape, &paint(grey), FillRule::Winding, to_pixels, None),
        Ink::Stroke(grey, width) => {
            band.stroke_path(shape, &paint(grey), &pen(width), to_pixels, None);
        }
        Ink::Dashed(width) => {
            let dash = StrokeDash::new(vec![DASH as f32, DASH_GAP as f32], 0.0);
            band.stroke_path(shape, &paint(BLACK), &Stroke { dash, ..pen(width) }, to_pixels, None);
        }
    }
}

fn paint(grey: f64) -> Paint<'static> {
    let level = (f64::from(u8::MAX) * grey).round() as u8;
    let mut paint = Paint::default();
    paint.set_color_rgba8(level, level, level, u8::MAX);
    paint
}

fn paint_picture(band: &mut Pixmap, placed: &PlacedPicture, to_pixels: Transform) {
    let PlacedPicture { area, picture } = placed;
    let Some(mut source) = Pixmap::new(picture.width as u32, picture.height() as u32) else {
        return;
    };
    for (pixel, &grey) in source.pixels_mut().iter_mut().zip(&picture.pixels) {
        *pixel = ColorU8::from_rgba(grey, grey, grey, u8::MAX).premultiply();
    }
    let across = area.width / picture.width as f64;
    let down = area.height / picture.height() as f64;
    let placing =
        to_pixels.pre_translate(area.x as f32, area.y as f32).pre_scale(across as f32, down as f32);
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    band.draw_pixmap(0, 0, source.as_ref(), &smooth, placing, None);
}

/// `None` if there is nothing to paint.
fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut outline = PathBuilder::new();
    for &segment in &path.segments {
        add_segment(&mut outline, segment);
    }
    outline.finish()
}

fn add_segment(outline: &mut PathBuilder, segment: Segment) {
    match segment {
        Segment::Move([x, y]) => outline.move_to(x as f32, y as f32),
        Segment::Line([x, y]) => outline.line_to(x as f32, y as f32),
        Segment::Curve(first, second, end) => {
            let [[x1, y1], [x2, y2], [x, y]] = [first, second, end].map(single_precision);
            outline.cubic_to(x1, y1, x2, y2, x, y);
        }
        Segment::Close => outline.close(),
        Segment::Rect(rect) => {
            let [left, top] = single_precision(rect.top_left());
            let [right, bottom] = single_precision([rect.right(), rect.bottom()]);
            outline.move_to(left, top);
            outline.line_to(right, top);
            outline.line_to(right, bottom);
            outline.line_to(left, bottom);
            outline.close();
        }
    }
}

fn single_precision(point: Point) -> [f32; 2] {
    point.map(|length| length as f32)
}

/// The outlines of a text's letters, in their places on the page.
fn letters(text: &Text, fonts: &Fonts) -> Option<tiny_skia::Path> {
    let outlines = fonts.outlines(text.face);
    let units_per_em = f32::from(outlines.units_per_em());
    let mut pen = GlyphPen { path: PathBuilder::new(), start: 0.0 };
    for glyph in fonts.glyphs(&text.text, text.face) {
        outlines.outline_glyph(ttf_parser::GlyphId(glyph.id), &mut pen);
        pen.start += glyph.width as f32 * units_per_em;
    }
    let degrees = match text.turn {
        Turn::Level => 0.0,
        Turn::Upward => -90.0,
        Turn::UpsideDown => 180.0,
    };
    let [x, y] = single_precision(text.at);
    let unit = text.size as f32 / units_per_em;
    // A font measures upwards, and a page downwards.
    let placing = Transform::from_translate(x, y).pre_rotate(degrees).pre_scale(unit, -unit);
    pen.path.finish()?.transform(placing)
}

/// Collects the glyphs of a line, in the units of their font.
struct GlyphPen {
    path: PathBuilder,
    /// How far along the line the present glyph starts.
    start: f32,
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.start + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.start + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.start + x1, y1, self.start + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.start + x1, y1, self.start + x2, y2, self.start + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
