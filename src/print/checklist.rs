//! The fleet drawn small beside a grid, for the player to tick off.

use super::canvas::Canvas;
use super::fonts::Fonts;
use super::geometry::{Extent, Point, Rect};
use super::lettering::Lettering;
use super::page::Ink;
use super::pieces::{draw_mine, draw_ship};
use crate::board::{Shape, Ship};
use crate::game::Answer;
use crate::rules::{Kind, Rules};
use crate::words::Voice;

/// With more ships than this, each kind is drawn once, with its number. So are mines.
const MOST_DRAWN: usize = 24;
/// The gap between parts and between rows, as a share of a cell. Kinds are two gaps apart.
const GAP_SHARE: f64 = 0.45;
/// The size of a word, as a share of a cell.
const WORD_SHARE: f64 = 0.78;
const SMALLEST_WORD: f64 = 2.0;
const BIGGEST_WORD: f64 = 4.6;

/// A fleet is an assortment if so many of its kinds have one odd shape each, as the tetrominoes do.
const FEWEST_ASSORTED_KINDS: usize = 4;

/// Whether the ships are told apart by their shapes, and not by their lengths.
pub(super) fn is_assortment(rules: &Rules) -> bool {
    let is_odd = |kind: &&Kind| kind.shapes.len() == 1 && !kind.is_straight();
    rules.kinds.iter().filter(is_odd).count() >= FEWEST_ASSORTED_KINDS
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
    pub width: f64,
    pub height: f64,
}

impl Checklist {
    /// Flows the ships into `room` across, with cells of `pitch` or as near as fits. A `voice` adds
    /// the ships' names.
    pub fn new(fonts: &Fonts, rules: &Rules, voice: Option<Voice>, pitch: f64, room: f64) -> Self {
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
        // Odd shapes would run together if rows were nearer to each other than kinds are.
        let row_gaps = if is_assortment(rules) { 2.0 } else { 1.0 };
        let mut checklist = Self { parts: Vec::new(), pitch, width: 0.0, height: 0.0 };
        checklist.flow(fonts, groups, room, row_gaps);
        checklist
    }

    fn lettering(&self) -> Lettering {
        Lettering::regular((WORD_SHARE * self.pitch).clamp(SMALLEST_WORD, BIGGEST_WORD))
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
                width: self.lettering().width(fonts, word).min(room),
                height: pitch.max(self.lettering().height(1) - self.gap()),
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

    /// Places the parts in rows that are `row_gaps` gaps apart, and keeps each group in one row
    /// where it can.
    fn flow(&mut self, fonts: &Fonts, groups: Vec<Group>, room: f64, row_gaps: f64) {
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
                    y = self.height + row_gaps * gap;
                }
                wants_new_row = false;
                self.parts.push(PlacedPart { part, offset: [x, y] });
                self.width = self.width.max(x + width);
                self.height = self.height.max(y + height);
                x = x + width + gap;
            }
            x = if group.has_choices { room } else { x + gap };
        }
    }

    /// Draws the checklist from this top left corner, with its ships in `ink`.
    pub fn draw(&self, canvas: &mut Canvas, ink: Ink, [left, top]: Point) {
        for PlacedPart { part, offset: [across, down] } in &self.parts {
            let x = left + across;
            let y = top + down;
            match part {
                Part::Ship(shape) => {
                    let ship = Ship::new(shape.cells().iter().copied());
                    draw_ship(canvas, ink, [x, y], self.pitch, &ship);
                }
                Part::Mine => draw_mine(canvas, Rect::square([x, y], self.pitch)),
                Part::Word(word) => {
                    let lettering =
                        self.lettering().within(canvas.fonts, word, self.width - across);
                    canvas.text(word, [x, y + self.pitch / 2.0], lettering);
                }
            }
        }
    }
}
