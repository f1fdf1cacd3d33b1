//! The drawing list: paths, text and pictures in millimetres from the top left of a page.

use super::Fonts;
use super::fonts::{CAP_HEIGHT, Face};
use crate::error::{Error, Result};

/// Greys, from 0 for black to 1 for white.
pub(super) const BLACK: f64 = 0.0;
pub(super) const RULE_GREY: f64 = 0.65;
pub(super) const TINT: f64 = 0.85;
pub(super) const WHITE: f64 = 1.0;
/// The distance between lines of text, in ems.
pub(super) const LEADING: f64 = 1.35;

pub(super) type Point = [f64; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around([x, y]: Point, radius: f64) -> Self {
        Self::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn inset(self, by: f64) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Cuts a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f64) -> Self {
        let strip = Self { height, ..*self };
        *self = Self { y: self.y + height, height: self.height - height, ..*self };
        strip
    }

    pub fn take_bottom(&mut self, height: f64) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_right(&mut self, width: f64) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Equal parts in reading order, with `gap` between them.
    pub fn tiles(self, cols: usize, rows: usize, gap: f64) -> impl Iterator<Item = Self> {
        let (across, down) = ((self.width + gap) / cols as f64, (self.height + gap) / rows as f64);
        (0..cols * rows).map(move |index| {
            Self::new(
                self.x + across * (index % cols) as f64,
                self.y + down * (index / cols) as f64,
                across - gap,
                down - gap,
            )
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
    Rect(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Fill(f64),
    /// A grey and a width.
    Stroke(f64, f64),
    Dashed(f64),
}

/// Which way a text runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Level,
    Upward,
    UpsideDown,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub text: String,
    /// Where its baseline starts.
    pub at: Point,
    pub size: f64,
    pub width: f64,
    pub face: Face,
    pub turn: Turn,
    pub white: bool,
}

/// A grey image, a byte to a pixel.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: usize,
    pub pixels: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub(super) width: f64,
    pub(super) height: f64,
    /// Pictures lie under the paths, and texts over them.
    pub(super) pictures: Vec<(Rect, Picture)>,
    pub(super) paths: Vec<(Ink, Vec<Segment>)>,
    pub(super) texts: Vec<Text>,
    pub(super) bookmark: Option<String>,
}

/// How to set one line of text.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f64,
    pub face: Face,
    /// The share of the text that lies before its anchor: 0 is flush left, and 1 flush right.
    pub align: f64,
    pub turn: Turn,
    pub white: bool,
}

impl Type {
    pub fn regular(size: f64) -> Self {
        Self { size, face: Face::Regular, align: 0.0, turn: Turn::Level, white: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { face: Face::Bold, ..Self::regular(size) }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn width(self, fonts: &Fonts, text: &str) -> f64 {
        self.size * fonts.width(text, self.face)
    }

    /// Made smaller, if need be, so that `text` is no wider than `room`.
    pub fn within(self, fonts: &Fonts, text: &str, room: f64) -> Self {
        Self { size: self.size.min(room / fonts.width(text, self.face).max(0.01)), ..self }
    }

    /// Breaks a text into lines no wider than `room`, inside a word only if it must.
    pub fn wrap(self, fonts: &Fonts, text: &str, room: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if self.width(fonts, &format!("{line} {word}")) <= room => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
            while let Some(line) = lines.last_mut().filter(|line| self.width(fonts, line) > room) {
                let ends = line
                    .char_indices()
                    .skip(1)
                    .map(|(end, _)| end)
                    .take_while(|&end| self.width(fonts, &line[..end]) <= room)
                    .collect::<Vec<_>>();
                let Some(&end) =
                    ends.iter().rfind(|&&end| line[..end].ends_with('-')).or(ends.last())
                else {
                    break;
                };
                let rest = line.split_off(end);
                lines.push(rest);
            }
        }
        lines
    }

    pub fn height(self, lines: usize) -> f64 {
        self.size * LEADING * lines as f64
    }
}

/// A page that is being drawn.
pub(super) struct Canvas<'a> {
    pub fonts: &'a Fonts,
    pub page: Page,
    /// The first character that no font had.
    trouble: Option<Error>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a Fonts, width: f64, height: f64) -> Self {
        Self {
            fonts,
            page: Page {
                width,
                height,
                pictures: Vec::new(),
                paths: Vec::new(),
                texts: Vec::new(),
                bookmark: None,
            },
            trouble: None,
        }
    }

    pub fn finish(self) -> Result<Page> {
        self.trouble.map_or(Ok(self.page), Err)
    }

    pub fn path(&mut self, ink: Ink, segments: impl IntoIterator<Item = Segment>) {
        match self.page.paths.last_mut() {
            Some((last, path)) if *last == ink => path.extend(segments),
            _ => self.page.paths.push((ink, segments.into_iter().collect())),
        }
    }

    pub fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.path(ink, [Segment::Move(from), Segment::Line(to)]);
    }

    pub fn rect(&mut self, ink: Ink, rect: Rect) {
        self.path(ink, [Segment::Rect(rect)]);
    }

    /// A rectangle with these radii at its corners, clockwise from the top left.
    pub fn rounded(&mut self, ink: Ink, rect: Rect, radii: [f64; 4]) {
        /// How far from a corner the handles of a quarter circle are, as a share of its radius.
        const HANDLE: f64 = 0.4477;
        let corners = [
            [rect.x, rect.y],
            [rect.right(), rect.y],
            [rect.right(), rect.bottom()],
            [rect.x, rect.bottom()],
        ];
        let headings = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
        let mut path = Vec::new();
        for (index, (corner, radius)) in corners.into_iter().zip(radii).enumerate() {
            let along = |heading: Point, by: f64| {
                [corner[0] + heading[0] * by, corner[1] + heading[1] * by]
            };
            let (arriving, leaving) = (headings[index], headings[(index + 1) % 4]);
            path.push(if index == 0 { Segment::Move } else { Segment::Line }(along(
                arriving, -radius,
            )));
            path.extend((radius > 0.0).then(|| {
                Segment::Curve(
                    along(arriving, -radius * HANDLE),
                    along(leaving, radius * HANDLE),
                    along(leaving, radius),
                )
            }));
        }
        self.path(ink, path.into_iter().chain([Segment::Close]));
    }

    pub fn circle(&mut self, ink: Ink, centre: Point, radius: f64) {
        self.rounded(ink, Rect::around(centre, radius), [radius; 4]);
    }

    /// The lines between the cells of a table, and its border.
    pub fn lattice(&mut self, rect: Rect, cols: usize, rows: usize, inner: Ink, border: Ink) {
        for x in (1..cols).map(|col| rect.x + rect.width * col as f64 / cols as f64) {
            self.line(inner, [x, rect.y], [x, rect.bottom()]);
        }
        for y in (1..rows).map(|row| rect.y + rect.height * row as f64 / rows as f64) {
            self.line(inner, [rect.x, y], [rect.right(), y]);
        }
        self.rect(border, rect);
    }

    /// One line of text, with the middle of its capitals level with `anchor`. Returns its width.
    pub fn text(&mut self, text: &str, [x, y]: Point, style: Type) -> f64 {
        let Type { size, align, turn, white, .. } = style;
        let width = style.width(self.fonts, text);
        let (back, down) = (align * width, CAP_HEIGHT * size / 2.0);
        let at = match turn {
            Turn::Level => [x - back, y + down],
            Turn::Upward => [x + down, y + back],
            Turn::UpsideDown => [x + back, y - down],
        };
        match self.fonts.face(text, style.face) {
            Ok(_) if text.is_empty() => {}
            Ok(face) => self.page.texts.push(Text {
                text: text.to_owned(),
                at,
                size,
                width,
                face,
                turn,
                white,
            }),
            Err(error) => self.trouble = self.trouble.take().or(Some(error)),
        }
        width
    }

    /// Lines of text from the top of `area` down.
    pub fn lines(&mut self, lines: &[String], area: Rect, style: Type) {
        for (index, line) in lines.iter().enumerate() {
            self.text(
                line,
                [
                    area.x + style.align * area.width,
                    area.y + style.height(index) + style.height(1) / 2.0,
                ],
                style,
            );
        }
    }

    /// A paragraph, cut off the top of `area`.
    pub fn paragraph(&mut self, text: &str, area: &mut Rect, style: Type) {
        let lines = style.wrap(self.fonts, text, area.width);
        self.lines(&lines, area.take_top(style.height(lines.len())), style);
    }
}
