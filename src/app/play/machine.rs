//! The states of a match, and how each action leads from one to the next.

use std::collections::VecDeque;
use std::fmt;

use itertools::Itertools;

use super::PERSON;
use super::dialogue::{Action, Ending, Event, Refusal, ShotResult};
use crate::app::Settings;
use crate::board::{Cell, Ship};
use crate::error::{Note, Result, refuse};
use crate::fleet::stream;
use crate::formats::{read_answer, read_cells, read_ship};
use crate::game::{Answer, GameState, Move, Record, Seen, Shooter, Strategy};
use crate::words::{is_help, is_quit};

/// A game against the computer. The [module's page](crate::play) shows how to drive one.
pub struct Match {
    pub(super) record: Record,
    pub(super) state: GameState,
    pub(super) phase: Phase,
    pub(super) settings: Settings,
    /// Whether it goes on from a saved record.
    pub(super) is_resumed: bool,
    /// What was set aside when that record was read.
    pub(super) notes: Vec<Note>,
    /// The computer's shooter at each player's waters.
    shooters: Vec<Shooter>,
}

#[derive(Clone)]
pub(super) enum Phase {
    /// Whoever is due has not yet begun to aim.
    BetweenTurns,
    /// The person has called some of their shots.
    Aiming(Aim),
    /// Shots have been called, and the next of them are about to be answered.
    Firing(Salvo),
    /// The person must answer the next shots of the salvo, as only they know their fleet.
    AwaitingAnswer(Salvo),
    /// The person has hit a mine with this move, and must name a ship.
    AwaitingForfeit(Move),
    Over(Ending),
}

/// The person's shots, while they are being called.
#[derive(Clone)]
pub(super) struct Aim {
    pub target: usize,
    /// How many are called before any is answered.
    pub count: usize,
    pub called: Vec<Cell>,
}

/// Shots that have been called, and not yet answered.
#[derive(Clone)]
pub(super) struct Salvo {
    pub shooter: usize,
    target: usize,
    /// The shots that get the next answer.
    pub next: Vec<Cell>,
    /// Those that are answered one by one after them.
    later: VecDeque<Cell>,
}

impl Salvo {
    fn answered(&self, answer: Answer) -> Move {
        Move {
            shooter: self.shooter,
            target: Some(self.target),
            cells: self.next.clone(),
            answer,
            forfeit: None,
            line: 0,
        }
    }

    /// What is left once the next shots have been answered.
    fn rest(mut self) -> Option<Self> {
        self.next = vec![self.later.pop_front()?];
        Some(self)
    }
}

impl Match {
    pub(super) fn at(
        record: Record,
        state: GameState,
        strategy: Strategy,
        settings: &Settings,
    ) -> Self {
        // Counting down from the last stream keeps clear of those that placed the fleets.
        let rng = |player: usize| stream(record.seed.unwrap_or(0), !(player as u64));
        let shooter = |player| Shooter::new(&record.rules, strategy, rng(player));
        let shooters = (0..record.players.len()).map(shooter).collect();
        Self {
            record,
            state,
            phase: Phase::BetweenTurns,
            settings: settings.clone(),
            is_resumed: false,
            notes: Vec::new(),
            shooters,
        }
    }

    /// Feeds the match what [`Match::prompt`] asked for, and returns what happened.
    ///
    /// # Errors
    /// If the match is not waiting for an action of this sort; nothing has then changed. A typo or
    /// a bad shot is no error, but an [`Event::Refused`].
    pub fn submit(&mut self, action: Action) -> Result<Vec<Event>> {
        if matches!(&action, Action::Type(line) if is_help(line))
            && let Some(help) = self.help()
        {
            return Ok(vec![help]);
        }
        let is_quit = match &action {
            Action::Type(line) => is_quit(line),
            other => *other == Action::Quit,
        };
        let Record { rules, labels, .. } = &self.record;
        Ok(match (self.phase.clone(), action) {
            (Phase::Over(_), _) => refuse!("error-match-over"),
            _ if is_quit => self.enter(Phase::Over(Ending::Stopped)),
            (Phase::BetweenTurns, Action::Continue) => self.begin_turn(),
            (Phase::Firing(salvo), Action::Continue) => self.fire(salvo),
            (Phase::Aiming(aim), Action::Shoot(cells)) => self.call_shots(aim, &cells),
            (Phase::Aiming(aim), Action::Type(line)) => {
                let cells = read_cells(&line, rules, labels).unwrap_or_default();
                self.call_shots(aim, &cells)
            }
            (Phase::AwaitingAnswer(salvo), Action::Answer(result)) => {
                self.take_answer(salvo, self.whole_answer(result))
            }
            (Phase::AwaitingAnswer(salvo), Action::Type(line)) => {
                let answer = read_answer(&line, rules, labels);
                self.take_answer(salvo, answer)
            }
            (Phase::AwaitingForfeit(mined), Action::GiveUp(cells)) => {
                let ship = self.are_on_board(&cells).then(|| Ship::new(cells));
                self.take_forfeit(mined, ship)
            }
            (Phase::AwaitingForfeit(mined), Action::Type(line)) => {
                let ship = read_ship(&line, rules, labels);
                self.take_forfeit(mined, ship)
            }
            _ => refuse!("error-unexpected-action"),
        })
    }

    /// Moves on with nothing to tell.
    fn enter(&mut self, phase: Phase) -> Vec<Event> {
        self.phase = phase;
        Vec::new()
    }

    fn begin_turn(&mut self) -> Vec<Event> {
        let Some(due) = self.state.turns.due() else {
            return self.enter(Phase::Over(self.ending()));
        };
        let count = self.state.turns.called_at_once(due).min(self.state.unshot(due.target).len());
        if count == 0 {
            // Only false answers on paper can leave a fleet afloat with every cell shot.
            return self.enter(Phase::Over(Ending::Stopped));
        }
        if due.shooter == PERSON {
            self.phase = Phase::Aiming(Aim { target: due.target, count, called: Vec::new() });
            return vec![Event::YourTurn];
        }
        let chart = &self.state.charts[due.target];
        let cells = self.shooters[due.target].aim(chart, count, self.settings.deadline());
        self.fire(self.salvo(due.shooter, due.target, cells))
    }

    fn ending(&self) -> Ending {
        let mut players = 0..self.record.players.len();
        players.find(|&player| self.state.turns.is_afloat(player)).map_or(Ending::Draw, Ending::Won)
    }

    /// The cells at which the person may still shoot.
    pub(super) fn open_cells(&self, aim: &Aim) -> Vec<Cell> {
        let seen = &self.state.charts[aim.target].seen;
        let mut open = seen.cells_where(|&seen| seen == Seen::Open);
        // A salvo may have to be filled up with cells that are known to be water.
        if open.len() < aim.count {
            open = seen.cells_where(|seen| matches!(seen, Seen::Open | Seen::Dotted));
        }
        open.retain(|cell| !aim.called.contains(cell));
        open
    }

    fn are_on_board(&self, cells: &[Cell]) -> bool {
        !cells.is_empty() && cells.iter().all(|&cell| self.record.rules.size.contains(cell))
    }

    fn call_shots(&mut self, mut aim: Aim, cells: &[Cell]) -> Vec<Event> {
        if !self.are_on_board(cells) {
            return self.refused(Refusal::NoSuchCell);
        }
        if aim.called.len() + cells.len() > aim.count {
            return self.refused(Refusal::TooManyShots);
        }
        let open = self.open_cells(&aim);
        let known = cells.iter().find(|cell| !open.contains(cell));
        if let Some(&cell) = known.or(cells.iter().duplicates().next()) {
            return self.refused(Refusal::KnownCell(cell));
        }
        aim.called.extend(cells);
        if aim.called.len() < aim.count {
            return self.enter(Phase::Aiming(aim));
        }
        self.fire(self.salvo(PERSON, aim.target, aim.called))
    }

    fn salvo(&self, shooter: usize, target: usize, mut cells: Vec<Cell>) -> Salvo {
        let answered_at_once =
            if self.record.rules.play.answers.pooled() { cells.len() } else { 1 };
        let later = cells.split_off(answered_at_once).into();
        Salvo { shooter, target, next: cells, later }
    }

    /// Has the next shots of a salvo answered: by a known fleet, or else by the person.
    fn fire(&mut self, salvo: Salvo) -> Vec<Event> {
        match self.state.answer(salvo.target, &salvo.next) {
            Some(answer) => self.settle(salvo, answer),
            None => self.enter(Phase::AwaitingAnswer(salvo)),
        }
    }

    /// `None` where the rules want more of an answer than this.
    fn whole_answer(&self, result: ShotResult) -> Option<Answer> {
        match result {
            ShotResult::Miss => Some(Answer::Miss),
            ShotResult::Mine => Some(Answer::Mine),
            ShotResult::Hit | ShotResult::Sunk if self.record.rules.play.answers.pooled() => None,
            ShotResult::Hit => Some(Answer::Hit { sunk: false, kind: None }),
            ShotResult::Sunk => Some(Answer::Hit { sunk: true, kind: None }),
        }
    }

    fn take_answer(&mut self, salvo: Salvo, answer: Option<Answer>) -> Vec<Event> {
        let Some(answer) = answer else { return self.refused(Refusal::Unclear) };
        if !self.is_possible(&salvo.answered(answer.clone())) {
            return self.refused(Refusal::Impossible);
        }
        self.settle(salvo, answer)
    }

    /// Plays answered shots. A mine costs the shooter a ship, and the rest of the salvo.
    fn settle(&mut self, salvo: Salvo, answer: Answer) -> Vec<Event> {
        let played = salvo.answered(answer);
        if played.answer != Answer::Mine {
            return self.play(played, salvo.rest());
        }
        if played.shooter == PERSON {
            return self.enter(Phase::AwaitingForfeit(played));
        }
        let forfeit = self.cheapest_ship(played.shooter).cloned();
        self.play(Move { forfeit, ..played }, None)
    }

    /// The ship that a player would miss least, if their fleet is known.
    pub(super) fn cheapest_ship(&self, player: usize) -> Option<&Ship> {
        self.state.waters[player].as_ref()?.cheapest()
    }

    fn take_forfeit(&mut self, mined: Move, named: Option<Ship>) -> Vec<Event> {
        let Some(named) = named else { return self.refused(Refusal::Unclear) };
        // One cell is enough to name a ship of a fleet that the computer holds for the person.
        let own_fleet = self.state.waters[PERSON].as_ref().map(|waters| &waters.fleet);
        let whole = own_fleet.and_then(|fleet| fleet.ship_at(named.cells()[0])).cloned();
        let played = Move { forfeit: Some(whole.unwrap_or(named)), ..mined };
        if !self.is_possible(&played) {
            return self.refused(Refusal::Impossible);
        }
        self.play(played, None)
    }

    /// Whether some legal fleet of the person's allows a move that has their words in it. If time
    /// runs out, they are believed.
    fn is_possible(&self, played: &Move) -> bool {
        let mut after = self.state.clone();
        if after.play(played).bad_forfeit {
            return false;
        }
        after.charts[PERSON].is_possible(&after.rules, self.settings.deadline()).unwrap_or(true)
    }

    /// Puts a move into the record, and goes on with the rest of its salvo if the target is afloat.
    fn play(&mut self, played: Move, rest: Option<Salvo>) -> Vec<Event> {
        let target = self.state.play(&played).target;
        let event = Event::Moved(self.tell(&played, target));
        self.record.moves.push(played);
        self.phase = match rest {
            Some(salvo) if self.state.turns.is_afloat(target) => Phase::Firing(salvo),
            _ if self.state.turns.due().is_some() => Phase::BetweenTurns,
            _ => Phase::Over(self.ending()),
        };
        vec![event]
    }

    fn refused(&self, reason: Refusal) -> Vec<Event> {
        vec![Event::Refused { reason, text: self.complaint(reason) }]
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The fleets are left out, as the computer's is a secret.
        f.debug_struct("Match")
            .field("moves", &self.record.moves.len())
            .field("prompt", &self.prompt())
            .finish_non_exhaustive()
    }
}
