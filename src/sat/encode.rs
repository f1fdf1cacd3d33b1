//! The rules and the facts as clauses.
//!
//! There is a variable for each cell and for each placement. A placement makes its cells ships and
//! its surround water, and a ship cell needs a placement. Ships are counted by kind, not named, so
//! swapping two is no new solution. A placement is left out only if a single fact rules it out.

use itertools::Itertools;
use varisat::Lit;

use super::cnf::{Cnf, constant};
use crate::board::{Cell, Fleet, Grid, Ship};
use crate::limits::Deadline;
use crate::rules::{Fact, Kinds, Placement, Placements, Touching};

/// A placement that no single fact rules out.
pub(super) struct Candidate {
    pub placement: Placement,
    pub kind: usize,
    pub ship: Ship,
    /// True if a ship lies exactly here.
    pub lit: Lit,
}

/// A key that two candidates of one kind share only if they cannot both be ships.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rivalry {
    /// Straight ships of one form that start in the same stretch of a line. Where ships never
    /// touch, two neighbouring lines count as one.
    Straight { form: usize, line: usize, stretch: usize },
    /// Other ships whose first cell is the same or, where ships never touch, in one block of 2×2.
    Bent { row: usize, col: usize },
}

/// The clauses for one board and its facts, and what their variables mean.
pub(super) struct Encoding<'r> {
    placements: Placements<'r>,
    pub cnf: Cnf,
    /// For each cell, the literal that is true if it holds a ship.
    pub cells: Grid<Lit>,
    pub candidates: Vec<Candidate>,
    /// For each cell, the candidates that cover it.
    covers: Grid<Vec<usize>>,
}

impl<'r> Encoding<'r> {
    /// The fleets that meet `facts`, with only the placements that `allowed` lets through. At
    /// the deadline its formula is cut short.
    pub fn new(
        placements: Placements<'r>,
        facts: &[Fact],
        allowed: &dyn Fn(Placement) -> bool,
        deadline: Deadline,
    ) -> Self {
        let mut cnf = Cnf::new(deadline);
        let known = known_cells(&placements, facts);
        let cells = known.map(|known| match known {
            Some(is_ship) => constant(*is_ship),
            None => cnf.fresh(),
        });
        let covers = Grid::filled(placements.rules.size, Vec::new());
        let mut encoding = Self { placements, cnf, cells, candidates: Vec::new(), covers };
        encoding.add_candidates(&known, facts, allowed);
        for stage in [Self::link_ships_to_cells, Self::link_cells_to_ships, Self::count_kinds] {
            if !encoding.cnf.is_cut_short {
                stage(&mut encoding);
            }
        }
        for fact in facts {
            encoding.require(constant(true), fact);
        }
        encoding
    }

    /// Gives a variable to each placement that is allowed, and that no single fact rules out.
    fn add_candidates(
        &mut self,
        known: &Grid<Option<bool>>,
        facts: &[Fact],
        allowed: &dyn Fn(Placement) -> bool,
    ) {
        let Self { placements, cnf, candidates, covers, .. } = self;
        let mut facts_about: Grid<Vec<&Fact>> = Grid::filled(known.size(), Vec::new());
        for fact in facts {
            for &cell in fact.cells() {
                facts_about[cell].push(fact);
            }
        }
        for placement in placements.iter() {
            if cnf.is_cut_short {
                return;
            }
            if placements.cells(placement).any(|cell| known[cell] == Some(false))
                || placements.surround(placement).any(|cell| known[cell] == Some(true))
                || !allowed(placement)
            {
                continue;
            }
            let kind = placements.kind(placement);
            let ship = placements.ship(placement);
            let is_ruled_out_at =
                |&cell: &Cell| facts_about[cell].iter().any(|fact| rules_out(fact, kind, &ship));
            if ship.cells().iter().any(is_ruled_out_at) {
                continue;
            }
            for &cell in ship.cells() {
                covers[cell].push(candidates.len());
            }
            candidates.push(Candidate { placement, kind, ship, lit: cnf.fresh() });
        }
    }

    /// A ship makes its cells ships, and its surround water.
    fn link_ships_to_cells(&mut self) {
        let Self { placements, cnf, cells, candidates, .. } = self;
        for &Candidate { placement, ref ship, lit, .. } in candidates.iter() {
            if cnf.is_cut_short {
                return;
            }
            if placements.rules.touching == Touching::Never {
                // The converse follows from the other clauses, but stating it speeds the search.
                let water_inside = ship.cells().iter().map(|&cell| !cells[cell]);
                let ship_beside = placements.surround(placement).map(|cell| cells[cell]);
                cnf.clause(water_inside.chain(ship_beside).chain([lit]));
            }
            for &cell in ship.cells() {
                cnf.clause([!lit, cells[cell]]);
            }
            for cell in placements.surround(placement) {
                cnf.clause([!lit, !cells[cell]]);
            }
        }
    }

    /// A ship cell belongs to exactly one ship and, where the rules say so, has water diagonal to
    /// it.
    fn link_cells_to_ships(&mut self) {
        let Self { placements, cnf, cells, candidates, covers } = self;
        for (cell, &lit) in cells.iter() {
            let ships = covers[cell].iter().map(|&index| candidates[index].lit);
            cnf.clause(ships.clone().chain([!lit]));
            // Where nothing may touch, a ship is a whole clump, so two cannot overlap anyway.
            if placements.rules.touching != Touching::Never {
                cnf.at_most_one(&ships.collect_vec());
            }
            if placements.diagonals_are_water {
                for right in [-1, 1] {
                    if let Some(&below) = cell.moved(1, right).and_then(|below| cells.get(below)) {
                        cnf.clause([!lit, !below]);
                    }
                }
            }
        }
    }

    /// Counts each kind. Placements that exclude one another are counted as one, which makes the
    /// counters several times smaller.
    fn count_kinds(&mut self) {
        let rules = self.placements.rules;
        for (index, kind) in rules.kinds.iter().enumerate() {
            let own = self.candidates.iter().filter(|candidate| candidate.kind == index);
            let mut keyed =
                own.map(|candidate| (self.rivalry(candidate), candidate.lit)).collect_vec();
            keyed.sort_unstable();
            let mut groups = Vec::new();
            for rivals in keyed.chunk_by(|(a, _), (b, _)| a == b) {
                let lits = rivals.iter().map(|&(_, lit)| lit).collect_vec();
                groups.push(self.cnf.any(&lits));
            }
            self.cnf.exactly(constant(true), &groups, kind.count);
        }
    }

    fn rivalry(&self, candidate: &Candidate) -> Rivalry {
        let Placement { form, at } = candidate.placement;
        let shape = &self.placements.forms[form].shape;
        let gap = usize::from(self.placements.rules.touching == Touching::Never);
        if !shape.is_straight() {
            let first = candidate.ship.cells()[0];
            return Rivalry::Bent { row: first.row / (1 + gap), col: first.col / (1 + gap) };
        }
        let row = at.row / (shape.height() + gap);
        let col = at.col / (shape.width() + gap);
        if shape.height() == 1 {
            Rivalry::Straight { form, line: row, stretch: col }
        } else {
            Rivalry::Straight { form, line: col, stretch: row }
        }
    }

    /// Makes `fact` hold while `guard` is true.
    pub fn require(&mut self, guard: Lit, fact: &Fact) {
        if self.cnf.is_cut_short {
            return;
        }
        let lits = match fact {
            Fact::Sum { cells, weights, total } => {
                let terms = cells.iter().map(|&cell| self.cells[cell]).zip(weights.iter().copied());
                self.cnf.sum(guard, &terms.collect_vec(), *total);
                return;
            }
            Fact::Cells { cells, kinds: Kinds::ALL, .. } => {
                cells.iter().map(|&cell| self.cells[cell]).collect()
            }
            Fact::Ships { test, .. } if test.cells.len() != 1 => {
                self.weighing_in(fact, &test.cells)
            }
            // At most one ship covers a cell, so the ships of each cell can be counted as one.
            _ => {
                let mut by_cell = Vec::new();
                for &cell in fact.cells() {
                    let ships = self.weighing_in(fact, &[cell]);
                    by_cell.push(self.cnf.any(&ships));
                }
                by_cell
            }
        };
        self.cnf.exactly(guard, &lits, fact.count());
    }

    /// The candidates that cover any of `cells`, and have a weight in `fact`.
    fn weighing_in(&self, fact: &Fact, cells: &[Cell]) -> Vec<Lit> {
        let covering = cells.iter().flat_map(|&cell| &self.covers[cell]).sorted().dedup();
        covering
            .map(|&index| &self.candidates[index])
            .filter(|candidate| fact.weight(candidate.kind, &candidate.ship) > 0)
            .map(|candidate| candidate.lit)
            .collect()
    }

    /// The fleet in a model that lists a literal for each variable, in order.
    pub fn fleet(&self, model: &[Lit]) -> Fleet {
        let chosen = self
            .candidates
            .iter()
            .filter(|candidate| model.get(candidate.lit.index()) == Some(&candidate.lit));
        let ships = chosen.map(|candidate| candidate.ship.clone()).collect();
        Fleet::new(self.cells.size(), ships, Vec::new())
    }
}

/// Whether `fact` alone shows that this ship, which has one of its cells, is not in the fleet.
fn rules_out(fact: &Fact, kind: usize, ship: &Ship) -> bool {
    // Most tallies are too big to be passed by one ship, and weighing is slow.
    if matches!(fact, Fact::Cells { count, .. } if *count >= ship.len()) {
        return false;
    }
    let weight = fact.weight(kind, ship);
    weight > fact.count() || (weight == 0 && fact.fills_its_cells())
}

/// For each cell that one fact settles on its own, whether it holds a ship. Where two facts
/// disagree, the one that lost still becomes a clause, which then cannot hold.
fn known_cells(placements: &Placements, facts: &[Fact]) -> Grid<Option<bool>> {
    let size = placements.rules.size;
    let mut known = Grid::filled(size, None);
    for fact in facts.iter().filter(|fact| fact.fills_its_cells() || fact.empties_its_cells()) {
        let is_ship = fact.count() > 0;
        for &cell in fact.cells() {
            known[cell] = Some(is_ship);
            if is_ship && placements.diagonals_are_water {
                let diagonals = cell.around().filter(|&other| !cell.shares_side(other));
                for other in diagonals.filter(|&other| size.contains(other)) {
                    known[other] = Some(false);
                }
            }
        }
    }
    known
}
