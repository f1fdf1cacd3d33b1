//! `sheet`: blank game sheets.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::ValueEnum;
use itertools::Itertools;

use crate::board::{Fleet, Size};
use crate::cli::options::{
    RuleOptions, Setting, TimeOptions, WordOptions, how_many, refuse_idle, seed_or_new,
};
use crate::cli::output::check_not_input;
use crate::cli::pages::{PageOptions, check_pages, roster};
use crate::cli::status::{Outcome, Status};
use crate::error::ErrorKind;
use crate::fleet::{Placing, Sampler, check_fit, stream};
use crate::print::{Folding, Letters, OtherGame, Sheet, SheetOwner, other_game};
use crate::rules::Rules;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Game {
    /// Shoot by folding an ink dot onto the other half
    Tanks,
    /// A page of grids and a score table
    TicTacToe,
    /// A crossword in which each player spends an alphabet
    AlphabetRace,
    /// Sea Battle on the crossings of x and y axes
    Coordinates,
}

#[derive(Clone, Copy, ValueEnum)]
enum LetterSet {
    Single,
    DoubleVowels,
    TripleVowels,
    TwoAlphabets,
}

/// Print blank game sheets
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle sheet -n 15 --per-page 2               30 players on 15 pages, in sheet.pdf
  seabattle sheet --lang ru --col-labels РЕСПУБЛИКА
  seabattle sheet --rules mini --prefill -n 10     for children too young to place a fleet
  seabattle sheet --game coordinates --quadrants 4 -o maths.pdf")]
pub struct Args {
    /// The file to write: .pdf or .svg
    #[arg(short, long, value_name = "FILE", default_value = "sheet.pdf")]
    output: PathBuf,
    /// How many pages [default: 1]
    #[arg(short, value_name = "N", value_parser = how_many, conflicts_with = "roster")]
    n: Option<usize>,
    /// A class list; each pupil gets a named sheet
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// 2 puts two players on a page, with a line to cut along
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2), conflicts_with_all = ["fold", "bare"])]
    per_page: Option<u8>,
    /// A page whose top half folds to stand as a screen
    #[arg(long, conflicts_with = "bare")]
    fold: bool,
    /// One grid alone, cropped, to place in a worksheet
    #[arg(long, conflicts_with_all = ["log", "roster"])]
    bare: bool,
    /// Add a table for the shots called
    #[arg(long)]
    log: bool,
    /// Draw a different random fleet on each sheet
    #[arg(long)]
    prefill: bool,
    /// The same seed gives the same fleets
    #[arg(long, value_name = "N", requires = "prefill")]
    seed: Option<u64>,
    /// Leave off the corner marks and the QR code with which photos are read
    #[arg(long)]
    no_marks: bool,
    /// A sheet for another game
    #[arg(long, help_heading = "Other games")]
    game: Option<Game>,
    /// For coordinates: 1 or 4 [default: 1]
    #[arg(long, value_name = "N", value_parser = ["1", "4"], hide_possible_values = true, help_heading = "Other games")]
    quadrants: Option<String>,
    /// For tanks: how many each player draws [default: 7]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(5..=10), help_heading = "Other games")]
    tanks: Option<u8>,
    /// For tanks: no squares
    #[arg(long, help_heading = "Other games")]
    plain: bool,
    /// For the alphabet race: how many players [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8), help_heading = "Other games")]
    players: Option<u8>,
    /// For the alphabet race: each player's letters [default: single]
    #[arg(long, value_name = "SET", help_heading = "Other games")]
    letters: Option<LetterSet>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    time: TimeOptions,
}

impl Args {
    fn refuse_idle(&self) -> Outcome<()> {
        for (game, name, options) in [
            (Game::Coordinates, "coordinates", &[("--quadrants", self.quadrants.is_some())][..]),
            (Game::Tanks, "tanks", &[("--tanks", self.tanks.is_some()), ("--plain", self.plain)]),
            (
                Game::AlphabetRace,
                "alphabet-race",
                &[("--players", self.players.is_some()), ("--letters", self.letters.is_some())],
            ),
        ] {
            refuse_idle(
                if self.game == Some(game) { &[] } else { options },
                &format!("without --game {name}"),
            )?;
        }
        refuse_idle(
            &self.words.labels_given().map(|(name, given)| (name, given && self.game.is_some())),
            "on this game's sheet; leave it out",
        )?;
        refuse_idle(
            &self.pages.of_the_page().map(|(name, given)| (name, given && self.bare)),
            "on a bare grid; leave it out",
        )?;
        let layout = [
            ("--per-page", self.per_page == Some(2)),
            ("--fold", self.fold),
            ("--bare", self.bare),
            ("--log", self.log),
            ("--prefill", self.prefill),
        ];
        refuse_idle(
            &if self.other_game().is_some() {
                [&layout[..], &self.rules.given()].concat()
            } else {
                Vec::new()
            },
            "on this game's sheet; leave it out",
        )
    }

    fn other_game(&self) -> Option<OtherGame> {
        let letters =
            [Letters::Single, Letters::DoubleVowels, Letters::TripleVowels, Letters::TwoAlphabets]
                [self.letters.unwrap_or(LetterSet::Single) as usize];
        match self.game? {
            Game::Tanks => Some(OtherGame::Tanks {
                tanks: self.tanks.unwrap_or(7).into(),
                squared: !self.plain,
            }),
            Game::TicTacToe => Some(OtherGame::TicTacToe),
            Game::AlphabetRace => {
                Some(OtherGame::AlphabetRace { players: self.players.unwrap_or(2).into(), letters })
            }
            Game::Coordinates => None,
        }
    }

    /// A different fleet for each player.
    fn fleets(&self, rules: &Rules, players: usize) -> Outcome<Vec<Fleet>> {
        let (sampler, seed) =
            (Sampler::new(rules, Placing::Uniform, self.time.start())?, seed_or_new(self.seed));
        let mut seen = HashSet::new();
        let drawn =
            (0..20 * players as u64 + 1000).map(|item| sampler.draw(&mut stream(seed, item)));
        let fleets: Vec<Fleet> =
            drawn.filter_ok(|fleet| seen.insert(fleet.clone())).take(players).try_collect()?;
        if fleets.len() < players {
            return Err(crate::error::Error::undecided(format!(
                "only {} different fleets turned up; try a bigger --size or fewer sheets",
                fleets.len()
            ))
            .into());
        }
        Ok(fleets)
    }
}

pub fn run(mut args: Args) -> Outcome {
    args.refuse_idle()?;
    check_not_input(&args.output, args.roster.iter().chain(&args.rules.rules))?;
    let quadrants = (args.game == Some(Game::Coordinates)).then(|| {
        if args.quadrants.as_deref() == Some("4") {
            crate::Quadrants::Four
        } else {
            crate::Quadrants::One
        }
    });
    if quadrants == Some(crate::Quadrants::Four)
        && args.rules.size.is_none()
        && args.rules.rules.is_none()
    {
        // From −5 to 5.
        args.rules.size = Some(Size::new(11, 11)?);
    }
    let setting = Setting::new(&args.rules, &args.words)?;
    let per_page = usize::from(args.per_page.unwrap_or(1));
    let names = roster(args.roster.as_ref())?
        .map(|pupils| pupils.into_iter().map(|pupil| pupil.name).zip(1..).collect_vec());
    let count = names.as_ref().map_or(args.n.unwrap_or(1) * per_page, Vec::len);
    check_pages(count, per_page)?;
    let mut players = (0..count)
        .map(|index| SheetOwner {
            name: names.as_ref().map(|names| names[index].clone()),
            fleet: None,
        })
        .collect_vec();
    let mut press = args.pages.press(setting.language)?;
    press.marks = !args.no_marks;
    if let Some(game) = args.other_game() {
        let names =
            players.iter().map(|player| player.name.as_ref().map(|(name, _)| name.as_str()));
        press
            .print(&args.output, |style, sink| {
                names
                    .into_iter()
                    .try_for_each(|name| sink(other_game(style, game, name)?))
                    .map(|()| None)
            })?
            .keep()?;
        return Ok(Status::Yes);
    }
    let (rules, labels) = setting.board()?;
    // A sheet is still of use if nobody knows in time whether its fleet fits.
    check_fit(&rules, args.time.start())
        .or_else(|error| if error.kind() == ErrorKind::Undecided { Ok(()) } else { Err(error) })?;
    if args.prefill {
        players
            .iter_mut()
            .zip(args.fleets(&rules, count)?)
            .for_each(|(player, fleet)| player.fleet = Some(fleet));
    }
    let folding = match (args.bare, args.fold, per_page) {
        (true, ..) => Folding::Bare,
        (_, true, _) => Folding::Screen,
        (.., 2) => Folding::Halves,
        _ => Folding::Flat,
    };

    let sheet = Sheet { rules: &rules, labels: &labels, folding, log: args.log, quadrants };
    press.print(&args.output, |style, sink| sheet.print(style, &players, sink))?.keep()?;
    Ok(Status::Yes)
}
