//! Small marks that are put anywhere in their cells, as hasty dots and clicks of a mouse are.

use super::dice::Dice;
use super::hand::Hand;
use super::path::{Path, Run, bounds};
use crate::scan::point::Point;

/// How far from the middle of a cell ink may reach, and still be clear of the printed line.
const CLEAR_OF_LINE: f32 = 0.46;

/// Where a pupil's small marks go. Both fields are shares of the room that a mark has to move in.
#[derive(Clone, Copy, Debug)]
pub struct OffCentre {
    /// The usual place, from -1 to 1 along each axis.
    pub lean: Point,
    /// How far from that place a mark may be.
    pub scatter: f32,
}

impl OffCentre {
    pub const ANYWHERE: Self = Self { lean: Point::ZERO, scatter: 1.0 };

    /// All over the cell, or always towards one side or corner.
    pub fn random(dice: &mut Dice) -> Self {
        if dice.chance(0.55) {
            return Self { scatter: dice.between(0.4..1.0), ..Self::ANYWHERE };
        }
        // Half of the leans along each axis are right against a side.
        let right = dice.within(2.0).clamp(-1.0, 1.0);
        let down = dice.within(2.0).clamp(-1.0, 1.0);
        Self { lean: Point::new(right, down), scatter: dice.between(0.0..0.4) }
    }
}

impl Hand<'_> {
    /// Draws a figure that belongs in one cell.
    pub fn draw_in_cell(&mut self, cell: Run, paths: &[Path]) {
        match self.off_centre_place(cell, paths) {
            Some(place) => self.draw_exactly(place, paths),
            None => self.draw(cell, paths),
        }
    }

    /// Where in its cell a figure lands, unless this pupil aims at the middle.
    pub fn off_centre_place(&mut self, cell: Run, paths: &[Path]) -> Option<Run> {
        let OffCentre { lean, scatter } = self.off_centre?;
        let (least, most) = bounds(&cell.place(&paths.concat()));
        let half = (most - least) / 2.0;
        let [right, down] = [(half.x, lean.x), (half.y, lean.y)].map(|(half, lean)| {
            let room = (CLEAR_OF_LINE - half - self.pen.width / 2.0).max(0.0);
            room * (lean + self.dice.within(scatter)).clamp(-1.0, 1.0)
        });
        Some(Run { middle: cell.middle + Point::new(right, down), ..cell })
    }
}
