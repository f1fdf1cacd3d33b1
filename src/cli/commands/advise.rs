//! `advise`: where to shoot next.

use std::path::PathBuf;

use seabattle::Workers;
use seabattle::advise::{HeatMaps, ShotChart, ShotInput, advise};

use crate::cli::failure::Fallible;
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{
    BatchFlags, OutputFlags, PageFlags, RuleFlags, ShooterName, WordFlags, refuse_unused, settings,
};
use crate::cli::input;
use crate::cli::status::Status;
use crate::cli::terminal::tell_notes;

/// Say where to shoot next
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle advise shots.txt     a grid with . not shot, ~ a miss, x a hit, # a sunk ship
  seabattle advise game.txt      a game record; the advice is for whoever shoots next
  seabattle advise shots.txt -o heat.pdf")]
pub struct Args {
    /// Shot charts, or a game record
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Whose choice of shot to give
    #[arg(long, default_value = "best")]
    shooter: ShooterName,
    /// With a record: the player whose fleet is shot at [default: the next target]
    #[arg(long, value_name = "NAME")]
    target: Option<String>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = settings(&args.rules, &args.words, args.batch.time)?;
    let inputs = [&args.file].into_iter().chain(&args.rules.rules);
    let (mut results, pages_file) = args.output.open(&FileFormat::PAGES_OR_RESULTS, inputs)?;
    if pages_file.is_none() {
        args.pages.refuse_without_pages()?;
    }
    let shots = ShotInput::open(input::open(&args.file)?)?;
    if !shots.is_record() {
        let target = [("--target", args.target.is_some())];
        refuse_unused(&target, "on a shot chart; give a game record")?;
    }

    let charts = shots.charts(args.target.as_deref(), &settings)?;
    let charts = charts.inspect(|chart| tell_notes(chart.as_ref().map_or(&[], ShotChart::notes)));
    let threads = args.batch.threads();
    let mut maps = HeatMaps::default();
    for advice in threads.map(charts, |chart| advise(&chart?, args.shooter.into(), &settings)) {
        match advice {
            Ok(advice) => {
                results.report(&advice)?;
                if pages_file.is_some() {
                    maps.add(advice)?;
                }
            }
            Err(error) => results.failure(&error.into())?,
        }
    }

    if let Some(file) = pages_file {
        let writer = args.pages.writer()?;
        if let Some(document) = maps.lay_out(&writer.options) {
            writer.write(&document, &file.path)?;
        }
    }
    results.finish()
}
