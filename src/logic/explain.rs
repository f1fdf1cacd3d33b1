//! A solution in small steps, always taking the simplest one there is.

use super::deduce::refuted_by;
use super::finding::{Finding, Found, Grain};
use super::techniques::supposition::Suppositions;
use super::techniques::{
    cases, diagonal, growth, line_pair, lines, longest, no_room, only_place, piece,
};
use super::{Clash, Engine, Level, Reason, State};
use crate::board::{Bits, Cell, Fleet, Grid, Mark, with_width};
use crate::error::{Error, Result, message};
use crate::limits::Deadline;
use crate::rules::Clues;

/// How many refuted suppositions are compared, to show the one with the shortest chain.
const COMPARED: usize = 12;

/// One deduction: what it looked at, and what it decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub reason: Reason,
    pub focus: Vec<Cell>,
    pub ship: Vec<Cell>,
    pub water: Vec<Cell>,
    /// For a supposition: the steps that follow from it, and the clash in which they end.
    pub refutation: Option<(Vec<Step>, Clash)>,
}

/// Steps that together decide every open cell of a puzzle whose only solution is `solution`.
pub(crate) fn explain(clues: &Clues, solution: &Fleet, deadline: Deadline) -> Result<Vec<Step>> {
    steps(clues, &clues.givens, solution, usize::MAX, deadline)
}

/// The next step from a pupil's marks, all of which agree with `solution`; `None` if all is done.
pub(crate) fn next_step(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    deadline: Deadline,
) -> Result<Option<Step>> {
    Ok(steps(clues, marks, solution, 1, deadline)?.pop())
}

fn steps(
    clues: &Clues,
    marks: &Grid<Mark>,
    solution: &Fleet,
    most: usize,
    deadline: Deadline,
) -> Result<Vec<Step>> {
    let unsound = |clash| {
        Error::undecided(message!("error-bug-unsound-deduction", clash = format!("{clash:?}")))
    };
    with_width!(clues.size().bits(), N => {
        let mut engine = Engine::<N>::new(&clues.rules);
        let mut state = engine.load(clues).map_err(unsound)?;
        let truth = engine.frame().bits(solution.cells());
        let marked = engine.frame().bits(marks.cells_where(|&mark| mark != Mark::Unknown)) & state.open;
        engine.decide(&mut state, marked & truth, marked - truth).map_err(unsound)?;
        let mut steps = Vec::new();
        while !state.is_solved() && steps.len() < most {
            let found = engine.simplest(&mut state, Level::Master, true, deadline).map_err(unsound)?;
            deadline.check()?;
            let finding = found.unwrap_or_else(|| engine.trial(&mut state, truth));
            steps.push(engine.step(&state, &finding));
            engine.apply(&mut state, &finding).map_err(unsound)?;
        }
        Ok(steps)
    })
}

impl<const N: usize> Engine<N> {
    /// The simplest step up to `level`. Among suppositions, `shortest` looks for a short chain.
    pub(super) fn simplest(
        &mut self,
        state: &mut State<N>,
        level: Level,
        shortest: bool,
        deadline: Deadline,
    ) -> Found<N> {
        for by in [Level::Easy, Level::Medium, Level::Master] {
            let direct = self.direct_step(state, by.max(Level::Medium).min(level))?;
            if direct.is_some() || level < refuted_by(by) {
                return Ok(direct);
            }
            if by == Level::Master
                && let Some(finding) = cases::find(self, state)?
            {
                return Ok(Some(finding));
            }
            let mut suppositions = Suppositions::new(state, by);
            let refuted = std::iter::from_fn(|| suppositions.find(self, state, deadline));
            let refuted: Vec<Finding<N>> =
                refuted.take(if shortest { COMPARED } else { 1 }).collect();
            let length = |finding: &Finding<N>| {
                self.refutation(state, finding).map(|(chain, _)| chain.len())
            };
            if let Some(finding) = if shortest {
                refuted.into_iter().min_by_key(length)
            } else {
                refuted.first().copied()
            } {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// The simplest step up to `level` that supposes nothing.
    fn direct_step(&mut self, state: &mut State<N>, level: Level) -> Found<N> {
        let first = |engine: &Self,
                     state: &State<N>,
                     techniques: &[fn(&Self, &State<N>, Grain) -> Found<N>]| {
            // Every technique is asked, so that a clash shows as soon as it can.
            techniques
                .iter()
                .try_fold(None, |found, find| Ok(found.or(find(engine, state, Grain::Step)?)))
        };
        let easy = first(
            self,
            state,
            &[piece::find_ends, lines::find, diagonal::find, piece::find_middles, longest::find],
        )?;
        if easy.is_some() || level == Level::Easy {
            return Ok(easy);
        }
        self.refit(state)?;
        match first(self, state, &[only_place::find, growth::find, no_room::find])? {
            None if level >= Level::Master => line_pair::find(self, state, Grain::Step),
            medium => Ok(medium),
        }
    }

    /// Takes a cell from the solution: one of the biggest ship that is not yet fully marked.
    fn trial(&self, state: &mut State<N>, truth: Bits<N>) -> Finding<N> {
        let unmarked =
            self.frame().clumps(truth).filter(|ship| ship.meets(state.open)).max_by_key(Bits::len);
        let cell = (unmarked.unwrap_or(state.open) & state.open).first_only();
        Finding { reason: Reason::Trial, focus: cell, ship: cell & truth, water: cell - truth }
    }

    fn step(&mut self, state: &State<N>, finding: &Finding<N>) -> Step {
        let refutation = self.refutation(state, finding);
        let cells = |bits| self.frame().cells(bits);
        Step {
            reason: finding.reason,
            focus: cells(finding.focus),
            ship: cells(finding.ship),
            water: cells(finding.water),
            refutation,
        }
    }

    /// For a supposition, the steps that lead from it to a clash, less those that play no part.
    fn refutation(&mut self, state: &State<N>, finding: &Finding<N>) -> Option<(Vec<Step>, Clash)> {
        let Reason::Suppose { is_ship, by, .. } = finding.reason else { return None };
        let (mut trial, mut chain) = (*state, Vec::new());
        let mut outcome = self.suppose(&mut trial, finding.focus, is_ship);
        while outcome.is_ok() {
            outcome = match self.direct_step(&mut trial, by) {
                Ok(found) => {
                    let link = found?;
                    chain.push((link, self.grounds(&trial, &link)));
                    self.apply(&mut trial, &link)
                }
                Err(clash) => Err(clash),
            };
        }
        let clash = outcome.err()?;
        let mut needed = self.grounds_of_clash(&trial, clash);
        let mut kept = Vec::new();
        for (link, grounds) in chain.into_iter().rev() {
            if (link.ship | link.water).meets(needed) {
                kept.push(self.step(
                    state,
                    &Finding { ship: link.ship & needed, water: link.water & needed, ..link },
                ));
                needed |= grounds;
            }
        }
        kept.reverse();
        Some((kept, clash))
    }

    /// The cells whose values a finding rests on.
    fn grounds(&self, state: &State<N>, finding: &Finding<N>) -> Bits<N> {
        match finding.reason {
            Reason::FullLine(_) | Reason::Diagonal | Reason::Longest => finding.focus & state.ship,
            Reason::TightLine(_) => finding.focus - state.ship - state.open,
            Reason::Piece(_) => self.frame().grow_sideways(finding.focus) - state.open,
            Reason::Pair(_) => finding.focus - state.open,
            _ => self.frame().all - state.open,
        }
    }

    fn grounds_of_clash(&self, state: &State<N>, clash: Clash) -> Bits<N> {
        let (frame, at) = (self.frame(), |cell| self.frame().bits([cell]));
        match clash {
            Clash::Overfull(line) => self.line(line) & state.ship,
            Clash::Starved(line) => self.line(line) - state.ship,
            Clash::Touching(cell) => (frame.diagonals(at(cell)) | at(cell)) & state.ship,
            Clash::Piece(cell) => frame.grow(at(cell)),
            Clash::TooLong(cell) => frame.clump(at(cell), state.ship),
            _ => frame.all,
        }
    }
}
