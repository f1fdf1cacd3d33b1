//! The fleet drawn small beside a grid, for the player to tick off.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::{Extent, Point, Rect};
use super::lettering::Lettering;
use super::page::{BLACK, Ink};
use super::pieces::{ShipLook, draw_hull, draw_mine};
use super::points::draw_ship_of_points;
use crate::board::{Shape, Ship};
use crate::game::Answer;
use crate::rules::{Kind, Rules};
use crate::words::Voice;

/// With more ships than this, each kind is drawn once, with its number. So are mines.
const MOST_DRAWN: usize = 24;
/// These are shares of a cell: the gap between ships, what is added to it between kinds, and the
/// gap between rows.
const GAP_SHARE: f64 = 0.65;
const KIND_GAP_SHARE: f64 = 0.35;
const ROW_GAP_SHARE: f64 = 0.45;
/// Odd shapes would run together if their rows were as near.
const ASSORTED_ROW_GAP_SHARE: f64 = 0.9;
const OUTLINE: Ink = Ink::Stroke(BLACK, 0.3);
/// The size of a count, as a share of a cell, where no names set the size of the words.
const COUNT_SHARE: f64 = 0.9;
const SMALLEST_COUNT: f64 = 2.5;
/// Cells may be this share of the biggest that are possible, or this big, if that buys a bigger fleet.
const WORTHWHILE_SHARE: f64 = 0.92;
const AMPLE_CELL: f64 = 11.5;

/// A fleet is an assortment if so many of its kinds have one odd shape each, as the tetrominoes do.
const FEWEST_ASSORTED_KINDS: usize = 4;

/// Whether the ships are told apart by their shapes, and not by their lengths.
pub(super) fn is_assortment(rules: &Rules) -> bool {
    let is_odd = |kind: &&Kind| kind.shapes.len() == 1 && !kind.is_straight();
    rules.kinds.iter().filter(is_odd).count() >= FEWEST_ASSORTED_KINDS
}

/// The first of `choices`, the best first, that leaves a grid nearly the `biggest` cells that
/// any does, and the `wanted` ones if any does. `pitch_with` gives the cells that one leaves.
pub(super) fn affordable<T: Copy>(
    choices: &[T],
    biggest: f64,
    wanted: f64,
    pitch_with: impl Fn(T) -> f64,
) -> T {
    let enough = wanted.max(AMPLE_CELL.min(WORTHWHILE_SHARE * biggest)).min(biggest);
    let found = choices.iter().find(|&&choice| pitch_with(choice) >= enough);
    found.copied().unwrap_or(choices[choices.len() - 1])
}

/// How a fleet is shown.
#[derive(Clone, Copy)]
pub(super) struct FleetLook<'a> {
    pub ships: ShipLook,
    /// Who names the ships, if they are named, and the size of the names.
    pub names: Option<(Voice<'a>, f64)>,
}

impl FleetLook<'_> {
    /// Black, and with no names.
    pub const IN_PUZZLE: Self = Self { ships: ShipLook::Black, names: None };
}

enum Part {
    Ship(Shape),
    Mine,
    Word(String),
}

/// The parts that show one kind of ship, or the mines.
struct Group {
    parts: Vec<Part>,
    /// Whether its ships are shapes to choose from.
    has_choices: bool,
}

impl Group {
    /// The kind at this index in the rules.
    fn of_kind(rules: &Rules, index: usize, voice: Option<Voice>) -> Self {
        let kind = &rules.kinds[index];
        // A line that may also lie diagonally is drawn once; the rules say the rest.
        let shapes = if kind.is_any_line() { &kind.shapes[..1] } else { &kind.shapes };
        let has_choices = shapes.len() > 1;
        let mut parts = Vec::new();
        if has_choices || rules.ship_count() > MOST_DRAWN {
            parts.push(times(kind.count));
            for (position, shape) in shapes.iter().enumerate() {
                if position > 0 {
                    parts.push(Part::Word("/".to_owned()));
                }
                parts.push(Part::Ship(shape.clone()));
            }
        } else {
            for _ in 0..kind.count {
                parts.push(Part::Ship(shapes[0].clone()));
            }
        }
        if !has_choices && let Some(name) = voice.and_then(|voice| voice.name(index)) {
            parts.push(Part::Word(name));
        }
        Self { parts, has_choices }
    }

    fn of_mines(count: usize, voice: Option<Voice>) -> Self {
        let mut parts = Vec::new();
        if count > MOST_DRAWN {
            parts.push(times(count));
            parts.push(Part::Mine);
        } else {
            parts.resize_with(count, || Part::Mine);
        }
        if let Some(voice) = voice {
            parts.push(Part::Word(voice.answer(&Answer::Mine)));
        }
        Self { parts, has_choices: false }
    }
}

fn times(count: usize) -> Part {
    Part::Word(format!("{count}×"))
}

struct PlacedPart {
    part: Part,
    /// From the top left of the checklist.
    offset: Point,
}

pub(super) struct Checklist {
    parts: Vec<PlacedPart>,
    /// The side of a cell of its ships.
    pitch: f64,
    ships: ShipLook,
    lettering: Lettering,
    pub width: f64,
    pub height: f64,
}

impl Checklist {
    /// Flows the ships into `room` across, with cells of `pitch` or as near as fits.
    pub fn new(fonts: &Fonts, rules: &Rules, look: FleetLook, pitch: f64, room: f64) -> Self {
        let voice = look.names.map(|(voice, _)| voice);
        let mut groups = Vec::new();
        for index in 0..rules.kinds.len() {
            groups.push(Group::of_kind(rules, index, voice));
        }
        if rules.mines > 0 {
            groups.push(Group::of_mines(rules.mines, voice));
        }
        let shapes = rules.kinds.iter().flat_map(|kind| &kind.shapes);
        let longest = shapes.map(Shape::width).max().unwrap_or(1);
        let pitch = pitch.min(room / longest as f64);
        let row_gap = if is_assortment(rules) { ASSORTED_ROW_GAP_SHARE } else { ROW_GAP_SHARE };
        let count_size = (COUNT_SHARE * pitch).max(SMALLEST_COUNT);
        let mut checklist = Self {
            parts: Vec::new(),
            pitch,
            ships: look.ships,
            lettering: Lettering::regular(look.names.map_or(count_size, |(_, size)| size)),
            width: 0.0,
            height: 0.0,
        };
        checklist.flow(fonts, groups, room, row_gap * pitch);
        checklist
    }

    fn gap(&self) -> f64 {
        GAP_SHARE * self.pitch
    }

    fn part_extent(&self, fonts: &Fonts, part: &Part, room: f64) -> Extent {
        let pitch = self.pitch;
        match part {
            Part::Ship(shape) => Extent {
                width: pitch * shape.width() as f64,
                height: pitch * shape.height() as f64,
            },
            Part::Mine => Extent { width: pitch, height: pitch },
            Part::Word(word) => Extent {
                width: self.lettering.width(fonts, word).min(room),
                height: pitch.max(self.lettering.size),
            },
        }
    }

    /// The width of a group that is all in one row.
    fn group_width(&self, fonts: &Fonts, group: &Group, room: f64) -> f64 {
        let mut width = 0.0;
        for part in &group.parts {
            width += self.part_extent(fonts, part, room).width + self.gap();
        }
        width - self.gap()
    }

    /// Places the parts in rows that are `row_gap` apart, and keeps each group in one row
    /// where it can.
    fn flow(&mut self, fonts: &Fonts, groups: Vec<Group>, room: f64, row_gap: f64) {
        let gap = self.gap();
        let mut x = 0.0;
        let mut y = 0.0;
        for group in groups {
            // Shapes to choose from have a row to themselves, or the next ships would seem to be
            // more.
            let mut wants_new_row =
                group.has_choices || x + self.group_width(fonts, &group, room) > room;
            for part in group.parts {
                let Extent { width, height } = self.part_extent(fonts, &part, room);
                if x > 0.0 && (wants_new_row || x + width > room) {
                    x = 0.0;
                    y = self.height + row_gap;
                }
                wants_new_row = false;
                self.parts.push(PlacedPart { part, offset: [x, y] });
                self.width = self.width.max(x + width);
                self.height = self.height.max(y + height);
                x = x + width + gap;
            }
            x = if group.has_choices { room } else { x + KIND_GAP_SHARE * self.pitch };
        }
    }

    /// Draws the checklist from this top left corner.
    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point) {
        for PlacedPart { part, offset: [across, down] } in &self.parts {
            let x = left + across;
            let y = top + down;
            match part {
                Part::Ship(shape) => {
                    let ship = Ship::new(shape.cells().iter().copied());
                    self.draw_ship(canvas, [x, y], &ship);
                }
                Part::Mine => draw_mine(canvas, Rect::square([x, y], self.pitch)),
                Part::Word(word) => {
                    let lettering = self.lettering.within(canvas.fonts, word, self.width - across);
                    canvas.text(word, [x, y + self.pitch.max(lettering.size) / 2.0], lettering);
                }
            }
        }
    }

    fn draw_ship(&self, canvas: &mut Canvas, corner: Point, ship: &Ship) {
        match self.ships {
            ShipLook::Black => draw_hull(canvas, Ink::Fill(BLACK), corner, self.pitch, ship),
            ShipLook::Outlined => draw_hull(canvas, OUTLINE, corner, self.pitch, ship),
            ShipLook::Points => draw_ship_of_points(canvas, corner, self.pitch, ship),
        }
    }
}
