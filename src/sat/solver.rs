//! Questions to the SAT solver, under a limit of time or of work.

use std::io;
use std::rc::Rc;

use itertools::Itertools;
use varisat::config::SolverConfigUpdate;
use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

use super::cnf::{STEPS_PER_CLOCK, constant};
use super::encode::Encoding;
use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Fact, Placement, Placements, Rules};

// The four settings below depart from varisat's own. Changing any of them changes which model
// varisat finds, and so the fleets that are drawn on crowded boards.

/// How slowly a variable's part in past conflicts is forgotten. This is more than varisat's 0.95,
/// so the search stays with the same variables for longer.
const ACTIVITY_DECAY: f32 = 0.98;
/// The conflicts in one unit of the restart schedule. This is half of varisat's 128, so a bad start
/// is given up sooner.
const RESTART_CONFLICTS: u64 = 64;
/// The conflicts between two clear-outs of the least useful learnt clauses. This is a fifth of
/// varisat's 15,000, so propagation is quicker, and more has to be learnt twice.
const LOCAL_CLEAR_OUT_CONFLICTS: u64 = 3000;
/// The same for the middling learnt clauses, where varisat has 10,000.
const MID_CLEAR_OUT_CONFLICTS: u64 = 2000;

/// The bytes of proof that may still be written, shared between a [`Sat`] and its [`Brake`].
type WorkLeft = Rc<std::cell::Cell<u64>>;

/// Stops varisat, which has no way to be interrupted but gives up when its proof cannot be written.
/// The length of the proof is also a measure of work that does not depend on the machine's speed.
struct Brake {
    deadline: Deadline,
    work_left: WorkLeft,
}

impl io::Write for Brake {
    fn write(&mut self, proof: &[u8]) -> io::Result<usize> {
        let work_left = self.work_left.get().saturating_sub(proof.len() as u64);
        self.work_left.set(work_left);
        if work_left == 0 || self.deadline.passed() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(proof.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The value that a deduction gives to one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub cell: Cell,
    pub is_ship: bool,
}

/// Turns some facts on, for [`Sat::conflict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switch(Lit);

/// The fleets that meet some facts. Once a call has run out of time, every later one fails too.
pub(crate) struct Sat<'r> {
    encoding: Encoding<'r>,
    solver: Solver<'static>,
    work_left: WorkLeft,
    deadline: Deadline,
    /// Whether the brake has been applied, or clauses left out, after which varisat cannot go on.
    stopped: bool,
}

impl<'r> Sat<'r> {
    pub fn new(rules: &'r Rules, facts: &[Fact], deadline: Deadline) -> Self {
        Self::with_placements(Placements::new(rules), facts, &|_| true, deadline)
    }

    /// As [`Sat::new`], where ships may lie only as `allowed` says.
    pub fn with_placements(
        placements: Placements<'r>,
        facts: &[Fact],
        allowed: &dyn Fn(Placement) -> bool,
        deadline: Deadline,
    ) -> Self {
        Self::of(Encoding::new(placements, facts, allowed, deadline), Some(u64::MAX), deadline)
    }

    /// The sets of cells that meet the facts, as far as that can be said without ships. All fleets
    /// are among them, so what is proved of them holds for the fleets too. [`Sat::add_ships`] makes it
    /// the whole model, without the placements that what was proved by then rules out.
    ///
    /// It gives up after `work` bytes of proof. With `None`, nothing stops it, not even the deadline,
    /// and it saves the sixth of its time that goes to writing the proof.
    pub fn of_cells(
        rules: &'r Rules,
        facts: &[Fact],
        work: Option<u64>,
        deadline: Deadline,
    ) -> Self {
        Self::of(Encoding::of_cells(Placements::new(rules), facts, deadline), work, deadline)
    }

    /// Counts the biggest kind of ship that a [`Sat::of_cells`] of these facts does not count yet.
    pub fn add_next_kind(&mut self, facts: &[Fact]) {
        self.encoding.add_next_kind(facts, &|_| true);
    }

    /// Completes a [`Sat::of_cells`] of these facts.
    pub fn add_ships(&mut self, facts: &[Fact]) {
        self.encoding.add_ships(facts, &|_| true);
    }

    fn of(encoding: Encoding<'r>, work: Option<u64>, deadline: Deadline) -> Self {
        let work_left = WorkLeft::new(work.unwrap_or(u64::MAX).into());
        let mut solver = tuned_solver();
        if work.is_some() {
            // The DRAT formats panic when a clause is added after a solve.
            let brake = Brake { deadline, work_left: work_left.clone() };
            solver.write_proof(brake, ProofFormat::Varisat);
        }
        Self { encoding, solver, work_left, deadline, stopped: false }
    }

    /// Gives up after about this many bytes of proof, as if time had run out.
    pub fn with_work_limit(self, bytes: u64) -> Self {
        self.work_left.set(bytes);
        self
    }

    /// Hands the solver the clauses added since the last call, and asks it.
    fn satisfiable(&mut self, assumptions: &[Lit]) -> Result<bool> {
        if self.stopped || self.encoding.cnf.is_cut_short {
            return Err(out_of_time());
        }
        let clauses = std::mem::take(&mut self.encoding.cnf.formula);
        for (clause, number) in clauses.iter().zip(1_usize..) {
            self.solver.add_clause(clause);
            if number.is_multiple_of(STEPS_PER_CLOCK) && self.deadline.passed() {
                self.stopped = true;
                return Err(out_of_time());
            }
        }
        self.solver.assume(assumptions);
        let outcome = self.solver.solve();
        self.stopped = outcome.is_err();
        outcome.map_err(|_| out_of_time())
    }

    /// Whether the clauses so far cannot hold.
    pub fn is_refuted(&mut self) -> Result<bool> {
        Ok(!self.satisfiable(&[])?)
    }

    /// Some fleet that meets the facts, without its mines.
    pub fn fleet(&mut self) -> Result<Option<Fleet>> {
        if !self.satisfiable(&[])? {
            return Ok(None);
        }
        Ok(self.solver.model().map(|model| self.encoding.fleet(&model)))
    }

    /// Rules out every fleet that covers exactly the cells of this one.
    pub fn exclude(&mut self, fleet: &Fleet) {
        let Encoding { cnf, cells, .. } = &mut self.encoding;
        cnf.clause(fleet.cells().map(|cell| !cells[cell]));
    }

    /// Whether all the claims follow from the clauses so far. If so, they are kept as known, which makes later
    /// questions easier.
    pub fn prove(&mut self, claims: &[Claim]) -> Result<bool> {
        let Encoding { cnf, cells, .. } = &mut self.encoding;
        let denial =
            |claim: &Claim| if claim.is_ship { !cells[claim.cell] } else { cells[claim.cell] };
        let mut denials = claims.iter().map(denial).collect_vec();
        denials.retain(|&lit| lit != constant(false));
        if denials.is_empty() {
            return Ok(true);
        }
        let one_is_false = cnf.any(&denials);
        if self.satisfiable(&[one_is_false])? {
            return Ok(false);
        }
        for claim in claims {
            self.encoding.settle(claim.cell, claim.is_ship);
        }
        Ok(true)
    }

    /// Adds facts that count only where their switch is on.
    pub fn switch(&mut self, facts: &[Fact]) -> Switch {
        let guard = self.encoding.cnf.fresh();
        for fact in facts {
            self.encoding.require(guard, fact);
        }
        Switch(guard)
    }

    /// Some of these switches that no fleet can have on together; `None` if one fleet meets all.
    pub fn conflict(&mut self, on: &[Switch]) -> Result<Option<Vec<Switch>>> {
        let assumptions: Vec<Lit> = on.iter().map(|switch| switch.0).collect();
        if self.satisfiable(&assumptions)? {
            return Ok(None);
        }
        let core = self.solver.failed_core().unwrap_or(&assumptions);
        Ok(Some(on.iter().copied().filter(|switch| core.contains(&switch.0)).collect()))
    }
}

fn tuned_solver() -> Solver<'static> {
    let mut tuning = SolverConfigUpdate::new();
    tuning.vsids_decay = Some(ACTIVITY_DECAY);
    tuning.luby_restart_interval_scale = Some(RESTART_CONFLICTS);
    tuning.reduce_locals_interval = Some(LOCAL_CLEAR_OUT_CONFLICTS);
    tuning.reduce_mids_interval = Some(MID_CLEAR_OUT_CONFLICTS);
    let mut solver = Solver::new();
    solver.config(&tuning).expect("the values are within varisat's ranges");
    solver
}
