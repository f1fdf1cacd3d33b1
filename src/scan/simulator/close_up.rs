//! One grid as the reader would have flattened it, from a photo, a grey scan or a copier's scan.
//!
//! It skips the page around the grid, and so is quick enough to train on.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, load_from_memory};

use super::canvas::{PIXELS_PER_CELL, between_pixels, blurred, combine, enlarged, noise};
use super::dice::{Dice, eased};
use super::print::printed;
use super::pupil::Work;
use super::shadows::light;
use super::task::Task;
use crate::scan::photo::WHITE;
use crate::scan::plane::Plane;
use crate::scan::point::Point;
use crate::scan::quantile::quantile;

const MILLIMETRES_PER_INCH: f32 = 25.4;

/// How light each pixel of the flat grid is, from 0 to 255.
/// `copier_share` is the chance that it is scanned in black and white.
pub fn close_up(task: &Task, work: &Work, copier_share: f32, dice: &mut Dice) -> Plane {
    let is_black_and_white = dice.chance(copier_share) && !work.is_pale;
    let dot = is_black_and_white.then(|| MILLIMETRES_PER_INCH / dice.between(140.0..310.0));
    let mut page = work.darkness.clone();
    if is_black_and_white {
        page = blurred(page, dice.between(0.0..0.6));
        threshold(&mut page, dice);
    }
    let toner = if is_black_and_white { 1.0 } else { dice.between(0.7..1.0) };
    combine(&mut page, &printed(task, dot, dice), |ink, print| (1.0 - ink) * (1.0 - toner * print));

    if is_black_and_white || dice.chance(if work.is_typed { 0.85 } else { 0.1 }) {
        let page = blurred(page, dice.between(0.0..0.7));
        let mut scan = warped(&page, 1.0, dice);
        scan.values.iter_mut().for_each(|value| *value *= WHITE);
        return scan;
    }
    let glare = dice.between(0.0..0.2);
    let gamma = dice.pick(&[0.0, 0.0, 0.3]);
    let light = light(&page, dice);
    combine(&mut page, &light, |page, light| {
        (glare + (1.0 - glare) * page * (1.0 - gamma * (1.0 - page))) * light * WHITE
    });
    photographed(page, dice)
}

/// Makes ink black or white, and adds the specks of a dirty glass.
/// Faint strokes break up, but something of them is left, or nobody could read the scan.
fn threshold(ink: &mut Plane, dice: &mut Dice) {
    let inked = ink.values.iter().copied().filter(|&darkness| darkness > 0.1);
    let darkest = quantile(inked, dice.between(0.55..0.93)).max(0.2);
    let level = dice.between(0.27..0.62).min(darkest);
    let dither = dice.pick(&[0.03, 0.08, 0.25]);
    let dirt = dice.pick(&[0.0, 0.0, 0.0002, 0.002]);
    combine(ink, &noise(ink, 1.0, dice), |ink, noise| {
        let is_speck = noise > 1.0 - dirt;
        if is_speck {
            1.0
        } else {
            eased(0.5 + (ink + dither * noise * ink.min(0.3) / 0.3 - level) / 0.12)
        }
    });
}

/// At a `scale`, and with the little bend that flattening leaves.
fn warped(page: &Plane, scale: f32, dice: &mut Dice) -> Plane {
    let bend = dice.scale(0.2..2.5);
    let [right, down] = [(); 2].map(|()| {
        let [along_x, along_y] = [page.width, page.height].map(|pixels| {
            let wander = dice.wander(pixels as f32, 2.5 * PIXELS_PER_CELL);
            (0..=pixels).map(|pixel| bend * wander(pixel as f32) / 2.0).collect::<Vec<_>>()
        });
        move |pixel: Point| along_x[pixel.x as usize] + along_y[pixel.y as usize]
    });
    let [width, height] = [page.width, page.height].map(|pixels| (pixels as f32 * scale) as usize);
    let across = page.width as f32 / width as f32;
    let downward = page.height as f32 / height as f32;
    Plane::sampled(width, height, 1, |pixel| {
        let pixel = Point::new(pixel.x * across, pixel.y * downward);
        between_pixels(page, pixel + Point::new(right(pixel), down(pixel)))
    })
}

/// Through a lens, onto a sensor with perhaps few pixels to the cell, and through a phone's filters.
fn photographed(page: Plane, dice: &mut Dice) -> Plane {
    let width = page.width;
    let height = page.height;
    let scale = (dice.scale(17.0..70.0) / PIXELS_PER_CELL).min(1.0);
    let blur = dice.between(0.15..0.75) / scale;
    let mut photo = warped(&blurred(page, blur), scale, dice);

    let sharpening = dice.between(-0.3..0.8).max(0.0);
    let soft = photo.smoothed();
    combine(&mut photo, &soft, |sharp, soft| sharp + sharpening * (sharp - soft));
    let grain = dice.scale(0.8..9.0);
    let specks = noise(&photo, dice.pick(&[1.0, 1.0, 1.5, 2.5]), dice);
    combine(&mut photo, &specks, |light, speck| (light + grain * speck).clamp(0.0, WHITE));
    if scale == 1.0 {
        return photo;
    }
    if dice.chance(0.5) {
        compress(&mut photo, dice.count(55..=90) as u8);
    }
    enlarged(&photo, width, height)
}

fn compress(photo: &mut Plane, quality: u8) {
    let pixels: Vec<u8> = photo.values.iter().map(|&value| value as u8).collect();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality)
        .encode(&pixels, photo.width as u32, photo.height as u32, ExtendedColorType::L8)
        .unwrap();
    let pixels = load_from_memory(&jpeg).unwrap().into_luma8().into_raw();
    photo.values = pixels.into_iter().map(f32::from).collect();
}
