//! The rules and the facts as clauses.
//!
//! There is a variable for each cell and for each placement. A placement makes its cells ships and
//! its surround water, and a ship cell needs a placement. Ships are counted by kind, not named, so
//! swapping two is no new solution. A placement is left out only if a single fact rules it out, or a
//! cell that the solver has proved.

use itertools::Itertools;
use varisat::Lit;

use super::cells::{encode_cells, is_about_cells, require_of_cells};
use super::cnf::{Cnf, constant};
use crate::board::{Cell, Fleet, Grid, Ship};
use crate::limits::Deadline;
use crate::rules::{Fact, Placement, Placements, Touching};

/// A placement that is not left out.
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
    /// How many kinds of ship have their candidates.
    kinds_added: usize,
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
        let mut encoding = Self::of_cells(placements, facts, deadline);
        encoding.add_ships(facts, allowed);
        encoding
    }

    /// The first half of [`Encoding::new`]: the clauses that speak of cells alone.
    pub fn of_cells(placements: Placements<'r>, facts: &[Fact], deadline: Deadline) -> Self {
        let mut cnf = Cnf::new(deadline);
        let cells = encode_cells(&mut cnf, &placements, facts);
        let covers = Grid::filled(placements.rules.size, Vec::new());
        Self { placements, cnf, cells, candidates: Vec::new(), covers, kinds_added: 0 }
    }

    /// Makes a cell's value hold, and a constant in all later clauses.
    pub fn settle(&mut self, cell: Cell, is_ship: bool) {
        let holds_ship = std::mem::replace(&mut self.cells[cell], constant(is_ship));
        self.cnf.clause([if is_ship { holds_ship } else { !holds_ship }]);
    }

    /// The second half, for the same facts: the placements of the kinds that are not yet in, and what
    /// is said of all placements.
    pub fn add_ships(&mut self, facts: &[Fact], allowed: &dyn Fn(Placement) -> bool) {
        while self.kinds_added < self.placements.rules.kinds.len() {
            self.add_next_kind(facts, allowed);
        }
        self.link_cells_to_ships();
        for fact in facts.iter().filter(|fact| !is_about_cells(fact)) {
            self.require(constant(true), fact);
        }
    }

    /// Adds the placements of the biggest kind that is not yet in, and counts them.
    pub fn add_next_kind(&mut self, facts: &[Fact], allowed: &dyn Fn(Placement) -> bool) {
        let first = self.candidates.len();
        self.add_candidates(self.kinds_added, facts, allowed);
        self.link_ships_to_cells(first);
        self.count_ships(first, self.placements.rules.kinds[self.kinds_added].count);
        self.kinds_added += 1;
    }

    /// Gives a variable to each placement of a kind that is allowed, and that no single fact rules out.
    fn add_candidates(&mut self, kind: usize, facts: &[Fact], allowed: &dyn Fn(Placement) -> bool) {
        let Self { placements, cnf, cells, candidates, covers, .. } = self;
        let mut facts_about: Grid<Vec<&Fact>> = Grid::filled(cells.size(), Vec::new());
        let size = placements.rules.kinds[kind].size();
        // Most tallies are too big to be passed by one ship, and weighing is slow.
        let is_roomy = |fact: &Fact| matches!(fact, Fact::Cells { count, .. } if *count >= size);
        for fact in facts.iter().filter(|fact| !is_roomy(fact)) {
            for &cell in fact.cells().iter().filter(|&&cell| cells[cell] != constant(false)) {
                facts_about[cell].push(fact);
            }
        }
        for placement in placements.of_kind(kind) {
            if cnf.is_cut_short {
                return;
            }
            if placements.cells(placement).any(|cell| cells[cell] == constant(false))
                || placements.surround(placement).any(|cell| cells[cell] == constant(true))
                || !allowed(placement)
            {
                continue;
            }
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

    /// A ship makes its cells ships, and its surround water. This is for the candidates from `first` on.
    fn link_ships_to_cells(&mut self, first: usize) {
        let Self { placements, cnf, cells, candidates, .. } = self;
        for &Candidate { placement, ref ship, lit, .. } in &candidates[first..] {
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

    /// A ship cell belongs to exactly one ship.
    fn link_cells_to_ships(&mut self) {
        let Self { placements, cnf, cells, candidates, covers, .. } = self;
        for (cell, &lit) in cells.iter() {
            if cnf.is_cut_short {
                return;
            }
            let ships = covers[cell].iter().map(|&index| candidates[index].lit);
            cnf.clause(ships.clone().chain([!lit]));
            // Where nothing may touch, a ship is a whole clump, so two cannot overlap anyway.
            if placements.rules.touching != Touching::Never {
                cnf.at_most_one(&ships.collect_vec());
            }
        }
    }

    /// Exactly `count` of the candidates from `first` on are ships. Those that exclude one another
    /// are counted as one, which makes the counter several times smaller.
    fn count_ships(&mut self, first: usize, count: usize) {
        if self.cnf.is_cut_short {
            return;
        }
        let own = self.candidates[first..].iter();
        let mut keyed = own.map(|candidate| (self.rivalry(candidate), candidate.lit)).collect_vec();
        keyed.sort_unstable();
        let mut groups = Vec::new();
        for rivals in keyed.chunk_by(|(a, _), (b, _)| a == b) {
            let lits = rivals.iter().map(|&(_, lit)| lit).collect_vec();
            groups.push(self.cnf.any(&lits));
        }
        self.cnf.exactly(constant(true), groups, count);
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
        if is_about_cells(fact) {
            require_of_cells(&mut self.cnf, &self.cells, guard, fact);
            return;
        }
        let lits = match fact {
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
        self.cnf.exactly(guard, lits, fact.count());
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
    let weight = fact.weight(kind, ship);
    weight > fact.count() || (weight == 0 && fact.fills_its_cells())
}
