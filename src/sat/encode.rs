//! The rules and the facts as clauses.
//!
//! There is a variable for each cell and for each placement. A placement makes its cells ships and
//! its surround water, and a ship cell needs a placement. Ships are counted by kind, not named, so
//! swapping two is no new solution. A placement is left out only if a single fact rules it out.

use itertools::Itertools;
use varisat::Lit;

use super::cnf::{Cnf, constant};
use crate::board::{Cell, Fleet, Grid, Ship};
use crate::rules::{Fact, Kinds, Placement, Placements, Touching};

/// A placement that no single fact rules out.
pub(super) struct Candidate {
    pub placement: Placement,
    pub kind: usize,
    pub ship: Ship,
    pub lit: Lit,
}

pub(super) struct Encoding<'r> {
    placements: Placements<'r>,
    pub cnf: Cnf,
    pub cells: Grid<Lit>,
    pub candidates: Vec<Candidate>,
    /// For each cell, the candidates that cover it.
    covers: Grid<Vec<usize>>,
}

impl<'r> Encoding<'r> {
    /// The fleets that meet `facts`, with only the placements that `allowed` lets through.
    pub fn new(
        placements: Placements<'r>,
        facts: &[Fact],
        allowed: &dyn Fn(Placement) -> bool,
    ) -> Self {
        let size = placements.rules.size;
        let mut cnf = Cnf::new();
        let known = known_cells(&placements, facts);
        let cells = known.map(|known| known.map_or_else(|| cnf.fresh(), constant));
        let mut about: Grid<Vec<&Fact>> = Grid::filled(size, Vec::new());
        for fact in facts {
            fact.cells().iter().for_each(|&cell| about[cell].push(fact));
        }
        let mut candidates = Vec::new();
        let mut covers = Grid::filled(size, Vec::new());
        for placement in placements.iter() {
            if placements.cells(placement).any(|cell| known[cell] == Some(false))
                || placements.surround(placement).any(|cell| known[cell] == Some(true))
                || !allowed(placement)
            {
                continue;
            }
            let (kind, ship) = (placements.kind(placement), placements.ship(placement));
            let breaks = |fact: &&Fact| match fact {
                Fact::Cells { count, .. } if *count >= ship.len() => false,
                _ => {
                    let weight = fact.weight(kind, &ship);
                    weight > fact.count() || (weight == 0 && fact.fills_its_cells())
                }
            };
            if !ship.cells().iter().any(|&cell| about[cell].iter().any(breaks)) {
                ship.cells().iter().for_each(|&cell| covers[cell].push(candidates.len()));
                candidates.push(Candidate { placement, kind, ship, lit: cnf.fresh() });
            }
        }
        let mut encoding = Self { placements, cnf, cells, candidates, covers };
        encoding.link_cells_to_ships();
        encoding.count_kinds();
        facts.iter().for_each(|fact| encoding.require(constant(true), fact));
        encoding
    }

    fn link_cells_to_ships(&mut self) {
        let Self { placements, cnf, cells, candidates, covers } = self;
        for Candidate { placement, ship, lit, .. } in candidates.iter() {
            if placements.rules.touching == Touching::Never {
                // The converse follows from the other clauses, but stating it speeds the search.
                let cells = ship
                    .cells()
                    .iter()
                    .map(|&cell| !cells[cell])
                    .chain(placements.surround(*placement).map(|cell| cells[cell]));
                cnf.clause(cells.chain([*lit]));
            }
            ship.cells().iter().for_each(|&cell| cnf.clause([!*lit, cells[cell]]));
            placements.surround(*placement).for_each(|cell| cnf.clause([!*lit, !cells[cell]]));
        }
        for (cell, &lit) in cells.iter() {
            let ships = covers[cell].iter().map(|&index| candidates[index].lit);
            cnf.clause(ships.clone().chain([!lit]));
            // Where nothing may touch, a ship is a whole clump, so two cannot overlap anyway.
            if placements.rules.touching != Touching::Never {
                cnf.at_most_one(&ships.collect_vec());
            }

            if placements.diagonals_are_water {
                let below =
                    [-1, 1].into_iter().filter_map(|right| cells.get(cell.moved(1, right)?));
                below.for_each(|&other| cnf.clause([!lit, !other]));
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
                own.map(|candidate| (self.rivals(candidate), candidate.lit)).collect_vec();
            keyed.sort_unstable();
            let groups = keyed
                .chunk_by(|a, b| a.0 == b.0)
                .map(|group| group.iter().map(|&(_, lit)| lit).collect_vec());
            let any = groups.map(|group| self.cnf.any(&group)).collect_vec();
            self.cnf.exactly(constant(true), &any, kind.count);
        }
    }

    /// A key that two candidates of one kind share only if they cannot both be ships.
    fn rivals(&self, candidate: &Candidate) -> (usize, usize, usize) {
        let Placement { form, at } = candidate.placement;
        let shape = &self.placements.forms[form].shape;
        let gap = usize::from(self.placements.rules.touching == Touching::Never);
        if !shape.is_straight() {
            let first = candidate.ship.cells()[0];
            return (usize::MAX, first.row / (1 + gap), first.col / (1 + gap));
        }
        let (row, col) = (at.row / (shape.height() + gap), at.col / (shape.width() + gap));
        if shape.height() == 1 { (form, row, col) } else { (form, col, row) }
    }

    /// Makes `fact` hold while `guard` is true.
    pub fn require(&mut self, guard: Lit, fact: &Fact) {
        let weighty = |cells: &[Cell]| {
            let near = cells.iter().flat_map(|&cell| &self.covers[cell]).sorted().dedup();
            let near = near.map(|&index| &self.candidates[index]);
            near.filter(|ship| fact.weight(ship.kind, &ship.ship) > 0)
                .map(|ship| ship.lit)
                .collect_vec()
        };
        let lits = match fact {
            Fact::Cells { cells, kinds: Kinds::ALL, .. } => {
                cells.iter().map(|&cell| self.cells[cell]).collect()
            }
            // At most one ship covers a cell, so these need no counter of their own.
            _ if matches!(fact, Fact::Cells { .. }) || fact.cells().len() == 1 => {
                let by_cell = fact.cells().iter().map(|&cell| weighty(&[cell])).collect_vec();
                by_cell.iter().map(|ships| self.cnf.any(ships)).collect()
            }
            _ => weighty(fact.cells()),
        };
        self.cnf.exactly(guard, &lits, fact.count());
    }

    /// The fleet in a model that lists a literal for each variable, in order.
    pub fn fleet(&self, model: &[Lit]) -> Fleet {
        let chosen = self
            .candidates
            .iter()
            .filter(|candidate| model.get(candidate.lit.index()) == Some(&candidate.lit));
        Fleet::new(
            self.cells.size(),
            chosen.map(|candidate| candidate.ship.clone()).collect(),
            Vec::new(),
        )
    }
}

/// The cells that one fact settles on its own. Where two facts disagree, the one that lost still
/// becomes a clause, which then cannot hold.
fn known_cells(placements: &Placements, facts: &[Fact]) -> Grid<Option<bool>> {
    let mut known = Grid::filled(placements.rules.size, None);
    for fact in facts.iter().filter(|fact| fact.fills_its_cells() || fact.empties_its_cells()) {
        for &cell in fact.cells() {
            known[cell] = Some(fact.count() > 0);
            if fact.count() > 0 && placements.diagonals_are_water {
                let diagonals = cell.around().filter(|&other| !cell.shares_side(other));
                for other in diagonals.filter(|&other| placements.rules.size.contains(other)) {
                    known[other] = Some(false);
                }
            }
        }
    }
    known
}
