//! The fleet drawn small beside a grid, for the player to tick off.

use super::canvas::{BLACK, Canvas, Ink, Point, Rect, Type};
use super::fonts::Fonts;
use super::pieces::square;
use crate::board::{Cell, Mark, Shape, Ship};
use crate::game::Answer;
use crate::rules::Rules;
use crate::words::Voice;

/// With more ships than this, each kind is drawn once, with its number.
const MOST_DRAWN: usize = 24;

enum Part {
    Ship(Shape),
    Mine,
    Word(String),
}

/// The parts of the list, each at its place from the top left.
pub(super) struct FleetList {
    parts: Vec<(Point, Part)>,
    unit: f64,
    pub width: f64,
    pub height: f64,
}

impl FleetList {
    /// Flows the ships into `room` across, with cells of `unit` or as near as fits. A `voice` adds
    /// the ships' names.
    pub fn new(fonts: &Fonts, rules: &Rules, voice: Option<Voice>, unit: f64, room: f64) -> Self {
        let longest =
            rules.kinds.iter().flat_map(|kind| &kind.shapes).map(Shape::width).max().unwrap_or(1);
        let mut list = Self {
            parts: Vec::new(),
            unit: unit.min(room / longest as f64),
            width: 0.0,
            height: 0.0,
        };
        let mut groups: Vec<Vec<Part>> = Vec::new();
        for (index, kind) in rules.kinds.iter().enumerate() {
            // A line that may also lie diagonally is drawn once; the rules say the rest.
            let shapes = if kind.is_any_line() { &kind.shapes[..1] } else { &kind.shapes };
            let counted = rules.ship_count() > MOST_DRAWN || shapes.len() > 1;
            let mut group = Vec::from_iter(counted.then(|| Part::Word(format!("{}×", kind.count))));
            for (position, shape) in
                std::iter::repeat_n(shapes, if counted { 1 } else { kind.count })
                    .flatten()
                    .enumerate()
            {
                group.extend((counted && position > 0).then(|| Part::Word("/".to_owned())));
                group.push(Part::Ship(shape.clone()));
            }
            group.extend(
                voice
                    .filter(|_| shapes.len() == 1)
                    .and_then(|voice| voice.name(index))
                    .map(Part::Word),
            );
            groups.push(group);
        }
        let mut mines: Vec<Part> = match rules.mines {
            mines @ ..=MOST_DRAWN => (0..mines).map(|_| Part::Mine).collect(),
            mines => vec![Part::Word(format!("{mines}×")), Part::Mine],
        };
        mines.extend(
            voice.filter(|_| rules.mines > 0).map(|voice| Part::Word(voice.answer(&Answer::Mine))),
        );
        groups.push(mines);
        list.flow(fonts, groups, room);
        list
    }

    fn type_(&self) -> Type {
        Type::regular((0.78 * self.unit).clamp(2.0, 4.6))
    }

    /// Keeps the parts of one kind in one row where it can.
    fn flow(&mut self, fonts: &Fonts, groups: Vec<Vec<Part>>, room: f64) {
        let (unit, type_, gap) = (self.unit, self.type_(), 0.45 * self.unit);
        let extent = |part: &Part| match part {
            Part::Ship(shape) => [unit * shape.width() as f64, unit * shape.height() as f64],
            Part::Mine => [unit, unit],
            Part::Word(word) => {
                [type_.width(fonts, word).min(room), unit.max(type_.height(1) - gap)]
            }
        };
        let (mut x, mut y) = (0.0, 0.0);
        for group in groups {
            let mut needed = group.iter().map(|part| extent(part)[0] + gap).sum::<f64>() - gap;
            // Shapes to choose from have a row to themselves, or the next ships would seem to be more.
            let has_choices =
                group.iter().any(|part| matches!(part, Part::Word(word) if word == "/"));
            if has_choices {
                needed = f64::INFINITY;
            }
            for part in group {
                let [width, height] = extent(&part);
                if x > 0.0 && x + needed.max(width) > room {
                    (x, y) = (0.0, self.height + gap);
                }
                self.parts.push(([x, y], part));
                (self.width, self.height) =
                    (self.width.max(x + width), self.height.max(y + height));
                (x, needed) = (x + width + gap, 0.0);
            }
            x = if has_choices { room } else { x + gap };
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ink: Ink, area: Rect) {
        for ([x, y], part) in &self.parts {
            let at = [area.x + x, area.y + y];
            match part {
                Part::Ship(shape) => {
                    canvas.ship(ink, at, self.unit, &Ship::new(shape.cells().iter().copied()))
                }
                Part::Mine => canvas.piece(
                    Ink::Fill(BLACK),
                    square(at, self.unit, Cell::new(0, 0)),
                    Mark::Mine,
                ),
                Part::Word(word) => drop(canvas.text(
                    word,
                    [at[0], at[1] + self.unit / 2.0],
                    self.type_().within(canvas.fonts, word, self.width - x),
                )),
            }
        }
    }
}
