//! The ways in which water and misses get marked.

use std::f32::consts::FRAC_PI_4;

use super::figures::{Hull, ROUND, line, round_trip, zigzag};
use super::hand::{Habit, Hand};
use super::path::Run;
use crate::scan::point::Point;
use crate::scan::sign::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaterMark {
    Dot,
    Wave,
    Dash,
    Cross,
    Ring,
    Slash,
    Tick,
    Letter,
}

impl WaterMark {
    /// With how often each is met.
    pub const ALL: [(Self, u32); 8] = [
        (Self::Dot, 12),
        (Self::Wave, 7),
        (Self::Dash, 5),
        (Self::Cross, 9),
        (Self::Ring, 7),
        (Self::Slash, 1),
        (Self::Tick, 1),
        (Self::Letter, 1),
    ];
}

impl Hand<'_> {
    /// Marks one cell. `biggest_ring` keeps a ring smaller than the pupil's one-cell ships.
    pub fn water(&mut self, mark: WaterMark, cell: Run, biggest_ring: f32) -> Sign {
        match mark {
            WaterMark::Dot => self.dot(cell),
            WaterMark::Wave => self.waves(cell),
            WaterMark::Dash => self.dash(cell, 0.0),
            WaterMark::Cross => self.cross(cell, Habit::WaterSize, 0.28..0.92),
            WaterMark::Ring => self.ring(cell, biggest_ring),
            WaterMark::Slash => self.dash(cell, -FRAC_PI_4),
            WaterMark::Tick => self.tick(cell),
            WaterMark::Letter => self.initials(&[cell], 0),
        }
        match mark {
            WaterMark::Dot => Sign::Dot,
            WaterMark::Wave | WaterMark::Dash => Sign::Line,
            WaterMark::Cross => Sign::Cross,
            WaterMark::Ring => Sign::Ring,
            WaterMark::Slash | WaterMark::Tick => Sign::Slash,
            WaterMark::Letter => Sign::Letter,
        }
    }

    pub fn typed_water(&mut self, mark: WaterMark, cell: Run) -> Sign {
        let (character, sign) = match mark {
            WaterMark::Dot => (self.favourite(Habit::WaterSize, &['.', '•']), Sign::Dot),
            WaterMark::Wave => ('~', Sign::Line),
            WaterMark::Dash => ('-', Sign::Line),
            WaterMark::Cross => ('x', Sign::Cross),
            WaterMark::Ring => ('o', Sign::Ring),
            WaterMark::Slash | WaterMark::Tick => ('/', Sign::Slash),
            WaterMark::Letter => ('w', Sign::Letter),
        };
        self.type_in(cell, character);
        sign
    }

    fn dot(&mut self, cell: Run) {
        let across =
            (self.usual(Habit::WaterSize, 0.1..1.9) * self.millimetre).min(0.38 - self.pen.width);
        let paths = [1.0, 0.5].map(|share| {
            let rim =
                Hull::new(Point::diagonal(share * across / 2.0), 2.0).rim(0.1 * across, self.dice);
            round_trip(&rim, self.dice)
        });
        self.draw_in_cell(cell, &paths);
    }

    fn waves(&mut self, cell: Run) {
        let lines = self.favourite(Habit::Repeats, &[1, 2, 1, 2, 1, 2, 1, 2, 3]);
        let spacing = self.dice.between(0.17..0.3);
        let tallest = if lines == 1 { 0.14 } else { 0.09 };
        let paths = (0..lines).map(|number| {
            let half = Point::new(
                self.usual(Habit::WaterSize, 0.2..0.42),
                self.dice.between(0.04..tallest),
            );
            let level = Point::new(
                self.dice.bell(0.04),
                spacing * (number as f32 - (lines - 1) as f32 / 2.0)
                    + self.dice.bell(self.stray * 0.7),
            );
            let turns = self.dice.count(2..=7);
            zigzag(half, turns, self.dice).into_iter().map(|point| point + level).collect()
        });
        let paths: Vec<_> = paths.collect();
        self.draw_in_cell(cell, &paths);
    }

    fn dash(&mut self, cell: Run, angle: f32) {
        let half = Point::new(self.usual(Habit::WaterSize, 0.13..0.36) + 0.2 * angle.abs(), 0.0);
        let [from, to] = [half * -1.0, half].map(|end| end + self.dice.miss(0.8 * self.stray));
        let path = line(from, to, self.dice);
        self.draw_in_cell(Run { angle, ..cell }, &[path]);
    }

    fn ring(&mut self, cell: Run, biggest: f32) {
        let radius = self.usual(Habit::WaterSize, 0.26..biggest) / 2.0;
        let half = Point::new(self.dice.between(0.55..1.2).min(1.0), 1.0) * radius;
        let exponent = self.dice.between(ROUND.start..ROUND.end + 1.0);
        let rim = Hull { end: half.x, ..Hull::new(half, exponent) }.rim(0.13 * radius, self.dice);
        let path = round_trip(&rim, self.dice);
        let angle = self.dice.bell(0.3);
        self.draw_in_cell(Run { angle, ..cell }, &[path]);
    }

    fn tick(&mut self, cell: Run) {
        let size = self.usual(Habit::WaterSize, 0.2..0.42);
        let corners = [Point::new(-0.9, 0.1), Point::new(-0.3, 0.9), Point::new(0.9, -0.9)];
        let path = corners.map(|corner| (corner + self.dice.miss(0.12)) * size).to_vec();
        self.draw_in_cell(cell, &[path]);
    }

    /// One line through a run of cells, straight or wavy.
    pub fn strike(&mut self, run: Run) {
        let [from, to] = [-1.0, 1.0].map(|way| {
            Point::new(way * (run.reach + self.dice.between(0.15..0.5)), self.dice.bell(self.stray))
        });
        let path = if self.always(Habit::Loops, 0.15) {
            let turns = (to.x * self.dice.between(4.0..9.0)) as usize + 2;
            zigzag(Point::new(to.x, self.dice.between(0.05..0.13)), turns, self.dice)
        } else {
            line(from, to, self.dice)
        };
        self.draw(run, &[path]);
    }
}
