//! What everybody knows about one player's waters: the marks on the shot grid, and the facts.

use std::sync::Arc;

use itertools::Itertools;

use super::Answer;
use crate::board::{Cell, Grid, Joined, Ship, clumps};
use crate::rules::{Fact, Kinds, Rules, ShipTest, Touching};

/// One cell of a shot grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen {
    /// Not shot.
    Open,
    /// Not shot, but next to a sunk ship where nothing may lie.
    Dotted,
    /// Shot, and water.
    Miss,
    /// Shot, and a mine.
    Mine,
    /// Shot in a salvo that hit something, though perhaps not here.
    Salvo,
    /// Part of a ship that is not known to have sunk.
    Hit,
    /// Part of a sunk ship.
    Sunk,
}

#[derive(Clone)]
pub(crate) struct Chart {
    pub seen: Grid<Seen>,
    pub facts: Vec<Fact>,
}

fn ships(
    kinds: Kinds,
    cells: &[Cell],
    hits: Option<usize>,
    within: Option<&Arc<Grid<bool>>>,
    count: usize,
) -> Fact {
    Fact::Ships {
        test: ShipTest { kinds, cells: cells.to_vec(), hits, within: within.cloned() },
        count,
    }
}

impl Chart {
    pub fn new(rules: &Rules) -> Self {
        Self { seen: Grid::filled(rules.size, Seen::Open), facts: Vec::new() }
    }

    /// A chart as somebody marked it, with no order of shots.
    pub fn of_marks(seen: Grid<Seen>) -> Self {
        let sunk = Arc::new(seen.map(|&seen| seen == Seen::Sunk));
        let struck = Arc::new(seen.map(|&seen| matches!(seen, Seen::Hit | Seen::Sunk)));
        let facts = seen.iter().flat_map(|(cell, seen)| match seen {
            Seen::Open | Seen::Salvo => Vec::new(),
            Seen::Dotted | Seen::Miss | Seen::Mine => vec![Fact::cell(cell, false)],
            Seen::Hit => {
                vec![Fact::cell(cell, true), ships(Kinds::ALL, &[cell], None, Some(&struck), 0)]
            }
            Seen::Sunk => vec![ships(Kinds::ALL, &[cell], None, Some(&sunk), 1)],
        });
        Self { facts: facts.collect(), seen }
    }

    pub fn shot(&self) -> Grid<bool> {
        self.seen.map(|seen| !matches!(seen, Seen::Open | Seen::Dotted))
    }

    /// Marks the answer to some shots. Returns the kind of each ship that sank, where it shows.
    pub fn note(&mut self, rules: &Rules, cells: &[Cell], answer: &Answer) -> Vec<Option<usize>> {
        let fresh = cells
            .iter()
            .copied()
            .unique()
            .filter(|&cell| matches!(self.seen[cell], Seen::Open | Seen::Dotted))
            .collect_vec();
        let mark = match answer {
            Answer::Miss => Seen::Miss,
            Answer::Mine => Seen::Mine,
            Answer::Hit { .. } => Seen::Hit,
            Answer::Sizes { .. } | Answer::Ships { .. } => Seen::Salvo,
        };
        fresh.iter().for_each(|&cell| self.seen[cell] = mark);
        let shot = Arc::new(self.shot());
        let hit = |kinds, count| Fact::Cells { cells: fresh.clone(), kinds, count };
        let sinks = |kinds, count| ships(kinds, &fresh, None, Some(&shot), count);
        let mut sunk_kinds = answer.sunk(rules);
        match answer {
            Answer::Miss | Answer::Mine => self.facts.push(hit(Kinds::ALL, 0)),
            Answer::Hit { sunk, kind } => {
                let kinds = kind.map_or(Kinds::ALL, |kind| Kinds::from_iter([kind]));
                self.facts.extend([hit(kinds, 1), sinks(Kinds::ALL, usize::from(*sunk))]);
                if let Some(ship) =
                    fresh.first().filter(|_| *sunk).and_then(|&cell| self.wreck(rules, cell))
                {
                    sunk_kinds = vec![kind.or(rules.kind_of(&ship))];
                    self.mark_sunk(rules, &ship);
                }
            }
            Answer::Sizes { hits, sunk } => {
                self.facts.push(hit(Kinds::ALL, hits.len()));
                for (count, &size) in hits.iter().dedup_with_count() {
                    self.facts.push(hit(
                        rules.kinds.iter().positions(|kind| kind.size() == size).collect(),
                        count,
                    ));
                }
                self.facts.push(sinks(Kinds::ALL, sunk.len()));
                for ship in sunk {
                    // A ship cannot sink now unless this salvo hit it, and every cell of it was shot.
                    let last_hits =
                        fresh.iter().copied().filter(|&cell| ship.contains(cell)).collect_vec();
                    self.facts.push(ships(Kinds::ALL, &last_hits, None, Some(&shot), 1));
                    self.reveal(rules, ship);
                }
            }
            Answer::Ships { hits, sunk } => {
                for kind in 0..rules.kinds.len() {
                    let (kinds, own) =
                        (Kinds::from_iter([kind]), hits.iter().filter(|hit| hit.0 == kind));
                    self.facts.push(hit(kinds, own.clone().map(|hit| hit.1).sum()));
                    self.facts.extend(
                        own.dedup_with_count()
                            .map(|(count, hit)| ships(kinds, &fresh, Some(hit.1), None, count)),
                    );
                    self.facts
                        .push(sinks(kinds, sunk.iter().filter(|&&sunk| sunk == kind).count()));
                }
            }
        }
        sunk_kinds
    }

    /// Marks a sunk ship whose cells were told.
    pub fn reveal(&mut self, rules: &Rules, ship: &Ship) {
        let own = Arc::new(Grid::from_fn(rules.size, |cell| ship.contains(cell)));
        self.facts.push(ships(Kinds::ALL, ship.cells(), Some(ship.len()), Some(&own), 1));
        self.facts.extend(ship.cells().iter().map(|&cell| Fact::cell(cell, true)));
        self.mark_sunk(rules, ship);
    }

    /// The ship that a shot at `cell` sank, where the hits around it leave no doubt.
    fn wreck(&self, rules: &Rules, cell: Cell) -> Option<Ship> {
        let joined = match rules.touching {
            Touching::Never => Joined::BySideOrCorner,
            Touching::Corners if rules.all_straight() => Joined::BySide,
            _ => return None,
        };
        clumps(&self.seen.cells_where(|&seen| seen == Seen::Hit), joined)
            .into_iter()
            .find(|ship| ship.contains(cell))
    }

    fn mark_sunk(&mut self, rules: &Rules, ship: &Ship) {
        for &cell in ship.cells() {
            self.seen[cell] = Seen::Sunk;
            for near in cell.around().filter(|&near| rules.size.contains(near) && rules.mines == 0)
            {
                let empty = rules.touching == Touching::Never
                    || (rules.touching == Touching::Corners && near.shares_side(cell));
                match self.seen[near] {
                    Seen::Open if empty => self.seen[near] = Seen::Dotted,
                    Seen::Salvo if empty => self.seen[near] = Seen::Miss,
                    _ => {}
                }
            }
        }
    }
}
