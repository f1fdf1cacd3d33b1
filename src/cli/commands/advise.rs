//! `advise`: where to shoot next.

use std::path::PathBuf;

use itertools::Either;
use seabattle::Workers;
use seabattle::advise::{HeatMaps, ShotChart, ShotInput, advise};
use seabattle::preflight::Preflight;

use crate::cli::failure::Fallible;
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{
    BatchFlags, OutputFlags, PageFlags, RuleFlags, ShooterName, WordFlags, refuse_unused, settings,
};
use crate::cli::input;
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::tell_notes;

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
    #[arg(long, ignore_case = true, default_value = "best")]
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
    let writer = args.pages.writer_if_any(pages_file, &settings)?;
    let shots = ShotInput::open(input::open(&args.file)?)?;
    if !shots.is_record() {
        let target = [("--target", args.target.is_some())];
        refuse_unused(&target, || text!("cli-why-chart"))?;
    }

    let charts = shots.charts(args.target.as_deref(), &settings)?;
    let charts = charts.inspect(|chart| tell_notes(chart.as_ref().map_or(&[], ShotChart::notes)));
    let charts = match &writer {
        Some(writer) => Either::Left(checked_for_pages(charts, &writer.preflight)?.into_iter()),
        None => Either::Right(charts),
    };
    let threads = args.batch.threads();
    let mut maps = HeatMaps::default();
    for advice in threads.map(charts, |chart| advise(&chart?, args.shooter.into(), &settings)) {
        match advice {
            Ok(advice) => {
                results.report(&advice)?;
                if writer.is_some() {
                    maps.add(advice)?;
                }
            }
            Err(error) => results.failure(&error.into())?,
        }
    }

    if let Some(writer) = writer
        && let Some(document) = maps.lay_out(&writer.options)
    {
        writer.write(&document)?;
    }
    results.finish()
}

/// Reads all the charts, and fails if their heat maps could not be printed.
fn checked_for_pages(
    charts: impl Iterator<Item = seabattle::Result<ShotChart>>,
    preflight: &Preflight,
) -> Fallible<Vec<seabattle::Result<ShotChart>>> {
    let mut checked = Vec::new();
    let mut maps = 0;
    for chart in charts {
        if let Ok(chart) = &chart {
            preflight.heat_map(chart, maps)?;
            maps += 1;
        }
        checked.push(chart);
    }
    Ok(checked)
}
