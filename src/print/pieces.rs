//! Ships, water and shots, as puzzle magazines draw them.

use super::canvas::{BLACK, Canvas, Ink, Point, Rect, Segment};
use crate::board::{Cell, Mark, Ship};

/// The gap around a piece, as a share of its cell.
const GAP: f64 = 0.09;

/// The square of a cell in a grid whose top left corner is `origin`.
pub(super) fn square([x, y]: Point, pitch: f64, cell: Cell) -> Rect {
    Rect::new(x + pitch * cell.col as f64, y + pitch * cell.row as f64, pitch, pitch)
}

impl Canvas<'_> {
    /// A piece that is round at each corner where neither side is `joined` (up, right, down, left).
    fn joined_piece(&mut self, ink: Ink, cell: Rect, joined: [bool; 4]) {
        let body = cell.inset(GAP * cell.width);
        let radius = if joined.iter().filter(|&&joined| joined).count() > 1 { 0.2 } else { 0.5 }
            * body.width;
        self.rounded(
            ink,
            body,
            std::array::from_fn(|corner| {
                if joined[corner] || joined[(corner + 3) % 4] { 0.0 } else { radius }
            }),
        );
    }

    pub fn piece(&mut self, ink: Ink, cell: Rect, mark: Mark) {
        let joined = match mark {
            Mark::Unknown => return,
            Mark::Water => return self.waves(cell),
            Mark::Mine => {
                return self.circle(
                    Ink::Stroke(BLACK, 0.07 * cell.width),
                    cell.centre(),
                    0.3 * cell.width,
                );
            }
            // Neither round nor square, as it may be any part.
            Mark::Ship => {
                return self.rounded(ink, cell.inset(0.17 * cell.width), [0.16 * cell.width; 4]);
            }
            Mark::Single => [false; 4],
            Mark::Middle => [true; 4],
            end => [Mark::Bottom, Mark::Left, Mark::Top, Mark::Right].map(|mark| mark == end),
        };
        self.joined_piece(ink, cell, joined);
    }

    pub fn ship(&mut self, ink: Ink, origin: Point, pitch: f64, ship: &Ship) {
        let has = |cell: Cell, down, right| {
            cell.moved(down, right).is_some_and(|other| ship.contains(other))
        };
        for &cell in ship.cells() {
            self.joined_piece(
                ink,
                square(origin, pitch, cell),
                [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|(down, right)| has(cell, down, right)),
            );
        }
        // Parts that meet only at a corner get a bar between them.
        for (&cell, right) in itertools::iproduct!(ship.cells(), [-1, 1]) {
            if has(cell, 1, right) && !has(cell, 1, 0) && !has(cell, 0, right) {
                let ([x, y], way) = (square(origin, pitch, cell).centre(), right as f64);
                let along = |share: f64| [x + way * share * pitch, y + share * pitch];
                self.line(Ink::Stroke(BLACK, 0.2 * pitch), along(0.33), along(0.67));
            }
        }
    }

    fn waves(&mut self, cell: Rect) {
        let at = |x: f64, y: f64| [cell.x + x * cell.width, cell.y + y * cell.width];
        for y in [0.39, 0.61] {
            let curve = |from: f64| {
                Segment::Curve(
                    at(from + 0.13, y - 0.16),
                    at(from + 0.2, y + 0.16),
                    at(from + 0.33, y),
                )
            };
            self.path(
                Ink::Stroke(BLACK, 0.045 * cell.width),
                [Segment::Move(at(0.17, y)), curve(0.17), curve(0.5)],
            );
        }
    }

    pub fn dot(&mut self, cell: Rect) {
        self.circle(Ink::Fill(BLACK), cell.centre(), 0.09 * cell.width);
    }

    pub fn cross(&mut self, cell: Rect) {
        let (ink, arms) = (Ink::Stroke(BLACK, 0.07 * cell.width), cell.inset(0.2 * cell.width));
        self.line(ink, [arms.x, arms.y], [arms.right(), arms.bottom()]);
        self.line(ink, [arms.right(), arms.y], [arms.x, arms.bottom()]);
    }
}
