//! Pen strokes: the groups of inked pixels that hang together inside one cell.

use itertools::Itertools;

use crate::board::{Cell, Joined, clumps};

/// A pixel of a flat cell, counted from the cell's top left. It may lie a little outside the cell.
#[derive(Clone, Copy)]
pub(super) struct Pixel {
    pub x: isize,
    pub y: isize,
}

/// The size of the box around some pixels.
pub(super) struct PixelExtent {
    pub width: usize,
    pub height: usize,
}

impl PixelExtent {
    pub fn of(pixels: &[Pixel]) -> Self {
        Self {
            width: span(pixels.iter().map(|pixel| pixel.x)),
            height: span(pixels.iter().map(|pixel| pixel.y)),
        }
    }

    pub fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    pub fn shorter_side(&self) -> usize {
        self.width.min(self.height)
    }
}

fn span(positions: impl Iterator<Item = isize>) -> usize {
    match positions.minmax().into_option() {
        Some((least, most)) => most.abs_diff(least) + 1,
        None => 0,
    }
}

/// Pixels of ink that are joined by their sides or corners.
pub(super) struct Stroke {
    pub pixels: Vec<Pixel>,
}

impl Stroke {
    /// The strokes that this ink falls into. All of it must lie inside the cell.
    pub fn all_in(ink: &[Pixel]) -> Vec<Self> {
        // Pixels hang together just as the cells of a board do.
        let as_cell = |pixel: &Pixel| Cell::new(pixel.y as usize, pixel.x as usize);
        let as_pixel = |cell: &Cell| Pixel { x: cell.col as isize, y: cell.row as isize };
        clumps(&ink.iter().map(as_cell).collect_vec(), Joined::BySideOrCorner)
            .iter()
            .map(|clump| Self { pixels: clump.cells().iter().map(as_pixel).collect() })
            .collect()
    }

    /// In pixels.
    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    pub fn extent(&self) -> PixelExtent {
        PixelExtent::of(&self.pixels)
    }
}
