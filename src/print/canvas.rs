//! A page that is being drawn: lines, shapes, pictures and text are added to its drawing list.

use super::fonts::{CAP_HEIGHT, Fonts};
use super::geometry::{Point, Rect};
use super::lettering::Lettering;
use super::page::{Ink, Page, Path, Picture, PlacedPicture, Segment, Text, Turn};
use crate::error::{Error, Result};

/// How far from a corner the handles of a quarter circle are, as a share of its radius.
const HANDLE_SHARE: f64 = 0.4477;

/// Far more than arithmetic loses, and far less than can be seen.
const ROUNDING_ERROR: f64 = 1e-6;

const UP: Point = [0.0, -1.0];
const RIGHT: Point = [1.0, 0.0];
const DOWN: Point = [0.0, 1.0];
const LEFT: Point = [-1.0, 0.0];

/// The radius at each corner of a rectangle; 0 leaves it sharp.
#[derive(Clone, Copy)]
pub(super) struct Radii {
    pub top_left: f64,
    pub top_right: f64,
    pub bottom_right: f64,
    pub bottom_left: f64,
}

impl Radii {
    pub fn all(radius: f64) -> Self {
        Self { top_left: radius, top_right: radius, bottom_right: radius, bottom_left: radius }
    }
}

/// A corner of a rectangle, with the directions in which a clockwise outline reaches and leaves it.
struct Corner {
    at: Point,
    radius: f64,
    arriving: Point,
    leaving: Point,
}

impl Corner {
    fn clockwise(rect: Rect, radii: Radii) -> [Self; 4] {
        let corner = |at, radius, arriving, leaving| Self { at, radius, arriving, leaving };
        [
            corner([rect.x, rect.y], radii.top_left, UP, RIGHT),
            corner([rect.right(), rect.y], radii.top_right, RIGHT, DOWN),
            corner([rect.right(), rect.bottom()], radii.bottom_right, DOWN, LEFT),
            corner([rect.x, rect.bottom()], radii.bottom_left, LEFT, UP),
        ]
    }

    fn along(&self, [right, down]: Point, distance: f64) -> Point {
        let [x, y] = self.at;
        [x + right * distance, y + down * distance]
    }

    /// Where the straight side before the corner ends.
    fn start(&self) -> Point {
        self.along(self.arriving, -self.radius)
    }

    /// Where the straight side after it starts.
    fn end(&self) -> Point {
        self.along(self.leaving, self.radius)
    }

    fn quarter_circle(&self) -> Segment {
        Segment::Curve(
            self.along(self.arriving, -self.radius * HANDLE_SHARE),
            self.along(self.leaving, self.radius * HANDLE_SHARE),
            self.end(),
        )
    }
}

fn is_same_point([x, y]: Point, [other_x, other_y]: Point) -> bool {
    (x - other_x).abs() + (y - other_y).abs() < ROUNDING_ERROR
}

pub(super) struct Canvas<'a> {
    pub fonts: &'a Fonts,
    pub page: Page,
    /// The error for the first character that no font had.
    missing_character: Option<Error>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a Fonts, width: f64, height: f64) -> Self {
        let page = Page {
            width,
            height,
            pictures: Vec::new(),
            paths: Vec::new(),
            texts: Vec::new(),
            bookmark: None,
        };
        Self { fonts, page, missing_character: None }
    }

    /// The page, unless one of its texts could not be set.
    pub fn finish(self) -> Result<Page> {
        match self.missing_character {
            Some(error) => Err(error),
            None => Ok(self.page),
        }
    }

    pub fn picture(&mut self, area: Rect, picture: &Picture) {
        self.page.pictures.push(PlacedPicture { area, picture: picture.clone() });
    }

    /// The segments join the last path if it has the same ink.
    pub fn path(&mut self, ink: Ink, segments: impl IntoIterator<Item = Segment>) {
        match self.page.paths.last_mut() {
            Some(last) if last.ink == ink => last.segments.extend(segments),
            _ => self.page.paths.push(Path { ink, segments: segments.into_iter().collect() }),
        }
    }

    pub fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.path(ink, [Segment::Move(from), Segment::Line(to)]);
    }

    /// A level line at `y`, as wide as `area`.
    pub fn line_across(&mut self, ink: Ink, area: Rect, y: f64) {
        self.line(ink, [area.x, y], [area.right(), y]);
    }

    /// An upright line at `x`, as tall as `area`.
    pub fn line_down(&mut self, ink: Ink, area: Rect, x: f64) {
        self.line(ink, [x, area.y], [x, area.bottom()]);
    }

    pub fn triangle(&mut self, ink: Ink, a: Point, b: Point, c: Point) {
        self.path(ink, [Segment::Move(a), Segment::Line(b), Segment::Line(c), Segment::Close]);
    }

    pub fn rect(&mut self, ink: Ink, rect: Rect) {
        self.path(ink, [Segment::Rect(rect)]);
    }

    pub fn rounded_rect(&mut self, ink: Ink, rect: Rect, radii: Radii) {
        let corners = Corner::clockwise(rect, radii);
        let mut outline = Vec::with_capacity(2 * corners.len() + 1);
        let mut pen = corners[0].start();
        outline.push(Segment::Move(pen));
        for corner in corners {
            // The sides between the quarters of a circle have no length.
            if !is_same_point(pen, corner.start()) {
                outline.push(Segment::Line(corner.start()));
            }
            if corner.radius > 0.0 {
                outline.push(corner.quarter_circle());
            }
            pen = corner.end();
        }
        outline.push(Segment::Close);
        self.path(ink, outline);
    }

    pub fn circle(&mut self, ink: Ink, centre: Point, radius: f64) {
        self.rounded_rect(ink, Rect::around(centre, radius), Radii::all(radius));
    }

    /// The lines between the cells of a table, and its border.
    pub fn lattice(&mut self, rect: Rect, cols: usize, rows: usize, inner: Ink, border: Ink) {
        for col in 1..cols {
            self.line_down(inner, rect, rect.x + rect.width * col as f64 / cols as f64);
        }
        for row in 1..rows {
            self.line_across(inner, rect, rect.y + rect.height * row as f64 / rows as f64);
        }
        self.rect(border, rect);
    }

    /// One line of text, with the middle of its capitals level with `anchor`.
    pub fn text(&mut self, text: &str, anchor: Point, lettering: Lettering) {
        if text.is_empty() {
            return;
        }
        let face = match lettering.face_for(self.fonts, text) {
            Ok(face) => face,
            Err(error) => {
                self.missing_character.get_or_insert(error);
                return;
            }
        };
        let Lettering { size, align, turn, white, .. } = lettering;
        let width = lettering.width(self.fonts, text);
        let back = align.before_anchor(width);
        let down = CAP_HEIGHT * size / 2.0;
        let [x, y] = anchor;
        let at = match turn {
            Turn::Level => [x - back, y + down],
            Turn::Upward => [x + down, y + back],
            Turn::UpsideDown => [x + back, y - down],
        };
        self.page.texts.push(Text { text: text.to_owned(), at, size, width, face, turn, white });
    }

    /// Lines of text, from this top left corner down.
    pub fn lines(&mut self, lines: &[impl AsRef<str>], [x, top]: Point, lettering: Lettering) {
        for (index, line) in lines.iter().enumerate() {
            let y = top + lettering.height(index) + lettering.height(1) / 2.0;
            self.text(line.as_ref(), [x, y], lettering);
        }
    }

    /// One line of text, cut off the top of `area`. It is set smaller if it is too wide.
    pub fn single_line(&mut self, text: &str, area: &mut Rect, lettering: Lettering) {
        let strip = area.take_top(lettering.height(1));
        self.lines(&[text], strip.top_left(), lettering.within(self.fonts, text, strip.width));
    }

    /// A paragraph, cut off the top of `area`.
    pub fn paragraph(&mut self, text: &str, area: &mut Rect, lettering: Lettering) {
        let lines = lettering.wrap(self.fonts, text, area.width);
        let strip = area.take_top(lettering.height(lines.len()));
        self.lines(&lines, strip.top_left(), lettering);
    }
}
