//! Makes blank sheets for Sea Battle, for other paper games, and for tournaments.
//!
//! ```
//! use seabattle::pages::PageOptions;
//! use seabattle::sheets::{Copies, Game, SeaBattleOptions, SheetOptions, Sheets};
//! use seabattle::{SheetLayout, Settings};
//!
//! let mut game = SeaBattleOptions::default();
//! game.layout = SheetLayout::Halves;
//! let mut options = SheetOptions::default();
//! options.game = Game::SeaBattle(game);
//! options.copies = Copies::Pages(15);
//!
//! let sheets = Sheets::new(&options, &Settings::default())?;
//! assert_eq!(sheets.lay_out(&PageOptions::default()).pdf()?.pages, 15);
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::fleets::{FleetOptions, FleetSeries};
use super::pages::{Document, PageOptions, check_class_length};
use super::read::Roster;
use super::settings::LabelledRules;
use super::tournament::note_on_length;
pub use super::tournament::{TournamentFormat, TournamentOptions};
use super::{OneThread, Settings};
use crate::board::{Fleet, Size};
use crate::error::{ErrorKind, Note, Result, message, refuse};
use crate::fleet::check_fit;
use crate::formats::Pupil;
use crate::print::{
    Letters, OtherGame, Quadrants, RosterPlace, Sheet, SheetLayout, SheetOwner, Sink, Style,
    Tournament, other_game, picture_labels,
};
use crate::rules::check_room;
use crate::words::Language;

/// The side of the usual board for four quadrants, whose axes then run from −5 to 5.
const FOUR_QUADRANTS_SIDE: usize = 11;
/// How many tanks each player may have, by the rules of that game.
const TANKS: RangeInclusive<usize> = 5..=10;
/// How many may play the alphabet race. The strips of more would leave no room for the field.
const RACERS: RangeInclusive<usize> = 2..=8;

/// Which sheets to make. The default is one page for Sea Battle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SheetOptions {
    /// The game that they are for.
    pub game: Game,
    /// How many there are.
    pub copies: Copies,
}

/// How many sheets there are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Copies {
    /// This many full pages, with no names; or this many copies of a tournament.
    Pages(usize),
    /// A named sheet for each pupil; or one tournament among them all.
    ForRoster(Roster),
}

impl Copies {
    fn roster(&self) -> Option<&Roster> {
        match self {
            Self::Pages(_) => None,
            Self::ForRoster(roster) => Some(roster),
        }
    }

    /// One copy of each kind that there is: in the usual print, and in large.
    fn samples(&self) -> Self {
        let Some(roster) = self.roster() else { return Self::Pages(1) };
        let kinds = roster.pupils().iter().unique_by(|pupil| pupil.large_print);
        Self::ForRoster(kinds.cloned().collect())
    }
}

impl Default for Copies {
    fn default() -> Self {
        Self::Pages(1)
    }
}

/// A game that is played on paper.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Game {
    /// Sea Battle, under the rules of the [`Settings`].
    SeaBattle(SeaBattleOptions),
    /// Shoot by folding an ink dot onto the other half.
    Tanks(TanksOptions),
    /// A page of grids and a score table.
    TicTacToe,
    /// A crossword in which each player spends an alphabet.
    AlphabetRace(AlphabetRaceOptions),
    /// Tic-tac-toe on squared paper, which five marks in a line win. It is also called gomoku.
    FiveInARow,
    /// Who plays whom in any game for two, with room for the results.
    Tournament(TournamentOptions),
}

impl Default for Game {
    fn default() -> Self {
        Self::SeaBattle(SeaBattleOptions::default())
    }
}

/// What a sheet for Sea Battle has on it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SeaBattleOptions {
    /// How it lies on the paper.
    pub layout: SheetLayout,
    /// Whether it has a table for the shots called.
    pub log: bool,
    /// A seed, with which a different random fleet is drawn on each sheet.
    pub prefill: Option<u64>,
    /// Axes in place of labels, with the ships on their crossings.
    pub axes: Option<Quadrants>,
    /// Pictures in place of the labels of the columns, of which there may then be ten. A sheet with
    /// axes has none.
    pub pictures: bool,
}

/// What a sheet for tanks has on it. The default is seven tanks on squared paper.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TanksOptions {
    /// How many tanks each player draws, from 5 to 10.
    pub tanks: usize,
    /// Whether the paper is squared, which is easier for beginners.
    pub squared: bool,
}

impl Default for TanksOptions {
    fn default() -> Self {
        Self { tanks: 7, squared: true }
    }
}

/// What a sheet for the alphabet race has on it. The default is one alphabet each for two players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AlphabetRaceOptions {
    /// How many play, from 2 to 8.
    pub players: usize,
    /// Each player's letters.
    pub letters: Letters,
}

impl Default for AlphabetRaceOptions {
    fn default() -> Self {
        Self { players: 2, letters: Letters::Single }
    }
}

/// Sheets that are ready for their pages.
#[derive(Clone, Debug)]
pub struct Sheets {
    game: SheetGame,
    owners: Vec<SheetOwner>,
    /// Empty unless the sheets are for a class.
    pupils: Vec<Pupil>,
    language: &'static Language,
}

#[derive(Clone, Debug)]
enum SheetGame {
    SeaBattle { board: Arc<LabelledRules>, options: SeaBattleOptions },
    Other(OtherGame),
    Tournament { tournament: Tournament, copies: usize },
}

impl Sheets {
    /// Prepares the sheets.
    ///
    /// # Errors
    /// If there is no sheet or there are over 5,000 pages, a number is out of its range, the fleet
    /// does not fit the board, or there are too few different fleets to draw one on each sheet.
    pub fn new(options: &SheetOptions, settings: &Settings) -> Result<Self> {
        let mut sheets = Self::without_fleets(options, settings)?;
        if let SheetGame::SeaBattle { board, options } = &sheets.game {
            place_fleets(board, options, &mut sheets.owners, settings)?;
        }
        Ok(sheets)
    }

    /// The first sheet of each kind, made without any search. If it is prefilled, its fleet has no
    /// ships.
    pub(super) fn stand_in(options: &SheetOptions, settings: &Settings) -> Result<Self> {
        let mut sheets = Self::without_fleets(options, settings)?;
        let samples = options.copies.samples();
        sheets.owners = owners(&samples, 1)?;
        sheets.pupils = pupils(&samples);
        match &mut sheets.game {
            SheetGame::SeaBattle { board, options } => {
                check_room(&board.rules)?;
                for owner in &mut sheets.owners {
                    owner.fleet = options.prefill.map(|_| Fleet::empty(board.rules.size));
                }
            }
            SheetGame::Tournament { copies, .. } => *copies = 1,
            SheetGame::Other(_) => {}
        }
        Ok(sheets)
    }

    /// One plain sheet, whether or not the fleet fits the board.
    pub(super) fn unchecked(board: LabelledRules) -> Self {
        let game =
            SheetGame::SeaBattle { board: Arc::new(board), options: SeaBattleOptions::default() };
        Self {
            game,
            owners: vec![SheetOwner::default()],
            pupils: Vec::new(),
            language: Language::english(),
        }
    }

    fn without_fleets(options: &SheetOptions, settings: &Settings) -> Result<Self> {
        let per_page = match &options.game {
            Game::SeaBattle(game) => game.layout.players_per_page(),
            _ => 1,
        };
        let owners = owners(&options.copies, per_page)?;
        let game = match &options.game {
            Game::SeaBattle(game) => sea_battle(game, settings)?,
            Game::Tanks(game) => SheetGame::Other(tanks(game)?),
            Game::TicTacToe => SheetGame::Other(OtherGame::TicTacToe),
            Game::AlphabetRace(game) => SheetGame::Other(alphabet_race(game)?),
            Game::FiveInARow => SheetGame::Other(OtherGame::FiveInARow),
            Game::Tournament(game) => {
                let roster = options.copies.roster();
                let copies = if roster.is_some() { 1 } else { owners.len() };
                SheetGame::Tournament { tournament: game.pair(roster)?, copies }
            }
        };
        Ok(Self { game, owners, pupils: pupils(&options.copies), language: settings.language })
    }

    /// The sheets on their pages.
    pub fn lay_out(&self, pages: &PageOptions) -> Document<'_> {
        Document::new(pages, self.language, |style, sink| match &self.game {
            SheetGame::SeaBattle { board, options } => {
                let sheet = Sheet {
                    rules: &board.rules,
                    labels: &board.labels,
                    layout: options.layout,
                    log: options.log,
                    quadrants: options.axes,
                    pictures: options.pictures,
                };
                let on_pages = sheet.print(style, &self.owners, sink)?;
                Ok(on_pages.into_iter().chain(self.note_on_sizes()).collect())
            }
            SheetGame::Other(game) => {
                self.print_other(*game, style, sink)?;
                Ok(Vec::new())
            }
            SheetGame::Tournament { tournament, copies } => {
                let pages = tournament.pages(style)?;
                check_class_length(pages.len().saturating_mul(*copies), 1, false)?;
                for _ in 0..*copies {
                    pages.iter().cloned().try_for_each(|page| sink.take(page))?;
                }
                Ok(note_on_length(tournament).into_iter().collect())
            }
        })
    }

    fn print_other(&self, game: OtherGame, style: &Style, sink: Sink) -> Result<()> {
        for (index, owner) in self.owners.iter().enumerate() {
            let needs_large = self.pupils.get(index).is_some_and(|pupil| pupil.large_print);
            let style = Style { large_print: style.large_print || needs_large, ..*style };
            other_game(&style, game, owner.name())?
                .into_iter()
                .try_for_each(|page| sink.take(page))?;
        }
        Ok(())
    }

    /// Two players need the same board, so a pupil's own size is only for puzzles.
    fn note_on_sizes(&self) -> Option<Note> {
        let has_sizes = self.pupils.iter().any(|pupil| pupil.size.is_some());
        has_sizes.then(|| Note::new(message!("note-sizes-not-on-sheets")))
    }
}

fn pupils(copies: &Copies) -> Vec<Pupil> {
    copies.roster().map_or_else(Vec::new, |roster| roster.pupils().to_vec())
}

fn owners(copies: &Copies, per_page: usize) -> Result<Vec<SheetOwner>> {
    let count = match copies {
        Copies::Pages(pages) => pages.saturating_mul(per_page),
        Copies::ForRoster(roster) => roster.pupils().len(),
    };
    if count == 0 {
        refuse!("error-no-sheet-to-print");
    }
    check_class_length(count, per_page, matches!(copies, Copies::ForRoster(_)))?;
    let mut owners = vec![SheetOwner::default(); count];
    if let Copies::ForRoster(roster) = copies {
        for (index, pupil) in roster.pupils().iter().enumerate() {
            owners[index].pupil = Some(RosterPlace {
                name: pupil.name.clone(),
                number: index + 1,
                large_print: pupil.large_print,
            });
        }
    }
    Ok(owners)
}

/// Settles the board.
fn sea_battle(options: &SeaBattleOptions, settings: &Settings) -> Result<SheetGame> {
    let mut settings = settings.clone();
    let has_a_board = settings.size.is_some() || settings.rules.is_some();
    if options.axes == Some(Quadrants::Four) && !has_a_board {
        settings.size = Some(Size::new(FOUR_QUADRANTS_SIDE, FOUR_QUADRANTS_SIDE)?);
    }
    let mut board = settings.labelled_rules()?;
    let pictures = options.pictures && options.axes.is_none();
    if pictures {
        board.labels.cols = picture_labels(settings.language, board.rules.size.width())?;
    }
    let options = SeaBattleOptions { pictures, ..options.clone() };
    Ok(SheetGame::SeaBattle { board: Arc::new(board), options })
}

/// Checks that the fleet fits, and gives each owner one if the sheets are prefilled.
fn place_fleets(
    board: &Arc<LabelledRules>,
    options: &SeaBattleOptions,
    owners: &mut [SheetOwner],
    settings: &Settings,
) -> Result<()> {
    // A sheet is still of use if nobody knows in time whether its fleet fits.
    if let Err(error) = check_fit(&board.rules, settings.deadline())
        && error.kind() != ErrorKind::Undecided
    {
        return Err(error);
    }
    if let Some(seed) = options.prefill {
        let fleet_options = FleetOptions { seed, ..FleetOptions::default() };
        let series = FleetSeries::on(board.clone(), &fleet_options, settings)?;
        let drawn = series.distinct(owners.len(), &OneThread)?;
        for (owner, legal) in owners.iter_mut().zip(drawn.fleets()) {
            owner.fleet = Some(legal.fleet);
        }
    }
    Ok(())
}

fn tanks(options: &TanksOptions) -> Result<OtherGame> {
    let TanksOptions { tanks, squared } = *options;
    if !TANKS.contains(&tanks) {
        refuse!("error-tanks", asked = tanks, least = *TANKS.start(), most = *TANKS.end());
    }
    Ok(OtherGame::Tanks { tanks, squared })
}

fn alphabet_race(options: &AlphabetRaceOptions) -> Result<OtherGame> {
    let AlphabetRaceOptions { players, letters } = *options;
    if !RACERS.contains(&players) {
        refuse!("error-racers", asked = players, least = *RACERS.start(), most = *RACERS.end());
    }
    Ok(OtherGame::AlphabetRace { players, letters })
}
