//! One step of an explanation, with all that a reader needs to check it.

use super::variant_step::{VariantContradiction, VariantReason};
use crate::board::{Cell, Line, Mark, Ship, straight_runs};

/// The ways to fill a line are listed if there are at most this many. More are no help to a reader.
pub(crate) const MOST_WAYS_LISTED: usize = 4;

/// One deduction: what it looked at, and what it decided. A strike decides no cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub reason: Reason,
    pub focus: Vec<Cell>,
    pub ship: Vec<Cell>,
    pub water: Vec<Cell>,
    /// The places that it leaves out of account, because earlier steps struck them out.
    pub discounted: Vec<Ship>,
    /// How many cells were open before it.
    pub open: usize,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A given piece shows where its ship goes on.
    Piece(Mark),
    /// The line has all its ship cells.
    FullLine(Line),
    /// The line needs every cell that is still open.
    TightLine(Line),
    /// Cells diagonal to a ship are water.
    Diagonal,
    /// A ship is as big as the biggest.
    Longest,
    /// No remaining ship can reach these cells. The smallest has so many cells; 0 if none is left.
    NoRoom { smallest: usize },
    /// A ship can be finished only at these places.
    Growth { places: Vec<Ship> },
    /// The last ship of a kind fits only at these places.
    OnlyPlace { kind: usize, places: Vec<Ship> },
    /// The ships of a kind only just fit, one in each stretch. One of them has these places.
    JustRoom { kind: usize, stretches: Vec<Ship>, places: Vec<Ship> },
    /// The line needs all its open cells but one.
    SpareCell(Line),
    /// So does this one, and that cell is in a stretch that is too long for any ship.
    SpareInStretch { line: Line, stretch: Ship },
    /// A line can take its ship cells only in these ways, which are listed if they are few.
    Pair { crowding: Crowding, ways: Vec<Ship> },
    /// The lines only just hold the long ships, and `line` can hold its share in these ways. Those
    /// that use up its tally are `filling`, if the step rests on that.
    Capacity { room: LineRoom, line: Line, ways: Vec<Ship>, filling: Vec<Ship> },
    /// A technique of a variant's own.
    Variant(VariantReason),
    /// A supposition leads to a contradiction.
    Refuted(Box<Refutation>),
    /// The other value of the cell was tried to the end, and failed.
    Trial,
}

/// A line whose ship cells rule out cells of the line beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crowding {
    pub line: Line,
    /// How many more ship cells `line` needs.
    pub need: usize,
    pub beside: Line,
    /// How many of its open cells `beside` can do without.
    pub spare: usize,
}

/// How many of the long ships each line can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineRoom {
    /// The ships that are counted have this many cells, or more.
    pub shortest: usize,
    /// How many of them are still to find.
    pub missing: usize,
    /// Each line that can hold any, with the most that it can.
    pub lines: Vec<(Line, usize)>,
}

impl LineRoom {
    /// The most that this line can hold.
    pub fn in_line(&self, line: Line) -> usize {
        self.lines.iter().find(|&&(own, _)| own == line).map_or(0, |&(_, ships)| ships)
    }
}

/// A supposition, the steps that follow from it, and the contradiction in which they end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub supposed: Supposed,
    pub chain: Vec<Step>,
    pub contradiction: Contradiction,
    /// Where the contradiction shows. For a ship with no place left, that is where it had one.
    pub clash: Vec<Cell>,
    /// The places that the contradiction leaves out of account, as they are struck out.
    pub discounted: Vec<Ship>,
}

impl Refutation {
    /// Whether it ends with a ship that has no place left at all.
    pub fn has_no_place(&self) -> bool {
        matches!(&self.contradiction, Contradiction::NoPlace { stretches, .. } if stretches.is_empty())
    }

    /// The stretches where such a ship had a place, if they are few enough to list.
    pub fn lost_room(&self) -> Option<Vec<Ship>> {
        let room = self.has_no_place().then(|| straight_runs(&self.clash, 2))?;
        (1..=MOST_WAYS_LISTED).contains(&room.len()).then_some(room)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Supposed {
    Ship(Cell),
    Water(Cell),
    /// A whole ship, with water round it.
    Place(Ship),
}

/// What cannot be. Its cells are [`Refutation::clash`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// The line has so many ship cells, which is more than its tally.
    Overfull { line: Line, ship_cells: usize },
    /// The line has room for so many ship cells, which is less than its tally.
    Starved { line: Line, room: usize },
    /// Two ship cells meet at a corner.
    Touching,
    /// A given piece cannot have its shape.
    Piece,
    /// A ship is bigger than the biggest.
    TooLong,
    /// A finished ship has a shape that the fleet has not.
    NotInFleet,
    /// These finished ships are more than the fleet has of their kind.
    Surplus { kind: usize, ships: Vec<Ship> },
    /// A finished ship lies at a place that is struck out.
    Struck,
    /// None of the remaining ships, which have these sizes, can cover a ship cell.
    Stranded { sizes: Vec<usize> },
    /// So many ships of a kind are missing, and there is room only for one in each stretch.
    NoPlace { kind: usize, missing: usize, stretches: Vec<Ship> },
    /// A line cannot take its ship cells and leave the next enough.
    Pair(Crowding),
    /// The lines cannot hold all the long ships.
    Capacity(LineRoom),
    /// A variant's own clue cannot hold.
    Variant(VariantContradiction),
}

impl Step {
    /// The technique's name in JSON and in the manual.
    pub fn technique(&self) -> &'static str {
        match self.reason {
            Reason::Piece(_) => "piece",
            Reason::FullLine(_) => "full-line",
            Reason::TightLine(_) => "tight-line",
            Reason::Diagonal => "diagonal",
            Reason::Longest => "longest",
            Reason::NoRoom { .. } => "no-room",
            Reason::Growth { .. } => "growth",
            Reason::OnlyPlace { .. } | Reason::JustRoom { .. } => "only-place",
            Reason::SpareCell(_) | Reason::SpareInStretch { .. } => "spare-cell",
            Reason::Pair { .. } => "line-pair",
            Reason::Capacity { .. } => "capacity",
            Reason::Variant(ref reason) => reason.technique(),
            Reason::Refuted(_) if self.struck().is_some() => "strike",
            Reason::Refuted(_) => "supposition",
            Reason::Trial => "search",
        }
    }

    /// How many cells it decides.
    pub fn cell_count(&self) -> usize {
        self.ship.len() + self.water.len()
    }

    pub fn refutation(&self) -> Option<&Refutation> {
        match &self.reason {
            Reason::Refuted(refutation) => Some(refutation),
            _ => None,
        }
    }

    /// The place that it strikes out, if it is a strike.
    pub fn struck(&self) -> Option<&Ship> {
        match &self.refutation()?.supposed {
            Supposed::Place(place) => Some(place),
            Supposed::Ship(_) | Supposed::Water(_) => None,
        }
    }

    /// How many suppositions it makes, one within another.
    pub fn depth(&self) -> usize {
        /// A trial goes deeper than any explained step, by an amount that is not worked out.
        const TRIAL_DEPTH: usize = 3;
        match &self.reason {
            Reason::Refuted(refutation) => {
                1 + refutation.chain.iter().map(Self::depth).max().unwrap_or(0)
            }
            Reason::Trial => TRIAL_DEPTH,
            _ => 0,
        }
    }
}
