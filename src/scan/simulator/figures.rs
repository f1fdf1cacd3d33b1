//! The figures that marks are made of, each around the origin and no two alike.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use itertools::Itertools;

use super::dice::Dice;
use super::path::{Path, bounds, length_of, rounded, stepped, turned};
use crate::scan::photo::blend;
use crate::scan::point::Point;

/// The exponents of a superellipse that is pointed, round and square.
pub const POINTED: Range<f32> = 1.3..1.8;
pub const ROUND: Range<f32> = 1.8..2.9;
pub const SQUARE: Range<f32> = 6.0..40.0;

/// A convex shape with straight sides between two ends.
pub struct Hull {
    /// Half its length and half its width.
    pub half: Point,
    /// How long each end is.
    pub end: f32,
    /// Of the superellipse at its back and at its front.
    pub exponents: [f32; 2],
}

impl Hull {
    /// With ends as long as they are wide.
    pub fn new(half: Point, exponent: f32) -> Self {
        Self { half, end: half.x.min(half.y), exponents: [exponent; 2] }
    }

    /// Its rim, when each corner is off by about `skew`.
    pub fn rim(&self, skew: f32, dice: &mut Dice) -> Path {
        const POINTS: usize = 32;
        let Self { half, end, exponents } = *self;
        let [top_left, top_right, bottom_left, bottom_right] = [(); 4].map(|()| dice.miss(skew));
        let point = |step: usize| {
            let (sin, cos) = ((step as f32 + 0.5) * TAU / POINTS as f32).sin_cos();
            let power = 2.0 / exponents[usize::from(cos > 0.0)];
            let x = (half.x - end + end * cos.abs().powf(power)).copysign(cos);
            let y = (half.y * sin.abs().powf(power)).copysign(sin);
            let right = 0.5 + 0.5 * x / half.x;
            let top = top_left + (top_right - top_left) * right;
            let bottom = bottom_left + (bottom_right - bottom_left) * right;
            Point::new(x, y) + top + (bottom - top) * (0.5 + 0.5 * y / half.y)
        };
        (0..POINTS).map(point).collect()
    }
}

/// Once round a rim, from anywhere. The pen stops short or goes too far, and misses its start.
pub fn round_trip(rim: &[Point], dice: &mut Dice) -> Path {
    const STEP: f32 = 0.02;
    let points = stepped(&[rim, &rim[..1]].concat(), STEP);
    let start = dice.count(0..=points.len());
    let perimeter = points.len() as f32 * STEP;
    let overshoot = dice.between(-0.05..0.15) * perimeter.min(3.0);
    let count = ((perimeter + overshoot) / STEP) as usize + 2;
    let drift = dice.miss(0.012 * perimeter.min(3.0));
    let trip = points.iter().cycle().skip(start).take(count).enumerate();
    trip.map(|(step, &point)| point + drift * (step as f32 / count as f32 - 0.5)).collect()
}

/// How someone goes to and fro.
#[derive(Clone, Copy)]
pub struct Scribble {
    /// Of the strokes, in radians.
    pub angle: f32,
    /// From one stroke to the next.
    pub spacing: f32,
    /// How far the strokes end from the rim.
    pub sloppiness: f32,
    /// 0 for sharp turns. Else the width of the loop at each turn.
    pub loops: f32,
}

impl Scribble {
    /// The strokes across a convex rim, in order, each from left to right.
    pub fn chords(&self, rim: &[Point], dice: &mut Dice) -> Vec<[Point; 2]> {
        let rim = rim.iter().map(|&point| turned(point, -self.angle)).collect_vec();
        let (least, most) = bounds(&rim);
        let haste = dice.wander(most.y - least.y, 0.3);
        let mut chords = Vec::new();
        let mut y = least.y + dice.between(0.1..0.5) * self.spacing.min(most.y - least.y);
        while y < most.y {
            let edges = rim
                .iter()
                .circular_tuple_windows()
                .filter(|(a, b): &(&Point, &Point)| (a.y <= y) != (b.y <= y));
            let crossings = edges.map(|(a, b)| blend(a.x, b.x, (y - a.y) / (b.y - a.y)));
            if let Some((left, right)) = crossings.minmax().into_option() {
                let mut inset = || dice.bell(self.sloppiness) + 0.5 * self.sloppiness;
                let ends = [Point::new(left + inset(), y), Point::new(right - inset(), y)];
                chords.push(ends.map(|end| turned(end, self.angle)));
            }
            y += self.spacing * (1.0 + 0.5 * haste(y - least.y)) * dice.between(0.6..1.4);
        }
        chords
    }

    /// One stroke that fills a convex rim.
    pub fn over(&self, rim: &[Point], dice: &mut Dice) -> Path {
        let onward = turned(Point::new(self.loops, 0.0), self.angle + FRAC_PI_2);
        let mut path = Vec::new();
        for (turn, ends) in self.chords(rim, dice).into_iter().enumerate() {
            if turn == 0 {
                path.push(ends[1]);
            }
            // A loop goes forward at one side, and back at the other.
            let way = if turn % 2 == 0 { onward } else { onward * -1.0 } * dice.between(0.2..1.0);
            path.extend([ends[turn % 2] - way, ends[turn % 2] + way]);
        }
        if self.loops > 0.0 && !path.is_empty() { rounded(&path) } else { path }
    }
}

/// Up and down along x, so many `turns` in all, within a box of this half size. Its height and its
/// middle drift, and it may lean, loop or curve.
pub fn zigzag(half: Point, turns: usize, dice: &mut Dice) -> Path {
    let period = dice.between(0.3..0.8) * turns as f32 / half.x.max(1.0);
    let height = dice.wander(turns as f32, period);
    let level = dice.wander(turns as f32, period);
    let unevenness = dice.between(0.0..0.5);
    let lean = dice.within(0.35) * half.y;
    let loops = if dice.chance(0.25) { dice.between(0.05..0.3) * half.y } else { 0.0 };
    let mut side = dice.pick(&[-1.0, 1.0]);
    let mut path = Vec::new();
    let mut x = 0.0;
    for turn in 0..=turns {
        let lack = unevenness * (1.0 + height(turn as f32)).min(1.3);
        let swing = (1.0 - lack) * (1.0 - unevenness * dice.between(0.0..1.0));
        let point = Point::new(x + side * lean, side * swing + 1.5 * lack * level(turn as f32));
        let way = Point::new(side * loops, 0.0);
        path.extend([point - way, point + way]);
        x += 2.0 * half.x / turns as f32 * dice.between(0.4..1.6);
        side = -side;
    }
    let is_curved = loops > 0.0 || dice.chance(0.4);
    fitted(&[if is_curved { rounded(&path) } else { path }], half).remove(0)
}

/// From one point to another, with a bow in it.
pub fn line(from: Point, to: Point, dice: &mut Dice) -> Path {
    let bow = 0.05 * length_of(&[from, to]).min(1.8);
    let mut on_the_way = |share: f32| from + (to - from) * share + dice.miss(bow);
    rounded(&[from, on_the_way(0.3), on_the_way(0.7), to])
}

/// The two diagonals of a box of this half size, whose ends are off by about `skew`.
pub fn cross(half: Point, skew: f32, dice: &mut Dice) -> Vec<Path> {
    let corners = [half, Point::new(half.x, -half.y)];
    let diagonal =
        |corner: Point| line(corner * -1.0 + dice.miss(skew), corner + dice.miss(skew), dice);
    corners.map(diagonal).to_vec()
}

/// Stretched to fill a box of this half size.
pub fn fitted(paths: &[Path], half: Point) -> Vec<Path> {
    let (least, most) = bounds(paths.iter().flatten());
    let fit = |point: &Point| {
        let across = (point.x - least.x) / (most.x - least.x).max(f32::EPSILON);
        let down = (point.y - least.y) / (most.y - least.y).max(f32::EPSILON);
        Point::new(blend(-half.x, half.x, across), blend(-half.y, half.y, down))
    };
    paths.iter().map(|path| path.iter().map(fit).collect()).collect()
}
