//! Rules as a list: each starts a line of its own, and a wide list is set in columns.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::{Point, how_many_fit};
use super::lettering::Lettering;
use super::page::{BLACK, Ink};

/// The lengths of line that are tried run from about 35 letters to about 75, in steps of one em.
const SHORTEST_LINE_EMS: usize = 17;
const LONGEST_LINE_EMS: usize = 38;
/// A column of short rules may be as narrow as this.
const NARROWEST_COLUMN_EMS: f64 = 11.0;
/// The least gap between columns, and the most that they are spread to.
const COLUMN_GAP_EMS: f64 = 1.2;
const WIDEST_COLUMN_GAP_EMS: f64 = 3.0;
/// From the left edge of a bullet to the words.
const INDENT_EMS: f64 = 0.85;
const BULLET_RADIUS_EMS: f64 = 0.14;

/// A rule, broken into lines.
#[derive(Clone)]
struct WrappedRule {
    lines: Vec<String>,
    /// With its bullet.
    width: f64,
}

type Column = Vec<WrappedRule>;

pub(super) struct RuleList {
    columns: Vec<Column>,
    gap: f64,
    lettering: Lettering,
    pub height: f64,
}

impl RuleList {
    /// Set in the fewest lines. Of such settings, the one that breaks the fewest rules wins.
    pub fn new(fonts: &Fonts, rules: &[String], lettering: Lettering, width: f64) -> Self {
        let em = lettering.size;
        let least_gap = COLUMN_GAP_EMS * em;
        let mut best: Option<Vec<Column>> = None;
        let mut widest = f64::MAX;
        for line_ems in (SHORTEST_LINE_EMS..=LONGEST_LINE_EMS).rev() {
            let room = (line_ems as f64 * em).min(width - INDENT_EMS * em);
            // A length that breaks no further rule gives nothing new.
            if room + INDENT_EMS * em >= widest {
                continue;
            }
            let wrapped: Column =
                rules.iter().map(|rule| wrap(fonts, rule, lettering, room)).collect();
            widest = column_width(&wrapped);
            for count in 1..=how_many_fit(width, NARROWEST_COLUMN_EMS * em, least_gap) {
                let columns = balanced(&wrapped, count);
                let is_lower = |best: &Vec<Column>| tallest(&columns) < tallest(best);
                if best.as_ref().is_none_or(|best| {
                    is_lower(best) && spare_width(&columns, width, least_gap) >= 0.0
                }) {
                    best = Some(columns.into_iter().map(<[WrappedRule]>::to_vec).collect());
                }
            }
        }
        let columns = best.unwrap_or_default();
        let spread =
            least_gap + spare_width(&columns, width, least_gap) / columns.len().max(1) as f64;
        let gap = spread.min(WIDEST_COLUMN_GAP_EMS * em);
        Self { height: lettering.height(tallest(&columns)), columns, gap, lettering }
    }

    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point) {
        let em = self.lettering.size;
        let radius = BULLET_RADIUS_EMS * em;
        let mut x = left;
        for column in &self.columns {
            let mut y = top;
            for WrappedRule { lines, .. } in column {
                let bullet = [x + radius, y + self.lettering.height(1) / 2.0];
                canvas.circle(Ink::Fill(BLACK), bullet, radius);
                canvas.lines(lines, [x + INDENT_EMS * em, y], self.lettering);
                y += self.lettering.height(lines.len());
            }
            x += column_width(column) + self.gap;
        }
    }
}

fn wrap(fonts: &Fonts, rule: &str, lettering: Lettering, room: f64) -> WrappedRule {
    let lines = lettering.wrap(fonts, rule, room);
    let longest = lines.iter().map(|line| lettering.width(fonts, line)).fold(0.0, f64::max);
    WrappedRule { lines, width: INDENT_EMS * lettering.size + longest }
}

fn column_width(column: &[WrappedRule]) -> f64 {
    column.iter().map(|rule| rule.width).fold(0.0, f64::max)
}

fn line_count(column: &[WrappedRule]) -> usize {
    column.iter().map(|rule| rule.lines.len()).sum()
}

/// What columns leave of `width`, with `gap` between them.
fn spare_width(columns: &[impl AsRef<[WrappedRule]>], width: f64, gap: f64) -> f64 {
    let gaps = gap * columns.len().saturating_sub(1) as f64;
    width - gaps - columns.iter().map(|column| column_width(column.as_ref())).sum::<f64>()
}

/// The lines of the tallest column.
fn tallest(columns: &[impl AsRef<[WrappedRule]>]) -> usize {
    columns.iter().map(|column| line_count(column.as_ref())).max().unwrap_or(0)
}

/// The rules in no more than `count` columns, which are as low as they can be.
fn balanced(rules: &[WrappedRule], count: usize) -> Vec<&[WrappedRule]> {
    let mut most_lines = line_count(rules).div_ceil(count);
    loop {
        let mut columns = Vec::new();
        let mut rest = rules;
        while !rest.is_empty() {
            let fitting =
                (2..=rest.len()).take_while(|&end| line_count(&rest[..end]) <= most_lines);
            let (column, after) = rest.split_at(fitting.last().unwrap_or(1));
            columns.push(column);
            rest = after;
        }
        if columns.len() <= count {
            return columns;
        }
        most_lines += 1;
    }
}
