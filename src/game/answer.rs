//! What a shot brings, and the true answer of a known fleet.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::board::{Cell, Fleet, Grid, Ship};
use crate::rules::{Answers, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Nothing was hit, by one shot or by a whole salvo.
    Miss,
    Mine,
    /// One shot hit. `kind` is set where the answer names the ship.
    Hit {
        sunk: bool,
        kind: Option<usize>,
    },
    /// For a salvo: the size of the ship under each hit, biggest first, and the ships that sank.
    Sizes {
        hits: Vec<usize>,
        sunk: Vec<Ship>,
    },
    /// For a salvo: the kind of each ship hit with its number of hits, and the kinds that sank.
    Ships {
        hits: Vec<(usize, usize)>,
        sunk: Vec<usize>,
    },
}

impl Answer {
    pub fn sizes(mut hits: Vec<usize>, mut sunk: Vec<Ship>) -> Self {
        hits.sort_unstable_by_key(|&size| Reverse(size));
        sunk.sort_unstable();
        if hits.is_empty() && sunk.is_empty() { Self::Miss } else { Self::Sizes { hits, sunk } }
    }

    pub fn ships(mut hits: Vec<(usize, usize)>, mut sunk: Vec<usize>) -> Self {
        hits.sort_unstable();
        sunk.sort_unstable();
        if hits.is_empty() && sunk.is_empty() { Self::Miss } else { Self::Ships { hits, sunk } }
    }

    pub fn is_hit(&self) -> bool {
        !matches!(self, Self::Miss | Self::Mine)
    }

    /// Whether this answer is the truth. It may leave the ship unnamed.
    pub fn agrees_with(&self, truth: &Self) -> bool {
        match (self, truth) {
            (Self::Hit { sunk, kind: None }, Self::Hit { sunk: truly, .. }) => sunk == truly,
            _ => self == truth,
        }
    }

    /// The answer with no more in it than the rules make a player tell.
    pub fn told_under(self, rules: &Rules) -> Self {
        match self {
            Self::Hit { sunk, .. } if rules.play.answers == Answers::Plain => {
                Self::Hit { sunk, kind: None }
            }
            answer => answer,
        }
    }

    /// The kind of each ship that sank, where the answer shows it.
    pub fn sunk(&self, rules: &Rules) -> Vec<Option<usize>> {
        match self {
            Self::Hit { sunk: true, kind } => vec![*kind],
            Self::Sizes { sunk, .. } => sunk.iter().map(|ship| rules.kind_of(ship)).collect(),
            Self::Ships { sunk, .. } => sunk.iter().copied().map(Some).collect(),
            _ => Vec::new(),
        }
    }
}

/// A fleet under fire.
#[derive(Clone)]
pub(crate) struct Waters {
    pub fleet: Fleet,
    shot: Grid<bool>,
}

impl Waters {
    pub fn new(fleet: Fleet, rules: &Rules) -> Self {
        Self { fleet, shot: Grid::filled(rules.size, false) }
    }

    fn is_sunk(&self, ship: &Ship) -> bool {
        ship.cells().iter().all(|&cell| self.shot.get(cell) == Some(&true))
    }

    pub fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.fleet.ships().iter().filter(|ship| !self.is_sunk(ship))
    }

    /// The afloat ship that has the fewest cells not yet hit.
    pub fn cheapest(&self) -> Option<&Ship> {
        self.afloat().min_by_key(|ship| {
            ship.cells().iter().filter(|&&cell| self.shot.get(cell) != Some(&true)).count()
        })
    }

    /// Takes the shots of one move and gives the whole truth. A cell shot twice is a miss.
    pub fn fire(&mut self, rules: &Rules, cells: &[Cell]) -> Answer {
        let fresh = cells
            .iter()
            .copied()
            .filter(|&cell| !std::mem::replace(&mut self.shot[cell], true))
            .collect_vec();
        let hit = fresh
            .iter()
            .filter_map(|&cell| self.fleet.ship_at(cell))
            .sorted()
            .dedup_with_count()
            .collect_vec();
        // A misshapen ship passes for one of its size, so that its owner is not also called a liar.
        let kind = |ship: &Ship| {
            rules
                .kind_of(ship)
                .or_else(|| rules.kinds.iter().position(|kind| kind.size() == ship.len()))
        };
        let sunk = hit.iter().map(|&(_, ship)| ship).filter(|ship| self.is_sunk(ship));
        match (rules.play.answers, hit.first()) {
            (Answers::Sizes, _) => Answer::sizes(
                hit.iter().flat_map(|&(hits, ship)| vec![ship.len(); hits]).collect(),
                sunk.cloned().collect(),
            ),
            (Answers::Ships, _) => Answer::ships(
                hit.iter().filter_map(|&(hits, ship)| Some((kind(ship)?, hits))).collect(),
                sunk.filter_map(kind).collect(),
            ),
            (_, Some(&(_, ship))) => Answer::Hit { sunk: self.is_sunk(ship), kind: kind(ship) },
            (_, None) if fresh.iter().any(|cell| self.fleet.mines().contains(cell)) => Answer::Mine,
            (_, None) => Answer::Miss,
        }
    }

    /// Sinks a ship as the price of a mine. Returns whether it was one of the fleet, and afloat.
    pub fn give_up(&mut self, ship: &Ship) -> bool {
        let afloat = self.afloat().any(|own| own == ship);
        if afloat {
            ship.cells().iter().for_each(|&cell| self.shot[cell] = true);
        }
        afloat
    }
}
