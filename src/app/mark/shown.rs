//! What a front end needs to name a marked grid, and to draw it itself.

use super::marking::{Marking, Source};
use crate::app::read::Roster;
use crate::board::{Grid, Mark};
use crate::print::picture_png;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

impl Marking {
    /// The same marking with its pupil from this class list, as if the list had been given to the
    /// [`Marker`](super::Marker). The photo is not read again.
    #[must_use]
    pub fn with_roster(mut self, roster: &Roster) -> Self {
        if let Source::Photo(photo) = &mut self.source {
            photo.pupil = photo.number.and_then(|number| roster.name_of(number));
        }
        self
    }

    /// What the pupil put in each cell. Unlike [`Marking::marks`], it has water only where that was
    /// marked in a puzzle's answer, and [`Mark::Unknown`] in the other cells with no ship.
    pub fn own_marks(&self) -> Option<Grid<Mark>> {
        Some(self.as_read()?.own_marks())
    }

    /// The rules that it was judged by; `None` for a photo that could not be read at all.
    pub fn rules(&self) -> Option<&Rules> {
        Some(&self.as_read()?.verdict.rules)
    }

    /// The puzzle that it answers, if it is no fleet.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let attempt = self.as_read()?.attempt.as_ref()?;
        Some(Puzzle::new(attempt.key.clues().clone()))
    }

    /// For a photo: the grid as a grey PNG, straightened and cut to its border, so that a board can
    /// be drawn over it.
    pub fn grid_png(&self) -> Option<Vec<u8>> {
        picture_png(&self.pictures()?.grid)
    }

    /// For a photo: the line on which the pupil writes their name, as a grey PNG.
    pub fn name_png(&self) -> Option<Vec<u8>> {
        picture_png(&self.pictures()?.name_line)
    }
}
