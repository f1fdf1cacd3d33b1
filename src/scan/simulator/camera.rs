//! A simulated phone above a page on a desk. The page is curled, creased, at an angle, any way up,
//! partly in shadow and out of focus. Also a copier that scans in black and white.
//!
//! Lengths are in pixels, and lightness runs from 0 to 255.

use std::f32::consts::PI;
use std::ops::Range;

use image::GrayImage;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::canvas::{between_pixels, pixel_of};
use super::dice::Dice;
use super::path::turned;
use super::pupil::Work;
use crate::scan::perspective::Perspective;
use crate::scan::photo::{Photo, WHITE, blend};
use crate::scan::plane::Plane;
use crate::scan::point::Point;
use crate::scan::view::View;

/// The side of the photo, which is square.
const PHOTO_SIDE: Range<usize> = 2300..2900;
const DESK_LIGHTNESS: Range<f32> = 40.0..220.0;

impl Work {
    /// Puts its ink into a grid of a page that lies straight.
    pub fn lay_on(&self, page: &mut Photo, grid: &View) {
        let corner = grid.in_grid(Point::ZERO);
        let pitch = grid.pixels_per_cell(Point::ZERO);
        for (x, y, pixel) in page.image.enumerate_pixels_mut() {
            let place = (Point::new(x as f32 + 0.5, y as f32 + 0.5) - corner) / pitch;
            let darkness = between_pixels(&self.darkness, pixel_of(place));
            pixel.0[0] = (f32::from(pixel.0[0]) * (1.0 - darkness)) as u8;
        }
    }
}

/// How far askew a page lies on a copier's glass, in radians.
const COPIER_SKEW: f32 = 0.012;
/// The lightness below which a copier makes a pixel black.
const COPIER_THRESHOLD: Range<f32> = 130.0..190.0;

/// A black-and-white scan, at a multiple of the page's resolution.
pub fn copied(page: &Photo, scale: f32, dice: &mut Dice) -> Photo {
    let skew = turned(Point::new(1.0, 0.0), dice.within(COPIER_SKEW));
    let threshold = dice.between(COPIER_THRESHOLD);
    let [width, height] =
        [page.image.width(), page.image.height()].map(|side| (side as f32 * scale) as usize);
    let grey = Plane::sampled(width, height, 1, |pixel| {
        page.at((skew * pixel.x + Point::new(-skew.y, skew.x) * pixel.y) / scale)
    });
    let pixels = grey.values.iter().map(|&light| if light < threshold { 0 } else { u8::MAX });
    Photo { image: GrayImage::from_raw(width as u32, height as u32, pixels.collect()).unwrap() }
}

pub fn photograph(page: &Photo, dice: &mut Dice) -> Photo {
    let rng = &mut dice.0;
    let page_size = Point::new(page.image.width() as f32, page.image.height() as f32);
    let side = rng.random_range(PHOTO_SIDE);
    let to_page = random_perspective(page_size, side as f32, rng);
    let warp = Warp::random(page_size, rng);
    let shadow = Shadow::random(side as f32, rng);
    let desk = rng.random_range(DESK_LIGHTNESS);
    let lamp = Lamp::random(side as f32, rng);
    let is_photocopy = rng.random_ratio(1, 4);
    let sharp = Plane::sampled(side, side, 1, |pixel| {
        let on_page = to_page.at(pixel);
        let warped = warp.at(on_page);
        let mut lightness = if page.holds(warped, 0.0) { page.at(warped) } else { desk };
        if is_photocopy {
            lightness = photocopied(lightness);
        }
        lightness * lamp.light_at(pixel) * shadow.light_at(pixel) * warp.light_at(on_page)
    });
    with_blur_and_grain(&sharp, rng)
}

/// How far the page is turned from upright, sideways or upside down, in radians.
const SKEW: Range<f32> = -0.15..0.15;
/// How far the phone's tilt moves each corner, as a share of the page's longer side.
const TILT: Range<f32> = -0.05..0.05;
/// The page's longer side, as a share of the photo's.
const ZOOM: f32 = 0.76;

/// Takes the pixels of the photo to those of the page.
fn random_perspective(page_size: Point, side: f32, rng: &mut ChaCha8Rng) -> Perspective {
    let quarter_turns: i32 = rng.random_range(0..4);
    let turn = quarter_turns as f32 * PI / 2.0 + rng.random_range(SKEW);
    let Point { x: width, y: height } = page_size;
    let corners = [Point::ZERO, Point::new(width, 0.0), page_size, Point::new(0.0, height)];
    let seen = corners.map(|corner| {
        let from_centre = (corner - page_size / 2.0) / width.max(height);
        let tilt = Point::new(rng.random_range(TILT), rng.random_range(TILT));
        let Point { x, y } = (from_centre + tilt) * ZOOM;
        let turned = Point::new(x * turn.cos() - y * turn.sin(), x * turn.sin() + y * turn.cos());
        (turned + Point::diagonal(0.5)) * side
    });
    Perspective::between(seen, corners).unwrap()
}

/// How far a curl moves the middle of the page up or down.
const CURL: Range<f32> = -22.0..22.0;
/// The share of that by which it moves it sideways.
const SIDEWAYS_CURL: f32 = 0.4;
/// Where the crease runs down the page, as a share of its width.
const CREASE_PLACE: Range<f32> = 0.2..0.8;
/// The share by which the fold stretches the page on one side of the crease, and shrinks the other.
const FOLD: Range<f32> = 0.0..0.025;
/// The crease shows as a line of this half width, which loses this much light per unit of fold.
const CREASE_RADIUS: f32 = 2.0;
const CREASE_DARKNESS: f32 = 4.0;

/// Paper that does not lie flat.
struct Warp {
    page_size: Point,
    curl: f32,
    crease_x: f32,
    fold: f32,
}

impl Warp {
    fn random(page_size: Point, rng: &mut ChaCha8Rng) -> Self {
        let curl = rng.random_range(CURL);
        let crease_x = rng.random_range(CREASE_PLACE) * page_size.x;
        let fold = rng.random_range(FOLD);
        Self { page_size, curl, crease_x, fold }
    }

    /// The place of the page that is seen where a flat page would show `place`.
    fn at(&self, place: Point) -> Point {
        let folded = self.fold * (place.x - self.crease_x).abs();
        let sideways = SIDEWAYS_CURL * self.curl * (PI * place.y / self.page_size.y).sin();
        let down = self.curl * (PI * place.x / self.page_size.x).sin();
        Point::new(place.x + folded + sideways, place.y + down)
    }

    /// The share of the light that the crease leaves at a place of the page.
    fn light_at(&self, place: Point) -> f32 {
        let is_on_crease = (place.x - self.crease_x).abs() < CREASE_RADIUS;
        if is_on_crease { 1.0 - CREASE_DARKNESS * self.fold } else { 1.0 }
    }
}

/// The shares of the light that a shadow may leave. The first is no shadow.
const SHADOW_LIGHT: [f32; 3] = [1.0, 0.75, 0.55];
/// Where its edge crosses the middle row of the photo, as a share of the width.
const SHADOW_EDGE: Range<f32> = 0.3..0.7;
/// How far left the edge goes for each pixel down.
const SHADOW_SLOPE: Range<f32> = -1.0..1.0;
/// The width over which the edge fades.
const PENUMBRA: f32 = 8.0;

/// A hard shadow on all that is right of a slanting line.
struct Shadow {
    light: f32,
    /// A pixel on that line.
    edge: Point,
    slope: f32,
}

impl Shadow {
    fn random(side: f32, rng: &mut ChaCha8Rng) -> Self {
        let light = *SHADOW_LIGHT.choose(rng).unwrap();
        let edge = Point::new(rng.random_range(SHADOW_EDGE) * side, side / 2.0);
        let slope = rng.random_range(SHADOW_SLOPE);
        Self { light, edge, slope }
    }

    /// The share of the light that it leaves at a pixel of the photo.
    fn light_at(&self, pixel: Point) -> f32 {
        let past_edge = pixel.x + self.slope * (pixel.y - self.edge.y) - self.edge.x;
        blend(1.0, self.light, (past_edge / PENUMBRA).clamp(0.0, 1.0))
    }
}

/// The share of full light at the left or right of the photo.
const LAMP_LIGHT: Range<f32> = 0.6..0.95;

/// Light that changes evenly across the photo.
struct Lamp {
    left: f32,
    right: f32,
    photo_width: f32,
}

impl Lamp {
    fn random(photo_width: f32, rng: &mut ChaCha8Rng) -> Self {
        let left = rng.random_range(LAMP_LIGHT);
        let right = rng.random_range(LAMP_LIGHT);
        Self { left, right, photo_width }
    }

    fn light_at(&self, pixel: Point) -> f32 {
        self.left + (self.right - self.left) * pixel.x / self.photo_width
    }
}

/// A photocopier darkens the greys, and gives neither true black nor true white.
fn photocopied(lightness: f32) -> f32 {
    const COPY_BLACK: f32 = 30.0;
    const COPY_WHITE: f32 = 235.0;
    const GAMMA: f32 = 1.5;
    blend(COPY_BLACK, COPY_WHITE, (lightness / WHITE).powf(GAMMA))
}

/// How far each pixel goes towards the mean of those around it, as a share of the way.
const BLUR: Range<f32> = 0.3..1.0;
/// The most lightness that the sensor's noise adds to a pixel, or takes from it.
const GRAIN: Range<f32> = 3.0..9.0;

fn with_blur_and_grain(sharp: &Plane, rng: &mut ChaCha8Rng) -> Photo {
    let soft = sharp.smoothed();
    let blur = rng.random_range(BLUR);
    let grain = rng.random_range(GRAIN);
    let mut pixels = Vec::with_capacity(sharp.values.len());
    for (&sharp, &soft) in sharp.values.iter().zip(&soft.values) {
        let noise = grain * rng.random_range(-1.0..1.0_f32);
        pixels.push((blend(sharp, soft, blur) + noise) as u8);
    }
    Photo { image: GrayImage::from_raw(sharp.width as u32, sharp.height as u32, pixels).unwrap() }
}
