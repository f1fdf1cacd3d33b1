//! Ships that a pupil has drawn and taken back, and other ink that is not meant.

use super::canvas::{PIXELS_PER_CELL, blurred, combine};
use super::figures::{cross, line};
use super::hand::{Habit, Hand};
use super::letters::written;
use super::path::Run;
use super::ships::Manner;
use crate::board::Cell;
use crate::scan::point::Point;
use crate::scan::sign::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    RubbedOut,
    HalfRubbedOut,
    /// With one big cross, as the page shows.
    CrossedOut,
    /// With a scribble that is wider than the ship.
    ScratchedOut,
    /// With lines along it.
    StruckOut,
    /// No ship, but a question mark.
    Wondering,
}

impl Mistake {
    /// With how often each is met.
    pub const ALL: [(Self, u32); 6] = [
        (Self::RubbedOut, 12),
        (Self::HalfRubbedOut, 1),
        (Self::CrossedOut, 9),
        (Self::ScratchedOut, 7),
        (Self::StruckOut, 2),
        (Self::Wondering, 1),
    ];
}

impl Hand<'_> {
    /// Makes a mistake in a straight run of cells. Returns the sign that they then show.
    pub fn mistake(&mut self, mistake: Mistake, manner: Manner, cells: &[Cell]) -> Sign {
        let run = Run::through(cells).unwrap();
        if matches!(mistake, Mistake::CrossedOut | Mistake::ScratchedOut | Mistake::StruckOut) {
            self.ship(manner, cells, cells);
        }
        match mistake {
            Mistake::RubbedOut => {
                let flow = (self.pen.flow * self.dice.between(0.03..0.22)).min(0.2);
                let thickest = self.dice.between(0.15..0.32);
                self.rubbed(manner, cells, flow, thickest);
                Sign::Nothing
            }
            Mistake::HalfRubbedOut => {
                let flow = self.pen.flow.min(0.8) * self.dice.between(0.27..0.34);
                self.rubbed(manner, cells, flow, 0.42);
                Sign::Unclear
            }
            Mistake::CrossedOut => {
                let half =
                    Point::new(run.reach, 0.0) + Point::diagonal(self.dice.between(0.66..0.95));
                for _ in 0..self.dice.count(1..=3) {
                    let paths = cross(half, 0.8 * self.stray, self.dice);
                    self.draw(run, &paths);
                }
                Sign::Cancelled
            }
            // A blot among letters could be a ship as well as none.
            Mistake::ScratchedOut if manner.is_writing() && self.dice.chance(0.5) => {
                self.shade(run, 0.7..1.0, 0.3..1.5);
                Sign::Unclear
            }
            Mistake::ScratchedOut => {
                // Over shading, a scribble that sticks out only a little is just more shading.
                let least_width = if manner.is_filled() { 1.42 } else { 1.22 };
                self.shade(run, least_width..least_width + 0.35, 0.15..1.2);
                Sign::Cancelled
            }
            Mistake::StruckOut => self.struck_out(run),
            Mistake::Wondering => {
                for &cell in cells {
                    let paths = written(
                        "~1230808354 5456 5859",
                        self.usual(Habit::ShipSize, 0.5..0.8),
                        self.dice,
                    );
                    self.draw(Run::of_cell(cell), &paths);
                }
                Sign::Unclear
            }
        }
    }

    /// A ship of which so much ink to the stroke is left, perhaps smeared. Over its cells, that
    /// is no more than `thickest` on average.
    fn rubbed(&mut self, manner: Manner, cells: &[Cell], flow: f32, thickest: f32) {
        let (trace, _) = self.apart(|hand| {
            hand.pen.flow = flow;
            hand.ship(manner, cells, cells)
        });
        let smear = self.dice.between(-1.5..1.8).max(0.0);
        let area = cells.len() as f32 * PIXELS_PER_CELL.powi(2);
        let share = (thickest * area / trace.values.iter().sum::<f32>()).min(1.0);
        combine(&mut self.canvas.0, &blurred(trace, smear), |ink, trace| ink + share * trace);
    }

    /// One line might only say that the row is done.
    fn struck_out(&mut self, run: Run) -> Sign {
        let lines = self.dice.count(1..=4);
        for _ in 0..lines {
            let [from, to] = [-1.0, 1.0].map(|way| {
                Point::new(
                    way * (run.reach + self.dice.between(0.75..1.05)),
                    self.dice.within(0.25),
                )
            });
            let path = line(from, to, self.dice);
            self.draw(run, &[path]);
        }
        if lines > 2 { Sign::Cancelled } else { Sign::Unclear }
    }

    /// Where the pen touched the paper in passing.
    pub fn slip(&mut self, cell: Cell) {
        let from = self.dice.miss(0.25);
        let path = line(from, from + self.dice.miss(0.07), self.dice);
        self.draw(Run::of_cell(cell), &[path]);
    }
}
