//! What is on a game sheet, whatever its place on the paper: whose it is, its rules and its grid.

use super::axes::{Axes, Quadrants};
use crate::board::{Fleet, Labels};
use crate::formats::TagContent;
use crate::game::Answer;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::guide::{Figure, Guide};
use crate::print::legend::{Drawn, Entry, Sign};
use crate::print::photo_marks::qr_side;
use crate::print::pieces::{SHIP_INK, ShipLook, draw_fleet, draw_mine};
use crate::print::placed_grid::PlacedGrid;
use crate::print::placing::Placing;
use crate::print::points::draw_ship_of_points;
use crate::print::style::Style;
use crate::rules::Rules;
use crate::words::{Reader, Voice, say};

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
    /// One grid and its fleet, cropped.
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
    /// Whether their sheet is in large print, whatever the others' are.
    pub large_print: bool,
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

    pub(super) fn wants_large_print(&self) -> bool {
        self.pupil.as_ref().is_some_and(|pupil| pupil.large_print)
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
    /// Whether pictures stand over the columns, whose labels are then the pictures' names.
    pub pictures: bool,
}

impl Sheet<'_> {
    pub(super) fn voice<'v>(&'v self, style: &Style<'v>) -> Voice<'v> {
        Voice { language: style.language, rules: self.rules, labels: self.labels }
    }

    pub(super) fn reader(&self) -> Reader {
        if self.quadrants.is_some() { Reader::Anyone } else { Reader::of(self.rules) }
    }

    pub(super) fn ship_look(&self) -> ShipLook {
        if self.quadrants.is_some() { ShipLook::Points } else { ShipLook::Outlined }
    }

    /// How to lay the fleet and how to play. A fleet that is drawn already needs no figure.
    pub(super) fn guide(&self, style: &Style, owner: &SheetOwner) -> Guide {
        let placing = Placing::of(self.rules, self.ship_look()).filter(|_| owner.fleet.is_none());
        Guide {
            heading: None,
            rules: self.rule_sentences(style, owner),
            legend: self.legend(style, owner),
            figure: placing.map(Figure::Placing),
        }
    }

    fn rule_sentences(&self, style: &Style, owner: &SheetOwner) -> Vec<String> {
        let voice = self.voice(style);
        let example_shot = match self.quadrants {
            // A picture is called as it is spoken.
            None if self.pictures => voice.example().replace('/', " "),
            None => voice.example(),
            Some(Quadrants::One) => say!(style.language, "sheet-point", x = "2", y = "1"),
            Some(Quadrants::Four) => say!(style.language, "sheet-point", x = "–2", y = "1"),
        };
        if self.reader() == Reader::Beginner {
            return voice.playing_in_few_words(&example_shot, owner.fleet.is_some());
        }
        let opening = if owner.fleet.is_some() {
            say!(style.language, "rule-prefilled")
        } else if self.quadrants.is_some() {
            say!(style.language, "rule-points")
        } else {
            say!(style.language, "rule-draw")
        };
        let mut sentences = vec![opening];
        sentences.extend(voice.placing());
        sentences.extend(match self.layout {
            SheetLayout::Halves => voice.playing_briefly(&example_shot),
            _ => voice.playing(&example_shot),
        });
        sentences
    }

    /// Each sign that a player draws. Where a photo can be read, it shows how to cancel a ship.
    fn legend(&self, style: &Style, owner: &SheetOwner) -> Vec<Entry> {
        let voice = self.voice(style);
        let mut drawn = vec![
            (Drawn::Ship, say!(style.language, "sheet-ship")),
            (Drawn::Miss, voice.answer(&Answer::Miss)),
            (Drawn::Hit, voice.answer(&Answer::Hit { sunk: false, kind: None })),
            (Drawn::Sunk, voice.answer(&Answer::Hit { sunk: true, kind: None })),
        ];
        if self.rules.mines > 0 {
            drawn.push((Drawn::Mine, voice.answer(&Answer::Mine)));
        }
        let sign = if self.quadrants.is_some() { Sign::OnCrossing } else { Sign::InCell };
        let mut legend: Vec<Entry> = drawn.into_iter().map(|(it, word)| (sign(it), word)).collect();
        if self.is_for_photos(style, owner) && self.reader() == Reader::Anyone {
            legend.push((Sign::Cancelled, say!(style.language, "sheet-cancelled")));
        }
        legend
    }

    /// Whether the player draws a fleet that can be read from a photo.
    fn is_for_photos(&self, style: &Style, owner: &SheetOwner) -> bool {
        style.marks && owner.fleet.is_none() && self.quadrants.is_none()
    }

    /// The side of the QR code, if the sheet has one.
    pub(super) fn qr_side(&self, style: &Style, owner: &SheetOwner) -> Option<f64> {
        let side = || qr_side(&TagContent::Sheet(self.rules.clone()), self.labels, None);
        self.is_for_photos(style, owner).then(side)
    }

    fn axes(&self) -> Option<Axes> {
        self.quadrants.map(|quadrants| Axes::new(self.rules.size, quadrants))
    }

    /// The board that each grid is measured by.
    pub(super) fn board(&self, style: &Style) -> Board {
        if let Some(axes) = self.axes() {
            // The arrows of the axes stand where corner marks would.
            return Board::new(style, self.rules.size, &axes.labels).with_mark_room();
        }
        let mut board = Board::new(style, self.rules.size, self.labels);
        if self.reader() == Reader::Beginner {
            board = board.with_large_labels();
        }
        if self.pictures { board.with_pictures() } else { board }
    }

    /// One grid with its labels or its axes, and perhaps a fleet.
    pub(super) fn draw_grid(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        grid: PlacedGrid,
        fleet: Option<&Fleet>,
    ) {
        let Some(axes) = self.axes() else {
            if let Some(fleet) = fleet {
                draw_fleet(canvas, SHIP_INK, grid, fleet);
            }
            board.draw(canvas, grid);
            return;
        };
        axes.draw(canvas, grid);
        let Some(fleet) = fleet else { return };
        for ship in fleet.ships() {
            draw_ship_of_points(canvas, grid.area.top_left(), grid.pitch, ship);
        }
        for &mine in fleet.mines() {
            draw_mine(canvas, grid.cell(mine));
        }
    }
}
