//! Direct deductions in words.

use itertools::Itertools;

use super::voice::sentence;
use super::{Voice, say};
use crate::board::{Line, Mark, Ship};
use crate::logic::{Crowding, LineRoom, MOST_WAYS_LISTED, Reason, Step, VariantReason};
use crate::rules::Clues;

impl Voice<'_> {
    /// Why a step that refutes no supposition holds, and what it decides.
    pub(super) fn direct_step(&self, clues: &Clues, step: &Step) -> String {
        let mut sentences = vec![sentence(&self.reason(clues, step))];
        sentences.extend(self.discounted(&step.discounted));
        // These two say what they decide in their own words.
        if !matches!(step.reason, Reason::Trial | Reason::Variant(VariantReason::AllFound)) {
            sentences.push(format!("{}.", sentence(&self.decided(step))));
        }
        sentences.join(" ")
    }

    /// "A1 is a ship cell; B2 and C3 are water".
    pub(super) fn decided(&self, step: &Step) -> String {
        let Step { ship, water, .. } = step;
        let language = self.language;
        let mut parts = Vec::new();
        if !ship.is_empty() {
            parts.push(say!(language, "decided-ship", cells = self.runs(ship), count = ship.len()));
        }
        if !water.is_empty() {
            let cells = self.runs(water);
            parts.push(say!(language, "decided-water", cells = cells, count = water.len()));
        }
        parts.join("; ")
    }

    /// The reminder of the strikes that a step counts on, if there are any.
    pub(super) fn discounted(&self, places: &[Ship]) -> Option<String> {
        (!places.is_empty())
            .then(|| say!(self.language, "step-discounted", places = self.all_of(places)))
    }

    /// The name of the cells that a step looks at.
    pub(super) fn focus(&self, step: &Step) -> String {
        self.place(&Ship::new(step.focus.iter().copied()))
    }

    fn reason(&self, clues: &Clues, step: &Step) -> String {
        let language = self.language;
        let at = || self.focus(step);
        let tally = |line| clues.tally(line).unwrap_or(0);
        match step.reason {
            Reason::Piece(Mark::Single) => say!(language, "step-single", at = at()),
            Reason::Piece(Mark::Middle) => say!(language, "step-middle", at = at()),
            Reason::Piece(mark) => say!(language, "step-end", at = at(), piece = self.piece(mark)),
            Reason::FullLine(line) => {
                say!(language, "step-full-line", line = self.line(line), count = tally(line))
            }
            Reason::TightLine(line) => {
                say!(language, "step-tight-line", line = self.line(line), count = tally(line))
            }
            Reason::Diagonal => say!(language, "step-diagonal", at = at()),
            Reason::Longest => say!(language, "step-longest", at = at()),
            Reason::NoRoom { smallest } => {
                say!(language, "step-no-room", smallest = smallest, count = step.water.len())
            }
            Reason::Growth { ref places }
                if places.iter().all(|place| place.cells() == step.focus) =>
            {
                say!(language, "step-finished", at = at())
            }
            Reason::Growth { ref places } => {
                say!(language, "step-growth", at = at(), places = self.any_of(places))
            }
            Reason::OnlyPlace { kind, ref places } => self.only_place(kind, places),
            Reason::JustRoom { kind, ref stretches, ref places } => {
                self.just_room(kind, stretches, places)
            }
            Reason::SpareCell(line) => say!(language, "step-spare-cell", line = self.line(line)),
            Reason::SpareInStretch { line, ref stretch } => {
                let stretch = self.place(stretch);
                say!(language, "step-spare-in-stretch", line = self.line(line), stretch = stretch)
            }
            Reason::Pair { crowding, ref ways } => self.pair(crowding, ways, step),
            Reason::Capacity { ref room, line, ref ways, ref filling } => {
                self.capacity(room, line, ways, filling)
            }
            Reason::Variant(ref reason) => self.variant_reason(clues, reason, step),
            Reason::Refuted(_) => unreachable!("a supposition is told in paragraphs"),
            Reason::Trial => say!(language, "step-search", outcome = self.decided(step)),
        }
    }

    fn only_place(&self, kind: usize, places: &[Ship]) -> String {
        say!(
            self.language,
            "step-only-place",
            kind = self.kind_noun(kind),
            fleet = self.rules.kinds[kind].count,
            places = self.any_of(places)
        )
    }

    fn just_room(&self, kind: usize, stretches: &[Ship], places: &[Ship]) -> String {
        say!(
            self.language,
            "step-just-room",
            kind = self.kind_noun(kind),
            missing = stretches.len(),
            stretches = self.all_of(stretches),
            places = self.any_of(places)
        )
    }

    pub(super) fn crowding(&self, Crowding { line, need, beside, spare }: Crowding) -> String {
        let [line, beside] = [line, beside].map(|line| self.line(line));
        say!(self.language, "crowding", line = line, need = need, beside = beside, spare = spare)
    }

    /// The few ways to fill a line of a pair; or else, the values that no way has.
    fn pair(&self, crowding: Crowding, ways: &[Ship], step: &Step) -> String {
        let language = self.language;
        let crowding = self.crowding(crowding);
        if !ways.is_empty() {
            return say!(language, "step-pair-ways", crowding = crowding, ways = self.any_of(ways));
        }
        say!(language, "step-pair", crowding = crowding, otherwise = self.otherwise(step))
    }

    /// The opposite of any cell that a step decides: "water at A1 or a ship cell at B2".
    pub(super) fn otherwise(&self, step: &Step) -> String {
        let language = self.language;
        let any_cell = |cells| language.alternatives(self.run_names(cells));
        let mut otherwise = Vec::new();
        if !step.ship.is_empty() {
            otherwise.push(say!(language, "otherwise-water", cells = any_cell(&step.ship)));
        }
        if !step.water.is_empty() {
            otherwise.push(say!(language, "otherwise-ship", cells = any_cell(&step.water)));
        }
        language.alternatives(otherwise)
    }

    /// "1 in row 2 and 2 in column C".
    pub(super) fn line_room(&self, room: &LineRoom) -> String {
        let mut parts = Vec::new();
        for &(line, count) in &room.lines {
            parts.push(say!(self.language, "line-holds", line = self.line(line), count = count));
        }
        self.language.list(parts)
    }

    fn capacity(&self, room: &LineRoom, line: Line, ways: &[Ship], filling: &[Ship]) -> String {
        let language = self.language;
        let LineRoom { shortest, missing, .. } = *room;
        let lines = self.line_room(room);
        let count = say!(
            language,
            "step-capacity",
            missing = missing,
            shortest = shortest,
            lines = lines,
            line = self.line(line)
        );
        let share = if ways.len() <= MOST_WAYS_LISTED {
            say!(language, "step-capacity-ways", line = self.line(line), ways = self.any_of(ways))
        } else {
            let cells = ways.iter().flat_map(Ship::cells).copied().collect_vec();
            say!(
                language,
                "step-capacity-within",
                line = self.line(line),
                count = room.in_line(line),
                cells = self.runs(&cells)
            )
        };
        let mut sentences = vec![count, sentence(&share)];
        if filling == ways {
            sentences.push(say!(language, "step-capacity-fills"));
        } else if !filling.is_empty() {
            sentences.push(say!(language, "step-capacity-some-fill", ways = self.any_of(filling)));
        }
        sentences.join(" ")
    }
}
