//! `fleet`: random legal fleets.

use seabattle::Workers;
use seabattle::fleets::{FleetOptions, FleetSeries};

use crate::cli::failure::Fallible;
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{
    BatchFlags, OutputFlags, PageFlags, RuleFlags, SeedFlags, StyleName, WordFlags, how_many,
    settings,
};
use crate::cli::results::Notation;
use crate::cli::status::Status;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle fleet
  seabattle fleet -n 12 --style compact -o fleets.pdf
  seabattle fleet -n 10000 --seed 1 --rules bent --json")]
pub struct Args {
    /// How many fleets
    #[arg(short, value_name = "N", value_parser = how_many, default_value_t = 1)]
    n: usize,
    /// How the ships are placed
    #[arg(long, ignore_case = true, default_value = "uniform")]
    style: StyleName,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    seed: SeedFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = settings(&args.rules, &args.words, args.batch.time)?;
    let (mut results, pages_file) =
        args.output.open(&FileFormat::PAGES_OR_RESULTS, &args.rules.rules)?;
    let writer = args.pages.writer_if_any(pages_file, &settings)?;
    if let Some(writer) = &writer {
        writer.preflight.fleets(args.n)?;
    }

    let seed = args.seed.seed();
    let mut options = FleetOptions::default();
    options.placing = args.style.into();
    options.seed = seed.value;
    options.first_item = args.seed.from;
    let series = FleetSeries::new(&options, &settings)?;
    seed.announce();

    let threads = args.batch.threads();
    let notation = results.notation();
    let Some(writer) = writer else {
        let draw = |number| Ok(notation.word(&series.item(number)?));
        results.batch(threads.map(args.seed.items(args.n), draw))?;
        return results.finish();
    };
    let set = series.distinct(args.n, &threads)?;
    if notation == Notation::Json {
        for fleet in set.fleets() {
            results.report(&fleet)?;
        }
    }
    if let Some(document) = set.lay_out(&writer.options) {
        writer.write(&document)?;
    }
    results.finish()
}
