//! A known fleet under fire, and the true answer to each shot at it.

use itertools::Itertools;

use super::Answer;
use crate::board::{Cell, Fleet, Grid, Ship};
use crate::rules::{Answers, Rules};

/// A fleet, and the cells at which it has been shot.
#[derive(Clone)]
pub(crate) struct Waters {
    pub fleet: Fleet,
    shot: Grid<bool>,
}

/// What one move did to one ship.
struct Damage<'f> {
    ship: &'f Ship,
    hits: usize,
    sunk: bool,
}

impl Waters {
    pub fn new(fleet: Fleet, rules: &Rules) -> Self {
        Self { fleet, shot: Grid::filled(rules.size, false) }
    }

    /// A fleet that was drawn on too big a grid has cells that are off the board, and never shot.
    fn is_shot(&self, cell: Cell) -> bool {
        self.shot.get(cell) == Some(&true)
    }

    fn is_sunk(&self, ship: &Ship) -> bool {
        ship.cells().iter().all(|&cell| self.is_shot(cell))
    }

    pub fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.fleet.ships().iter().filter(|ship| !self.is_sunk(ship))
    }

    pub fn sunk(&self) -> impl Iterator<Item = &Ship> {
        self.fleet.ships().iter().filter(|ship| self.is_sunk(ship))
    }

    /// The afloat ship that has the fewest cells not yet hit.
    pub fn cheapest(&self) -> Option<&Ship> {
        let cells_left =
            |ship: &&Ship| ship.cells().iter().filter(|&&cell| !self.is_shot(cell)).count();
        self.afloat().min_by_key(cells_left)
    }

    /// Takes the shots of one move and gives the whole truth. A cell shot twice is a miss.
    pub fn fire(&mut self, rules: &Rules, cells: &[Cell]) -> Answer {
        let mut fresh = Vec::new();
        for &cell in cells {
            if !self.shot[cell] {
                self.shot[cell] = true;
                fresh.push(cell);
            }
        }
        let damage = self.damage(&fresh);
        match rules.play.answers {
            Answers::Sizes => answer_by_sizes(&damage),
            Answers::Ships => answer_by_ships(rules, &damage),
            Answers::Plain | Answers::Named => match damage.first() {
                Some(&Damage { ship, sunk, .. }) => {
                    Answer::Hit { sunk, kind: kind_to_tell(rules, ship) }
                }
                None if fresh.iter().any(|cell| self.fleet.mines().contains(cell)) => Answer::Mine,
                None => Answer::Miss,
            },
        }
    }

    /// What the shots just taken at these cells did to each ship that they hit.
    fn damage(&self, cells: &[Cell]) -> Vec<Damage<'_>> {
        let hit = cells.iter().filter_map(|&cell| self.fleet.ship_at(cell));
        hit.sorted()
            .dedup_with_count()
            .map(|(hits, ship)| Damage { ship, hits, sunk: self.is_sunk(ship) })
            .collect()
    }

    /// Sinks a ship as the price of a mine. Returns whether it was one of the fleet, and afloat.
    pub fn give_up(&mut self, ship: &Ship) -> bool {
        if !self.afloat().any(|own| own == ship) {
            return false;
        }
        for &cell in ship.cells() {
            self.shot[cell] = true;
        }
        true
    }
}

fn answer_by_sizes(damage: &[Damage]) -> Answer {
    let mut sizes = Vec::new();
    let mut sunk_ships = Vec::new();
    for &Damage { ship, hits, sunk } in damage {
        sizes.extend(std::iter::repeat_n(ship.len(), hits));
        if sunk {
            sunk_ships.push(ship.clone());
        }
    }
    Answer::sizes(sizes, sunk_ships)
}

fn answer_by_ships(rules: &Rules, damage: &[Damage]) -> Answer {
    let mut hits_by_ship = Vec::new();
    let mut sunk_kinds = Vec::new();
    for &Damage { ship, hits, sunk } in damage {
        let Some(kind) = kind_to_tell(rules, ship) else { continue };
        hits_by_ship.push((kind, hits));
        if sunk {
            sunk_kinds.push(kind);
        }
    }
    Answer::ships(hits_by_ship, sunk_kinds)
}

/// A misshapen ship passes for one of its size, so that its owner is not also called a liar.
fn kind_to_tell(rules: &Rules, ship: &Ship) -> Option<usize> {
    rules.kind_of(ship).or_else(|| rules.kinds.iter().position(|kind| kind.size() == ship.len()))
}
