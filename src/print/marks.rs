//! The registration marks and the QR code with which a photo of a grid is read.

use itertools::Itertools;

use super::board::Placed;
use super::canvas::{BLACK, Canvas, Ink, Point, Rect};
use crate::formats::{Content, Tag};

/// The side of one module of a QR code. Phones read smaller ones, but photocopies blur them.
const MODULE: f64 = 0.6;
/// A tag can state only a pitch that is a multiple of this.
pub(super) const PITCH_STEP: f64 = MODULE / 20.0;
/// The room that the marks take on each side of a grid.
pub(super) const MARK_ROOM: f64 = MODULE * (Tag::MARK_OFFSET + Tag::MARK_RADII[2]) + 0.1;
/// The blank border that a QR code needs.
pub(super) const QUIET: f64 = 3.0 * MODULE;

/// The side to set aside for the QR code of a grid, wherever on the page it goes.
pub(super) fn code_side(content: &Content) -> f64 {
    let anywhere = Tag {
        content: content.clone(),
        origin: [0.0; 2],
        pitch: 1.0,
        number: 4000,
        name_line: [0.0; 4],
        next: [0.0; 2],
    };
    MODULE * Tag::qr_side(anywhere.text().len() + 1) as f64
}

/// Where a grid's marks go, and what its code says.
pub(super) struct Marking {
    pub content: Content,
    pub placed: Placed,
    /// The square set aside for the code.
    pub code: Rect,
    pub number: usize,
    pub name_line: Rect,
}

impl Canvas<'_> {
    /// Marks all the grids that belong to one pupil's page.
    pub fn mark(&mut self, markings: &[Marking]) {
        for (marking, next) in markings.iter().circular_tuple_windows() {
            let Marking { content, placed, code, number, name_line } = marking;
            let from = |[x, y]: Point, to: Rect| [(to.x - x) / MODULE, (to.y - y) / MODULE];
            let [name_x, name_y] = from(placed.origin(), *name_line);
            let tag = Tag {
                content: content.clone(),
                origin: from([code.x, code.y], placed.grid),
                pitch: placed.pitch / MODULE,
                number: *number,
                name_line: [name_x, name_y, name_line.width / MODULE, name_line.height / MODULE],
                next: from([code.x, code.y], next.code),
            };
            self.qr_code(&tag, *code);
            let (corners, [dot, inside, outside]) = (
                placed.grid.inset(-MODULE * Tag::MARK_OFFSET),
                Tag::MARK_RADII.map(|radius| radius * MODULE),
            );
            let centres =
                itertools::iproduct!([corners.x, corners.right()], [corners.y, corners.bottom()]);
            centres.clone().for_each(|(x, y)| self.circle(Ink::Fill(BLACK), [x, y], dot));
            centres.for_each(|(x, y)| {
                self.circle(Ink::Stroke(BLACK, outside - inside), [x, y], inside.midpoint(outside))
            });
        }
    }

    /// Runs of dark modules are one rectangle each, which keeps a PDF small.
    fn qr_code(&mut self, tag: &Tag, at: Rect) {
        let Some(code) = Tag::qr_code(&tag.text()) else { return };
        for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = at.x;
            for (run, &colour) in modules.iter().dedup_with_count() {
                if colour == qrcode::Color::Dark {
                    self.rect(
                        Ink::Fill(BLACK),
                        Rect::new(x, at.y + MODULE * row as f64, MODULE * run as f64, MODULE),
                    );
                }
                x += MODULE * run as f64;
            }
        }
    }
}
