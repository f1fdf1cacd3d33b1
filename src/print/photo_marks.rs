//! The corner marks and the QR code with which a photo of a grid is read.

use itertools::Itertools;

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::page::{BLACK, Ink, Path, Segment};
use super::placed_grid::PlacedGrid;
use crate::board::Labels;
use crate::formats::{PackPlace, Tag, TagContent};

/// The side of one module of a QR code. Phones read smaller ones, but photocopies blur them.
pub(super) const MODULE: f64 = 0.6;
/// A tag can state only a pitch that is a multiple of this.
pub(super) const PITCH_STEP: f64 = MODULE / 20.0;
/// The blank border that a QR code needs.
pub(super) const QUIET_ZONE: f64 = 4.0 * MODULE;

/// The outer radius of a corner mark, in modules.
const MARK_RADIUS: f64 = {
    let [_dot, _inside, outside] = Tag::MARK_RADII;
    outside
};
/// The gap between a corner mark and whatever lies beyond it.
const MARK_CLEARANCE: f64 = 0.1;
/// How far the centres of the corner marks are from a grid, where nothing is in their way.
pub(super) const NEAR_MARKS: f64 = MODULE * Tag::NEAR_MARKS;

/// How far from a grid the corner marks are, to lie wholly beyond something that reaches so far.
pub(super) fn marks_beyond(reach: f64) -> f64 {
    (MODULE * (reach / MODULE + MARK_RADIUS).round()).max(NEAR_MARKS)
}

/// The room that corner marks take beside a grid, if their centres are so far from it.
pub(super) fn mark_room(offset: f64) -> f64 {
    offset + MODULE * MARK_RADIUS + MARK_CLEARANCE
}

/// A QR code gets its room before its grid has a number, so it is measured with this big one.
const BIG_NUMBER: usize = 4000;
/// It also gets room for so many characters more than were measured.
const SPARE_CHARACTERS: usize = 1;

/// Where one grid's marks go, and what its QR code says.
pub(super) struct PhotoMarks {
    pub content: TagContent,
    pub labels: Labels,
    pub grid: PlacedGrid,
    /// How far the centres of the corner marks are right of the grid, and below it.
    pub far_marks: f64,
    /// The top left corner of the QR code.
    pub qr_corner: Point,
    /// The pupil's place in the roster, or the puzzle's in its booklet, from 1; 0 for none.
    pub number: usize,
    pub pack: Option<PackPlace>,
    /// Where the pupil's name is written.
    pub name_line: Rect,
}

impl PhotoMarks {
    /// What the QR code says. `next` is the grid whose code it points to.
    fn tag(&self, next: &Self) -> Tag {
        let grid_corner = self.grid.area.top_left();
        let [name_x, name_y] = modules_between(grid_corner, self.name_line.top_left());
        let Rect { width, height, .. } = self.name_line;
        Tag {
            content: self.content.clone(),
            labels: self.labels.wishes(),
            far_marks: self.far_marks / MODULE,
            origin: modules_between(self.qr_corner, grid_corner),
            pitch: self.grid.pitch / MODULE,
            number: self.number,
            pack: self.pack,
            name_line: [name_x, name_y, width / MODULE, height / MODULE],
            next: modules_between(self.qr_corner, next.qr_corner),
        }
    }
}

/// The side to set aside for the QR code of a grid, wherever on the page it goes.
pub(super) fn qr_side(content: &TagContent, labels: &Labels, pack: Option<PackPlace>) -> f64 {
    let anywhere = Tag {
        content: content.clone(),
        labels: labels.wishes(),
        far_marks: Tag::NEAR_MARKS,
        origin: [0.0; 2],
        pitch: 1.0,
        number: BIG_NUMBER,
        // The last of a pack has the longest code, and all get the same room.
        pack: pack.map(|pack| PackPlace { place: pack.size, ..pack }),
        name_line: [0.0; 4],
        next: [0.0; 2],
    };
    MODULE * Tag::qr_side(anywhere.text().len() + SPARE_CHARACTERS) as f64
}

/// Marks all the grids that belong to one pupil's page. Each QR code points to the next, and the
/// last to the first.
pub(super) fn draw_photo_marks(canvas: &mut Canvas, grids: &[PhotoMarks]) {
    for (marks, next) in grids.iter().circular_tuple_windows() {
        draw_qr_code(canvas, &marks.tag(next), marks.qr_corner);
        draw_corner_marks(canvas, marks.grid.area, marks.far_marks);
    }
}

fn modules_between([from_x, from_y]: Point, [to_x, to_y]: Point) -> [f64; 2] {
    [(to_x - from_x) / MODULE, (to_y - from_y) / MODULE]
}

/// Runs of dark modules are one rectangle each, which keeps a PDF small.
fn draw_qr_code(canvas: &mut Canvas, tag: &Tag, [left, top]: Point) {
    let Some(rows) = Tag::qr_code(&tag.text()) else { return };
    let mut runs = Vec::new();
    for (row, modules) in rows.iter().enumerate() {
        let y = top + MODULE * row as f64;
        let mut col = 0;
        for run in modules.chunk_by(bool::eq) {
            if run[0] {
                let x = left + MODULE * col as f64;
                runs.push(Segment::Rect(Rect::new(x, y, MODULE * run.len() as f64, MODULE)));
            }
            col += run.len();
        }
    }
    // As a path of its own, a PDF can count it in modules.
    canvas.page.paths.push(Path { ink: Ink::Fill(BLACK), segments: runs });
}

/// A dot in a ring, outside each corner of a grid.
fn draw_corner_marks(canvas: &mut Canvas, grid: Rect, far_marks: f64) {
    let left = grid.x - NEAR_MARKS;
    let top = grid.y - NEAR_MARKS;
    let right = grid.right() + far_marks;
    let bottom = grid.bottom() + far_marks;
    let centres = [[left, top], [left, bottom], [right, top], [right, bottom]];
    let [dot, inside, outside] = Tag::MARK_RADII.map(|radius| radius * MODULE);
    for centre in centres {
        canvas.circle(Ink::Stroke(BLACK, outside - inside), centre, inside.midpoint(outside));
    }
    for centre in centres {
        canvas.circle(Ink::Fill(BLACK), centre, dot);
    }
}
