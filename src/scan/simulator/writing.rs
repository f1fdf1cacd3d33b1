//! The marks that take one cell each: crosses, circles, mines, initials and typed characters.

use std::f32::consts::{FRAC_PI_4, TAU};
use std::ops::Range;

use itertools::Itertools;

use super::figures::{Hull, ROUND, cross, round_trip};
use super::hand::{Habit, Hand};
use super::letters::{WRITTEN, typed, written};
use super::path::{Run, turned};
use crate::scan::point::Point;
use crate::scan::sign::Sign;

impl Hand<'_> {
    pub fn cross(&mut self, run: Run, habit: Habit, sizes: Range<f32>) {
        let size = self.usual(habit, sizes) / 2.0;
        let squeeze = self.dice.between(0.55..1.2).min(1.0);
        let half = self.dice.pick(&[Point::new(squeeze, 1.0), Point::new(1.0, squeeze)]) * size;
        let paths = cross(half, size * self.dice.between(0.03..0.18), self.dice);
        let is_plus = self.always(Habit::Loops, 0.08) || self.dice.chance(0.01);
        let angle = self.dice.bell(0.1) + if is_plus { FRAC_PI_4 } else { 0.0 };
        self.draw_in_cell(Run { angle, ..run }, &paths);
    }

    /// A circle, or a ball with spikes.
    pub fn mine(&mut self, cell: Run) {
        if !self.always(Habit::Angle, 0.3) {
            return self.circle(cell);
        }
        let radius = self.usual(Habit::ShipSize, 0.15..0.27);
        let rim = Hull::new(Point::diagonal(radius), 2.0).rim(0.01, self.dice);
        let mut paths = vec![round_trip(&rim, self.dice)];
        if self.always(Habit::Repeats, 0.6) {
            paths.push(self.scribble(1.5..3.0).over(&rim, self.dice));
        }
        let spikes = self.dice.count(4..=8);
        for spike in 0..spikes {
            let angle = TAU * spike as f32 / spikes as f32 + self.dice.bell(0.1);
            let reaches = [radius, radius + self.dice.between(0.1..0.2)];
            paths.push(reaches.map(|reach| turned(Point::new(reach, 0.0), angle)).to_vec());
        }
        self.draw(cell, &paths);
    }

    pub fn circle(&mut self, run: Run) {
        let half = self.half_size(run, 0.5..0.92);
        let hull = Hull::new(half, self.dice.between(ROUND));
        self.outline(run, &hull);
    }

    /// A pupil has a letter for each length of ship, or one for all.
    fn letter_for(&self, length: usize, letters: usize) -> usize {
        let first = self.favourite(Habit::Alphabet, &(0..letters).collect_vec());
        // Half of them start from the English initials, which come first.
        let letters = if self.always(Habit::Shape, 0.5) { letters * 2 / 5 } else { letters };
        (first + if self.always(Habit::Parts, 0.25) { 0 } else { 3 * length }) % letters
    }

    pub fn initials(&mut self, cells: &[Run], length: usize) {
        let (_, strokes) = WRITTEN[self.letter_for(length, WRITTEN.len())];
        for &cell in cells {
            let paths = written(strokes, self.usual(Habit::ShipSize, 0.42..0.85), self.dice);
            self.draw_in_cell(cell, &paths);
        }
    }

    pub fn typed_ship(&mut self, cells: &[Run], length: usize) -> Sign {
        let (letter, _) = WRITTEN[self.letter_for(length, WRITTEN.len())];
        let (character, sign) = self.favourite(
            Habit::Angle,
            &[
                ('X', Sign::Cross),
                ('x', Sign::Cross),
                ('x', Sign::Cross),
                ('#', Sign::Shading),
                ('O', Sign::Circle),
                ('o', Sign::Ring),
                ('1', Sign::Letter),
                ('S', Sign::Letter),
                ('*', Sign::Letter),
                (letter, Sign::Letter),
                (letter, Sign::Letter),
            ],
        );
        for &cell in cells {
            self.type_in(cell, character);
        }
        sign
    }

    pub fn type_in(&mut self, cell: Run, character: char) {
        let em = self.favourite(Habit::ShipSize, &[0.25, 0.3, 0.34, 0.4, 0.5, 0.6, 0.8, 1.0]);
        let mut contours = typed(character, em, self.always(Habit::Repeats, 0.3));
        // Other fonts are narrower, wider or slanted.
        let stretch = self.favourite(Habit::Thoroughness, &[0.8, 0.9, 1.0, 1.15, 1.3]);
        let slant = self.favourite(Habit::Neatness, &[0.0, 0.0, 0.0, 0.2]);
        for point in contours.iter_mut().flatten() {
            point.x = stretch * point.x - slant * point.y;
        }
        if let Some(place) = self.off_centre_place(cell, &contours) {
            return self.fill_exactly(place, &contours);
        }
        let miss = self.dice.miss(0.15 * (1.0 - em));
        self.fill(Run { middle: cell.middle + miss, ..cell }, &contours);
    }
}
