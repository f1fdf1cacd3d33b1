//! The pieces of a Retrograde puzzle: the true ships, decoys that look just like them, and stray
//! pieces that are part of no whole ship.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Fleet, Grid, Mark, Offset, Ship};
use crate::rules::{Placement, Placements, Rules};

/// What a cell may show that is in no ship. A round piece is a whole ship, so it is never a stray.
const STRAYS: [Mark; 5] = [Mark::Left, Mark::Right, Mark::Top, Mark::Bottom, Mark::Middle];

/// How many decoys are drawn for each ship of the fleet. With three, expert puzzles are no commoner.
const DECOYS_PER_SHIP: usize = 2;

/// A piece for every cell. The fleet is a solution, but seldom the only one yet.
pub(super) fn among_decoys(rules: &Rules, solution: &Fleet, rng: &mut ChaCha8Rng) -> Grid<Mark> {
    let mut pieces =
        solution.pieces().map(|&mark| if mark.is_ship() { mark } else { Mark::Unknown });
    let placements = Placements::new(rules);
    let mut by_kind: Vec<Vec<Placement>> = vec![Vec::new(); rules.kinds.len()];
    for placement in placements.iter() {
        by_kind[placements.kind(placement)].push(placement);
    }
    for places in &mut by_kind {
        places.shuffle(rng);
    }
    let owners = owners(solution);
    for _ in 0..DECOYS_PER_SHIP {
        for (kind, places) in rules.kinds.iter().zip(&mut by_kind) {
            let mut laid = 0;
            while laid < kind.count
                && let Some(place) = places.pop()
            {
                let decoy = placements.ship(place);
                if can_be_drawn(&decoy, &pieces) && is_in_the_way(&decoy, solution, &owners) {
                    for &cell in decoy.cells() {
                        pieces[cell] = decoy.piece(cell);
                    }
                    laid += 1;
                }
            }
        }
    }
    let or_stray = |&mark: &Mark| match mark {
        Mark::Unknown => STRAYS.choose(rng).copied().unwrap_or(Mark::Middle),
        piece => piece,
    };
    pieces.map(or_stray)
}

/// For each cell of a ship, the index of that ship.
fn owners(fleet: &Fleet) -> Grid<Option<usize>> {
    let mut owners = Grid::filled(fleet.size(), None);
    for (index, ship) in fleet.ships().iter().enumerate() {
        for &cell in ship.cells() {
            owners[cell] = Some(index);
        }
    }
    owners
}

/// Whether each cell of a decoy is still empty or, where ships cross, has its piece already.
fn can_be_drawn(decoy: &Ship, pieces: &Grid<Mark>) -> bool {
    decoy.cells().iter().all(|&cell| pieces[cell].admits(decoy.piece(cell)))
}

/// Whether a decoy touches more than one true ship, or one of another length. If not, it could stand
/// in for a true ship, and the puzzle would have a second solution. A round piece must touch two, as
/// those that touch one give themselves away: they make expert puzzles five times as rare.
fn is_in_the_way(decoy: &Ship, solution: &Fleet, owners: &Grid<Option<usize>>) -> bool {
    let near = decoy.cells().iter().flat_map(|&cell| solution.size().around(cell));
    let mut touched = near.filter_map(|cell| owners[cell]);
    let Some(first) = touched.next() else { return false };
    touched.any(|other| other != first)
        || (decoy.len() > 1 && solution.ships()[first].len() != decoy.len())
}

/// The pieces that this cell could show, and then be part of no whole ship of any length.
pub(super) fn stray_pieces(pieces: &Grid<Mark>, cell: Cell) -> Vec<Mark> {
    let [left, right, up, down] =
        [(0, -1, Mark::Left), (0, 1, Mark::Right), (-1, 0, Mark::Top), (1, 0, Mark::Bottom)]
            .map(|(down, right, end)| leads_to(pieces, cell, Offset { down, right }, end));
    let is_stray = |piece: &Mark| match piece {
        Mark::Left => !right,
        Mark::Right => !left,
        Mark::Top => !down,
        Mark::Bottom => !up,
        _ => !(left && right || up && down),
    };
    STRAYS.into_iter().filter(is_stray).collect()
}

/// Whether only middles lie between a cell and this `end`, in one direction.
fn leads_to(pieces: &Grid<Mark>, cell: Cell, way: Offset, end: Mark) -> bool {
    let onwards = std::iter::successors(Some(cell), |cell| cell.moved(way.down, way.right)).skip(1);
    onwards.map_while(|cell| pieces.get(cell)).find(|&&piece| piece != Mark::Middle) == Some(&end)
}
