//! A search for when deduction is stuck: lay a ship at one of its places, or ban it from there.
//!
//! The quick search solves the usual puzzle. The plain one, which goes depth first on the biggest ship,
//! solves most others. The rest get a guide, whose every step costs far more but is far better chosen.

mod guide;
mod guided;
mod nearby;
mod quick;

use std::mem;

use super::assumption::Assumption;
use super::{Clash, Engine, Level, State};
use crate::board::{Bits, Fleet, with_width};
use crate::limits::Deadline;
use crate::rules::{Clues, Spot, Variant};

/// The placements that the quick search may try, which takes about a millisecond. Very hard 10×10
/// puzzles need a few hundred. With 100,000, crowded boards of 12×12 to 15×15 take a quarter longer.
const QUICK_BUDGET: usize = 10_000;
/// The placements that plain search may try before the guide takes over. With more, fewer puzzles
/// need the guide, and those that do wait longer for it.
const PLAIN_BUDGET: usize = 2500;
/// The placements that a plain search may try in place of a guess. They take about as long as it does.
const SHORT_BUDGET: usize = 30;

/// The puzzle's solutions, up to `most`; `None` if time ran out first, or the guide's `budget` of
/// cells and placements weighed.
pub(crate) fn search(
    clues: &Clues,
    most: usize,
    budget: usize,
    deadline: Deadline,
) -> Option<Vec<Fleet>> {
    // The guide goes by classic tallies. Without them SAT is the better next step.
    let guided = if clues.variant() == Variant::Classic { budget } else { 0 };
    let budgets = Budgets { quick: QUICK_BUDGET, plain: PLAIN_BUDGET, guided, short: SHORT_BUDGET };
    search_with(clues, most, budgets, deadline)
}

/// The work that each stage of the search may do.
#[derive(Clone, Copy)]
pub(super) struct Budgets {
    /// In placements tried.
    pub quick: usize,
    /// In placements tried.
    pub plain: usize,
    /// In cells and placements weighed.
    pub guided: usize,
    /// For each plain search that the guided one tries on its way, in placements tried.
    pub short: usize,
}

pub(super) fn search_with(
    clues: &Clues,
    most: usize,
    mut budgets: Budgets,
    deadline: Deadline,
) -> Option<Vec<Fleet>> {
    if budgets.quick > 0 && quick::suits(clues) {
        match quick::solutions(clues, most, budgets.quick) {
            Ok(found) => return Some(found),
            // The plain search would seldom do better, so the guide comes next.
            Err(GaveUp) => budgets.plain = 0,
        }
    }
    with_width!(clues.size().bits(), N => Search::<N>::run(clues, most, budgets, deadline).ok())
}

impl<const N: usize> Engine<N> {
    /// Whether a short search finds two solutions of a state to which the hard direct techniques
    /// have just been applied. It leaves no place struck out.
    pub fn finds_two_solutions(&mut self, state: State<N>, deadline: Deadline) -> bool {
        let mut search =
            Search { engine: self, found: Vec::new(), most: 2, budget: PLAIN_BUDGET, deadline };
        let has_two = search.plain(state).is_ok() && search.has_enough();
        self.fits.ban_only(&[]);
        has_two
    }
}

/// The techniques that follow each ship of the plain search. Digital needs the hard ones, as only they
/// go through the sum of a line with many open digits.
fn plain_level<const N: usize>(engine: &Engine<N>) -> Level {
    if engine.variant == Variant::Digital { Level::Hard } else { Level::Medium }
}

/// The budget or the time has run out.
struct GaveUp;

/// One search, and what it has found so far.
struct Search<'e, const N: usize> {
    engine: &'e mut Engine<N>,
    /// The ship cells of each solution.
    found: Vec<Bits<N>>,
    /// How many solutions are enough.
    most: usize,
    /// What is left of the budget of the present stage.
    budget: usize,
    deadline: Deadline,
}

impl<const N: usize> Search<'_, N> {
    fn run(
        clues: &Clues,
        most: usize,
        budgets: Budgets,
        deadline: Deadline,
    ) -> Result<Vec<Fleet>, GaveUp> {
        let engine = &mut Engine::<N>::new(&clues.rules);
        let Ok(mut state) = engine.load(clues) else { return Ok(Vec::new()) };
        if engine.deduce_directly(&mut state, plain_level(engine)).is_err() {
            return Ok(Vec::new());
        }
        let mut search =
            Search { engine, found: Vec::new(), most, budget: budgets.plain, deadline };
        if search.plain(state).is_err() {
            search.budget = budgets.guided;
            search.guided(state, budgets.short)?;
        }
        Ok(search.found.iter().map(|&cells| search.fleet(cells)).collect())
    }

    fn fleet(&self, cells: Bits<N>) -> Fleet {
        let frame = self.engine.frame();
        let ships = frame.clumps(cells).map(|body| self.engine.masks.ship(body));
        Fleet::new(frame.size, ships.collect(), Vec::new())
    }

    fn spend(&mut self, work: usize) -> Result<(), GaveUp> {
        self.budget = self.budget.checked_sub(work).ok_or(GaveUp)?;
        // On the smallest boards a plain step costs little more than reading the clock.
        let is_tiny = N == 2 && work == 1;
        if !is_tiny && self.deadline.passed() {
            return Err(GaveUp);
        }
        Ok(())
    }

    fn has_enough(&self) -> bool {
        self.found.len() >= self.most
    }

    fn note_solution(&mut self, state: &State<N>) {
        if !self.found.contains(&state.ship) {
            self.found.push(state.ship);
        }
    }

    /// Lays a ship, and follows it by the techniques up to `level`.
    fn lay(&mut self, state: &mut State<N>, spot: Spot, level: Level) -> Result<(), Clash> {
        self.engine.apply(state, self.engine.assumed(Assumption::Place(spot)))?;
        self.engine.follow(state, level)
    }

    /// Explores a state to which the techniques of [`plain_level`] have just been applied.
    fn plain(&mut self, state: State<N>) -> Result<(), GaveUp> {
        if state.is_solved() {
            self.note_solution(&state);
            return Ok(());
        }
        let kind = state.left.iter().position(|&left| left > 0).ok_or(GaveUp)?;
        let mut spots: Vec<Spot> = self.engine.spots(kind).collect();
        // The last few places cannot hold all the ships of the kind.
        spots.truncate((spots.len() + 1).saturating_sub(state.left[kind].into()));
        for &spot in &spots {
            if self.has_enough() {
                break;
            }
            self.spend(1)?;
            let mut case = state;
            if self.lay(&mut case, spot, plain_level(self.engine)).is_ok() {
                self.plain(case)?;
            }
            self.engine.fits.ban(spot);
        }
        for spot in spots {
            self.engine.fits.lift_ban(spot);
        }
        Ok(())
    }

    /// Whether a plain search with a budget of its own finishes a state that the engine is fitted to.
    /// The engine is left as it was.
    fn settles_within(&mut self, budget: usize, state: State<N>) -> bool {
        let outer_budget = mem::replace(&mut self.budget, budget);
        let anchors = self.engine.fits.anchors.clone();
        let banned = self.engine.fits.banned.clone();
        let is_settled = self.plain(state).is_ok();
        self.engine.fits.anchors = anchors;
        self.engine.fits.banned = banned;
        self.budget = outer_budget;
        is_settled
    }
}
