//! What each step says, held against a grid on which only the steps so far are marked. It uses no
//! part of the engine, and so stands for a reader with a pencil.

use itertools::Itertools;

use super::NEVER;
use crate::board::{Cell, Grid, Line, Mark, Ship};
use crate::logic::{Contradiction, Crowding, Level, Reason, Refutation, Step, Supposed, explain};
use crate::puzzle::Generated;
use crate::rules::{Clues, Rules};
use crate::testing::{generated, needs_nesting, only_solution};

#[derive(Clone)]
struct Paper<'a> {
    clues: &'a Clues,
    marks: Grid<Mark>,
}

fn are_diagonal(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) == 1 && a.col.abs_diff(b.col) == 1
}

impl Paper<'_> {
    fn is_open(&self, cell: Cell) -> bool {
        self.marks.get(cell) == Some(&Mark::Unknown)
    }

    fn open(&self, line: Line) -> Vec<Cell> {
        line.cells(self.clues.size()).filter(|&cell| self.is_open(cell)).collect()
    }

    fn need(&self, line: Line) -> usize {
        self.clues.tally(line).unwrap() - self.marks.ship_cells_in(line)
    }

    fn spare(&self, line: Line) -> usize {
        self.open(line).len() - self.need(line)
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        for cell in cells {
            if self.is_open(cell) {
                self.marks[cell] = mark;
            }
        }
    }

    fn is_finished(&self, ship: &Ship) -> bool {
        let is_at_corner = |cell| ship.cells().iter().any(|&own| are_diagonal(own, cell));
        let mut around = ship.cells().iter().flat_map(|cell| cell.around());
        around.all(|cell| !self.is_open(cell) || is_at_corner(cell))
    }

    /// Whether a place covers no water, and takes no more open cells from a line than it needs.
    fn has_room_for(&self, place: &Ship) -> bool {
        let taken = |line| self.open(line).into_iter().filter(|&cell| place.contains(cell)).count();
        place.cells().iter().all(|&cell| self.marks[cell] != Mark::Water)
            && self.clues.size().lines().all(|line| taken(line) <= self.need(line))
    }

    /// The choices in one line that leave the next enough, by the numbers that the step gives.
    fn ways(&self, Crowding { line, need, beside, spare }: Crowding) -> Vec<Ship> {
        assert_eq!((need, spare), (self.need(line), self.spare(beside)));
        let leaves_enough = |way: &Vec<Cell>| {
            let is_lost = |&&cell: &&Cell| way.iter().any(|&ship| are_diagonal(ship, cell));
            self.open(beside).iter().filter(is_lost).count() <= spare
        };
        self.open(line)
            .into_iter()
            .combinations(need)
            .filter(leaves_enough)
            .map(Ship::new)
            .collect()
    }

    /// Checks a step, and marks what it decides. Adds its technique to `seen`, and those within it.
    fn take(&mut self, step: &Step, seen: &mut Vec<&'static str>) {
        seen.push(step.technique());
        assert!(step.ship.iter().chain(&step.water).all(|&cell| self.is_open(cell)), "{step:?}");
        match step.refutation() {
            Some(refutation) => self.clone().refute(refutation, seen),
            None => assert!(self.bears_out(step), "{step:?} in {:?}", self.marks.glyph_rows()),
        }
        self.mark(step.ship.iter().copied(), Mark::Ship);
        self.mark(step.water.iter().copied(), Mark::Water);
    }

    fn bears_out(&self, step: &Step) -> bool {
        let is_beside = |place: &Ship, cell: Cell| {
            !place.contains(cell) && place.cells().iter().any(|own| own.is_near(cell))
        };
        let covers = |place: &Ship| step.ship.iter().all(|&cell| place.contains(cell));
        let shows =
            |place: &Ship| covers(place) && step.water.iter().all(|&cell| is_beside(place, cell));
        match &step.reason {
            Reason::FullLine(line) => self.need(*line) == 0,
            Reason::TightLine(line) => self.spare(*line) == 0,
            Reason::SpareCell(line) | Reason::SpareInStretch { line, .. } => self.spare(*line) == 1,
            Reason::Growth { places }
            | Reason::OnlyPlace { places, .. }
            | Reason::JustRoom { places, .. } => {
                !places.is_empty()
                    && places.iter().all(|place| self.has_room_for(place) && shows(place))
            }
            Reason::Pair { crowding, ways: listed } => {
                let ways = self.ways(*crowding);
                let avoids = |way: &Ship| !step.water.iter().any(|&cell| way.contains(cell));
                (listed.is_empty() || *listed == ways)
                    && ways.iter().all(covers)
                    && ways.iter().all(avoids)
            }
            Reason::Capacity { line, ways, filling, .. } => {
                let cost =
                    |way: &Ship| way.cells().iter().filter(|&&cell| self.is_open(cell)).count();
                ways.iter().all(|way| self.has_room_for(way))
                    && filling.iter().all(|way| cost(way) == self.need(*line))
                    && ways.iter().all(|way| shows(way) || (filling.contains(way) && covers(way)))
            }
            _ => true,
        }
    }

    fn refute(mut self, refutation: &Refutation, seen: &mut Vec<&'static str>) {
        match &refutation.supposed {
            Supposed::Ship(cell) => self.mark([*cell], Mark::Ship),
            Supposed::Water(cell) => self.mark([*cell], Mark::Water),
            Supposed::Place(place) => {
                self.mark(place.cells().iter().copied(), Mark::Ship);
                self.mark(place.cells().iter().flat_map(|cell| cell.around()), Mark::Water);
            }
        }
        for link in &refutation.chain {
            self.take(link, seen);
        }
        assert!(self.shows(&refutation.contradiction), "{refutation:?}");
    }

    fn shows(&self, contradiction: &Contradiction) -> bool {
        let tally = |line| self.clues.tally(line).unwrap();
        match *contradiction {
            Contradiction::Overfull { line, ship_cells } => {
                ship_cells == self.marks.ship_cells_in(line) && ship_cells > tally(line)
            }
            Contradiction::Starved { line, room } => {
                room == self.marks.ship_cells_in(line) + self.open(line).len() && room < tally(line)
            }
            Contradiction::Surplus { kind, ref ships } => {
                ships.len() > self.clues.rules.kinds[kind].count
                    && ships.iter().all(|ship| self.is_finished(ship))
            }
            Contradiction::NoPlace { missing, ref stretches, .. } => stretches.len() < missing,
            Contradiction::Pair(crowding) => self.ways(crowding).is_empty(),
            Contradiction::Capacity(ref room) => {
                (1..room.missing).contains(&room.lines.iter().map(|&(_, ships)| ships).sum())
            }
            _ => true,
        }
    }
}

#[test]
fn each_step_holds_on_the_marks_of_the_steps_before_it() {
    let nested = needs_nesting();
    let walk = explain(&nested, &only_solution(&nested), NEVER).unwrap();
    let mut explained = vec![(nested, walk)];
    for (level, count) in [(Level::Hard, 100), (Level::Expert, 40), (Level::Master, 6)] {
        for Generated { puzzle, walk, .. } in generated(Rules::classic(), level, count) {
            explained.push((puzzle.clues, walk));
        }
    }
    let mut seen = Vec::new();
    for (clues, walk) in &explained {
        let mut paper = Paper { clues, marks: clues.givens.clone() };
        for step in &walk.steps {
            paper.take(step, &mut seen);
        }
    }
    let counts = seen.into_iter().counts();
    assert!(counts.len() == 13 && counts["line-pair"] > 50, "{counts:?}");
}
