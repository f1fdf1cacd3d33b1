//! The words of one step of a worked solution, with each step of a supposition on its own line.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::Rect;
use super::lettering::Lettering;
use crate::logic::Step;
use crate::words::Paragraph;

/// How far a paragraph is set in for each supposition that it stands within.
pub(super) const INDENT_EMS: f64 = 1.0;

pub(super) struct WordedStep<'a> {
    pub step: &'a Step,
    /// The first starts with the step's number.
    pub paragraphs: Vec<Paragraph>,
    /// Whether the step's words go on, beside the same diagram.
    pub goes_on: bool,
}

impl WordedStep<'_> {
    /// The step in as few parts as `fit`, cut between paragraphs.
    pub fn into_parts(self, fit: impl Fn(&Self) -> bool) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut part = Self { paragraphs: Vec::new(), ..self };
        for paragraph in self.paragraphs {
            part.paragraphs.push(paragraph);
            if part.paragraphs.len() > 1 && !fit(&part) {
                let next = part.paragraphs.split_off(part.paragraphs.len() - 1);
                let full = std::mem::replace(&mut part.paragraphs, next);
                parts.push(Self { step: self.step, paragraphs: full, goes_on: true });
            }
        }
        parts.push(part);
        parts
    }

    pub fn characters(&self) -> usize {
        self.paragraphs.iter().map(|paragraph| paragraph.text.chars().count()).sum()
    }

    pub fn words_height(&self, fonts: &Fonts, lettering: Lettering, width: f64) -> f64 {
        let mut height = 0.0;
        for paragraph in &self.paragraphs {
            let room = width - indent(paragraph, lettering);
            height += lettering.wrapped_height(fonts, &paragraph.text, room);
        }
        height
    }

    pub fn draw_words(&self, canvas: &mut Canvas, mut area: Rect, lettering: Lettering) {
        for paragraph in &self.paragraphs {
            let indent = indent(paragraph, lettering);
            let lines = lettering.wrap(canvas.fonts, &paragraph.text, area.width - indent);
            let strip = area.take_top(lettering.height(lines.len()));
            canvas.lines(&lines, [strip.x + indent, strip.y], lettering);
        }
    }
}

fn indent(paragraph: &Paragraph, lettering: Lettering) -> f64 {
    INDENT_EMS * lettering.size * paragraph.depth as f64
}
