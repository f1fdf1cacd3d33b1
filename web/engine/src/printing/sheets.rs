//! The choice of blank sheets.

use seabattle::read::Roster;
use seabattle::sheets::{
    AlphabetRaceOptions, Copies, Game, SeaBattleOptions, SheetOptions, TanksOptions,
    TournamentFormat, TournamentOptions,
};
use seabattle::{Quadrants, SheetLayout};
use serde::Deserialize;
use tsify::Tsify;

/// A choice that the game has no use for is passed over.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetChoice {
    game: GameName,
    /// A class list sets this instead.
    copies: usize,
    layout: LayoutName,
    log: bool,
    /// The seed of the fleets, if they are drawn already.
    prefill: Option<u32>,
    pictures: bool,
    players: usize,
    knock_out: bool,
    four_quadrants: bool,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    SeaBattle,
    Coordinates,
    Tanks,
    TicTacToe,
    FiveInARow,
    AlphabetRace,
    Tournament,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LayoutName {
    Flat,
    Halves,
    Screen,
}

impl SheetChoice {
    pub fn options(&self, roster: Option<Roster>) -> SheetOptions {
        let mut options = SheetOptions::default();
        options.game = self.game();
        options.copies = roster.map_or(Copies::Pages(self.copies), Copies::ForRoster);
        options
    }

    fn game(&self) -> Game {
        match self.game {
            GameName::SeaBattle => self.sea_battle(None),
            GameName::Coordinates if self.four_quadrants => self.sea_battle(Some(Quadrants::Four)),
            GameName::Coordinates => self.sea_battle(Some(Quadrants::One)),
            GameName::Tanks => Game::Tanks(TanksOptions::default()),
            GameName::TicTacToe => Game::TicTacToe,
            GameName::FiveInARow => Game::FiveInARow,
            GameName::AlphabetRace => {
                let mut options = AlphabetRaceOptions::default();
                options.players = self.players;
                Game::AlphabetRace(options)
            }
            GameName::Tournament => {
                let mut options = TournamentOptions::default();
                options.players = self.players;
                if self.knock_out {
                    options.format = TournamentFormat::KnockOut;
                }
                Game::Tournament(options)
            }
        }
    }

    fn sea_battle(&self, axes: Option<Quadrants>) -> Game {
        let mut options = SeaBattleOptions::default();
        options.layout = match self.layout {
            LayoutName::Flat => SheetLayout::Flat,
            LayoutName::Halves => SheetLayout::Halves,
            LayoutName::Screen => SheetLayout::Screen,
        };
        options.log = self.log;
        options.prefill = self.prefill.map(u64::from);
        options.pictures = self.pictures;
        options.axes = axes;
        Game::SeaBattle(options)
    }
}
