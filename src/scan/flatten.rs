//! The grid as if it lay flat and evenly lit. The printed lines show how the paper is bent.

use itertools::{Itertools, iproduct};

use super::photo::{Photo, Point};
use super::plane::{Plane, quantile};
use super::register::View;
use crate::board::{Axis, Cell, Size};

/// Pixels to the cell.
pub(super) const CELL: usize = 40;

/// One side of one cell: on the line `line` of `axis`, between two lines of the other axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Side {
    pub axis: Axis,
    pub line: usize,
    pub along: usize,
}

impl Side {
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let of = move |axis: Axis| {
            iproduct!(0..=size.count(axis), 0..size.count(axis.other()))
                .map(move |(line, along)| Self { axis, line, along })
        };
        Axis::BOTH.into_iter().flat_map(of)
    }

    /// The one or two cells that it bounds.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let lines = self.line.saturating_sub(1)..(self.line + 1).min(size.count(self.axis));
        lines.map(move |line| {
            if self.axis == Axis::Row {
                Cell::new(line, self.along)
            } else {
                Cell::new(self.along, line)
            }
        })
    }
}

/// How dark each point of a grid is, with a border of one cell around it.
pub(super) struct Flat {
    pub size: Size,
    pub dark: Plane,
}

impl Flat {
    /// The darkness at a pixel of a cell, which may lie a little outside it.
    #[inline]
    pub fn in_cell(&self, cell: Cell, x: isize, y: isize) -> f32 {
        self.dark.at(
            ((cell.col + 1) * CELL).saturating_add_signed(x),
            ((cell.row + 1) * CELL).saturating_add_signed(y),
        )
    }

    /// The darkness `along` pixels along a side, and `across` pixels from its line.
    #[inline]
    pub fn on_side(&self, side: Side, along: isize, across: isize) -> f32 {
        match side.axis {
            Axis::Row => self.in_cell(Cell::new(side.line, side.along), along, across),
            Axis::Col => self.in_cell(Cell::new(side.along, side.line), across, along),
        }
    }

    /// How far from its place a side's line seems to be, in cells, if one shows within `reach` pixels.
    fn ridge(&self, side: Side, reach: isize) -> Option<f32> {
        let profile = (-reach - 4..reach + 4)
            .map(|across| {
                (10..30).map(|along| self.on_side(side, along, across)).sum::<f32>() / 20.0
            })
            .collect_vec();
        // A line has paper on both sides, which the edge of a filled ship has not.
        let height = |index: usize| {
            profile[index].midpoint(profile[index + 1]) - profile[index - 3].max(profile[index + 4])
        };
        let best = (3..profile.len() - 4).max_by(|&a, &b| height(a).total_cmp(&height(b)))?;
        let lean = (profile[best + 1] - profile[best]) / (2.0 * height(best)).max(0.01);
        (height(best) > 0.025)
            .then(|| ((best as isize - reach - 3) as f32 + lean.clamp(-0.5, 0.5)) / CELL as f32)
    }

    /// The grid alone, without the border.
    pub fn cropped(&self) -> Plane {
        let (width, height) = (self.size.width() * CELL / 2, self.size.height() * CELL / 2);
        Plane::sampled(width, height, 2, |[x, y]| {
            self.dark.at(CELL + (2.0 * x) as usize, CELL + (2.0 * y) as usize)
        })
    }
}

/// How far each crossing of the grid is from where the view puts it, in cells.
struct Bend {
    size: Size,
    shifts: Vec<Point>,
}

impl Bend {
    fn at(&self, [x, y]: Point) -> Point {
        let (width, height) = (self.size.width(), self.size.height());
        let (col, row) =
            ((x.max(0.0) as usize).min(width - 1), (y.max(0.0) as usize).min(height - 1));
        let (right, down) = ((x - col as f32).clamp(0.0, 1.0), (y - row as f32).clamp(0.0, 1.0));
        let shift = |axis: usize| {
            let across = |row: usize| {
                self.shifts[row * (width + 1) + col][axis] * (1.0 - right)
                    + self.shifts[row * (width + 1) + col + 1][axis] * right
            };
            across(row) * (1.0 - down) + across(row + 1) * down
        };
        [x + shift(0), y + shift(1)]
    }

    /// Moves each crossing by the median of the ridges near it, so that pen strokes count for little.
    fn follow(&mut self, ridges: &[(Side, Option<f32>)]) {
        for (index, shift) in self.shifts.iter_mut().enumerate() {
            let crossing =
                Cell::new(index / (self.size.width() + 1), index % (self.size.width() + 1));
            for (shift, axis) in shift.iter_mut().zip([Axis::Col, Axis::Row]) {
                let is_near = |side: &Side| {
                    side.axis == axis
                        && side.line.abs_diff(axis.of(crossing)) <= 3
                        && (2 * side.along + 1).abs_diff(2 * axis.other().of(crossing)) <= 3
                };
                let near = ridges
                    .iter()
                    .filter(|(side, _)| is_near(side))
                    .filter_map(|&(_, ridge)| ridge)
                    .collect_vec();
                *shift += if near.len() < 3 { 0.0 } else { quantile(near, 0.5) };
            }
        }
    }
}

/// `None` if the printed lines do not show where they should. `widest` is the most cells across
/// that a block of ink may be, and still not be taken for a shadow.
pub(super) fn flatten(photo: &Photo, view: &View, size: Size, widest: usize) -> Option<Flat> {
    let detail = (view.resolution([0.0, 0.0]) / CELL as f32).round().clamp(1.0, 3.0) as usize;
    let mut bend = Bend { size, shifts: vec![[0.0; 2]; (size.width() + 1) * (size.height() + 1)] };
    let flat = |bend: &Bend| {
        let light = |point: Point| {
            photo.at(view.in_grid(bend.at(point.map(|length| length / CELL as f32 - 1.0))))
        };
        Flat {
            size,
            dark: Plane::sampled(
                (size.width() + 2) * CELL,
                (size.height() + 2) * CELL,
                detail,
                light,
            )
            .darkness(widest * CELL / 2 + CELL / 3),
        }
    };
    let ridges = |flat: &Flat, reach| {
        Side::all(size).map(|side| (side, flat.ridge(side, reach))).collect_vec()
    };
    for reach in [14, 6] {
        let ridges = ridges(&flat(&bend), reach);
        bend.follow(&ridges);
    }
    let flat = flat(&bend);
    // Each part of the grid must show its lines; ships hide some, but never most.
    let on_line = ridges(&flat, 8)
        .into_iter()
        .map(|(side, ridge)| (side, ridge.is_some_and(|ridge| ridge.abs() < 0.07)))
        .collect_vec();
    let shows_lines = |(axis, line, along): (Axis, usize, usize)| {
        let part = on_line
            .iter()
            .filter(|(side, _)| {
                side.axis == axis
                    && side.line.abs_diff(line) <= 2
                    && side.along.abs_diff(along) <= 2
            })
            .collect_vec();
        part.len() < 16 || 6 * part.iter().filter(|(_, on_line)| *on_line).count() >= part.len()
    };
    let parts = Side::all(size)
        .filter(|side| side.line % 3 == 2 && side.along % 3 == 2)
        .map(|side| (side.axis, side.line, side.along));
    (5 * on_line.iter().filter(|(_, on_line)| *on_line).count() >= 2 * on_line.len()
        && parts.into_iter().all(shows_lines))
    .then_some(flat)
}
