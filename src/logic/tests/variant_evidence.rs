//! What each step of a variant's own technique says, held against a grid on which only the steps so
//! far are marked. It uses no part of the engine.

use itertools::{Itertools, iproduct};

use crate::board::{Cell, Grid, Mark, Ship};
use crate::logic::{
    Contradiction, Level, OpenSum, Reason, Refutation, Step, SumOf, Supposed, VariantContradiction,
    VariantReason,
};
use crate::puzzle::Generated;
use crate::rules::{Clues, Rules, Variant};
use crate::testing::generated_as;

#[derive(Clone)]
struct Paper<'a> {
    clues: &'a Clues,
    marks: Grid<Mark>,
}

/// Whether a choice of cells takes the ship cells of a step, and none of its water.
fn agrees_with(step: &Step, way: &Ship) -> bool {
    step.ship.iter().all(|&cell| way.contains(cell))
        && !step.water.iter().any(|&cell| way.contains(cell))
}

impl Paper<'_> {
    fn cells(&self, of: SumOf, test: fn(Mark) -> bool) -> Vec<Cell> {
        let size = self.clues.size();
        let cells = match of {
            SumOf::Line(line) => line.cells(size).collect_vec(),
            SumOf::Number(cell) => size.around(cell).collect(),
        };
        cells.into_iter().filter(|&cell| test(self.marks[cell])).collect()
    }

    fn open(&self, of: SumOf) -> Vec<Cell> {
        self.cells(of, |mark| mark == Mark::Unknown)
    }

    fn weigh(&self, cells: &[Cell]) -> usize {
        cells.iter().map(|&cell| self.clues.backdrop().weight(cell)).sum()
    }

    fn made(&self, of: SumOf) -> usize {
        self.weigh(&self.cells(of, Mark::is_ship))
    }

    fn total(&self, of: SumOf) -> usize {
        match of {
            SumOf::Line(line) => self.clues.tally(line).unwrap(),
            SumOf::Number(cell) => self.clues.backdrop().number(cell).unwrap(),
        }
    }

    /// Every choice of open cells that makes a sum, once the step's own figures are checked.
    fn ways(&self, sum: OpenSum) -> Vec<Ship> {
        let open = self.open(sum.of);
        assert_eq!(self.made(sum.of) + sum.need, self.total(sum.of));
        assert_eq!((self.weigh(&open), open.len()), (sum.need + sum.spare, sum.open));
        let ways = open.into_iter().powerset().filter(|way| self.weigh(way) == sum.need);
        ways.map(Ship::new).sorted().collect()
    }

    /// Those in which no two cells meet at a corner. In a line, that is all of them.
    fn ways_apart(&self, sum: OpenSum) -> Vec<Ship> {
        let are_diagonal = |(a, b): (&Cell, &Cell)| a.is_near(*b) && a != b && !a.shares_side(*b);
        let mut ways = self.ways(sum);
        ways.retain(|way| !iproduct!(way.cells(), way.cells()).any(are_diagonal));
        ways
    }

    /// The ways for a number that give another no more than it needs.
    fn ways_beside(&self, sum: OpenSum, other: SumOf) -> Vec<Ship> {
        let shared =
            |way: &Ship| self.open(other).iter().filter(|&&cell| way.contains(cell)).count();
        let mut ways = self.ways(sum);
        ways.retain(|way| self.made(other) + shared(way) <= self.total(other));
        ways
    }

    /// The whole ships of a kind that cross no water, and have no ship cell just past an end.
    fn whole_ships(&self, kind: usize) -> Vec<Ship> {
        let is_clear = |ship: &Ship| {
            let is_in_line = |cell: Cell| {
                let own = ship.cells().iter();
                own.clone().all(|own| own.row == cell.row)
                    || own.clone().all(|own| own.col == cell.col)
            };
            let near = ship.cells().iter().flat_map(|&cell| self.clues.size().around(cell));
            let mut past_ends = near.filter(|&cell| !ship.contains(cell) && is_in_line(cell));
            ship.cells().iter().all(|&cell| self.marks[cell] != Mark::Water)
                && !past_ends.any(|cell| self.marks[cell].is_ship())
        };
        self.clues.whole_ships(kind).into_iter().filter(is_clear).sorted().collect()
    }

    fn whole_ships_over(&self, cell: Cell) -> Vec<Ship> {
        let all = (0..self.clues.rules.kinds.len()).flat_map(|kind| self.whole_ships(kind));
        all.filter(|ship| ship.contains(cell)).sorted().collect()
    }

    fn bears_out(&self, reason: &VariantReason, step: &Step) -> bool {
        let all_agree =
            |ways: &[Ship]| !ways.is_empty() && ways.iter().all(|way| agrees_with(step, way));
        let weight = |&cell: &Cell| self.weigh(&[cell]);
        match *reason {
            VariantReason::Full(of) => self.made(of) == self.total(of) && step.ship.is_empty(),
            VariantReason::Tight(sum) => sum.spare == 0 && all_agree(&self.ways(sum)),
            VariantReason::BigDigit(sum) => step.water.iter().all(|cell| weight(cell) > sum.need),
            VariantReason::NeededDigit(sum) => {
                step.ship.iter().all(|cell| weight(cell) > sum.spare)
            }
            VariantReason::Ways { sum, ways: ref listed } => {
                let ways = self.ways_apart(sum);
                all_agree(&ways) && (listed.is_empty() || *listed == ways)
            }
            VariantReason::NumberPair { first, second, .. } => {
                let fills_second = |way: &Ship| {
                    let shared =
                        self.open(second.of).into_iter().filter(|&cell| way.contains(cell));
                    shared.count() == second.need
                };
                let ways = self.ways_beside(first, second.of);
                all_agree(&ways) && ways.iter().all(fills_second)
            }
            VariantReason::AllFound => {
                self.marks.ship_cells().len() == self.clues.rules.cell_count()
            }
            VariantReason::WholeShip { ref places } => {
                all_agree(places)
                    && step.focus.iter().any(|&cell| self.whole_ships_over(cell) == *places)
            }
            VariantReason::StrayPiece(_) => {
                step.water.iter().all(|&cell| self.whole_ships_over(cell).is_empty())
            }
            VariantReason::JustEnough { kind, ref places } => {
                *places == self.whole_ships(kind)
                    && places.len() == self.clues.rules.kinds[kind].count
            }
        }
    }

    fn shows(&self, contradiction: &VariantContradiction, cells: &[Cell]) -> bool {
        match *contradiction {
            VariantContradiction::Passed { of, made } => {
                made == self.made(of) && made > self.total(of)
            }
            VariantContradiction::Short { of, most } => {
                most == self.made(of) + self.weigh(&self.open(of)) && most < self.total(of)
            }
            VariantContradiction::NoWay(sum) => self.ways_apart(sum).is_empty(),
            VariantContradiction::NumberPair { first, second } => {
                self.ways_beside(first, second).is_empty()
            }
            VariantContradiction::TooManyCells(count) => {
                count == self.marks.ship_cells().len() && count > self.clues.rules.cell_count()
            }
            VariantContradiction::StrayPiece => {
                self.marks[cells[0]].is_ship() && self.whole_ships_over(cells[0]).is_empty()
            }
            VariantContradiction::WouldTouch { ref places, cells: ref touched } => {
                let touches = |place: &Ship| {
                    let mut pairs = iproduct!(place.cells(), touched);
                    pairs.any(|(own, &other)| own.shares_side(other) && !place.contains(other))
                };
                cells.iter().all(|&cell| self.marks[cell].is_ship())
                    && cells.iter().any(|&cell| self.whole_ships_over(cell).is_empty())
                    && places.iter().all(touches)
            }
            VariantContradiction::FewWholeShips { kind, ref places } => {
                *places == self.whole_ships(kind)
                    && places.len() < self.clues.rules.kinds[kind].count
            }
        }
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        for cell in cells {
            if self.marks.get(cell) == Some(&Mark::Unknown) {
                self.marks[cell] = mark;
            }
        }
    }

    /// Checks a step, and marks what it decides. Adds its technique to `seen`, and those within it.
    fn take(&mut self, step: &Step, seen: &mut Vec<&'static str>) {
        match &step.reason {
            Reason::Refuted(refutation) => self.clone().refute(refutation, seen),
            Reason::Variant(reason) => {
                assert!(self.bears_out(reason, step), "{step:?} in {:?}", self.marks.glyph_rows());
                seen.push(step.technique());
            }
            _ => {}
        }
        self.mark(step.ship.iter().copied(), Mark::Ship);
        self.mark(step.water.iter().copied(), Mark::Water);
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
        if let Contradiction::Variant(contradiction) = &refutation.contradiction {
            assert!(self.shows(contradiction, &refutation.clash), "{refutation:?}");
        }
    }
}

#[test]
fn each_step_of_a_variant_holds_on_the_marks_of_the_steps_before_it() {
    let mut seen = Vec::new();
    for (&variant, level) in iproduct!(&Variant::ALL[1..], Level::MIXED) {
        for Generated { puzzle, walk, .. } in generated_as(variant, Rules::classic(), level, 15) {
            let mut paper = Paper { clues: &puzzle.clues, marks: puzzle.clues.givens.clone() };
            for step in &walk.steps {
                paper.take(step, &mut seen);
            }
        }
    }
    let counts = seen.into_iter().counts();
    assert!(counts.len() == 13 && counts.values().all(|&count| count > 10), "{counts:?}");
}
