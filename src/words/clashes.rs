//! The contradiction at the end of a supposition, as a clause.

use super::{Voice, say};
use crate::board::Ship;
use crate::logic::{Contradiction, Refutation};
use crate::rules::Clues;

impl Voice<'_> {
    pub(super) fn clash(&self, clues: &Clues, refutation: &Refutation) -> String {
        let language = self.language;
        let at = || self.place(&Ship::new(refutation.clash.iter().copied()));
        let tally = |line| clues.tally(line).unwrap_or(0);
        match refutation.contradiction {
            Contradiction::Overfull { line, ship_cells: count } => {
                let name = self.line(line);
                say!(language, "clash-overfull", line = name, count = count, tally = tally(line))
            }
            Contradiction::Starved { line, room } => say!(
                language,
                if room == 0 { "clash-starved-wholly" } else { "clash-starved" },
                line = self.line(line),
                count = room,
                tally = tally(line)
            ),
            Contradiction::Touching => {
                say!(language, "clash-touching", at = self.cells(&refutation.clash))
            }
            Contradiction::Piece => say!(language, "clash-piece", at = at()),
            Contradiction::TooLong => say!(language, "clash-too-long", at = at()),
            Contradiction::NotInFleet => say!(language, "clash-not-in-fleet", at = at()),
            Contradiction::Surplus { kind, ref ships } => say!(
                language,
                "clash-surplus",
                ships = self.all_of(ships),
                count = self.rules.kinds[kind].count,
                kind = self.kind_noun(kind)
            ),
            Contradiction::Struck => say!(language, "clash-struck", at = at()),
            Contradiction::Stranded { ref sizes } => self.stranded(at(), sizes),
            Contradiction::NoPlace { kind, missing, ref stretches } => {
                self.too_little_room(kind, missing, stretches)
            }
            Contradiction::Pair(crowding) => {
                say!(language, "clash-pair", crowding = self.crowding(crowding))
            }
            Contradiction::Capacity(ref room) => say!(
                language,
                "clash-capacity",
                missing = room.missing,
                shortest = room.shortest,
                lines = self.line_room(room)
            ),
            Contradiction::Variant(ref clash) => self.variant_clash(clues, clash, at()),
        }
    }

    fn stranded(&self, at: String, sizes: &[usize]) -> String {
        if sizes.is_empty() {
            return say!(self.language, "clash-all-found", at = at);
        }
        let sizes = self.language.alternatives(sizes.iter().rev().map(usize::to_string));
        say!(self.language, "clash-stranded", at = at, sizes = sizes)
    }

    fn too_little_room(&self, kind: usize, missing: usize, stretches: &[Ship]) -> String {
        if stretches.is_empty() {
            let found = self.rules.kinds[kind].count - missing;
            return say!(
                self.language,
                "clash-no-place",
                kind = self.kind_noun(kind),
                found = found
            );
        }
        say!(
            self.language,
            "clash-little-room",
            kind = self.kind_noun(kind),
            missing = missing,
            count = stretches.len(),
            stretches = self.all_of(stretches)
        )
    }
}
