//! One technique that supposes nothing, at one place on the board.

use std::mem::discriminant;

use super::engine::GivenEnd;
use super::finding::{Finding, Found, LongShips};
use super::techniques::{
    capacity, diagonal, growth, line_pair, lines, longest, no_room, only_place, piece, spare_cell,
};
use super::variant_rule::VariantRule;
use super::{Engine, Level, State};
use crate::board::{Bits, Line};
use crate::rules::Variant;

/// The classic board seldom has more rules of one level, so a list of this many need not grow.
const USUAL_RULES: usize = 24;

/// A technique and where it looks. Cells are named by their bits.
///
/// A rule can be asked again in a state that knows less, which is how an explanation finds out
/// what a step rests on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    End(GivenEnd),
    Middle(usize),
    FullLine(Line),
    TightLine(Line),
    /// For the ship that has this cell.
    Diagonal(usize),
    /// For the ship that has this cell.
    Longest(usize),
    NoRoom,
    /// For the ship that has this cell.
    Growth(usize),
    /// For the ships of this kind.
    OnlyPlace(usize),
    /// For the water beside the line.
    SpareCell(Line),
    /// For the ship cells of the line, outside a stretch that must hold its spare cell.
    SpareInStretch(Line),
    /// It decides cells of `line` only.
    Pair {
        line: Line,
        beside: Line,
    },
    Capacity(LongShips),
    Variant(VariantRule),
}

impl Rule {
    /// Whether the two differ only in where they look.
    pub fn has_technique_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Variant(own), Self::Variant(other)) => {
                discriminant(&own) == discriminant(&other)
            }
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    /// Whether it works from the places where the remaining ships fit.
    pub fn reads_fleet_list(self) -> bool {
        matches!(self, Self::NoRoom | Self::Growth(_) | Self::OnlyPlace(_) | Self::Capacity(_))
    }
}

impl<const N: usize> Engine<N> {
    /// What a rule shows. If it has several findings to give, it gives one that decides some of
    /// the `wanted` cells. For a rule that reads the fleet list, the engine must be fitted.
    pub(super) fn ask(&self, state: &State<N>, rule: Rule, wanted: Bits<N>) -> Found<N> {
        if self.would_list_ruled_out_place(state, rule) {
            return Ok(Finding::NOTHING);
        }
        let wanted = wanted & state.open;
        match rule {
            Rule::End(end) => piece::at_end(self, state, end),
            Rule::Middle(cell) => piece::at_middles(self, state, Bits::one(cell)),
            Rule::FullLine(line) => Ok(lines::full(self, state, line)),
            Rule::TightLine(line) => Ok(lines::tight(self, state, line)),
            Rule::Diagonal(cell) => diagonal::of(self, state, self.ship_at(state, cell)),
            Rule::Longest(cell) => longest::of(self, self.ship_at(state, cell)),
            Rule::NoRoom => no_room::one_patch(self, state, wanted),
            Rule::Growth(cell) if state.loose().has(cell) => Ok(growth::at(self, cell)),
            Rule::Growth(_) => Ok(Finding::NOTHING),
            Rule::OnlyPlace(kind) => only_place::of_kind(self, state, kind, wanted),
            Rule::SpareCell(line) => Ok(spare_cell::beside(self, state, line)),
            Rule::SpareInStretch(line) => {
                Ok(spare_cell::outside_stretch(self, state, line, wanted))
            }
            Rule::Pair { line, beside } => line_pair::in_line(self, state, line, beside),
            Rule::Capacity(ships) => capacity::of(self, state, ships, wanted),
            Rule::Variant(rule) => self.ask_variant(state, rule),
        }
    }

    /// Whether a rule would name a place that crosses a full line whose water is not yet marked. It
    /// then waits, so that a chain keeps the step that marks it, and a reader gets the same places.
    fn would_list_ruled_out_place(&self, state: &State<N>, rule: Rule) -> bool {
        if !rule.reads_fleet_list() {
            return false;
        }
        let ruled_out = lines::everywhere(self, state).water & state.open;
        let crosses = |body: Bits<N>| body.meets(ruled_out);
        let any_crosses = |kind| self.bodies(kind).any(crosses);
        match rule {
            _ if ruled_out.is_empty() => false,
            Rule::Growth(cell) => growth::bodies_over(self, cell).any(crosses),
            Rule::OnlyPlace(kind) => any_crosses(kind),
            Rule::Capacity(ships) => (0..=ships.shortest_kind).any(any_crosses),
            _ => false,
        }
    }

    /// The ship cells that hang together with this cell; none if it is no ship cell.
    pub(super) fn ship_at(&self, state: &State<N>, cell: usize) -> Bits<N> {
        self.frame().clump(Bits::one(cell) & state.ship, state.ship)
    }

    /// The rules of exactly this level that may have something to add, the simplest first.
    pub(super) fn rules(&self, state: &State<N>, level: Level) -> Vec<Rule> {
        let mut rules = match level {
            Level::Easy => self.easy_rules(state),
            Level::Medium => self.medium_rules(state),
            Level::Hard if self.straight => self.hard_rules(state),
            _ => Vec::new(),
        };
        rules.extend(self.variant_rules(state, level).into_iter().map(Rule::Variant));
        rules
    }

    fn easy_rules(&self, state: &State<N>) -> Vec<Rule> {
        let mut rules = Vec::with_capacity(USUAL_RULES);
        rules.extend(self.ends.iter().copied().map(Rule::End));
        let is_full = |line: &Line| state.need(*line) == 0;
        rules.extend(state.settled_lines().filter(is_full).map(Rule::FullLine));
        rules.extend(state.settled_lines().filter(|line| !is_full(line)).map(Rule::TightLine));
        rules.extend(self.glancing_rules(state).into_iter().map(Rule::Variant));
        let frame = self.frame();
        let exposed = frame.diagonals(state.open | state.ship) & state.ship;
        rules.extend(self.first_cells(frame.clump(exposed, state.ship)).map(Rule::Diagonal));
        rules.extend(self.middles.ones().map(Rule::Middle));
        rules.extend(self.first_cells(state.loose()).map(Rule::Longest));
        rules
    }

    fn medium_rules(&self, state: &State<N>) -> Vec<Rule> {
        let mut rules = Vec::with_capacity(USUAL_RULES);
        rules.extend(self.missing_kinds(state).map(Rule::OnlyPlace));
        rules.extend(self.first_cells(state.loose()).map(Rule::Growth));
        rules.push(Rule::NoRoom);
        rules
    }

    fn hard_rules(&self, state: &State<N>) -> Vec<Rule> {
        if self.variant != Variant::Classic {
            return capacity::groups(self).map(Rule::Capacity).collect();
        }
        let mut rules = Vec::new();
        for line in spare_cell::lines(self, state) {
            rules.extend([Rule::SpareCell(line), Rule::SpareInStretch(line)]);
        }
        rules.extend(capacity::groups(self).map(Rule::Capacity));
        for (first, second) in line_pair::pairs(self, state, self.frame().all) {
            rules.push(Rule::Pair { line: first, beside: second });
            rules.push(Rule::Pair { line: second, beside: first });
        }
        rules
    }

    /// One cell of each ship among these cells.
    fn first_cells(&self, ships: Bits<N>) -> impl Iterator<Item = usize> {
        self.frame().clumps(ships).filter_map(|ship| ship.first())
    }
}
