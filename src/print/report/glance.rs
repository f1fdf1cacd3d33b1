//! The class at a glance: a few sentences, and a table with a line for each grid.

use super::flow::{Flow, cut_short, wrapped};
use crate::error::Result;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{FAINT, Ink, RULE_GREY, THIN};
use crate::words::say;

const GAP_ABOVE_TABLE: f64 = 3.0;
/// Above and below the text of a row.
const ROW_PADDING: f64 = 0.6;
/// A longer name or result is cut short.
const MOST_LINES_IN_A_ROW: usize = 4;

/// The gap after each column.
const COLUMN_GAP_EMS: f64 = 0.8;
/// Extra room, so that rounding does not break a text that its column was measured by.
const SLACK: f64 = 0.01;
/// A narrower table has no bars, as the names need the room.
const NARROWEST_WITH_BARS_EMS: f64 = 36.0;
/// The share of the table's width that a full score's bar takes, and the bar's height.
const BAR_SHARE: f64 = 0.11;
const BAR_HEIGHT_EMS: f64 = 0.7;
/// The names take this share of what is left, and the results the rest.
const NAME_SHARE: f64 = 0.47;

pub(crate) struct Glance {
    pub summary: Vec<String>,
    pub rows: Vec<GlanceRow>,
}

pub(crate) struct GlanceRow {
    pub number: Option<usize>,
    pub name: String,
    pub result: String,
    /// From 0 to 1, and in words.
    pub score: Option<(f64, String)>,
}

/// Where the columns are across the page. One that no row needs has no width.
struct Columns {
    /// The number, the name, the result and the score.
    texts: [Rect; 4],
    bar: Rect,
}

/// The lines in each column of one row.
struct RowText {
    cells: Vec<Vec<String>>,
    lettering: Lettering,
}

impl Glance {
    pub(super) fn draw(&self, flow: &mut Flow) -> Result<()> {
        let language = flow.style.language;
        flow.begin_part(say!(language, "report-glance"));
        for sentence in &self.summary {
            flow.paragraph(sentence)?;
        }
        flow.area.take_top(GAP_ABOVE_TABLE);

        let size = flow.style.text_size();
        let headings = [
            say!(language, "column-number"),
            say!(language, "page-name"),
            say!(language, "column-result"),
            say!(language, "column-score"),
        ];
        let columns = self.columns(flow, &headings);
        let headings = columns.set(flow, &headings, Lettering::bold(size));
        for (index, row) in self.rows.iter().enumerate() {
            let text = columns.set(flow, &row.texts(), Lettering::regular(size));
            let heading_height = if index == 0 { headings.height() } else { 0.0 };
            let is_page_full = heading_height + text.height() > flow.area.height;
            if is_page_full {
                flow.turn_page()?;
            }
            if index == 0 || is_page_full {
                columns.draw_row(flow, &headings, THIN);
            }
            let first_line = columns.draw_row(flow, &text, FAINT);
            if let Some((score, _)) = row.score
                && columns.bar.width > 0.0
            {
                columns.draw_bar(flow, score, first_line);
            }
        }
        Ok(())
    }

    fn columns(&self, flow: &Flow, headings: &[String; 4]) -> Columns {
        let size = flow.style.text_size();
        let [number_heading, _, _, score_heading] = headings;
        let numbers = self.rows.iter().filter_map(|row| Some(row.number?.to_string()));
        let number_width = column_width(flow, number_heading, numbers);
        let scores = self.rows.iter().filter_map(|row| Some(row.score.as_ref()?.1.clone()));
        let score_width = column_width(flow, score_heading, scores);

        let mut area = flow.area;
        let has_bars = score_width > 0.0 && area.width >= NARROWEST_WITH_BARS_EMS * size;
        let bar = area.take_right(if has_bars { BAR_SHARE * area.width } else { 0.0 });
        let score = area.take_right(score_width);
        let result = area.take_right((1.0 - NAME_SHARE) * (area.width - number_width));
        let name = area.take_right(area.width - number_width);
        let less_gap =
            |column: Rect| Rect { width: column.width - COLUMN_GAP_EMS * size, ..column };
        Columns { texts: [area, name, result, score].map(less_gap), bar }
    }
}

/// The width of a column whose texts each stay on one line; 0 if it has none.
fn column_width(flow: &Flow, heading: &str, texts: impl Iterator<Item = String>) -> f64 {
    let bold = Lettering::bold(flow.style.text_size());
    let width = |text: &str| bold.width(flow.style.fonts, text);
    match texts.map(|text| width(&text)).reduce(f64::max) {
        Some(widest) => widest.max(width(heading)) + COLUMN_GAP_EMS * bold.size + SLACK,
        None => 0.0,
    }
}

impl GlanceRow {
    fn texts(&self) -> [String; 4] {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let score = self.score.as_ref().map(|(_, words)| words.clone()).unwrap_or_default();
        [number, self.name.clone(), self.result.clone(), score]
    }
}

impl RowText {
    fn height(&self) -> f64 {
        let lines = self.cells.iter().map(Vec::len).max().unwrap_or(0);
        self.lettering.height(lines) + 2.0 * ROW_PADDING
    }
}

impl Columns {
    fn set(&self, flow: &Flow, texts: &[String; 4], lettering: Lettering) -> RowText {
        let mut cells = Vec::new();
        for (text, column) in texts.iter().zip(self.texts) {
            let shown = if column.width > 0.0 { text.as_str() } else { "" };
            let lines = wrapped(flow.style, shown, lettering, column.width);
            cells.push(cut_short(lines, MOST_LINES_IN_A_ROW));
        }
        RowText { cells, lettering }
    }

    /// Draws a row with a line under it. Returns the level of the middle of its first line.
    fn draw_row(&self, flow: &mut Flow, text: &RowText, line: Ink) -> f64 {
        let strip = flow.area.take_top(text.height());
        let top = strip.y + ROW_PADDING;
        for (lines, column) in text.cells.iter().zip(self.texts) {
            flow.canvas.lines(lines, [column.x, top], text.lettering);
        }
        flow.canvas.line_across(line, strip, strip.bottom());
        top + text.lettering.height(1) / 2.0
    }

    fn draw_bar(&self, flow: &mut Flow, score: f64, level: f64) {
        let height = BAR_HEIGHT_EMS * flow.style.text_size();
        let full = Rect { y: level - height / 2.0, height, ..self.bar };
        flow.canvas.rect(Ink::Fill(RULE_GREY), Rect { width: score * full.width, ..full });
        flow.canvas.rect(THIN, full);
    }
}
