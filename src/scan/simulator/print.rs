//! What a printer puts on a flat grid: the lines, the givens, and the edges of labels and tallies.

use std::f32::consts::{FRAC_PI_2, TAU};

use itertools::{Itertools, iproduct};

use super::canvas::{Canvas, pixel_of};
use super::dice::Dice;
use super::figures::Hull;
use super::letters::typed;
use super::path::{Run, centre_of};
use super::task::Task;
use crate::board::{Axis, Cell, Mark};
use crate::scan::plane::Plane;
use crate::scan::point::Point;

/// The widths of the lines as they are sent to the printer, in millimetres.
const THIN: f32 = 0.15;
const BORDER: f32 = 0.5;

/// The share of each pixel that the print covers. `dot` is the side of a pixel of a black-and-white
/// scan, in millimetres, if the page is to be scanned so.
pub fn printed(task: &Task, dot: Option<f32>, dice: &mut Dice) -> Plane {
    let mut canvas = Canvas::new(task.size());
    let spread = dice.between(-0.05..0.16);
    let skew = dice.within(0.02);
    for axis in Axis::BOTH {
        let count = task.size().count(axis);
        for line in 0..=count {
            let width = spread + if line % count == 0 { BORDER } else { THIN };
            let width = width * dice.between(0.88..1.12);
            let phase = dice.between(0.0..1.0);
            // A scan that is askew makes a line now one dot wider and now one narrower.
            let edges = |along: f32| match dot {
                None => [-width / 2.0, width / 2.0],
                Some(dot) => {
                    let middle = phase + skew * along / dot;
                    [-0.5, 0.5].map(|way| ((middle + way * width / dot).round() - middle) * dot)
                }
            };
            rule(&mut canvas, task, axis, line, edges);
        }
    }
    for (cell, &given) in task.givens.iter() {
        print_given(&mut canvas, cell, given, dice);
    }
    print_margin(&mut canvas, task, dice);
    let Canvas(mut cover) = canvas;
    for value in &mut cover.values {
        *value = value.min(1.0);
    }
    cover
}

/// `edges` are those of the line, at so many millimetres along it, in millimetres from its place.
fn rule(
    canvas: &mut Canvas,
    task: &Task,
    axis: Axis,
    line: usize,
    edges: impl Fn(f32) -> [f32; 2],
) {
    let to_pixel = |cells: f32| pixel_of(Point::diagonal(cells)).x;
    let start = to_pixel(0.0) as usize;
    let end = to_pixel(task.size().count(axis.other()) as f32) as usize;
    let millimetres_per_pixel = task.pitch / (to_pixel(1.0) - to_pixel(0.0));
    for along in start..end {
        let [near, far] = edges(along as f32 * millimetres_per_pixel)
            .map(|edge| to_pixel(line as f32 + edge / task.pitch));
        for across in near as usize..=far as usize {
            let (x, y) = if axis == Axis::Row { (along, across) } else { (across, along) };
            canvas.0.values[y * canvas.0.width + x] +=
                far.min(across as f32 + 1.0) - near.max(across as f32);
        }
    }
}

/// The reader blanks most of a given, so only its rim matters.
fn print_given(canvas: &mut Canvas, cell: Cell, given: Mark, dice: &mut Dice) {
    if given == Mark::Water {
        print_waves(canvas, cell);
    }
    if !given.is_ship() {
        return;
    }
    let exponents = [(); 2].map(|()| dice.pick(&[2.0, 2.0, 40.0]));
    let half = Point::diagonal(dice.pick(&[0.41, 0.41, 0.41, 0.33]));
    let rim = Hull { exponents, ..Hull::new(half, 0.0) }.rim(0.0, dice);
    let angle = dice.pick(&[0.0, FRAC_PI_2]);
    canvas.fill(&[Run { angle, ..Run::of_cell(cell) }.place(&rim)], 1.0);
}

fn print_waves(canvas: &mut Canvas, cell: Cell) {
    const WIDTH: f32 = 0.045;
    const STEP: f32 = 0.02;
    for (level, step) in iproduct!([-0.11, 0.11], -16..=16) {
        let along = step as f32 * STEP;
        let place = Point::new(along, level - WIDTH * (3.0 * TAU * along).sin());
        canvas.dab(centre_of(cell) + place, WIDTH / 2.0, 1.3 * WIDTH * STEP);
    }
}

/// Labels on two sides, perhaps tallies on the others, and a mark at each corner.
fn print_margin(canvas: &mut Canvas, task: &Task, dice: &mut Dice) {
    let size = task.size();
    let em = (4.4 / task.pitch).min(0.5);
    let away = 0.5 + dice.between(0.8..1.6) / task.pitch + 0.35 * em;
    let has_tallies = dice.chance(0.4);
    let characters = "ABCDEFGHK0123456789".chars().collect_vec();
    let mut put = |character: char, middle: Point, em: f32, is_bold: bool| {
        let run = Run { middle, angle: 0.0, reach: 0.0 };
        canvas.fill(
            &typed(character, em, is_bold).iter().map(|path| run.place(path)).collect_vec(),
            1.0,
        );
    };
    for (cell, (down, right)) in iproduct!(size.cells(), [(-1, 0), (0, -1), (1, 0), (0, 1)]) {
        let is_tally = down + right > 0;
        let is_at_edge = !cell.moved(down, right).is_some_and(|next| size.contains(next));
        if is_at_edge && (has_tallies || !is_tally) {
            let middle = centre_of(cell) + Point::new(right as f32, down as f32) * away;
            put(dice.pick(&characters), middle, em, is_tally);
        }
    }
    let out = dice.between(1.5..5.0) / task.pitch;
    for (x, y) in iproduct!([-out, size.width() as f32 + out], [-out, size.height() as f32 + out]) {
        put('O', Point::new(x, y), 4.0 / task.pitch, true);
    }
}
