//! Rules as a list: each starts a line of its own, and a wide list is set in columns.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::{Point, how_many_fit};
use super::lettering::Lettering;
use super::page::{BLACK, Ink};

/// A column is at least this wide, which is about 45 letters.
const NARROWEST_COLUMN_EMS: f64 = 23.0;
const COLUMN_GAP_EMS: f64 = 1.2;
/// From the left edge of a bullet to the words.
const INDENT_EMS: f64 = 0.85;
const BULLET_RADIUS_EMS: f64 = 0.14;

pub(super) struct RuleList {
    /// The lines of each rule, and its top left corner within the list.
    rules: Vec<(Vec<String>, Point)>,
    lettering: Lettering,
    pub height: f64,
}

impl RuleList {
    pub fn new(fonts: &Fonts, rules: &[String], lettering: Lettering, width: f64) -> Self {
        let em = lettering.size;
        let gap = COLUMN_GAP_EMS * em;
        let columns = how_many_fit(width, NARROWEST_COLUMN_EMS * em, gap);
        let step = (width + gap) / columns as f64;
        let wrap = |rule: &String| lettering.wrap(fonts, rule, step - gap - INDENT_EMS * em);
        let wrapped: Vec<Vec<String>> = rules.iter().map(wrap).collect();
        let tallest = fewest_lines(&wrapped, columns);
        let places = flow(&wrapped, tallest);
        let corner = |(column, line)| [step * column as f64, lettering.height(line)];
        let rules = wrapped.into_iter().zip(places.into_iter().map(corner)).collect();
        Self { rules, lettering, height: lettering.height(tallest) }
    }

    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point) {
        let em = self.lettering.size;
        let radius = BULLET_RADIUS_EMS * em;
        for (lines, [across, down]) in &self.rules {
            let [x, y] = [left + across, top + down];
            let bullet = [x + radius, y + self.lettering.height(1) / 2.0];
            canvas.circle(Ink::Fill(BLACK), bullet, radius);
            canvas.lines(lines, [x + INDENT_EMS * em, y], self.lettering);
        }
    }
}

/// The column and the line at which each rule starts, if a column holds `most_lines`.
fn flow(rules: &[Vec<String>], most_lines: usize) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    let mut column = 0;
    let mut line = 0;
    for rule in rules {
        if line > 0 && line + rule.len() > most_lines {
            column += 1;
            line = 0;
        }
        places.push((column, line));
        line += rule.len();
    }
    places
}

/// The fewest lines to a column with which the rules keep to so many columns.
fn fewest_lines(rules: &[Vec<String>], columns: usize) -> usize {
    let mut lines = rules.iter().map(Vec::len).max().unwrap_or(0);
    while flow(rules, lines).iter().any(|&(column, _)| column >= columns) {
        lines += 1;
    }
    lines
}
