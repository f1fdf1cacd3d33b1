//! Who shoots next, at whom, and how many times.

use crate::rules::{Play, Rules, Shots};

/// The shots that one player is due at one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShotsDue {
    pub shooter: usize,
    pub target: usize,
    pub shots: usize,
    /// Whether some of them have been fired. The shooter must then finish with this target.
    begun: bool,
}

impl ShotsDue {
    fn is_between(&self, shooter: usize, target: usize) -> bool {
        self.shooter == shooter && self.target == target
    }
}

/// Why a move was not the player's to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnFault {
    /// It was the turn of the player `due`.
    OutOfTurn { due: usize },
    /// The shots were due at the player `due`.
    WrongTarget { due: usize },
    /// The move had `fired` cells, and should have had `due`.
    WrongNumber { fired: usize, due: usize },
    /// No more shots were due.
    GameOver,
}

/// What a move did, as far as the order of turns goes.
pub(super) struct Effect {
    pub hit: bool,
    pub mine: bool,
}

/// What is left of one player's fleet.
#[derive(Clone, Copy)]
struct Afloat {
    ships: usize,
    /// The shots that they fire between them, where ships fire their own.
    firepower: usize,
}

/// The order of play. A move is opened by [`Turns::admit`] and closed by [`Turns::advance`].
#[derive(Clone)]
pub(crate) struct Turns {
    play: Play,
    /// The shots of each kind of ship.
    shots_of_kind: Vec<usize>,
    /// One for each player.
    afloat: Vec<Afloat>,
    /// The players who are out, in the order in which they went.
    out: Vec<usize>,
    /// The shots still due in this turn, or in this round where all fire at once.
    pending: Vec<ShotsDue>,
    /// The shots that a move out of turn pushed aside; play may still go on from them.
    displaced: Vec<ShotsDue>,
    /// The rest of a salvo whose first shots ended the target. It may be fired, but need not be.
    spare: Option<ShotsDue>,
}

impl Turns {
    /// `ships` is the number of each player's ships; `first` opens the game.
    pub(super) fn new(rules: &Rules, ships: &[usize], first: usize) -> Self {
        let firepower = rules.firepower();
        let mut turns = Self {
            play: rules.play,
            shots_of_kind: rules.kinds.iter().map(|kind| kind.shots).collect(),
            afloat: ships.iter().map(|&ships| Afloat { ships, firepower }).collect(),
            out: Vec::new(),
            pending: Vec::new(),
            displaced: Vec::new(),
            spare: None,
        };
        turns.begin_turn(first);
        turns
    }

    /// The shots that come next; `None` once the game is over.
    pub fn due(&self) -> Option<ShotsDue> {
        self.pending.iter().find(|due| due.begun).or(self.pending.first()).copied()
    }

    /// How many of these shots are called before any is answered.
    pub fn called_at_once(&self, due: ShotsDue) -> usize {
        if self.play.calls_salvos() { due.shots } else { 1 }
    }

    pub fn is_afloat(&self, player: usize) -> bool {
        self.afloat[player].ships > 0
    }

    /// The players from `first` on, in order, whose fleets are afloat.
    fn players_from(&self, first: usize) -> Vec<usize> {
        let players = self.afloat.len();
        let in_order = (first..first + players).map(|player| player % players);
        in_order.filter(|&player| self.is_afloat(player)).collect()
    }

    /// Starts the turn of the first player from `first` on who is afloat, or a round for them all.
    fn begin_turn(&mut self, first: usize) {
        let mut shooters = self.players_from(first);
        if !self.play.simultaneous {
            shooters.truncate(1);
        }
        self.pending.clear();
        for shooter in shooters {
            let shots = match self.play.shots {
                Shots::Fixed(shots) => shots,
                Shots::Afloat => self.afloat[shooter].ships,
                Shots::ByShip => self.afloat[shooter].firepower.max(1),
            };
            for target in self.players_from(shooter).into_iter().skip(1) {
                self.pending.push(ShotsDue { shooter, target, shots, begun: false });
            }
        }
    }

    /// Whom a player means who does not say.
    pub(super) fn likely_target(&self, shooter: usize) -> usize {
        let mut own = self.pending.iter().filter(|due| due.shooter == shooter);
        if let Some(due) = own.clone().find(|due| due.begun).or_else(|| own.next()) {
            return due.target;
        }
        let next_afloat =
            self.players_from(shooter + 1).into_iter().find(|&other| other != shooter);
        next_afloat.unwrap_or((shooter + 1) % self.afloat.len())
    }

    /// Takes a ship from a player. One of an unknown kind counts as firing one shot.
    pub(super) fn lose(&mut self, player: usize, kind: Option<usize>) {
        let lost_shots = kind.map_or(1, |kind| self.shots_of_kind[kind]);
        let afloat = &mut self.afloat[player];
        afloat.ships = afloat.ships.saturating_sub(1);
        afloat.firepower = afloat.firepower.saturating_sub(lost_shots);
        if afloat.ships == 0 {
            self.out.push(player);
        }
    }

    /// How many went out before this player did.
    pub(super) fn went_out(&self, player: usize) -> usize {
        self.out.iter().take_while(|&&other| other != player).count()
    }

    /// Opens a move of `fired` cells at a target with `unshot` cells left.
    pub(super) fn admit(
        &mut self,
        shooter: usize,
        target: usize,
        fired: usize,
        unshot: usize,
    ) -> Option<TurnFault> {
        if self.spare.is_some_and(|spare| spare.is_between(shooter, target) && spare.shots > 0) {
            return None;
        }
        self.spare = None;
        if may_fire(&self.pending, shooter, target).is_none()
            && may_fire(&self.displaced, shooter, target).is_some()
        {
            self.pending = std::mem::take(&mut self.displaced);
        }
        let Some(index) = may_fire(&self.pending, shooter, target) else {
            return Some(self.admit_out_of_turn(shooter, target));
        };
        if self.pending.iter().all(|due| !due.begun) {
            self.displaced.clear();
        }
        let most = if self.play.answers.pooled() { self.pending[index].shots } else { 1 };
        let least = most.min(unshot);
        if (least..=most).contains(&fired) {
            None
        } else {
            Some(TurnFault::WrongNumber { fired, due: least })
        }
    }

    /// The fault of a move that was not due. It makes it that player's turn, so that the others are
    /// not blamed for going on.
    fn admit_out_of_turn(&mut self, shooter: usize, target: usize) -> TurnFault {
        let Some(due) = self.due() else { return TurnFault::GameOver };
        if !self.play.simultaneous && self.is_afloat(shooter) && self.is_afloat(target) {
            self.displaced = std::mem::take(&mut self.pending);
            self.begin_turn(shooter);
        }
        if due.shooter == shooter {
            TurnFault::WrongTarget { due: due.target }
        } else {
            TurnFault::OutOfTurn { due: due.shooter }
        }
    }

    /// Closes a move, once the ships that it cost have been lost.
    pub(super) fn advance(&mut self, shooter: usize, target: usize, effect: Effect) {
        if let Some(spare) = &mut self.spare {
            spare.shots -= 1;
            return;
        }
        if self.pending.is_empty() {
            return;
        }
        if let Some(index) = may_fire(&self.pending, shooter, target) {
            self.use_shots(index, effect.hit);
        }
        self.pending.retain(|due| {
            // Where all fire at once, a player who has just gone out still has this round's shots.
            let shooter_is_in = self.play.simultaneous || self.afloat[due.shooter].ships > 0;
            let target_is_in = self.afloat[due.target].ships > 0;
            let ended_by_mine = effect.mine && due.shooter == shooter;
            due.shots > 0 && shooter_is_in && target_is_in && !ended_by_mine
        });
        if self.pending.is_empty() {
            self.begin_turn(shooter + 1);
        }
    }

    /// Counts one move against the pending shots at `index`.
    fn use_shots(&mut self, index: usize, hit: bool) {
        let pooled = self.play.answers.pooled();
        let due = &mut self.pending[index];
        due.begun = true;
        if !(hit && self.play.hit_shoots_again) {
            due.shots = if pooled { 0 } else { due.shots - 1 };
        }
        let rest = *due;
        if self.play.simultaneous && !pooled && rest.shots > 0 && !self.is_afloat(rest.target) {
            self.spare = Some(rest);
        }
    }
}

/// Where in `list` the shots of this shooter at this target are, unless the shooter has begun on
/// another target.
fn may_fire(list: &[ShotsDue], shooter: usize, target: usize) -> Option<usize> {
    let index = list.iter().position(|due| due.is_between(shooter, target))?;
    let begun = list.iter().position(|due| due.shooter == shooter && due.begun);
    begun.is_none_or(|begun| begun == index).then_some(index)
}
