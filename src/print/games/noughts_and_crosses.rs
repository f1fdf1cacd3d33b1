//! What tic-tac-toe and five in a row share: who has which mark, and a table for the results.

use super::opening::{draw_player, name_line_height};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BORDER, THIN};
use crate::print::style::Style;
use crate::words::say;

const MARKS: [&str; 2] = ["X", "O"];
/// A player's mark is as big as a printed name, and has this much room before their name line.
const MARK_SCALE: f64 = 1.4;
const MARK_ROOM_EMS: f64 = 1.8;
/// Two name lines share a row if each gets this width, which holds a first name and a surname.
const NARROWEST_PLAYER_EMS: f64 = 15.0;
const PLAYER_GAP: f64 = 8.0;
/// Between the field and what is above and below it.
const FIELD_GAP: f64 = 4.0;

/// The numbers of the rounds, then a row each for X, O and a draw.
const TABLE_ROWS: usize = 4;
/// Room for a tick: 7 mm beside the usual text.
const ROW_HEIGHT_EMS: f64 = 1.0;
const ROW_PADDING: f64 = 3.5;
/// Beside the words of the first column and of the last.
const WORD_PADDING_EMS: f64 = 1.2;
/// There are no more rounds than get a column this wide, which holds two digits.
const NARROWEST_ROUND_EMS: f64 = 2.0;

/// Cuts both players' marks and name lines off the top of `area`.
pub(super) fn draw_players(
    canvas: &mut Canvas,
    style: &Style,
    name: Option<&str>,
    area: &mut Rect,
) {
    let em = style.text_size();
    let height = name_line_height(style);
    let lines = if area.width >= 2.0 * NARROWEST_PLAYER_EMS * em + PLAYER_GAP {
        area.take_top(height).tiles(2, 1, PLAYER_GAP)
    } else {
        area.take_top(2.0 * height).tiles(1, 2, 0.0)
    };
    let lettering = Lettering::bold(MARK_SCALE * em);
    for ((mark, name), mut line) in MARKS.into_iter().zip([name, None]).zip(lines) {
        canvas.text(mark, [line.x, line.bottom() - lettering.size / 2.0], lettering);
        draw_player(canvas, style, name, line.take_right(line.width - MARK_ROOM_EMS * em));
    }
    area.take_top(FIELD_GAP);
}

/// The three parts of the table, side by side.
pub(super) struct ResultsTable {
    row_names: Rect,
    rounds: Rect,
    totals: Rect,
}

impl ResultsTable {
    /// Cuts its room off the bottom of `area`.
    pub fn cut_from(style: &Style, area: &mut Rect) -> Self {
        let em = style.text_size();
        let width_of =
            |word: &str| Lettering::bold(em).width(style.fonts, word) + WORD_PADDING_EMS * em;
        let names_width = row_names(style).iter().map(|name| width_of(name)).fold(0.0, f64::max);
        let mut row_names =
            area.take_bottom(TABLE_ROWS as f64 * (ROW_HEIGHT_EMS * em + ROW_PADDING));
        area.take_bottom(FIELD_GAP);
        let totals = row_names.take_right(width_of(&say!(style.language, "noughts-total")));
        let rounds = row_names.take_right(row_names.width - names_width);
        Self { row_names, rounds, totals }
    }

    pub fn most_rounds(&self, style: &Style) -> usize {
        (self.rounds.width / (NARROWEST_ROUND_EMS * style.text_size())) as usize
    }

    pub fn draw(&self, canvas: &mut Canvas, style: &Style, rounds: usize) {
        let top_row = |part: Rect| Rect { height: part.height / TABLE_ROWS as f64, ..part };
        let bold = Lettering::bold(style.text_size()).centred();
        for (name, cell) in row_names(style).iter().zip(self.row_names.tiles(1, TABLE_ROWS, 0.0)) {
            canvas.text(name, cell.centre(), bold);
        }
        for (cell, round) in top_row(self.rounds).tiles(rounds, 1, 0.0).into_iter().zip(1..) {
            canvas.text(&round.to_string(), cell.centre(), bold);
        }
        canvas.text(&say!(style.language, "noughts-total"), top_row(self.totals).centre(), bold);

        canvas.lattice(self.row_names, 1, TABLE_ROWS, THIN, BORDER);
        canvas.lattice(self.rounds, rounds, TABLE_ROWS, THIN, BORDER);
        canvas.lattice(self.totals, 1, TABLE_ROWS, THIN, BORDER);
    }
}

fn row_names(style: &Style) -> [String; TABLE_ROWS] {
    let [cross, nought] = MARKS.map(str::to_owned);
    [say!(style.language, "game-round"), cross, nought, say!(style.language, "noughts-draw")]
}
