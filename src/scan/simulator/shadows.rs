//! The light on a flat grid: a lamp, the shadows of a hand or a phone, and creases.

use std::f32::consts::TAU;

use super::canvas::{PIXELS_PER_CELL, combine, enlarged, noise};
use super::dice::{Dice, eased};
use super::path::turned;
use crate::scan::plane::Plane;
use crate::scan::point::Point;

/// The light is worked out at so many pixels to the cell.
const DETAIL: f32 = 10.0;

/// A box with round corners: a finger, a palm, a phone, or a crease if it is thin.
struct Shape {
    middle: Point,
    /// One cell along it.
    along: Point,
    /// Half its size, without the rounding.
    half: Point,
    rounding: f32,
}

impl Shape {
    /// How far outside it a place is; negative inside.
    fn distance(&self, place: Point) -> f32 {
        let way = place - self.middle;
        let x = (way.x * self.along.x + way.y * self.along.y).abs() - self.half.x;
        let y = (way.y * self.along.x - way.x * self.along.y).abs() - self.half.y;
        (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() + x.max(y).min(0.0) - self.rounding
    }
}

struct Shadow {
    shapes: Vec<Shape>,
    /// The share of the light that it takes.
    depth: f32,
    /// The width of its edge.
    penumbra: f32,
}

impl Shadow {
    /// Something big, with up to five fingers, somewhere over a picture of so many cells.
    fn of_hand(cells: Point, dice: &mut Dice) -> Self {
        let angle = if dice.chance(0.3) {
            dice.count(0..=3) as f32 * TAU / 4.0
        } else {
            dice.between(0.0..TAU)
        };
        let along = turned(Point::new(1.0, 0.0), angle);
        let wrist = Point::new(dice.between(0.0..cells.x), dice.between(0.0..cells.y));
        let half = Point::new(dice.between(2.0..8.0), dice.between(0.0..8.0));
        let rounding = dice.between(0.3..3.0);
        let mut shapes =
            vec![Shape { middle: wrist - along * (half.x + rounding), along, half, rounding }];
        let radius = dice.scale(0.35..1.6);
        for finger in 0..dice.count(0..=5) {
            let along = turned(along, dice.bell(0.3));
            let half = Point::new(dice.between(0.5..3.0), 0.0);
            let root =
                wrist + turned(Point::new(-0.5, 2.8 * radius * (finger as f32 - 1.5)), angle);
            shapes.push(Shape { middle: root + along * half.x, along, half, rounding: radius });
        }
        Self { shapes, depth: dice.between(0.1..0.72), penumbra: dice.scale(0.1..2.0) }
    }

    fn of_crease(cells: Point, dice: &mut Dice) -> Self {
        let angle = dice.count(0..=1) as f32 * TAU / 4.0 + dice.bell(0.05);
        let middle = Point::new(dice.between(0.0..cells.x), dice.between(0.0..cells.y));
        let along = turned(Point::new(1.0, 0.0), angle);
        let shape =
            Shape { middle, along, half: Point::new(30.0, 0.0), rounding: dice.between(0.03..0.1) };
        Self { shapes: vec![shape], depth: dice.between(0.03..0.2), penumbra: 0.12 }
    }

    fn light_at(&self, place: Point) -> f32 {
        let distance =
            self.shapes.iter().map(|shape| shape.distance(place)).fold(f32::MAX, f32::min);
        1.0 - self.depth * eased(0.5 - distance / self.penumbra)
    }
}

/// The share of full light at each pixel of a picture as big as this flat grid.
pub fn light(like: &Plane, dice: &mut Dice) -> Plane {
    let cells = Point::new(like.width as f32, like.height as f32) / PIXELS_PER_CELL;
    let hands = dice.weighted(&[(0, 9), (1, 9), (2, 2)]);
    let mut shadows: Vec<_> = (0..hands).map(|_| Shadow::of_hand(cells, dice)).collect();
    if dice.chance(0.12) {
        shadows.push(Shadow::of_crease(cells, dice));
    }
    let slope = dice.miss(0.008);
    let mut light =
        Plane::sampled((cells.x * DETAIL) as usize, (cells.y * DETAIL) as usize, 1, |pixel| {
            let place = pixel / DETAIL;
            let lamp =
                0.85 + slope.x * (place.x - cells.x / 2.0) + slope.y * (place.y - cells.y / 2.0);
            let shade: f32 = shadows.iter().map(|shadow| shadow.light_at(place)).product();
            lamp * shade.max(0.22)
        });
    let mottle = dice.scale(0.003..0.05);
    let blotches = noise(&light, dice.scale(2.0..20.0), dice);
    combine(&mut light, &blotches, |light, blotch| light * (1.0 + mottle * blotch));
    enlarged(&light, like.width, like.height)
}
