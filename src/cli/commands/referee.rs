//! `referee`: checks a finished or running game.

use std::path::PathBuf;

use seabattle::Workers;
use seabattle::referee::referee;

use crate::cli::failure::Fallible;
use crate::cli::flags::{BatchFlags, ReadFlags};
use crate::cli::input;
use crate::cli::paths::{name_of, or_standard};
use crate::cli::results::{Notation, Results};
use crate::cli::status::Status;

#[derive(clap::Args)]
#[command(before_help = "Example:
  seabattle referee game.txt

Each move of a record names the shooter, the cell and the answer. A fleet may be left out:
  rules: mini
  fleet Red: A1-C1 A3-A4 E2 D5
  fleet Blue: A1-A3 C1-D1 E3 C5
  Red: A1 hit
  Red: B2 miss
  Blue: E2 sunk")]
pub struct Args {
    /// Game records [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let files = or_standard(&args.files);
    let notation = Notation::of(args.json);
    let rule_on = |path: &PathBuf| {
        let report = referee(input::open(path)?, &settings)?;
        let heading = if files.len() > 1 { format!("{}:\n", name_of(path)) } else { String::new() };
        Ok(notation.word_under(&heading, &report).with_notes(report.notes()))
    };
    let mut results = Results::to_standard_output(notation);
    results.batch(args.batch.threads().map(files.iter(), rule_on))?;
    results.finish()
}
