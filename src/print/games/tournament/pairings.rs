//! The games of a round robin, round by round, with a box for each player's points.

use super::draw::Round;
use super::flow::{Flow, Table};
use super::players::{PADDING_EMS, Players};
use crate::print::canvas::Canvas;
use crate::print::geometry::{Rect, how_many_fit};
use crate::print::lettering::Lettering;
use crate::print::page::{BORDER, FAINT, THIN};
use crate::print::style::Style;
use crate::words::say;

/// The width of the box for one player's points.
const BOX_EMS: f64 = 1.9;
/// Wider than any gap within a game, so that two rounds do not read as one.
const COLUMN_GAP_EMS: f64 = 1.8;
/// A player needs room for a number and a short word.
const NARROWEST_PLAYER_EMS: f64 = 5.5;
/// Longer names take two lines, so that A4 has two rounds side by side.
const WIDEST_PLAYER_EMS: f64 = 11.0;

/// Rounds that stand side by side.
struct Band<'a> {
    style: Style<'a>,
    players: &'a Players<'a>,
    rounds: &'a [Round],
    /// The number of the first, from 1.
    first_number: usize,
    columns: usize,
    player_width: f64,
}

/// `None` if they do not fit.
pub(super) fn draw_pairings(flow: &mut Flow, players: &Players, rounds: &[Round]) -> Option<()> {
    let style = flow.style;
    let em = style.text_size();
    let boxes = 2.0 * BOX_EMS * em;
    let gap = COLUMN_GAP_EMS * em;
    let wanted = players.usual_width().clamp(NARROWEST_PLAYER_EMS * em, WIDEST_PLAYER_EMS * em);
    let least_column = (2.0 * wanted + boxes).max(heading_width(&style, rounds.len()));
    let columns = how_many_fit(flow.area.width, least_column, gap).min(rounds.len());
    let column_width = flow.area.tiles(columns, 1, gap)[0].width;
    let player_width = (column_width - boxes) / 2.0;
    if player_width < NARROWEST_PLAYER_EMS * em
        || column_width < heading_width(&style, rounds.len())
    {
        return None;
    }
    for (index, rounds) in rounds.chunks(columns).enumerate() {
        let first_number = index * columns + 1;
        flow.add(&Band { style, players, rounds, first_number, columns, player_width })?;
    }
    Some(())
}

fn heading(style: &Style, number: usize, is_continued: bool) -> String {
    let round = say!(style.language, "tournament-round-number", number = number);
    if is_continued { say!(style.language, "tournament-continued", heading = round) } else { round }
}

fn heading_width(style: &Style, number: usize) -> f64 {
    Lettering::bold(style.text_size()).width(style.fonts, &heading(style, number, true))
}

impl Band<'_> {
    fn columns(&self, row: Rect) -> Vec<Rect> {
        row.tiles(self.columns, 1, COLUMN_GAP_EMS * self.players.text.size)
    }

    /// Those who stand in a row of a round: the two of a game, or after the games the one without.
    fn players_in(round: &Round, row: usize) -> &[usize] {
        round.games.get(row).map_or(round.bye.as_slice(), |game| game)
    }

    fn draw_game(&self, canvas: &mut Canvas, area: Rect, players: &[usize]) {
        let mut first = area;
        let second = first.take_right(self.player_width);
        let boxes = first.take_right(first.width - self.player_width);
        canvas.line_across(FAINT, area, area.bottom());
        for (&player, part) in players.iter().zip([first, second]) {
            self.players.draw(canvas, player, part);
        }
        if players.len() == 2 {
            canvas.lattice(boxes, 2, 1, THIN, THIN);
        } else {
            let text = self.players.text;
            let start = [boxes.x + PADDING_EMS * text.size, area.centre_y()];
            canvas.text(&say!(self.style.language, "league-bye"), start, text);
        }
    }
}

impl Table for Band<'_> {
    fn heading_height(&self) -> f64 {
        self.players.least_height()
    }

    fn row_heights(&self) -> Vec<f64> {
        let Round { games, bye } = &self.rounds[0];
        let height_of = |row| {
            let players = self.rounds.iter().flat_map(|round| Self::players_in(round, row));
            players
                .map(|&player| self.players.height(player, self.player_width))
                .fold(0.0, f64::max)
        };
        (0..games.len() + usize::from(bye.is_some())).map(height_of).collect()
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, is_continued: bool) {
        let bold = Lettering::bold(self.players.text.size);
        for (index, column) in self.columns(area).into_iter().take(self.rounds.len()).enumerate() {
            let heading = heading(&self.style, self.first_number + index, is_continued);
            canvas.text(&heading, [column.x, column.centre_y()], bold);
            canvas.line_across(BORDER, column, column.bottom());
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: usize) {
        for (round, column) in self.rounds.iter().zip(self.columns(area)) {
            self.draw_game(canvas, column, Self::players_in(round, row));
        }
    }
}
