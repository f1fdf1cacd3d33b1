//! The judge: plain code that lists a fleet's faults.
//!
//! It groups cells and compares shapes, and never reads the list of placements, so that it checks
//! the engines independently.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Clues, Drawing, DrawnShip, Fault, Problem, Rules, Touching};
use crate::board::{Cell, Fleet, Grid, Joined, Mark, Ship, Size, clumps};
use crate::error::{Error, Result, message};

/// What the judge made of a drawing.
pub(crate) struct Judgement {
    /// The ships as the judge told them apart.
    pub fleet: Fleet,
    pub faults: Vec<Fault>,
}

/// Lists every fault of a drawing. Bare marks are told apart by the gaps between them, so where
/// ships may touch, the caller must first divide them into ships.
pub(crate) fn judge(rules: &Rules, drawing: &Drawing) -> Judgement {
    let drawn = drawing.ships.clone().unwrap_or_else(|| tell_apart(rules, &drawing.marks));
    let size = drawing.marks.size();
    let mut faults = Vec::new();
    for flaw in &drawing.flaws {
        faults.push(Fault::new(flaw.clone(), Vec::new()));
    }
    check_size(rules, size, &mut faults);
    let by_kind = sort_into_kinds(rules, &drawn, &mut faults);
    let on_board = drawn.iter().map(|drawn| &drawn.ship).filter(|ship| ship.len() > 0);
    let ships: Vec<Ship> = on_board.cloned().collect();
    check_together(rules, &ships, &by_kind, &drawing.mines, &mut faults);
    Judgement { fleet: Fleet::new(size, ships, drawing.mines.clone()), faults }
}

/// Passes on a fleet that an engine made, once the judge has found no fault in it.
pub(crate) fn passed_by_judge(rules: &Rules, clues: Option<&Clues>, fleet: Fleet) -> Result<Fleet> {
    let mut faults = Vec::new();
    check_size(rules, fleet.size(), &mut faults);
    let mut by_kind = vec![Vec::new(); rules.kinds.len()];
    for ship in fleet.ships() {
        match rules.kind_of(ship) {
            Some(kind) => by_kind[kind].push(ship),
            None => faults.push(Fault::new(Problem::Shape(ship.clone()), Vec::new())),
        }
    }
    check_together(rules, fleet.ships(), &by_kind, fleet.mines(), &mut faults);
    if let Some(cell) = fleet.cells().find(|&cell| !rules.size.contains(cell)) {
        faults.push(Fault::new(Problem::Outside(String::new()), vec![cell]));
    } else if let Some(clues) = clues {
        faults.extend(clues.faults(&fleet));
    }
    if let Some(fault) = faults.first() {
        let cause = message!("error-bug-faulty-fleet", fault = fault.kind().name());
        return Err(Error::undecided(cause));
    }
    Ok(fleet)
}

/// Notes the faults that lie in no one ship.
fn check_together(
    rules: &Rules,
    ships: &[Ship],
    by_kind: &[Vec<&Ship>],
    mines: &[Cell],
    faults: &mut Vec<Fault>,
) {
    check_contacts(rules, ships, faults);
    check_counts(rules, by_kind, faults);
    check_mines(rules, mines, ships, faults);
}

fn check_size(rules: &Rules, size: Size, faults: &mut Vec<Fault>) {
    if size != rules.size {
        faults.push(Fault::new(Problem::Size(size), Vec::new()));
    }
}

/// A clump with a ship's shape is that ship; any other falls apart where it only meets at corners.
fn tell_apart(rules: &Rules, marks: &Grid<Mark>) -> Vec<DrawnShip> {
    let mut ships = Vec::new();
    for clump in clumps(&marks.ship_cells(), Joined::BySideOrCorner) {
        if rules.kind_of(&clump).is_some() {
            ships.push(clump);
        } else {
            ships.extend(clumps(clump.cells(), Joined::BySide));
        }
    }
    ships.into_iter().map(|ship| DrawnShip { ship, outside: None }).collect()
}

/// The ships of each kind. One that is off the board or misshapen is noted as a fault, and then
/// stands in for a missing ship of its size, so that one mistake is one fault.
fn sort_into_kinds<'s>(
    rules: &Rules,
    ships: &'s [DrawnShip],
    faults: &mut Vec<Fault>,
) -> Vec<Vec<&'s Ship>> {
    let mut by_kind = vec![Vec::new(); rules.kinds.len()];
    let mut spoilt = Vec::new();
    for drawn in ships {
        if drawn.outside.is_none()
            && let Some(kind) = rules.kind_of(&drawn.ship)
        {
            by_kind[kind].push(&drawn.ship);
        } else {
            faults.push(Fault::new(what_spoils(rules, drawn), drawn.ship.cells().to_vec()));
            spoilt.push(drawn);
        }
    }
    for drawn in spoilt {
        for (kind, found) in rules.kinds.iter().zip(&mut by_kind) {
            if kind.size() == drawn.whole_length() && found.len() < kind.count {
                found.push(&drawn.ship);
                break;
            }
        }
    }
    by_kind
}

/// What is wrong with a ship that is off the board, or of no kind that the rules have.
fn what_spoils(rules: &Rules, drawn: &DrawnShip) -> Problem {
    if let Some((written, _)) = &drawn.outside {
        return Problem::Outside(written.clone());
    }
    let ship = drawn.ship.clone();
    let is_known_size = rules.kinds.iter().any(|kind| kind.size() == ship.len());
    if ship.shape().is_straight() && !is_known_size {
        Problem::Foreign(ship)
    } else {
        Problem::Shape(ship)
    }
}

/// Notes each kind that has too many ships or too few.
fn check_counts(rules: &Rules, by_kind: &[Vec<&Ship>], faults: &mut Vec<Fault>) {
    for (kind, found) in by_kind.iter().enumerate() {
        let wanted = rules.kinds[kind].count;
        let cells = match found.len().cmp(&wanted) {
            Ordering::Equal => continue,
            Ordering::Less => Vec::new(),
            Ordering::Greater => found.iter().flat_map(|ship| ship.cells()).copied().collect(),
        };
        let found = found.iter().copied().cloned().collect();
        faults.push(Fault::new(Problem::Count { kind, found, wanted }, cells));
    }
}

/// Notes a wrong number of mines, and each mine that lies on a ship.
fn check_mines(rules: &Rules, mines: &[Cell], ships: &[Ship], faults: &mut Vec<Fault>) {
    if mines.len() != rules.mines {
        faults.push(Fault::new(Problem::MineCount { found: mines.len() }, mines.to_vec()));
    }
    for &mine in mines {
        if ships.iter().any(|ship| ship.contains(mine)) {
            faults.push(Fault::new(Problem::MineOnShip, vec![mine]));
        }
    }
}

/// Two ships that meet, by their indices.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Neighbours {
    earlier: usize,
    later: usize,
}

/// A cell of one ship and a cell of another, which are the same or next to each other.
type Contact = [Cell; 2];

/// Notes each pair of ships that overlap, or touch in a way that the rules forbid.
fn check_contacts(rules: &Rules, ships: &[Ship], faults: &mut Vec<Fault>) {
    for (neighbours, contacts) in find_contacts(ships) {
        let first = ships[neighbours.earlier].clone();
        let second = ships[neighbours.later].clone();
        let shared = cells_in_contact(&contacts, |a, b| a == b);
        let sides = cells_in_contact(&contacts, Cell::shares_side);
        if !shared.is_empty() {
            faults.push(Fault::new(Problem::Overlap { first, second }, shared));
        } else if !sides.is_empty() && rules.touching != Touching::Freely {
            faults.push(Fault::new(Problem::Touching { first, second, at_corner: false }, sides));
        } else if rules.touching == Touching::Never {
            let corners = cells_in_contact(&contacts, Cell::is_near);
            faults.push(Fault::new(Problem::Touching { first, second, at_corner: true }, corners));
        }
    }
}

/// Every pair of ships that meet, and where.
fn find_contacts(ships: &[Ship]) -> BTreeMap<Neighbours, Vec<Contact>> {
    let cells = || ships.iter().flat_map(Ship::cells);
    // The table has a row and a column to spare, for the neighbours of the furthest cells.
    let height = cells().map(|cell| cell.row).max().unwrap_or(0) + 2;
    let width = cells().map(|cell| cell.col).max().unwrap_or(0) + 2;
    let place = |cell: Cell| cell.row * width + cell.col;
    // For each cell, the first ship that has it.
    let mut owners = vec![None; height * width];
    let mut contacts: BTreeMap<Neighbours, Vec<Contact>> = BTreeMap::new();
    for (later, ship) in ships.iter().enumerate() {
        for &cell in ship.cells() {
            for row in cell.row.saturating_sub(1)..cell.row + 2 {
                for col in cell.col.saturating_sub(1)..cell.col + 2 {
                    let near = Cell::new(row, col);
                    let Some(earlier) = owners[place(near)] else { continue };
                    contacts.entry(Neighbours { earlier, later }).or_default().push([near, cell]);
                }
            }
        }
        for &cell in ship.cells() {
            owners[place(cell)].get_or_insert(later);
        }
    }
    contacts
}

/// The cells of the contacts that pass `test`, in reading order.
fn cells_in_contact(contacts: &[Contact], test: fn(Cell, Cell) -> bool) -> Vec<Cell> {
    let passing = contacts.iter().filter(|&&[a, b]| test(a, b));
    passing.flatten().copied().sorted().dedup().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::FaultKind::{self, *};
    use crate::testing::marks;

    fn kinds(rules: &Rules, grid: &str) -> Vec<FaultKind> {
        judge(rules, &Drawing::of_marks(&marks(grid))).faults.iter().map(Fault::kind).collect()
    }

    #[test]
    fn every_fault_is_named() {
        let mini = Rules::named("mini").unwrap();
        assert_eq!(kinds(&mini, "###../....#/#..../#..../...#."), []);
        assert_eq!(kinds(&mini, "###../...#./#..../#..../...#."), [Touching]);
        assert_eq!(kinds(&mini, "##.../.#..#/...../##.../...#."), [Shape]);
        assert_eq!(kinds(&mini, "####./...../#...#/#..../...#."), [Extra, Missing]);
        assert_eq!(kinds(&mini, "###../....#/#..../#..../.*.#."), [Mine]);
        assert_eq!(kinds(&mini, "###../....#/#..../#..#."), [Size]);
    }

    #[test]
    fn a_diagonal_is_one_ship_only_where_the_rules_say_so() {
        let size = crate::board::Size::new(3, 3).unwrap();
        let rules =
            |name| Rules::named(name).unwrap().with_size(size).unwrap().with_fleet(&[2]).unwrap();
        assert_eq!(kinds(&rules("classic"), "#../.#./..."), [Extra, Extra, Touching, Missing]);
        let slanted = Rules { size, ..Rules::named("diagonal").unwrap().with_fleet(&[2]).unwrap() };
        assert_eq!(kinds(&slanted, "#../.#./..."), []);
    }
}
