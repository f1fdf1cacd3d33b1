//! A game as it is written down: the rules, the players and their moves.

use super::Answer;
use crate::board::{Cell, Labels, Ship};
use crate::rules::{Drawing, Rules};

/// One shot, or one salvo where answers are pooled, with the answer that was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub shooter: usize,
    /// `None` where a record does not say.
    pub target: Option<usize>,
    pub cells: Vec<Cell>,
    pub answer: Answer,
    /// The ship that the shooter gave up for hitting a mine.
    pub forfeit: Option<Ship>,
    /// Where it stands in its record, from 1.
    pub line: usize,
}

/// One who takes part in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    /// `None` where the record keeps it hidden.
    pub fleet: Option<Drawing>,
    /// Where the fleet stands in its record, from 1.
    pub line: usize,
}

/// A game as it is written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub rules: Rules,
    pub labels: Labels,
    /// As many as the rules have, in the order of play.
    pub players: Vec<Player>,
    pub moves: Vec<Move>,
    /// The seed of the computer's shots, in a game against it.
    pub seed: Option<u64>,
}

impl Record {
    /// Who began the game, or is to begin it.
    pub fn first_shooter(&self) -> usize {
        self.moves.first().map_or(0, |first| first.shooter)
    }
}
