//! A pupil's hand with a pen in it. Its habits last for a whole grid.

use std::mem::replace;
use std::ops::Range;

use super::canvas::{Canvas, PIXELS_PER_CELL, combine, noise};
use super::dice::Dice;
use super::off_centre::OffCentre;
use super::path::{Path, Run, length_of, stepped};
use super::task::Task;
use crate::scan::photo::blend;
use crate::scan::plane::Plane;
use crate::scan::point::Point;

#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    /// The thickness of ink that one stroke leaves. Of the light, e to the minus that gets through.
    pub flow: f32,
    /// The share of the light that its thickest ink takes.
    pub blackness: f32,
    /// How much the paper's grain breaks its line up.
    pub tooth: f32,
}

/// Ink that takes less of the light than this is pale.
const PALE: f32 = 0.45;

impl Pen {
    /// The even black of a screen.
    pub const TYPE: Self = Self { width: 0.04, flow: 2.5, blackness: 0.95, tooth: 0.0 };

    /// A felt pen, a ballpoint, a pencil, a crayon or a highlighter, on cells of so many millimetres.
    pub fn random(pitch: f32, dice: &mut Dice) -> Self {
        let felt = [0.7..1.7, 1.0..3.0, 0.55..0.95, 0.0..0.15];
        let ballpoint = [0.25..0.6, 0.7..2.2, 0.65..0.95, 0.1..0.5];
        let pencil = [0.35..0.9, 0.33..1.1, 0.55..0.8, 0.3..1.1];
        let crayon = [0.8..1.8, 0.4..1.2, 0.45..0.8, 0.4..1.2];
        let highlighter = [1.3..3.0, 1.5..3.5, 0.12..PALE, 0.0..0.3];
        let kinds = [(&felt, 12), (&ballpoint, 12), (&pencil, 16), (&crayon, 2), (&highlighter, 3)];
        let kind = dice.weighted(&kinds);
        let [millimetres, flow, blackness, tooth] = kind.clone().map(|range| dice.between(range));
        // Nobody takes a very broad pen to small cells.
        Self { width: (millimetres / pitch).min(0.19), flow, blackness, tooth }
    }

    pub fn is_pale(&self) -> bool {
        self.blackness < PALE
    }

    /// The share of the light that one stroke takes.
    pub fn darkness(&self) -> f32 {
        self.blackness * (1.0 - (-self.flow).exp())
    }
}

pub struct Hand<'a> {
    pub dice: &'a mut Dice,
    pub pen: Pen,
    pub canvas: Canvas,
    /// One millimetre.
    pub millimetre: f32,
    /// About how far a mark is from where it is aimed.
    pub stray: f32,
    /// Where small marks are aimed, if not at the middle of the cell.
    pub off_centre: Option<OffCentre>,
    /// How far a line wavers.
    tremor: f32,
    /// From 0 to 1, a value for each of the habits that a pupil may have.
    leanings: [f32; HABITS],
}

/// What a pupil does much the same way each time.
#[derive(Clone, Copy)]
pub enum Habit {
    ShipSize,
    WaterSize,
    Thoroughness,
    Angle,
    Loops,
    Shape,
    Neatness,
    Repeats,
    Parts,
    Pressure,
    Alphabet,
}
const HABITS: usize = Habit::Alphabet as usize + 1;

impl<'a> Hand<'a> {
    pub fn new(task: &Task, dice: &'a mut Dice) -> Self {
        let millimetre = task.pitch.recip();
        Self {
            pen: Pen::random(task.pitch, dice),
            canvas: Canvas::new(task.size()),
            millimetre,
            stray: (dice.between(0.1..0.9) * millimetre).min(0.11),
            off_centre: None,
            tremor: dice.between(0.0..0.035),
            leanings: std::array::from_fn(|_| dice.between(0.0..1.0)),
            dice,
        }
    }

    /// This pupil's usual value in a range, which is a little different each time.
    pub fn usual(&mut self, habit: Habit, range: Range<f32>) -> f32 {
        let leaning = self.leanings[habit as usize] + self.dice.bell(0.1);
        blend(range.start, range.end, leaning.clamp(0.0, 1.0))
    }

    /// Whether this pupil is among the `share` who always do a thing.
    pub fn always(&self, habit: Habit, share: f32) -> bool {
        self.leanings[habit as usize] < share
    }

    /// The one of the options that this pupil always takes.
    pub fn favourite<T: Copy>(&self, habit: Habit, options: &[T]) -> T {
        options[(self.leanings[habit as usize] * options.len() as f32) as usize % options.len()]
    }

    /// Where a mark lands that is meant for a run.
    pub fn aim(&mut self, run: Run) -> Run {
        let angle = run.angle + self.dice.bell(self.stray / (1.0 + 2.0 * run.reach));
        Run { middle: run.middle + self.dice.miss(self.stray), angle, ..run }
    }

    /// Draws a figure about where it is meant to go.
    pub fn draw(&mut self, run: Run, paths: &[Path]) {
        let run = self.aim(run);
        self.draw_exactly(run, paths);
    }

    pub fn draw_exactly(&mut self, run: Run, paths: &[Path]) {
        for path in paths {
            self.stroke(&run.place(path));
        }
    }

    /// Fills a figure evenly, as a tablet does, about where it is meant to go.
    pub fn fill(&mut self, run: Run, contours: &[Path]) {
        let run = self.aim(run);
        self.fill_exactly(run, contours);
    }

    pub fn fill_exactly(&mut self, run: Run, contours: &[Path]) {
        let contours: Vec<Path> = contours.iter().map(|path| run.place(path)).collect();
        self.canvas.fill(&contours, 1.5 * self.pen.flow);
    }

    pub fn stroke(&mut self, path: &[Point]) {
        let Pen { width, flow, .. } = self.pen;
        let length = length_of(path);
        let step = (width / 3.0).max(0.9 / PIXELS_PER_CELL);
        let period = self.dice.between(0.15..0.6);
        let right = self.dice.wander(length, period);
        let down = self.dice.wander(length, period);
        let pressure = self.dice.wander(length, 1.5);
        let force = self.dice.between(0.75..1.05);
        for (index, point) in stepped(path, step).into_iter().enumerate() {
            let along = index as f32 * step;
            let place = point + Point::new(right(along), down(along)) * self.tremor;
            let amount = flow * force * (1.0 + 0.2 * pressure(along)) * width * step;
            // The pen rests where it comes down, so even the shortest stroke leaves a mark.
            let rest = if index == 0 { flow * width * width * 0.4 } else { 0.0 };
            self.canvas.dab(place, width / 2.0, amount + rest);
        }
    }

    /// What `draw` draws, on a clean canvas of its own.
    pub fn apart<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> (Plane, T) {
        let empty = Plane { values: vec![0.0; self.canvas.0.values.len()], ..self.canvas.0 };
        let kept = replace(&mut self.canvas, Canvas(empty));
        let pen = self.pen;
        let result = draw(self);
        self.pen = pen;
        (replace(&mut self.canvas, kept).0, result)
    }

    /// The share of the light that all that was drawn takes, at each pixel.
    pub fn into_darkness(self) -> Plane {
        let Canvas(mut ink) = self.canvas;
        let Pen { blackness, tooth, .. } = self.pen;
        let speck = self.dice.between(0.6..2.5).max(1.0);
        let grain = noise(&ink, speck, self.dice);
        combine(&mut ink, &grain, |thickness, grain| {
            if thickness == 0.0 {
                0.0
            } else {
                blackness * (1.0 - (-thickness * (1.0 + tooth * grain).max(0.05)).exp())
            }
        });
        ink
    }
}
