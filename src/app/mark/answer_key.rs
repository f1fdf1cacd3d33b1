//! A puzzle that answers are marked against. It is solved once, when that is first needed.

use std::sync::{Arc, OnceLock};

use crate::board::Fleet;
use crate::error::Result;
use crate::limits::Deadline;
use crate::puzzle::{Solutions, Solver, solve};
use crate::rules::Clues;

/// Clones share the solution.
#[derive(Clone, Debug)]
pub(super) struct AnswerKey(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    clues: Clues,
    solutions: OnceLock<Result<Solutions>>,
}

impl AnswerKey {
    pub fn new(clues: Clues) -> Self {
        Self(Arc::new(Shared { clues, solutions: OnceLock::new() }))
    }

    pub fn clues(&self) -> &Clues {
        &self.0.clues
    }

    /// The solution, if there is exactly one. Once time has run out it is not sought again, as each
    /// answer of a batch would wait as long.
    pub fn solution(&self, deadline: Deadline) -> Result<Option<&Fleet>> {
        match self.0.solutions.get_or_init(|| solve(self.clues(), Solver::Auto, deadline)) {
            Ok(Solutions::Unique(solution)) => Ok(Some(solution)),
            Ok(Solutions::None | Solutions::Multiple(..)) => Ok(None),
            Err(error) => Err(error.clone()),
        }
    }
}
