//! A drawing's faults and a puzzle's clues in words.

use itertools::Itertools;

use super::language::noun;
use super::noun::Noun;
use super::voice::sentence;
use super::{Voice, say};
use crate::board::{Axis, Line, Mark, Ship, Size};
use crate::rules::{BadSum, Clue, Clues, Fault, Problem, Variant, check_room};

/// A fault names no more ships than this, so that a grid full of them still gets a sentence.
const MOST_SHIPS: usize = 12;

impl Voice<'_> {
    pub fn fault(&self, fault: &Fault) -> String {
        let Self { language, rules, .. } = self;
        let at = || self.cells(fault.cells());
        sentence(&match &fault.problem {
            Problem::Size(size) => self.wrong_size(*size),
            Problem::Ragged { row, found } => {
                let line = self.line(Line { axis: Axis::Row, index: *row });
                say!(language, "fault-ragged", line = line, found = *found)
            }
            Problem::Shape(_) if rules.all_straight() => {
                say!(language, "fault-not-straight", at = at())
            }
            Problem::Shape(_) => say!(language, "fault-shape", at = at()),
            Problem::Indivisible => say!(language, "fault-indivisible"),
            Problem::CellCount { found, wanted } => {
                say!(language, "fault-cell-count", found = *found, wanted = *wanted)
            }
            Problem::Touching { first, second, at_corner } => {
                self.touching(first, second, *at_corner)
            }
            Problem::Count { kind, found, wanted } => self.wrong_count(*kind, found, *wanted),
            Problem::Foreign(ship) => say!(language, "fault-foreign", ship = self.ship(ship)),
            Problem::Overlap { first, second } => {
                let [first, second] = [first, second].map(|ship| self.ship(ship));
                say!(language, "fault-overlap", first = first, second = second, at = at())
            }
            Problem::Outside(written) => say!(language, "fault-outside", ship = written.as_str()),
            Problem::MineCount { found } => {
                say!(language, "fault-mine-count", found = *found, wanted = rules.mines)
            }
            Problem::MineOnShip => say!(language, "fault-mine-on-ship", at = at()),
            Problem::Tally { line, wanted, found } => {
                let line = self.line(*line);
                say!(language, "fault-tally", line = line, wanted = *wanted, found = *found)
            }
            Problem::Given(mark) => {
                say!(language, "fault-given", at = at(), piece = self.piece(*mark))
            }
            Problem::Sum { line, wanted, found } => {
                let line = self.line(*line);
                say!(language, "fault-sum", line = line, wanted = *wanted, found = *found)
            }
            Problem::Number { cell, wanted, found } => {
                let at = self.labels.cell(*cell);
                say!(language, "fault-number", at = at, wanted = *wanted, found = *found)
            }
            Problem::Piece(mark) => {
                say!(language, "fault-piece", at = at(), piece = self.piece(*mark))
            }
        })
    }

    fn wrong_size(&self, drawn: Size) -> String {
        say!(
            self.language,
            "fault-size",
            width = drawn.width(),
            height = drawn.height(),
            columns = self.rules.size.width(),
            rows = self.rules.size.height()
        )
    }

    fn touching(&self, first: &Ship, second: &Ship, at_corner: bool) -> String {
        say!(
            self.language,
            if at_corner { "fault-corner" } else { "fault-side" },
            first = self.ship(first),
            second = self.ship(second)
        )
    }

    /// Too few or too many ships of one kind.
    fn wrong_count(&self, kind: usize, ships: &[Ship], wanted: usize) -> String {
        let language = self.language;
        let kind = self.kind_noun(kind);
        let found = ships.len();
        if found < wanted {
            let missing = wanted - found;
            return say!(
                language,
                "fault-missing",
                kind = kind,
                found = found,
                wanted = wanted,
                missing = missing
            );
        }
        let extra = found - wanted;
        let at = language.list(ships.iter().take(MOST_SHIPS).map(|ship| self.labels.ship(ship)));
        say!(
            language,
            "fault-extra",
            kind = kind,
            found = found,
            wanted = wanted,
            extra = extra,
            at = at
        )
    }

    /// What a given is, as in "a ship's left end".
    pub(super) fn piece(&self, given: Mark) -> Noun {
        let language = self.language;
        match given {
            Mark::Water => noun!(language, "piece-water"),
            Mark::Ship => noun!(language, "piece-ship"),
            Mark::Single => noun!(language, "piece-single"),
            Mark::Left => noun!(language, "piece-left"),
            Mark::Right => noun!(language, "piece-right"),
            Mark::Top => noun!(language, "piece-top"),
            Mark::Bottom => noun!(language, "piece-bottom"),
            Mark::Middle => noun!(language, "piece-middle"),
            // Neither can be a given.
            Mark::Unknown | Mark::Mine => Noun::plain(given.glyph()),
        }
    }

    fn clue(&self, clue: Clue) -> String {
        let language = self.language;
        match clue {
            Clue::Tally(line, count) => {
                say!(language, "clue-tally", line = self.line(line), count = count)
            }
            Clue::Given(cell, mark) => {
                say!(language, "clue-given", at = self.labels.cell(cell), piece = self.piece(mark))
            }
            Clue::Number(cell, count) => {
                say!(language, "clue-number", at = self.labels.cell(cell), count = count)
            }
        }
    }

    /// Why these clues, and no fewer, cannot all hold.
    pub fn conflict(&self, core: &Clues) -> String {
        let language = self.language;
        let clues = core.list().into_iter().map(|clue| self.clue(clue)).join("; ");
        match core.bad_sum() {
            _ if clues.is_empty() => self.conflict_without_clues(core),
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

    /// Why the fleet cannot lie on a puzzle that has nothing but its backdrop.
    fn conflict_without_clues(&self, core: &Clues) -> String {
        let language = self.language;
        if core.variant() != Variant::Retrograde || check_room(self.rules).is_err() {
            return say!(language, "conflict-fleet");
        }
        for (index, kind) in self.rules.kinds.iter().enumerate() {
            let places = core.whole_ships(index);
            if places.len() < kind.count {
                return format!("{}.", sentence(&self.few_whole_ships(index, &places)));
            }
        }
        say!(language, "conflict-pieces")
    }

    /// The givens that `fixed` has and `clues` lacks.
    pub fn fix(&self, clues: &Clues, fixed: &Clues) -> String {
        let added = fixed.given_cells().filter(|&(cell, _)| clues.givens[cell] == Mark::Unknown);
        let added = added.map(|(cell, mark)| self.clue(Clue::Given(cell, mark))).join("; ");
        say!(self.language, "solve-fix", clues = added)
    }
}
