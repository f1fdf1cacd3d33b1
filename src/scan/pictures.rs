//! The pictures that a report shows of a photo: the straightened grid, and the name line.

use super::darkness::darkness;
use super::flat::{CELL, Flat, MARGIN};
use super::photo::Photo;
use super::plane::Plane;
use super::point::Point;
use super::view::View;
use crate::formats::Tag;
use crate::print::Picture;

/// The pixels of a flat grid along each side of a pixel of its picture.
const GRID_SHRINK: usize = 2;

/// The grid alone, without its margin.
pub(super) fn grid_picture(flat: &Flat) -> Picture {
    let width = flat.size.width() * CELL / GRID_SHRINK;
    let height = flat.size.height() * CELL / GRID_SHRINK;
    let dark = Plane::sampled(width, height, GRID_SHRINK, |pixel| {
        let in_grid = pixel * GRID_SHRINK as f32;
        flat.dark.at(MARGIN * CELL + in_grid.x as usize, MARGIN * CELL + in_grid.y as usize)
    });
    picture(&dark)
}

const NAME_PIXELS_PER_MODULE: f32 = 3.0;
/// The samples of the photo along each side of a pixel.
const NAME_DETAIL: usize = 2;
/// Handwriting strays from its line. So the picture starts this far left of it and above it, and is
/// `NAME_EXTRA` wider and taller, in modules. Any further down, it would show the instructions.
const NAME_LEAD: Point = Point::new(3.0, 4.0);
const NAME_EXTRA: Point = Point::new(8.0, 4.5);
/// The longest side of a name line that is shown, in modules, whatever the tag says.
const LONGEST_NAME_LINE: f32 = 400.0;
/// In pixels: what is dark and up to twice as wide as this is handwriting, and not a shadow.
const NAME_INK_RADIUS: usize = 12;

pub(super) fn name_picture(photo: &Photo, view: &View, tag: &Tag) -> Picture {
    let [x, y, width, height] = tag.name_line.map(|length| length as f32);
    let corner = Point::from_lengths(tag.origin) + Point::new(x, y) - NAME_LEAD;
    let pixels = |modules: f32, extra: f32| {
        ((modules.clamp(0.0, LONGEST_NAME_LINE) + extra) * NAME_PIXELS_PER_MODULE) as usize
    };
    let width = pixels(width, NAME_EXTRA.x);
    let height = pixels(height, NAME_EXTRA.y);
    let light = Plane::sampled(width, height, NAME_DETAIL, |pixel| {
        photo.at(view.at(corner + pixel / NAME_PIXELS_PER_MODULE))
    });
    picture(&darkness(&light, NAME_INK_RADIUS))
}

/// The steps from black to white. Sixteen greys compress well.
const GREY_STEPS: u8 = 15;
/// Bare paper is made a little lighter than white, which is 1, so that its noise does not show.
const PAPER_LIGHTNESS: f32 = 1.06;
/// The lightness that is lost for each unit of darkness.
const CONTRAST: f32 = 1.1;

fn picture(dark: &Plane) -> Picture {
    Picture { width: dark.width, pixels: dark.values.iter().map(|&dark| grey(dark)).collect() }
}

fn grey(darkness: f32) -> u8 {
    let lightness = (PAPER_LIGHTNESS - CONTRAST * darkness).clamp(0.0, 1.0);
    let step = (f32::from(GREY_STEPS) * lightness).round() as u8;
    step * (u8::MAX / GREY_STEPS)
}
