//! What a lesson can teach, and which step is an example of what.

use self::Scope::{Any, Only, Straight, WithoutFaintPieces, WithoutTallies};
use crate::logic::Level::{Easy, Expert, Hard, Master, Medium};
use crate::logic::{Contradiction, Level, Reason, Refutation, Step, VariantReason};
use crate::print::Family;
use crate::rules::Variant::{self, Classic, Digital, Minesweeper, Retrograde};
use crate::words::ShipShapes;

/// Which puzzles can need a topic.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    Only(Variant),
    /// Tallies mark the last water before the fleet is ticked off.
    WithoutTallies,
    /// Only where every ship is straight: in one variant, or else in all without faint pieces.
    Straight(Option<Variant>),
    /// Faint pieces show a ship whole, so nothing is left to find out about its length or its place.
    WithoutFaintPieces,
}

#[derive(Clone, Copy)]
pub(super) struct Topic {
    /// Most are named as their technique is.
    pub name: &'static str,
    /// The level that first needs it.
    pub level: Level,
    /// The level of the puzzles that are searched for its example.
    pub example_level: Level,
    scope: Scope,
}

const fn topic(name: &'static str, level: Level, scope: Scope) -> Topic {
    Topic { name, level, example_level: level, scope }
}

/// In the order in which they are taught.
pub(super) const TOPICS: [Topic; 28] = [
    topic("full-line", Easy, Only(Classic)),
    topic("tight-line", Easy, Only(Classic)),
    topic("full-sum", Easy, Only(Digital)),
    topic("tight-sum", Easy, Only(Digital)),
    topic("big-digit", Easy, Only(Digital)),
    topic("needed-digit", Easy, Only(Digital)),
    topic("sum", Easy, Only(Digital)),
    topic("full-number", Easy, Only(Minesweeper)),
    topic("tight-number", Easy, Only(Minesweeper)),
    // An easy puzzle's explanation passes over its stray pieces, though a solver meets them first.
    Topic { example_level: Medium, ..topic("stray-piece", Easy, Only(Retrograde)) },
    topic("whole-ship", Easy, Only(Retrograde)),
    topic("just-enough", Easy, Only(Retrograde)),
    topic("piece", Easy, Straight(Some(Classic))),
    topic("diagonal", Easy, Straight(None)),
    topic("longest", Easy, WithoutFaintPieces),
    topic("all-found", Easy, WithoutTallies),
    topic("number-ways", Medium, Straight(Some(Minesweeper))),
    topic("number-pair", Medium, Only(Minesweeper)),
    topic("only-place", Medium, Any),
    topic("growth", Medium, WithoutFaintPieces),
    topic("no-room", Medium, WithoutFaintPieces),
    topic("spare-cell", Hard, Straight(Some(Classic))),
    topic("line-pair", Hard, Straight(Some(Classic))),
    topic("capacity", Hard, Straight(Some(Classic))),
    topic("supposition", Hard, Any),
    topic("strike", Hard, WithoutFaintPieces),
    topic("fleet-supposition", Expert, Any),
    topic("deep-supposition", Master, Any),
];

impl Topic {
    pub fn bears_on(self, family: Family) -> bool {
        let variant = family.variant();
        match self.scope {
            Any => true,
            Only(own) => variant == own,
            WithoutTallies => !variant.has_tallies(),
            Straight(own) => {
                let suits_variant = own.map_or(variant != Retrograde, |own| own == variant);
                family.shapes == ShipShapes::Straight && suits_variant
            }
            WithoutFaintPieces => variant != Retrograde,
        }
    }
}

pub(super) fn topic_of(step: &Step) -> &'static str {
    match (step.refutation().map(hardest_within), step.technique(), &step.reason) {
        (Some(Medium), ..) => "fleet-supposition",
        (Some(level), ..) if level > Medium => "deep-supposition",
        (_, "full-line", Reason::Variant(_)) => "full-sum",
        (_, "tight-line", Reason::Variant(_)) => "tight-sum",
        (_, technique, _) => technique,
    }
}

/// The level of the hardest thing that a supposition needs on the way to its clash.
fn hardest_within(refutation: &Refutation) -> Level {
    let of_chain = refutation.chain.iter().map(level_of);
    let of_clash = match refutation.contradiction {
        Contradiction::Pair(_) | Contradiction::Capacity(_) => Hard,
        Contradiction::NotInFleet
        | Contradiction::Surplus { .. }
        | Contradiction::Struck
        | Contradiction::Stranded { .. }
        | Contradiction::NoPlace { .. } => Medium,
        _ => Easy,
    };
    of_chain.fold(of_clash, Level::max)
}

fn level_of(step: &Step) -> Level {
    if let Reason::Variant(VariantReason::Ways { ways, .. }) = &step.reason {
        // The ways are left unlisted where they are many.
        return match ways.len() {
            1 => Easy,
            2 | 3 => Medium,
            _ => Hard,
        };
    }
    TOPICS.iter().find(|topic| topic.name == topic_of(step)).map_or(Master, |topic| topic.level)
}
