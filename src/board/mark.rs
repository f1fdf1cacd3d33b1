//! What can stand in a cell of a puzzle or a drawing.

use super::{Cell, Grid, Offset};

/// What stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing yet.
    Unknown,
    /// No ship.
    Water,
    /// A ship part of any shape.
    Ship,
    /// A one-cell ship.
    Single,
    /// A ship's left end.
    Left,
    /// A ship's right end.
    Right,
    /// A ship's top end.
    Top,
    /// A ship's bottom end.
    Bottom,
    /// A part of a straight ship that is not an end.
    Middle,
    /// A mine, where the rules have them.
    Mine,
}

impl Mark {
    /// The character that stands for it in text and JSON.
    pub fn glyph(self) -> char {
        match self {
            Self::Unknown => '.',
            Self::Water => '~',
            Self::Ship => '#',
            Self::Single => 'o',
            Self::Left => '<',
            Self::Right => '>',
            Self::Top => '^',
            Self::Bottom => 'v',
            Self::Middle => '+',
            Self::Mine => '*',
        }
    }

    pub(crate) fn from_glyph(glyph: char) -> Option<Self> {
        Some(match glyph {
            '.' => Self::Unknown,
            '~' => Self::Water,
            '#' => Self::Ship,
            'o' => Self::Single,
            '<' => Self::Left,
            '>' => Self::Right,
            '^' => Self::Top,
            'v' => Self::Bottom,
            '+' => Self::Middle,
            '*' => Self::Mine,
            _ => return None,
        })
    }

    /// Whether it is a ship or any part of one.
    pub fn is_ship(self) -> bool {
        !matches!(self, Self::Unknown | Self::Water | Self::Mine)
    }

    /// Whether the mark makes sense only where every ship is straight.
    pub(crate) fn needs_straight_ships(self) -> bool {
        self == Self::Middle || self.heading().is_some()
    }

    /// For a ship's end, the way to the next cell of the ship.
    pub(crate) fn heading(self) -> Option<Offset> {
        match self {
            Self::Left => Some(Offset::RIGHT),
            Self::Right => Some(Offset::LEFT),
            Self::Top => Some(Offset::DOWN),
            Self::Bottom => Some(Offset::UP),
            _ => None,
        }
    }

    /// Whether a cell given as `self` may turn out to be `truth`.
    pub(crate) fn admits(self, truth: Self) -> bool {
        self == truth || self == Self::Unknown || (self == Self::Ship && truth.is_ship())
    }
}

impl Grid<Mark> {
    /// One string of glyphs for each row.
    pub(crate) fn glyph_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|mark| mark.glyph()).collect()).collect()
    }

    pub(crate) fn ship_cells(&self) -> Vec<Cell> {
        self.cells_where(|mark| mark.is_ship())
    }

    /// How many cells of the line hold a ship: what its classic tally would be.
    #[cfg(test)]
    pub(crate) fn ship_cells_in(&self, line: super::Line) -> usize {
        line.cells(self.size()).filter(|&cell| self[cell].is_ship()).count()
    }

    /// How many of the cells round this one hold a ship: what its Minesweeper number would be.
    pub(crate) fn ship_cells_around(&self, cell: Cell) -> usize {
        self.size().around(cell).filter(|&near| self[near].is_ship()).count()
    }
}
