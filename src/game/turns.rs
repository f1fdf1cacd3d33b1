//! Who shoots next, at whom, and how many times.

use crate::rules::{Play, Rules, Shots};

/// The shots that one player is due at one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShotsDue {
    pub shooter: usize,
    pub target: usize,
    pub shots: usize,
    begun: bool,
}

/// Why a move was not the player's to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnFault {
    OutOfTurn { due: usize },
    WrongTarget { due: usize },
    WrongNumber { fired: usize, due: usize },
    GameOver,
}

/// What a move did, as far as the order of turns goes.
pub(super) struct Effect {
    pub hit: bool,
    pub mine: bool,
}

#[derive(Clone)]
pub(crate) struct Turns {
    play: Play,
    /// The shots of each kind of ship.
    guns: Vec<usize>,
    /// For each player: the ships afloat, and the shots that they fire between them.
    afloat: Vec<(usize, usize)>,
    /// The players who are out, in the order in which they went.
    out: Vec<usize>,
    /// The bouts of this turn, or of this round where all fire at once.
    bouts: Vec<ShotsDue>,
    /// The bouts that a move out of turn pushed aside; play may still go on from them.
    displaced: Vec<ShotsDue>,
    /// The rest of a salvo whose first shots ended the target. It may be fired, but need not be.
    spare: Option<ShotsDue>,
}

impl Turns {
    /// `ships` is the number of each player's ships; `first` opens the game.
    pub(super) fn new(rules: &Rules, ships: &[usize], first: usize) -> Self {
        let mut turns = Self {
            play: rules.play,
            guns: rules.kinds.iter().map(|kind| kind.shots).collect(),
            afloat: ships.iter().map(|&ships| (ships, rules.firepower())).collect(),
            out: Vec::new(),
            bouts: Vec::new(),
            displaced: Vec::new(),
            spare: None,
        };
        turns.begin(first);
        turns
    }

    /// The bout that comes next; `None` once the game is over.
    pub fn due(&self) -> Option<ShotsDue> {
        self.bouts.iter().find(|bout| bout.begun).or(self.bouts.first()).copied()
    }

    /// How many cells of `bout` are called before any is answered.
    pub fn called_at_once(&self, bout: ShotsDue) -> usize {
        if self.play.answers.pooled() || self.play.simultaneous { bout.shots } else { 1 }
    }

    pub fn is_afloat(&self, player: usize) -> bool {
        self.afloat[player].0 > 0
    }

    /// The players from `first` on, in order, whose fleets are afloat.
    fn players_from(&self, first: usize) -> Vec<usize> {
        let all = (0..self.afloat.len()).map(|step| (first + step) % self.afloat.len());
        all.filter(|&player| self.is_afloat(player)).collect()
    }

    fn begin(&mut self, first: usize) {
        let players = self.players_from(first);
        self.bouts.clear();
        for &shooter in players.iter().take(if self.play.simultaneous { players.len() } else { 1 })
        {
            let shots = match self.play.shots {
                Shots::Fixed(shots) => shots,
                Shots::Afloat => self.afloat[shooter].0,
                Shots::ByShip => self.afloat[shooter].1.max(1),
            };
            let targets = self.players_from(shooter).into_iter().skip(1);
            self.bouts.extend(targets.map(|target| ShotsDue {
                shooter,
                target,
                shots,
                begun: false,
            }));
        }
    }

    /// Whom a player means who does not say.
    pub(super) fn likely_target(&self, shooter: usize) -> usize {
        let own =
            self.bouts.iter().filter(|bout| bout.shooter == shooter).min_by_key(|bout| !bout.begun);
        let next = || self.players_from(shooter + 1).into_iter().find(|&other| other != shooter);
        own.map(|bout| bout.target).or_else(next).unwrap_or((shooter + 1) % self.afloat.len())
    }

    pub(super) fn lose(&mut self, player: usize, kind: Option<usize>) {
        let (ships, shots) = &mut self.afloat[player];
        *ships = ships.saturating_sub(1);
        *shots = shots.saturating_sub(kind.map_or(1, |kind| self.guns[kind]));
        if *ships == 0 {
            self.out.push(player);
        }
    }

    /// How many went out before this player did.
    pub(super) fn went_out(&self, player: usize) -> usize {
        self.out.iter().take_while(|&&other| other != player).count()
    }

    fn position(bouts: &[ShotsDue], shooter: usize, target: usize) -> Option<usize> {
        let begun = bouts.iter().position(|bout| bout.shooter == shooter && bout.begun);
        bouts
            .iter()
            .position(|bout| (bout.shooter, bout.target) == (shooter, target))
            .filter(|&index| begun.is_none_or(|begun| begun == index))
    }

    /// Opens a move of `fired` cells at a target with `unshot` cells left. A move out of turn is a
    /// fault, and makes it that player's turn, so that the others are not blamed for going on.
    pub(super) fn admit(
        &mut self,
        shooter: usize,
        target: usize,
        fired: usize,
        unshot: usize,
    ) -> Option<TurnFault> {
        if self
            .spare
            .is_some_and(|bout| (bout.shooter, bout.target) == (shooter, target) && bout.shots > 0)
        {
            return None;
        }
        self.spare = None;
        if Self::position(&self.bouts, shooter, target).is_none()
            && Self::position(&self.displaced, shooter, target).is_some()
        {
            self.bouts = std::mem::take(&mut self.displaced);
        }
        if let Some(index) = Self::position(&self.bouts, shooter, target) {
            if self.bouts.iter().all(|bout| !bout.begun) {
                self.displaced.clear();
            }
            let due = if self.play.answers.pooled() { self.bouts[index].shots } else { 1 };
            return (!(due.min(unshot)..=due).contains(&fired))
                .then_some(TurnFault::WrongNumber { fired, due: due.min(unshot) });
        }
        let fault = match self.due() {
            None => return Some(TurnFault::GameOver),
            Some(due) if due.shooter == shooter => TurnFault::WrongTarget { due: due.target },
            Some(due) => TurnFault::OutOfTurn { due: due.shooter },
        };
        if !self.play.simultaneous && self.is_afloat(shooter) && self.is_afloat(target) {
            self.displaced = self.bouts.clone();
            self.begin(shooter);
        }
        Some(fault)
    }

    /// Closes a move, once the ships that it cost have been lost.
    pub(super) fn advance(&mut self, shooter: usize, target: usize, effect: Effect) {
        if let Some(spare) = &mut self.spare {
            spare.shots -= 1;
            return;
        }
        let (pooled, target_afloat) = (self.play.answers.pooled(), self.is_afloat(target));
        if let Some(bout) =
            Self::position(&self.bouts, shooter, target).map(|index| &mut self.bouts[index])
        {
            bout.begun = true;
            if !(effect.hit && self.play.hit_shoots_again) {
                bout.shots = if pooled { 0 } else { bout.shots - 1 };
            }
            self.spare = (!target_afloat && self.play.simultaneous && !pooled)
                .then_some(*bout)
                .filter(|bout| bout.shots > 0);
        }
        let (afloat, simultaneous, was_on) =
            (&self.afloat, self.play.simultaneous, !self.bouts.is_empty());
        self.bouts.retain(|bout| {
            bout.shots > 0
                && afloat[bout.target].0 > 0
                && (simultaneous || afloat[bout.shooter].0 > 0)
                && !(effect.mine && bout.shooter == shooter)
        });
        if was_on && self.bouts.is_empty() {
            self.begin(shooter + 1);
        }
    }
}
