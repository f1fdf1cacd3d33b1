//! Gives marked ship cells their shapes, and finds the ships that are finished.

use crate::board::{Cell, Grid, Joined, Mark, Ship, clumps};
use crate::rules::Clues;

/// What lies on one side of a ship cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Ship,
    /// Water, or the edge of the board.
    Closed,
    Open,
}

/// The marks with each piece in its shape, and the finished ships.
pub(super) fn shaped(clues: &Clues, known: &Grid<Mark>) -> (Grid<Mark>, Vec<Ship>) {
    let rules = &clues.rules;
    let is_straight = rules.all_straight();
    let mut pieces = Grid::from_fn(known.size(), |cell| match known[cell] {
        Mark::Ship if is_straight => {
            clues.backdrop().piece(cell).unwrap_or_else(|| piece_by_sides(known, cell))
        }
        mark => mark,
    });

    let biggest = rules.kinds[0].size();
    let mut finished = Vec::new();
    for ship in clumps(&known.ship_cells(), Joined::BySideOrCorner) {
        let mut cells = ship.cells().iter().copied();
        let fits_its_pieces = cells.clone().all(|cell| pieces[cell].admits(ship.piece(cell)));
        let is_closed = if is_straight {
            cells.all(|cell| pieces[cell] != Mark::Ship)
        } else {
            let mut around = cells.flat_map(|cell| known.size().around(cell));
            around.all(|near| known[near] != Mark::Unknown)
        };
        let can_grow = !is_closed && ship.len() < biggest;
        if fits_its_pieces && !can_grow && rules.kind_of(&ship).is_some() {
            finished.push(ship);
        }
    }
    if is_straight {
        for ship in &finished {
            for &cell in ship.cells() {
                pieces[cell] = ship.piece(cell);
            }
        }
    }
    (pieces, finished)
}

/// The piece of a straight ship that a cell must be; [`Mark::Ship`] while that is open.
fn piece_by_sides(known: &Grid<Mark>, cell: Cell) -> Mark {
    use Side::{Closed, Open, Ship};

    let side = |down, right| match cell.moved(down, right).and_then(|near| known.get(near)) {
        Some(Mark::Unknown) => Open,
        Some(mark) if mark.is_ship() => Ship,
        _ => Closed,
    };
    match ([side(0, -1), side(0, 1)], [side(-1, 0), side(1, 0)]) {
        (across, down) if across.contains(&Ship) && down.contains(&Ship) => Mark::Ship,
        ([Ship, Ship], _) | (_, [Ship, Ship]) => Mark::Middle,
        ([Closed, Ship], _) => Mark::Left,
        ([Ship, Closed], _) => Mark::Right,
        (_, [Closed, Ship]) => Mark::Top,
        (_, [Ship, Closed]) => Mark::Bottom,
        ([Closed, Closed], [Closed, Closed]) => Mark::Single,
        _ => Mark::Ship,
    }
}
