//! Settles how long each named ship is. The boxed game has had two sets of names, and a destroyer
//! has two cells in one and three in the other. One set must explain all the names of an input.

use crate::rules::Rules;
use crate::words::ShipName;

/// The names of the boxed game since 2002.
const NEWER_NAMES: [(&str, usize); 5] =
    [("carrier", 5), ("battleship", 4), ("destroyer", 3), ("submarine", 3), ("patrol-boat", 2)];
/// The length of a patrol boat that stands in for the destroyer of other names.
const PATROL_BOAT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The names of the rule set.
    Own,
    /// The same, with a patrol boat in place of the destroyer.
    OwnWithPatrolBoat,
    Newer,
}

impl Naming {
    /// The sets that have every one of the names, the rule set's own first.
    pub fn all_for(names: &[ShipName], rules: &Rules) -> Vec<Self> {
        let has_size = |size: usize| rules.kinds.iter().any(|kind| kind.size() == size);
        let is_boxed_game = NEWER_NAMES.iter().all(|&(_, size)| has_size(size)) && !has_size(1);
        [Self::Own, Self::OwnWithPatrolBoat, Self::Newer]
            .into_iter()
            .filter(|&naming| naming != Self::Newer || is_boxed_game)
            .filter(|naming| names.iter().all(|&name| naming.kind(name, rules).is_some()))
            .collect()
    }

    /// The kind of ship that a name stands for, if this set has the name.
    pub fn kind(self, name: ShipName, rules: &Rules) -> Option<usize> {
        let of_size = |size: usize| rules.kinds.iter().position(|kind| kind.size() == size);
        match self {
            Self::OwnWithPatrolBoat if name.is("patrol-boat") => of_size(PATROL_BOAT),
            Self::OwnWithPatrolBoat if name.is("destroyer") => None,
            Self::Own | Self::OwnWithPatrolBoat => name.kind,
            Self::Newer => {
                NEWER_NAMES.iter().find(|(id, _)| name.is(id)).and_then(|&(_, size)| of_size(size))
            }
        }
    }

    pub fn length(self, name: ShipName, rules: &Rules) -> Option<usize> {
        self.kind(name, rules).map(|kind| rules.kinds[kind].size())
    }
}
