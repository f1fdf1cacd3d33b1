//! Simulated photos for the tests: a pupil's pen on a printed page, and a phone above it.

use std::f32::consts::{PI, TAU};

use image::GrayImage;
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rxing::common::{PerspectiveTransform, Quadrilateral};

use super::codes;
use super::photo::{Photo, Point};
use super::plane::Plane;
use super::register::{View, register};
use crate::board::{Cell, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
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

/// A page that is being drawn on.
pub struct Paper<'a> {
    pub page: GrayImage,
    /// Each grid of the blank page, in order.
    grids: &'a [View],
    pub rng: ChaCha8Rng,
    /// How much of the light the ink takes away, and half the width of its line in pixels.
    pub ink: (f32, f32),
    /// How far strokes stray, in cells.
    pub shake: f32,
}

pub fn grids_of(blank: &Photo) -> Vec<View> {
    let codes = codes::find(blank).unwrap().into_iter().sorted_by_key(|code| code.tag.number);
    codes.map(|code| register(blank, &code).unwrap()).collect()
}

impl<'a> Paper<'a> {
    /// With a pen or, one time in three, a faint pencil.
    pub fn new(blank: &Photo, grids: &'a [View], mut rng: ChaCha8Rng) -> Self {
        let darkness = if rng.random_ratio(1, 3) {
            rng.random_range(0.33..0.5)
        } else {
            rng.random_range(0.6..0.9)
        };
        let (ink, shake) = ((darkness, rng.random_range(1.8..2.8)), rng.random_range(0.04..0.11));
        Self { page: blank.0.clone(), grids, rng, ink, shake }
    }

    /// One stroke through points given in cells.
    fn stroke(&mut self, grid: usize, points: impl IntoIterator<Item = Point>, shake: f32) {
        let points = points
            .into_iter()
            .map(|point| {
                self.grids[grid]
                    .in_grid(point.map(|length| length + shake * self.rng.random_range(-1.0..1.0)))
            })
            .collect_vec();
        let (level, radius) =
            (255.0 * (1.0 - self.ink.0 * self.rng.random_range(0.85..1.0)), self.ink.1);
        for (from, to) in points.into_iter().tuple_windows() {
            let steps = (to[0] - from[0]).hypot(to[1] - from[1]) as usize + 1;
            for (step, right, down) in iproduct!(0..=steps, -3..=3, -3..=3) {
                let [x, y] = [0, 1]
                    .map(|axis| from[axis] + (to[axis] - from[axis]) * step as f32 / steps as f32);
                if (right as f32).hypot(down as f32) <= radius {
                    let pixel = &mut self
                        .page
                        .get_pixel_mut((x as i32 + right) as u32, (y as i32 + down) as u32)
                        .0[0];
                    *pixel = (*pixel).min(level as u8);
                }
            }
        }
    }

    pub fn ship(&mut self, grid: usize, ship: &Ship, pen: Pen) {
        let corner = |cell: &Cell| [cell.col as f32, cell.row as f32];
        let ([left, top], [right, bottom]) = (
            corner(&ship.cells()[0]),
            corner(&ship.cells()[ship.len() - 1]).map(|length| length + 1.0),
        );
        if let Pen::Outline | Pen::OnTheLines = pen {
            let (inset, shake) = if pen == Pen::Outline { (0.11, 0.07) } else { (0.0, 0.04) };
            let corners = [
                [left + inset, top + inset],
                [right - inset, top + inset],
                [right - inset, bottom - inset],
                [left + inset, bottom - inset],
            ];
            return self.stroke(grid, corners.into_iter().chain([corners[0]]), shake);
        }
        for [x, y] in ship.cells().iter().map(corner) {
            let zigzag = |turns: usize| {
                (0..=turns).map(move |turn| {
                    [
                        x + 0.08 + 0.84 * turn as f32 / turns as f32,
                        y + if turn % 2 == 0 { 0.06 } else { 0.94 },
                    ]
                })
            };
            match pen {
                Pen::Fill => self.stroke(grid, zigzag(50), self.shake),
                Pen::Scribble => self.stroke(grid, zigzag(9), 1.4 * self.shake),
                Pen::Cross => [(0.1, 0.9), (0.9, 0.1)].into_iter().for_each(|(from, to)| {
                    self.stroke(grid, [[x + from, y + 0.1], [x + to, y + 0.9]], self.shake)
                }),
                _ => (1..8).map(|step| step as f32 / 4.0).for_each(|sum| {
                    let (near, far) = ((sum - 0.95).max(0.05), (sum - 0.05).min(0.95));
                    self.stroke(grid, [[x + near, y + far], [x + far, y + near]], 0.5 * self.shake);
                }),
            }
        }
    }

    pub fn circle(&mut self, grid: usize, cell: Cell, radius: f32) {
        let centre =
            [cell.col, cell.row].map(|line| line as f32 + 0.5 + self.rng.random_range(-0.06..0.06));
        self.stroke(
            grid,
            (0..=20)
                .map(|step| (step as f32 * TAU / 20.0).sin_cos())
                .map(|(sin, cos)| [centre[0] + radius * cos, centre[1] + radius * sin]),
            0.01,
        );
    }

    /// A dot or a wave.
    pub fn water(&mut self, grid: usize, cell: Cell) {
        if self.rng.random_ratio(3, 4) {
            return self.circle(grid, cell, 0.035);
        }
        let wave = (0..=12).map(|step| step as f32 / 12.0).map(|along| {
            [
                cell.col as f32 + 0.2 + 0.6 * along,
                cell.row as f32 + 0.5 + 0.08 * (along * 1.5 * TAU).sin(),
            ]
        });
        self.stroke(grid, wave, 0.015);
    }

    /// Draws a ship and rubs it out again.
    pub fn rubbed_out(&mut self, grid: usize, ship: &Ship) {
        let ink = self.ink;
        self.ink = (ink.0 * self.rng.random_range(0.08..0.2), 3.0);
        self.ship(grid, ship, Pen::Scribble);
        self.ink = ink;
    }

    /// The page on a desk: curled, creased, at an angle, any way up, partly in shadow, out of focus.
    pub fn photograph(mut self) -> Photo {
        let rng = &mut self.rng;
        let (width, height) = (self.page.width() as f32, self.page.height() as f32);
        let (side, turn, zoom) = (
            rng.random_range(2300..2900),
            rng.random_range(0..4) as f32 * PI / 2.0 + rng.random_range(-0.15..0.15),
            0.76,
        );
        let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let seen = corners.map(|[x, y]| {
            let [x, y] = [x - width / 2.0, y - height / 2.0]
                .map(|length| (length / width.max(height) + rng.random_range(-0.05..0.05)) * zoom);
            [x * turn.cos() - y * turn.sin(), x * turn.sin() + y * turn.cos()]
                .map(|length| (length + 0.5) * side as f32)
        });
        let quadrilateral =
            |corners: [Point; 4]| Quadrilateral(corners.map(|[x, y]| rxing::point(x, y)));
        let to_page = PerspectiveTransform::quadrilateralToQuadrilateral(
            quadrilateral(seen),
            quadrilateral(corners),
        )
        .unwrap();
        let (curl, crease, fold) = (
            rng.random_range(-22.0..22.0),
            rng.random_range(0.2..0.8) * width,
            rng.random_range(0.0..0.025),
        );
        let (shadow, edge, slope) = (
            *[1.0, 0.75, 0.55].choose(rng).unwrap(),
            rng.random_range(0.3..0.7) * side as f32,
            rng.random_range(-1.0..1.0),
        );
        let (desk, lamps, photocopied) = (
            rng.random_range(40.0..220.0),
            [(); 2].map(|()| rng.random_range(0.6..0.95)),
            rng.random_ratio(1, 4),
        );
        let page = Photo(self.page);
        let light = |[x, y]: Point| {
            let point = to_page.transform_point(rxing::point(x, y));
            let bent = [
                point.x
                    + fold * (point.x - crease).abs()
                    + 0.4 * curl * (PI * point.y / height).sin(),
                point.y + curl * (PI * point.x / width).sin(),
            ];
            let value = if page.holds(bent, 0.0) { page.at(bent) } else { desk };
            let value = if photocopied { 30.0 + 205.0 * (value / 255.0).powf(1.5) } else { value };
            let lamp = lamps[0] + (lamps[1] - lamps[0]) * x / side as f32;
            let shade = ((x + slope * (y - side as f32 / 2.0) - edge) / 8.0).clamp(0.0, 1.0);
            value
                * lamp
                * (1.0 + (shadow - 1.0) * shade)
                * if (point.x - crease).abs() < 2.0 { 1.0 - 4.0 * fold } else { 1.0 }
        };
        let sharp = Plane::sampled(side, side, 1, light);
        let (soft, blur, grain) =
            (sharp.smoothed(), rng.random_range(0.3..1.0), rng.random_range(3.0..9.0));
        let pixels = sharp.values.iter().zip(&soft.values).map(|(sharp, soft)| {
            (sharp + blur * (soft - sharp) + grain * rng.random_range(-1.0..1.0)) as u8
        });
        Photo(GrayImage::from_raw(side as u32, side as u32, pixels.collect()).unwrap())
    }
}
