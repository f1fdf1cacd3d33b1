//! Reads every grid of a photographed page, going from each QR code to the next.

use super::code::Code;
use super::find_codes::{find_all, find_near};
use super::key::NamedMarks;
use super::photo::Photo;
use super::point::Point;
use super::reading::{Reading, Trouble, read_cells};
use super::register::register;
use super::view::View;
use crate::error::Result;
use crate::limits::Deadline;

/// Codes whose corners are nearer to each other than this are the same code, in modules.
const SAME_CODE: f32 = 25.0;
/// With fewer pixels to the module than this, corner marks that are not found are taken to be too
/// small, and not cut off. Tuned on the simulator.
const FEWEST_PIXELS_PER_MODULE: f32 = 1.9;

/// A reading for each grid in the photo, in their printed order; there is always at least one.
pub(crate) fn read(photo: &Photo, named: NamedMarks, deadline: Deadline) -> Result<Vec<Reading>> {
    let codes = find_all(photo, deadline)?;
    if codes.is_empty() {
        return Ok(vec![Reading { tag: None, cells: Err(Trouble::NoSheet) }]);
    }
    let mut tour = Tour { photo, named, waiting: codes, visited: Vec::new(), unreadable_codes: 0 };
    while let Some(code) = tour.waiting.pop() {
        tour.visit(code, deadline)?;
    }
    Ok(tour.into_readings())
}

/// The way round the codes of one page.
struct Tour<'a> {
    photo: &'a Photo,
    named: NamedMarks<'a>,
    /// Codes that are found, and whose grids are not yet read.
    waiting: Vec<Code>,
    visited: Vec<Visited>,
    /// How many codes should be in the photo, and do not read.
    unreadable_codes: usize,
}

struct Visited {
    /// The pixel at the top left of the grid's code.
    corner: Point,
    reading: Reading,
}

impl Tour<'_> {
    /// Reads a code's grid, unless that is done already.
    fn visit(&mut self, code: Code, deadline: Deadline) -> Result<()> {
        let corner = code.corner();
        if self.visited.iter().any(|other| is_same_place(other.corner, corner, &code)) {
            return Ok(());
        }
        let cells = match self.view_of(&code, deadline)? {
            Some(view) => {
                self.look_for_next(&code, &view);
                deadline.check()?;
                read_cells(self.photo, &view, &code.tag, self.named)
            }
            None if code.pixels_per_module() < FEWEST_PIXELS_PER_MODULE => Err(Trouble::Small),
            None => Err(Trouble::CutOff),
        };
        self.visited.push(Visited { corner, reading: Reading { tag: Some(code.tag), cells } });
        Ok(())
    }

    /// The decoder now and then misplaces a corner of a code that it reads. So where no view agrees with
    /// a code, it is read again from close by.
    fn view_of(&self, code: &Code, deadline: Deadline) -> Result<Option<View>> {
        if let Some(view) = register(self.photo, code, deadline)? {
            return Ok(Some(view));
        }
        match find_near(self.photo, |place| code.nearby.at(place)) {
            Some(again) if again.text == code.text => register(self.photo, &again, deadline),
            _ => Ok(None),
        }
    }

    /// Each code says where the next one is, so one that did not read is looked for again.
    fn look_for_next(&mut self, code: &Code, view: &View) {
        let to_next = Point::from_lengths(code.tag.next);
        let is_alone = to_next == Point::ZERO;
        let in_next = |place: Point| view.at(place + to_next);
        if is_alone || self.has_code_at(in_next(Point::ZERO), code) {
            return;
        }
        match find_near(self.photo, in_next) {
            Some(next) if next.text != code.text => self.waiting.push(next),
            _ if self.photo.holds(in_next(code.centre()), 0.0) => self.unreadable_codes += 1,
            _ => {}
        }
    }

    /// Whether the `current` code, or any other that is found, has its corner at this pixel.
    fn has_code_at(&self, pixel: Point, current: &Code) -> bool {
        let is_there = |corner: Point| is_same_place(corner, pixel, current);
        is_there(current.corner())
            || self.visited.iter().any(|visited| is_there(visited.corner))
            || self.waiting.iter().any(|code| is_there(code.corner()))
    }

    /// By number, and then from the photo's top left. Grids whose codes do not read come last.
    fn into_readings(mut self) -> Vec<Reading> {
        self.visited.sort_by_key(|Visited { corner, reading }| {
            let number = reading.tag.as_ref().map(|tag| tag.number);
            (number, (corner.x + corner.y) as i64)
        });
        let mut readings: Vec<_> = self.visited.into_iter().map(|grid| grid.reading).collect();
        for _ in 0..self.unreadable_codes {
            readings.push(Reading { tag: None, cells: Err(Trouble::NoCode) });
        }
        readings
    }
}

/// Whether two pixels are the corner of one code, of about the size of `like`.
fn is_same_place(a: Point, b: Point, like: &Code) -> bool {
    a.distance(b) < SAME_CODE * like.pixels_per_module()
}
