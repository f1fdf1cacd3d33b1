//! `generate`: solo puzzles.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use clap::ValueEnum;
use itertools::Itertools;

use super::booklet::BookletOptions;
use crate::board::Fleet;
use crate::cli::input;
use crate::cli::options::{
    BatchOptions, RuleOptions, SeedOptions, Setting, WordOptions, how_many, seed_or_new,
};
use crate::cli::output::{Format, OutputOptions, shown};
use crate::cli::pages::roster;
use crate::cli::status::{Failure, Outcome, Status};
use crate::error::{Error, Result};

use crate::formats::{Pupil, puzzle_json, puzzle_text, to_code};
use crate::logic::Level;
use crate::print::PrintedPuzzle;
use crate::puzzle::{Generator, Puzzle, Recipe};

/// After this many repeats in a row, a board is taken to have no more puzzles.
const MOST_REPEATS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
    Mixed,
}

/// Make solo puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle generate -n 12 --level mixed -o puzzles.pdf     a booklet, with answers
  seabattle generate --roster class.csv --key key.pdf -o class.pdf
  seabattle generate --size 6 --level easy --extra-givens 2
  seabattle generate -n 1000 --seed 7 -o puzzles.jsonl")]
pub struct Args {
    /// How many puzzles [default: 1]
    #[arg(short, value_name = "N", value_parser = how_many, conflicts_with = "roster")]
    n: Option<usize>,
    /// How hard; mixed goes through all four [default: medium, where the board has it]
    #[arg(long)]
    level: Option<Difficulty>,
    /// Leave this many tallies out
    #[arg(long, value_name = "N", default_value_t = 0)]
    hide_tallies: usize,
    /// Give this many cells more than are needed, for beginners
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra_givens: usize,
    /// Build on this fleet
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    booklet: BookletOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    seed: SeedOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

/// A batch that is ready to be made.
struct Series {
    generator: Generator,
    /// `None` for mixed levels.
    level: Option<Level>,
    seed: u64,
    from: u64,
    batch: BatchOptions,
}

impl Series {
    fn make(&self, item: u64, level: Option<Level>) -> Result<(Puzzle, Fleet)> {
        let level = level.or(self.level).unwrap_or(Level::OFFERED[(item % 4) as usize]);
        self.generator.generate(level, self.seed, item, self.batch.time.start())
    }

    /// A different puzzle for each wish about its level. An item that repeats an earlier one is
    /// skipped, and its place goes to an item after the last.
    fn different(&self, wishes: &[Option<Level>]) -> Outcome<Vec<(Puzzle, Fleet)>> {
        let (mut made, mut seen, mut repeats, mut next) =
            (BTreeMap::new(), HashSet::new(), 0, self.from);
        while made.len() < wishes.len() {
            let open = (0..wishes.len())
                .filter(|place| !made.contains_key(place))
                .zip(next..)
                .collect_vec();
            next += open.len() as u64;
            let work = |(place, item): (usize, u64)| {
                self.make(item, wishes[place]).map(|made| (place, made))
            };
            self.batch.run(open.into_iter(), work, |result| {
                let (place, (puzzle, solution)) = result?;
                repeats = if seen.insert(to_code(&puzzle.clues)) { 0 } else { repeats + 1 };
                if repeats == 0 {
                    made.insert(place, (puzzle, solution));
                } else if repeats > MOST_REPEATS {
                    return Err(Error::undecided(format!(
                        "only {} different puzzles turned up; ask for fewer, or a bigger --size",
                        made.len()
                    ))
                    .into());
                }
                Ok(true)
            })?;
        }
        Ok(made.into_values().collect())
    }
}

pub fn run(args: Args) -> Outcome {
    let setting = Setting::new(&args.rules, &args.words)?;
    let inputs = [&args.solution, &args.booklet.roster, &args.rules.rules]
        .into_iter()
        .flatten()
        .cloned()
        .collect_vec();
    let (mut out, pages) = args.output.open(&Format::ANY, &inputs)?;
    let pupils = roster(args.booklet.roster.as_ref())?;
    let count = pupils.as_ref().map_or(args.n.unwrap_or(1), Vec::len);
    pages.as_ref().map_or_else(
        || args.booklet.refuse(),
        |(path, _)| args.booklet.check(path, count, &inputs),
    )?;
    let (solution, rules, labels) = match &args.solution {
        Some(path) => input::legal_fleet(path, &setting, args.batch.time.start())
            .map(|(fleet, rules, labels)| (Some(fleet), rules, labels))?,
        None => setting.board().map(|(rules, labels)| (None, rules, labels))?,
    };
    let generator = Generator::new(
        &rules,
        Recipe { hidden_tallies: args.hide_tallies, extra_givens: args.extra_givens, solution },
        args.batch.time.start(),
    )?;
    let level = match args.level {
        Some(level) => Level::OFFERED.get(level as usize).copied(),
        None => Some(generator.default_level(args.batch.time.start())?),
    };
    let series = Series {
        generator,
        level,
        seed: seed_or_new(args.seed.seed),
        from: args.seed.from,
        batch: args.batch,
    };
    let json = out.is_json();
    let show = |puzzle: &Puzzle, solution: &Fleet, pupil: Option<&Pupil>| {
        let as_json = || {
            let mut object = puzzle_json(puzzle, Some(solution));
            pupil.into_iter().for_each(|pupil| object["name"] = pupil.name.as_str().into());
            object
        };
        let id = pupil.map(|pupil| pupil.name.clone()).or(puzzle.id.clone());
        shown(json, as_json, || puzzle_text(&Puzzle { id, ..puzzle.clone() }, &labels))
    };
    if pages.is_none() && pupils.is_none() {
        let work = |item| {
            series
                .make(item, None)
                .map(|(puzzle, solution)| (show(&puzzle, &solution, None), Status::Yes))
                .map_err(Failure::from)
        };
        let status = args.batch.print(series.from..series.from + count as u64, &mut out, work)?;
        return out.finish().map(|()| status);
    }
    let pupil = |place: usize| pupils.as_ref().map(|pupils| &pupils[place]);
    let mut made = series.different(&(0..count).map(|place| pupil(place)?.level).collect_vec())?;
    if pupils.is_none() {
        made.sort_by_key(|(puzzle, _)| puzzle.level);
    }
    for (place, (puzzle, solution)) in made.iter().enumerate().filter(|_| pages.is_none() || json) {
        out.item(&show(puzzle, solution, pupil(place)))?;
    }
    if let Some((path, _)) = pages {
        let entry = |(place, (puzzle, solution))| PrintedPuzzle {
            puzzle,
            solution,
            labels: labels.clone(),
            number: place + 1,
            pupil: pupil(place).map(|pupil| pupil.name.clone()),
        };
        args.booklet.print(
            &path,
            &made.into_iter().enumerate().map(entry).collect_vec(),
            Some(series.seed),
            &setting,
        )?;
    }
    out.finish().map(|()| Status::Yes)
}
