//! Starts a new match, or goes on with a saved one.

use super::PERSON;
use super::machine::Match;
use crate::app::read::Input;
use crate::app::settings::LabelledRules;
use crate::app::{LegalFleet, Settings};
use crate::board::Fleet;
use crate::error::{Error, Note, Remedy, Result, message};
use crate::fleet::{Placing, Sampler, stream};
use crate::formats::{Recorded, write_record};
use crate::game::{GameState, Player, Record, Strategy, referee};
use crate::rules::Drawing;
use crate::words::{Language, say};

/// Who holds the person's fleet, and how well the computer shoots.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The person's fleet.
    pub own_fleet: OwnFleet,
    /// How the computer chooses its shots. It sees the answers alone, and never the fleet.
    pub strategy: Strategy,
}

/// The person's fleet.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum OwnFleet {
    /// A random one; in a saved game, the one that it has.
    #[default]
    Random,
    /// This one. A new game then has its rules and labels.
    Given(LegalFleet),
    /// It is on a printed sheet, and the person answers the computer's shots.
    OnPaper,
}

impl Match {
    /// A new game, in which the person shoots first. The same seed gives the same fleets.
    ///
    /// # Errors
    /// If the fleet does not fit the board, or the labels do not fit it.
    pub fn new(options: &MatchOptions, seed: u64, settings: &Settings) -> Result<Self> {
        let LabelledRules { rules, labels } = match &options.own_fleet {
            OwnFleet::Given(own) => LabelledRules::clone(&own.board),
            OwnFleet::Random | OwnFleet::OnPaper => settings.labelled_rules()?,
        };
        let sampler = Sampler::new(&rules, Placing::Uniform, settings.deadline())?;
        let mut fleets: Vec<Option<Fleet>> = Vec::new();
        let mut players = Vec::new();
        for player in 0..rules.play.players {
            let fleet = match &options.own_fleet {
                OwnFleet::Given(own) if player == PERSON => Some(own.fleet.clone()),
                OwnFleet::OnPaper if player == PERSON => None,
                _ => Some(sampler.draw(&mut stream(seed, player as u64))?),
            };
            let name = name_of(player, rules.play.players, settings.language);
            players.push(Player { name, fleet: fleet.as_ref().map(Drawing::of_fleet), line: 0 });
            fleets.push(fleet);
        }
        let state = GameState::new(&rules, fleets, PERSON);
        let record = Record { rules, labels, players, moves: Vec::new(), seed: Some(seed) };
        Ok(Self::at(record, state, options.strategy, settings))
    }

    /// Goes on from a record that [`Match::record`] gave. A `seed`, or a fleet in the options, must
    /// be the one that the game was started with.
    ///
    /// # Errors
    /// If the input is no record, the game is over or a rule was broken in it, the computer's fleet
    /// is not in it, or it has another seed or fleet.
    pub fn resume(
        saved: Input<'_>,
        options: &MatchOptions,
        seed: Option<u64>,
        settings: &Settings,
    ) -> Result<Self> {
        let name = saved.name.clone();
        saved.read_with(|bytes| {
            let Recorded { record, notes } = settings.reader().record(bytes)?;
            let state = state_to_go_on_from(&record, settings)?;
            let is_other_seed = seed.is_some() && seed != record.seed;
            if is_other_seed || is_other_fleet(&options.own_fleet, &state) {
                let error = Error::input(message!("error-saved-game-differs"));
                return Err(error.with_remedies([Remedy::NewRecord, Remedy::SavedChoices]));
            }
            let mut game = Self::at(record, state, options.strategy, settings);
            game.is_resumed = true;
            game.notes = name.sign(notes);
            Ok(game)
        })
    }

    /// What was set aside when a saved game was read. [`Match::record`] will not have it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The game so far as text, to save. It holds the computer's fleet.
    pub fn record(&self) -> String {
        write_record(&self.record)
    }
}

fn name_of(player: usize, players: usize, language: &Language) -> String {
    if player == PERSON {
        say!(language, "play-you")
    } else if players == 2 {
        say!(language, "play-computer")
    } else {
        format!("{} {player}", say!(language, "play-computer"))
    }
}

/// The game as a record leaves it, if it can go on.
fn state_to_go_on_from(record: &Record, settings: &Settings) -> Result<GameState> {
    let ruling = referee(record, settings.deadline())?;
    let computers_waters = &ruling.state.waters[PERSON + 1..];
    let obstacle = if ruling.finished {
        message!("error-saved-game-finished")
    } else if !ruling.violations.is_empty() || computers_waters.iter().any(Option::is_none) {
        message!("error-saved-game-cannot-go-on")
    } else {
        return Ok(ruling.state);
    };
    Err(Error::input(obstacle).with_remedy(Remedy::NewRecord))
}

fn is_other_fleet(asked: &OwnFleet, saved: &GameState) -> bool {
    let saved_fleet = saved.waters[PERSON].as_ref().map(|waters| &waters.fleet);
    match asked {
        OwnFleet::Random => false,
        OwnFleet::Given(own) => saved_fleet != Some(&own.fleet),
        OwnFleet::OnPaper => saved_fleet.is_some(),
    }
}
