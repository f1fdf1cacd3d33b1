//! Questions to the SAT solver, under a limit of time or of work.

use std::cell::Cell as Shared;
use std::io;
use std::rc::Rc;

use varisat::config::SolverConfigUpdate;
use varisat::{Lit, ProofFormat, Solver};

use super::encode::Encoding;
use crate::board::{Cell, Fleet};
use crate::error::Result;
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Fact, Placement, Placements, Rules};

/// Stops varisat, which has no way to be interrupted but gives up when its proof cannot be written.
/// The length of the proof is also a measure of work that is the same on every machine.
struct Brake {
    deadline: Deadline,
    work_left: Rc<Shared<usize>>,
}

impl io::Write for Brake {
    fn write(&mut self, proof: &[u8]) -> io::Result<usize> {
        self.work_left.set(self.work_left.get().saturating_sub(proof.len()));
        if self.work_left.get() == 0 || self.deadline.passed() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(proof.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Turns one fact on, for [`Sat::conflict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switch(Lit);

/// The fleets that meet some facts. Once a call has run out of time, every later one fails too.
pub(crate) struct Sat<'r> {
    encoding: Encoding<'r>,
    solver: Solver<'static>,
    work_left: Rc<Shared<usize>>,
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
        let work_left = Rc::new(Shared::new(usize::MAX));
        let mut solver = Solver::new();
        let mut tuning = SolverConfigUpdate::new();
        tuning.vsids_decay = Some(0.98);
        tuning.luby_restart_interval_scale = Some(64);
        tuning.reduce_locals_interval = Some(3000);
        tuning.reduce_mids_interval = Some(2000);
        solver.config(&tuning).expect("the values are within varisat's ranges");
        // The DRAT formats panic when a clause is added after a solve.
        solver.write_proof(Brake { deadline, work_left: work_left.clone() }, ProofFormat::Varisat);
        Self {
            encoding: Encoding::new(placements, facts, allowed),
            solver,
            work_left,
            stopped: false,
        }
    }

    /// Gives up after about this many bytes of proof, as if time had run out.
    pub fn with_work_limit(self, bytes: usize) -> Self {
        self.work_left.set(bytes);
        self
    }

    fn satisfiable(&mut self, assumptions: &[Lit]) -> Result<bool> {
        if self.stopped {
            return Err(out_of_time());
        }
        let mut clauses = std::mem::take(&mut self.encoding.cnf.formula);
        clauses.set_var_count(self.encoding.cnf.variables);
        self.solver.add_formula(&clauses);
        self.solver.assume(assumptions);
        let outcome = self.solver.solve();
        self.stopped = outcome.is_err();
        outcome.map_err(|_| out_of_time())
    }

    /// Some fleet that meets the facts, without its mines.
    pub fn fleet(&mut self) -> Result<Option<Fleet>> {
        let model = if self.satisfiable(&[])? { self.solver.model() } else { None };
        Ok(model.map(|model| self.encoding.fleet(&model)))
    }

    /// Rules out every fleet that covers exactly the cells of this one.
    pub fn exclude(&mut self, fleet: &Fleet) {
        let Encoding { cnf, cells, .. } = &mut self.encoding;
        cnf.clause(fleet.cells().map(|cell| !cells[cell]));
    }

    /// Whether the cell has this value in every fleet. If so, it is kept as known, which makes
    /// later questions easier.
    pub fn prove(&mut self, cell: Cell, is_ship: bool) -> Result<bool> {
        let claim = self.encoding.cells[cell] ^ !is_ship;
        let holds = !self.satisfiable(&[!claim])?;
        if holds {
            self.encoding.cnf.clause([claim]);
        }
        Ok(holds)
    }

    /// Adds a fact that counts only where its switch is on.
    pub fn switch(&mut self, fact: &Fact) -> Switch {
        let guard = self.encoding.cnf.fresh();
        self.encoding.require(guard, fact);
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
