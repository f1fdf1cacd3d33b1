//! The tree of a knock-out. One that is too big for a page is cut into groups, whose winners meet in
//! a tree of their own.

use itertools::Itertools;

use super::flow::Flow;
use super::players::{PADDING_EMS, Players};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink};
use crate::print::style::Style;
use crate::words::say;

const LINE: Ink = Ink::Stroke(BLACK, 0.3);
/// A winner's line holds a first name by hand, and the heading above it.
const NARROWEST_ROUND_EMS: f64 = 7.5;
/// The first column needs room for a number and a short name, or for the word for a bye.
const NARROWEST_NAMES_EMS: f64 = 8.5;
/// Where a page has room to spare, lines are spread up to this far apart: 11 mm, to write on.
const WIDEST_SPACING_EMS: f64 = 3.2;
/// Kept free when lines are spread, so that rounding does not overfill the page.
const SLACK: f64 = 0.01;

/// What stands on a line of a tree's first column.
#[derive(Clone, Copy)]
enum Entrant {
    Player(usize),
    Bye,
    /// The winner of the group with this number, who is to be written in.
    WinnerOf(usize),
}

struct Tree<'a> {
    style: Style<'a>,
    players: &'a Players<'a>,
    entrants: &'a [Entrant],
    /// Its number, unless it has the final.
    group: Option<usize>,
    /// How many rounds are played before its first, and how many in the whole tournament.
    rounds_before: usize,
    all_rounds: usize,
    width: f64,
}

/// `None` if it does not fit.
pub(super) fn draw_bracket(
    flow: &mut Flow,
    players: &Players,
    lines: &[Option<usize>],
) -> Option<()> {
    let mut entrants =
        lines.iter().map(|line| line.map_or(Entrant::Bye, Entrant::Player)).collect_vec();
    let all_rounds = lines.len().ilog2() as usize;
    let style = flow.style;
    // The first page has the least room, as it has the rules.
    let Rect { width, height, .. } = flow.area;
    let mut groups = 0;
    while entrants.len() > 1 {
        let rounds_left = entrants.len().ilog2() as usize;
        let rounds_before = all_rounds - rounds_left;
        let trees_of = |rounds: usize| {
            let tree = |(entrants, number)| {
                let group = (rounds < rounds_left).then_some(number);
                Tree { style, players, entrants, group, rounds_before, all_rounds, width }
            };
            entrants.chunks(1 << rounds).zip(groups + 1..).map(tree).collect_vec()
        };
        let fit = |trees: &Vec<Tree>| trees.iter().all(|tree| tree.fits(height));
        let trees = (2..=rounds_left).rev().map(trees_of).find(fit).unwrap_or_else(|| trees_of(1));
        for tree in &trees {
            tree.add_to(flow)?;
        }
        let winners =
            trees.iter().filter_map(|tree| tree.group).map(Entrant::WinnerOf).collect_vec();
        groups += winners.len();
        entrants = winners;
    }
    Some(())
}

impl Tree<'_> {
    fn rounds(&self) -> usize {
        self.entrants.len().ilog2() as usize
    }

    fn em(&self) -> f64 {
        self.players.text.size
    }

    /// The first column is at least as wide as the others, if the page allows.
    fn names_width(&self) -> f64 {
        let rounds = self.rounds() as f64;
        let most = self.width - rounds * NARROWEST_ROUND_EMS * self.em();
        let wanted = match self.entrants[0] {
            Entrant::WinnerOf(_) => 2.0 * NARROWEST_NAMES_EMS * self.em(),
            _ => self.players.full_width().max(NARROWEST_NAMES_EMS * self.em()),
        };
        wanted.max(self.width / (rounds + 1.0)).min(most)
    }

    /// The height that each entrant needs above their line.
    fn entrant_heights(&self) -> Vec<f64> {
        let width = self.names_width();
        let height = |entrant: &Entrant| match *entrant {
            Entrant::Player(player) => self.players.height(player, width),
            Entrant::Bye | Entrant::WinnerOf(_) => self.players.least_height(),
        };
        self.entrants.iter().map(height).collect()
    }

    fn least_height(&self) -> f64 {
        let headings = 1 + usize::from(self.group.is_some());
        headings as f64 * self.players.least_height() + self.entrant_heights().iter().sum::<f64>()
    }

    fn fits(&self, height: f64) -> bool {
        self.names_width() >= NARROWEST_NAMES_EMS * self.em() && self.least_height() <= height
    }

    fn add_to(&self, flow: &mut Flow) -> Option<()> {
        flow.make_room(self.least_height())?;
        if !self.fits(flow.area.height) {
            return None;
        }
        let spare = (flow.area.height - self.least_height() - SLACK).max(0.0);
        let most_added = WIDEST_SPACING_EMS * self.em() - self.players.least_height();
        let added = (spare / self.entrants.len() as f64).min(most_added);
        let Flow { canvas, area, .. } = flow;
        if let Some(number) = self.group {
            let strip = area.take_top(self.players.least_height());
            let heading = say!(self.style.language, "cup-group", number = number);
            canvas.text(&heading, [strip.x, strip.centre_y()], Lettering::bold(self.em()));
        }
        self.draw_headings(canvas, area.take_top(self.players.least_height()));

        let mut levels = Vec::new();
        for (&entrant, height) in self.entrants.iter().zip(self.entrant_heights()) {
            area.take_top(added);
            let slot = self.columns(area.take_top(height))[0];
            self.draw_entrant(canvas, entrant, slot);
            levels.push(slot.bottom());
        }
        draw_branches(canvas, &self.columns(*area), levels);
        flow.leave_gap();
        Some(())
    }

    /// A column for the players of each round, and one for the winner.
    fn columns(&self, row: Rect) -> Vec<Rect> {
        let mut names = row;
        let winners = names.take_right(row.width - self.names_width());
        [vec![names], winners.tiles(self.rounds(), 1, 0.0)].concat()
    }

    fn draw_headings(&self, canvas: &mut Canvas, row: Rect) {
        let language = self.style.language;
        let padding = PADDING_EMS * self.em();
        for (index, column) in self.columns(row).into_iter().enumerate() {
            let round = self.rounds_before + index;
            let heading = match self.all_rounds - round {
                0 => say!(language, "cup-winner"),
                1 => say!(language, "cup-final"),
                2 => say!(language, "cup-semi-final"),
                _ => say!(language, "tournament-round-number", number = round + 1),
            };
            let room = column.width - padding;
            let bold = Lettering::bold(self.em()).within(self.style.fonts, &heading, room);
            canvas.text(&heading, [column.x + padding, column.centre_y()], bold);
        }
        canvas.line_across(LINE, row, row.bottom());
    }

    fn draw_entrant(&self, canvas: &mut Canvas, entrant: Entrant, slot: Rect) {
        let language = self.style.language;
        let words = match entrant {
            Entrant::Player(player) => return self.players.draw(canvas, player, slot),
            Entrant::Bye => say!(language, "cup-bye"),
            Entrant::WinnerOf(number) => say!(language, "cup-from-group", number = number),
        };
        let start = [slot.x + PADDING_EMS * self.em(), slot.centre_y()];
        canvas.text(&words, start, self.players.text);
    }
}

/// Draws a line at each level of the first column, and joins each two to a line of the next.
fn draw_branches(canvas: &mut Canvas, columns: &[Rect], mut levels: Vec<f64>) {
    for &column in columns {
        for &y in &levels {
            canvas.line_across(LINE, column, y);
        }
        let mut next = Vec::new();
        for (&upper, &lower) in levels.iter().tuples() {
            canvas.line(LINE, [column.right(), upper], [column.right(), lower]);
            next.push(upper.midpoint(lower));
        }
        levels = next;
    }
}
