//! The boards of a match, as the person may see them.

use itertools::Itertools;

use super::machine::Match;
use super::{PERSON, PlayedMove};
use crate::app::advise::ShotChart;
use crate::app::progress::{ChecklistEntry, checklist};
use crate::app::read::InputName;
use crate::app::settings::LabelledRules;
use crate::board::{Fleet, Grid, Joined, Labels, Ship, clumps};
use crate::game::{GameState, Seen};
use crate::rules::{Answers, Rules};
use crate::screen::{self, without_colour};
use crate::words::say;

/// Two boards up to this wide fit next to each other in 80 columns.
const WIDEST_SIDE_BY_SIDE: usize = 16;

/// Whose fleets are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// The person's alone.
    OwnFleet,
    /// The computer's too, as at the end of a game.
    AllFleets,
}

/// One player's waters.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlayerView<'a> {
    /// The player's name.
    pub name: &'a str,
    /// What the shots at them have shown.
    pub seen: &'a Grid<Seen>,
    /// Their fleet, unless it is hidden or on paper.
    pub fleet: Option<&'a Fleet>,
}

impl Match {
    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// What the rows and columns are called.
    pub fn labels(&self) -> &Labels {
        &self.record.labels
    }

    /// Each player's waters, in the order of play.
    pub fn players(&self, reveal: Reveal) -> Vec<PlayerView<'_>> {
        let mut views = Vec::new();
        for (index, player) in self.record.players.iter().enumerate() {
            let is_shown = index == PERSON || reveal == Reveal::AllFleets;
            let waters = if is_shown { self.state.waters[index].as_ref() } else { None };
            views.push(PlayerView {
                name: &player.name,
                seen: &self.state.charts[index].seen,
                fleet: waters.map(|waters| &waters.fleet),
            });
        }
        views
    }

    /// What the shots at a player have shown, to [`advise`](crate::advise::advise) on; `None` if
    /// there is no such player.
    pub fn chart(&self, player: usize) -> Option<ShotChart> {
        let chart = self.state.charts.get(player)?.clone();
        let board = LabelledRules { rules: self.rules().clone(), labels: self.labels().clone() };
        Some(ShotChart { chart, board, input: InputName::default(), notes: Vec::new() })
    }

    /// Every move so far, those of a saved game included.
    pub fn moves(&self) -> Vec<PlayedMove> {
        let record = &self.record;
        // A record need not say who was shot at, so the turns are followed again.
        let mut state = GameState::before(record);
        record.moves.iter().map(|played| self.tell(played, state.play(played).target)).collect()
    }

    /// A player's fleet, with the ships ticked off that everyone knows to have sunk; `None` if
    /// there is no such player.
    pub fn checklist(&self, player: usize) -> Option<Vec<ChecklistEntry>> {
        let seen = &self.state.charts.get(player)?.seen;
        let sunk = match &self.state.waters[player] {
            Some(waters) => {
                // A plain "sunk" does not say which ship, unless the chart shows it.
                let tells_kind = self.rules().play.answers != Answers::Plain;
                let is_known = |ship: &&Ship| tells_kind || seen[ship.cells()[0]] == Seen::Sunk;
                waters.sunk().filter(is_known).cloned().collect()
            }
            None => clumps(&seen.cells_where(|&seen| seen == Seen::Sunk), Joined::BySide),
        };
        Some(checklist(self.rules(), &sunk, &self.settings))
    }

    /// Every board as text.
    pub fn boards(&self, reveal: Reveal) -> String {
        without_colour(&self.coloured_boards(reveal))
    }

    /// As [`Match::boards`], with ANSI codes for colour.
    pub fn coloured_boards(&self, reveal: Reveal) -> String {
        let boards = self.players(reveal).iter().map(|view| self.board(view)).collect_vec();
        if self.rules().size.width() <= WIDEST_SIDE_BY_SIDE {
            screen::side_by_side(&boards)
        } else {
            boards.join("\n")
        }
    }

    fn board(&self, view: &PlayerView) -> String {
        let language = self.settings.language;
        let heading = say!(language, "play-fleet-of", player = language.player(view.name));
        let grid = match view.fleet {
            Some(fleet) => screen::own_waters(fleet, view.seen, self.labels()),
            None => screen::chart(view.seen, self.labels()),
        };
        format!("{heading}\n{grid}")
    }
}
