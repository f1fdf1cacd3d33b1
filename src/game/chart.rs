//! What everybody knows about one player's waters: the marks on the shot grid, and the facts.

use std::sync::Arc;

use itertools::Itertools;

use super::Answer;
use crate::board::{Cell, Grid, Joined, Ship, clumps};
use crate::error::Result;
use crate::limits::Deadline;
use crate::rules::{Fact, Kinds, Rules, ShipTest, Touching, check_room};
use crate::sat::Sat;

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

impl Seen {
    fn is_shot(self) -> bool {
        !matches!(self, Self::Open | Self::Dotted)
    }
}

/// A shot grid, and all that its answers have told.
#[derive(Clone)]
pub(crate) struct Chart {
    pub seen: Grid<Seen>,
    /// In the order in which they were told. They say more than the marks can.
    pub facts: Vec<Fact>,
}

/// The shots of one move, about which its answer makes facts.
struct FreshShots {
    /// The cells that had not been shot before.
    fresh: Vec<Cell>,
    /// Every cell shot so far, these included.
    shot: Arc<Grid<bool>>,
}

impl FreshShots {
    /// Exactly `count` of the shots hit ships of these kinds.
    fn hits(&self, kinds: Kinds, count: usize) -> Fact {
        Fact::Cells { cells: self.fresh.clone(), kinds, count }
    }

    /// The shots sank exactly `count` ships of these kinds.
    fn sinks(&self, kinds: Kinds, count: usize) -> Fact {
        ships_within(&self.shot, kinds, self.fresh.clone(), count)
    }

    /// Exactly `count` ships of these kinds took exactly `hits` of the shots each.
    fn hits_each(&self, kinds: Kinds, hits: usize, count: usize) -> Fact {
        let test = ShipTest { kinds, cells: self.fresh.clone(), hits: Some(hits), within: None };
        Fact::Ships { test, count }
    }
}

/// Exactly `count` ships of these kinds have one of `cells`, and lie wholly in `region`.
fn ships_within(region: &Arc<Grid<bool>>, kinds: Kinds, cells: Vec<Cell>, count: usize) -> Fact {
    Fact::Ships { test: ShipTest { kinds, cells, hits: None, within: Some(region.clone()) }, count }
}

impl Chart {
    pub fn new(rules: &Rules) -> Self {
        Self { seen: Grid::filled(rules.size, Seen::Open), facts: Vec::new() }
    }

    /// A chart as somebody marked it, with no order of shots.
    pub fn of_marks(seen: Grid<Seen>) -> Self {
        let sunk = Arc::new(seen.map(|&seen| seen == Seen::Sunk));
        let struck = Arc::new(seen.map(|&seen| matches!(seen, Seen::Hit | Seen::Sunk)));
        let mut facts = Vec::new();
        for (cell, mark) in seen.iter() {
            match mark {
                Seen::Open | Seen::Salvo => {}
                Seen::Dotted | Seen::Miss | Seen::Mine => facts.push(Fact::cell(cell, false)),
                Seen::Hit => {
                    facts.push(Fact::cell(cell, true));
                    // The ship is afloat, so it has a cell that is not struck.
                    facts.push(ships_within(&struck, Kinds::ALL, vec![cell], 0));
                }
                Seen::Sunk => facts.push(ships_within(&sunk, Kinds::ALL, vec![cell], 1)),
            }
        }
        Self { seen, facts }
    }

    /// Whether each cell has been shot.
    pub fn shot(&self) -> Grid<bool> {
        self.seen.map(|seen| seen.is_shot())
    }

    /// Whether some legal fleet, with its mines, fits every answer so far.
    pub fn is_possible(&self, rules: &Rules, deadline: Deadline) -> Result<bool> {
        let count = |wanted: Seen| self.seen.cells_where(|&seen| seen == wanted).len();
        Ok(check_room(rules).is_ok()
            && count(Seen::Mine) <= rules.mines
            && count(Seen::Miss) + rules.cell_count() + rules.mines <= rules.size.area()
            && Sat::new(rules, &self.facts, deadline).fleet()?.is_some())
    }

    /// Marks the answer to some shots. Returns the kind of each ship that sank, where it shows.
    pub fn note(&mut self, rules: &Rules, cells: &[Cell], answer: &Answer) -> Vec<Option<usize>> {
        let shots = self.mark_shots(cells, answer);
        match answer {
            Answer::Miss | Answer::Mine => self.facts.push(shots.hits(Kinds::ALL, 0)),
            &Answer::Hit { sunk, kind } => {
                self.facts.push(shots.hits(kind.map_or(Kinds::ALL, Kinds::only), 1));
                self.facts.push(shots.sinks(Kinds::ALL, usize::from(sunk)));
                if sunk
                    && let Some(&cell) = shots.fresh.first()
                    && let Some(ship) = self.ship_sunk_at(rules, cell)
                {
                    self.mark_sunk(rules, &ship);
                    // The marks show the kind even where the answer does not.
                    return vec![kind.or(rules.kind_of(&ship))];
                }
            }
            Answer::Sizes { hits, sunk } => self.note_sizes(rules, &shots, hits, sunk),
            Answer::Ships { hits, sunk } => {
                for kind in 0..rules.kinds.len() {
                    let own = hits.iter().filter(|&&(hit_kind, _)| hit_kind == kind);
                    let hits_by_ship = own.map(|&(_, hits)| hits).collect_vec();
                    let sunk = sunk.iter().filter(|&&sunk_kind| sunk_kind == kind).count();
                    self.note_hits_on_kind(&shots, kind, &hits_by_ship, sunk);
                }
            }
        }
        answer.sunk(rules)
    }

    /// Marks those of `cells` that had not been shot.
    fn mark_shots(&mut self, cells: &[Cell], answer: &Answer) -> FreshShots {
        let mark = match answer {
            Answer::Miss => Seen::Miss,
            Answer::Mine => Seen::Mine,
            Answer::Hit { .. } => Seen::Hit,
            Answer::Sizes { .. } | Answer::Ships { .. } => Seen::Salvo,
        };
        let mut fresh = Vec::new();
        for &cell in cells {
            if !self.seen[cell].is_shot() {
                self.seen[cell] = mark;
                fresh.push(cell);
            }
        }
        FreshShots { fresh, shot: Arc::new(self.shot()) }
    }

    /// Notes the size of the ship under each hit of a salvo, and the ships that it sank.
    fn note_sizes(&mut self, rules: &Rules, shots: &FreshShots, sizes: &[usize], sunk: &[Ship]) {
        self.facts.push(shots.hits(Kinds::ALL, sizes.len()));
        for (count, &size) in sizes.iter().dedup_with_count() {
            let of_this_size = rules.kinds.iter().positions(|kind| kind.size() == size).collect();
            self.facts.push(shots.hits(of_this_size, count));
        }
        self.facts.push(shots.sinks(Kinds::ALL, sunk.len()));
        for ship in sunk {
            // A ship cannot sink now unless this salvo hit it, and every cell of it was shot.
            let last_hits = shots.fresh.iter().copied().filter(|&cell| ship.contains(cell));
            self.facts.push(ships_within(&shots.shot, Kinds::ALL, last_hits.collect(), 1));
            self.reveal(rules, ship);
        }
    }

    /// Notes what a salvo did to one kind: the hits on each ship that it hit, and how many sank.
    fn note_hits_on_kind(
        &mut self,
        shots: &FreshShots,
        kind: usize,
        hits_by_ship: &[usize],
        sunk: usize,
    ) {
        let kinds = Kinds::only(kind);
        // The numbers are as a record gives them, and may be huge.
        let all_hits = hits_by_ship.iter().copied().fold(0, usize::saturating_add);
        self.facts.push(shots.hits(kinds, all_hits));
        for (ships, &hits) in hits_by_ship.iter().dedup_with_count() {
            self.facts.push(shots.hits_each(kinds, hits, ships));
        }
        self.facts.push(shots.sinks(kinds, sunk));
    }

    /// Marks a sunk ship whose cells were told.
    pub fn reveal(&mut self, rules: &Rules, ship: &Ship) {
        let exactly_this_ship = ShipTest {
            kinds: Kinds::ALL,
            cells: ship.cells().to_vec(),
            hits: Some(ship.len()),
            within: Some(Arc::new(Grid::from_fn(rules.size, |cell| ship.contains(cell)))),
        };
        self.facts.push(Fact::Ships { test: exactly_this_ship, count: 1 });
        self.facts.extend(ship.cells().iter().map(|&cell| Fact::cell(cell, true)));
        self.mark_sunk(rules, ship);
    }

    /// The ship that a shot at `cell` sank, where the hits around it leave no doubt.
    fn ship_sunk_at(&self, rules: &Rules, cell: Cell) -> Option<Ship> {
        let joined = match rules.touching {
            Touching::Never => Joined::BySideOrCorner,
            Touching::Corners if rules.all_straight() => Joined::BySide,
            _ => return None,
        };
        let hits = self.seen.cells_where(|&seen| seen == Seen::Hit);
        clumps(&hits, joined).into_iter().find(|ship| ship.contains(cell))
    }

    fn mark_sunk(&mut self, rules: &Rules, ship: &Ship) {
        for &cell in ship.cells() {
            self.seen[cell] = Seen::Sunk;
            // A mine may lie next to a ship.
            if rules.mines == 0 {
                self.mark_water_around(rules, cell);
            }
        }
    }

    /// Marks the cells next to one of a sunk ship in which the rules allow no other ship.
    fn mark_water_around(&mut self, rules: &Rules, cell: Cell) {
        for near in cell.around().filter(|&near| rules.size.contains(near)) {
            let is_water = match rules.touching {
                Touching::Never => true,
                Touching::Corners => near.shares_side(cell),
                Touching::Freely => false,
            };
            match self.seen[near] {
                Seen::Open if is_water => self.seen[near] = Seen::Dotted,
                Seen::Salvo if is_water => self.seen[near] = Seen::Miss,
                _ => {}
            }
        }
    }
}
