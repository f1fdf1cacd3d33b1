//! The judge: plain code that lists a fleet's faults.
//!
//! It groups cells and compares shapes, and never reads the list of placements, so that it checks
//! the engines independently.

use std::collections::BTreeMap;

use super::{Clues, Fault, Problem, Rules, Touching};
use crate::board::{Cell, Fleet, Grid, Joined, Mark, Ship, clumps};
use crate::error::{Error, Result, message};

/// One ship of a written list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DrawnShip {
    /// The cells that are on the board.
    pub ship: Ship,
    /// If it leaves the board: how it was written, and its whole length.
    pub outside: Option<(String, usize)>,
}

/// A fleet as somebody drew or wrote it, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// Ship, water or mine for each cell.
    pub marks: Grid<Mark>,
    /// The ships, where the drawing says which cells belong together.
    pub ships: Option<Vec<DrawnShip>>,
    pub mines: Vec<Cell>,
    /// Faults that showed already in the reading, such as a row of the wrong length.
    pub flaws: Vec<Problem>,
}

impl Drawing {
    pub fn of_marks(marks: &Grid<Mark>) -> Self {
        let plain = |&mark: &Mark| match mark {
            Mark::Mine => Mark::Mine,
            _ if mark.is_ship() => Mark::Ship,
            _ => Mark::Water,
        };
        Self {
            marks: marks.map(plain),
            ships: None,
            mines: marks.cells_where(|&mark| mark == Mark::Mine),
            flaws: Vec::new(),
        }
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        let ships =
            fleet.ships().iter().map(|ship| DrawnShip { ship: ship.clone(), outside: None });
        Self {
            marks: fleet.marks(),
            ships: Some(ships.collect()),
            mines: fleet.mines().to_vec(),
            flaws: Vec::new(),
        }
    }
}

pub(crate) struct Judgement {
    /// The ships as the judge told them apart.
    pub fleet: Fleet,
    pub faults: Vec<Fault>,
}

/// Lists every fault of a drawing. Bare marks are told apart by the gaps between them, so where
/// ships may touch, the caller must first divide them into ships.
pub(crate) fn judge(rules: &Rules, drawing: &Drawing) -> Judgement {
    let ships = drawing.ships.clone().unwrap_or_else(|| tell_apart(rules, &drawing.marks));
    let mut faults: Vec<Fault> =
        drawing.flaws.iter().map(|flaw| Fault::new(flaw.clone(), Vec::new())).collect();
    if drawing.marks.size() != rules.size {
        faults.push(Fault::new(Problem::Size(drawing.marks.size()), Vec::new()));
    }
    let counts = make_up(rules, &ships, &mut faults);
    let ships: Vec<Ship> =
        ships.into_iter().map(|drawn| drawn.ship).filter(|ship| ship.len() > 0).collect();
    contacts(rules, &ships, &mut faults);
    faults.extend(counts);
    if drawing.mines.len() != rules.mines {
        faults.push(Fault::new(
            Problem::MineCount { found: drawing.mines.len() },
            drawing.mines.clone(),
        ));
    }
    let on_ships =
        drawing.mines.iter().filter(|&&mine| ships.iter().any(|ship| ship.contains(mine)));
    faults.extend(on_ships.map(|&mine| Fault::new(Problem::MineOnShip, vec![mine])));
    Judgement { fleet: Fleet::new(drawing.marks.size(), ships, drawing.mines.clone()), faults }
}

/// Passes on a fleet that an engine made, once the judge has found no fault in it.
pub(crate) fn passed_by_judge(rules: &Rules, clues: Option<&Clues>, fleet: Fleet) -> Result<Fleet> {
    let mut faults = judge(rules, &Drawing::of_fleet(&fleet)).faults;
    faults.extend(clues.into_iter().flat_map(|clues| clues.faults(&fleet)));
    match faults.first() {
        None => Ok(fleet),
        Some(fault) => {
            Err(Error::undecided(message!("error-bug-faulty-fleet", fault = fault.kind().name())))
        }
    }
}

/// A clump with a ship's shape is that ship; any other falls apart where it only meets at corners.
fn tell_apart(rules: &Rules, marks: &Grid<Mark>) -> Vec<DrawnShip> {
    clumps(&marks.ship_cells(), Joined::BySideOrCorner)
        .into_iter()
        .flat_map(|clump| match rules.kind_of(&clump) {
            Some(_) => vec![clump],
            None => clumps(clump.cells(), Joined::BySide),
        })
        .map(|ship| DrawnShip { ship, outside: None })
        .collect()
}

/// Notes each ship that is off the board or misshapen, and returns the faults of number.
fn make_up(rules: &Rules, ships: &[DrawnShip], faults: &mut Vec<Fault>) -> Vec<Fault> {
    let mut found: Vec<Vec<Ship>> = vec![Vec::new(); rules.kinds.len()];
    let mut spoilt = Vec::new();
    for DrawnShip { ship, outside } in ships {
        let (problem, size) = match (outside, rules.kind_of(ship)) {
            (Some((written, size)), _) => (Problem::Outside(written.clone()), *size),
            (None, Some(kind)) => {
                found[kind].push(ship.clone());
                continue;
            }
            (None, None)
                if ship.shape().is_straight()
                    && rules.kinds.iter().all(|kind| kind.size() != ship.len()) =>
            {
                (Problem::Foreign(ship.clone()), ship.len())
            }
            (None, None) => (Problem::Shape(ship.clone()), ship.len()),
        };
        faults.push(Fault::new(problem, ship.cells().to_vec()));
        spoilt.push((size, ship));
    }
    // A spoilt ship stands in for a missing one of its size, so that one mistake is one fault.
    for (size, ship) in spoilt {
        let short = rules
            .kinds
            .iter()
            .zip(&mut found)
            .find(|(kind, found)| kind.size() == size && found.len() < kind.count);
        short.into_iter().for_each(|(_, found)| found.push(ship.clone()));
    }
    let wrong = found
        .into_iter()
        .enumerate()
        .filter(|(kind, found)| found.len() != rules.kinds[*kind].count);
    wrong
        .map(|(kind, found)| {
            let wanted = rules.kinds[kind].count;
            let cells = found
                .iter()
                .filter(|_| found.len() > wanted)
                .flat_map(Ship::cells)
                .copied()
                .collect();
            Fault::new(Problem::Count { kind, found, wanted }, cells)
        })
        .collect()
}

/// Notes each pair of ships that overlap, or touch in a way that the rules forbid.
fn contacts(rules: &Rules, ships: &[Ship], faults: &mut Vec<Fault>) {
    let Some(last) = ships
        .iter()
        .flat_map(Ship::cells)
        .copied()
        .reduce(|a, b| Cell::new(a.row.max(b.row), a.col.max(b.col)))
    else {
        return;
    };
    let place = |cell: Cell| cell.row * (last.col + 2) + cell.col;
    let mut owners = vec![None; place(last) + last.col + 4];
    let mut pairs: BTreeMap<(usize, usize), Vec<(Cell, Cell)>> = BTreeMap::new();
    for (index, ship) in ships.iter().enumerate() {
        for &cell in ship.cells() {
            for near in cell.around().chain([cell]) {
                if let Some(earlier) = owners[place(near)] {
                    pairs.entry((earlier, index)).or_default().push((near, cell));
                }
            }
        }
        for &cell in ship.cells() {
            owners[place(cell)].get_or_insert(index);
        }
    }
    for ((first, second), meetings) in pairs {
        let (first, second) = (ships[first].clone(), ships[second].clone());
        let cells = |test: fn(Cell, Cell) -> bool| {
            let met = meetings.iter().filter(|&&(a, b)| test(a, b));
            Ship::new(met.flat_map(|&(a, b)| [a, b])).cells().to_vec()
        };
        let (shared, sides) = (cells(|a, b| a == b), cells(Cell::shares_side));
        if !shared.is_empty() {
            faults.push(Fault::new(Problem::Overlap { first, second }, shared));
        } else if !sides.is_empty() && rules.touching != Touching::Freely {
            faults.push(Fault::new(Problem::Touching { first, second, at_corner: false }, sides));
        } else if rules.touching == Touching::Never {
            faults.push(Fault::new(
                Problem::Touching { first, second, at_corner: true },
                cells(Cell::is_near),
            ));
        }
    }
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
