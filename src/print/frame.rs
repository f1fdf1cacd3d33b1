//! What goes around the contents of a page: the title, the name line and the page number.

use super::Style;
use super::canvas::{BLACK, Canvas, Ink, Rect, Type};
use crate::words::say;

/// What stands on the name line.
#[derive(Clone, Copy)]
pub(super) enum NameLine<'a> {
    Absent,
    Blank,
    Filled(&'a str),
}

impl<'a> From<Option<&'a str>> for NameLine<'a> {
    fn from(name: Option<&'a str>) -> Self {
        name.map_or(Self::Blank, Self::Filled)
    }
}

impl Canvas<'_> {
    /// Cuts the title and the name line off the top of `area`. Returns where a name is written.
    pub fn heading(
        &mut self,
        style: &Style,
        title: &str,
        name: NameLine,
        area: &mut Rect,
        size: f64,
    ) -> Rect {
        let name_width =
            if matches!(name, NameLine::Absent) { 0.0 } else { (0.45 * area.width).min(100.0) };
        let room = area.width - name_width - 5.0;
        // A long title is made smaller, and then takes more lines.
        let fitted = Type::bold(size).within(self.fonts, title, room);
        let type_ = Type::bold(fitted.size.max(0.62 * size));
        let lines = type_.wrap(self.fonts, title, room + 0.01);
        let mut strip = area.take_top(type_.height(lines.len()).max(Type::bold(size).height(1)));
        let name_line = strip.take_right(name_width);
        self.lines(&lines, Rect { y: strip.bottom() - type_.height(lines.len()), ..strip }, type_);
        if !matches!(name, NameLine::Absent) {
            self.name_line(
                style,
                name,
                Rect { y: name_line.bottom() - 1.2 * size, height: 1.2 * size, ..name_line },
            );
        }
        name_line
    }

    pub fn name_line(&mut self, style: &Style, name: NameLine, area: Rect) {
        let (label, floor) = (Type::regular(style.text_size()), area.bottom() - 0.8);
        let start = area.x
            + 2.0
            + self.text(
                &say!(style.language, "page-name"),
                [area.x, floor - 0.4 * label.size],
                label,
            );
        self.line(Ink::Stroke(BLACK, 0.2), [start, floor], [area.right(), floor]);
        if let NameLine::Filled(name) = name {
            let type_ = Type::regular((1.4 * label.size).min(0.75 * area.height)).within(
                self.fonts,
                name,
                area.right() - start - 1.0,
            );
            self.text(name, [start + 1.0, floor - 0.65 * type_.size], type_);
        }
    }

    /// Cuts a line with a note and the page number off the bottom of `area`.
    pub fn footing(&mut self, style: &Style, note: &str, page: Option<usize>, area: &mut Rect) {
        let type_ = Type::regular(0.85 * style.text_size());
        let strip = area.take_bottom(type_.height(1));
        self.text(
            note,
            [strip.x, strip.centre()[1]],
            type_.within(self.fonts, note, strip.width - 15.0),
        );
        self.text(
            &page.map(|page| page.to_string()).unwrap_or_default(),
            [strip.right(), strip.centre()[1]],
            type_.right(),
        );
        area.take_bottom(1.0);
    }
}
