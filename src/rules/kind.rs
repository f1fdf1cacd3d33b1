//! A kind of ship, and the list of kinds that makes a fleet.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::board::Shape;
use crate::error::{Result, printable, refuse};
use crate::limits::{MAX_KINDS, MAX_SHAPES, MAX_SIDE};

/// The most ships in a fleet: one for each cell of the biggest board.
const MAX_SHIPS: usize = MAX_SIDE * MAX_SIDE;

/// Ships that are interchangeable. No two kinds of one rule set share a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// Usually one name; several where a file gave ships of one shape different names.
    pub names: Vec<String>,
    pub count: usize,
    /// Canonical, in order, and all of one size.
    pub shapes: Vec<Shape>,
    /// The shots that each such ship fires, where ships fire their own.
    pub shots: usize,
}

impl Kind {
    /// `count` ships with no name, each of which has one of these shapes and fires one shot.
    pub fn new(count: usize, shapes: impl IntoIterator<Item = Shape>) -> Result<Self> {
        let shapes = Shape::flattest_first(shapes.into_iter().map(|shape| shape.canonical()));
        if !(1..=MAX_SHIPS).contains(&count) {
            refuse!("error-ship-count-past-limit", count = count, most = MAX_SHIPS);
        }
        if !(1..=MAX_SHAPES).contains(&shapes.len()) {
            refuse!("error-kind-shape-count", most = MAX_SHAPES);
        }
        if !shapes.iter().map(Shape::len).all_equal() {
            refuse!("error-kind-shape-sizes");
        }
        Ok(Self { names: Vec::new(), count, shapes, shots: 1 })
    }

    /// With the names in a text such as `cruiser/submarine`.
    pub fn named(self, names: Option<&str>) -> Self {
        let names = names.unwrap_or("").split('/').map(str::trim);
        Self { names: names.filter(|name| !name.is_empty()).map(printable).collect(), ..self }
    }

    /// The text that [`Kind::named`] reads.
    pub fn name(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| self.names.join("/"))
    }

    pub fn straight(count: usize, length: usize) -> Result<Self> {
        if !(1..=MAX_SIDE).contains(&length) {
            refuse!("error-ship-length-past-limit", length = length, most = MAX_SIDE);
        }
        Self::new(count, [Shape::straight(length)])
    }

    /// The number of cells in one ship.
    pub fn size(&self) -> usize {
        self.shapes[0].len()
    }

    pub fn is_straight(&self) -> bool {
        self.shapes.iter().all(Shape::is_straight)
    }

    /// Whether the ship is a line that may also lie diagonally, and nothing else.
    pub fn is_any_line(&self) -> bool {
        self.shapes == [Shape::straight(self.size()), Shape::diagonal(self.size())]
    }
}

/// Puts kinds in order, and joins those that have the same shapes.
pub(super) fn arrange(mut kinds: Vec<Kind>) -> Result<Vec<Kind>> {
    kinds.sort_by(|a, b| (Reverse(a.size()), &a.shapes).cmp(&(Reverse(b.size()), &b.shapes)));
    let mut arranged: Vec<Kind> = Vec::new();
    for kind in kinds {
        let shares_a_shape =
            |other: &&mut Kind| other.shapes.iter().any(|shape| kind.shapes.contains(shape));
        match arranged.iter_mut().find(shares_a_shape) {
            None => arranged.push(kind),
            Some(twin) if twin.shapes == kind.shapes && twin.shots == kind.shots => {
                twin.count += kind.count;
                twin.names = twin.names.drain(..).chain(kind.names).unique().collect();
            }
            Some(_) => refuse!("error-kinds-share-shape", size = kind.size()),
        }
        if arranged.len() > MAX_KINDS {
            refuse!("error-fleet-kinds-past-limit", most = MAX_KINDS);
        }
    }
    let ships: usize = arranged.iter().map(|kind| kind.count).sum();
    if ships == 0 {
        refuse!("error-fleet-without-ships");
    }
    if ships > MAX_SHIPS {
        refuse!("error-fleet-ships-past-limit", most = MAX_SHIPS);
    }
    Ok(arranged)
}
