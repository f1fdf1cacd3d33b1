//! `simulate`: measures a shooter against a style of placing.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::options::{
    BatchOptions, RuleOptions, SeedOptions, Setting, ShooterName, StyleName, WordOptions, how_many,
    refuse_idle, seed_or_new,
};
use crate::cli::output::{Format, Out, check_not_input, shown};
use crate::cli::status::{Failure, Outcome, Status};
use crate::fleet::{Sampler, stream};
use crate::formats::cells_json;
use crate::game::{Histogram, Shooter, sink};
use crate::screen;
use crate::words::say;

/// Measure how many shots a shooter needs
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle simulate -n 1000 --shooter diagonal
  seabattle simulate -n 200 --style compact --record games.jsonl")]
pub struct Args {
    /// How many games
    #[arg(short, value_name = "N", value_parser = how_many, default_value_t = 200)]
    n: usize,
    /// Who shoots
    #[arg(long, default_value = "best")]
    shooter: ShooterName,
    /// How the ships are placed
    #[arg(long, default_value = "uniform")]
    style: StyleName,
    /// Write each game's fleet and shots, one JSON object a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    seed: SeedOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    refuse_idle(&args.words.labels_given(), "where no board is shown; leave it out")?;
    let setting = Setting::new(&args.rules, &args.words)?;
    let rules = setting.reader.choice.rules()?;
    let open = |path: &PathBuf| {
        check_not_input(path, &args.rules.rules).and_then(|()| {
            Out::file(
                path,
                Format::of(path, &[Format::JsonLines, Format::JsonArray, Format::Text])?,
            )
        })
    };
    let mut record = args.record.as_ref().map(open).transpose()?;
    let sampler = Sampler::new(&rules, args.style.into(), args.batch.time.start())?;
    let (seed, mut lengths) = (seed_or_new(args.seed.seed), Histogram::default());
    let mut status = Status::Yes;
    let play = |game: u64| {
        let fleet = sampler.draw(&mut stream(seed, game))?;
        // The shooter's numbers have nothing to do with those that placed the fleet.
        let shooter = Shooter::new(&rules, args.shooter.into(), stream(seed, !game));
        Ok((fleet.marks(), sink(&rules, fleet, shooter, args.batch.time.start())?))
    };
    args.batch.run(
        args.seed.from..args.seed.from + args.n as u64,
        play,
        |game: crate::error::Result<_>| {
            let Ok((marks, shots)) =
                game.map_err(|error| status = status.max(Failure::from(error).report()))
            else {
                return Ok(true);
            };
            lengths.add(shots.len());
            record
                .iter_mut()
                .try_for_each(|record| {
                    record.item(
                        &json!({ "grid": marks.glyph_rows(), "shots": cells_json(&shots) })
                            .to_string(),
                    )
                })
                .map(|()| true)
        },
    )?;
    record.map_or(Ok(()), Out::finish)?;
    let (games, mean, stderr, mut out) =
        (lengths.games(), lengths.mean(), lengths.stderr(), Out::terminal(args.json));
    let words = || {
        say!(
            setting.language,
            "simulate-result",
            mean = format!("{mean:.2}"),
            error = format!("{stderr:.2}"),
            games = games
        )
    };
    out.item(&shown(
        args.json,
        || json!({ "games": games, "mean": mean, "stderr": stderr }),
        || screen::histogram(&lengths) + &words(),
    ))?;
    out.finish().map(|()| status)
}
