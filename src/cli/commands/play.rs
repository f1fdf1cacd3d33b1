//! `play`: a game against the computer.

use std::io::{BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::board::{Cell, Fleet, Ship};
use crate::cli::input;
use crate::cli::options::{ReadOptions, Setting, ShooterName, TimeOptions, seed_or_new};
use crate::cli::output::{check_not_input, print, write_whole};
use crate::cli::status::{InFile, Outcome, Status, misuse};

use crate::fleet::{Placing, Sampler, stream};
use crate::formats::{read_answer, read_cells, read_ship, write_record};
use crate::game::{Answer, GameState, Move, Player, Record, Seen, Shooter, referee};
use crate::rules::{Answers, Drawing};
use crate::screen;
use crate::words::{Language, Term, Voice, say, term};

/// The person is the first player.
const PERSON: usize = 0;

/// Play against the computer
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
    #[arg(long, default_value = "best")]
    shooter: ShooterName,
    /// The same seed gives the same fleets
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    time: TimeOptions,
}

struct Game<'a> {
    args: &'a Args,
    language: &'a Language,
    record: Record,
    table: GameState,
    /// The computer's shooter at each player's waters.
    shooters: Vec<Shooter>,
}

/// The unfinished game in a file, if there is one.
fn saved(path: &Path, setting: &Setting, args: &Args) -> Outcome<Option<(Record, GameState)>> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let record =
        input::open(path).and_then(|file| setting.reader.record(file)).in_file(path.display())?;
    let ruling = referee(&record, args.time.start()).in_file(path.display())?;
    let own = args
        .own
        .as_ref()
        .map(|path| input::legal_fleet(path, setting, args.time.start()))
        .transpose()?;
    let is_other_fleet = own.is_some_and(|(fleet, ..)| {
        ruling.state.waters[PERSON].as_ref().is_none_or(|waters| waters.fleet != fleet)
    });
    if ruling.finished {
        misuse!(
            "{} holds a finished game, which would be lost; record to another file",
            path.display()
        );
    } else if !ruling.violations.is_empty()
        || ruling.state.waters.iter().skip(1).any(Option::is_none)
    {
        misuse!(
            "{} is not a game that can go on: a rule was broken, or the computer's fleet is not in it; record to another file",
            path.display()
        );
    } else if is_other_fleet
        || args.seed.is_some_and(|seed| record.seed != Some(seed))
        || (args.on_paper && ruling.state.waters[PERSON].is_some())
    {
        misuse!(
            "{} holds an unfinished game with another --seed or fleet; leave the option out to go on, or record to another file",
            path.display()
        );
    }
    Ok(Some((record, ruling.state)))
}

fn new_game(setting: &Setting, args: &Args) -> Outcome<(Record, GameState)> {
    let language = setting.language;
    let (own, rules, labels) = match &args.own {
        Some(path) => input::legal_fleet(path, setting, args.time.start())
            .map(|(fleet, rules, labels)| (Some(fleet), rules, labels))?,
        None => setting.board().map(|(rules, labels)| (None, rules, labels))?,
    };
    let (sampler, seed) =
        (Sampler::new(&rules, Placing::Uniform, args.time.start())?, seed_or_new(args.seed));
    let mut fleets: Vec<Option<Fleet>> = (0..rules.play.players as u64)
        .map(|player| sampler.draw(&mut stream(seed, player)).map(Some))
        .try_collect()?;
    fleets[PERSON] = own.or(fleets[PERSON].take()).filter(|_| !args.on_paper);
    let name = |player: usize| match player {
        PERSON => say!(language, "play-you"),
        _ if rules.play.players == 2 => say!(language, "play-computer"),
        _ => format!("{} {player}", say!(language, "play-computer")),
    };
    let players = fleets
        .iter()
        .enumerate()
        .map(|(player, fleet)| Player {
            name: name(player),
            fleet: fleet.as_ref().map(Drawing::of_fleet),
            line: 0,
        })
        .collect();
    let table = GameState::new(&rules, fleets, PERSON);
    Ok((Record { rules, labels, players, moves: Vec::new(), seed: Some(seed) }, table))
}

/// The next line that the person types; `None` when they quit or the input ends.
fn ask(prompt: &str) -> Outcome<Option<String>> {
    print(&format!("{prompt} "))?;
    let mut bytes = Vec::new();
    let read = std::io::stdin().lock().take(1 << 12).read_until(b'\n', &mut bytes).unwrap_or(0);
    let line = crate::error::printable(String::from_utf8_lossy(&bytes).trim());
    if !std::io::stdin().is_terminal() || read == 0 {
        print(&format!("{line}\n"))?;
    }
    Ok((read > 0 && term(&line) != Some(Term::Quit)).then_some(line))
}

impl Game<'_> {
    fn voice(&self) -> Voice<'_> {
        Voice { language: self.language, rules: &self.record.rules, labels: &self.record.labels }
    }

    fn name(&self, player: usize) -> &str {
        &self.record.players[player].name
    }

    /// Every grid; with `reveal`, the computer's fleet too.
    fn show(&self, reveal: bool) -> Outcome<()> {
        let board = |(player, chart): (usize, &crate::game::Chart)| {
            let grid = match self.table.waters[player]
                .as_ref()
                .filter(|_| player == PERSON || reveal)
            {
                Some(waters) => screen::own_waters(&waters.fleet, &chart.seen, &self.record.labels),
                None => screen::chart(&chart.seen, &self.record.labels),
            };
            format!("{}\n{grid}", say!(self.language, "play-fleet-of", player = self.name(player)))
        };
        let boards = self.table.charts.iter().enumerate().map(board).collect_vec();
        print(&format!(
            "\n{}",
            if self.record.rules.size.width() <= 16 {
                screen::side_by_side(&boards)
            } else {
                boards.join("\n")
            }
        ))
    }

    /// Asks for `count` cells, on one line or several. A typo or a known cell costs nothing.
    fn ask_shots(&self, target: usize, count: usize) -> Outcome<Option<Vec<Cell>>> {
        let (voice, seen, mut shots) = (self.voice(), &self.table.charts[target].seen, Vec::new());
        // A salvo may have to be filled up with cells known to be water.
        let spare_dots = seen.cells_where(|&seen| seen == Seen::Open).len() < count;
        while shots.len() < count {
            let Some(line) = ask(&say!(
                self.language,
                "play-prompt",
                count = count - shots.len(),
                target = self.name(target)
            ))?
            else {
                return Ok(None);
            };
            let cells = read_cells(&line, voice.rules, voice.labels).unwrap_or_default();
            let is_known = |cell: &&Cell| {
                shots.contains(*cell)
                    || !(seen[**cell] == Seen::Open || (spare_dots && seen[**cell] == Seen::Dotted))
            };
            let complaint = match cells.iter().find(is_known).or(cells.iter().duplicates().next()) {
                _ if cells.is_empty() => {
                    say!(self.language, "play-typo", example = voice.example())
                }
                _ if shots.len() + cells.len() > count => say!(self.language, "play-too-many"),
                Some(&cell) => say!(self.language, "play-repeat", cell = voice.labels.cell(cell)),
                None => {
                    shots.extend(cells);
                    continue;
                }
            };
            print(&(complaint + "\n"))?;
        }
        Ok(Some(shots))
    }

    /// Asks the person until a move with their words in it is one that a legal fleet allows.
    fn ask_until_possible(
        &self,
        prompt: &str,
        read: impl Fn(&str) -> Option<Move>,
    ) -> Outcome<Option<Move>> {
        while let Some(line) = ask(prompt)? {
            let Some(step) = read(&line) else {
                print(&(say!(self.language, "play-unclear") + "\n"))?;
                continue;
            };
            let mut table = self.table.clone();
            if !table.play(&step).bad_forfeit
                && table.charts[PERSON]
                    .is_possible(&table.rules, self.args.time.start())
                    .unwrap_or(true)
            {
                return Ok(Some(step));
            }
            print(&(say!(self.language, "play-impossible") + "\n"))?;
        }
        Ok(None)
    }

    /// Completes a move with its answer, and with the ship that a mine costs.
    fn answer(&self, shooter: usize, target: usize, cells: &[Cell]) -> Outcome<Option<Move>> {
        let (voice, language) = (self.voice(), self.language);
        let step = |answer| Move {
            shooter,
            target: Some(target),
            cells: cells.to_vec(),
            answer,
            forfeit: None,
            line: 0,
        };
        let step = match self.table.answer(target, cells) {
            Some(answer) => Some(step(answer)),
            None => {
                let [miss, hit, sunk] =
                    ["answer-miss", "answer-hit", "answer-sunk"].map(|id| say!(language, id));
                let examples = match voice.rules.play.answers {
                    Answers::Plain | Answers::Named => format!("{miss} / {hit} / {sunk}"),
                    Answers::Sizes => format!(
                        "{miss} / {hit} 3 2 / {hit} 1 {sunk} {}",
                        voice.labels.cell(cells[0])
                    ),
                    Answers::Ships => format!("{miss} / {hit} 3 2 / {hit} 2x2 {sunk} 2"),
                };
                let prompt = say!(
                    language,
                    "play-ask",
                    player = self.name(shooter),
                    cells = voice.cells(cells),
                    examples = examples
                );
                self.ask_until_possible(&prompt, |line| {
                    read_answer(line, voice.rules, voice.labels).map(step)
                })?
            }
        };
        let cheapest: Option<Ship> =
            self.table.waters[shooter].as_ref().and_then(|waters| waters.cheapest().cloned());
        match step {
            Some(step) if step.answer == Answer::Mine && shooter == PERSON => {
                let prompt = say!(
                    language,
                    "play-give-up",
                    example =
                        cheapest.map_or_else(|| voice.example(), |ship| voice.labels.ship(&ship))
                );
                // One cell is enough to name a ship of a fleet that the computer holds for the person.
                let whole = |ship: Ship| {
                    self.table.waters[PERSON]
                        .as_ref()
                        .and_then(|waters| waters.fleet.ship_at(ship.cells()[0]).cloned())
                        .unwrap_or(ship)
                };
                self.ask_until_possible(&prompt, |line| {
                    Some(Move {
                        forfeit: Some(whole(read_ship(line, voice.rules, voice.labels)?)),
                        ..step.clone()
                    })
                })
            }
            Some(step) if step.answer == Answer::Mine => {
                Ok(Some(Move { forfeit: cheapest, ..step }))
            }
            step => Ok(step),
        }
    }

    fn save(&self) -> Outcome<()> {
        self.args
            .record
            .iter()
            .try_for_each(|path| write_whole(path, write_record(&self.record).as_bytes()))
    }

    /// Plays until the game is over, or returns false if the person stops first.
    fn play(&mut self) -> Outcome<bool> {
        while let Some(bout) = self.table.turns.due() {
            let count =
                self.table.turns.called_at_once(bout).min(self.table.unshot(bout.target).len());
            let cells = if bout.shooter == PERSON {
                self.show(false)?;
                let Some(cells) = self.ask_shots(bout.target, count)? else { return Ok(false) };
                cells
            } else {
                self.shooters[bout.target].aim(&self.table.charts[bout.target], count)
            };
            for cells in
                cells.chunks(if self.record.rules.play.answers.pooled() { count } else { 1 })
            {
                let Some(step) = self.answer(bout.shooter, bout.target, cells)? else {
                    return Ok(false);
                };
                self.table.play(&step);
                let (voice, at) = (
                    self.voice(),
                    if self.record.players.len() > 2 {
                        format!(" > {}", self.name(bout.target))
                    } else {
                        String::new()
                    },
                );
                let forfeit = step
                    .forfeit
                    .iter()
                    .map(|ship| {
                        format!(
                            ", {}",
                            say!(self.language, "play-gives-up", ship = voice.labels.ship(ship))
                        )
                    })
                    .join("");
                let told = format!(
                    "{}{at}: {} — {}{forfeit}\n",
                    self.name(bout.shooter),
                    voice.cells(cells),
                    voice.answer(&step.answer)
                );
                let is_mine = step.answer == Answer::Mine;
                self.record.moves.push(step);
                self.save()?;
                print(&told)?;
                if is_mine || !self.table.turns.is_afloat(bout.target) {
                    break;
                }
            }
        }
        Ok(true)
    }
}

pub fn run(args: Args) -> Outcome {
    let setting = args.reading.setting()?;
    if args.own.iter().chain(&args.record).any(|path| input::is_standard(path)) {
        misuse!(
            "standard input and output are for the game; name a file for your fleet and for --record"
        );
    }
    args.record.iter().try_for_each(|path| {
        check_not_input(path, args.own.iter().chain(&args.reading.rules.rules))
    })?;
    let (language, saved) = (
        setting.language,
        args.record.as_ref().map(|path| saved(path, &setting, &args)).transpose()?.flatten(),
    );
    let resumed =
        if saved.is_some() { say!(language, "play-resumed") + "\n" } else { String::new() };
    let (record, table) = saved.map_or_else(|| new_game(&setting, &args), Ok)?;
    let shooter = |player: usize| {
        Shooter::new(
            &record.rules,
            args.shooter.into(),
            stream(record.seed.unwrap_or(0), !(player as u64)),
        )
    };
    let mut game = Game {
        args: &args,
        language,
        shooters: (0..record.players.len()).map(shooter).collect(),
        record,
        table,
    };
    let (voice, example) = (game.voice(), game.voice().example());
    print(&format!(
        "{resumed}{}\n{}\n",
        voice.playing(&example).join(" "),
        say!(language, "play-help", example = example.as_str())
    ))?;
    game.save()?;
    let finished = game.play()?;
    // A game that can go on keeps the computer's secret.
    if finished || args.record.is_none() {
        game.show(true)?;
    }
    let end =
        match (0..game.record.players.len()).find(|&player| game.table.turns.is_afloat(player)) {
            _ if !finished && args.record.is_some() => {
                format!("{} {}", say!(language, "play-stopped"), say!(language, "play-saved"))
            }
            _ if !finished => say!(language, "play-stopped"),
            Some(PERSON) => say!(language, "play-won"),
            Some(winner) => say!(language, "referee-winner", player = game.name(winner)),
            None => say!(language, "referee-nobody"),
        };
    print(&(end + "\n")).map(|()| Status::Yes)
}
