//! Turns a move into a step: plays it, and gathers what a reader needs to check it.

use itertools::Itertools;

use super::moves::{Move, Position};
use super::{Crowding, LineRoom, MOST_WAYS_LISTED, Reason, Refutation, Step, Supposed};
use crate::board::{Bits, Line, Mark, Ship};
use crate::logic::assumption::Assumption;
use crate::logic::finding::{Finding, LongShips};
use crate::logic::rule::Rule;
use crate::logic::techniques::agreement::agreement;
use crate::logic::techniques::capacity::{self, LineLoad};
use crate::logic::techniques::{growth, line_pair, only_place, spare_cell};
use crate::logic::{Clash, Engine, State};
use crate::rules::Spot;

/// The ways to fill one line of a pair are looked for only if it has at most this many open cells,
/// which give 924 choices.
const MOST_OPEN_FOR_WAYS: usize = 12;

/// A reason, and the cells that it looks at.
type Grounds<const N: usize> = (Reason, Bits<N>);

impl<const N: usize> Engine<N> {
    /// The step that a move would be in this position; `None` if it does nothing there.
    pub(super) fn step_of(&mut self, at: &Position<N>, step: &Move<N>) -> Option<Step> {
        let mut steps = Vec::new();
        // A step that ends in a clash is a step all the same.
        let _ = self.tell(&mut at.clone(), step, &mut steps);
        steps.pop()
    }

    /// As [`Engine::play`], and adds the step to `steps` if the move does anything.
    pub(super) fn tell(
        &mut self,
        at: &mut Position<N>,
        step: &Move<N>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Clash> {
        match *step {
            Move::Direct { rule, cells } => {
                let finding = self.ask_at(at, rule, cells)?.within(cells & at.state.open);
                if finding.cells().any() {
                    steps.push(self.direct_step(at, rule, finding));
                }
                self.apply(&mut at.state, finding)
            }
            Move::Refute { assumption, ref chain } => {
                let Some(refutation) = self.refutation(at, assumption, chain) else {
                    return Ok(());
                };
                steps.push(self.denial(at, assumption, Reason::Refuted(Box::new(refutation))));
                self.deny_at(at, assumption)
            }
            Move::Trial(assumption) if self.is_undecided(&at.state, assumption) => {
                steps.push(self.denial(at, assumption, Reason::Trial));
                self.deny_at(at, assumption)
            }
            Move::Trial(_) => Ok(()),
        }
    }

    fn step(&self, at: &Position<N>, (reason, focus): Grounds<N>, finding: Finding<N>) -> Step {
        Step {
            reason,
            focus: self.frame().cells(focus),
            ship: self.frame().cells(finding.ship),
            water: self.frame().cells(finding.water),
            discounted: Vec::new(),
            open: at.state.open.len(),
        }
    }

    /// The step that denies an assumption.
    fn denial(&self, at: &Position<N>, assumption: Assumption, reason: Reason) -> Step {
        let assumed = self.assumed(assumption);
        match assumption {
            Assumption::Cell { .. } => {
                let opposite = Finding { ship: assumed.water, water: assumed.ship };
                self.step(at, (reason, assumed.cells()), opposite)
            }
            Assumption::Place(_) => self.step(at, (reason, assumed.ship), Finding::NOTHING),
        }
    }

    /// `None` unless the assumption is undecided, and the chain leads from it to a clash.
    fn refutation(
        &mut self,
        before: &Position<N>,
        assumption: Assumption,
        moves: &[Move<N>],
    ) -> Option<Refutation> {
        if !self.is_undecided(&before.state, assumption) {
            return None;
        }
        let mut at = before.clone();
        let mut chain = Vec::new();
        let clash = self
            .apply(&mut at.state, self.assumed(assumption))
            .and_then(|()| moves.iter().try_for_each(|step| self.tell(&mut at, step, &mut chain)))
            .err()?;
        let supposed = match assumption {
            Assumption::Cell { index, is_ship: true } => Supposed::Ship(self.cell(index)),
            Assumption::Cell { index, is_ship: false } => Supposed::Water(self.cell(index)),
            Assumption::Place(spot) => Supposed::Place(self.masks.ship(self.masks.body_at(spot))),
        };
        let (contradiction, mut cells) = self.contradiction(&at.state, clash);
        if cells.is_empty() {
            cells = self.lost_room(before, clash);
        }
        let discounted = self.discounted_by_clash(&at, clash);
        let clash = self.frame().cells(cells);
        Some(Refutation { supposed, chain, contradiction, clash, discounted })
    }

    /// The step of a rule that has just been asked, so that the engine is fitted to the position.
    fn direct_step(&mut self, at: &Position<N>, rule: Rule, finding: Finding<N>) -> Step {
        // The grounds come first, as looking up the strikes fits the engine afresh.
        let step = self.step(at, self.grounds(&at.state, rule, finding), finding);
        let discounted = match rule {
            Rule::NoRoom => self.discounted(at, |_, body| body.meets(finding.water)),
            Rule::Growth(cell) => self.discounted(at, |_, body| body.has(cell)),
            Rule::OnlyPlace(own) => self.discounted(at, |kind, _| kind == own),
            Rule::Capacity(ships) => self.discounted(at, |kind, _| kind <= ships.shortest_kind),
            _ => Vec::new(),
        };
        Step { discounted, ..step }
    }

    /// The places that would fit if they were not struck out, among those whose kind and body
    /// `matter`. It leaves the engine fitted to no position.
    pub(super) fn discounted(
        &mut self,
        at: &Position<N>,
        matter: impl Fn(usize, Bits<N>) -> bool,
    ) -> Vec<Ship> {
        if at.struck.is_empty() {
            return Vec::new();
        }
        self.fits.ban_only(&[]);
        if self.refit_unfinished(&mut at.state.clone()).is_err() {
            return Vec::new();
        }
        let would_fit = |spot: &&Spot| self.fits.anchors[spot.form()].has(spot.anchor());
        let mut places = Vec::new();
        for &spot in at.struck.iter().filter(would_fit) {
            let body = self.masks.body_at(spot);
            if matter(self.masks.kind_at(spot), body) {
                places.push(self.masks.ship(body));
            }
        }
        places.sort();
        places
    }

    fn grounds(&self, state: &State<N>, rule: Rule, finding: Finding<N>) -> Grounds<N> {
        match rule {
            Rule::End(end) => (Reason::Piece(end.mark), self.frame().bits([end.cell])),
            Rule::Middle(cell) => (Reason::Piece(Mark::Middle), Bits::one(cell)),
            Rule::FullLine(line) => (Reason::FullLine(line), self.line(line)),
            Rule::TightLine(line) => (Reason::TightLine(line), self.line(line)),
            Rule::Diagonal(cell) => (Reason::Diagonal, self.ship_at(state, cell)),
            Rule::Longest(cell) => (Reason::Longest, self.ship_at(state, cell)),
            Rule::NoRoom => {
                let smallest = self.missing_kinds(state).last();
                let smallest = smallest.map_or(0, |kind| self.ship_size(kind));
                (Reason::NoRoom { smallest }, finding.water)
            }
            Rule::Growth(cell) => {
                let places = self.places(growth::bodies_over(self, cell));
                (Reason::Growth { places }, self.ship_at(state, cell))
            }
            Rule::OnlyPlace(kind) if state.left[kind] == 1 => {
                let places = self.places(self.bodies(kind));
                (Reason::OnlyPlace { kind, places }, union(self.bodies(kind)))
            }
            Rule::OnlyPlace(kind) => self.just_room(kind, finding),
            Rule::SpareCell(line) => (Reason::SpareCell(line), self.line(line)),
            Rule::SpareInStretch(line) => {
                let stretch = spare_cell::stretch_with_spare(self, state, line, finding.ship);
                let stretch = self.masks.ship(stretch.unwrap_or(Bits::EMPTY));
                (Reason::SpareInStretch { line, stretch }, self.line(line))
            }
            Rule::Pair { line, beside } => self.pair(state, line, beside),
            Rule::Capacity(ships) => self.capacity(state, ships, finding),
            Rule::Variant(rule) => {
                let (reason, focus) = self.variant_grounds(state, rule, finding);
                (Reason::Variant(reason), focus)
            }
        }
    }

    /// These sets of cells, in reading order.
    pub(super) fn places(&self, bodies: impl IntoIterator<Item = Bits<N>>) -> Vec<Ship> {
        bodies.into_iter().map(|body| self.masks.ship(body)).sorted().collect()
    }

    /// The cells within which each ship of a kind lies, for as many as there is room for.
    pub(super) fn stretches(&self, kind: usize) -> Vec<Ship> {
        self.places(only_place::stretches(self, kind).map(union))
    }

    fn just_room(&self, kind: usize, finding: Finding<N>) -> Grounds<N> {
        let shows_it = |bodies: &Vec<Bits<N>>| {
            agreement(self.frame(), bodies.iter().copied())
                .is_some_and(|agreed| agreed.includes(finding))
        };
        let bodies = only_place::stretches(self, kind).find(shows_it).unwrap_or_default();
        let focus = union(bodies.iter().copied());
        let stretches = self.stretches(kind);
        let places = self.places(bodies);
        (Reason::JustRoom { kind, stretches, places }, focus)
    }

    fn pair(&self, state: &State<N>, line: Line, beside: Line) -> Grounds<N> {
        let mut ways = Vec::new();
        if (self.line(line) & state.open).len() <= MOST_OPEN_FOR_WAYS {
            ways.extend(line_pair::ways(self, state, line, beside).take(MOST_WAYS_LISTED + 1));
        }
        if ways.len() > MOST_WAYS_LISTED {
            ways.clear();
        }
        let reason =
            Reason::Pair { crowding: crowding(state, line, beside), ways: self.places(ways) };
        (reason, self.line(line) | self.line(beside))
    }

    fn capacity(&self, state: &State<N>, ships: LongShips, finding: Finding<N>) -> Grounds<N> {
        let loads = capacity::loads(self, state, ships).unwrap_or_default();
        let shows_it = |load: &&LineLoad<N>| load.agreement(self, state).includes(finding);
        let Some(load) = loads.iter().find(shows_it) else {
            unreachable!("the finding is the agreement of one of these loads");
        };
        let ways = self.places(load.ways.iter().copied());
        let mut filling = Vec::new();
        let rests_on_tally = |&way| (finding.water - self.frame().grow(way)).any();
        if load.ways.iter().any(rests_on_tally) {
            let cells = |way: &Ship| self.frame().bits(way.cells().iter().copied());
            filling.extend(ways.iter().filter(|way| load.is_filled_by(state, cells(way))).cloned());
        }
        let room = self.line_room(state, ships, &loads);
        let reason = Reason::Capacity { room, line: load.line, ways, filling };
        (reason, cells_of_loads(&loads))
    }

    pub(super) fn line_room(
        &self,
        state: &State<N>,
        ships: LongShips,
        loads: &[LineLoad<N>],
    ) -> LineRoom {
        LineRoom {
            shortest: self.ship_size(ships.shortest_kind),
            missing: ships.count(state),
            lines: loads.iter().map(|load| (load.line, load.ships)).collect(),
        }
    }
}

pub(super) fn crowding<const N: usize>(state: &State<N>, line: Line, beside: Line) -> Crowding {
    Crowding { line, need: state.need(line) as usize, beside, spare: state.spare(beside) as usize }
}

/// The cells that a long ship could cover in these lines.
pub(super) fn cells_of_loads<const N: usize>(loads: &[LineLoad<N>]) -> Bits<N> {
    union(loads.iter().flat_map(|load| load.ways.iter().copied()))
}

pub(super) fn union<const N: usize>(sets: impl IntoIterator<Item = Bits<N>>) -> Bits<N> {
    sets.into_iter().fold(Bits::EMPTY, |all, set| all | set)
}
