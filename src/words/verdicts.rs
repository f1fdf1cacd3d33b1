//! A drawing's faults and a puzzle's clues in words.

use itertools::Itertools;

use super::voice::sentence;
use super::{Voice, say};
use crate::board::{Axis, Line, Mark};
use crate::rules::{BadSum, Clue, Clues, Fault, Problem};

impl Voice<'_> {
    pub fn fault(&self, fault: &Fault) -> String {
        let Self { language, rules, labels } = self;
        let at = || self.cells(fault.cells());
        sentence(&match &fault.problem {
            Problem::Size(size) => say!(
                language,
                "fault-size",
                width = size.width(),
                height = size.height(),
                columns = rules.size.width(),
                rows = rules.size.height()
            ),
            Problem::Ragged { row, found } => say!(
                language,
                "fault-ragged",
                line = self.line(Line { axis: Axis::Row, index: *row }),
                found = *found
            ),
            Problem::Shape(_) if rules.all_straight() => {
                say!(language, "fault-not-straight", at = at())
            }
            Problem::Shape(_) => say!(language, "fault-shape", at = at()),
            Problem::Indivisible => say!(language, "fault-indivisible"),
            Problem::CellCount { found, wanted } => {
                say!(language, "fault-cell-count", found = *found, wanted = *wanted)
            }
            Problem::Touching { first, second, at_corner } => {
                say!(
                    language,
                    if *at_corner { "fault-corner" } else { "fault-side" },
                    first = self.ship(first),
                    second = self.ship(second)
                )
            }
            Problem::Count { kind, found, wanted } if found.len() < *wanted => {
                say!(
                    language,
                    "fault-missing",
                    kind = self.kind(*kind),
                    found = found.len(),
                    wanted = *wanted,
                    missing = wanted - found.len()
                )
            }
            Problem::Count { kind, found, wanted } => {
                let at = language.list(found.iter().take(12).map(|ship| labels.ship(ship)));
                say!(
                    language,
                    "fault-extra",
                    kind = self.kind(*kind),
                    found = found.len(),
                    wanted = *wanted,
                    extra = found.len() - wanted,
                    at = at
                )
            }
            Problem::Foreign(ship) => say!(language, "fault-foreign", ship = self.ship(ship)),
            Problem::Overlap { first, second } => say!(
                language,
                "fault-overlap",
                first = self.ship(first),
                second = self.ship(second),
                at = at()
            ),
            Problem::Outside(written) => say!(language, "fault-outside", ship = written.as_str()),
            Problem::MineCount { found } => {
                say!(language, "fault-mine-count", found = *found, wanted = rules.mines)
            }
            Problem::MineOnShip => say!(language, "fault-mine-on-ship", at = at()),
            Problem::Tally { line, wanted, found } => say!(
                language,
                "fault-tally",
                line = self.line(*line),
                wanted = *wanted,
                found = *found
            ),
            Problem::Given(mark) => {
                say!(language, "fault-given", at = at(), piece = self.piece(*mark))
            }
        })
    }

    pub(super) fn piece(&self, mark: Mark) -> String {
        say!(self.language, &format!("piece-{mark:?}").to_lowercase())
    }

    /// Why these clues, and no fewer, cannot all hold.
    pub fn conflict(&self, core: &Clues) -> String {
        let language = self.language;
        let clue = |clue| match clue {
            Clue::Tally(line, count) => {
                say!(language, "clue-tally", line = self.line(line), count = count)
            }
            Clue::Given(cell, mark) => {
                say!(language, "clue-given", at = self.labels.cell(cell), piece = self.piece(mark))
            }
        };
        let clues = core.list().into_iter().map(clue).join("; ");
        match core.bad_sum() {
            _ if clues.is_empty() => say!(language, "conflict-fleet"),
            Some(BadSum { axis, sum }) => {
                say!(
                    language,
                    if axis == Axis::Row { "conflict-row-sum" } else { "conflict-column-sum" },
                    sum = sum,
                    total = self.rules.cell_count()
                )
            }
            None => say!(language, "conflict-clues", clues = clues),
        }
    }

    /// The givens that `fixed` has and `clues` lacks.
    pub fn fix(&self, clues: &Clues, fixed: &Clues) -> String {
        let added = fixed.given_cells().filter(|&(cell, _)| clues.givens[cell] == Mark::Unknown);
        let mut added = added.map(|(cell, mark)| {
            say!(self.language, "clue-given", at = self.labels.cell(cell), piece = self.piece(mark))
        });
        say!(self.language, "solve-fix", clues = added.join("; "))
    }
}
