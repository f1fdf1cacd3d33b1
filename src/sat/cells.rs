//! The clauses that speak of cells alone. Every fleet meets them, and so do many sets of cells that
//! are no fleet.

use itertools::Itertools;
use varisat::Lit;

use super::cnf::{Cnf, constant};
use crate::board::{Cell, Grid, Mark, Offset};
use crate::rules::{Fact, Kinds, Placements};

/// For each cell, the literal that is true if it holds a ship, under these clauses.
pub(super) fn encode_cells(cnf: &mut Cnf, placements: &Placements, facts: &[Fact]) -> Grid<Lit> {
    let cells = known_cells(placements, facts).map(|known| match known {
        Some(is_ship) => constant(*is_ship),
        None => cnf.fresh(),
    });
    if placements.diagonals_are_water {
        keep_ships_straight(cnf, &cells, placements.rules.kinds[0].size());
        for fact in facts {
            if let Fact::Piece { cell, piece: Mark::Middle } = *fact {
                go_on_both_ways(cnf, &cells, cell);
            }
        }
    }
    for fact in facts {
        require_of_cells(cnf, &cells, constant(true), fact);
    }
    cells
}

/// Whether a fact can be stated without ships.
pub(super) fn is_about_cells(fact: &Fact) -> bool {
    matches!(fact, Fact::Sum { .. } | Fact::Cells { kinds: Kinds::ALL, .. })
}

/// Makes a fact hold while `guard` is true, if it [`is_about_cells`].
pub(super) fn require_of_cells(cnf: &mut Cnf, lits: &Grid<Lit>, guard: Lit, fact: &Fact) {
    if cnf.is_cut_short {
        return;
    }
    let own = fact.cells().iter().map(|&cell| lits[cell]);
    match fact {
        Fact::Sum { weights, total, .. } => {
            cnf.sum(guard, &own.zip(weights.iter().copied()).collect_vec(), *total);
        }
        Fact::Cells { kinds: Kinds::ALL, count, .. } => cnf.exactly(guard, own, *count),
        _ => {}
    }
}

/// The literal of the cell that lies this way from another. Off the board there is only water.
fn beside(cells: &Grid<Lit>, cell: Cell, way: Offset) -> Lit {
    let found = cell.moved(way.down, way.right).and_then(|near| cells.get(near));
    found.copied().unwrap_or(constant(false))
}

/// No two ship cells are diagonal to each other, and no run of them is longer than `longest`.
fn keep_ships_straight(cnf: &mut Cnf, cells: &Grid<Lit>, longest: usize) {
    for (cell, &lit) in cells.iter().filter(|&(_, &lit)| lit != constant(false)) {
        for right in [-1, 1] {
            cnf.clause([!lit, !beside(cells, cell, Offset { down: 1, right })]);
        }
        for Offset { down, right } in [Offset::RIGHT, Offset::DOWN] {
            let along = |steps| Offset { down: down * steps, right: right * steps };
            cnf.clause((0..=longest as isize).map(|steps| !beside(cells, cell, along(steps))));
        }
    }
}

/// A straight ship's middle has ship cells to its left and right, or else above and below.
fn go_on_both_ways(cnf: &mut Cnf, cells: &Grid<Lit>, middle: Cell) {
    for across in [Offset::LEFT, Offset::RIGHT] {
        for upright in [Offset::UP, Offset::DOWN] {
            cnf.clause([beside(cells, middle, across), beside(cells, middle, upright)]);
        }
    }
}

/// For each cell that one fact settles on its own, whether it holds a ship. Where two facts
/// disagree, the one that lost still becomes a clause, which then cannot hold.
fn known_cells(placements: &Placements, facts: &[Fact]) -> Grid<Option<bool>> {
    let size = placements.rules.size;
    let mut known = Grid::filled(size, None);
    let mut settle = |cell: Cell, is_ship: bool| {
        known[cell] = Some(is_ship);
        if is_ship && placements.diagonals_are_water {
            for diagonal in size.around(cell).filter(|&near| !cell.shares_side(near)) {
                known[diagonal] = Some(false);
            }
        }
    };
    for fact in facts.iter().filter(|fact| fact.fills_its_cells() || fact.empties_its_cells()) {
        for &cell in fact.cells() {
            settle(cell, fact.count() > 0);
        }
        if let Fact::Piece { cell, piece } = *fact
            && placements.diagonals_are_water
            && (piece == Mark::Single || piece.heading().is_some())
        {
            let next = piece.heading().and_then(|way| cell.moved(way.down, way.right));
            for near in size.around(cell) {
                settle(near, Some(near) == next);
            }
        }
    }
    known
}
