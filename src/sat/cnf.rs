//! A formula under construction, with "or" and "exactly so many" as building blocks.

use varisat::{CnfFormula, ExtendFormula, Lit};

use crate::limits::Deadline;

/// The clock is read once in this many variables or clauses, which take about a millisecond.
pub(super) const STEPS_PER_CLOCK: usize = 1 << 14;

/// For counts of 1, 2 and 3, the most literals for which a clause to each choice of them is less for
/// the solver to load than a counter is.
const MOST_SPELT_OUT: [usize; 3] = [10, 8, 7];

/// Variable 0 is fixed to true, so that a known value needs no special case.
pub(super) fn constant(value: bool) -> Lit {
    Lit::from_index(0, value)
}

/// Whether this is one of the two literals that [`constant`] gives.
pub(super) fn is_constant(lit: Lit) -> bool {
    lit.index() == 0
}

/// A formula in conjunctive normal form: a list of clauses, each an "or" of literals.
pub(super) struct Cnf {
    /// The clauses that the solver has not been given yet.
    pub formula: CnfFormula,
    pub variables: usize,
    /// The clause being built, kept so that each clause does not allocate.
    scratch: Vec<Lit>,
    deadline: Deadline,
    /// The variables and clauses so far.
    steps: usize,
    /// Whether the deadline has passed. Clauses are then left out, and the formula is of no use.
    pub is_cut_short: bool,
}

impl Cnf {
    pub fn new(deadline: Deadline) -> Self {
        let mut formula = CnfFormula::new();
        formula.add_clause(&[constant(true)]);
        Self { formula, variables: 1, scratch: Vec::new(), deadline, steps: 0, is_cut_short: false }
    }

    fn count_step(&mut self) {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CLOCK) {
            self.is_cut_short = self.deadline.passed();
        }
    }

    /// A new variable.
    pub fn fresh(&mut self) -> Lit {
        self.count_step();
        self.variables += 1;
        Lit::from_index(self.variables - 1, true)
    }

    /// Adds a clause, less what the constants settle.
    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        if self.is_cut_short {
            return;
        }
        self.count_step();
        self.scratch.clear();
        for lit in lits {
            if lit == constant(true) {
                return;
            }
            if lit != constant(false) {
                self.scratch.push(lit);
            }
        }
        self.formula.add_clause(&self.scratch);
    }

    /// A literal that is true exactly when one of `lits` is.
    pub fn any(&mut self, lits: &[Lit]) -> Lit {
        match *lits {
            [] => constant(false),
            [only] => only,
            _ => {
                let any = self.fresh();
                for &lit in lits {
                    self.clause([!lit, any]);
                }
                self.clause(lits.iter().copied().chain([!any]));
                any
            }
        }
    }

    /// While `guard` is true, exactly `count` of `lits` are true.
    pub fn exactly(&mut self, guard: Lit, lits: impl IntoIterator<Item = Lit>, count: usize) {
        let mut open: Vec<Lit> = lits.into_iter().collect();
        let known = open.iter().filter(|&&lit| lit == constant(true)).count();
        open.retain(|&lit| !is_constant(lit));
        if count < known || count - known > open.len() {
            self.clause([!guard]);
            return;
        }
        let mut count = count - known;
        if 2 * count > open.len() {
            // Counting the false ones takes a smaller counter.
            count = open.len() - count;
            for lit in &mut open {
                *lit = !*lit;
            }
        }
        if count == 0 {
            for lit in open {
                self.clause([!guard, !lit]);
            }
            return;
        }
        if MOST_SPELT_OUT.get(count - 1).is_some_and(|&most| open.len() <= most) {
            self.spell_out(guard, &open, count);
            return;
        }
        let (left, right) = open.split_at(open.len() / 2);
        let left = self.counter(left, count + 1);
        let right = self.counter(right, count + 1);
        for some in 0..=count + 1 {
            // The halves have no more than `count` between them, and no fewer.
            self.clause([!guard, !at_least(&left, some), !at_least(&right, count + 1 - some)]);
            if some < count {
                self.clause([!guard, at_least(&left, some + 1), at_least(&right, count - some)]);
            }
        }
    }

    /// As [`Cnf::exactly`], with no new variable: among any `count + 1` of `lits` one is false, and
    /// outside any `count - 1` one is true.
    fn spell_out(&mut self, guard: Lit, lits: &[Lit], count: usize) {
        let members = |set: u32| {
            let numbered = lits.iter().enumerate();
            numbered.filter(move |(index, _)| set >> index & 1 == 1).map(|(_, &lit)| lit)
        };
        for set in subsets(lits.len(), count + 1) {
            self.clause(members(set).map(|lit| !lit).chain([!guard]));
        }
        for set in subsets(lits.len(), lits.len() + 1 - count) {
            self.clause(members(set).chain([!guard]));
        }
    }

    /// No two of `lits` are true.
    pub fn at_most_one(&mut self, lits: &[Lit]) {
        let mut earlier = constant(false);
        for &lit in lits {
            let so_far = self.fresh();
            self.clause([!earlier, !lit]);
            self.clause([!earlier, so_far]);
            self.clause([!lit, so_far]);
            earlier = so_far;
        }
    }

    /// A totalizer: output `i` is true exactly when more than `i` of `lits` are, up to `most`
    /// outputs.
    fn counter(&mut self, lits: &[Lit], most: usize) -> Vec<Lit> {
        if lits.len() <= 1 {
            return lits.to_vec();
        }
        let (left, right) = lits.split_at(lits.len() / 2);
        let left = self.counter(left, most);
        let right = self.counter(right, most);
        if self.is_cut_short {
            return Vec::new();
        }
        let sum: Vec<Lit> = (0..lits.len().min(most)).map(|_| self.fresh()).collect();
        for a in 0..=left.len() {
            for b in 0..=right.len().min(sum.len() - a) {
                self.clause([!at_least(&left, a), !at_least(&right, b), at_least(&sum, a + b)]);
                if a + b < sum.len() {
                    self.clause([at_least(&left, a + 1), at_least(&right, b + 1), !sum[a + b]]);
                }
            }
        }
        sum
    }
}

/// Each choice of `size` out of so many things, with a bit for each thing. `size` is not 0.
fn subsets(things: usize, size: usize) -> impl Iterator<Item = u32> {
    // The next greater number with as many bits: the lowest run of them carries one place up, and
    // the rest of that run drops to the bottom.
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> things == 0)
}

/// The literal that is true when a [`Cnf::counter`] has reached `count`.
fn at_least(counter: &[Lit], count: usize) -> Lit {
    match count {
        0 => constant(true),
        _ => counter.get(count - 1).copied().unwrap_or(constant(false)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_are_all_the_numbers_with_so_many_bits() {
        for (things, size) in itertools::iproduct!(1..=10, 1..=11) {
            let wanted = (0..1_u32 << things).filter(|set| set.count_ones() as usize == size);
            assert!(subsets(things, size).eq(wanted), "{size} of {things}");
        }
    }
}
