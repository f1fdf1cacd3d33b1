//! A game in progress: the turns, each player's chart, and the fleets that are known.

use super::turns::{Effect, Turns};
use super::{Answer, Chart, Move, Record, Seen, TurnFault, Waters};
use crate::board::{Cell, Fleet, Ship};
use crate::rules::Rules;

/// How a move compared with the rules and with the fleets that are known.
pub(crate) struct Checked {
    /// Who was shot at, even where the move does not say.
    pub target: usize,
    pub turn: Option<TurnFault>,
    /// The true answer, if another was given.
    pub truth: Option<Answer>,
    /// Whether the ship given up was not the shooter's, or not afloat.
    pub bad_forfeit: bool,
}

/// A game after some of its moves.
#[derive(Clone)]
pub(crate) struct GameState {
    pub rules: Rules,
    pub turns: Turns,
    /// For each player, what the others know of their waters.
    pub charts: Vec<Chart>,
    /// For each player, their fleet and the shots at it, if the fleet is known.
    pub waters: Vec<Option<Waters>>,
}

impl GameState {
    /// A game that `first` is about to open. `fleets` has each player's, where it is known.
    pub fn new(rules: &Rules, fleets: Vec<Option<Fleet>>, first: usize) -> Self {
        let ship_count = |fleet: &Option<Fleet>| match fleet {
            // Even a player who drew no ship is in the game until one is sunk.
            Some(fleet) => fleet.ships().len().max(1),
            None => rules.ship_count(),
        };
        let ship_counts: Vec<usize> = fleets.iter().map(ship_count).collect();
        let under_fire = |fleet| Waters::new(fleet, rules);
        Self {
            rules: rules.clone(),
            turns: Turns::new(rules, &ship_counts, first),
            charts: vec![Chart::new(rules); fleets.len()],
            waters: fleets.into_iter().map(|fleet| fleet.map(under_fire)).collect(),
        }
    }

    /// A record's game before its first move, for someone who knows no fleet.
    pub fn before(record: &Record) -> Self {
        Self::new(&record.rules, vec![None; record.players.len()], record.first_shooter())
    }

    /// The answer that a known fleet would give to these shots.
    pub fn answer(&self, target: usize, cells: &[Cell]) -> Option<Answer> {
        let mut waters = self.waters[target].clone()?;
        Some(waters.fire(&self.rules, cells).told_under(&self.rules))
    }

    /// The cells of this player that nobody has shot at.
    pub fn unshot(&self, target: usize) -> Vec<Cell> {
        self.charts[target].shot().cells_where(|shot| !shot)
    }

    /// Plays a move. The turns follow the answer that was given, true or not, as the players did.
    pub fn play(&mut self, played: &Move) -> Checked {
        let &Move { shooter, ref cells, ref answer, .. } = played;
        let target = played.target.unwrap_or_else(|| self.turns.likely_target(shooter));
        let turn = self.turns.admit(shooter, target, cells.len(), self.unshot(target).len());
        let truth = self.waters[target].as_mut().map(|waters| waters.fire(&self.rules, cells));
        let mut sunk = self.charts[target].note(&self.rules, cells, answer);
        if let Some(truth) = &truth {
            // A false "sunk" must not end the game early and put the honest player out of turn.
            sunk = truth.sunk(&self.rules).into_iter().take(sunk.len()).collect();
        }
        for kind in sunk {
            self.turns.lose(target, kind);
        }
        let bad_forfeit = match &played.forfeit {
            Some(ship) => !self.give_up(shooter, ship),
            None => false,
        };
        let effect = Effect { hit: answer.is_hit(), mine: *answer == Answer::Mine };
        self.turns.advance(shooter, target, effect);
        let truth = truth.filter(|truth| !answer.agrees_with(truth));
        Checked { target, turn, truth, bad_forfeit }
    }

    /// Sinks a ship as the price of a mine, and says whether the player could give that one up.
    fn give_up(&mut self, player: usize, ship: &Ship) -> bool {
        let chart = &mut self.charts[player];
        let is_allowed = match &mut self.waters[player] {
            Some(waters) => waters.give_up(ship),
            None => ship.cells().iter().all(|&cell| chart.seen[cell] != Seen::Sunk),
        };
        if is_allowed {
            chart.reveal(&self.rules, ship);
            self.turns.lose(player, self.rules.kind_of(ship));
        }
        is_allowed
    }
}
