//! A sum of weights as clauses: a variable for each running total that can lead to the right sum.

use varisat::Lit;

use super::cnf::{Cnf, constant};

/// For each running total from 0, the literal that is true if the terms so far make it. It is false
/// for a total that they cannot make, or from which the other terms cannot make the sum.
type Totals = Vec<Lit>;

impl Cnf {
    /// While `guard` is true, the weights of the true literals among `terms` add up to `sum`.
    pub fn sum(&mut self, guard: Lit, terms: &[(Lit, usize)], sum: usize) {
        let from_start = reachable(terms.iter(), sum);
        let from_end = reachable(terms.iter().rev(), sum);
        if !from_start[terms.len()][sum] {
            self.clause([!guard]);
            return;
        }
        let mut before = vec![constant(false); sum + 1];
        before[0] = guard;
        for (&term, taken) in terms.iter().zip(1..) {
            let mut after = vec![constant(false); sum + 1];
            for (total, lit) in after.iter_mut().enumerate() {
                if from_start[taken][total] && from_end[terms.len() - taken][sum - total] {
                    *lit = if taken == terms.len() { guard } else { self.fresh() };
                }
            }
            self.add_term(guard, term, &before, &after);
            before = after;
        }
    }

    /// Links the totals before a term to those after it. The clauses that go forwards would be
    /// enough; the others let the solver see sooner which totals are left, and what they need.
    fn add_term(
        &mut self,
        guard: Lit,
        (lit, weight): (Lit, usize),
        before: &Totals,
        after: &Totals,
    ) {
        let at = |totals: &Totals, total: Option<usize>| {
            total.and_then(|total| totals.get(total).copied()).unwrap_or(constant(false))
        };
        let mut with_term = vec![!guard, !lit];
        let mut without_term = vec![!guard, lit];
        for total in 0..before.len() {
            let more = at(after, Some(total + weight));
            let less = at(before, total.checked_sub(weight));
            self.clause([!before[total], !lit, more]);
            self.clause([!before[total], lit, after[total]]);
            self.clause([!after[total], !lit, less]);
            self.clause([!after[total], lit, before[total]]);
            if more != constant(false) {
                with_term.push(before[total]);
            }
            if after[total] != constant(false) {
                without_term.push(before[total]);
            }
        }
        self.clause(with_term);
        self.clause(without_term);
    }
}

/// For each number of terms from 0, whether some of the first so many make each total up to `most`.
fn reachable<'t>(terms: impl Iterator<Item = &'t (Lit, usize)>, most: usize) -> Vec<Vec<bool>> {
    let mut totals: Vec<bool> = (0..=most).map(|total| total == 0).collect();
    let mut by_count = vec![totals.clone()];
    for &(lit, weight) in terms {
        let can_be_true = lit != constant(false);
        let can_be_false = lit != constant(true);
        for total in (0..=most).rev() {
            let with_term = can_be_true && total >= weight && totals[total - weight];
            totals[total] = with_term || (can_be_false && totals[total]);
        }
        by_count.push(totals.clone());
    }
    by_count
}
