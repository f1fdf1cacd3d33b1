//! Gathers what a reader needs to check a step, or a contradiction, of a variant's own technique.

use super::MOST_WAYS_LISTED;
use super::describe::union;
use super::variant_step::{OpenSum, VariantContradiction, VariantReason};
use crate::board::{Bits, Ship};
use crate::logic::finding::{Finding, VariantClash};
use crate::logic::sums::Balance;
use crate::logic::techniques::{sum_ways, whole_ships};
use crate::logic::variant_rule::VariantRule;
use crate::logic::{Engine, State, SumOf};

/// The ways to make a sum are looked for only among this many open cells, which give 4,096 choices.
const MOST_OPEN_FOR_WAYS: usize = 12;

impl<const N: usize> Engine<N> {
    /// The reason of a rule that has shown `finding`, and the cells that it looks at.
    pub(super) fn variant_grounds(
        &self,
        state: &State<N>,
        rule: VariantRule,
        finding: Finding<N>,
    ) -> (VariantReason, Bits<N>) {
        match rule {
            VariantRule::TooBig(sum) => {
                let open = self.open_sum(state, sum);
                let reason = match open.need {
                    0 => VariantReason::Full(open.of),
                    _ => VariantReason::BigDigit(open),
                };
                (reason, self.sum_focus(sum))
            }
            VariantRule::Needed(sum) => {
                let open = self.open_sum(state, sum);
                let reason = match open.spare {
                    0 => VariantReason::Tight(open),
                    _ => VariantReason::NeededDigit(open),
                };
                (reason, self.sum_focus(sum))
            }
            VariantRule::Ways { sum, .. } => {
                let ways = self.few_ways(state, sum);
                (VariantReason::Ways { sum: self.open_sum(state, sum), ways }, self.sum_focus(sum))
            }
            VariantRule::NumberPair { first, second } => {
                let focus = self.sum_focus(first) | self.sum_focus(second);
                let own = (self.sums.all[first].cells - self.sums.all[second].cells) & state.open;
                let [first, second] = [first, second].map(|sum| self.open_sum(state, sum));
                (VariantReason::NumberPair { first, second, own: own.len() }, focus)
            }
            VariantRule::AllFound => (VariantReason::AllFound, state.ship),
            VariantRule::WholeShip(cell) => {
                let places = self.places(whole_ships::bodies_over(self, state, cell));
                (VariantReason::WholeShip { places }, self.ship_at(state, cell))
            }
            VariantRule::Strays(line) => (VariantReason::StrayPiece(line), finding.water),
            VariantRule::JustEnough(kind) => {
                let places = self.places(whole_ships::bodies_of(self, state, kind));
                (VariantReason::JustEnough { kind, places }, self.whole_cells(state, kind))
            }
        }
    }

    /// The contradiction in a state that has just clashed, and the cells in which it shows.
    pub(super) fn variant_contradiction(
        &self,
        state: &State<N>,
        clash: VariantClash,
    ) -> (VariantContradiction, Bits<N>) {
        match clash {
            VariantClash::Sum(sum) => (self.out_of_limits(state, sum), self.sum_focus(sum)),
            VariantClash::NoWay(sum) => {
                (VariantContradiction::NoWay(self.open_sum(state, sum)), self.sum_focus(sum))
            }
            VariantClash::NumberPair { first, second } => {
                let focus = self.sum_focus(first) | self.sum_focus(second);
                let [first, second] = [first, second].map(|sum| self.open_sum(state, sum));
                (VariantContradiction::NumberPair { first, second: second.of }, focus)
            }
            VariantClash::TooManyCells => {
                (VariantContradiction::TooManyCells(state.ship.len()), state.ship)
            }
            VariantClash::Stray(cell) => self.stray_ship_cell(state, self.frame().index(cell)),
            VariantClash::FewWholeShips(kind) => {
                let places = self.places(whole_ships::bodies_of(self, state, kind));
                (
                    VariantContradiction::FewWholeShips { kind, places },
                    self.whole_cells(state, kind),
                )
            }
        }
    }

    /// Why the ship cell at this bit is part of no whole ship.
    fn stray_ship_cell(&self, state: &State<N>, cell: usize) -> (VariantContradiction, Bits<N>) {
        let frame = self.frame();
        let mut bodies = Vec::new();
        let mut in_the_way = Bits::EMPTY;
        for (form, &drawn) in self.masks.forms.iter().zip(&self.fits.drawn) {
            let dry = drawn & form.fits(state.open | state.ship);
            for anchor in (dry & form.meeting(Bits::one(cell))).ones() {
                let body = form.body << anchor;
                bodies.push(body);
                in_the_way |= ((frame.grow_sideways(body) - body) & state.ship).first_only();
            }
        }
        if bodies.is_empty() {
            return (VariantContradiction::StrayPiece, Bits::one(cell));
        }
        let places = self.places(bodies);
        let cells = frame.cells(in_the_way);
        (VariantContradiction::WouldTouch { places, cells }, Bits::one(cell) | in_the_way)
    }

    fn out_of_limits(&self, state: &State<N>, sum: usize) -> VariantContradiction {
        let sum = self.sums.all[sum];
        let made = self.sums.weigh(sum.cells & state.ship) as usize;
        if made > sum.total {
            return VariantContradiction::Passed { of: sum.of, made };
        }
        let most = made + self.sums.weigh(sum.cells & state.open) as usize;
        VariantContradiction::Short { of: sum.of, most }
    }

    /// The sum must be within its limits.
    fn open_sum(&self, state: &State<N>, sum: usize) -> OpenSum {
        let Balance { open, need, spare } = self.sums.balance(sum, state);
        let of = self.sums.all[sum].of;
        OpenSum { of, need: need as usize, spare: spare as usize, open: open.len() }
    }

    /// A whole line, or a number with the cells round it.
    fn sum_focus(&self, sum: usize) -> Bits<N> {
        match self.sums.all[sum].of {
            SumOf::Line(line) => self.line(line),
            SumOf::Number(cell) => self.frame().grow(self.frame().bits([cell])),
        }
    }

    /// The ways to make a sum; none if they are too many to list.
    fn few_ways(&self, state: &State<N>, sum: usize) -> Vec<Ship> {
        let balance = self.sums.balance(sum, state);
        if balance.open.len() > MOST_OPEN_FOR_WAYS {
            return Vec::new();
        }
        self.places(sum_ways::list(self, sum, balance, MOST_WAYS_LISTED).unwrap_or_default())
    }

    fn whole_cells(&self, state: &State<N>, kind: usize) -> Bits<N> {
        union(whole_ships::bodies_of(self, state, kind))
    }
}
