//! Where to look for a step, without what it decides.

use itertools::Itertools;

use super::noun::Noun;
use super::{Voice, say};
use crate::board::{Axis, Cell, Line, Ship};
use crate::logic::{OpenSum, Reason, Step, SumOf, VariantReason};

impl Voice<'_> {
    /// A sentence, and the cells to look at. Where the step's own focus would give its cells away,
    /// these are whole lines.
    pub fn nudge(&self, step: &Step) -> (String, Vec<Cell>) {
        let language = self.language;
        let at = || self.focus(step);
        let own = |text| (text, step.focus.clone());
        match step.reason {
            Reason::Piece(_) => own(say!(language, "nudge-piece", at = at())),
            Reason::FullLine(line) | Reason::TightLine(line) => {
                own(say!(language, "nudge-line", line = self.line(line)))
            }
            Reason::Diagonal | Reason::Longest => own(say!(language, "nudge-ship", at = at())),
            Reason::Growth { .. } => own(say!(language, "nudge-growth", at = at())),
            Reason::NoRoom { .. } => {
                let line = line_along(&step.focus);
                (say!(language, "nudge-no-room", line = self.line(line)), self.cells_of([line]))
            }
            Reason::OnlyPlace { kind, ref places } | Reason::JustRoom { kind, ref places, .. } => {
                let lines = places.iter().map(|place| line_along(place.cells()));
                (say!(language, "nudge-kind", kind = self.kind_noun(kind)), self.cells_of(lines))
            }
            Reason::SpareCell(line) | Reason::SpareInStretch { line, .. } => {
                own(say!(language, "nudge-spare-cell", line = self.line(line)))
            }
            Reason::Pair { crowding, .. } => {
                let first = self.line(crowding.line.min(crowding.beside));
                let second = self.line(crowding.line.max(crowding.beside));
                own(say!(language, "nudge-pair", first = first, second = second))
            }
            Reason::Capacity { ref room, .. } => {
                let lines = room.lines.iter().map(|&(line, _)| line);
                (say!(language, "nudge-capacity", shortest = room.shortest), self.cells_of(lines))
            }
            Reason::Variant(ref reason) => self.variant_nudge(reason, step),
            Reason::Refuted(_) | Reason::Trial => match step.struck() {
                Some(place) => self.nudge_to_strike(place),
                None => own(say!(language, "nudge-suppose", at = at())),
            },
        }
    }

    fn variant_nudge(&self, reason: &VariantReason, step: &Step) -> (String, Vec<Cell>) {
        let language = self.language;
        let own = |text| (text, step.focus.clone());
        let place = |of| match of {
            SumOf::Line(line) => self.line(line),
            SumOf::Number(cell) => Noun::plain(self.labels.cell(cell)),
        };
        match *reason {
            VariantReason::Full(of)
            | VariantReason::Tight(OpenSum { of, .. })
            | VariantReason::BigDigit(OpenSum { of, .. })
            | VariantReason::NeededDigit(OpenSum { of, .. })
            | VariantReason::Ways { sum: OpenSum { of, .. }, .. } => own(match of {
                SumOf::Line(_) => say!(language, "nudge-sum", line = place(of)),
                SumOf::Number(_) => say!(language, "nudge-number", at = place(of)),
            }),
            VariantReason::NumberPair { first, second, .. } => {
                let [first, second] = [first.of, second.of].map(place);
                own(say!(language, "nudge-number-pair", first = first, second = second))
            }
            VariantReason::AllFound => own(say!(language, "nudge-all-found")),
            VariantReason::WholeShip { .. } if step.focus.len() > 1 => {
                own(say!(language, "nudge-ship", at = self.focus(step)))
            }
            VariantReason::WholeShip { .. } => {
                own(say!(language, "nudge-piece", at = self.focus(step)))
            }
            VariantReason::StrayPiece(line) => {
                (say!(language, "nudge-stray-piece", line = self.line(line)), self.cells_of([line]))
            }
            VariantReason::JustEnough { kind, ref places } => {
                let lines = places.iter().map(|place| line_along(place.cells()));
                (say!(language, "nudge-kind", kind = self.kind_noun(kind)), self.cells_of(lines))
            }
        }
    }

    fn nudge_to_strike(&self, place: &Ship) -> (String, Vec<Cell>) {
        let kind = self.kind_noun(self.rules.kind_of(place).unwrap_or(0));
        let line = line_along(place.cells());
        let text = say!(self.language, "nudge-strike", kind = kind, line = self.line(line));
        (text, self.cells_of([line]))
    }

    fn cells_of(&self, lines: impl IntoIterator<Item = Line>) -> Vec<Cell> {
        lines.into_iter().flat_map(|line| line.cells(self.rules.size)).sorted().dedup().collect()
    }
}

/// The column that these cells run down, or else the row of the first. There must be a cell.
fn line_along(cells: &[Cell]) -> Line {
    let runs_down = cells.len() > 1 && cells.iter().map(|cell| cell.col).all_equal();
    let axis = if runs_down { Axis::Col } else { Axis::Row };
    Line { axis, index: axis.of(cells[0]) }
}
