//! Turns a board so that it is no wider than tall, which keeps skylines short, and turns it back.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Ship, Size};
use crate::rules::Rules;

/// The same rules on the upright board.
pub(super) fn upright(rules: &Rules) -> Rules {
    let shorter = rules.size.width().min(rules.size.height());
    let longer = rules.size.width().max(rules.size.height());
    Rules { size: Size::new(shorter, longer).unwrap_or(rules.size), ..rules.clone() }
}

/// A turn or mirror image that takes the upright board to one of `size`.
pub(super) struct Symmetry {
    size: Size,
    transpose: bool,
    /// Upside down, after any transposing.
    flip: bool,
    /// From left to right, after any transposing.
    mirror: bool,
}

impl Symmetry {
    /// Any of them alike. It leaves a uniform draw uniform, and spreads one that is not.
    pub fn random(size: Size, rng: &mut ChaCha8Rng) -> Self {
        let [flip, mirror, transpose_square] = rng.random::<[bool; 3]>();
        let is_square = size.width() == size.height();
        let transpose = if is_square { transpose_square } else { size.width() > size.height() };
        Self { size, transpose, flip, mirror }
    }

    pub fn ship(&self, ship: &Ship) -> Ship {
        Ship::new(ship.cells().iter().map(|&cell| self.cell(cell)))
    }

    fn cell(&self, cell: Cell) -> Cell {
        let mut cell = if self.transpose { cell.transposed() } else { cell };
        if self.flip {
            cell.row = self.size.height() - 1 - cell.row;
        }
        if self.mirror {
            cell.col = self.size.width() - 1 - cell.col;
        }
        cell
    }
}
