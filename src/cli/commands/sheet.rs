//! `sheet`: blank game sheets.

use std::path::PathBuf;

use clap::ValueEnum;
use seabattle::sheets::{
    AlphabetRaceOptions, Copies, Game, SeaBattleOptions, SheetOptions, Sheets, TanksOptions,
    TournamentFormat, TournamentOptions,
};
use seabattle::{Letters, Quadrants, SheetLayout};

use crate::cli::bad_value::number_in;
use crate::cli::failure::Fallible;
use crate::cli::flags::{
    PageFlags, RosterFlags, RuleFlags, Seed, SideFile, TimeFlags, WordFlags, how_many,
    refuse_unused, settings,
};
use crate::cli::speech::text;
use crate::cli::status::Status;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GameName {
    /// Shoot by folding an ink dot onto the other half
    Tanks,
    /// Three in a row: a page of grids and a score table
    TicTacToe,
    /// Five in a row on squared paper; also called gomoku or piskvorky
    #[value(aliases = ["gomoku", "piskvorky", "piškvorky"])]
    FiveInARow,
    /// A crossword in which each player spends an alphabet
    AlphabetRace,
    /// Sea Battle on the crossings of x and y axes
    Coordinates,
    /// Pairings and a score table, for a --roster or for --players
    Tournament,
}

#[derive(Clone, Copy, ValueEnum)]
enum LettersName {
    Single,
    DoubleVowels,
    TripleVowels,
    TwoAlphabets,
}

impl From<LettersName> for Letters {
    fn from(name: LettersName) -> Self {
        match name {
            LettersName::Single => Self::Single,
            LettersName::DoubleVowels => Self::DoubleVowels,
            LettersName::TripleVowels => Self::TripleVowels,
            LettersName::TwoAlphabets => Self::TwoAlphabets,
        }
    }
}

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle sheet -n 15 --per-page 2               30 players on 15 pages, in sheet.pdf
  seabattle sheet --lang ru --col-labels РЕСПУБЛИКА
  seabattle sheet --rules mini --pictures          for five-year-olds
  seabattle sheet --game coordinates --quadrants 4 -o maths.pdf
  seabattle sheet --game tournament --roster class.csv --knock-out")]
pub struct Args {
    /// The file to write: .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", default_value = "sheet.pdf")]
    output: PathBuf,
    /// How many pages, or copies of a tournament [default: 1]
    #[arg(short, value_name = "N", value_parser = how_many, conflicts_with = "roster")]
    n: Option<usize>,
    /// A class list; each pupil gets a named sheet, or a place in the tournament
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    roster_flags: RosterFlags,
    /// 2 puts two players on a page, with a line to cut along
    #[arg(long, value_name = "N", value_parser = number_in::<u8>(1..=2))]
    #[arg(conflicts_with_all = ["fold", "bare"])]
    per_page: Option<u8>,
    /// A page whose top half folds to stand as a screen
    #[arg(long, conflicts_with = "bare")]
    fold: bool,
    /// One grid and its fleet, cropped, to place in a worksheet
    #[arg(long, conflicts_with_all = ["log", "roster"])]
    bare: bool,
    /// Pictures over the columns in place of letters, for children who cannot read yet
    #[arg(long, conflicts_with_all = ["game", "col_labels", "swap_axes"])]
    pictures: bool,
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
    #[arg(long, ignore_case = true, help_heading = "Other games")]
    game: Option<GameName>,
    /// For coordinates: 1 or 4 [default: 1]
    #[arg(long, value_name = "N", value_parser = ["1", "4"], hide_possible_values = true)]
    #[arg(help_heading = "Other games")]
    quadrants: Option<String>,
    /// For tanks: how many each player draws [default: 7]
    #[arg(long, value_name = "N", value_parser = number_in::<u8>(5..=10))]
    #[arg(help_heading = "Other games")]
    tanks: Option<u8>,
    /// For tanks: no squares
    #[arg(long, help_heading = "Other games")]
    plain: bool,
    /// How many play the alphabet race [default: 2], or a tournament with blank names [default: 8]
    #[arg(long, value_name = "N", help_heading = "Other games")]
    players: Option<usize>,
    /// For a tournament: whoever loses is out [default: everyone plays everyone]
    #[arg(long, alias = "knockout", help_heading = "Other games")]
    knock_out: bool,
    /// For the alphabet race: each player's letters [default: single]
    #[arg(long, value_name = "SET", help_heading = "Other games")]
    letters: Option<LettersName>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    time: TimeFlags,
}

impl Args {
    fn refuse_flags_of_other_games(&self) -> Fallible<()> {
        let without = |games: &str| text!("cli-why-without", other = format!("--game {games}"));
        if self.game != Some(GameName::Coordinates) {
            let flags = [("--quadrants", self.quadrants.is_some())];
            refuse_unused(&flags, || without("coordinates"))?;
        }
        if self.game != Some(GameName::Tanks) {
            let flags = [("--tanks", self.tanks.is_some()), ("--plain", self.plain)];
            refuse_unused(&flags, || without("tanks"))?;
        }
        if self.game != Some(GameName::AlphabetRace) {
            refuse_unused(&[("--letters", self.letters.is_some())], || without("alphabet-race"))?;
        }
        let players = [("--players", self.players.is_some())];
        if self.game != Some(GameName::Tournament) {
            refuse_unused(&[("--knock-out", self.knock_out)], || without("tournament"))?;
        } else if self.roster.is_some() {
            refuse_unused(&players, || text!("cli-why-roster", flag = "--roster"))?;
        }
        if !matches!(self.game, Some(GameName::AlphabetRace | GameName::Tournament)) {
            refuse_unused(&players, || without("alphabet-race|tournament"))?;
        }
        Ok(())
    }

    fn refuse_flags_that_the_sheet_ignores(&self) -> Fallible<()> {
        let on_this_sheet = || text!("cli-why-this-sheet");
        if self.game.is_some() {
            refuse_unused(&self.words.labels_given(), on_this_sheet)?;
        }
        if self.bare {
            self.pages.refuse_on_bare_grid()?;
        }
        let is_sea_battle = matches!(self.game, None | Some(GameName::Coordinates));
        if !is_sea_battle {
            let layout = [
                ("--per-page", self.per_page == Some(2)),
                ("--fold", self.fold),
                ("--bare", self.bare),
                ("--log", self.log),
                ("--prefill", self.prefill),
            ];
            refuse_unused(&layout, on_this_sheet)?;
            refuse_unused(&self.rules.given(), on_this_sheet)?;
        }
        Ok(())
    }

    /// `prefill` is the seed of the fleets, if the sheets have any.
    fn game(&self, prefill: Option<u64>) -> Game {
        match self.game {
            None => self.sea_battle(prefill, None),
            Some(GameName::Coordinates) => {
                let is_four = self.quadrants.as_deref() == Some("4");
                let quadrants = if is_four { Quadrants::Four } else { Quadrants::One };
                self.sea_battle(prefill, Some(quadrants))
            }
            Some(GameName::Tanks) => {
                let mut options = TanksOptions::default();
                options.tanks = self.tanks.map_or(options.tanks, usize::from);
                options.squared = !self.plain;
                Game::Tanks(options)
            }
            Some(GameName::TicTacToe) => Game::TicTacToe,
            Some(GameName::AlphabetRace) => {
                let mut options = AlphabetRaceOptions::default();
                options.players = self.players.unwrap_or(options.players);
                options.letters = self.letters.map_or(options.letters, Letters::from);
                Game::AlphabetRace(options)
            }
            Some(GameName::FiveInARow) => Game::FiveInARow,
            Some(GameName::Tournament) => {
                let mut options = TournamentOptions::default();
                options.players = self.players.unwrap_or(options.players);
                if self.knock_out {
                    options.format = TournamentFormat::KnockOut;
                }
                Game::Tournament(options)
            }
        }
    }

    fn sea_battle(&self, prefill: Option<u64>, axes: Option<Quadrants>) -> Game {
        let mut options = SeaBattleOptions::default();
        if self.bare {
            options.layout = SheetLayout::Bare;
        } else if self.fold {
            options.layout = SheetLayout::Screen;
        } else if self.per_page == Some(2) {
            options.layout = SheetLayout::Halves;
        }
        options.log = self.log;
        options.pictures = self.pictures;
        options.prefill = prefill;
        options.axes = axes;
        Game::SeaBattle(options)
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    args.refuse_flags_of_other_games()?;
    args.refuse_flags_that_the_sheet_ignores()?;
    let file = SideFile::of_pages(&args.output, args.roster.iter().chain(&args.rules.rules))?;
    let settings = settings(&args.rules, &args.words, args.time)?;

    let seed = args.prefill.then(|| Seed::given_or_new(args.seed));
    let mut options = SheetOptions::default();
    options.game = args.game(seed.map(|seed| seed.value));
    options.copies = match args.roster_flags.read(args.roster.as_deref())? {
        Some(roster) => Copies::ForRoster(roster),
        None => Copies::Pages(args.n.unwrap_or(1)),
    };
    let writer = args.pages.writer_of_grids(file, !args.no_marks, &settings)?;
    writer.check_resolution(None)?;
    writer.preflight.sheets(&options)?;

    let sheets = Sheets::new(&options, &settings)?;
    if let Some(seed) = seed {
        seed.announce();
    }
    writer.write(&sheets.lay_out(&writer.options))?;
    Ok(Status::Yes)
}
