//! `simulate`: measures a shooter against a style of placing.

use std::path::PathBuf;

use seabattle::simulate::{Simulation, SimulationOptions, SimulationReport};
use seabattle::{ErrorKind, Workers};

use crate::cli::failure::{Failure, Fallible};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{
    BatchFlags, RuleFlags, SeedFlags, ShooterName, StyleName, WordFlags, how_many, refuse_unused,
    settings,
};
use crate::cli::paths::{Inputs, Output};
use crate::cli::results::{Notation, Results};
use crate::cli::speech::text;
use crate::cli::status::Status;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle simulate -n 1000 --shooter diagonal
  seabattle simulate -n 200 --style compact --record games.jsonl")]
pub struct Args {
    /// How many games
    #[arg(short, value_name = "N", value_parser = how_many, default_value_t = 200)]
    n: usize,
    /// Who shoots
    #[arg(long, ignore_case = true, default_value = "best")]
    shooter: ShooterName,
    /// How the ships are placed
    #[arg(long, ignore_case = true, default_value = "uniform")]
    style: StyleName,
    /// Write each game's fleet and shots, one JSON object a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    seed: SeedFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Args {
    fn open_record(&self) -> Fallible<Option<Results>> {
        let Some(path) = &self.record else { return Ok(None) };
        let output = Output::new(path, "--record");
        Inputs::new(&self.rules.rules).check_spared_by(&output)?;
        let formats = [FileFormat::JsonLines, FileFormat::JsonArray, FileFormat::Text];
        Ok(Some(Results::to_file(&output, FileFormat::of(path, &formats)?)?))
    }

    /// `status` is that of the games which failed.
    fn print(&self, report: &SimulationReport, status: Status) -> Fallible<Status> {
        let mut results = Results::to_standard_output(Notation::of(self.json));
        results.include(status);
        results.report(report)?;
        results.finish()
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    refuse_unused(&args.words.labels_given(), || text!("cli-why-no-board"))?;
    let settings = settings(&args.rules, &args.words, args.batch.time)?;
    let mut record = args.open_record()?;

    let seed = args.seed.seed();
    let mut options = SimulationOptions::default();
    options.strategy = args.shooter.into();
    options.placing = args.style.into();
    options.seed = seed.value;
    let mut report = SimulationReport::new(&settings);
    let simulation = match Simulation::new(&options, &settings) {
        // Whether time runs out before the games or in them, the report is the same.
        Err(error) if error.kind() == ErrorKind::Undecided => {
            return args.print(&report, Failure::Job(error).report());
        }
        other => other?,
    };
    seed.announce();

    let threads = args.batch.threads();
    let mut status = Status::Yes;
    for game in threads.map(args.seed.items(args.n), |number| simulation.game(number)) {
        match game {
            Ok(game) => {
                report.add(&game);
                if let Some(record) = &mut record {
                    record.json(&game)?;
                }
            }
            Err(error) => status.include(Failure::Job(error).report()),
        }
    }
    if let Some(record) = record {
        record.finish()?;
    }
    args.print(&report, status)
}
