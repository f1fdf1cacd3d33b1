//! A simulated pupil, who draws ships, mines and water on a printed page with an unsteady hand.
//!
//! Lengths are in cells, unless they are said to be in pixels.

use std::f32::consts::TAU;
use std::ops::Range;

use image::GrayImage;
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Ship};
use crate::scan::photo::{Photo, WHITE};
use crate::scan::point::Point;
use crate::scan::view::View;

/// How a ship is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Fill,
    Scribble,
    Cross,
    /// An outline a little inside the cells.
    Outline,
    /// An outline on the printed lines.
    OnTheLines,
    /// Slanting strokes. The reader was not tuned on these.
    Hatch,
}

/// The tip of a pen or pencil.
#[derive(Clone, Copy)]
struct Nib {
    /// The share of the light that its ink takes away.
    darkness: f32,
    /// Half the width of its line, in pixels.
    radius: f32,
}

const PENCIL_DARKNESS: Range<f32> = 0.33..0.5;
const PEN_DARKNESS: Range<f32> = 0.6..0.9;
/// In pixels.
const NIB_RADIUS: Range<f32> = 1.8..2.8;
/// The radius of the widest nib, in pixels.
const WIDEST_NIB: i32 = 3;
/// The share of its nib's darkness that one stroke has.
const PRESSURE: Range<f32> = 0.85..1.0;
/// The share of the ink that a rubber leaves.
const LEFT_BY_RUBBER: Range<f32> = 0.08..0.2;
/// How far a pupil's shading strays.
const SHAKE: Range<f32> = 0.04..0.11;

pub struct SimulatedPupil {
    pub page: Photo,
    pub rng: ChaCha8Rng,
    nib: Nib,
    shake: f32,
}

impl SimulatedPupil {
    /// With a pen or, one time in three, a faint pencil.
    pub fn new(blank: &Photo, mut rng: ChaCha8Rng) -> Self {
        let has_pencil = rng.random_ratio(1, 3);
        let darkness = rng.random_range(if has_pencil { PENCIL_DARKNESS } else { PEN_DARKNESS });
        let radius = rng.random_range(NIB_RADIUS);
        let shake = rng.random_range(SHAKE);
        let page = Photo { image: blank.image.clone() };
        Self { page, rng, nib: Nib { darkness, radius }, shake }
    }

    pub fn draw_ship(&mut self, grid: &View, ship: &Ship, manner: Manner) {
        const FILL_TURNS: usize = 50;
        const SCRIBBLE_TURNS: usize = 9;
        /// A scribble strays this many times as far as other shading.
        const SCRIBBLE_HASTE: f32 = 1.4;
        const OUTLINE_INSET: f32 = 0.11;
        const OUTLINE_SHAKE: f32 = 0.07;
        /// The printed lines guide the hand.
        const ON_THE_LINES_SHAKE: f32 = 0.04;
        match manner {
            Manner::Fill => self.zigzag(grid, ship, FILL_TURNS, self.shake),
            Manner::Scribble => {
                self.zigzag(grid, ship, SCRIBBLE_TURNS, SCRIBBLE_HASTE * self.shake)
            }
            Manner::Cross => self.cross(grid, ship),
            Manner::Outline => self.outline(grid, ship, OUTLINE_INSET, OUTLINE_SHAKE),
            Manner::OnTheLines => self.outline(grid, ship, 0.0, ON_THE_LINES_SHAKE),
            Manner::Hatch => self.hatch(grid, ship),
        }
    }

    /// Draws a ship and rubs it out again, which leaves a wide, faint trace.
    pub fn draw_erased_ship(&mut self, grid: &View, ship: &Ship) {
        let nib = self.nib;
        let darkness = nib.darkness * self.rng.random_range(LEFT_BY_RUBBER);
        self.nib = Nib { darkness, radius: WIDEST_NIB as f32 };
        self.draw_ship(grid, ship, Manner::Scribble);
        self.nib = nib;
    }

    pub fn draw_mine(&mut self, grid: &View, cell: Cell) {
        const RADIUS: f32 = 0.31;
        self.circle(grid, cell, RADIUS);
    }

    /// A dot or, one time in four, a wave.
    pub fn draw_water(&mut self, grid: &View, cell: Cell) {
        const DOT_RADIUS: f32 = 0.035;
        if self.rng.random_ratio(3, 4) {
            self.circle(grid, cell, DOT_RADIUS);
        } else {
            self.wave(grid, cell);
        }
    }

    /// Goes up and down across each cell.
    fn zigzag(&mut self, grid: &View, ship: &Ship, turns: usize, shake: f32) {
        const LEFT: f32 = 0.08;
        const WIDTH: f32 = 0.84;
        const TOP: f32 = 0.06;
        const BOTTOM: f32 = 0.94;
        for &cell in ship.cells() {
            let corner = top_left(cell);
            let points = (0..=turns).map(|turn| {
                let x = corner.x + LEFT + WIDTH * turn as f32 / turns as f32;
                let y = corner.y + if turn % 2 == 0 { TOP } else { BOTTOM };
                Point::new(x, y)
            });
            self.stroke(grid, points, shake);
        }
    }

    fn cross(&mut self, grid: &View, ship: &Ship) {
        const FALLING: [Point; 2] = [Point::new(0.1, 0.1), Point::new(0.9, 0.9)];
        const RISING: [Point; 2] = [Point::new(0.9, 0.1), Point::new(0.1, 0.9)];
        for &cell in ship.cells() {
            for ends in [FALLING, RISING] {
                self.stroke(grid, ends.map(|end| top_left(cell) + end), self.shake);
            }
        }
    }

    /// Rising strokes in each cell, drawn twice as steadily as other shading.
    fn hatch(&mut self, grid: &View, ship: &Ship) {
        const STROKES: usize = 7;
        const SPACING: f32 = 0.25;
        /// The strokes keep between these, both ways.
        const LEAST: f32 = 0.05;
        const MOST: f32 = 0.95;
        for &cell in ship.cells() {
            for number in 1..=STROKES {
                let x_plus_y = number as f32 * SPACING;
                let near = (x_plus_y - MOST).max(LEAST);
                let far = (x_plus_y - LEAST).min(MOST);
                let ends = [Point::new(near, far), Point::new(far, near)];
                self.stroke(grid, ends.map(|end| top_left(cell) + end), 0.5 * self.shake);
            }
        }
    }

    /// A box round a straight ship.
    fn outline(&mut self, grid: &View, ship: &Ship, inset: f32, shake: f32) {
        let first = ship.cells()[0];
        let last = ship.cells()[ship.len() - 1];
        let start = top_left(first) + Point::diagonal(inset);
        let opposite = top_left(last) + Point::diagonal(1.0) - Point::diagonal(inset);
        let top_right = Point::new(opposite.x, start.y);
        let bottom_left = Point::new(start.x, opposite.y);
        self.stroke(grid, [start, top_right, opposite, bottom_left, start], shake);
    }

    fn circle(&mut self, grid: &View, cell: Cell, radius: f32) {
        const OFF_CENTRE: Range<f32> = -0.06..0.06;
        const STEPS: usize = 20;
        const CIRCLE_SHAKE: f32 = 0.01;
        let centre = top_left(cell) + Point::diagonal(0.5) + self.random_way(OFF_CENTRE);
        let points = (0..=STEPS).map(|step| {
            let (sin, cos) = (step as f32 * TAU / STEPS as f32).sin_cos();
            centre + Point::new(cos, sin) * radius
        });
        self.stroke(grid, points, CIRCLE_SHAKE);
    }

    fn wave(&mut self, grid: &View, cell: Cell) {
        const LEFT: f32 = 0.2;
        const WIDTH: f32 = 0.6;
        const AMPLITUDE: f32 = 0.08;
        const PERIODS: f32 = 1.5;
        const STEPS: usize = 12;
        const WAVE_SHAKE: f32 = 0.015;
        let start = top_left(cell) + Point::new(LEFT, 0.5);
        let points = (0..=STEPS).map(|step| {
            let along = step as f32 / STEPS as f32;
            start + Point::new(WIDTH * along, AMPLITUDE * (along * PERIODS * TAU).sin())
        });
        self.stroke(grid, points, WAVE_SHAKE);
    }

    /// One stroke through these points, each of which it misses by up to `shake` either way.
    fn stroke(&mut self, grid: &View, points: impl IntoIterator<Item = Point>, shake: f32) {
        let mut pixels = Vec::new();
        for point in points {
            pixels.push(grid.in_grid(point + self.random_way(-1.0..1.0) * shake));
        }
        let darkness = self.nib.darkness * self.rng.random_range(PRESSURE);
        let lightness = (WHITE * (1.0 - darkness)) as u8;
        for (from, to) in pixels.into_iter().tuple_windows() {
            let steps = to.distance(from) as usize + 1;
            for step in 0..=steps {
                let centre = from + (to - from) * step as f32 / steps as f32;
                dab(&mut self.page.image, centre, self.nib.radius, lightness);
            }
        }
    }

    fn random_way(&mut self, lengths: Range<f32>) -> Point {
        let x = self.rng.random_range(lengths.clone());
        let y = self.rng.random_range(lengths);
        Point::new(x, y)
    }
}

fn top_left(cell: Cell) -> Point {
    Point::new(cell.col as f32, cell.row as f32)
}

/// Darkens a disc of the page to `lightness`. Its centre and radius are in pixels.
fn dab(page: &mut GrayImage, centre: Point, radius: f32, lightness: u8) {
    for (right, down) in iproduct!(-WIDEST_NIB..=WIDEST_NIB, -WIDEST_NIB..=WIDEST_NIB) {
        if (right as f32).hypot(down as f32) <= radius {
            let x = (centre.x as i32 + right) as u32;
            let y = (centre.y as i32 + down) as u32;
            let [pixel] = &mut page.get_pixel_mut(x, y).0;
            *pixel = lightness.min(*pixel);
        }
    }
}
