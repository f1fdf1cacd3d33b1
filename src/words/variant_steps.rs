//! The steps and the contradictions of Digital, Minesweeper and Retrograde puzzles in words.

use itertools::Itertools;

use super::language::noun;
use super::noun::Noun;
use super::{Voice, say};
use crate::board::Ship;
use crate::logic::{OpenSum, Step, SumOf, VariantContradiction, VariantReason};
use crate::rules::Clues;

/// The tally or the number that a sum must make.
fn total(clues: &Clues, of: SumOf) -> usize {
    match of {
        SumOf::Line(line) => clues.tally(line),
        SumOf::Number(cell) => clues.backdrop().number(cell),
    }
    .unwrap_or(0)
}

fn is_line(of: SumOf) -> bool {
    matches!(of, SumOf::Line(_))
}

/// "7 + 2", with the biggest digit first.
fn addition(clues: &Clues, way: &Ship) -> String {
    way.cells().iter().map(|&cell| clues.backdrop().weight(cell)).sorted().rev().join(" + ")
}

impl Voice<'_> {
    /// "row 3", or "the 2 at B4".
    fn sum(&self, clues: &Clues, of: SumOf) -> Noun {
        match of {
            // A sum says nothing about a cell with the digit 0.
            SumOf::Line(line)
                if line.cells(clues.size()).any(|cell| clues.backdrop().weight(cell) == 0) =>
            {
                noun!(self.language, "line-without-zeros", line = self.line(line))
            }
            SumOf::Line(line) => self.line(line),
            SumOf::Number(cell) => {
                let at = self.labels.cell(cell);
                noun!(self.language, "number-at", number = total(clues, of), at = at)
            }
        }
    }

    /// "row 3 still needs 9", or "the 2 at B4 still needs 1 ship cell".
    fn needs(&self, clues: &Clues, OpenSum { of, need, .. }: OpenSum) -> String {
        let sum = self.sum(clues, of);
        let language = self.language;
        say!(
            language,
            if is_line(of) { "sum-needs" } else { "number-needs" },
            sum = sum,
            need = need
        )
    }

    pub(super) fn variant_reason(
        &self,
        clues: &Clues,
        reason: &VariantReason,
        step: &Step,
    ) -> String {
        let language = self.language;
        let needs = |sum| self.needs(clues, sum);
        match *reason {
            VariantReason::Full(of) => say!(
                language,
                if is_line(of) { "step-full-sum" } else { "step-full-number" },
                sum = self.sum(clues, of),
                total = total(clues, of)
            ),
            VariantReason::Tight(sum) if is_line(sum.of) => {
                say!(language, "step-tight-sum", needs = needs(sum), count = sum.open)
            }
            VariantReason::Tight(sum) => {
                say!(language, "step-tight-number", sum = self.sum(clues, sum.of), count = sum.open)
            }
            VariantReason::BigDigit(sum) => say!(language, "step-big-digit", needs = needs(sum)),
            VariantReason::NeededDigit(sum @ OpenSum { need, spare, .. }) => {
                let most = need + spare;
                say!(language, "step-needed-digit", needs = needs(sum), most = most, spare = spare)
            }
            VariantReason::Ways { sum, ref ways } => self.ways(clues, sum, ways, step),
            VariantReason::NumberPair { first, second, own } => say!(
                language,
                if own == 0 { "step-number-within" } else { "step-number-pair" },
                needs = needs(first),
                other = self.sum(clues, second.of),
                shared = second.need
            ),
            VariantReason::AllFound => say!(language, "step-all-found"),
            VariantReason::WholeShip { ref places } => self.whole_ship(places, step),
            VariantReason::StrayPiece(line) => {
                say!(language, "step-stray-piece", line = self.line(line), count = step.water.len())
            }
            VariantReason::JustEnough { kind, ref places } => say!(
                language,
                "step-just-enough",
                kind = self.kind_noun(kind),
                count = places.len(),
                places = self.all_of(places)
            ),
        }
    }

    fn whole_ship(&self, places: &[Ship], step: &Step) -> String {
        let at = self.focus(step);
        if places.iter().all(|place| place.cells() == step.focus) {
            return say!(self.language, "step-whole-ship-ends", at = at);
        }
        say!(self.language, "step-whole-ship", at = at, places = self.any_of(places))
    }

    /// A step of a chain. One that only sets a sum against its limits is told in short.
    pub(super) fn variant_link(
        &self,
        clues: &Clues,
        reason: &VariantReason,
        link: &Step,
    ) -> String {
        let language = self.language;
        let outcome = self.decided(link);
        match *reason {
            VariantReason::Full(of) => say!(
                language,
                if is_line(of) { "link-full-line" } else { "link-full-number" },
                line = self.sum(clues, of),
                outcome = outcome
            ),
            VariantReason::Tight(sum) => {
                say!(language, "link-tight-line", line = self.sum(clues, sum.of), outcome = outcome)
            }
            VariantReason::BigDigit(sum) => {
                let line = self.sum(clues, sum.of);
                say!(language, "link-big-digit", line = line, need = sum.need, outcome = outcome)
            }
            VariantReason::NeededDigit(sum) => {
                let line = self.sum(clues, sum.of);
                say!(
                    language,
                    "link-needed-digit",
                    line = line,
                    spare = sum.spare,
                    outcome = outcome
                )
            }
            _ => self.direct_step(clues, link),
        }
    }

    /// The few ways to make a sum; or else, the values that no way has.
    fn ways(&self, clues: &Clues, sum: OpenSum, ways: &[Ship], step: &Step) -> String {
        let language = self.language;
        let needs = self.needs(clues, sum);
        if ways.is_empty() {
            return say!(
                language,
                if is_line(sum.of) { "step-sum" } else { "step-number" },
                needs = needs,
                otherwise = self.otherwise(step)
            );
        }
        if !is_line(sum.of) {
            let cells =
                |way: &Ship| way.cells().iter().map(|&cell| self.labels.cell(cell)).join(" + ");
            let ways = language.alternatives(ways.iter().map(cells));
            return say!(language, "step-number-ways", needs = needs, ways = ways);
        }
        if ways.iter().all(|way| way.len() == 1) {
            return say!(language, "step-sum-one-digit", needs = needs, need = sum.need);
        }
        // A line may have a digit twice, and then two ways read the same.
        let ways = language.alternatives(ways.iter().map(|way| addition(clues, way)).unique());
        say!(language, "step-sum-ways", needs = needs, ways = ways, need = sum.need)
    }

    /// The clause for a contradiction that shows in the cells called `at`.
    pub(super) fn variant_clash(
        &self,
        clues: &Clues,
        clash: &VariantContradiction,
        at: String,
    ) -> String {
        let language = self.language;
        let name = |of| self.sum(clues, of);
        match *clash {
            VariantContradiction::Passed { of, made } => say!(
                language,
                if is_line(of) { "clash-sum-passed" } else { "clash-number-passed" },
                sum = name(of),
                made = made,
                total = total(clues, of)
            ),
            VariantContradiction::Short { of, most } => say!(
                language,
                if is_line(of) { "clash-sum-short" } else { "clash-number-short" },
                sum = name(of),
                most = most,
                total = total(clues, of)
            ),
            VariantContradiction::NoWay(sum) => say!(
                language,
                if is_line(sum.of) { "clash-sum-no-way" } else { "clash-number-no-way" },
                needs = self.needs(clues, sum)
            ),
            VariantContradiction::NumberPair { first, second } => {
                let needs = self.needs(clues, first);
                say!(language, "clash-number-pair", needs = needs, other = name(second))
            }
            VariantContradiction::TooManyCells(count) => {
                let total = self.rules.cell_count();
                say!(language, "clash-too-many-cells", count = count, total = total)
            }
            VariantContradiction::StrayPiece => say!(language, "clash-stray-piece", at = at),
            VariantContradiction::WouldTouch { ref places, ref cells } => {
                let (places, cells) =
                    (self.any_of(places), language.alternatives(self.run_names(cells)));
                say!(language, "clash-would-touch", places = places, cells = cells)
            }
            VariantContradiction::FewWholeShips { kind, ref places } => {
                self.few_whole_ships(kind, places)
            }
        }
    }

    pub(super) fn few_whole_ships(&self, kind: usize, places: &[Ship]) -> String {
        say!(
            self.language,
            "clash-few-whole-ships",
            kind = self.kind_noun(kind),
            count = places.len(),
            fleet = self.rules.kinds[kind].count,
            places = self.all_of(places)
        )
    }
}
