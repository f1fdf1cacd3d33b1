//! `count`: the number of legal fleets.

use seabattle::count::{CellChances, CountOptions, count};

use crate::cli::failure::{Failure, Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{OutputFlags, PageFlags, RuleFlags, TimeFlags, WordFlags, settings};
use crate::cli::status::Status;
use crate::cli::terminal::tell_notes;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle count
  seabattle count --size 6 --fleet 3,2,2,1,1,1
  seabattle count --chances -o chances.pdf")]
pub struct Args {
    /// Also give each cell's exact chance of holding a ship
    #[arg(long)]
    chances: bool,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    time: TimeFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = settings(&args.rules, &args.words, args.time)?;
    let (mut results, pages_file) =
        args.output.open(&FileFormat::PAGES_OR_RESULTS, &args.rules.rules)?;
    if pages_file.is_some() && !args.chances {
        reject!("cli-pages-without-chances", flag = "--chances");
    }
    let writer = args.pages.writer_if_any(pages_file, &settings)?;
    if let Some(writer) = &writer {
        writer.preflight.chances()?;
    }

    let mut options = CountOptions::default();
    options.chances = args.chances;
    let report = count(&options, &settings)?;
    match report.chances() {
        CellChances::OutOfReach(error) => results.include(Failure::Job(error.clone()).report()),
        _ => tell_notes(report.notes()),
    }

    if let Some(writer) = writer
        && let Some(document) = report.lay_out(&writer.options)
    {
        writer.write(&document)?;
    }
    results.report(&report)?;
    results.finish()
}
