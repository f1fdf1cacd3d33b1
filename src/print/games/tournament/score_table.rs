//! The score table of a round robin: a row for each player, and a column for each round.

use std::ops::Range;

use super::draw::Round;
use super::flow::{Flow, Table};
use super::players::{PADDING_EMS, Players};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BORDER, Ink, THIN, TINT};
use crate::print::style::Style;
use crate::words::say;

/// A round's column holds two digits, and is no wider than looks like a box.
const NARROWEST_ROUND_EMS: f64 = 1.9;
const WIDEST_ROUND_EMS: f64 = 4.0;
/// The names take at most this share of the width that they have with the rounds,
const MOST_NAMES_SHARE: f64 = 0.6;
/// but need room for a number and a short word.
const NARROWEST_NAMES_EMS: f64 = 6.0;
/// The word "Round" stands over the rounds' numbers.
const HEADING_ROWS: f64 = 2.0;

/// The table for some of the rounds. If they do not all fit across a page, there are several.
struct ScoreTable<'a> {
    style: Style<'a>,
    players: &'a Players<'a>,
    rounds: &'a [Round],
    shown: Range<usize>,
    names_width: f64,
    round_width: f64,
    /// The columns after the rounds.
    sums: Vec<WordColumn>,
}

/// A column that is as wide as its heading.
#[derive(Clone)]
struct WordColumn {
    heading: String,
    width: f64,
}

impl WordColumn {
    fn new(style: &Style, heading: String) -> Self {
        let em = style.text_size();
        let width = Lettering::bold(em).width(style.fonts, &heading) + 2.0 * PADDING_EMS * em;
        Self { heading, width }
    }
}

/// `None` if it does not fit.
pub(super) fn draw_score_table(flow: &mut Flow, players: &Players, rounds: &[Round]) -> Option<()> {
    let style = flow.style;
    let em = style.text_size();
    let total = WordColumn::new(&style, say!(style.language, "noughts-total"));
    let place = WordColumn::new(&style, say!(style.language, "league-place"));
    let round_word_width = WordColumn::new(&style, say!(style.language, "tournament-round")).width;
    let room = flow.area.width - total.width - place.width;
    let least_names_width = players.usual_width().min(MOST_NAMES_SHARE * room);
    let rounds_room = room - least_names_width;
    let most_across = (rounds_room / (NARROWEST_ROUND_EMS * em)) as usize;
    if least_names_width < players.usual_width().min(NARROWEST_NAMES_EMS * em)
        || rounds_room < round_word_width
        || most_across == 0
    {
        return None;
    }
    let tables = rounds.len().div_ceil(most_across);
    for index in 0..tables {
        let shown = rounds.len() * index / tables..rounds.len() * (index + 1) / tables;
        let mut sums = vec![total.clone()];
        let mut room = room;
        if shown.end == rounds.len() {
            sums.push(place.clone());
        } else {
            room += place.width;
        }
        let count = shown.len() as f64;
        // Long names have the first claim on any width to spare.
        let beside_names = (room - players.full_width()) / count;
        let round_width = beside_names
            .clamp(NARROWEST_ROUND_EMS * em, WIDEST_ROUND_EMS * em)
            .max(round_word_width / count);
        let names_width = room - round_width * count;
        flow.add(&ScoreTable { style, players, rounds, shown, names_width, round_width, sums })?;
    }
    Some(())
}

impl ScoreTable<'_> {
    /// The parts of a row for the name and for the rounds.
    fn parts(&self, row: Rect) -> (Rect, Rect) {
        let name = Rect { width: self.names_width, ..row };
        (name, Rect { x: name.right(), width: self.round_width * self.shown.len() as f64, ..row })
    }

    fn sum_cells(&self, row: Rect) -> Vec<Rect> {
        let (_, rounds) = self.parts(row);
        let mut x = rounds.right();
        let mut cells = Vec::new();
        for &WordColumn { width, .. } in &self.sums {
            cells.push(Rect { x, width, ..row });
            x += width;
        }
        cells
    }

    /// The thick lines between the names, the rounds and the sums, and the thin one under the row.
    fn draw_lines(&self, canvas: &mut Canvas, row: Rect) {
        let (_, rounds) = self.parts(row);
        canvas.line_across(THIN, row, row.bottom());
        for cell in self.sum_cells(row) {
            canvas.line_down(THIN, row, cell.x);
        }
        for x in [row.x, rounds.x, rounds.right(), row.right()] {
            canvas.line_down(BORDER, row, x);
        }
    }
}

impl Table for ScoreTable<'_> {
    fn heading_height(&self) -> f64 {
        HEADING_ROWS * self.players.text.height(1) + 2.0 * PADDING_EMS * self.players.text.size
    }

    fn row_heights(&self) -> Vec<f64> {
        let players = 0..self.players.names.len();
        players.map(|player| self.players.height(player, self.names_width)).collect()
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, _: bool) {
        let language = self.style.language;
        let bold = Lettering::bold(self.players.text.size);
        let (name, mut rounds) = self.parts(area);
        let numbers = rounds.take_bottom(area.height / HEADING_ROWS);
        let name_start = [name.x + PADDING_EMS * bold.size, name.centre_y()];
        canvas.text(&say!(language, "page-name"), name_start, bold);
        canvas.text(&say!(language, "tournament-round"), rounds.centre(), bold.centred());
        for (round, cell) in self.shown.clone().zip(numbers.tiles(self.shown.len(), 1, 0.0)) {
            canvas.text(&(round + 1).to_string(), cell.centre(), bold.centred());
            canvas.rect(THIN, cell);
        }
        for (column, cell) in self.sums.iter().zip(self.sum_cells(area)) {
            canvas.text(&column.heading, cell.centre(), bold.centred());
        }
        self.draw_lines(canvas, area);
        canvas.rect(BORDER, area);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, player: usize) {
        let (name, rounds) = self.parts(area);
        self.players.draw(canvas, player, name);
        let cells = rounds.tiles(self.shown.len(), 1, 0.0);
        for (round, &cell) in self.rounds[self.shown.clone()].iter().zip(&cells) {
            if round.bye == Some(player) {
                // The dash stays if a copier drops the grey.
                canvas.rect(Ink::Fill(TINT), cell);
                canvas.text("–", cell.centre(), self.players.text.centred());
            }
        }
        for cell in cells {
            canvas.rect(THIN, cell);
        }
        self.draw_lines(canvas, area);
        if player == 0 {
            canvas.line_across(BORDER, area, area.y);
        }
        if player + 1 == self.players.names.len() {
            canvas.line_across(BORDER, area, area.bottom());
        }
    }
}
