//! A game in progress: the turns, each player's chart, and the fleets that are known.

use super::turns::{Effect, Turns};
use super::{Answer, Chart, TurnFault, Waters};
use crate::board::{Cell, Fleet, Labels, Ship};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    pub fleet: Option<Drawing>,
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

/// How a move compared with the rules and with the fleets that are known.
pub(crate) struct Checked {
    pub target: usize,
    pub turn: Option<TurnFault>,
    /// The true answer, if another was given.
    pub truth: Option<Answer>,
    /// Whether the ship given up was not the shooter's, or not afloat.
    pub bad_forfeit: bool,
}

#[derive(Clone)]
pub(crate) struct GameState {
    pub rules: Rules,
    pub turns: Turns,
    /// For each player, what the others know of their waters.
    pub charts: Vec<Chart>,
    pub waters: Vec<Option<Waters>>,
}

impl GameState {
    pub fn new(rules: &Rules, fleets: Vec<Option<Fleet>>, first: usize) -> Self {
        let ships = |fleet: &Option<Fleet>| {
            fleet.as_ref().map_or(rules.ship_count(), |fleet| fleet.ships().len().max(1))
        };
        Self {
            rules: rules.clone(),
            turns: Turns::new(rules, &fleets.iter().map(ships).collect::<Vec<_>>(), first),
            charts: vec![Chart::new(rules); fleets.len()],
            waters: fleets.into_iter().map(|fleet| Some(Waters::new(fleet?, rules))).collect(),
        }
    }

    /// The answer that a known fleet would give to these shots.
    pub fn answer(&self, target: usize, cells: &[Cell]) -> Option<Answer> {
        Some(self.waters[target].clone()?.fire(&self.rules, cells).told_under(&self.rules))
    }

    pub fn unshot(&self, target: usize) -> Vec<Cell> {
        self.charts[target].shot().cells_where(|shot| !shot)
    }

    /// Plays a move. The turns follow the answer that was given, true or not, as the players did.
    pub fn play(&mut self, step: &Move) -> Checked {
        let Move { shooter, cells, answer, forfeit, .. } = step;
        let target = step.target.unwrap_or_else(|| self.turns.likely_target(*shooter));
        let turn = self.turns.admit(*shooter, target, cells.len(), self.unshot(target).len());
        let truth = self.waters[target].as_mut().map(|waters| waters.fire(&self.rules, cells));
        let mut sunk = self.charts[target].note(&self.rules, cells, answer);
        if let Some(truth) = &truth {
            // A false "sunk" must not end the game early and put the honest player out of turn.
            sunk = truth.sunk(&self.rules).into_iter().take(sunk.len()).collect();
        }
        sunk.into_iter().for_each(|kind| self.turns.lose(target, kind));
        let mut bad_forfeit = false;
        if let Some(ship) = forfeit {
            let gone = ship
                .cells()
                .iter()
                .any(|&cell| self.charts[*shooter].seen[cell] == super::Seen::Sunk);
            bad_forfeit =
                self.waters[*shooter].as_mut().map_or(gone, |waters| !waters.give_up(ship));
            if !bad_forfeit {
                self.charts[*shooter].reveal(&self.rules, ship);
                self.turns.lose(*shooter, self.rules.kind_of(ship));
            }
        }
        self.turns.advance(
            *shooter,
            target,
            Effect { hit: answer.is_hit(), mine: *answer == Answer::Mine },
        );
        let truth = truth.filter(|truth| !answer.agrees_with(truth));
        Checked { target, turn, truth, bad_forfeit }
    }
}
