//! The turn rules of the game for two or three players.

use serde::{Deserialize, Serialize};

/// How many shots a turn has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shots {
    /// Always so many.
    Fixed(usize),
    /// One for each of the shooter's ships afloat.
    Afloat,
    /// Each ship afloat fires its kind's number.
    ByShip,
}

/// What the player who is shot at must tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answers {
    /// Miss, hit or sunk, for each cell.
    #[default]
    Plain,
    /// As `Plain`, and a hit names the kind of ship.
    Named,
    /// For the whole salvo: the size of the ship under each hit, and the cells of what sank.
    Sizes,
    /// For the whole salvo: the hits on each ship, and the kinds that sank.
    Ships,
}

impl Answers {
    /// Whether one answer covers a whole salvo, and so does not say which cells were hits.
    pub fn pooled(self) -> bool {
        matches!(self, Self::Sizes | Self::Ships)
    }
}

/// How a game goes, once the fleets are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub players: usize,
    pub shots: Shots,
    /// Whether a hit earns another shot; with pooled answers, another salvo.
    pub hit_shoots_again: bool,
    /// Whether all fire in each round with the ships they had at its start.
    pub simultaneous: bool,
    pub answers: Answers,
}

impl Play {
    /// Whether all the shots of a turn are called before any is answered.
    pub fn calls_salvos(&self) -> bool {
        self.answers.pooled() || self.simultaneous
    }
}

impl Default for Play {
    fn default() -> Self {
        Self {
            players: 2,
            shots: Shots::Fixed(1),
            hit_shoots_again: true,
            simultaneous: false,
            answers: Answers::Plain,
        }
    }
}
