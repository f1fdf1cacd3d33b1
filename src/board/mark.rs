//! What can stand in a cell of a puzzle or a drawing.

use super::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Unknown,
    Water,
    /// A ship part of any shape.
    Ship,
    /// A one-cell ship.
    Single,
    Left,
    Right,
    Top,
    Bottom,
    /// A part of a straight ship that is not an end.
    Middle,
    Mine,
}

impl Mark {
    const ALL: [Self; 10] = {
        use Mark::*;
        [Unknown, Water, Ship, Single, Left, Right, Top, Bottom, Middle, Mine]
    };

    pub fn glyph(self) -> char {
        char::from(b".~#o<>^v+*"[self as usize])
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.glyph() == glyph)
    }

    pub fn is_ship(self) -> bool {
        !matches!(self, Self::Unknown | Self::Water | Self::Mine)
    }

    /// Whether the mark makes sense only where every ship is straight.
    pub fn needs_straight_ships(self) -> bool {
        self == Self::Middle || self.heading().is_some()
    }

    /// For a ship's end, the way to the rest of the ship, as steps down and right.
    pub fn heading(self) -> Option<(isize, isize)> {
        match self {
            Self::Left => Some((0, 1)),
            Self::Right => Some((0, -1)),
            Self::Top => Some((1, 0)),
            Self::Bottom => Some((-1, 0)),
            _ => None,
        }
    }

    /// Whether a cell given as `self` may turn out to be `truth`.
    pub fn admits(self, truth: Self) -> bool {
        self == truth || self == Self::Unknown || (self == Self::Ship && truth.is_ship())
    }
}

impl Grid<Mark> {
    /// One string of glyphs for each row.
    pub fn glyph_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|mark| mark.glyph()).collect()).collect()
    }

    pub fn ship_cells(&self) -> Vec<super::Cell> {
        self.cells_where(|mark| mark.is_ship())
    }
}
