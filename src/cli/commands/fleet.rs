//! `fleet`: random legal fleets.

use std::collections::HashSet;

use crate::cli::options::{
    BatchOptions, RuleOptions, SeedOptions, Setting, StyleName, WordOptions, how_many, seed_or_new,
};
use crate::cli::output::{Format, OutputOptions, shown};
use crate::cli::pages::{PageOptions, check_pages};
use crate::cli::status::{Outcome, Status};
use crate::error::Error;
use crate::fleet::{Sampler, stream};
use crate::formats::{fleet_json, fleet_text};
use crate::print::fleets;

/// Draw random legal fleets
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
    #[arg(long, default_value = "uniform")]
    style: StyleName,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    seed: SeedOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    let setting = Setting::new(&args.rules, &args.words)?;
    let (mut out, pages) = args.output.open(&Format::ANY, &args.rules.rules)?;
    if pages.is_some() { check_pages(args.n, 24) } else { args.pages.refuse(&[]) }?;
    let (rules, labels) = setting.board()?;
    let sampler = Sampler::new(&rules, args.style.into(), args.batch.time.start())?;
    let (seed, from, json) = (seed_or_new(args.seed.seed), args.seed.from, out.is_json());
    let draw = |item| sampler.draw(&mut stream(seed, item));
    let show = |fleet: &_| {
        shown(json, || fleet_json(fleet, &rules), || fleet_text(fleet, &rules, &labels))
    };
    let Some((path, _)) = pages else {
        let status = args.batch.print(from..from + args.n as u64, &mut out, |item| {
            Ok((show(&draw(item)?), Status::Yes))
        })?;
        return out.finish().map(|()| status);
    };
    let (mut seen, mut different) = (HashSet::new(), Vec::new());
    args.batch.run(
        from..from + 20 * args.n as u64 + 1000,
        |item| (item, draw(item)),
        |(item, fleet)| {
            different.extend(Some((item, fleet?)).filter(|(_, fleet)| seen.insert(fleet.clone())));
            Ok(different.len() < args.n)
        },
    )?;
    if different.len() < args.n {
        return Err(Error::undecided(format!(
            "only {} different fleets turned up; ask for fewer, or a bigger --size",
            different.len()
        ))
        .into());
    }
    different.iter().filter(|_| json).try_for_each(|(_, fleet)| out.item(&show(fleet)))?;
    args.pages
        .press(setting.language)?
        .print(&path, |style, sink| fleets(style, &different, &labels, seed, sink).map(|()| None))?
        .keep()?;
    out.finish().map(|()| Status::Yes)
}
