//! `play`: a game against the computer, on the terminal.

use std::io::{BufRead, IsTerminal, Read};
use std::path::PathBuf;

use seabattle::play::{Action, Ending, Event, Match, MatchOptions, OwnFleet, Prompt, Reveal};
use seabattle::{Settings, printable};

use crate::cli::failure::{Fallible, reject};
use crate::cli::flags::{ReadFlags, Seed, ShooterName, TimeFlags};
use crate::cli::input;
use crate::cli::paths::{Inputs, Output, is_standard};
use crate::cli::results::print;
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::tell_notes;
use crate::cli::whole_file::{FinishedFile, check_writable};

/// No reply is as long, so input without line ends cannot fill the memory.
const LONGEST_REPLY_BYTES: u64 = 1 << 12;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle play
  seabattle play fleet.txt --record game.txt     with your own fleet; the same command resumes
  seabattle play --on-paper --rules mini --shooter random")]
pub struct Args {
    /// Your own fleet [default: a random one]
    #[arg(value_name = "FILE", conflicts_with = "on_paper")]
    own: Option<PathBuf>,
    /// Keep your fleet on a printed sheet, and answer the computer's shots yourself
    #[arg(long)]
    on_paper: bool,
    /// Save the game after every move; an unfinished game in this file goes on
    #[arg(long, value_name = "FILE", alias = "resume")]
    record: Option<PathBuf>,
    /// How well the computer shoots
    #[arg(long, ignore_case = true, default_value = "best")]
    shooter: ShooterName,
    /// The same seed gives the same fleets
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    time: TimeFlags,
}

impl Args {
    fn check_files(&self) -> Fallible<()> {
        if self.own.iter().chain(&self.record).any(|path| is_standard(path)) {
            reject!("cli-game-needs-the-terminal", flag = "--record");
        }
        let Some(record) = self.record_file() else { return Ok(()) };
        Inputs::new(&self.own).and(self.reading.rule_file()).check_spared_by(&record)?;
        check_writable(&record)
    }

    fn record_file(&self) -> Option<Output> {
        self.record.as_deref().map(|path| Output::new(path, "--record"))
    }

    /// The game in the file for the record, or else a new one.
    fn start(&self, settings: &Settings) -> Fallible<Match> {
        let mut options = MatchOptions::default();
        options.strategy = self.shooter.into();
        if self.on_paper {
            options.own_fleet = OwnFleet::OnPaper;
        } else if let Some(fleet) = input::legal_fleet(self.own.as_deref(), settings)? {
            options.own_fleet = OwnFleet::Given(fleet);
        }
        if let Some(path) = &self.record
            && path.metadata().is_ok_and(|file| file.len() > 0)
        {
            return Ok(Match::resume(input::open(path)?, &options, self.seed, settings)?);
        }
        let seed = Seed::given_or_new(self.seed);
        let game = Match::new(&options, seed.value, settings)?;
        seed.announce();
        Ok(game)
    }

    fn save(&self, game: &Match) -> Fallible<()> {
        match self.record_file() {
            Some(record) => FinishedFile::holding(game.record().as_bytes(), &record)?.keep(),
            None => Ok(()),
        }
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.time)?;
    args.check_files()?;
    let mut game = args.start(&settings)?;
    tell_notes(game.notes());
    print_line(&game.introduction())?;
    args.save(&game)?;

    let ending = play_to_the_end(&mut game, args)?;
    // A game that can go on keeps the computer's secret.
    let is_saved = args.record.is_some();
    if ending != Ending::Stopped || !is_saved {
        show_boards(&game, Reveal::AllFleets)?;
    }
    if let Some(farewell) = game.farewell(is_saved) {
        print_line(&farewell)?;
    }
    Ok(Status::Yes)
}

fn play_to_the_end(game: &mut Match, args: &Args) -> Fallible<Ending> {
    loop {
        let prompt = game.prompt();
        if let Prompt::Over(ending) = prompt {
            return Ok(ending);
        }
        let action = match prompt.question() {
            Some(question) => ask(question)?,
            None => Action::Continue,
        };
        for event in game.submit(action)? {
            match event {
                Event::YourTurn => show_boards(game, Reveal::OwnFleet)?,
                Event::Moved(played) => {
                    args.save(game)?;
                    print_line(&played.text)?;
                }
                Event::Refused { text, .. } => print_line(&text)?,
                _ => {}
            }
        }
    }
}

/// The next line that the person types. The end of the input quits.
fn ask(question: &str) -> Fallible<Action> {
    loop {
        print(&format!("{question} "))?;
        match read_reply() {
            Reply::Line(line) => {
                echo(&line)?;
                return Ok(Action::Type(line));
            }
            Reply::TooLong => {
                echo("…")?;
                print_line(&text!("cli-reply-too-long"))?;
            }
            Reply::End => {
                print_line("")?;
                return Ok(Action::Quit);
            }
        }
    }
}

enum Reply {
    Line(String),
    TooLong,
    End,
}

/// Takes one whole line from standard input, however long it is.
fn read_reply() -> Reply {
    let mut stdin = std::io::stdin().lock();
    let mut bytes = Vec::new();
    let length =
        stdin.by_ref().take(LONGEST_REPLY_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
    if length == 0 {
        return Reply::End;
    }
    if length as u64 == LONGEST_REPLY_BYTES && !bytes.ends_with(b"\n") {
        return stdin.skip_until(b'\n').map_or(Reply::End, |_| Reply::TooLong);
    }
    Reply::Line(printable(String::from_utf8_lossy(&bytes).trim()))
}

/// Shows a reply, unless a terminal has shown it as it was typed.
fn echo(line: &str) -> Fallible<()> {
    if std::io::stdin().is_terminal() { Ok(()) } else { print_line(line) }
}

fn show_boards(game: &Match, reveal: Reveal) -> Fallible<()> {
    print(&format!("\n{}", game.coloured_boards(reveal)))
}

fn print_line(line: &str) -> Fallible<()> {
    print(&format!("{line}\n"))
}
