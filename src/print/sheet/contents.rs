//! What is on a game sheet, whatever its place on the paper: whose it is, its rules and its grid.

use super::axes::{Axes, Quadrants};
use crate::board::{Fleet, Labels};
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::page::{Ink, TINT};
use crate::print::pieces::draw_fleet;
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;
use crate::rules::Rules;
use crate::words::{Voice, say};

/// Ships are a little darker than the usual tint, and light enough for hits to be marked on them.
pub(super) const SHIP_INK: Ink = Ink::Fill(TINT - 0.12);

/// How a player's sheet lies on the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetLayout {
    /// One player to a page.
    #[default]
    Flat,
    /// Two players to a page, with a line to cut along.
    Halves,
    /// The top half folds into a tent that hides the grids.
    Screen,
    /// One grid alone, cropped.
    Bare,
}

impl SheetLayout {
    pub(crate) fn players_per_page(self) -> usize {
        if self == Self::Halves { 2 } else { 1 }
    }
}

/// A pupil's name, and their number in the roster, from 1.
#[derive(Clone, Debug)]
pub(crate) struct RosterPlace {
    pub name: String,
    pub number: usize,
}

/// What differs from one player's copy of a sheet to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct SheetOwner {
    pub pupil: Option<RosterPlace>,
    /// A fleet that is drawn for the player.
    pub fleet: Option<Fleet>,
}

impl SheetOwner {
    pub fn name(&self) -> Option<&str> {
        self.pupil.as_ref().map(|pupil| pupil.name.as_str())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub rules: &'a Rules,
    pub labels: &'a Labels,
    pub layout: SheetLayout,
    /// Whether there is a table for the shots called.
    pub log: bool,
    /// For ships on the crossings of x and y axes.
    pub quadrants: Option<Quadrants>,
}

impl Sheet<'_> {
    pub(super) fn voice<'v>(&'v self, style: &Style<'v>) -> Voice<'v> {
        Voice { language: style.language, rules: self.rules, labels: self.labels }
    }

    /// How to lay the fleet and how to play, as one paragraph.
    pub(super) fn rules_text(&self, style: &Style, owner: &SheetOwner) -> String {
        let voice = self.voice(style);
        let opening = if owner.fleet.is_some() {
            say!(style.language, "rule-prefilled")
        } else if self.quadrants.is_some() {
            say!(style.language, "rule-points")
        } else {
            say!(style.language, "rule-draw")
        };
        let example_shot = match self.quadrants {
            None => voice.example(),
            Some(Quadrants::One) => "(2, 1)".to_owned(),
            Some(Quadrants::Four) => "(–2, 1)".to_owned(),
        };
        let mut sentences = vec![opening];
        sentences.extend(voice.placing());
        sentences.extend(voice.playing(&example_shot));
        sentences.join(" ")
    }

    /// Whether the player draws a fleet that can be read from a photo.
    pub(super) fn is_for_photos(&self, style: &Style, owner: &SheetOwner) -> bool {
        style.marks && owner.fleet.is_none() && self.quadrants.is_none()
    }

    fn axes(&self) -> Option<Axes> {
        self.quadrants.map(|quadrants| Axes::new(self.rules.size, quadrants))
    }

    /// The board that each grid is measured by.
    pub(super) fn board(&self, style: &Style) -> Board {
        match self.axes() {
            // The arrows of the axes stand where corner marks would.
            Some(axes) => Board::new(style, self.rules.size, &axes.labels).with_mark_room(),
            None => Board::new(style, self.rules.size, self.labels),
        }
    }

    /// One grid with its labels or its axes, and perhaps a fleet.
    pub(super) fn draw_grid(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        grid: PlacedGrid,
        fleet: Option<&Fleet>,
    ) {
        if let Some(fleet) = fleet {
            draw_fleet(canvas, SHIP_INK, grid, fleet);
        }
        match self.axes() {
            Some(axes) => axes.draw(canvas, grid),
            None => board.draw(canvas, grid),
        }
    }
}
