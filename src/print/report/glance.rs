//! The class at a glance: a few sentences, and a table with a line for each grid.

use super::flow::{Flow, cut_short, text_size, wrapped};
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

/// The widths of the columns of numbers and of scores, and of the gap after each column.
const NUMBER_EMS: f64 = 4.2;
const SCORE_EMS: f64 = 4.2;
const COLUMN_GAP_EMS: f64 = 0.6;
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

        let size = text_size(flow.style);
        let columns = self.columns(flow.area, size);
        let headings = [
            say!(language, "column-number"),
            say!(language, "page-name"),
            say!(language, "column-result"),
            say!(language, "column-score"),
        ];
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
            if let Some((score, _)) = row.score {
                columns.draw_bar(flow, score, first_line);
            }
        }
        Ok(())
    }

    fn columns(&self, mut area: Rect, size: f64) -> Columns {
        let if_any = |has: fn(&GlanceRow) -> bool, width: f64| {
            if self.rows.iter().any(has) { width } else { 0.0 }
        };
        let bar = area.take_right(if_any(|row| row.score.is_some(), BAR_SHARE * area.width));
        let score = area.take_right(if_any(|row| row.score.is_some(), SCORE_EMS * size));
        let number_width = if_any(|row| row.number.is_some(), NUMBER_EMS * size);
        let result = area.take_right((1.0 - NAME_SHARE) * (area.width - number_width));
        let name = area.take_right(area.width - number_width);
        let less_gap =
            |column: Rect| Rect { width: column.width - COLUMN_GAP_EMS * size, ..column };
        Columns { texts: [area, name, result, score].map(less_gap), bar }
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
        let height = BAR_HEIGHT_EMS * text_size(flow.style);
        let full = Rect { y: level - height / 2.0, height, ..self.bar };
        flow.canvas.rect(Ink::Fill(RULE_GREY), Rect { width: score * full.width, ..full });
        flow.canvas.rect(THIN, full);
    }
}
